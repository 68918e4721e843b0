#include "app/features/classroom/class_table.h"
#include "app/features/classroom/marking_window.h"
#include "app/platform/disk.h"
#include "projects/files/storage/archive.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/gestures.h"

#include <QTemporaryDir>

using namespace windfall;

class MarkingWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedZipIsMarkedAndItsWarningsShow()
    {
        const Exercise exercise = must(loadBundledExercise("fall-steady"));
        const QByteArray answer = must(writeProject(exercise.answer.value()));
        const QByteArray json = Archive::open(answer)->read(0, 1 << 24).bytes;
        const QTemporaryDir folder;
        const QString zip = folder.filePath("class.zip");
        must(saveFile(zip, must(Archive::pack({{"Ada.sb3", answer}, {"Cy/project.json", json}}))));

        QWidget editor;
        MarkingWindow window(
            {exercise}, [] { return CsvStyle::DecimalPoint; }, &editor);
        window.show();
        gestures::dropFile(&window, {300, 200}, zip);
        QTRY_COMPARE_WITH_TIMEOUT(window.markedFiles().size(), 2, 60'000);

        const auto* table = window.findChild<ClassTable*>();
        const int problemColumn = table->columnCount() - 1;
        QCOMPARE(table->topLevelItem(0)->text(problemColumn), "");
        QCOMPARE(table->topLevelItem(1)->text(0), "Cy");
        QVERIFY(table->topLevelItem(1)->text(problemColumn).contains("is missing"));
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<MarkingWindowTest>(argc, argv);
}
#include "marking_window_test.moc"
