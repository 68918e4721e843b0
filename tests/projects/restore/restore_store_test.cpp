#include "projects/restore/restore_writer.h"
#include "tests/support/temporary_store.h"

#include <QDir>
#include <QTest>
#include <QTimeZone>

using namespace windfall;

namespace {

QDateTime atSecond(int second)
{
    return QDateTime(QDate(2026, 3, 1), QTime(9, 0), QTimeZone::utc()).addSecs(second);
}

NewRestorePoint pointAt(int second, const QString& name = "Game", qsizetype bytes = 10)
{
    return {.name = name,
            .isUnsaved = true,
            .time = atSecond(second),
            .ending = "sb3",
            .bytes = QByteArray(bytes, 'x')};
}

QList<qint64> secondsOf(const QList<RestorePoint>& points)
{
    QList<qint64> seconds;
    for (const RestorePoint& point : points)
        seconds.append(atSecond(0).secsTo(point.time));
    return seconds;
}

void addClosedWork(const RestoreStore& store, int second, qsizetype bytes = 10)
{
    RestoreWriter writer(store);
    QVERIFY(writer.add(pointAt(second, "Closed", bytes)));
    writer.markSettled();
}

QString descriptionOf(const RestorePoint& point)
{
    return "restore-points/" + point.work + "/work.json";
}

// It takes so many changes, and then no more.
struct CutOffStore : TemporaryStore {
    Result<> write(const QString& key, const QByteArray& bytes) override
    {
        return stepsLeft-- > 0 ? TemporaryStore::write(key, bytes) : Error{"The power is off."};
    }
    void remove(const QString& key) override
    {
        if (stepsLeft-- > 0)
            TemporaryStore::remove(key);
    }

    int stepsLeft = 1000;
};

} // namespace

class RestoreStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_store.emplace(); }

    void listsPointsNewestFirst()
    {
        RestoreWriter first(store());
        RestoreWriter second(store());
        QVERIFY(first.add(pointAt(1, "../我的 <game>")) && second.add(pointAt(2))
                && first.add(pointAt(3, "../我的 <game>")));
        const QList<RestorePoint> points = store().points();
        QCOMPARE(secondsOf(points), (QList<qint64>{3, 2, 1}));
        QCOMPARE(points[0].name, "../我的 <game>");
        QCOMPARE(store().read(points[0])->bytes, "xxxxxxxxxx");
    }

    void workIsLostOnlyIfItsWindowEndedUnasked()
    {
        addClosedWork(store(), 1);
        std::optional<RestoreWriter> writer(store());
        QVERIFY(writer->add(pointAt(2)) && writer->add(pointAt(3)));
        QCOMPARE(secondsOf(store().lostWork()), QList<qint64>());
        writer.reset();
        QCOMPARE(secondsOf(store().lostWork()), QList<qint64>{3});

        store().markSettled(store().lostWork().first().work);
        QCOMPARE(secondsOf(store().lostWork()), QList<qint64>());
        QCOMPARE(store().points().size(), 3);
    }

    void clockPutBackKeepsTheOrder()
    {
        RestoreWriter writer(store());
        QVERIFY(writer.add(pointAt(100, "Game", 1)) && writer.add(pointAt(5, "Game", 2)));
        QCOMPARE(store().read(store().points().first())->bytes.size(), 2);
    }

    void pointsFromBeforeTheClockWasSetBackGoFirst()
    {
        const RestoreStore small = store({.points = 4});
        for (const int second : {1001, 1002, 1003, 1004, 1, 2})
            addClosedWork(small, second);
        QCOMPARE(secondsOf(small.points()), (QList<qint64>{2, 1, 1004, 1003}));
        addClosedWork(small, 1005);
        QCOMPARE(secondsOf(small.points()), (QList<qint64>{1005, 2, 1, 1004}));
    }

    void olderPointsGrowSparse()
    {
        constexpr int last = 200 * 15;
        RestoreWriter writer(store());
        for (int second = 0; second <= last; second += 15)
            QVERIFY(writer.add(pointAt(second)));
        const QList<qint64> seconds = secondsOf(store().points());
        QCOMPARE(seconds.size(), RestoreLimits().pointsOfOneWork);
        QCOMPARE(seconds.first(3), (QList<qint64>{last, last - 15, last - 30}));
        QCOMPARE(seconds.last(), 0);
        for (qsizetype index = 2; index < seconds.size(); ++index)
            QCOMPARE_LE(seconds[index - 1] - seconds[index], last - seconds[index - 1]);
    }

    void oldestGoWhenSpaceRunsOut()
    {
        const RestoreStore small = store({.bytes = 1000});
        for (int second = 1; second <= 6; ++second)
            addClosedWork(small, second, 300);
        QCOMPARE(secondsOf(small.points()), (QList<qint64>{6, 5, 4}));
        QCOMPARE(
            QDir(m_store->pathOf("restore-points")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(),
            3);
    }

    void largeWorkLeavesRoomForOthers()
    {
        const RestoreStore small = store({.bytes = 1200});
        addClosedWork(small, 0, 100);
        RestoreWriter writer(small);
        for (int second = 1; second <= 20; ++second)
            QVERIFY(writer.add(pointAt(second, "Large", 100)));
        QCOMPARE(small.points().size(), 4);
        QCOMPARE(small.points().last().name, "Closed");
    }

    void anotherWindowsPointsAndLostWorkOutlastTheRest()
    {
        const RestoreStore small = store({.points = 4});
        RestoreWriter otherWindow(small);
        QVERIFY(otherWindow.add(pointAt(1)) && otherWindow.add(pointAt(2)));
        QVERIFY(RestoreWriter(small).add(pointAt(3)));
        for (int second = 4; second <= 8; ++second)
            addClosedWork(small, second);
        QCOMPARE(secondsOf(small.points()), (QList<qint64>{8, 3, 2, 1}));
    }

    void pointsOutliveTheirDescription()
    {
        QVERIFY(RestoreWriter(store()).add(pointAt(1)));
        QVERIFY(m_store->write(descriptionOf(store().points().first()), "{\"na"));
        QCOMPARE(secondsOf(store().lostWork()), QList<qint64>{1});
    }

    void newerFormatIsLeftAlone()
    {
        const RestoreStore small = store({.points = 1});
        QVERIFY(RestoreWriter(small).add(pointAt(1)));
        const RestorePoint point = small.points().first();
        QVERIFY(m_store->write(descriptionOf(point), "{\"version\":2}"));
        addClosedWork(small, 2);
        addClosedWork(small, 3);
        QCOMPARE(secondsOf(small.points()), QList<qint64>{3});
        QVERIFY(!small.read(point)->bytes.isEmpty());
    }

    void eachPointKnowsTheUsersFileAsItWas()
    {
        RestoreWriter writer(store());
        QList<KnownFile> files;
        for (const char* bytes : {"first", "second"}) {
            NewRestorePoint point = pointAt(1);
            point.userFile = KnownFile::of({"game.sb3", bytes, "/home/game.sb3"});
            files.prepend(point.userFile);
            QVERIFY(writer.add(point));
        }
        QVERIFY(store().points()[0].userFile == files[0] && store().points()[1].userFile == files[1]);
    }

    void powerCutAtAnyStepLeavesTheNewestPointWhole()
    {
        for (int steps = 0;; ++steps) {
            CutOffStore disk;
            const RestoreStore small(disk, {.points = 3, .pointsOfOneWork = 2});
            addClosedWork(small, 0);
            addClosedWork(small, 1);
            std::optional<RestoreWriter> writer(small);
            QVERIFY(writer->add(pointAt(2, "Game", 2)));
            disk.stepsLeft = steps;
            int newest = 2;
            for (const int second : {3, 4})
                newest = writer->add(pointAt(second, "Game", second)) ? second : newest;
            writer.reset();
            QCOMPARE(secondsOf(small.lostWork()), QList<qint64>{newest});
            QCOMPARE(small.read(small.lostWork().first())->bytes.size(), newest);
            if (disk.stepsLeft > 0)
                break;
        }
    }

private:
    RestoreStore store(RestoreLimits limits = {}) { return RestoreStore(*m_store, limits); }

    std::optional<TemporaryStore> m_store;
};

QTEST_GUILESS_MAIN(RestoreStoreTest)
#include "restore_store_test.moc"
