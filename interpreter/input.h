#pragma once

#include "blocks/value_list.h"
#include "sprites/world/target.h"

#include <variant>

// Everything that can happen to a running project from outside. These and the frames' times are all
// that a run depends on, so recording them is enough to replay it.

namespace windfall {

struct GreenFlag {};
struct StopSign {};

struct KeyChange {
    QString key; // "space", "enter", "left arrow", ..., or one character in either case.
    bool isDown = true;
};

struct MouseChange {
    QPointF stagePos;
    std::optional<bool> isDown; // None: it only moved.
    bool endsDrag = false;      // Such a release is no click.
};

// Goes to the question that is open. It does nothing if none is.
struct Answer {
    QString text;
};

// A click on a stack starts it, or stops it if it is running. The stack is one of the sprite's
// scripts, or else a block from the palette.
struct StackClick {
    SpriteId sprite;
    Stack blocks;
};

// A sprite or clone in the user's hand. Scripts cannot move it until it is dropped.
struct SpriteDrag {
    TargetId target = noTarget;
    QPointF stagePos;
    bool isHeld = true;
};

// A check holds scenery where it has put it. Scripts can no longer move it, or turn it, but still touch it.
struct SpritePin {
    TargetId target = noTarget;
    bool holdsDirection = false; // Or else its place.
};

// From a monitor's slider or an edited list. `sprite` is empty for the stage's.
struct VariableChange {
    SpriteId sprite;
    QString id;
    Value value;
};
struct ListChange {
    SpriteId sprite;
    QString id;
    ValueList items;
};

// Moves the clock on between frames, for a project that was idle and had none.
struct TimePassed {
    double ms = 0;
};

using InputEvent = std::variant<GreenFlag, StopSign, KeyChange, MouseChange, Answer, StackClick, SpriteDrag,
                                SpritePin, VariableChange, ListChange, TimePassed>;

inline bool onlyMovesMouse(const InputEvent& event)
{
    const auto* mouse = std::get_if<MouseChange>(&event);
    return mouse && !mouse->isDown;
}

} // namespace windfall
