#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool bearsOnMotion(const Node& reached)
{
    return reached.isMove() || reached.variable->isPlace || !reached.variable->moves.isEmpty();
}

// x / abs(x) is how a script asks for a sign. For 0 it gives NaN, which a change or a move takes as 0.
bool isHarmlessSign(const BadNumber& bad)
{
    const auto isAbs = [&](const Node* part) {
        return part->parent == bad.origin && part->block->fieldValue(u"OPERATOR") == u"abs";
    };
    return bad.text == u"NaN" && bad.origin->is(u"operator_divide")
           && std::ranges::any_of(bad.origin->inSlots, isAbs) && !bad.reached->is(u"data_setvariableto");
}

} // namespace

void findNotANumber(Inquiry& inquiry)
{
    for (const BadNumber& bad : inquiry.run().badNumbers) {
        // 1 / 0 is how a script asks for the largest number.
        if (bad.origin->inSlots.isEmpty() && bad.origin != bad.reached && !bearsOnMotion(*bad.reached))
            continue;
        if (isHarmlessSign(bad))
            continue;
        const Moment moment{&inquiry.run(), bad.frame, bad.reached->variable};
        const QString frame = QString::number(bad.frame);
        if (bad.origin == bad.reached)
            inquiry.advise(*bad.origin,
                           QT_TRANSLATE_NOOP("Coach", "In frame %2, \"%3\" of %1 has grown so large that it "
                                                      "becomes %4. What keeps making it bigger?"),
                           {frame, bad.reached->variable->name, bad.text}, moment);
        else if (bad.origin->is(u"operator_mathop"))
            inquiry.advise(
                *bad.origin,
                QT_TRANSLATE_NOOP("Coach", "In frame %2, this block of %1 gives %3, which is no number that "
                                           "can be used. What number goes into it there?"),
                {frame, bad.text}, moment);
        else
            inquiry.advise(*bad.origin,
                           QT_TRANSLATE_NOOP("Coach", "In frame %2, this block of %1 divides by 0 and gives "
                                                      "%3. Why is its second number 0 there?"),
                           {frame, bad.text}, moment);
        return; // Those after it mostly follow from it.
    }
}

} // namespace windfall::coach
