#include "interpreter/primitives/categories.h"
#include "sprites/drawing/colour.h"
#include "sprites/touching/touching.h"

namespace windfall {
namespace {

Value distanceTo(BlockCall& call)
{
    constexpr double unreachable = 10000;
    const auto place = placeNamed(call, 0);
    if (!place || call.target.isStage())
        return unreachable;
    const double dx = call.target.pose.x - place->x();
    const double dy = call.target.pose.y - place->y();
    return std::sqrt(dx * dx + dy * dy);
}

Flow askAndWait(BlockCall& call)
{
    const Ticket ticket = call.run.nextTicket++;
    call.run.questions.ask(call.world, call.target, call.text(0), ticket);
    return call.sleepOn(ticket);
}

std::optional<Value> builtInProperty(const World& world, const Target& owner, const QString& name)
{
    const Pose& pose = owner.pose;
    if (name == u"volume")
        return pose.volume;
    if (owner.isStage() ? name == u"backdrop #" || name == u"background #" : name == u"costume #")
        return pose.costume + 1;
    if (name == (owner.isStage() ? u"backdrop name" : u"costume name"))
        return world.costumeOf(owner).name();
    if (owner.isStage())
        return std::nullopt;
    if (name == u"x position")
        return pose.x;
    if (name == u"y position")
        return pose.y;
    if (name == u"direction")
        return pose.direction;
    if (name == u"size")
        return pose.size;
    return std::nullopt;
}

Value propertyOf(BlockCall& call)
{
    const Target* owner = call.is(1, u"_stage_") ? &call.world.stage() : call.world.spriteNamed(call.text(1));
    if (!owner)
        return 0;
    const QString name = call.text(0);
    if (const auto value = builtInProperty(call.world, *owner, name))
        return *value;
    const Value* variable = call.world.variableNamed(*owner, name);
    return variable ? *variable : Value(0);
}

Value currentDatePart(BlockCall& call)
{
    const QDateTime now = call.run.dateAtTimeZero.addMSecs(qint64(call.run.nowMs));
    const std::array<std::pair<QStringView, int>, 7> parts = {{{u"year", now.date().year()},
                                                               {u"month", now.date().month()},
                                                               {u"date", now.date().day()},
                                                               {u"dayofweek", now.date().dayOfWeek() % 7 + 1},
                                                               {u"hour", now.time().hour()},
                                                               {u"minute", now.time().minute()},
                                                               {u"second", now.time().second()}}};
    const QString wanted = call.value(0).toLowerText();
    for (const auto& [name, number] : parts) {
        if (name == wanted)
            return number;
    }
    return 0;
}

Value daysSince2000(BlockCall& call)
{
    constexpr double startOf2000Ms = 946'684'800'000;
    constexpr double dayMs = 24 * 60 * 60 * 1000;
    const double nowMs = call.run.nowMs + call.pacer.msIntoFrame();
    return (double(call.run.dateAtTimeZero.toMSecsSinceEpoch()) + nowMs - startOf2000Ms) / dayMs;
}

} // namespace

Value touchesObject(BlockCall& call)
{
    if (call.is(0, u"_mouse_"))
        return touchesPoint(call.world, call.target, call.run.mouse.stagePos);
    if (call.is(0, u"_edge_"))
        return touchesEdge(call.world, call.target);
    const Target* other = call.world.spriteNamed(call.text(0));
    return other && touchesSprite(call.world, call.target, other->sprite);
}

void registerSensing(Primitives& primitives)
{
    primitives.addReporterWithTraces("sensing_touchingobject", touchesObject);
    primitives.addReporterWithTraces("sensing_touchingcolor", [](BlockCall& call) {
        return touchesColour(call.world, call.target, toColour(call.value(0)));
    });
    primitives.addReporterWithTraces("sensing_coloristouchingcolor", [](BlockCall& call) {
        return touchesColour(call.world, call.target, toColour(call.value(1)), toColour(call.value(0)));
    });
    primitives.addReporter("sensing_distanceto", distanceTo);

    primitives.addCommand("sensing_askandwait", askAndWait);
    primitives.addReporter("sensing_answer", [](BlockCall& call) { return call.run.questions.lastAnswer(); });

    primitives.addReporter("sensing_keypressed",
                           [](BlockCall& call) { return call.run.keyboard.isDown(call.value(0)); });
    primitives.addReporter("sensing_mousedown", [](BlockCall& call) { return call.run.mouse.isDown; });
    primitives.addReporter("sensing_mousex", [](BlockCall& call) { return call.run.mouse.scriptPos().x(); });
    primitives.addReporter("sensing_mousey", [](BlockCall& call) { return call.run.mouse.scriptPos().y(); });
    primitives.addCommand("sensing_setdragmode", [](BlockCall& call) {
        call.target.pose.draggable = !call.target.isStage() && call.is(0, u"draggable");
    });

    primitives.addReporter("sensing_timer", [](BlockCall& call) { return call.run.timerSeconds(); });
    primitives.addCommand("sensing_resettimer",
                          [](BlockCall& call) { call.run.timerStartMs = call.run.timerNowMs; });
    primitives.addReporter("sensing_of", propertyOf);
    primitives.addReporter("sensing_current", currentDatePart);
    primitives.addReporter("sensing_dayssince2000", daysSince2000);

    // What Scratch gives without a microphone, an account or a network.
    primitives.addReporter("sensing_loudness", [](BlockCall&) { return loudnessWithoutMicrophone; });
    primitives.addReporter("sensing_loud", [](BlockCall&) { return false; });
    primitives.addReporter("sensing_username", [](BlockCall&) { return QString(); });
    primitives.addReporter("sensing_online", [](BlockCall&) { return false; });
}

} // namespace windfall
