#pragma once

#include "sprites/world/world.h"

namespace windfall {

// The poses, variables and lists that the user has set and no script has changed since. They are not the
// run's, so a rewind takes them along, as far back as they held what the user replaced.
class EditedValues {
public:
    enum class Part {
        Position,
        Direction,
        Size,
        Volume,
        Costume,
        RotationStyle,
        Visible,
        Draggable,
        Variable,
        List
    };
    struct Place {
        SpriteId sprite;
        Part part = Part::Position;
        QString id; // Of a variable or list.

        bool operator==(const Place&) const = default;
    };

    // Takes note of an edit in or after this frame. Returns whether it set any value.
    bool note(const Project& before, const Project& after, qint64 frame);
    // After a frame has been played.
    void forgetWhatScriptsChanged(const World& world, qint64 frame);
    void clear() { m_edits.clear(); }
    bool isEmpty() const { return m_edits.isEmpty(); }

    // Puts them into the snapshot of a frame.
    Project carriedInto(Project snapshot, qint64 frame) const;

private:
    // One or more edits in a row.
    struct Edit {
        Place place;
        ValueList replaced;
        ValueList latest;
        qint64 firstFrame = 0;
    };

    void noteAt(const Place& place, const ValueList& before, const ValueList& after, qint64 frame);

    QList<Edit> m_edits;
};

} // namespace windfall
