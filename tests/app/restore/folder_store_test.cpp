#include "tests/support/classroom_fixtures.h"
#include "tests/support/temporary_store.h"

using namespace windfall;

class FolderStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsWhatIsWrittenAndNotRemoved()
    {
        TemporaryStore store;
        const std::unique_ptr<Store::Claim> claim = store.claim("a/one");
        QVERIFY(store.write("a/one/x", "123") && store.write("a/two/x", "1") && store.write("ab/x", "1"));
        store.remove("a/two/x");
        const QList<Store::Entry> entries = store.list("a");
        QCOMPARE(entries.size(), 1);
        QCOMPARE(entries.first().key, "a/one/x");
        QCOMPARE(entries.first().size, 3);
        QCOMPARE(must(store.read("a/two/x")), "");
        QVERIFY(!QFileInfo::exists(store.pathOf("a/two")));
    }

    void settingComesBackAsItWas_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("lines with commas") << QByteArray("/a, b.sb3\n/我的.sb3");
        QTest::newRow("what QSettings marks its types with") << QByteArray("@Size(1 2)");
        QTest::newRow("a zero byte") << QByteArray("a\0b", 3);
        QTest::newRow("no text") << QByteArray("\x01\xd9\xd0\xcb\0\x03", 6);
    }
    void settingComesBackAsItWas()
    {
        QFETCH(QByteArray, value);
        TemporaryStore store;
        QVERIFY(store.write("settings/some/thing", value));
        QCOMPARE(must(store.read("settings/some/thing")), value);
        store.remove("settings/some/thing");
        QCOMPARE(must(store.read("settings/some/thing")), "");
    }

    void claimEndsWithItsHolder()
    {
        TemporaryStore store;
        std::unique_ptr<Store::Claim> claim = store.claim("a/one");
        QVERIFY(claim && !store.claim("a/one") && store.claim("a/two"));
        claim.reset();
        QVERIFY(store.claim("a/one"));
    }
};

QTEST_GUILESS_MAIN(FolderStoreTest)
#include "folder_store_test.moc"
