#pragma once

#include "app/features/editor/layout/block_style.h"
#include "blocks/edits/anatomy.h"

#include <QPainterPath>

#include <limits>

// Where everything on a block goes, in workspace units from the block's top left corner. A layout never
// changes, so scripts share the layouts of the blocks that an edit leaves alone.

namespace windfall {

namespace metrics {
constexpr double blockHeight = 48;
constexpr double reporterHeight = 40;
constexpr double fieldHeight = 32;
constexpr double partGap = 8;
constexpr double notchClearance = 48; // A slot nearer to the left end would cut into the notch.
constexpr double mouthIndent = 16;
constexpr double emptyMouthHeight = 24;
constexpr double armHeight = 32; // Of the bars under a mouth.
constexpr double notchDepth = 8;
constexpr double hatRise = 17; // A hat's dome stands above its top left corner.
} // namespace metrics

struct BlockLayout;
using BlockLayoutPtr = std::shared_ptr<const BlockLayout>;

struct StackLayout {
    struct Row {
        double y = 0;
        BlockLayoutPtr block;
    };

    QList<Row> rows;
    QSizeF size = {0, 0};
    bool hasComments = false;
};

struct BlockPart {
    enum class Kind {
        Words,
        Note, // Words that matter less.
        Icon,
        Emblem,    // An extension's picture, and the line after it.
        Prototype, // The picture of a call, behind a definition's words.
        Parameter, // A reporter on a prototype.
        Dropdown,
        // Slots:
        Typed,
        Colour,
        Menu,
        EmptyBoolean,
        Covered,
    };

    Kind kind = Kind::Words;
    QRectF rect;
    QString text;
    QString argument;
    BlockLayoutPtr inner; // Of Covered and Parameter.

    bool isSlot() const { return kind >= Kind::Typed; }
    bool isEditable() const { return kind >= Kind::Dropdown && kind <= Kind::Menu; }
};

struct MouthLayout {
    QString name;
    double top = 0;
    double height = 0;
    StackLayout stack;

    QPointF origin() const { return {metrics::mouthIndent, top}; }
};

struct BlockLayout {
    Block block;
    Shape shape = Shape::Stack;
    BlockColours colours;
    QSizeF size;          // Of the block's own outline, without its tab or dome.
    double fullWidth = 0; // With the stacks in its mouths.
    QList<BlockPart> parts;
    QList<MouthLayout> mouths;
    bool isInSlot = false;
    bool hasComments = false;           // It, or a block inside it.
    mutable QPainterPath cachedOutline; // See outlineOf().

    const BlockPart* part(const QString& argument) const;
    const MouthLayout* mouth(const QString& name) const;
    double firstRowHeight() const { return mouths.isEmpty() ? size.height() : mouths.first().top; }
};

struct ScriptLayout {
    QPointF position;
    StackLayout stack;

    // With room for domes, tabs and a glow.
    QRectF bounds() const { return QRectF(position, stack.size).adjusted(-10, -28, 10, 18); }
};

// Lays out stacks, and remembers each block so that it does the work again only if the block changes.
class Layouter {
public:
    explicit Layouter(const BlockStyle& style) : m_style(style) {}

    const BlockStyle& style() const { return m_style; }
    StackLayout layOut(const Stack& stack);
    ScriptLayout layOut(const Script& script) { return {script.position, layOut(script.blocks)}; }
    BlockLayoutPtr layOut(const Block& block, bool isInSlot);
    void forget() { m_known.clear(); }
    // A block that is laid out from now on, and would be wider, has its label broken into lines.
    void setWidest(double width) { m_widest = width; }

private:
    void addMouths(BlockLayout& layout);

    const BlockStyle& m_style;
    double m_widest = std::numeric_limits<double>::infinity();
    QHash<BlockId, BlockLayoutPtr> m_known;
};

} // namespace windfall
