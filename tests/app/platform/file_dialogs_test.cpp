#include "app/platform/disk.h"
#include "app/ui/file_dialogs.h"
#include "projects/files/disk.h"
#include "tests/support/gestures.h"

#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::gestures;

class FileDialogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { activate(m_window); }

    // GTK's dialog asks about the name as it was typed, so the question about "a.sb3" must be our own.
    void addedEndingAsksBeforeItReplaces()
    {
        const QString path = m_folder.filePath("a.sb3");
        QVERIFY(saveFile(path, "old"));
        for (const QString answer : {"Cancel", "Replace"}) {
            saveFileAs(&m_window, {.type = {"Projects", {"sb3"}}, .name = "game", .bytes = "new"});
            QCOMPARE(openDialog<QFileDialog>()->defaultSuffix(), "");
            answerFileDialog(m_folder.filePath("a"));
            QVERIFY(messageText().contains("There is already a file called"));
            answerMessage(answer);
            QCOMPARE(*readFile(path), answer == "Cancel" ? "old" : "new");
        }
    }

    void numberAtTheEndIsNoEnding()
    {
        QString name;
        saveFileAs(&m_window, {.type = {"Projects", {"sb3"}}, .name = "game", .bytes = "new"},
                   [&](const UserFile& saved) { name = saved.name; });
        answerFileDialog(m_folder.filePath("level 1.2"));
        QCOMPARE(name, "level 1.2.sb3");
        QCOMPARE(*readFile(m_folder.filePath(name)), "new");
    }

    // GTK's patterns mind the case.
    void camerasPictureIsListed()
    {
        QVERIFY(saveFile(m_folder.filePath("IMG_0001.JPG"), "photo"));
        UserFile chosen;
        chooseFile(&m_window, {}, {"Pictures", {"png", "jpg"}}, [&](const UserFile& file) { chosen = file; });
        QCOMPARE(openDialog<QFileDialog>()->nameFilters(),
                 QStringList({"Pictures (*.png *.jpg *.PNG *.JPG)", "All files (*)"}));
        answerFileDialog(m_folder.filePath("IMG_0001.JPG"));
        QCOMPARE(chosen.name, "IMG_0001.JPG");
        QCOMPARE(chosen.bytes, "photo");
    }

private:
    QWidget m_window;
    QTemporaryDir m_folder;
};

QTEST_MAIN(FileDialogsTest)
#include "file_dialogs_test.moc"
