#include "app/cli/command_line.h"
#include "app/platform/desktop/folder_store.h"
#include "app/platform/disk.h"
#include "projects/classroom/marking/class_folder.h"
#include "projects/files/disk.h"
#include "tests/linux/full_disk.h"

#include <QBuffer>
#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <cerrno>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>

using namespace windfall;

namespace {

bool isOverQuota = false;

constexpr uid_t author = 61001;
constexpr uid_t colleague = 61002;
constexpr gid_t teachers = 61000;

// Permissions do not hold for root, so root acts as a user until the guard goes.
auto actAs(uid_t user)
{
    const bool isRoot = geteuid() == 0;
    if (isRoot && (setegid(teachers) != 0 || seteuid(user) != 0))
        qFatal("Root cannot act as another user.");
    return qScopeGuard([isRoot] {
        if (isRoot && (seteuid(0) != 0 || setegid(0) != 0))
            qFatal("Root cannot be root again.");
    });
}

QStringList namesIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace

// These stand in for the system's, for Qt too, as a network share that says only at the flush that it is
// full.
extern "C" int fsync(int)
{
    errno = EDQUOT;
    return isOverQuota ? -1 : 0;
}

extern "C" int fdatasync(int file)
{
    return fsync(file);
}

class LinuxDiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { isOverQuota = false; }

    void fullDiskKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sb3");
        QVERIFY(saveFile(path, "old"));
        const FullDisk disk(100);
        const Result<> saved = saveFile(path, QByteArray(200, 'x'));
        QVERIFY(!saved && saved.error().message.contains("disk is full"));
        QCOMPARE(*readFile(path), "old");
        QCOMPARE(namesIn(folder), QStringList{"game.sb3"});
    }

    void shareThatIsFullAtTheFlushKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sb3");
        QVERIFY(saveFile(path, "old"));
        isOverQuota = true;
        const Result<> saved = saveFile(path, "new");
        QVERIFY(!saved && saved.error().message.contains("disk is full"));
        QCOMPARE(*readFile(path), "old");
        QCOMPARE(namesIn(folder), QStringList{"game.sb3"});
    }

    void failedRunLeavesTheOldResults()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.csv");
        for (const QString options : {"--trace", "--watch Player.y --csv"}) {
            QVERIFY(saveFile(path, "{\"frame\":"));
            QBuffer said;
            said.open(QIODevice::WriteOnly);
            cli::Console console(said, said);
            const FullDisk disk(1000);
            QCOMPARE(cli::runCommandLine(("run gravity-velocity --frames 900 " + options).split(u' ') << path,
                                         console),
                     cli::ExitStatus::BadInput);
            QVERIFY2(said.data().contains("disk is full"), said.data());
            QCOMPARE(*readFile(path), "{\"frame\":");
        }
    }

    void sharedFileStaysItsAuthors_data()
    {
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("an open folder") << 0777 << QByteArray("longer than before");
        QTest::newRow("a sticky folder") << 01777 << QByteArray("new");
        QTest::newRow("a closed folder") << 0555 << QByteArray("new");
    }

    void sharedFileStaysItsAuthors()
    {
        if (geteuid() != 0)
            QSKIP("Only root can act as two users.");
        QFETCH(int, folderMode);
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sb3");
        QVERIFY(saveFile(path, "the old one"));
        QCOMPARE(chown(qPrintable(path), author, teachers), 0);
        QCOMPARE(chmod(qPrintable(path), 0660), 0);
        QCOMPARE(chmod(qPrintable(folder.path()), mode_t(folderMode)), 0);
        {
            const auto acting = actAs(colleague);
            isOverQuota = true;
            QVERIFY(!saveFile(path, bytes));
            QCOMPARE(*readFile(path), "the old one");
            isOverQuota = false;
            QVERIFY(saveFile(path, bytes));
        }
        QCOMPARE(*readFile(path), bytes);
        QCOMPARE(QFileInfo(path).ownerId(), author);
        QCOMPARE(QFileInfo(path).groupId(), teachers);
        QCOMPARE(namesIn(folder), QStringList{"game.sb3"});
    }

    void readOnlyPlaceIsCalledSo()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sb3");
        QVERIFY(saveFile(path, "old"));
        QCOMPARE(chmod(qPrintable(path), 0444), 0);
        QCOMPARE(chmod(qPrintable(folder.path()), 0555), 0);
        {
            const auto acting = actAs(colleague);
            for (const Result<>& saved :
                 {saveFile(path, "new"), saveFile(folder.filePath("other.sb3"), "new"),
                  makeFolder(folder.filePath("two/deep"))})
                QVERIFY(!saved && saved.error().message.contains("read-only"));
        }
        QCOMPARE(chmod(qPrintable(folder.path()), 0700), 0);
        QCOMPARE(*readFile(path), "old");
    }

    void readOnlyHomeIsCalledThat()
    {
        const QTemporaryDir home;
        QCOMPARE(chmod(qPrintable(home.path()), 0501), 0);
        const auto acting = actAs(colleague);
        FolderStore store(home.filePath(".local/share/Windfall"), {});
        QVERIFY(store.claim("exercises/orbit"));
        const Result<> written = store.write("exercises/orbit/work.sb3", "work");
        QVERIFY(!written);
        QVERIFY2(written.error().message.contains("read-only"), qPrintable(written.error().message));
    }

    void linksAndOddNamesInAClassGetRows()
    {
        const QTemporaryDir folder;
        QVERIFY(makeFolder(folder.filePath("class")) && makeFolder(folder.filePath("elsewhere")));
        QVERIFY(saveFile(folder.filePath("class/Ada.sb3"), "a")
                && saveFile(folder.filePath("elsewhere/Bo.sb3"), "b"));
        QVERIFY(QFile::link(folder.filePath("elsewhere"), folder.filePath("class/B")));
        QVERIFY(QFile::link(folder.filePath("class"), folder.filePath("class/back")));
        QVERIFY(QFile::link(folder.filePath("gone"), folder.filePath("class/Cy.sb3")));
        const std::string latin1 = folder.filePath("class/Ren").toStdString() + "\xE9.sb3";
        std::ofstream(latin1) << "x";
        const QList<Submission> found = *findSubmissions({folder.filePath("class")});
        const Result<QByteArray> oddlyNamed = found.last().read();
        QCOMPARE(std::remove(latin1.c_str()), 0); // Qt could not.
        QStringList names;
        for (const Submission& submission : found)
            names.append(submission.name);
        QCOMPARE(names, (QStringList{"Ada.sb3", "B/Bo.sb3", "Cy.sb3", "René.sb3"}));
        QCOMPARE(*found[1].read(), "b");
        QVERIFY(found[2].read().error().message.contains("leads nowhere"));
        QCOMPARE(*oddlyNamed, "x");
    }

    void savingFollowsALink()
    {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("game.sb3"), "old"));
        QVERIFY(QFile::link(folder.filePath("game.sb3"), folder.filePath("link.sb3")));
        QVERIFY(saveFile(folder.filePath("link.sb3"), "new"));
        QCOMPARE(*readFile(folder.filePath("game.sb3")), "new");
        QVERIFY(isSameFile(folder.filePath("game.sb3"), folder.filePath("link.sb3")));
        QVERIFY(!isSameFile(folder.filePath("game.sb3"), folder.path()));
    }
};

QTEST_MAIN(LinuxDiskTest)
#include "linux_disk_test.moc"
