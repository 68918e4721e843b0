#include "projects/files/disk.h"

#include <QDirIterator>
#include <QTest>

using namespace windfall;

namespace {

// "path: text" for each match in the product's code under `folders`, comments aside.
QStringList matchesIn(const QStringList& folders, const QString& pattern, const QStringList& except = {})
{
    const QDir root(WINDFALL_SOURCE_DIR);
    const QRegularExpression wanted(pattern);
    const QRegularExpression comment(R"((?m)(^|\s)//.*$)");
    QStringList found;
    for (const QString& folder : folders) {
        QDirIterator files(root.filePath(folder), {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = root.relativeFilePath(files.next());
            if (std::ranges::any_of(except, [&](const QString& start) { return path.startsWith(start); }))
                continue;
            const QString code = QString::fromUtf8(*readFile(files.filePath())).remove(comment);
            if (const QRegularExpressionMatch match = wanted.match(code); match.hasMatch())
                found.append(path + ": " + match.captured());
        }
    }
    return found;
}

const QStringList productFolders = {"blocks", "sprites", "interpreter", "projects", "app"};

} // namespace

// One program serves every system only while what differs between them stays behind app/platform/.
class SeamsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyThePlatformNames_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("a thread") << R"(\b(QThread\w*|QMutex\w*|QtConcurrent)\b|<(thread|mutex|future)>)";
        QTest::newRow("a process") << R"(\bQProcess\w*)";
        QTest::newRow("a system's header") << R"(<(unistd|fcntl|windows|emscripten|sys/\w+)\.h>|<csignal>)";
        QTest::newRow("a data folder") << R"(\b(QStandardPaths|QSettings|QLockFile|homePath)\b)";
        QTest::newRow("a way to write to a disk") << R"(\b(QSaveFile|mkpath)\b)";
        QTest::newRow("an event loop") << R"(\bQEventLoop\b|\b(exec|processEvents)\()";
    }

    void onlyThePlatformNames()
    {
        QFETCH(QString, pattern);
        QVERIFY(!matchesIn({"app/platform"}, pattern).isEmpty());
        QCOMPARE(matchesIn(productFolders, pattern, {"app/platform/", "app/cli/"}), QStringList());
    }

    void nothingAsksWhichSystemItIsOn()
    {
        QCOMPARE(matchesIn(productFolders, R"(\b(Q_OS_\w+|_WIN32|__linux__|__EMSCRIPTEN__)\b)"),
                 QStringList());
    }

    void eachFolderIncludesOnlyFromItsLeft()
    {
        for (qsizetype index = 1; index < productFolders.size(); ++index) {
            const QString include = "#include \"" + productFolders[index] + "/";
            QVERIFY(!matchesIn({productFolders[index]}, include).isEmpty());
            QCOMPARE(matchesIn(productFolders.first(index), include), QStringList());
        }
    }
};

QTEST_MAIN(SeamsTest)
#include "seams_test.moc"
