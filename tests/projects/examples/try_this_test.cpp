#include "projects/bundled/examples/examples.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/plain_art.h"
#include "tests/support/playthrough.h"

#include "sprites/touching/touching.h"
#include <QMetaMethod>

using namespace windfall;

namespace {

// With one typed number changed, in the first block of that kind in the sprite that has it.
Project withNumber(Project project, const QString& sprite, const QString& from, const QString& to,
                   QStringView opcode = {})
{
    bool isChanged = false;
    const auto holdsIt = [&](const Input& input) {
        return input.shadow && input.blocks.isEmpty() && input.shadow->field.value == from;
    };
    changeBlocks(
        project.sprite(project.spriteNamed(sprite)->id)->scripts,
        [&](const Block& block) {
            return (opcode.isEmpty() || block.opcode == opcode) && std::ranges::any_of(block.inputs, holdsIt);
        },
        [&](Block& block) {
            if (!std::exchange(isChanged, true))
                std::ranges::find_if(block.inputs, holdsIt)->shadow->field.value = to;
        });
    if (!isChanged)
        qFatal("%s has no %s.", qPrintable(sprite), qPrintable(from));
    return project;
}

Project changed(const QString& example, const QString& sprite, const QString& from, const QString& to,
                QStringView opcode = {})
{
    return withNumber(*loadExample(example), sprite, from, to, opcode);
}

Sprite& spriteIn(Project& project, const QString& name)
{
    return *project.sprite(project.spriteNamed(name)->id);
}

double jumpHeight(Playthrough& play)
{
    const double rest = play.heights("Player", 300).last();
    play.hold("up arrow", 1);
    return std::ranges::max(play.heights("Player", 200)) - rest;
}

int framesUntil(Playthrough& play, const std::function<bool()>& isDone)
{
    int frames = 0;
    for (; frames < 5000 && (frames == 0 || !isDone()); ++frames)
        play.step();
    return frames;
}

struct Reach {
    double nearest = 1e9;
    double furthest = 0;
};

Reach reachOfSatellite(Playthrough& play, int frames)
{
    Reach reach;
    for (int frame = 0; frame < frames; ++frame) {
        play.step();
        const double distance = gapBetween(play.pair("Satellite", "true x", "true y"), {-50, 0});
        reach = {std::min(reach.nearest, distance), std::max(reach.furthest, distance)};
    }
    return reach;
}

Project earthAlone(const QString& speed)
{
    return withNumber(changed("gravity-newton", "Satellite", "500", "0"), "Satellite", "2.9", speed);
}

double rangeOf(double speed, double angle, double g = 9.8)
{
    Playthrough play("projectile");
    play.set("Stage", "speed", speed);
    play.set("Stage", "angle", angle);
    play.set("Stage", "g", g);
    play.step(600);
    return play.number("Ball", "distance");
}

int fallFrames(const Project& project, const QString& ball)
{
    Playthrough play(project);
    return framesUntil(play, [&] { return play.place(ball).y() == -124; });
}

double widestParting(const Project& project)
{
    Playthrough play(project);
    double widest = 0;
    for (int frame = 0; frame < 100; ++frame) {
        play.step();
        widest = std::max(widest, gapBetween(play.place("Simple"), play.place("Exact")));
    }
    return widest;
}

double distanceOfBody(const Playthrough& play, int body)
{
    const QList<double> xs = play.list("x positions");
    const QList<double> ys = play.list("y positions");
    return std::hypot(xs[body] - xs[0], ys[body] - ys[0]);
}

Reach reachOfBody(const Project& project, int body, int frames)
{
    Playthrough play(project);
    Reach reach;
    for (int frame = 0; frame < frames; ++frame) {
        play.step();
        reach = {std::min(reach.nearest, distanceOfBody(play, body)),
                 std::max(reach.furthest, distanceOfBody(play, body))};
    }
    return reach;
}

void liftInCradle(Playthrough& play, double fromX)
{
    play.step(3);
    play.apply(MouseChange{{fromX, -60}, true});
    play.step(2);
    play.apply(MouseChange{{fromX - 80, -60}});
    play.step(2);
    play.apply(MouseChange{{fromX - 80, -60}, false});
}

} // namespace

