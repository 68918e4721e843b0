// This program is also its own victim: with --edit it is an editor that edits and saves until it is killed.

#include "app/features/window/main_window.h"
#include "projects/bundled/library/library.h"
#include "projects/files/disk.h"
#include "projects/files/project_file.h"
#include "tests/support/gestures.h"
#include "tests/support/private_settings.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

using namespace windfall;
using namespace windfall::gestures;

namespace {

constexpr QLatin1String victimArgument("--edit");

// Each edit renames the sprite to the next number.
int versionOf(const Project& project)
{
    return project.sprites.last().name.toInt();
}

// A long sound makes writing take a good share of the editor's time.
Project heavyProject()
{
    Project project = newProject();
    project.sprites.removeLast();
    project.sprites.last().name = "0";
    project.sprites.last().sounds = {
        {.name = "noise", .asset = Asset::fromBytes(QByteArray(2 << 20, 'x'), "wav")}};
    return project;
}

void report(const char* event, int version)
{
    std::printf("%s %d\n", event, version);
    std::fflush(stdout);
}

[[noreturn]] void editUntilKilled(const QString& folder)
{
    keepSettingsIn(folder);
    MainWindow window;
    window.launch(folder + "/game.sb3");
    reactivate(&window);
    while (openDialog<QMessageBox>()) {
        press(Qt::Key_Escape);
        reactivate(&window);
    }
    auto* nameField = window.findChild<QLineEdit*>("spriteName");
    for (int version = versionOf(window.session().document().project()) + 1;; ++version) {
        report("editing", version);
        retype(nameField, QString::number(version));
        press(Qt::Key_S, Qt::ControlModifier); // It also begins the restore point that is due.
        report("saved", version);
        window.restoring().keeper().finishWriting();
        report("kept", version);
    }
}

} // namespace

class KilledEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKillLeavesAWholeFileAndRestorePoint()
    {
        const QTemporaryDir folder;
        keepSettingsIn(folder.path());
        const RestoreStore store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                                 + "/restore-points");
        const Project original = heavyProject();
        QVERIFY(saveProject(original, folder.filePath("game.sb3")));
        const auto wholeVersionIn = [&](const QString& path) {
            const Result<OpenedProject> opened = openProject(path);
            const bool isWhole = opened && opened->warnings.isEmpty()
                                 && opened->project.sprites.last().sounds == original.sprites.last().sounds;
            return isWhole ? versionOf(opened->project) : -1;
        };

        QRandomGenerator dice(1);
        int killsInMidSave = 0;
        for (int kill = 0; kill < 100; ++kill) {
            const QHash<QByteArray, int> last = killEditor(folder.path(), dice.generateDouble());
            QVERIFY(last.contains("kept"));
            killsInMidSave += int(last["editing"] > last["saved"]);

            const int inFile = wholeVersionIn(folder.filePath("game.sb3"));
            QVERIFY2(inFile == last["saved"] || inFile == last["editing"],
                     qPrintable(QString::number(inFile)));
            const int inPoint = wholeVersionIn(store.points().value(0).file);
            QVERIFY2(inPoint == last["kept"] || inPoint == last["editing"],
                     qPrintable(QString::number(inPoint)));
        }
        QCOMPARE_GT(killsInMidSave, 10);
    }

private:
    // Lets the editor go once round, and kills it at this share of as long again.
    // Gives the last version that it reported for each event.
    static QHash<QByteArray, int> killEditor(const QString& folder, double share)
    {
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {victimArgument, folder});
        QByteArray output;
        const auto waitFor = [&](const char* event) {
            while (!output.contains(event) && editor.waitForReadyRead())
                output += editor.readAll();
        };
        waitFor("editing");
        QElapsedTimer round;
        round.start();
        waitFor("kept");
        QThread::usleep(static_cast<unsigned long>(share * double(round.nsecsElapsed()) / 1000));
        editor.kill();
        editor.waitForFinished();

        QHash<QByteArray, int> last;
        for (const QByteArray& line : (output + editor.readAll()).split('\n'))
            last.insert(line.split(' ').first(), line.split(' ').last().toInt());
        return last;
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == victimArgument)
        editUntilKilled(QCoreApplication::arguments().last());
    KilledEditorTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "killed_editor_test.moc"
