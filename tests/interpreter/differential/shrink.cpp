#include "tests/interpreter/differential/shrink.h"

namespace windfall {
namespace {

void removeBlock(Stack& stack, const BlockId& id)
{
    stack.removeIf([&](const Block& block) { return block.id == id; });
    for (Block& block : stack) {
        for (Input& input : block.inputs)
            removeBlock(input.blocks, id);
        block.inputs.removeIf([](const Input& input) { return !input.shadow && input.blocks.isEmpty(); });
    }
}

// A script goes with its hat, and a C-block with what it holds, so no loop or recursion loses its bound.
Trial without(Trial trial, const BlockId& id)
{
    for (Sprite& sprite : trial.project.sprites) {
        sprite.scripts.removeIf([&](const Script& script) { return script.id() == id; });
        for (Script& script : sprite.scripts)
            removeBlock(script.blocks, id);
    }
    return trial;
}

QList<BlockId> blockIds(const Project& project)
{
    QList<BlockId> ids;
    for (const Sprite& sprite : project.sprites)
        forEachBlock(sprite.scripts, [&](const Block& block) { ids.append(block.id); });
    return ids;
}

} // namespace

Trial shrink(Trial trial, const std::function<bool(const Trial&)>& fails)
{
    bool hasShrunk = true;
    const auto attempt = [&](const Trial& smaller) {
        if (fails(smaller)) {
            trial = smaller;
            hasShrunk = true;
        }
    };
    while (std::exchange(hasShrunk, false)) {
        for (qsizetype event = trial.input.size() - 1; event >= 0; --event) {
            Trial smaller = trial;
            smaller.input.removeAt(event);
            attempt(smaller);
        }
        for (const BlockId& id : blockIds(trial.project)) {
            if (blockIds(trial.project).contains(id))
                attempt(without(trial, id));
        }
    }
    return trial;
}

} // namespace windfall
