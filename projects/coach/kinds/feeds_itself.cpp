#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

// The number that a block multiplies the velocity by, if it does nothing else.
std::optional<double> factorIn(const Node& write, const VariableUse& velocity)
{
    const Node* product = write.reporterIn(u"VALUE");
    if (!product || !product->is(u"operator_multiply") || product->inSlots.size() != 1
        || !product->reads(velocity))
        return std::nullopt;
    return product->typedNumber(product->reporterIn(u"NUM1") ? u"NUM2" : u"NUM1");
}

} // namespace

// Air resistance is "set v to v * 0.9", and "change" in its place nearly doubles the velocity.
void findFeedsItself(Inquiry& inquiry)
{
    constexpr double leastLikeDrag = 0.5;
    for (const VariableUse* velocity : inquiry.velocities()) {
        for (const Step& step : inquiry.run().writesOf(*velocity)) {
            if (!step.node->is(u"data_changevariableby") || std::abs(step.before) < 1
                || dependsOnInput(*step.node) || factorIn(*step.node, *velocity).value_or(0) < leastLikeDrag)
                continue;
            inquiry.advise(
                *step.node,
                QT_TRANSLATE_NOOP("Coach", "This block of %1 makes \"%2\" bigger, not smaller: it goes from "
                                           "%3 to %4. Should it change the variable, or set it?"),
                {velocity->name, roundedText(step.before), roundedText(step.after)},
                {&inquiry.run(), step.frame, velocity});
            break;
        }
    }
}

} // namespace windfall::coach
