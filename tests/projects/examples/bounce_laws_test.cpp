#include "tests/support/playthrough.h"

#include <QtMath>

using namespace windfall;

namespace {

struct Motion {
    QPointF place;
    QPointF velocity;
};

Motion motionOf(const Playthrough& play, const QString& ball)
{
    return {play.place(ball), play.pair(ball, "vx", "vy")};
}

// For each unit of mass.
double kineticEnergy(QPointF velocity)
{
    return QPointF::dotProduct(velocity, velocity) / 2;
}

// A frame changes the velocity first and then moves by it. What that keeps exactly is the energy with the
// height taken half a frame earlier.
double energyOfFall(Motion ball, double gravity)
{
    return kineticEnergy(ball.velocity) + gravity * (ball.place.y() - ball.velocity.y() / 2);
}

constexpr QPointF wallLimits(240 - 12, 180 - 12);

Motion pushedStraightBack(Motion ball, double bounce)
{
    const QPointF next = ball.place + ball.velocity;
    const QPointF inside(std::clamp(next.x(), -wallLimits.x(), wallLimits.x()),
                         std::clamp(next.y(), -wallLimits.y(), wallLimits.y()));
    return {inside,
            {ball.velocity.x() * (inside.x() == next.x() ? 1 : bounce),
             ball.velocity.y() * (inside.y() == next.y() ? 1 : bounce)}};
}

Motion stoppedAtFirstContact(Motion ball, double bounce)
{
    const QPointF velocity = ball.velocity;
    const double framesToSide = (std::copysign(wallLimits.x(), velocity.x()) - ball.place.x()) / velocity.x();
    const double framesToEnd = (std::copysign(wallLimits.y(), velocity.y()) - ball.place.y()) / velocity.y();
    if (std::min(framesToSide, framesToEnd) >= 1)
        return {ball.place + velocity, velocity};
    if (framesToSide < framesToEnd)
        return {ball.place + velocity * framesToSide, {velocity.x() * bounce, velocity.y()}};
    return {ball.place + velocity * framesToEnd, {velocity.x(), velocity.y() * bounce}};
}

void dragBall(Playthrough& play, int ball, double pixels)
{
    const QPointF start((ball - 3) * play.number("Stage", "spacing"), -60);
    play.apply(MouseChange{start, true});
    play.step(2);
    play.apply(MouseChange{start + QPointF(pixels, 70)});
    play.step(2);
}

} // namespace

