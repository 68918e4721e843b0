#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool holdsNumber(const Node& block, const Input& slot)
{
    const Node* reporter = block.reporterIn(slot.name);
    if (!reporter)
        return block.typedNumber(slot.name).has_value();
    return reporter->variable ? std::ranges::any_of(reporter->variable->writes, &Node::buildsOnItself)
                              : reporter->block->opcode.startsWith(u"motion_");
}

// A word is in its right place in `join`, or when it is compared with an answer.
bool wantsNumber(const Node& block, const Input& slot)
{
    if (slot.shadow && slot.shadow->opcode.startsWith(u"math_"))
        return true;
    if (block.isAnyOf({u"operator_lt", u"operator_gt"}))
        return true;
    if (block.is(u"operator_equals"))
        return std::ranges::any_of(block.block->inputs,
                                   [&](const Input& other) { return holdsNumber(block, other); });
    return block.is(u"data_setvariableto") && block.variable
           && (!block.variable->moves.isEmpty() || block.variable->isPlace
               || std::ranges::any_of(block.variable->writes, &Node::buildsOnItself));
}

bool passesOnToMove(const Node& call, const Outline& outline)
{
    const Node* definition = outline.definitionOf(call);
    return definition
           && std::ranges::any_of(outline.liveIn(call.sprite),
                                  [&](const Node* node) {
                                      return node->top == definition
                                             && node->is(u"argument_reporter_string_number")
                                             && node->parent->isStepMove();
                                  })
           && call.block->inputs.size() == 1;
}

} // namespace

void findNameAsText(Inquiry& inquiry)
{
    QMultiHash<QString, const VariableUse*> variables;
    for (const VariableUse& variable : inquiry.outline().variables())
        variables.insert(variable.name.trimmed().toLower(), &variable);
    for (const Node& node : inquiry.outline().nodes()) {
        for (const Input& slot : node.isLive ? node.block->inputs : QList<Input>()) {
            const QString word = node.typed(slot.name).value_or(QString()).trimmed();
            const QList<const VariableUse*> named = variables.values(word.toLower());
            const auto isMeant = [&](const VariableUse* variable) {
                const bool isSaid = slot.name == u"MESSAGE" && word == variable->name
                                    && std::ranges::any_of(variable->writes, &Node::buildsOnItself);
                return (variable->owner == 0 || variable->owner == node.sprite)
                       && (isSaid || wantsNumber(node, slot) || passesOnToMove(node, inquiry.outline()));
            };
            if (!word.isEmpty() && !node.typedNumber(slot.name) && std::ranges::any_of(named, isMeant))
                inquiry.advise(node,
                               QT_TRANSLATE_NOOP(
                                   "Coach", "In %1, \"%2\" is typed as a word, so it is only letters and not "
                                            "the variable's number. Where is the round block called \"%2\"?"),
                               {word});
        }
    }
}

} // namespace windfall::coach
