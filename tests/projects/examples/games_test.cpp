#include "tests/support/playthrough.h"

using namespace windfall;

namespace {

// The player's y when it stands on each part of the platformer's level.
constexpr double halfHeight = 23;
constexpr double onLowGround = -140 + halfHeight;
constexpr double onHighGround = -90 + halfHeight;
constexpr double onThinFloor = 50 + halfHeight;

QPointF heroSpeed(const Playthrough& play)
{
    return play.pair("Hero", "xspeed", "yspeed");
}

QPointF afterThrust(QPointF speed, QPointF keys)
{
    return {(speed.x() + 0.65 * keys.x()) * 0.99, speed.y() + 0.65 * 0.75 * keys.y() - 0.1};
}

void holdArrows(Playthrough& play, QPointF keys)
{
    play.apply(KeyChange{"right arrow", keys.x() > 0});
    play.apply(KeyChange{"left arrow", keys.x() < 0});
    play.apply(KeyChange{"up arrow", keys.y() > 0});
    play.apply(KeyChange{"down arrow", keys.y() < 0});
}

// Steers the hero to a point of the tunnel. Fails if that takes too long, as it does after a hit.
bool flyTo(Playthrough& play, QPointF goal)
{
    for (int frame = 0; frame < 120; ++frame) {
        const QPointF offset = goal - play.pair("Hero", "true x", "true y");
        const double distance = gapBetween(offset, {});
        if (distance < 40 || !play.said().isEmpty())
            return true;
        holdArrows(play, offset * 10 / distance - heroSpeed(play));
        play.step();
    }
    return false;
}

void leap(Playthrough& play, const QString& arrow, int frames)
{
    play.press("up arrow");
    play.hold(arrow, frames);
    play.release("up arrow");
    play.step(30);
}

} // namespace