// The physics of the slope, the walls and the cradle.
class BounceLawsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slopeReflectsOnlyTheVelocityAcrossIt_data()
    {
        QTest::addColumn<double>("angle");
        QTest::newRow("as it comes") << 20.0;
        QTest::newRow("gentle") << 8.0;
        QTest::newRow("steepest") << 35.0;
    }

    void slopeReflectsOnlyTheVelocityAcrossIt()
    {
        QFETCH(double, angle);
        Playthrough play("slope-bounce");
        play.set("Stage", "angle", angle);
        play.step();
        const QPointF normal(std::sin(qDegreesToRadians(angle)), std::cos(qDegreesToRadians(angle)));
        const double firstEnergy = energyOfFall(motionOf(play, "Ball"), 0.5);
        int bounces = 0;
        while (play.place("Ball").x() < 210 && play.place("Ball").y() > -150) {
            Motion ball = motionOf(play, "Ball");
            const Motion before = ball;
            ball.velocity.ry() -= 0.5;
            const QPointF arriving = ball.velocity;
            ball.place += ball.velocity;
            const double depth =
                play.number("Ball", "radius") - QPointF::dotProduct(ball.place - play.place("Slope"), normal);
            if (depth > 0) {
                ball.place += normal * depth;
                ball.velocity -= normal * 1.7 * QPointF::dotProduct(ball.velocity, normal);
                ++bounces;
            }
            play.step();
            VERIFY_CLOSE(play.place("Ball"), ball.place);
            VERIFY_CLOSE(motionOf(play, "Ball").velocity, ball.velocity);

            // Flight keeps the energy. A bounce keeps that along the slope, and 0.7² of that across it.
            const Motion after = motionOf(play, "Ball");
            const double across = std::pow(QPointF::dotProduct(arriving, normal), 2) / 2;
            if (depth > 0)
                VERIFY_CLOSE(kineticEnergy(after.velocity), kineticEnergy(arriving) - (1 - 0.49) * across);
            else
                VERIFY_CLOSE(energyOfFall(after, 0.5), energyOfFall(before, 0.5));
            QCOMPARE_LE(energyOfFall(after, 0.5), firstEnergy + 1e-6);
        }
        QVERIFY(bounces >= 3);
        play.step(12);
        QVERIFY2(play.place("Ball").x() < -150, "It starts again after leaving the stage.");
    }

    void wallsPartTheTwoBalls_data()
    {
        QTest::addColumn<double>("bounce");
        QTest::newRow("perfect") << -1.0;
        QTest::newRow("soft") << -0.8;
    }

    void wallsPartTheTwoBalls()
    {
        QFETCH(double, bounce);
        Playthrough play("wall-bounce");
        play.set("Stage", "bounce", bounce);
        play.step();
        QCOMPARE(play.place("Simple"), play.place("Exact"));
        for (int frame = 0; frame < 400; ++frame) {
            const Motion simple = pushedStraightBack(motionOf(play, "Simple"), bounce);
            const Motion exact = stoppedAtFirstContact(motionOf(play, "Exact"), bounce);
            const QMap<QString, Motion> before = {{"Simple", motionOf(play, "Simple")},
                                                  {"Exact", motionOf(play, "Exact")}};
            play.step();
            // Only a wall takes energy: all but bounce² of that towards it.
            for (const QString& ball : before.keys()) {
                const QPointF was = before[ball].velocity;
                const Motion now = motionOf(play, ball);
                const QPointF towardsWalls(was.x() * now.velocity.x() < 0 ? was.x() : 0,
                                           was.y() * now.velocity.y() < 0 ? was.y() : 0);
                VERIFY_CLOSE(kineticEnergy(now.velocity),
                             kineticEnergy(was) - (1 - bounce * bounce) * kineticEnergy(towardsWalls));
            }
            VERIFY_CLOSE(play.place("Simple"), simple.place);
            VERIFY_CLOSE(motionOf(play, "Simple").velocity, simple.velocity);
            VERIFY_CLOSE(play.place("Exact"), exact.place);
            VERIFY_CLOSE(motionOf(play, "Exact").velocity, exact.velocity);
        }
        QVERIFY(gapBetween(play.place("Simple"), play.place("Exact")) > 1);
    }

    void inACornerExactStopsAtTheNearerWall()
    {
        Playthrough play("wall-bounce");
        play.step();
        play.put("Exact", {215, 166});
        play.step();
        VERIFY_CLOSE(play.place("Exact"), QPointF(215 + 26 * 2 / 7.3, 168));
        VERIFY_CLOSE(motionOf(play, "Exact").velocity, QPointF(26, -7.3));
    }

    void cradleSwingsAMirroredDampedCosine_data()
    {
        QTest::addColumn<double>("spacing");
        QTest::addColumn<int>("ball");
        QTest::addColumn<double>("pixels");
        QTest::addColumn<QString>("lifted");
        QTest::newRow("one to the left") << 40.0 << 1 << -90.0 << "o....";
        QTest::newRow("two to the right") << 40.0 << 4 << 60.0 << "...oo";
        QTest::newRow("four small ones") << 24.0 << 4 << -90.0 << "oooo.";
        QTest::newRow("all five") << 50.0 << 1 << 120.0 << "ooooo";
    }

    void cradleSwingsAMirroredDampedCosine()
    {
        QFETCH(double, spacing);
        QFETCH(int, ball);
        QFETCH(double, pixels);
        QFETCH(QString, lifted);
        Playthrough play("newtons-cradle");
        play.set("Stage", "spacing", spacing);
        dragBall(play, ball, pixels);
        play.apply(MouseChange{{0, 0}, false});

        const double start = qRadiansToDegrees(std::asin(pixels / 180));
        for (int t = 0; t < 150; ++t) {
            const double angle = start * std::exp(-play.number("Stage", "damping") * t)
                                 * std::cos(qDegreesToRadians(play.number("Stage", "frequency") * t));
            for (int i = 0; i < 5; ++i) {
                const bool moves = lifted[angle * start > 0 ? i : 4 - i] == u'o';
                VERIFY_CLOSE(play.list("angles")[i], moves ? angle : 0);
            }
            play.step();
        }
    }

    void pressingOnABallStopsTheCradle()
    {
        Playthrough play("newtons-cradle");
        dragBall(play, 1, -90);
        play.apply(MouseChange{{0, 0}, false});
        play.step(20);
        QVERIFY(play.list("angles").last() > 5);
        play.apply(MouseChange{{0, -60}, true});
        play.step(2);
        play.apply(MouseChange{{0, -60}, false});
        play.step(20);
        QCOMPARE(play.list("angles"), QList<double>(5, 0));
    }
};

QTEST_MAIN(BounceLawsTest)
#include "bounce_laws_test.moc"
