#pragma once

#include "projects/coach/outline.h"
#include "projects/headless/input_script.h"

namespace windfall::coach {

// One run of a block that moves a sprite or writes a variable.
struct Step {
    const Node* node = nullptr;
    int frame = 0;
    int clone = 0; // See Target::cloneNumber.
    QPointF from;
    QPointF to;
    double before = 0; // Of the variable. NaN for a word.
    double after = 0;

    QPointF shift() const { return to - from; }
    bool isBy(int sprite) const { return node->sprite == sprite && clone == 0; }
};

// A sprite at the end of a frame.
struct Sighting {
    Pose pose;
    bool isXHeld = false;
    bool isYHeld = false;

    QPointF place() const { return {pose.x, pose.y}; }
};

// Infinity or NaN, in the block where it arose.
struct BadNumber {
    const Node* origin = nullptr;
    const Node* reached = nullptr;
    int frame = 0;
    QString text;
};

// What happened in one run from the green flag, block by block. Its work is counted and not timed, so a heavy
// project is cut short at the same frame on every computer.
struct Rehearsal {
    InputScript input;
    std::vector<Step> steps;
    std::vector<std::vector<Sighting>> frames; // By frame, from 0, and sprite.
    QHash<const Node*, int> firstFrames;       // Of each block that ran.
    QList<BadNumber> badNumbers;

    // `workLeft` is for all the rehearsals of a project together.
    static Rehearsal of(const Project& project, const Outline& outline, const InputScript& input,
                        qint64 frames, qint64& workLeft);

    int lastFrame() const { return int(frames.size()) - 1; }
    const Sighting& at(int frame, int sprite) const { return frames[size_t(frame)][size_t(sprite)]; }
    QPointF shiftIn(int frame, int sprite) const
    {
        return at(frame, sprite).place() - at(frame - 1, sprite).place();
    }
    // Zero if it never moved after the frame that placed it.
    int lastMoveOf(int sprite) const;
    bool hasRun(const Node& node) const { return firstFrames.contains(&node); }
    QList<Step> writesOf(const VariableUse& variable) const;
    // Not those of its clones.
    QList<Step> movesOf(int sprite) const;
};

} // namespace windfall::coach
