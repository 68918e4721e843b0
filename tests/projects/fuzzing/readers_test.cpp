#include "tests/projects/fuzzing/readers.h"

#include <QTest>

using namespace windfall;
using namespace windfall::fuzzing;

class ReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("reader");
        for (int index = 0; const Reader& reader : allReaders())
            QTest::newRow(qPrintable(reader.name)) << index++;
    }

    // Otherwise the fuzzer would never get past the reader's first check.
    void seedsAreAccepted()
    {
        const QByteArrayList seeds = currentReader().seeds();
        QVERIFY(seeds.size() >= 2);
        for (const QByteArray& seed : seeds) {
            const Result<> used = currentReader().exercise(seed);
            QVERIFY2(used, used ? "" : qPrintable(used.error().message));
        }
    }

    void nonsenseIsRefused()
    {
        const Result<> used = currentReader().exercise(QByteArray("\0\1\2\3", 4).repeated(20));
        QVERIFY(!used);
        QVERIFY(!used.error().message.isEmpty());
    }

private:
    static Reader currentReader()
    {
        QFETCH_GLOBAL(int, reader);
        return allReaders().at(reader);
    }
};

QTEST_MAIN(ReadersTest)
#include "readers_test.moc"
