#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

struct Change {
    int frame = 0;
    double before = 0;
    double after = 0;
    bool isGradual = false;
};

QList<Change> changesOf(const Node& moving, const Rehearsal& run)
{
    QList<Change> changes;
    if (moving.variable) {
        for (const Step& step : run.writesOf(*moving.variable))
            changes.append({step.frame, step.before, step.after, step.node->buildsOnItself()});
    } else if (moving.isAnyOf({u"motion_xposition", u"motion_yposition"})) {
        const auto part = moving.is(u"motion_xposition") ? &QPointF::x : &QPointF::y;
        for (const Step& step : run.steps) {
            if (step.node->sprite == moving.sprite && !step.node->variable)
                changes.append({step.frame, (step.from.*part)(), (step.to.*part)(), step.node->isStepMove()});
        }
    }
    return changes;
}

// A typed number, or a variable that holds one all through the run.
std::optional<double> fixedNumberIn(const Node& test, QStringView input, const Inquiry& inquiry)
{
    const Node* reporter = test.reporterIn(input);
    if (!reporter || !reporter->variable)
        return test.typedNumber(input);
    const VariableUse& variable = *reporter->variable;
    if (variable.writes.isEmpty())
        return inquiry.project().sprites[variable.owner].variables[variable.index].value.toNumberOrNaN();
    return variable.writes.size() == 1 && !variable.writes.first()->buildsOnItself()
               ? variable.writes.first()->typedNumber(u"VALUE")
               : std::nullopt;
}

void examineEquality(const Node& test, const Node& moving, double wanted, Inquiry& inquiry)
{
    const Rehearsal& run = inquiry.run();
    if (moving.is(u"sensing_timer") && wanted > 0) {
        return inquiry.advise(
            test,
            QT_TRANSLATE_NOOP(
                "Coach", "%1 waits for the timer to be exactly %2, but the timer jumps on by a thirtieth of "
                         "a second at a time. Which question would still be true a moment later?"),
            {roundedText(wanted)});
    }
    QList<Change> changes = changesOf(moving, run);
    const int firstAsked = run.firstFrames.value(&test.statement());
    changes.removeIf([&](const Change& change) { return change.frame < firstAsked; });
    const auto over = std::ranges::find_if(changes, [&](const Change& change) {
        return change.isGradual && (change.before - wanted) * (change.after - wanted) < 0;
    });
    if (over == changes.end() || std::ranges::count(changes, wanted, &Change::after) > 0)
        return;
    const auto exactly = [&](double number) {
        return roundedText(number) == roundedText(wanted) ? Value(number).toText() : roundedText(number);
    };
    const QString name = moving.variable ? moving.variable->name : moving.is(u"motion_xposition") ? "x" : "y";
    inquiry.advise(test,
                   QT_TRANSLATE_NOOP("Coach",
                                     "%1 waits for \"%2\" to be exactly %3, but it steps from %4 straight to "
                                     "%5. Which question would be true on the far side too?"),
                   {name, roundedText(wanted), exactly(over->before), exactly(over->after)},
                   {&run, over->frame, moving.variable});
}

} // namespace

void findExactEqual(Inquiry& inquiry)
{
    int testsLeft = 100;
    for (const Node& test : inquiry.outline().nodes()) {
        if (!test.is(u"operator_equals") || test.statement().variable
            || !inquiry.run().hasRun(test.statement()) || --testsLeft < 0)
            continue;
        for (const auto& [one, other] :
             {std::pair(u"OPERAND1", u"OPERAND2"), std::pair(u"OPERAND2", u"OPERAND1")}) {
            const std::optional<double> wanted = fixedNumberIn(test, other, inquiry);
            // "Less than, or equal" asks about the far side too.
            if (const Node* moving = test.reporterIn(one);
                moving && wanted && !test.parent->is(u"operator_or"))
                examineEquality(test, *moving, *wanted, inquiry);
        }
    }
}

} // namespace windfall::coach
