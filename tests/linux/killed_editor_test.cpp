#include "tests/support/victim_editor.h"

#include <csignal>
#include <sys/resource.h>

using namespace windfall;
using namespace windfall::gestures;

namespace {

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
    const Victim victim;
    if (fate == u"saving") {
        dieAtByte(number);
        press(Qt::Key_S, Qt::ControlModifier);
    } else if (fate == u"keeping") {
        victim.rename("Too late");
        dieAtByte(number);
        victim.window->restoring().keepEverything();
    } else {
        victim.rename("Still typing");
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
            for (const qsizetype byte :
                 {qsizetype(0), qsizetype(100), Victim::noiseBytes / 2, Victim::noiseBytes})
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
    static QStringList spritesLeftBy(const QString& fate, int number, int expectedCode)
    {
        const QTemporaryDir home;
        const auto hasMetFate = [&](const QProcess& editor) {
            return (editor.exitStatus() == QProcess::CrashExit) != (fate == u"no screen")
                   && editor.exitCode() == expectedCode;
        };
        return Victim::spritesLeft(home, home.filePath("Windfall/Windfall"),
                                   {{"XDG_DATA_HOME", home.path()},
                                    {"XDG_CONFIG_HOME", home.path()},
                                    {"FATE", fate},
                                    {"NUMBER", QString::number(number)}},
                                   hasMetFate);
    }
};

int main(int argc, char** argv)
{
    if (Victim::isWanted(argc, argv)) {
        // Whoever started the test may have had these ignored.
        for (const int number : {SIGHUP, SIGINT})
            static_cast<void>(std::signal(number, SIG_DFL));
        return Victim::run(argv, meetFate);
    }
    const QApplication application(argc, argv);
    KilledEditorTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "killed_editor_test.moc"
