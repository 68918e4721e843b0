#include "blocks/edits/difference.h"

#include <QHash>

namespace windfall {
namespace {

// A block without those in it, and what it is joined to.
struct Standing {
    Block alone;
    QStringList neighbours;
    QPointF position; // Of a top block.

    bool operator==(const Standing&) const = default;
};

void addStandings(const Stack& stack, QPointF position, QList<Standing>& standings)
{
    for (qsizetype index = 0; index < stack.size(); ++index) {
        Standing standing{stack[index], {stack.value(index + 1).id}, index == 0 ? position : QPointF()};
        for (Input& input : standing.alone.inputs)
            standing.neighbours.append(std::exchange(input.blocks, {}).value(0).id);
        standings.append(standing);
        for (const Input& input : stack[index].inputs)
            addStandings(input.blocks, {}, standings);
    }
}

// Scripts that both sides have are left out, which keeps this quick in a large sprite.
QList<Standing> standingsOnlyIn(const Scripts& scripts, const Scripts& others)
{
    QHash<BlockId, const Script*> byId;
    for (const Script& script : others)
        byId.insert(script.id(), &script);
    QList<Standing> standings;
    for (const Script& script : scripts) {
        if (const Script* other = byId.value(script.id()); !other || *other != script)
            addStandings(script.blocks, script.position, standings);
    }
    return standings;
}

} // namespace

BlockId firstChangedBlock(const Scripts& before, const Scripts& after)
{
    QHash<BlockId, Standing> earlier;
    for (const Standing& standing : standingsOnlyIn(before, after))
        earlier.insert(standing.alone.id, standing);
    BlockId changed;
    for (const Standing& standing : standingsOnlyIn(after, before)) {
        if (!earlier.contains(standing.alone.id))
            return standing.alone.id;
        if (changed.isEmpty() && earlier[standing.alone.id] != standing)
            changed = standing.alone.id;
    }
    return changed;
}

} // namespace windfall