// The rules of the three flying games and the platformer.
class GamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wrapHasThrustALimitAndNoWalls()
    {
        Playthrough play("ball-wrap");
        play.step();
        for (const QPointF keys : {QPointF(1, 1), QPointF(0, 0), QPointF(-1, -1), QPointF(0, 1)}) {
            holdArrows(play, keys);
            for (int frame = 0; frame < 80; ++frame) {
                const Pose before = play.sprite("Hero").pose;
                const QPointF free = afterThrust(heroSpeed(play), keys);
                const QPointF speed(std::clamp(free.x(), -15.0, 15.0), std::clamp(free.y(), -15.0, 15.0));
                play.step();
                const Pose after = play.sprite("Hero").pose;
                VERIFY_CLOSE(heroSpeed(play), speed);
                VERIFY_CLOSE(after.x, std::remainder(before.x + speed.x(), stageWidth));
                VERIFY_CLOSE(std::remainder(after.y - before.y - speed.y(), stageHeight), 0);
                VERIFY_CLOSE(std::remainder(after.direction - before.direction - speed.x(), 360), 0);
                QVERIFY(std::abs(after.y) <= stageHeight / 2.0);
            }
        }
    }

    void aHitMakesTheWallHarmlessFor180Frames()
    {
        Playthrough play("ball-invulnerable");
        double lowest = 180;
        for (int frame = 0; frame < 100 && play.number("Hero", "alpha") == 100; ++frame) {
            lowest = std::min(lowest, play.place("Hero").y());
            play.step();
        }
        const double wallTop = -50;
        QVERIFY2(lowest < wallTop + 10, "Only the hero's centre hits.");
        QCOMPARE(play.place("Hero"), QPointF(0, 110));
        QCOMPARE(heroSpeed(play), QPointF(0, 0));
        for (int frame = 0; frame < 180; ++frame) {
            QCOMPARE(play.number("Hero", "alpha"), 10 + 0.5 * frame);
            play.step();
        }
        play.step(30);
        QVERIFY2(play.number("Hero", "alpha") < 100, "The wall hurts again.");
    }

    void tunnelScrollsAgainstTheHeroAndStartsAgainOnAHit()
    {
        Playthrough play("ball-tunnel");
        play.step();
        holdArrows(play, {1, 0});
        for (int frame = 0; frame < 35; ++frame) {
            const QPointF wall = play.place("Wall");
            const QPointF speed = afterThrust(heroSpeed(play), {1, 0});
            play.step();
            VERIFY_CLOSE(heroSpeed(play), speed);
            VERIFY_CLOSE(play.place("Wall"), wall - speed);
            QCOMPARE(play.place("Hero"), QPointF(0, 0));
        }
        QVERIFY(heroSpeed(play).x() > 15);
        holdArrows(play, {0, 0});
        for (int frame = 0; frame < 60 && !play.place("Wall").isNull(); ++frame)
            play.step();
        QCOMPARE(play.place("Wall"), QPointF(0, 0));
        QCOMPARE(heroSpeed(play), QPointF(0, 0));
    }

    void tunnelCanBeWon()
    {
        const QList<QPointF> route = {
            {380, -20},    {830, -180},   {1330, -50},   {1880, -140},  {2330, -10},   {2880, -100},
            {3480, -30},   {3980, -280},  {4030, -730},  {3580, -1010}, {2980, -860},  {2430, -1080},
            {1830, -880},  {1230, -1060}, {630, -960},   {180, -1280},  {140, -1830},  {480, -2230},
            {1080, -2330}, {1580, -1980}, {2130, -1930}, {2580, -2330}, {3130, -2480}, {3630, -2520}};
        Playthrough play("ball-tunnel");
        for (const QPointF goal : route)
            QVERIFY(flyTo(play, goal));
        QVERIFY(play.said().isEmpty());
        QVERIFY(flyTo(play, {4100, -2530}));
        QCOMPARE(play.said(), {"I made it!"});
    }

    void platformerLandsExactlyAndJumpsOnlyFromTheGround()
    {
        Playthrough play("platformer");
        QCOMPARE(play.heights("Player", 90).mid(30), QList<double>(60, onLowGround));
        play.hold("up arrow", 20);
        const double t = 20;
        QCOMPARE(play.place("Player").y(), onLowGround + 13 * t - t * (t + 1) / 2);
        QCOMPARE(play.heights("Player", 20).last(), onLowGround);
    }

    void platformerWalksUpTheSlopeToTheWallAndDownAgain()
    {
        Playthrough play("platformer");
        play.step(30);
        play.hold("right arrow", 100);
        QCOMPARE(play.place("Player").y(), onHighGround);
        const double wallFace = 130;
        const double halfWidth = 12;
        QVERIFY(std::abs(play.place("Player").x() + halfWidth - wallFace) <= 1);

        play.press("left arrow");
        for (int frame = 0; frame < 100; ++frame) {
            play.step();
            QCOMPARE(play.number("Player", "on ground"), 1.0);
        }
        QCOMPARE(play.place("Player"), QPointF(-225, onLowGround));
    }

    void platformerStopsAtFloorsAndCeilings_data()
    {
        QTest::addColumn<double>("speed");
        for (const double speed : {0.3, 7.0, 45.5, 120.0, 1000.0, 123456.7})
            QTest::addRow("%g a frame", speed) << speed;
    }

    void platformerStopsAtFloorsAndCeilings()
    {
        QFETCH(double, speed);
        Playthrough play("platformer");
        play.step();
        play.put("Player", {-90, 150});
        play.set("Player", "Y Velocity", -speed);
        const QList<double> fall = play.heights("Player", 40);
        QCOMPARE(*std::min_element(fall.begin(), fall.end()), onThinFloor);
        QCOMPARE(fall.last(), onThinFloor);

        play.put("Player", {40, onHighGround});
        play.set("Player", "Y Velocity", 13 + speed);
        const QList<double> rise = play.heights("Player", 40);
        const double ceiling = -20;
        const double headHeight = 16;
        QVERIFY(std::abs(*std::max_element(rise.begin(), rise.end()) + headHeight - ceiling) <= 1);
        QCOMPARE(rise.last(), onHighGround);
    }

    void platformerCanBeWon()
    {
        Playthrough play("platformer");
        play.hold("right arrow", 100);
        leap(play, "right arrow", 14);
        leap(play, "left arrow", 20);
        play.hold("left arrow", 16);
        leap(play, "left arrow", 20);
        QCOMPARE(play.place("Player").y(), onThinFloor);
        play.hold("left arrow", 8);
        leap(play, "left arrow", 20);
        QCOMPARE(play.said(), {"You made it!"});
    }
};

QTEST_MAIN(GamesTest)
#include "games_test.moc"
