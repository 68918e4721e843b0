#include "app/platform/disk.h"
#include "app/platform/windows/handle.h"
#include "projects/files/disk.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace windfall;

namespace {

Handle hold(const QString& path, DWORD sharing)
{
    return ownHandle(
        CreateFileW(path.toStdWString().c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
}

QStringList namesIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class WindowsDiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fileThatAnotherProgramHoldsStaysWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("marks.csv");
        QVERIFY(saveFile(path, "old"));
        const Handle spreadsheet = hold(path, FILE_SHARE_READ);
        const Result<> saved = saveFile(path, "new");
        QVERIFY(!saved);
        QVERIFY2(saved.error().message.contains("another program has it open"),
                 qPrintable(saved.error().message));
        QCOMPARE(*readFile(path), "old");
        QCOMPARE(namesIn(folder), QStringList{"marks.csv"});
    }

    void saveOutwaitsAVirusScanner()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sb3");
        QVERIFY(saveFile(path, "old"));
        const Result<std::unique_ptr<FileSaver>> saver = beginSaving(path);
        QVERIFY(saver && (*saver)->write("new"));
        const std::jthread scanner([held = hold(path, FILE_SHARE_READ)]() mutable {
            Sleep(300); // There are no frames to step here.
            held.reset();
        });
        QVERIFY((*saver)->commit());
        QCOMPARE(*readFile(path), "new");
    }

    void lockedFileIsCalledSo()
    {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("game.sb3"), "old"));
        const Handle other = hold(folder.filePath("game.sb3"), 0);
        QVERIFY(readFile(folder.filePath("game.sb3")).error().message.contains("another program"));
    }

    void readOnlyFileStays()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sb3");
        QVERIFY(saveFile(path, "old")
                && SetFileAttributesW(path.toStdWString().c_str(), FILE_ATTRIBUTE_READONLY));
        QVERIFY(saveFile(path, "new").error().message.contains("read-only"));
        QCOMPARE(*readFile(path), "old");
    }

    void nameThatWindowsRefusesIsExplained_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("a device") << "CON"
                                  << "keeps that name";
        QTest::newRow("a device with an ending") << "nul.sb3"
                                                 << "keeps that name";
        QTest::newRow("a side stream") << "level:2.sb3"
                                       << "cannot have";
        QTest::newRow("a question") << "why?.sb3"
                                    << "cannot have";
    }
    void nameThatWindowsRefusesIsExplained()
    {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const QTemporaryDir folder;
        const Result<> saved = saveFile(folder.path() + u'/' + name, "new");
        QVERIFY(!saved);
        QVERIFY2(saved.error().message.contains(words), qPrintable(saved.error().message));
        QCOMPARE(namesIn(folder), QStringList());
    }

    void nulTakesAnything() { QVERIFY(saveFile("NUL", "nobody wants it")); }

    void caseMakesNoOtherFile()
    {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("game.sb3"), "old"));
        QVERIFY(isSameFile(folder.filePath("game.sb3"), folder.filePath("GAME.SB3")));
    }
};

QTEST_GUILESS_MAIN(WindowsDiskTest)
#include "windows_disk_test.moc"
