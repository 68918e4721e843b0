#pragma once

#include "sprites/model/project.h"

#include <QHash>
#include <QSet>

#include <deque>

namespace windfall::coach {

struct Node;
using Nodes = QList<const Node*>;

// A variable, and what the scripts do with it. Blocks that can never run are left out.
struct VariableUse {
    int owner = 0; // An index into the project's sprites.
    int index = 0;
    QString name;
    Nodes reads;
    Nodes writes;
    Nodes moves; // The blocks that move a sprite by it, or add it to a variable that holds a sprite's place.
    bool isPlace = false;
    bool isReadByName = false;

    // It moves something, and builds on its own last value.
    bool isVelocity() const;
    bool isNamedLikeVelocity() const;
};

// A block, and where it stands.
struct Node {
    const Block* block = nullptr;
    int sprite = 0;
    const Node* top = nullptr;    // Of its script.
    const Node* parent = nullptr; // The block in whose slot or mouth it is.
    const Node* previous = nullptr;
    const Node* next = nullptr;
    Nodes inSlots;                   // Its reporters, and theirs.
    Nodes inMouths;                  // The blocks directly in its mouths.
    Nodes starters;                  // Of a top block: the calls, or the broadcasts, that start it.
    VariableUse* variable = nullptr; // That it reads or writes.
    bool isInSlot = false;
    bool isLive = false; // Something can start its script.

    bool is(QStringView opcode) const { return block->opcode == opcode; }
    bool isAnyOf(std::initializer_list<QStringView> opcodes) const;
    bool isLoop() const;
    bool isMove() const;     // It changes a sprite's place.
    bool isStepMove() const; // By an amount, and not to a place.
    bool isWait() const;     // Time passes in it.
    bool isTouchTest() const;
    bool isInputTest() const; // Of a key or the mouse's button.
    // It writes a variable from that variable's own value.
    bool buildsOnItself() const;

    // What is typed or chosen in a slot. None if a reporter covers it.
    std::optional<QString> typed(QStringView input) const;
    std::optional<double> typedNumber(QStringView input) const;
    const Node* reporterIn(QStringView input) const;
    bool reads(const VariableUse& wanted) const;
    // The stack block that holds it, or itself.
    const Node& statement() const { return isInSlot ? parent->statement() : *this; }
};

// A project's scripts, as the coach reads them. The project must outlive it.
class Outline {
public:
    explicit Outline(const Project& project);
    Q_DISABLE_COPY_MOVE(Outline)
    ~Outline() = default;

    const std::deque<Node>& nodes() const { return m_nodes; }
    const std::deque<VariableUse>& variables() const { return m_variables; }
    // In the order of the scripts.
    const Nodes& liveIn(int sprite) const { return m_live[sprite]; }
    const Node* find(int sprite, const BlockId& id) const { return m_byId[sprite].value(id); }
    // The definition that a call runs. Null if there is none.
    const Node* definitionOf(const Node& call) const;
    // The hats that a broadcast with a chosen message starts.
    Nodes receiversOf(const Node& broadcast) const;
    // Whether some broadcast works its message out, and so may start any hat.
    bool hasComputedBroadcast() const { return m_hasComputedBroadcast; }

private:
    void addStack(const Stack& stack, int sprite, Node* parent, bool isSlot);
    VariableUse* variableOf(const Block& block, int sprite);
    void linkStarters();
    void findLiveBlocks();
    void findUses();
    void noteMove(const Node& move, const Node& amount, bool isStep, int depth);

    std::deque<Node> m_nodes;
    std::deque<VariableUse> m_variables;
    QList<QHash<QString, VariableUse*>> m_variablesById;
    QList<QHash<BlockId, Node*>> m_byId;
    QList<QHash<QString, Node*>> m_definitions;
    QMultiHash<QString, Node*> m_receivers;
    QList<Nodes> m_live;
    bool m_hasComputedBroadcast = false;
};

// The blocks around a block, innermost first, through the calls of a custom block too, and the hats above it.
Nodes blocksAround(const Node& node);
// Whether it runs only if such a test, or a hat, says so.
bool dependsOnInput(const Node& node);
bool dependsOnTouch(const Node& node);

inline bool isBroadcast(const Node& node)
{
    return node.isAnyOf({u"event_broadcast", u"event_broadcastandwait"});
}

} // namespace windfall::coach
