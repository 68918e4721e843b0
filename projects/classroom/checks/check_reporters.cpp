#include "interpreter/primitives/block_call.h"
#include "projects/classroom/checks/checked_run.h"
#include "projects/classroom/checks/examination.h"
#include "projects/classroom/checks/silhouette.h"
#include "sprites/touching/touching.h"

#include <QtMath>

namespace windfall {
namespace {

int smallWholeNumber(double number)
{
    return int(std::clamp(std::round(number), 0.0, 1e6));
}

double quantityOf(CheckedRun& run, const Target& target, const QString& quantity)
{
    if (quantity == u"top" || quantity == u"bottom") {
        const Bounds box = Silhouette(run.world(), target).bounds();
        return quantity == u"top" ? box.top : box.bottom;
    }
    if (quantity == u"clones")
        return double(run.world().clonesOf(target.sprite).size());
    if (quantity == u"direction")
        return target.pose.direction;
    const QPointF velocity = run.positionAgo(target, 0) - run.positionAgo(target, 1);
    if (quantity == u"speed")
        return std::hypot(velocity.x(), velocity.y());
    if (quantity == u"y acceleration")
        return velocity.y() - (run.positionAgo(target, 1) - run.positionAgo(target, 2)).y();
    const QPointF both = quantity.endsWith(u"velocity") ? velocity : QPointF(target.pose.x, target.pose.y);
    return quantity.startsWith(u'x') ? both.x() : both.y();
}

Value reportMeasured(BlockCall& call, CheckedRun& run)
{
    const Target* target = run.subject(call.text(1));
    if (!target)
        return 0;
    const double value = quantityOf(run, *target, call.text(0));
    if (call.text(0) != u"clones")
        run.noteMeasured({call.text(1), call.text(0)});
    run.observe({call.text(0), call.text(1), {}, value});
    return value;
}

Value reportChange(BlockCall& call, CheckedRun& run)
{
    const Target* target = run.subject(call.text(1));
    if (!target)
        return 0;
    const int frames = smallWholeNumber(call.number(2));
    const QPointF moved = run.positionAgo(*target, 0) - run.positionAgo(*target, frames);
    const bool isX = call.is(0, u"x");
    const double value = isX ? moved.x() : moved.y();
    run.noteMeasured({call.text(1), isX ? "x velocity" : "y velocity"});
    run.observe({isX ? observed::xChange : observed::yChange, call.text(1), QString::number(frames), value});
    return value;
}

double relationOf(const World& world, const Target& first, const Target& second, QLatin1String relation)
{
    if (relation == observed::touching) {
        World copy = world; // The test leaves traces, which the learner's scripts could notice.
        return touchesSprite(copy, copy.target(first.id), second.sprite) ? 1 : 0;
    }
    const Silhouette a(world, first);
    const Silhouette b(world, second);
    if (relation == observed::height)
        return a.bounds().bottom - b.bounds().top;
    if (relation == observed::gap)
        return a.gapTo(b);
    const QPointF between = b.middle() - a.middle();
    return relation == observed::distance ? std::hypot(between.x(), between.y())
                                          : qRadiansToDegrees(std::atan2(between.x(), between.y()));
}

double reportRelation(BlockCall& call, CheckedRun& run, QLatin1String relation)
{
    const Target* first = run.subject(call.text(0));
    const Target* second = run.subject(call.text(1));
    if (!first || !second)
        return 0;
    const double value = relationOf(run.world(), *first, *second, relation);
    const bool isSeenFromFirst = relation == observed::bearing || relation == observed::distance;
    run.noteMeasured({call.text(isSeenFromFirst ? 1 : 0), "y"});
    run.observe({relation, call.text(0), call.text(1), value});
    return value;
}

Value reportSpeech(BlockCall& call, CheckedRun& run)
{
    const Target* target = run.subject(call.text(0));
    const QString text = target ? target->bubble.text : QString();
    run.observe({observed::speech, call.text(0), text});
    return text;
}

Value reportCloseness(BlockCall& call, CheckedRun& run)
{
    if (!run.hasObservations())
        run.observe({observed::number, {}, roundedText(call.number(1)), call.number(0)});
    return std::abs(call.number(0) - call.number(1)) <= call.number(2);
}

Value reportPresence(BlockCall& call, CheckedRun& run)
{
    const bool isThere = run.find(call.text(0)) != nullptr;
    if (!isThere)
        run.observe({observed::absent, call.text(0)});
    return isThere;
}

} // namespace

void registerCheckReporters(Primitives& primitives, CheckedRun& checkedRun)
{
    const auto add = [&](const QString& opcode, auto reporter) {
        primitives.addReporterWithTraces(
            opcode, [&checkedRun, reporter](BlockCall& call) { return Value(reporter(call, checkedRun)); });
    };
    add("checks_measure", reportMeasured);
    add("checks_change", reportChange);
    add("checks_speech", reportSpeech);
    add("checks_about", reportCloseness);
    add("checks_exists", reportPresence);
    for (const QLatin1String relation :
         {observed::height, observed::gap, observed::distance, observed::bearing}) {
        add(QStringLiteral("checks_") + relation,
            [relation](BlockCall& call, CheckedRun& run) { return reportRelation(call, run, relation); });
    }
    add("checks_touches",
        [](BlockCall& call, CheckedRun& run) { return reportRelation(call, run, observed::touching) > 0; });
    add("checks_frames", [](BlockCall&, CheckedRun& run) { return double(run.frame()); });
    add("checks_clone", [](BlockCall& call, CheckedRun&) {
        return Examination::cloneName(call.text(1), smallWholeNumber(call.number(0)));
    });
    add("checks_called", [](BlockCall& call, CheckedRun& run) {
        run.observe({observed::named, call.text(1), {}, call.number(0)});
        return call.value(0);
    });
}

} // namespace windfall
