#include "projects/bundled/examples/examples.h"
#include "tests/support/playthrough.h"

#include <QtMath>

#include <numeric>

using namespace windfall;

namespace {

double highest(const QList<double>& values)
{
    return *std::max_element(values.begin(), values.end());
}

QPointF pullAt(const Playthrough& play, QPointF place)
{
    const QList<double> masses = play.list("Masses");
    const QList<double> xs = play.list("x positions");
    const QList<double> ys = play.list("y positions");
    QPointF pull;
    for (int body = 0; body < masses.size(); ++body) {
        const QPointF centre(xs[body], ys[body]);
        pull += (centre - place) * masses[body] / std::pow(gapBetween(centre, place), 3);
    }
    return pull;
}

double energyOfBodies(const Playthrough& play)
{
    const QList<double> masses = play.list("Masses");
    const QList<double> xs = play.list("x positions");
    const QList<double> ys = play.list("y positions");
    const QList<double> vxs = play.list("x velocities");
    const QList<double> vys = play.list("y velocities");
    double energy = 0;
    for (int a = 0; a < masses.size(); ++a) {
        energy += masses[a] * (vxs[a] * vxs[a] + vys[a] * vys[a]) / 2;
        for (int b = 0; b < a; ++b)
            energy -= masses[a] * masses[b] / std::hypot(xs[a] - xs[b], ys[a] - ys[b]);
    }
    return energy;
}

QList<QPointF> placesOfClones(const Playthrough& play)
{
    QList<QPointF> places;
    for (const Target* target : play.runtime().world().backToFront()) {
        if (target->isClone && target->pose.visible)
            places.append(QPointF(target->pose.x, target->pose.y));
    }
    return places;
}

QPointF momentumOfBodies(const Playthrough& play)
{
    const QList<double> masses = play.list("Masses");
    const auto along = [&](const QList<double>& velocities) {
        return std::inner_product(masses.begin(), masses.end(), velocities.begin(), 0.0);
    };
    return {along(play.list("x velocities")), along(play.list("y velocities"))};
}

} // namespace

