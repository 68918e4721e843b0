// What can be asked of one block or variable of an Outline.

#include "projects/coach/outline.h"

#include <QRegularExpression>

namespace windfall::coach {

bool VariableUse::isVelocity() const
{
    return !moves.isEmpty() && std::ranges::any_of(writes, &Node::buildsOnItself);
}

bool VariableUse::isNamedLikeVelocity() const
{
    static const QRegularExpression names(
        R"(vel|speed|geschw|vitesse|tempo|rapidez|سرع|速|^[xy]?[ _]?v[ _]?[xy]?$|^d[xy]$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(names) && !name.contains(u"level", Qt::CaseInsensitive)
           && !name.contains(u"nivel", Qt::CaseInsensitive);
}

bool Node::isAnyOf(std::initializer_list<QStringView> opcodes) const
{
    return std::ranges::find(opcodes, block->opcode) != opcodes.end();
}

bool Node::isLoop() const
{
    return isAnyOf({u"control_forever", u"control_repeat", u"control_repeat_until", u"control_while",
                    u"control_for_each"});
}

bool Node::isStepMove() const
{
    if (isAnyOf({u"motion_changexby", u"motion_changeyby", u"motion_movesteps"}))
        return true;
    return isAnyOf({u"motion_setx", u"motion_sety", u"motion_gotoxy"})
           && std::ranges::any_of(inSlots, [](const Node* part) {
                  return part->isAnyOf({u"motion_xposition", u"motion_yposition"});
              });
}

bool Node::isMove() const
{
    return isAnyOf({u"motion_changexby", u"motion_changeyby", u"motion_movesteps", u"motion_setx",
                    u"motion_sety", u"motion_gotoxy", u"motion_goto", u"motion_glidesecstoxy",
                    u"motion_glideto"});
}

bool Node::isWait() const
{
    return isAnyOf({u"control_wait", u"control_wait_until", u"looks_sayforsecs", u"looks_thinkforsecs",
                    u"sensing_askandwait", u"sound_playuntildone", u"event_broadcastandwait",
                    u"motion_glidesecstoxy", u"motion_glideto"});
}

bool Node::isTouchTest() const
{
    return isAnyOf({u"sensing_touchingobject", u"sensing_touchingcolor", u"sensing_coloristouchingcolor"});
}

bool Node::isInputTest() const
{
    return isAnyOf({u"sensing_keypressed", u"sensing_mousedown"});
}

bool Node::buildsOnItself() const
{
    return is(u"data_changevariableby") || (is(u"data_setvariableto") && variable && reads(*variable));
}

std::optional<QString> Node::typed(QStringView input) const
{
    const Input* slot = block->input(input);
    return slot && slot->shadow && slot->blocks.isEmpty() ? std::optional(slot->shadow->field.value)
                                                          : std::nullopt;
}

std::optional<double> Node::typedNumber(QStringView input) const
{
    const Value value(typed(input).value_or(QString()));
    return value.isBlank() || std::isnan(value.toNumberOrNaN()) ? std::nullopt
                                                                : std::optional(value.toNumber());
}

const Node* Node::reporterIn(QStringView input) const
{
    const Input* slot = block->input(input);
    const auto found = slot && !slot->blocks.isEmpty()
                           ? std::ranges::find(inSlots, &slot->blocks.first(), &Node::block)
                           : inSlots.end();
    return found == inSlots.end() ? nullptr : *found;
}

bool Node::reads(const VariableUse& wanted) const
{
    return std::ranges::any_of(inSlots, [&](const Node* part) { return part->variable == &wanted; });
}

Nodes blocksAround(const Node& node)
{
    constexpr qsizetype most = 200;
    Nodes around;
    Nodes waiting = {&node};
    while (!waiting.isEmpty() && around.size() < most) {
        const Node* inner = waiting.takeFirst();
        for (const Node* outer = inner->parent; outer; outer = outer->parent)
            around.append(outer);
        if (!around.contains(inner->top)) {
            around.append(inner->top);
            waiting += inner->top->starters;
        }
    }
    return around;
}

bool dependsOnInput(const Node& node)
{
    const auto asksForInput = [](const Node* block) {
        return block->isAnyOf(
                   {u"event_whenkeypressed", u"event_whenthisspriteclicked", u"event_whenstageclicked"})
               || std::ranges::any_of(block->inSlots, &Node::isInputTest);
    };
    for (const Node* before = node.previous; before; before = before->previous) {
        if (before->is(u"control_wait_until") && asksForInput(before))
            return true;
    }
    return std::ranges::any_of(blocksAround(node), asksForInput);
}

bool dependsOnTouch(const Node& node)
{
    return std::ranges::any_of(blocksAround(node), [](const Node* outer) {
        return outer->isAnyOf({u"control_if", u"control_if_else"})
               && std::ranges::any_of(outer->inSlots, &Node::isTouchTest);
    });
}

} // namespace windfall::coach
