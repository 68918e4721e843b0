#include "interpreter/primitives/categories.h"
#include "sprites/touching/touching.h"

#include <numbers>

namespace windfall {
namespace {

// Scratch's directions run clockwise from straight up.
double angleOfDirection(double direction)
{
    return (90 - direction) * std::numbers::pi / 180;
}

double toDegrees(double radians)
{
    return radians * 180 / std::numbers::pi;
}

void moveBy(BlockCall& call, double dx, double dy)
{
    call.world.moveTo(call.target, call.target.pose.x + dx, call.target.pose.y + dy);
}

void moveSteps(BlockCall& call)
{
    const double angle = angleOfDirection(call.target.pose.direction);
    moveBy(call, call.number(0) * std::cos(angle), call.number(0) * std::sin(angle));
}

std::optional<QPointF> destination(BlockCall& call, int argument)
{
    if (!call.is(argument, u"_random_"))
        return placeNamed(call, argument);
    const double x = roundHalfUp(stageWidth * (call.run.random.next() - 0.5));
    return QPointF(x, roundHalfUp(stageHeight * (call.run.random.next() - 0.5)));
}

void goTo(BlockCall& call)
{
    if (const auto place = destination(call, 0))
        call.world.moveTo(call.target, place->x(), place->y());
}

void pointTowards(BlockCall& call)
{
    const Pose& pose = call.target.pose;
    if (call.is(0, u"_random_"))
        call.world.setDirection(call.target, roundHalfUp(call.run.random.next() * 360) - 180);
    else if (const auto place = placeNamed(call, 0))
        call.world.setDirection(call.target,
                                90 - toDegrees(std::atan2(place->y() - pose.y, place->x() - pose.x)));
}

// Only the first try's destination counts.
Flow glide(BlockCall& call, QPointF to)
{
    Wait& wait = call.thread.wait;
    if (call.beginWait(call.number(0) * 1000)) {
        wait.from = {call.target.pose.x, call.target.pose.y};
        wait.to = to;
        if (wait.lengthMs > 0)
            return Flow::Retry;
    }
    const double share = (call.run.nowMs - wait.startMs) / wait.lengthMs;
    const QPointF place = call.isWaitOver() ? wait.to : wait.from + share * (wait.to - wait.from);
    call.world.moveTo(call.target, place.x(), place.y());
    return call.isWaitOver() ? Flow::Next : Flow::Retry;
}

Flow glideTo(BlockCall& call)
{
    const auto place = destination(call, 1);
    return place ? glide(call, *place) : Flow::Next;
}

void bounceOffEdge(BlockCall& call)
{
    constexpr Bounds stage = Bounds::ofStage();
    constexpr double leastRebound = 0.2;
    const double angle = angleOfDirection(call.target.pose.direction);
    double rightward = std::cos(angle);
    double downward = -std::sin(angle);
    Bounds bounds = tightBounds(call.world, call.target);
    if (bounds.left <= stage.left)
        rightward = std::max(leastRebound, std::abs(rightward));
    else if (bounds.top >= stage.top)
        downward = std::max(leastRebound, std::abs(downward));
    else if (bounds.right >= stage.right)
        rightward = -std::max(leastRebound, std::abs(rightward));
    else if (bounds.bottom <= stage.bottom)
        downward = -std::max(leastRebound, std::abs(downward));
    else
        return;
    call.world.setDirection(call.target, toDegrees(std::atan2(downward, rightward)) + 90);

    bounds = tightBounds(call.world, call.target);
    const double dx = std::max(0.0, stage.left - bounds.left) + std::min(0.0, stage.right - bounds.right);
    const double dy = std::min(0.0, stage.top - bounds.top) + std::max(0.0, stage.bottom - bounds.bottom);
    // A sprite at infinity stays there.
    moveBy(call, std::isfinite(call.target.pose.x) ? dx : 0, std::isfinite(call.target.pose.y) ? dy : 0);
}

// Hides the dust that sines and cosines leave on whole numbers.
double tidyCoordinate(double coordinate)
{
    const double whole = roundHalfUp(coordinate);
    return std::abs(coordinate - whole) < 1e-9 ? whole : coordinate;
}

} // namespace

std::optional<QPointF> placeNamed(const BlockCall& call, int argument)
{
    if (call.is(argument, u"_mouse_"))
        return call.run.mouse.scriptPos();
    const Target* sprite = call.world.spriteNamed(call.text(argument));
    return sprite ? std::optional(QPointF(sprite->pose.x, sprite->pose.y)) : std::nullopt;
}

void registerMotion(Primitives& primitives)
{
    primitives.addCommand("motion_movesteps", moveSteps);
    primitives.addCommand("motion_goto", goTo);
    primitives.addCommand("motion_gotoxy", [](BlockCall& call) {
        call.world.moveTo(call.target, call.number(0), call.number(1));
    });
    primitives.addCommand("motion_glideto", glideTo);
    primitives.addCommand("motion_glidesecstoxy", [](BlockCall& call) {
        return glide(call, {call.number(1), call.number(2)});
    });
    primitives.addCommand("motion_setx", [](BlockCall& call) {
        call.world.moveTo(call.target, call.number(0), call.target.pose.y);
    });
    primitives.addCommand("motion_sety", [](BlockCall& call) {
        call.world.moveTo(call.target, call.target.pose.x, call.number(0));
    });
    // Adding -0 changes nothing, not even the sign of a zero.
    primitives.addCommand("motion_changexby", [](BlockCall& call) { moveBy(call, call.number(0), -0.0); });
    primitives.addCommand("motion_changeyby", [](BlockCall& call) { moveBy(call, -0.0, call.number(0)); });
    primitives.addCommand("motion_ifonedgebounce", bounceOffEdge);

    primitives.addCommand("motion_turnright", [](BlockCall& call) {
        call.world.setDirection(call.target, call.target.pose.direction + call.number(0));
    });
    primitives.addCommand("motion_turnleft", [](BlockCall& call) {
        call.world.setDirection(call.target, call.target.pose.direction - call.number(0));
    });
    primitives.addCommand("motion_pointindirection",
                          [](BlockCall& call) { call.world.setDirection(call.target, call.number(0)); });
    primitives.addCommand("motion_pointtowards", pointTowards);
    primitives.addCommand("motion_setrotationstyle", [](BlockCall& call) {
        call.world.setRotationStyle(
            call.target, rotationStyleNamed(call.text(0)).value_or(call.target.pose.rotationStyle));
    });

    primitives.addReporter("motion_xposition",
                           [](BlockCall& call) { return tidyCoordinate(call.target.pose.x); });
    primitives.addReporter("motion_yposition",
                           [](BlockCall& call) { return tidyCoordinate(call.target.pose.y); });
    primitives.addReporter("motion_direction", [](BlockCall& call) { return call.target.pose.direction; });
}

} // namespace windfall