// The physics of the five gravity methods, the solar system, the galaxy and the projectile.
class GravityLawsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void directFallsOnePixelAFrameAndJumpsAboutNinety()
    {
        Playthrough play("gravity-direct");
        const QList<double> fall = play.heights("Player", 250);
        for (int frame = 0; frame < 100; ++frame)
            QCOMPARE(fall[frame], 99.0 - frame);
        QCOMPARE(fall.last(), fall[200]);

        play.hold("up arrow", 1);
        const QList<double> jump = play.heights("Player", 120);
        QCOMPARE(highest(jump) - fall.last(), 91.0);
        QCOMPARE(jump.last(), fall.last());
    }

    void velocityGainsGravityLosesDragAndRestsInsideTheGround()
    {
        Playthrough play("gravity-velocity");
        double y = 0;
        double velocity = 0;
        while (y > -95) {
            play.step();
            y += velocity;
            velocity = 0.98 * velocity - 0.1;
            VERIFY_CLOSE(play.place("Player").y(), y);
            VERIFY_CLOSE(play.number("Player", "Y Velocity"), velocity);
        }
        const QList<double> rest = play.heights("Player", 60);
        QCOMPARE(play.number("Player", "Y Velocity"), 0.0);
        QCOMPARE(rest.last(), rest[10]);
        const double solesOnTheGrass = -102;
        QVERIFY(rest.last() < solesOnTheGrass && rest.last() > solesOnTheGrass - 5);
    }

    void aJumpReachesTheStar_data()
    {
        QTest::addColumn<QString>("example");
        QTest::newRow("direct") << "gravity-direct";
        QTest::newRow("velocity") << "gravity-velocity";
    }

    void aJumpReachesTheStar()
    {
        QFETCH(QString, example);
        Playthrough play(example);
        play.step(200);
        play.hold("right arrow", 32);
        QCOMPARE(play.number("Stage", "stars"), 0.0);
        play.hold("up arrow", 1);
        play.step(120);
        QCOMPARE(play.number("Stage", "stars"), 1.0);
    }

    void trigonometryWalksRoundThePlanet()
    {
        Playthrough play("gravity-trigonometry");
        play.step(2);
        QCOMPARE(play.number("Stage", "Distance"), 98.5);
        play.step(30);
        play.hold("left arrow", 60);
        play.step(10);
        QCOMPARE(play.number("Stage", "Rotation"), -120.0);
        const double distance = play.number("Stage", "Distance");
        VERIFY_CLOSE(play.place("Player"), QPointF(-std::sqrt(3) / 2, -0.5) * distance);
        VERIFY_CLOSE(play.sprite("Player").pose.direction, -30);

        play.hold("left arrow", 120);
        play.step();
        QCOMPARE(play.number("Stage", "Rotation"), 0.0);
    }

    void trigonometryJumpsOutwardsAndLands()
    {
        Playthrough play("gravity-trigonometry");
        const double ground = play.heights("Player", 30).last();
        play.hold("up arrow", 1);
        const QList<double> jump = play.heights("Player", 60);
        QCOMPARE(highest(jump) - ground, 10 * 5 - 9 * 1.5);
        QVERIFY(std::abs(jump.last() - ground) <= 1.5);
    }

    void rotationTurnsInFivesWithoutMoving()
    {
        Playthrough play("gravity-rotation");
        play.hold("right arrow", 30);
        play.step(5);
        const double direction = play.sprite("Player").pose.direction;
        QVERIFY(direction >= 50 && std::fmod(direction, 5) == 0);
        QCOMPARE(play.place("Player"), QPointF(0, 0));
        QCOMPARE(play.runtime().world().costumeOf(play.sprite("Player")).name(), "stand");
    }

    void rotationJumpsFortyAndSnapsTheLastFifteen()
    {
        Playthrough play("gravity-rotation");
        play.hold("up arrow", 1);
        const QList<double> jump = play.heights("Player", 50);
        VERIFY_CLOSE(highest(jump), 40);
        VERIFY_CLOSE(jump[48], 15);
        QCOMPARE(jump[49], 0.0);
    }

    void newtonFollowsTheInverseSquareAndStaysOnTheStage()
    {
        Playthrough play("gravity-newton");
        play.step();
        QCOMPARE(play.list("Masses").size(), 2);
        for (int frame = 0; frame < 3000; ++frame) {
            const QPointF place = play.place("Satellite");
            const QPointF velocity = play.pair("Satellite", "X Velocity", "Y Velocity") + pullAt(play, place);
            play.step();
            VERIFY_CLOSE(play.pair("Satellite", "X Velocity", "Y Velocity"), velocity);
            VERIFY_CLOSE(play.place("Satellite"), place + velocity);
            QVERIFY(std::abs(place.x()) < 220 && std::abs(place.y()) < 160);
        }
        play.hold("space", 1);
        QCOMPARE(play.pair("Satellite", "X Velocity", "Y Velocity"), QPointF(0, 0));
    }

    void solarSystemKeepsItsEnergyAndItsPlanets()
    {
        Playthrough play("solar-system");
        play.step();
        const double atFirst = energyOfBodies(play);
        for (int frame = 0; frame < 3000; frame += 10) {
            play.step(10);
            VERIFY_CLOSE(play.number("Stage", "energy"), energyOfBodies(play));
            QVERIFY(std::abs(energyOfBodies(play) / atFirst - 1) < 0.01);
        }
        const QList<QPointF> planets = placesOfClones(play);
        QCOMPARE(planets.size(), 5);
        for (int body = 1; body <= 5; ++body)
            VERIFY_CLOSE(planets[body - 1],
                         QPointF(play.list("x positions")[body], play.list("y positions")[body]));
    }

    void galaxyKeepsItsMomentum()
    {
        Playthrough play("galaxy");
        play.step();
        QCOMPARE(play.list("Masses").size(), 600);
        VERIFY_CLOSE(momentumOfBodies(play), QPointF(0, 0));

        // A kick to one star shows that it is kept, and not just 0 by symmetry.
        const QList<double> before = play.list("x velocities");
        ValueList kicked;
        for (const double velocity : before)
            kicked.append(kicked.size() == 300 ? velocity + 6 : velocity);
        const QList<List> lists = play.runtime().world().project().stage().lists;
        play.apply(ListChange{{}, std::ranges::find(lists, "x velocities", &List::name)->id, kicked});
        for (int frame = 0; frame < 150; frame += 10) {
            play.step(10);
            VERIFY_CLOSE(momentumOfBodies(play), QPointF(0.2, 0));
            VERIFY_CLOSE(play.number("Stage", "momentum"), 0.2);
        }
        QVERIFY(std::abs(play.list("x velocities")[100] - before[100]) > 0.1);
    }

    void galaxyStartsWithFewerStarsWhereTheyAreTooMany()
    {
        // On this computer a step takes a microsecond, so the pairs of 600 stars would take 180 ms.
        class SlowComputer final : public Pacer {
        public:
            bool allowsMoreSteps(qint64) override { return (m_steps += stepsBetweenQuestions) > 0; }
            int msIntoFrame() override { return m_steps / 1000; }

        private:
            int m_steps = 0;
        } computer;
        Runtime runtime(*loadExample("galaxy"));
        runtime.apply(GreenFlag{});
        runtime.beginFrame(frameTimeMs(1));
        QVERIFY(runtime.continueFrame(computer));
        QCOMPARE(runtime.world().variableNamed(runtime.world().stage(), "stars")->toNumber(), 70);
    }

    void aClickAddsACometButNotOnTheSun()
    {
        Playthrough play("solar-system");
        play.click({0, 0});
        QCOMPARE(placesOfClones(play).size(), 5);
        play.click({200, 100});
        QCOMPARE(play.list("Masses").size(), 7);
        QVERIFY(gapBetween(placesOfClones(play).last(), {200, 100}) < 5);
    }

    void projectileFliesAParabolaAndSaysItsRange_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<double>("g");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("angle");
        QTest::newRow("Earth") << "Earth" << 9.8 << 12.0 << 50.0;
        QTest::newRow("Earth, fast and flat") << "Earth" << 9.8 << 25.0 << 20.0;
        QTest::newRow("Moon, from further away") << "Moon" << 1.62 << 12.0 << 50.0;
        QTest::newRow("Mars") << "Mars" << 3.71 << 10.0 << 45.0;
    }

    void projectileFliesAParabolaAndSaysItsRange()
    {
        QFETCH(QString, button);
        QFETCH(double, g);
        QFETCH(double, speed);
        QFETCH(double, angle);
        Playthrough play("projectile");
        play.set("Stage", "speed", speed);
        play.set("Stage", "angle", angle);
        play.step();
        play.apply(MouseChange{play.place(button), true});
        play.step(2);
        QCOMPARE(play.number("Stage", "g"), g);

        const double radians = qDegreesToRadians(angle);
        const double pixelsPerMetre = 10;
        for (int trial = 0; trial < 10; ++trial) {
            const QPointF first = play.place("Ball");
            play.step();
            const QPointF second = play.place("Ball");
            play.step();
            const QPointF third = play.place("Ball");
            VERIFY_CLOSE((second - first).x() * 30 / pixelsPerMetre, speed * std::cos(radians));
            VERIFY_CLOSE((third - 2 * second + first) * 30 * 30 / pixelsPerMetre, QPointF(0, -g));
        }
        play.step(400);
        const double range = speed * speed * std::sin(2 * radians) / g;
        QCOMPARE(play.said().value(0), QString::number(std::round(range * 10) / 10) + " m");
    }
};

QTEST_MAIN(GravityLawsTest)
#include "gravity_laws_test.moc"
#include "projects/bundled/examples/examples.h"

#include <numeric>
