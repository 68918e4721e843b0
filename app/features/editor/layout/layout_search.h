#pragma once

#include "app/features/editor/layout/block_layout.h"

namespace windfall {

// A block's layout, and where its top left corner is.
struct PlacedBlock {
    BlockLayoutPtr layout;
    QPointF origin;

    explicit operator bool() const { return layout != nullptr; }
    const Block& block() const { return layout->block; }
    QRectF firstRow() const { return {origin, QSizeF(layout->size.width(), layout->firstRowHeight())}; }
    // Of one of its parts, of the start of a mouth, or else of its first row.
    QRectF rectOf(const QString& argument) const;
    QPainterPath outline(const QString& argument = {}) const;
};

struct Hit {
    PlacedBlock placed;
    const BlockPart* part = nullptr; // The field, empty slot or parameter under the point, if any.

    explicit operator bool() const { return bool(placed); }
    Spot spot() const { return placed ? Spot{placed.block().id, part ? part->argument : QString()} : Spot(); }
};

using BlockVisitor = std::function<void(const BlockLayoutPtr&, QPointF origin)>;

// Visits the blocks that reach into `area`, each before those inside it. A long stack costs no more
// than a short one.
void visitBlocks(const ScriptLayout& script, const QRectF& area, const BlockVisitor& visit);
void visitCommentedBlocks(const ScriptLayout& script, const BlockVisitor& visit);

Hit hitTest(const ScriptLayout& script, QPointF point);
PlacedBlock findPlaced(const ScriptLayout& script, const BlockId& id);

// What a screen reader says and a search looks through: "move 10 steps".
QString describe(const BlockLayout& block);
QString describe(const BlockPart& part);

} // namespace windfall
