#include "app/platform/disk.h"
#include "projects/files/disk.h"
#include "projects/files/file_names.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

class DiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingReplacesAndLeavesNothingElse_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << "a"
                               << "game.sb3";
        QTest::newRow("many scripts") << "五年甲班/Zoë"
                                      << "重力 الجاذبية 🍎.sb3";
        QTest::newRow("a long path") << QString(100, u'd').append(u'/').repeated(4) << QString(200, u'n');
    }
    void savingReplacesAndLeavesNothingElse()
    {
        QFETCH(QString, folder);
        QFETCH(QString, name);
        const QTemporaryDir top;
        const QDir place(top.filePath(folder));
        QVERIFY(makeFolder(place.path()) && makeFolder(place.path()));
        QVERIFY(saveFile(place.filePath(name), "the old one") && saveFile(place.filePath(name), "new\n\x1a"));
        QCOMPARE(*readFile(place.filePath(name)), "new\n\x1a");
        QCOMPARE(place.entryList(QDir::Files | QDir::Hidden), QStringList{name});
        QVERIFY(isSameFile(place.filePath(name), place.filePath("./" + name)));
        QVERIFY(!isSameFile(place.filePath(name), place.path()));
    }

    void unfinishedFileReplacesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace");
        QVERIFY(saveFile(path, "old"));
        {
            const Result<std::unique_ptr<FileSaver>> saver = beginSaving(path);
            QVERIFY(saver && (*saver)->write(QByteArray(1'000'000, 'x')));
        }
        QCOMPARE(*readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"trace"});
    }

    void badPlaceIsExplained_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("a stick that was pulled out") << "stick/game.sb3"
                                                     << "folder is not there";
        QTest::newRow("a folder") << "."
                                  << "a folder has that name";
        QTest::newRow("a long name") << QString(300, u'n') << "too long";
    }
    void badPlaceIsExplained()
    {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const QTemporaryDir folder;
        const Result<> saved = saveFile(folder.filePath(name), "new");
        QVERIFY(!saved);
        QVERIFY2(saved.error().message.contains(words), qPrintable(saved.error().message));
    }

    void folderIsNoFileToRead()
    {
        QVERIFY(readFile(QDir::tempPath()).error().message.contains("is a folder"));
    }

    void nameSuitsEverySystem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("name");
        QTest::newRow("a device") << "Con"
                                  << "_Con";
        QTest::newRow("a device with more after a dot") << "aux.old"
                                                        << "_aux.old";
        QTest::newRow("a numbered device") << "COM1 "
                                           << "_COM1";
        QTest::newRow("only its beginning") << "Connor"
                                            << "Connor";
        QTest::newRow("signs") << "a/b: c?"
                               << "a_b_ c_";
    }
    void nameSuitsEverySystem()
    {
        QFETCH(QString, text);
        QFETCH(QString, name);
        QCOMPARE(safeFileName(text), name);
    }
};

QTEST_MAIN(DiskTest)
#include "disk_test.moc"
