#pragma once

#include "sprites/drawing/effects.h"
#include "sprites/world/pen.h"
#include "sprites/world/placement.h"

#include <vector>

namespace windfall {

// A place in the World's list of targets. A deleted clone's is used again.
using TargetId = int;
constexpr TargetId noTarget = -1;

struct Bubble {
    QString text; // Empty: no bubble.
    bool isThought = false;
    std::optional<double> endsAtMs;
};

// The stage, a sprite or a clone, while the project runs. The pose, effects and bubble are changed
// through the World, which fences, draws with the pen and asks for redraws.
struct Target {
    TargetId id = noTarget;
    int sprite = 0; // An index into Project::sprites.
    bool isClone = false;
    // Which of its sprite's clones it is, from 1 at the green flag. It names a clone for life, as its id
    // cannot.
    int cloneNumber = 0;
    int clonesMade = 0; // Of a sprite itself: the last number given out.
    bool isDragged = false;
    bool isPinned = false; // See SpritePin.
    bool isDirectionPinned = false;
    // The stage's edge cut its last move along that axis short. Only the lab asks.
    bool isXHeld = false;
    bool isYHeld = false;
    Pose pose;
    Effects effects;
    Bubble bubble;
    Pen pen;
    double pitch = 0;
    double pan = 0;
    int instrument = 0;
    // In the order of the sprite's variables and lists.
    std::vector<Value> variables;
    std::vector<ValueList> lists;
    // The hats such as `when timer >` whose condition held when it was last looked at.
    QList<BlockId> hatsHeldTrue;

    // Worked out when first needed. Scratch narrows its touching tests to an outline only while it
    // has one at hand, so when the outline is made and dropped is part of the behaviour.
    mutable std::optional<Placement> placement;
    ConvexHull outline;

    bool isStage() const { return sprite == 0; }
};

} // namespace windfall
