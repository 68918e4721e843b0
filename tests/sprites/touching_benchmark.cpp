// The processor time of one frame's touching and drawing on heavy stages, and the most memory held.
//
//     touching_benchmark CASE
//
// A run takes one case, so that the memory is that case's. Without one, it lists them.

#include "sprites/drawing/stage_painter.h"
#include "sprites/touching/touching.h"
#include "tests/sprites/made_pictures.h"
#include "tests/support/peak_memory.h"

#include <QGuiApplication>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>
#include <functional>

using namespace windfall;

namespace {

// Leaves out a first round, in which the pictures are decoded.
void report(const QString& what, const std::function<void()>& frame)
{
    constexpr int frames = 30;
    frame();
    const std::clock_t start = std::clock();
    for (int count = 0; count < frames; ++count)
        frame();
    std::printf("%-46s %8.2f ms a frame\n", qPrintable(what),
                1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC / frames);
}

Costume ball()
{
    return vectorCostume("<svg viewBox='0 0 30 30'><circle cx='15' cy='15' r='15' fill='blue'/></svg>");
}

// The ball lies inside every frame and touches none, so no test ends early.
void largePictures(int count, QSize size)
{
    const Asset frame = frameAsset(size);
    QList<Costume> costumes = {ball()};
    while (costumes.size() <= count)
        costumes.append({"frame", frame, QPointF(size.width(), size.height()) / 2, 2});
    World world(projectWith(costumes));
    report("touching each sprite", [&] {
        for (int sprite = 2; sprite <= count + 1; ++sprite)
            touchesSprite(world, world.original(1), sprite);
    });
    report("touching a colour", [&] { touchesColour(world, world.original(1), qRgb(255, 0, 0)); });
    report("drawing at 480 x 360", [&] { stagePicture(world); });
    report("drawing at 1440 x 1080", [&] { stagePicture(world, QSize(stageWidth, stageHeight) * 3); });
}

// Each clone moves, turns and looks for the edge, as a bouncing ball does. `spread` is a part of the stage.
void movingClones(const QString& what, double spread, const std::function<void(World&, Target&)>& test)
{
    const Costume sky =
        vectorCostume("<svg viewBox='0 0 480 360'><rect width='480' height='360' fill='#cef'/></svg>");
    for (const int count : {30, 300}) {
        World world(projectWith({ball()}, sky));
        for (int clone = 0; clone < count; ++clone)
            world.makeClone(world.original(1));
        QRandomGenerator dice(1);
        report(QString("%1 clones, %2").arg(count).arg(what), [&] {
            for (const TargetId id : world.clonesOf(1)) {
                Target& clone = world.target(id);
                world.setDirection(clone, dice.bounded(360.0));
                world.moveTo(clone, (dice.bounded(1.0) - 0.5) * stageWidth * spread,
                             (dice.bounded(1.0) - 0.5) * stageHeight * spread);
                touchesEdge(world, clone);
                test(world, clone);
            }
        });
    }
}

void clones()
{
    const auto colour = [](World& world, Target& clone) { touchesColour(world, clone, qRgb(255, 0, 0)); };
    const auto sprite = [](World& world, Target& clone) { touchesSprite(world, clone, 1); };
    movingClones("touching an absent colour", 1, colour);
    movingClones("touching their own sprite", 1, sprite);
    movingClones("in a heap, an absent colour", 0.1, colour);
    movingClones("in a heap, their own sprite", 0.1, sprite);
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QMap<QString, std::function<void()>> cases = {{"bitmaps",
                                                         [] {
                                                             largePictures(160, {960, 720});
                                                         }},
                                                        {"photographs",
                                                         [] {
                                                             largePictures(10, {4000, 3000});
                                                         }},
                                                        {"clones", clones}};
    const auto chosen = cases.value(QCoreApplication::arguments().value(1));
    if (!chosen) {
        std::printf("Name a case: %s\n", qPrintable(cases.keys().join(", ")));
        return 2;
    }
    chosen();
    std::printf("%-46s %8.0f MB\n", "most memory held", peakMegabytes());
}
