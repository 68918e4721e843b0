// This program is also its own victim. Given a fate, it is the editor: it makes one edit, and meets that
// fate.

#include "app/features/window/main_window.h"
#include "app/features/window/run_editor.h"
#include "app/platform/desktop/folder_store.h"
#include "app/platform/disk.h"
#include "projects/bundled/library/library.h"
#include "projects/files/open_project.h"
#include "projects/files/project_file.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/gestures.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace windfall;
using namespace windfall::gestures;

namespace {

constexpr QLatin1String victimArgument("--fate");

// Noise cannot be packed, so the project's file is about this long.
constexpr qsizetype noiseBytes = 300'000;

Project heavyProject()
{
    QList<quint32> noise(noiseBytes / 4);
    QRandomGenerator(1).fillRange(noise.data(), noise.size());
    const QByteArray bytes(reinterpret_cast<const char*>(noise.data()), noiseBytes);
    Project project = newProject();
    project.sprites.removeLast();
    project.sprites.last().name = "Old";
    project.sprites.last().sounds = {{.name = "noise", .asset = Asset::fromBytes(bytes, "wav")}};
    return project;
}

// The process ends in the very call that would write past this byte of any file.
void dieAtByte(int byte)
{
    static_cast<void>(std::signal(SIGXFSZ, [](int) { static_cast<void>(std::raise(SIGKILL)); }));
    const rlimit limit{rlim_t(byte), rlim_t(byte)};
    setrlimit(RLIMIT_FSIZE, &limit);
}

void meetFate()
{
    const QString fate = qEnvironmentVariable("FATE");
    const int number = qEnvironmentVariableIntValue("NUMBER");
    MainWindow* window = nullptr;
    for (QWidget* widget : QApplication::topLevelWidgets())
        window = window ? window : qobject_cast<MainWindow*>(widget);
    reactivate(window);
    auto* nameField = window->findChild<QLineEdit*>("spriteName");
    retype(nameField, "Kept");
    window->restoring().keepEverything();
    if (fate == u"saving") {
        dieAtByte(number);
        press(Qt::Key_S, Qt::ControlModifier);
    } else if (fate == u"keeping") {
        retype(nameField, "Too late");
        dieAtByte(number);
        window->restoring().keepEverything();
    } else {
        retype(nameField, "Still typing");
        if (fate == u"no screen")
            std::exit(number); // As Qt does when the X server has gone.
        static_cast<void>(std::raise(number));
        return;
    }
    std::_Exit(0);
}

} // namespace

class KilledEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killInMidWriteLeavesAWholeFileAndRestorePoint_data()
    {
        QTest::addColumn<QString>("fate");
        QTest::addColumn<int>("byte");
        for (const char* fate : {"saving", "keeping"}) {
            for (const qsizetype byte : {qsizetype(0), qsizetype(100), noiseBytes / 2, noiseBytes})
                QTest::addRow("%s, byte %d", fate, int(byte)) << fate << int(byte);
        }
    }
    void killInMidWriteLeavesAWholeFileAndRestorePoint()
    {
        QFETCH(QString, fate);
        QFETCH(int, byte);
        QCOMPARE(spritesLeftBy(fate, byte, SIGKILL), (QStringList{"Old", "Kept"}));
    }

    void logoutLeavesALastRestorePoint_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("a logout") << SIGTERM;
        QTest::newRow("a closed terminal") << SIGHUP;
        QTest::newRow("Ctrl+C") << SIGINT;
    }
    void logoutLeavesALastRestorePoint()
    {
        QFETCH(int, signal);
        QCOMPARE(spritesLeftBy("signal", signal, signal), (QStringList{"Old", "Still typing"}));
    }

    void lostScreenLeavesALastRestorePoint()
    {
        QCOMPARE(spritesLeftBy("no screen", 1, 1), (QStringList{"Old", "Still typing"}));
    }

private:
    // The sprite's name in the user's file and in the work that is offered back, or what went wrong.
    static QStringList spritesLeftBy(const QString& fate, int number, int expectedCode)
    {
        const QTemporaryDir home;
        const Project original = heavyProject();
        must(saveFile(home.filePath("game.sb3"), must(writeProject(original))));

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        environment.insert("FATE", fate);
        environment.insert("NUMBER", QString::number(number));
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationFilePath(), {victimArgument, home.filePath("game.sb3")});
        if (!editor.waitForFinished(120'000)
            || (editor.exitStatus() == QProcess::CrashExit) == (fate == u"no screen")
            || editor.exitCode() != expectedCode)
            return {"It did not meet its fate", QString::number(editor.exitCode())};

        const auto spriteIn = [&](const Result<OpenedProject>& opened) {
            const bool isWhole = opened && opened->warnings.isEmpty()
                                 && opened->project.sprites.last().sounds == original.sprites.last().sounds;
            return isWhole ? opened->project.sprites.last().name : "It is damaged";
        };
        FolderStore store(home.filePath("Windfall/Windfall"), {});
        QStringList sprites = {spriteIn(openProjectOrExample(home.filePath("game.sb3")))};
        for (const RestorePoint& point : RestoreStore(store).lostWork())
            sprites.append(spriteIn(readProject(must(store.read(point.key)), point.key)));
        return sprites;
    }
};

int main(int argc, char** argv)
{
    if (argc == 3 && QLatin1String(argv[1]) == victimArgument) {
        // Whoever started the test may have had these ignored.
        for (const int number : {SIGHUP, SIGINT})
            static_cast<void>(std::signal(number, SIG_DFL));
        qAddPreRoutine([] { QMetaObject::invokeMethod(qApp, &meetFate, Qt::QueuedConnection); });
        return runEditor(1, argv, {.pathOrExample = QString::fromLocal8Bit(argv[2])});
    }
    const QApplication application(argc, argv);
    KilledEditorTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "killed_editor_test.moc"