#define VERIFY_BETWEEN(actual, least, most)                                                                  \
    do {                                                                                                     \
        const double found = (actual);                                                                       \
        QVERIFY2(found >= (least) && found <= (most), qPrintable(QString::number(found)));                   \
    } while (false)

// Each "Try this" of an example, and the teacher's answer to it. A test has the example's name and the number
// of the line.
class TryThisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLineHasATestAndAnAnswer()
    {
        for (const Example& example : bundledExamples()) {
            const qsizetype lines = example.toTry.in("en").count(u'\n') + 1;
            QCOMPARE(example.answers.in("en").count(u'\n') + 1, lines);
            QString name;
            for (const QString& word : example.name.split(u'-'))
                name += name.isEmpty() ? word : word.first(1).toUpper() + word.sliced(1);
            for (qsizetype line = 1; line <= lines; ++line)
                QVERIFY2(metaObject()->indexOfSlot(qPrintable(name + QString::number(line) + "()")) >= 0,
                         qPrintable(name));
        }
    }

    void gravityDirect1()
    {
        Playthrough play(changed("gravity-direct", "Player", "-1", "-4"));
        QCOMPARE(play.heights("Player", 3), (QList<double>{96, 92, 88}));
    }
    void gravityDirect2()
    {
        Playthrough play("gravity-direct");
        VERIFY_BETWEEN(jumpHeight(play), 88, 93);
    }

    void gravityVelocity1()
    {
        Playthrough usual("gravity-velocity");
        Playthrough heavy(changed("gravity-velocity", "Player", "-0.1", "-0.3"));
        VERIFY_BETWEEN(jumpHeight(usual), 100, 110);
        VERIFY_BETWEEN(jumpHeight(heavy), 45, 55);
    }
    void gravityVelocity2()
    {
        Playthrough play(changed("gravity-velocity", "Player", "0.98", "1"));
        play.step(30);
        VERIFY_CLOSE(play.number("Player", "Y Velocity"), -3.0);
    }
    void gravityVelocity3()
    {
        Playthrough play(changed("gravity-velocity", "Player", "0.98", "0.9"));
        play.step(70);
        VERIFY_BETWEEN(play.number("Player", "Y Velocity"), -1, -0.99);
    }

    void gravityTrigonometry1()
    {
        Playthrough play(changed("gravity-trigonometry", "Player", "-1.5", "-0.5"));
        play.step(150);
        play.hold("up arrow", 1);
        play.step(12);
        const QList<double> fall = play.heights("Player", 60);
        VERIFY_CLOSE(fall[1] - fall[0], -0.5);
        VERIFY_CLOSE(fall[59] - fall[58], -0.5);
    }
    void gravityTrigonometry2()
    {
        Playthrough play("gravity-trigonometry");
        play.step(100);
        const QPointF before = play.place("Player");
        play.put("Planet", {60, -30});
        play.step(30);
        QVERIFY(gapBetween(play.place("Player"), before + QPointF(60, -30)) < 5);
    }

    void gravityRotation1()
    {
        Project project = *loadExample("gravity-rotation");
        changeBlocks(
            spriteIn(project, "Player").scripts,
            [](const Block& block) {
                return block.procedure && block.inputs.size() == 2 && block.inputs[1].shadow
                       && block.inputs[1].shadow->field.value == u"-1.5";
            },
            [](Block& block) { block.inputs[0].shadow->field.value = "20"; });
        Playthrough play(project);
        play.hold("up arrow", 1);
        const QList<double> jump = play.heights("Player", 80);
        for (qsizetype frame = 1; frame < jump.size(); ++frame)
            QVERIFY(std::abs(jump[frame] - jump[frame - 1]) < 1.51);
        QCOMPARE(std::ranges::max(jump), 40);
    }
    void gravityRotation2()
    {
        Project project = *loadExample("gravity-rotation");
        Costume& stand = spriteIn(project, "Player").costumes.first();
        stand = Costume(stand.name(), stand.asset(), QPointF(-141, 36));
        Playthrough play(project);
        play.step(5);
        QCOMPARE(play.place("Player"), QPointF(0, 0));
        World world = play.runtime().world();
        QVERIFY(!touchesSprite(world, world.original(1), 2));
    }

    void gravityNewton1()
    {
        Playthrough usual("gravity-newton");
        Playthrough slow(changed("gravity-newton", "Satellite", "2.9", "2.7"));
        Playthrough fast(changed("gravity-newton", "Satellite", "2.9", "3.5"));
        const Reach ofUsual = reachOfSatellite(usual, 900);
        QVERIFY(reachOfSatellite(slow, 900).nearest < ofUsual.nearest - 10);
        QVERIFY(reachOfSatellite(fast, 900).furthest > ofUsual.furthest + 20);
        QCOMPARE(slow.number("Satellite", "crashed"), 0);
        QVERIFY(!fast.said().filter("Coming back").isEmpty());
        QVERIFY(fast.said().filter("Escaped").isEmpty());
    }
    void gravityNewton2()
    {
        Playthrough play(earthAlone("2.3"));
        const Reach first = reachOfSatellite(play, 300);
        const Reach later = reachOfSatellite(play, 3000);
        VERIFY_BETWEEN(first.furthest / first.nearest, 2, 2.6);
        VERIFY_BETWEEN(later.furthest - first.furthest, -1, 1);
        QVERIFY(!play.sprite("Moon").pose.visible);
    }
    void gravityNewton3()
    {
        Playthrough escaping(earthAlone("4"));
        QVERIFY(reachOfSatellite(escaping, 2000).furthest > 3000);
        QVERIFY(escaping.sprite("Satellite").bubble.text.startsWith("Escaped"));
        Playthrough bound(earthAlone("3.6"));
        bound.step(200);
        QVERIFY(bound.sprite("Satellite").bubble.text.startsWith("Coming back"));
    }
    void gravityNewton4()
    {
        Project project = *loadExample("gravity-newton");
        Sprite& satellite = spriteIn(project, "Satellite");
        Stack& start = satellite.scripts.first().blocks;
        start.insert(
            start.size() - 2,
            pasteText(project, satellite.id, u"add a body of mass (200) and radius (10) at x: (0) y: (-60)")
                .scripts.first()
                .blocks.first());
        Playthrough usual("gravity-newton");
        Playthrough three(project);
        usual.step(100);
        three.step(100);
        QCOMPARE(three.list("Masses").size(), 3);
        QVERIFY(gapBetween(usual.place("Satellite"), three.place("Satellite")) > 10);
    }
    void aDroppedSatelliteCrashesAndStays()
    {
        for (const Project& project : {*loadExample("gravity-newton"), earthAlone("2.9")}) {
            Playthrough play(project);
            play.step(5);
            play.hold("space", 1);
            play.step(2000);
            QCOMPARE(play.sprite("Satellite").bubble.text, "Crash!");
            QVERIFY(gapBetween(play.place("Satellite"), {-50, 0}) < 30
                    || gapBetween(play.place("Satellite"), {50, 0}) < 20);
        }
    }

    void compareFalls1()
    {
        for (const QString ball : {"Direct", "Velocity", "Trigonometry", "Rotation", "Newton"}) {
            Playthrough play("compare-falls");
            const QList<double> y = play.heights(ball, 8);
            QCOMPARE(y[6] - y[7] > y[0] - y[1] + 0.01, ball == u"Velocity" || ball == u"Newton");
            QCOMPARE(play.heights(ball, 300).last(), -124);
        }
    }
    void compareFalls2()
    {
        const Project usual = *loadExample("compare-falls");
        QVERIFY(fallFrames(usual, "Velocity") > fallFrames(usual, "Newton"));
        QVERIFY(fallFrames(withNumber(usual, "Velocity", "0.98", "1"), "Velocity")
                < fallFrames(usual, "Newton"));
    }
    void compareFalls3()
    {
        const Project usual = *loadExample("compare-falls");
        VERIFY_BETWEEN(double(fallFrames(withNumber(usual, "Newton", "20000", "80000"), "Newton"))
                           / fallFrames(usual, "Newton"),
                       0.48, 0.53);
    }

    void slopeBounce1()
    {
        for (const auto& [factor, least, most] : {std::tuple("-1", 70, 90), std::tuple("0", 15, 17)}) {
            Playthrough play(changed("slope-bounce", "Ball", "-0.7", factor));
            framesUntil(play, [&] { return play.number("Ball", "above") <= 16; });
            double highest = 0;
            for (int frame = 0; frame < 25; ++frame) {
                play.step();
                highest = std::max(highest, play.number("Ball", "above"));
            }
            VERIFY_BETWEEN(highest, least, most);
        }
    }
    void slopeBounce2()
    {
        Playthrough play("slope-bounce");
        play.set("Stage", "angle", 0);
        int heard = 0;
        for (int frame = 0; frame < 900; ++frame) {
            play.step();
            heard += int(play.number("Ball", "above") == 16 && play.number("Ball", "v across") > 1);
        }
        QCOMPARE(heard, 6);
        QCOMPARE(play.place("Ball").x(), -190);
    }

    void wallBounce1()
    {
        Playthrough play("wall-bounce");
        framesUntil(play, [&] { return play.number("Simple", "vx") < 0; });
        VERIFY_CLOSE(play.place("Simple").x(), play.place("Exact").x());
        QVERIFY(play.place("Simple").y() > play.place("Exact").y() + 1);
    }
    void wallBounce2()
    {
        Project slow = *loadExample("wall-bounce");
        for (const char* ball : {"Simple", "Exact"})
            slow = withNumber(withNumber(slow, ball, "26", "5"), ball, "7.3", "1.4");
        VERIFY_BETWEEN(widestParting(slow), 0.01, widestParting(*loadExample("wall-bounce")) / 4);
    }

    void newtonsCradle1()
    {
        Playthrough play("newtons-cradle");
        liftInCradle(play, 0);
        for (int frame = 0; frame < 80; ++frame) {
            play.step();
            QCOMPARE(play.list("angles")[2], play.number("Balls", "angle"));
            QVERIFY(play.list("angles").count(0) >= 2);
        }
    }
    void newtonsCradle2()
    {
        Playthrough play("newtons-cradle");
        play.set("Stage", "damping", 0);
        liftInCradle(play, -80);
        play.step(3000);
        double widest = 0;
        for (int frame = 0; frame < 100; ++frame) {
            play.step();
            widest = std::max(widest, std::abs(play.number("Balls", "angle")));
        }
        VERIFY_BETWEEN(widest / std::abs(play.number("Balls", "start angle")), 0.99, 1);
    }

    void ballWrap1()
    {
        Playthrough play("ball-wrap");
        play.set("Stage", "wind", 0.1);
        play.step(10);
        QVERIFY(play.number("Hero", "xspeed") > 0.9);
        for (int frame = 0; frame < 300; ++frame) {
            play.apply(KeyChange{"left arrow", play.number("Hero", "xspeed") > 0});
            play.apply(KeyChange{"up arrow", play.number("Hero", "yspeed") < 0});
            play.step();
        }
        QVERIFY(gapBetween(play.pair("Hero", "xspeed", "yspeed"), {}) < 1.5);
    }
    void ballWrap2()
    {
        for (const double power : {0.13, 0.14}) {
            Playthrough play("ball-wrap");
            play.set("Stage", "power", power);
            play.hold("up arrow", 60);
            QCOMPARE(play.number("Hero", "yspeed") > 0, power > 0.135);
        }
    }

    void ballInvulnerable1()
    {
        Playthrough play(changed("ball-invulnerable", "Hero", "0.5", "1"));
        framesUntil(play, [&] { return play.number("Hero", "alpha") < 100; });
        QCOMPARE(framesUntil(play, [&] { return play.number("Hero", "alpha") == 100; }), 90);
    }
    void ballInvulnerable2()
    {
        const auto firstHit = [](const Project& project) {
            Playthrough play(project);
            return framesUntil(play, [&] { return play.number("Hero", "alpha") < 100; });
        };
        QVERIFY(firstHit(changed("ball-invulnerable", "Hero", "dot", "happy"))
                < firstHit(*loadExample("ball-invulnerable")));
    }

    void ballTunnel1()
    {
        const auto framesToFall = [](const Project& project) {
            Playthrough play(project);
            return double(framesUntil(play, [&] { return play.number("Hero", "true y") < -40; }));
        };
        VERIFY_BETWEEN(framesToFall(changed("ball-tunnel", "Hero", "-0.1", "-0.03"))
                           / framesToFall(*loadExample("ball-tunnel")),
                       1.7, 2);
    }
    void ballTunnel2()
    {
        Project project = *loadExample("ball-tunnel");
        spriteIn(project, "Hero").scripts.first().blocks.last().ensureInput("MESSAGE").blocks = {
            {.id = newId(), .opcode = "sensing_timer"}};
        Playthrough play(project);
        play.step(15);
        play.set("Hero", "true x", 4020);
        play.set("Hero", "true y", -2310);
        play.step(2);
        VERIFY_BETWEEN(play.said().value(0).toDouble(), 0.45, 0.6);
    }

    void platformer1()
    {
        Playthrough usual("platformer");
        Playthrough light("platformer");
        light.set("Stage", "gravity", usual.number("Stage", "gravity") / 2);
        VERIFY_BETWEEN(jumpHeight(light) / jumpHeight(usual), 1.9, 2.2);
    }
    void platformer2()
    {
        Project project = *loadExample("platformer");
        Sprite& ground = spriteIn(project, "Ground");
        ground.costumes = {Costume("painted",
                                   plainCostume("painted", {.size = {480, 10}, .isRound = false}).asset(),
                                   QPointF(240, -100))};
        Playthrough play(project);
        const QList<double> fall = play.heights("Player", 100);
        QCOMPARE(fall.last(), fall[60]);
        VERIFY_BETWEEN(fall.last(), -100, -40);
    }

    void solarSystem1()
    {
        const Reach slow = reachOfBody(changed("solar-system", "Sun", "94", "70"), 1, 600);
        QVERIFY(slow.nearest < 25 && slow.furthest < 60);
        const Project fast = changed("solar-system", "Sun", "94", "142");
        QVERIFY(reachOfBody(fast, 1, 3000).furthest > 1000);
    }
    void solarSystem2()
    {
        const Reach usual = reachOfBody(*loadExample("solar-system"), 5, 3000);
        const Reach disturbed = reachOfBody(changed("solar-system", "Sun", "0.048", "2"), 5, 3000);
        QVERIFY(disturbed.furthest - disturbed.nearest > 3 * (usual.furthest - usual.nearest));
    }

    void galaxy1()
    {
        Playthrough play("galaxy");
        for (const auto& [stars, pairs] : {std::pair(100, 4950), std::pair(200, 19'900)}) {
            play.set("Stage", "stars", stars);
            play.step(2);
            QCOMPARE(play.list("Masses").size(), stars);
            QCOMPARE(play.number("Stage", "pairs"), pairs);
        }
    }
    void galaxy2()
    {
        // The first 100 is the speed at which the stars are made.
        const Project still = changed("galaxy", "Galaxy", "100", "0", u"procedures_call");
        QVERIFY(reachOfBody(still, 300, 110).nearest < 10);
        QVERIFY(reachOfBody(*loadExample("galaxy"), 300, 110).nearest > 60);
    }
    void galaxy3()
    {
        Playthrough play(changed("galaxy", "Galaxy", "-1", "0", u"operator_multiply"));
        play.step(75);
        QVERIFY(std::abs(play.number("Stage", "momentum")) > 0.05);
    }

    void projectile1()
    {
        for (const double g : {9.8, 3.71})
            QVERIFY(rangeOf(12, 45, g) > std::max(rangeOf(12, 44, g), rangeOf(12, 46, g)));
    }
    void projectile2() { VERIFY_BETWEEN(rangeOf(12, 30) - rangeOf(12, 60), -0.02, 0.02); }
    void projectile3() { VERIFY_BETWEEN(rangeOf(24, 50) / rangeOf(12, 50), 3.99, 4.01); }
    void everyThrowStaysInView()
    {
        for (const auto& [speed, angle, g] : {std::tuple(12, 50, 1.62), std::tuple(24, 50, 9.8),
                                              std::tuple(25, 45, 1.0), std::tuple(25, 90, 1.0)}) {
            Playthrough play("projectile");
            play.set("Stage", "speed", speed);
            play.set("Stage", "angle", angle);
            play.set("Stage", "g", g);
            play.step(2);
            while (play.number("Ball", "height") > 0) {
                const QPointF shown =
                    (play.place("Far View") - QPointF(-210, -102)) * play.number("Stage", "zoom") / 10;
                QVERIFY(play.sprite("Far View").pose.visible && !play.sprite("Ball").pose.visible);
                QVERIFY(gapBetween(shown, play.pair("Ball", "distance", "height")) < 1);
                play.step();
            }
        }
    }
};

QTEST_MAIN(TryThisTest)
#include "try_this_test.moc"
