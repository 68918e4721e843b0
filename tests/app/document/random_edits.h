#pragma once

#include "sprites/model/project.h"

#include <QRandomGenerator>

namespace windfall {

inline void collectStacks(Stack& stack, std::vector<Stack*>& stacks)
{
    stacks.push_back(&stack);
    for (Block& block : stack) {
        for (Input& input : block.inputs) {
            if (input.name.startsWith(u"SUBSTACK"))
                collectStacks(input.blocks, stacks);
        }
    }
}

inline Stack& anyStack(Scripts& scripts, QRandomGenerator& random)
{
    std::vector<Stack*> stacks;
    for (Script& script : scripts)
        collectStacks(script.blocks, stacks);
    return *stacks[random.bounded(quint32(stacks.size()))];
}

// Cuts the end off one stack, and throws it away or hangs it under another.
inline void moveAnyBlocks(Scripts& scripts, QRandomGenerator& random)
{
    if (scripts.isEmpty())
        return;
    Stack& from = anyStack(scripts, random);
    const qsizetype cut = random.bounded(from.size() + 1);
    const Stack moved = from.sliced(cut);
    from.resize(cut);
    if (random.bounded(3) > 0)
        anyStack(scripts, random).append(moved);
    scripts.removeIf([](const Script& script) { return script.blocks.isEmpty(); });
}

inline void editAtRandom(Project& project, QRandomGenerator& random)
{
    const qsizetype index = random.bounded(project.sprites.size());
    Sprite& sprite = project.sprites[index];
    const int kind = random.bounded(10);
    if (kind == 0 && index > 0)
        project.sprites.removeAt(index);
    else if (kind == 1 && index > 0)
        project.sprites.move(index, 1);
    else if (kind == 2 && !sprite.variables.isEmpty())
        sprite.variables.removeFirst();
    else if (kind == 3 && !sprite.lists.isEmpty())
        sprite.lists.removeFirst();
    else if (kind == 4 && sprite.costumes.size() > 1)
        sprite.costumes.removeLast();
    else if (kind == 5)
        sprite.scripts.clear();
    else
        moveAnyBlocks(sprite.scripts, random);
}

} // namespace windfall
