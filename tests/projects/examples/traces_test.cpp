#include "projects/bundled/examples/examples.h"
#include "tests/support/expected_file.h"
#include "tests/support/playthrough.h"

#include <QDir>

using namespace windfall;

namespace {

constexpr int framesTraced = 180;
constexpr int framesBetweenSamples = 15;
constexpr qsizetype mostItemsShown = 6;

struct Touch {
    int frame;
    const char* words;
    InputEvent event;
};

// Every example gets the same, and takes what it has a use for.
const QList<Touch> touches = {
    {10, "press the mouse at -80, -60", MouseChange{{-80, -60}, true}},
    {14, "move the mouse to -170, 10", MouseChange{{-170, 10}}},
    {18, "release the mouse", MouseChange{{-170, 10}, false}},
    {20, "press right arrow", KeyChange{"right arrow", true}},
    {35, "press space", KeyChange{"space", true}},
    {37, "release space", KeyChange{"space", false}},
    {50, "press up arrow", KeyChange{"up arrow", true}},
    {65, "release up arrow", KeyChange{"up arrow", false}},
    {80, "release right arrow", KeyChange{"right arrow", false}},
    {95, "press left arrow", KeyChange{"left arrow", true}},
    {110, "press down arrow", KeyChange{"down arrow", true}},
    {125, "release down arrow", KeyChange{"down arrow", false}},
    {140, "release left arrow", KeyChange{"left arrow", false}},
};

QString traced(const Value& value)
{
    return value.isNumber() ? QString::number(value.toNumberOrNaN(), 'g', 9) : value.toText();
}

QString traceLine(const World& world, const Target& target)
{
    const Sprite& sprite = world.spriteOf(target);
    const Pose& pose = target.pose;
    QStringList parts = {world.costumeOf(target).name()};
    if (!target.isStage())
        parts += QString("at %1 %2 direction %3 size %4")
                     .arg(traced(pose.x), traced(pose.y), traced(pose.direction), traced(pose.size));
    if (!pose.visible)
        parts += "hidden";
    if (!target.bubble.text.isEmpty())
        parts += "says " + target.bubble.text;
    for (qsizetype index = 0; index < sprite.variables.size(); ++index)
        parts += sprite.variables[index].name + ' ' + traced(target.variables[size_t(index)]);
    for (qsizetype index = 0; index < sprite.lists.size(); ++index) {
        const ValueList& items = target.lists[size_t(index)];
        parts += QString("%1 (%2)").arg(sprite.lists[index].name).arg(items.size());
        for (qsizetype place = 0; place < std::min(items.size(), mostItemsShown); ++place)
            parts.last() += ' ' + traced(items.at(place));
    }
    const QString clone = target.isClone ? QString(" #%1").arg(target.cloneNumber) : QString();
    return "  " + (sprite.name + clone + ": " + parts.join(" | ")).trimmed();
}

// A sample leaves out the sprites that are just as they were in the one before.
QStringList traceOf(const QString& example)
{
    Playthrough play(example);
    QStringList trace;
    QStringList lastSample;
    for (int frame = 1; frame <= framesTraced; ++frame) {
        for (const Touch& touch : touches) {
            if (touch.frame != frame)
                continue;
            play.apply(touch.event);
            trace += QString("before frame %1: %2").arg(frame).arg(touch.words);
        }
        play.step();
        if (frame > 1 && frame % framesBetweenSamples != 0)
            continue;
        const World& world = play.runtime().world();
        QStringList sample;
        trace += QString("frame %1: %2 sprites and clones").arg(frame).arg(world.backToFront().size() - 1);
        for (const Target* target : world.backToFront()) {
            sample += traceLine(world, *target);
            if (!lastSample.contains(sample.last()))
                trace += sample.last();
        }
        lastSample = sample;
    }
    return trace;
}

// Systems differ in the last bit of `sin`, and an orbit makes more of that with every frame.
bool agree(const QString& line, const QString& expected)
{
    return std::ranges::equal(line.split(u' '), expected.split(u' '), [](const QString& a, const QString& b) {
        bool aIsNumber = false;
        bool bIsNumber = false;
        const double gap = std::abs(a.toDouble(&aIsNumber) - b.toDouble(&bIsNumber));
        return a == b || (aIsNumber && bIsNumber && gap <= 1e-6 * std::max(1.0, std::abs(b.toDouble())));
    });
}

} // namespace

// Each example runs as the file of its name in traces/ says.
class TracesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExampleRunsAsItsTraceSays_data()
    {
        QTest::addColumn<QString>("name");
        for (const Example& example : bundledExamples())
            QTest::newRow(qPrintable(example.name)) << example.name;
    }
    void anExampleRunsAsItsTraceSays()
    {
        QFETCH(QString, name);
        const QStringList trace = traceOf(name);
        const QStringList expected =
            expectedLines(QDir(QFINDTESTDATA("traces")).filePath(name + ".txt"), trace);
        for (qsizetype line = 0; line < std::max(trace.size(), expected.size()); ++line) {
            QVERIFY2(
                agree(trace.value(line), expected.value(line)),
                qPrintable(QString("line %1 is\n%2\nand should be\n%3")
                               .arg(QString::number(line + 1), trace.value(line), expected.value(line))));
        }
    }

    void onlyRoundingIsForgiven()
    {
        QVERIFY(agree("at 100.000001 1e-17", "at 100 0"));
        QVERIFY(!agree("at 100.001 0", "at 100 0"));
        QVERIFY(!agree("at 100 stand", "at 100 jump"));
        QVERIFY(!agree("at 100", "at 100 0"));
    }
};

QTEST_MAIN(TracesTest)
#include "traces_test.moc"
