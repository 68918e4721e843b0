#pragma once

#include "blocks/edits/anatomy.h"

// Taking scripts apart and putting them together. Each function copies only the path to what it changes.

namespace windfall {

// Where a block stands. The pointers are good until the scripts change.
struct Location {
    struct Step {
        qsizetype block = 0;
        qsizetype input = 0;
    };

    qsizetype script = 0;
    QList<Step> path; // From the script's own stack to the one that holds the block.
    qsizetype index = 0;
    const Stack* stack = nullptr;
    const Block* parent = nullptr; // Whose slot or mouth that stack is.
    QString input;

    const Block& block() const { return stack->at(index); }
    bool isTop() const { return !parent && index == 0; }
    bool isInSlot() const { return parent && !isMouthName(input); }
};

std::optional<Location> locate(const Scripts& scripts, const BlockId& id);

// Where a stack can be put.
struct Place {
    enum class Kind {
        Free,   // As a script of its own.
        Above,  // On top of the script that starts with `block`.
        Around, // With that script in its first mouth.
        Below,
        Mouth, // At the start of the mouth `input`.
        Slot,
    };

    Kind kind = Kind::Free;
    BlockId block;
    QString input;

    bool operator==(const Place&) const = default;
};

// Whether the stack's first block has an empty first mouth, which takes in the blocks it is dropped on.
bool canWrap(const Catalogue& catalogue, const Stack& stack);
bool fits(const Catalogue& catalogue, const Scripts& scripts, const Stack& stack, const Place& place);

// The stack must fit. `position` is that of the new script for Free, that of the joined script for
// Above and Around, and for Slot that of the reporter that is bumped out.
void attach(const Catalogue& catalogue, Scripts& scripts, Stack stack, const Place& place, QPointF position);

// Removes a block with all that is below it. Empty if there is no such block.
Stack detachStack(Scripts& scripts, const BlockId& id);
// Removes one block with what is inside it, and joins the blocks below to those above.
Stack detachBlock(Scripts& scripts, const BlockId& id);

void changeBlock(Scripts& scripts, const BlockId& id, const std::function<void(Block&)>& change);

// Moves a block one place up (-1) or down (1), into and out of mouths. Returns whether it could.
bool shiftBlock(const Catalogue& catalogue, Scripts& scripts, const BlockId& id, int direction);

int countBlocks(const Stack& stack);

} // namespace windfall
