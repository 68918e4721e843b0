#include "projects/coach/outline.h"

#include "blocks/catalogue.h"

namespace windfall::coach {
namespace {

// A hat of an extension that we lack is taken on trust.
bool startsByItself(const Node& top)
{
    const BlockSpec* spec = Catalogue::standard().find(top.block->opcode);
    return !spec || (spec->shape == Shape::Hat && !top.is(u"procedures_definition"));
}

} // namespace

Outline::Outline(const Project& project)
    : m_variablesById(project.sprites.size()), m_byId(project.sprites.size()),
      m_definitions(project.sprites.size()), m_live(project.sprites.size())
{
    for (int sprite = 0; sprite < project.sprites.size(); ++sprite) {
        const QList<Variable>& variables = project.sprites[sprite].variables;
        for (int index = 0; index < variables.size(); ++index)
            m_variablesById[sprite].insert(variables[index].id, &m_variables.emplace_back(VariableUse{
                                                                    sprite, index, variables[index].name}));
        for (const Script& script : project.sprites[sprite].scripts)
            addStack(script.blocks, sprite, nullptr, false);
    }
    findLiveBlocks();
    linkStarters();
    findUses();
}

void Outline::addStack(const Stack& stack, int sprite, Node* parent, bool isSlot)
{
    Node* previous = nullptr;
    const Node* first = nullptr;
    for (const Block& block : stack) {
        Node& node = m_nodes.emplace_back(Node{.block = &block,
                                               .sprite = sprite,
                                               .parent = parent,
                                               .previous = previous,
                                               .variable = variableOf(block, sprite),
                                               .isInSlot = isSlot});
        first = first ? first : &node;
        node.top = parent ? parent->top : first;
        if (previous)
            previous->next = &node;
        previous = &node;
        m_byId[sprite].insert(block.id, &node);
        if (node.is(u"procedures_definition") && block.procedure
            && !m_definitions[sprite].contains(block.procedure->code))
            m_definitions[sprite].insert(block.procedure->code, &node);
        if (node.is(u"event_whenbroadcastreceived"))
            m_receivers.insert(block.fieldValue(u"BROADCAST_OPTION").toLower(), &node);
        for (const Input& input : block.inputs)
            addStack(input.blocks, sprite, &node, !input.name.startsWith(u"SUBSTACK"));
        if (parent && isSlot)
            parent->inSlots << &node << node.inSlots;
        else if (parent)
            parent->inMouths << &node;
    }
}

VariableUse* Outline::variableOf(const Block& block, int sprite)
{
    const Field* field = block.field(u"VARIABLE");
    return field ? m_variablesById[sprite].value(field->id, m_variablesById[0].value(field->id)) : nullptr;
}

const Node* Outline::definitionOf(const Node& call) const
{
    const std::optional<Procedure>& procedure = call.block->procedure;
    return call.is(u"procedures_call") && procedure ? m_definitions[call.sprite].value(procedure->code)
                                                    : nullptr;
}

Nodes Outline::receiversOf(const Node& broadcast) const
{
    const std::optional<QString> message =
        isBroadcast(broadcast) ? broadcast.typed(u"BROADCAST_INPUT") : std::nullopt;
    const QList<Node*> hats = message ? m_receivers.values(message->toLower()) : QList<Node*>();
    return {hats.begin(), hats.end()};
}

void Outline::findLiveBlocks()
{
    QMultiHash<const Node*, const Node*> calledBy;
    Nodes waiting;
    for (const Node& node : m_nodes) {
        if (const Node* definition = definitionOf(node))
            calledBy.insert(node.top, definition);
        if (node.top == &node && startsByItself(node))
            waiting.append(&node);
    }
    QSet<const Node*> liveTops;
    while (!waiting.isEmpty()) {
        if (const Node* top = waiting.takeLast(); !liveTops.contains(top)) {
            liveTops.insert(top);
            waiting += calledBy.values(top);
        }
    }
    for (Node& node : m_nodes) {
        node.isLive = liveTops.contains(node.top);
        if (node.isLive)
            m_live[node.sprite].append(&node);
    }
}

void Outline::linkStarters()
{
    for (const Node& node : m_nodes) {
        if (!node.isLive)
            continue;
        m_hasComputedBroadcast |= isBroadcast(node) && node.reporterIn(u"BROADCAST_INPUT");
        Nodes started = receiversOf(node);
        if (const Node* definition = definitionOf(node))
            started.append(definition);
        for (const Node* top : std::as_const(started))
            m_byId[top->sprite].value(top->block->id)->starters.append(&node);
    }
}

void Outline::findUses()
{
    QSet<QString> readByName;
    for (const Node& node : m_nodes) {
        if (!node.isLive)
            continue;
        if (node.is(u"sensing_of"))
            readByName.insert(node.block->fieldValue(u"PROPERTY"));
        if (node.variable && node.is(u"data_variable"))
            node.variable->reads.append(&node);
        else if (node.variable && node.isAnyOf({u"data_setvariableto", u"data_changevariableby"}))
            node.variable->writes.append(&node);
        for (const Node* amount : node.isMove() ? node.inSlots : Nodes())
            noteMove(node, *amount, node.isStepMove(), 0);
    }
    for (VariableUse& variable : m_variables) {
        variable.isReadByName = readByName.contains(variable.name);
        for (const Node* write : variable.isPlace ? variable.writes : Nodes()) {
            for (const Node* amount : write->buildsOnItself() ? write->inSlots : Nodes()) {
                if (amount->variable && amount->variable != &variable)
                    amount->variable->moves.append(write);
            }
        }
    }
}

// An input of a custom block stands for what its calls put there.
void Outline::noteMove(const Node& move, const Node& amount, bool isStep, int depth)
{
    constexpr int deepest = 2;
    const bool isListPosition = amount.parent->is(u"data_itemoflist");
    if (amount.variable && !isListPosition && isStep)
        amount.variable->moves.append(&move);
    else if (amount.variable && !isListPosition)
        amount.variable->isPlace = true;
    const std::optional<Procedure>& procedure = amount.top->block->procedure;
    if (!amount.is(u"argument_reporter_string_number") || !procedure || depth == deepest)
        return;
    const auto parameter =
        std::ranges::find(procedure->parameters, amount.block->fieldValue(u"VALUE"), &Parameter::name);
    for (const Node* call : parameter == procedure->parameters.end() ? Nodes() : amount.top->starters) {
        if (const Node* argument = call->reporterIn(parameter->id)) {
            for (const Node* part : Nodes{argument} + argument->inSlots)
                noteMove(move, *part, isStep, depth + 1);
        }
    }
}

} // namespace windfall::coach
