#include "app/document/player.h"
#include "tests/support/projects_in_text.h"

#include <QSignalSpy>
#include <QTest>

using namespace windfall;

namespace {

// Time passes when the test says so, and a little with each reading if the work is to be slow.
class TestClock final : public Clock {
public:
    double nowMs() const override { return m_nowMs += m_msPerReading; }
    void setAlarm(int inMs, std::function<void()> ring) override
    {
        m_alarmMs = m_nowMs + inMs;
        m_ring = std::move(ring);
    }
    void cancelAlarm() override { m_ring = {}; }
    bool hasAlarm() const override { return bool(m_ring); }

    void setMsPerReading(double ms) { m_msPerReading = ms; }
    // As when the program is held up: no alarm rings.
    void stall(double ms) { m_nowMs += ms; }
    void ring()
    {
        m_nowMs = std::max(m_nowMs, m_alarmMs);
        std::exchange(m_ring, {})();
    }
    void pass(double ms)
    {
        const double endMs = m_nowMs + ms;
        while (hasAlarm() && std::max(m_nowMs, m_alarmMs) < endMs)
            ring();
        m_nowMs = std::max(m_nowMs, endMs);
    }

private:
    mutable double m_nowMs = 0;
    double m_msPerReading = 0;
    double m_alarmMs = 0;
    std::function<void()> m_ring;
};

struct Timed {
    explicit Timed(const QStringList& lines) : Timed(lines, std::make_unique<TestClock>()) {}
    Timed(const QStringList& lines, std::unique_ptr<TestClock> owned)
        : clock(*owned), player(projectOf(lines), std::move(owned))
    {
        player.post(GreenFlag{});
    }

    qint64 framesIn(double ms)
    {
        const qint64 before = player.runtime().frame();
        clock.pass(ms);
        return player.runtime().frame() - before;
    }
    double seconds() const { return globalText(player.runtime(), "t").toDouble(); }

    TestClock& clock;
    Player player;
};

const QStringList spinner = {"when flag clicked", "forever", "turn right (1) degrees", "set [t v] to (timer)",
                             "end"};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSecondHasThirtyFrames()
    {
        Timed run(spinner);
        QCOMPARE(run.framesIn(9990), 300);
        QCOMPARE(run.seconds(), 9.967);
    }

    void slowMotionSlowsTheTimerWithTheFrames_data()
    {
        QTest::addColumn<int>("times");
        for (const int times : {2, 4, 30})
            QTest::addRow("%d times", times) << times;
    }
    void slowMotionSlowsTheTimerWithTheFrames()
    {
        QFETCH(int, times);
        Timed run(spinner);
        run.player.setSpeed(1.0 / times);
        QCOMPARE(run.framesIn(9990 * times), 300);
        QCOMPARE_LT(std::abs(run.seconds() - 9.967), 0.002);
    }

    void aSmallDelayKeepsTheBeat()
    {
        Timed run(spinner);
        run.clock.pass(990);
        run.clock.stall(25);
        QCOMPARE(run.framesIn(975), 30);
    }

    void aSlowWindowLosesPicturesButNoFrames()
    {
        Timed run(spinner);
        const QSignalSpy pictures(&run.player, &Player::changed);
        const QSignalSpy readings(&run.player, &Player::readingsChanged);
        connect(&run.player, &Player::changed, this, [&run] { run.clock.stall(80); });
        QCOMPARE(run.framesIn(4090), 123);
        QCOMPARE(run.seconds(), 4.08);
        QCOMPARE(pictures.size(), 52);
        QCOMPARE(readings.size(), 18);
    }

    void aShortPauseIsNotMadeUpFor()
    {
        Timed run(spinner);
        run.clock.pass(990);
        run.player.setPaused(true);
        run.clock.stall(110);
        run.player.setPaused(false);
        QCOMPARE(run.framesIn(10), 1);
    }

    void framesLostInAStallAreNotMadeUpFor()
    {
        Timed run(spinner);
        run.clock.pass(990);
        run.clock.stall(5010);
        QCOMPARE(run.framesIn(990), 30);
        QCOMPARE(run.seconds(), 6.967);
    }

    void aPauseStopsTheTimer()
    {
        Timed run(spinner);
        run.clock.pass(990);
        run.player.setPaused(true);
        QVERIFY(!run.clock.hasAlarm());
        run.clock.pass(60'000);
        run.player.setPaused(false);
        QCOMPARE(run.framesIn(990), 30);
        QCOMPARE_LT(run.seconds(), 2);
    }

    void anIdleProjectSleepsWhileItsTimerRunsOn()
    {
        Timed run({"when [a v] key pressed", "set [t v] to (timer)"});
        QVERIFY(!run.clock.hasAlarm());
        QCOMPARE(run.framesIn(60'000), 0);
        run.player.post(KeyChange{"a"});
        QCOMPARE(run.framesIn(1000), 1);
        QCOMPARE(run.seconds(), 60);
        QVERIFY(!run.clock.hasAlarm());
    }

    void aHatThatWatchesTheTimerKeepsItAwake()
    {
        Timed run({"when [timer v] > (2)", "set [t v] to (1)"});
        run.clock.pass(1900);
        QCOMPARE(run.seconds(), 0);
        run.clock.pass(200);
        QCOMPARE(run.seconds(), 1);
    }

    void aLongFrameGivesTheWindowItsTurnsAndEnds()
    {
        Timed run({"when flag clicked", "spin", "", "define spin :: warp", "forever", "change [t v] by (1)",
                   "end"});
        run.clock.setMsPerReading(1);
        const QSignalSpy frames(&run.player, &Player::frameFinished);
        int slices = 0;
        const double startMs = run.clock.nowMs();
        for (; frames.isEmpty(); ++slices)
            run.clock.ring();
        const double frameMs = run.clock.nowMs() - startMs;
        QVERIFY2(frameMs > 500 && frameMs < 600, QByteArray::number(frameMs));
        QCOMPARE_LT(frameMs / slices, 45);
    }

    void aStepHaltsALongFrame()
    {
        Timed run({"when flag clicked", "spin", "", "define spin :: warp", "forever", "change [t v] by (1)",
                   "end"});
        run.clock.setMsPerReading(1);
        run.clock.ring();
        QVERIFY(run.player.runtime().isInFrame());
        run.player.stepBlock();
        QVERIFY(!run.clock.hasAlarm());
    }
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
