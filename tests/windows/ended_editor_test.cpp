#include "tests/support/victim_editor.h"

#include <windows.h>

using namespace windfall;

namespace {

constexpr int endedStatus = 9;

void meetFate()
{
    const QString fate = qEnvironmentVariable("FATE");
    const Victim victim;
    victim.rename("Still typing");
    std::unique_ptr<FileSaver> saver;
    if (fate == u"saving") {
        saver = std::move(*beginSaving(qEnvironmentVariable("WINDFALL_DATA") + "/game.sb3"));
        must(saver->write("half a file"));
    } else if (fate == u"logout") {
        SendMessageW(HWND(victim.window->winId()), WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF);
    }
    TerminateProcess(GetCurrentProcess(), endedStatus);
}

} // namespace

class EndedEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workIsOfferedBack_data()
    {
        QTest::addColumn<QString>("fate");
        QTest::addColumn<QString>("offered");
        QTest::newRow("ended in the Task Manager") << "killed"
                                                   << "Kept";
        QTest::newRow("ended in the middle of a save") << "saving"
                                                       << "Kept";
        QTest::newRow("a logout") << "logout"
                                  << "Still typing";
    }
    void workIsOfferedBack()
    {
        QFETCH(QString, fate);
        QFETCH(QString, offered);
        const QTemporaryDir home;
        const QStringList sprites = Victim::spritesLeft(
            home, home.path(),
            {{"WINDFALL_DATA", home.path()}, {"QT_QPA_PLATFORM", "windows"}, {"FATE", fate}},
            [](const QProcess& editor) { return editor.exitCode() == endedStatus; });
        QCOMPARE(sprites, (QStringList{"Old", offered}));
        QCOMPARE(QDir(home.path()).entryList({"*.tmp"}), QStringList());
    }
};

int main(int argc, char** argv)
{
    if (Victim::isWanted(argc, argv))
        return Victim::run(argv, meetFate);
    const QApplication application(argc, argv);
    EndedEditorTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ended_editor_test.moc"
