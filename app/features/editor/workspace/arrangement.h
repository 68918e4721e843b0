#pragma once

#include "app/features/editor/layout/layout_search.h"

// Where scripts and comments go in a workspace.

namespace windfall {

constexpr double scriptGap = 64;

// Moves each comment in `after` as far as its block has moved since `before`. That of a new block goes
// to the block's right, where it covers no other comment and none of its script.
void carryComments(Layouter& layouter, const Scripts& before, Scripts& after);

// Puts scripts below each other from `start`, in the order of the list.
void stackInColumn(Layouter& layouter, Scripts& scripts, QPointF start);
// One column in the order in which they stood, with free comments beside it. The list keeps its order,
// which is that in which hats start.
void cleanUp(Layouter& layouter, Scripts& scripts, QList<Comment>& comments);

// The first place at or below `wanted` where something of this size covers no script.
QPointF freePosition(const QList<ScriptLayout>& scripts, QPointF wanted, QSizeF size);

} // namespace windfall
