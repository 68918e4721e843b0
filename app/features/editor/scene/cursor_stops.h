#pragma once

#include "app/features/editor/layout/block_layout.h"

namespace windfall {

// A place where the keyboard's cursor can rest.
struct CursorStop {
    enum class Kind {
        Row,      // A block in a stack, or the start of a mouth.
        Reporter, // In a slot.
        Typed,    // A number or text.
        Other,    // A menu, colour or empty boolean slot.
    };

    Spot spot;
    Kind kind = Kind::Row;
};

// In reading order, script by script from the top of the workspace.
QList<CursorStop> cursorStopsOf(QList<ScriptLayout> scripts);

qsizetype indexOfStop(const QList<CursorStop>& stops, const Spot& spot);
// The next (1) or previous (-1) stop, of one kind if that is given. Empty if there is none.
Spot neighbourStop(const QList<CursorStop>& stops, const Spot& from, int direction,
                   std::optional<CursorStop::Kind> kind = {});

} // namespace windfall
