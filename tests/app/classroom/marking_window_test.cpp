#include "app/features/classroom/marking/class_list.h"
#include "app/features/classroom/marking/run_viewer.h"
#include "app/features/classroom/marking/script_viewer.h"
#include "app/platform/disk.h"
#include "blocks/notation/writer.h"
#include "projects/files/disk.h"
#include "projects/files/storage/archive.h"
#include "tests/app/classroom/classroom_rig.h"

#include <QComboBox>

using namespace windfall;
using namespace windfall::gestures;

class MarkingWindowTest : public QObject, ClassroomRig {
    Q_OBJECT

    static QStringList linesIn(const MarkingWindow& window)
    {
        const auto* list = window.findChild<ClassList*>();
        QStringList lines;
        for (int row = 0; row < list->count(); ++row)
            lines.append(list->item(row)->text());
        return lines;
    }

    MarkingWindow& markClassFolder()
    {
        const QByteArray endless =
            must(writeProject(fallingPlayer("when flag clicked\nforever\nchange y by (-7)\nend")));
        must(makeFolder(m_folder->filePath("7B")));
        const QList<Archive::Entry> files = {{"Ada Birch.sb3", m_answer},
                                             {"Bo Eze.sb3", endless},
                                             {"Cy Gill.sb3", endless + ' '},
                                             {"Di Moyo.sb3", {}},
                                             {"notes.pdf", "%PDF"}};
        for (const Archive::Entry& file : files)
            must(saveFile(m_folder->filePath("7B/" + file.name), file.bytes));
        launch();
        return markFolder(m_folder->filePath("7B"));
    }

    const QByteArray m_answer = must(writeProject(must(loadBundledExercise("fall-steady")).answer.value()));

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void learnersAreListedAndGroupedByTheirMiss()
    {
        MarkingWindow& window = markClassFolder();
        must(
            saveFile(m_folder->filePath("roster.csv"), "Name\nBo Eze\nAda Birch\nCy Gill\nDi Moyo\nEd Pell"));
        dropFile(&window, {300, 200}, m_folder->filePath("roster.csv"));
        window.findChild<QComboBox*>("classOrder")->setFocus();
        press(Qt::Key_End);
        QCOMPARE(
            linesIn(window),
            (QStringList{"Missed: Player stops on Ground, wherever Ground is. (2)", "Bo Eze, 2", "Cy Gill, 2",
                         "Could not be checked (1)",
                         "Di Moyo, \"Di Moyo.sb3\" cannot be opened. The file is empty.", "Full marks (1)",
                         "Ada Birch, 4", "Missing (1)", "Ed Pell, No file with this name was handed in.",
                         "Other files (1)", "notes.pdf, \"notes.pdf\" is not a project."}));
    }

    void oneKeyGoesToTheNextRunAndScripts()
    {
        MarkingWindow& window = markClassFolder();
        auto* run = window.findChild<RunViewer*>();
        const auto* scripts = window.findChild<ScriptViewer*>();
        QVERIFY(writeScripts(scripts->scripts()).contains("repeat until"));
        click(window.findChild<QWidget*>("teachersComment"));
        press(Qt::Key_PageDown);
        QCOMPARE(window.findChild<QLabel*>("reviewedName")->text(), "Bo Eze");
        QVERIFY(writeScripts(scripts->scripts()).contains("change y by (-7)"));
        const auto y = [run] { return run->present()->world().spriteNamed("Player")->pose.y; };
        for (int frame = 0; frame < 3; ++frame)
            run->advance();
        const double before = y();
        run->advance();
        QCOMPARE(y(), before - 7);

        click(window, "openSubmission");
        QCOMPARE(m_window->session().work().name(), "Bo Eze");
        QVERIFY(!window.isVisible() && !m_window->classroom().lesson());
    }

    void aMarkThatCannotBeMeantChangesNothing()
    {
        MarkingWindow& window = markClassFolder();
        auto* mark = window.findChild<QLineEdit*>("teachersMark");
        const auto scoreAfter = [&](const QString& typed) {
            retype(mark, typed);
            return window.marking().gradebook().rows.first().score();
        };
        QCOMPARE(scoreAfter("2,5"), 2.5);
        QCOMPARE(scoreAfter("x"), 2.5);
        QCOMPARE(scoreAfter("7"), 2.5);
        press(Qt::Key_Backspace);
        QCOMPARE(window.marking().gradebook().rows.first().score(), 4);
    }

    void namesInADroppedZipCanBeReadAsBig5()
    {
        const QByteArray json = Archive::open(m_answer)->read(0, 1 << 24).bytes;
        const QByteArray zip = must(Archive::pack({{"AAAAAA.sb3", m_answer}, {"Cy/project.json", json}}));
        must(saveFile(m_folder->filePath("class.zip"),
                      withUnmarkedName(zip, "AAAAAA", "\xB3\xAF\xA6\xA8\xA5\x5C")));
        launch();
        chooseFromClassroom("Mark a Class…");
        MarkingWindow& window = *EditorDriver::shown<MarkingWindow>();
        activate(window);
        dropFile(&window, {300, 200}, m_folder->filePath("class.zip"));
        awaitMarks(window);
        EditorDriver::shown<QComboBox>("namesIn")->setFocus();
        press(Qt::Key_Down);
        awaitMarks(window);
        QCOMPARE(linesIn(window).last(), "陳成功, 4");
        QVERIFY(linesIn(window).first().contains("is missing"));
    }

    void markingCanBeCancelled()
    {
        launch();
        chooseFromClassroom("Mark a Class…");
        MarkingWindow& window = *EditorDriver::shown<MarkingWindow>();
        activate(window);
        window.markFiles(QList<UserFile>(500, {"one.sb3", m_answer}));
        QTRY_VERIFY_WITH_TIMEOUT(window.marking().markedCount() > 0, patienceMs);
        click(window, "cancelMarking");
        QVERIFY(!window.marking().isMarking() && window.marking().gradebook().rows.isEmpty());
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<MarkingWindowTest>(argc, argv);
}
#include "marking_window_test.moc"
