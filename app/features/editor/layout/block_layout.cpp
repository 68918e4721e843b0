#include "app/features/editor/layout/block_layout.h"

#include "app/features/editor/layout/block_parts.h"
#include "app/features/editor/layout/line_breaking.h"

#include <QScopedValueRollback>

namespace windfall {
namespace {

using metrics::partGap;
constexpr double slotMargin = 4; // Above and below the tallest thing in a row.

// The room between a block's end and the part next to it, so that the two outlines never touch.
double endPadding(Shape outer, const BlockPart& part)
{
    if (!isValueShape(outer))
        return partGap;
    const bool isPointed =
        part.kind == BlockPart::Kind::EmptyBoolean || (part.inner && part.inner->shape == Shape::Boolean);
    if (isPointed)
        return 8;
    if (outer == Shape::Boolean)
        return std::max(20.0, std::ceil(part.rect.height() / 4) + 8);
    return part.isSlot() ? slotMargin : 12;
}

// Places the parts side by side, and returns the size of the row.
QSizeF arrangeRow(QList<BlockPart>& parts, Shape shape)
{
    const bool isValue = isValueShape(shape);
    double height = isValue ? metrics::reporterHeight : metrics::blockHeight;
    for (const BlockPart& part : std::as_const(parts))
        height = std::max(height, part.rect.height() + 2 * slotMargin);
    // Beside a tall neighbour, the end of a reporter curves in further.
    const auto padding = [&](const BlockPart& part) {
        const double extra = isValue && !part.inner ? (height - metrics::reporterHeight) / 8 : 0;
        return endPadding(shape, part) + extra;
    };
    const double leastWidth = isValue ? 48 : 64;
    if (parts.isEmpty())
        return {leastWidth, height};

    const bool hasNotch = shape == Shape::Stack || shape == Shape::Cap;
    double x = padding(parts.constFirst());
    for (BlockPart& part : parts) {
        if (hasNotch && (part.isSlot() || part.inner))
            x = std::max(x, metrics::notchClearance);
        part.rect.moveTo(x, (height - part.rect.height()) / 2);
        x = part.rect.right() + partGap;
    }
    const double width = x - partGap + padding(parts.constLast());
    if (isValue && width < leastWidth) {
        for (BlockPart& part : parts)
            part.rect.translate((leastWidth - width) / 2, 0);
    }
    return {std::max(width, leastWidth), height};
}

// "define" and the signature, which is on a picture of its call.
QSizeF arrangeDefinition(QList<BlockPart>& parts, const BlockStyle& style)
{
    constexpr double margin = 12;
    const QSizeF call = arrangeRow(parts, Shape::Stack);
    const QList<LabelPart> label = splitLabel(style.language().keyword(BlockLanguage::Keyword::Define));
    const bool isKeywordFirst = label.first().kind == LabelPart::Kind::Words;
    BlockPart keyword = wordsPart(style, (isKeywordFirst ? label.first() : label.last()).text);
    const double keywordWidth = keyword.rect.width() + 2 * partGap;
    const QRectF prototype(QPointF(isKeywordFirst ? keywordWidth : margin, 0), call);
    keyword.rect.moveTo(partGap + (isKeywordFirst ? 0 : prototype.right()),
                        (call.height() - keyword.rect.height()) / 2);
    for (BlockPart& part : parts)
        part.rect.translate(prototype.topLeft());
    parts.prepend({BlockPart::Kind::Prototype, prototype});
    parts.prepend(keyword);
    return {keywordWidth + call.width() + margin, call.height() + metrics::notchDepth + partGap};
}

bool isLoop(const Block& block)
{
    return block.opcode == u"control_forever" || block.opcode.startsWith(u"control_repeat")
           || block.opcode == u"control_while" || block.opcode == u"control_for_each";
}

} // namespace

const BlockPart* BlockLayout::part(const QString& argument) const
{
    const auto found = std::ranges::find(parts, argument, &BlockPart::argument);
    return argument.isEmpty() || found == parts.end() ? nullptr : &*found;
}

const MouthLayout* BlockLayout::mouth(const QString& name) const
{
    const auto found = std::ranges::find(mouths, name, &MouthLayout::name);
    return found == mouths.end() ? nullptr : &*found;
}

StackLayout Layouter::layOut(const Stack& stack)
{
    StackLayout layout;
    layout.rows.reserve(stack.size());
    for (const Block& block : stack) {
        BlockLayoutPtr row = layOut(block, false);
        const double y = layout.size.height();
        layout.size = {std::max(layout.size.width(), row->fullWidth), y + row->size.height()};
        layout.hasComments |= row->hasComments;
        layout.rows.append({y, std::move(row)});
    }
    return layout;
}

BlockLayoutPtr Layouter::layOut(const Block& block, bool isInSlot)
{
    const auto known = m_known.constFind(block.id);
    if (known != m_known.cend() && (*known)->isInSlot == isInSlot && (*known)->block == block)
        return *known;

    auto layout = std::make_shared<BlockLayout>();
    layout->block = block;
    layout->isInSlot = isInSlot;
    layout->shape = shapeIn(m_style.catalogue(), block, isInSlot);
    layout->colours = m_style.coloursOf(block);
    {
        const QScopedValueRollback narrowed(m_widest, m_widest - metrics::notchClearance - partGap);
        layout->parts = partsOf(*this, block);
    }
    layout->size = isDefinition(block) ? arrangeDefinition(layout->parts, m_style)
                                       : arrangeRow(layout->parts, layout->shape);
    if (layout->size.width() > m_widest && !isDefinition(block))
        layout->size = arrangeInLines(layout->parts, layout->shape, m_widest, m_style);
    if (layout->shape == Shape::Hat)
        layout->size.setWidth(std::max(layout->size.width(), 108.0));
    layout->fullWidth = layout->size.width();
    layout->hasComments = block.comment || std::ranges::any_of(layout->parts, [](const BlockPart& part) {
                              return part.inner && part.inner->hasComments;
                          });
    if (!isValueShape(layout->shape))
        addMouths(*layout);
    m_known.insert(block.id, layout);
    return layout;
}

void Layouter::addMouths(BlockLayout& layout)
{
    const QStringList names = mouthsOf(m_style.catalogue(), layout.block);
    if (names.isEmpty())
        return;
    double width = std::max(layout.size.width(), 160.0);
    double y = layout.size.height();
    const auto putOnArm = [&](BlockPart part, double x) {
        part.rect.moveTo(x, y - (metrics::armHeight + part.rect.height()) / 2 + 1);
        width = std::max(width, part.rect.right() + partGap);
        layout.parts.append(std::move(part));
    };
    for (const QString& name : names) {
        if (!layout.mouths.isEmpty())
            putOnArm(wordsPart(m_style, m_style.language().keyword(BlockLanguage::Keyword::Else)), partGap);
        StackLayout stack = layOut(blocksIn(layout.block, name));
        const double height = std::max(stack.size.height(), metrics::emptyMouthHeight);
        layout.fullWidth = std::max(layout.fullWidth, metrics::mouthIndent + stack.size.width());
        layout.hasComments |= stack.hasComments;
        layout.mouths.append({name, y, height, std::move(stack)});
        y += height + metrics::armHeight;
    }
    if (isLoop(layout.block))
        putOnArm(iconPart("loop"), width - 24 - partGap);
    layout.size = {width, y};
    layout.fullWidth = std::max(layout.fullWidth, width);
}

} // namespace windfall
