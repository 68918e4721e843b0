#include "app/features/editor/layout/layout_search.h"

#include "app/features/editor/layout/block_outline.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace windfall {
namespace {

void visitStackIn(const StackLayout& stack, QPointF origin, const QRectF& area, const BlockVisitor& visit);

void visitBlockIn(const BlockLayoutPtr& block, QPointF origin, const QRectF& area, const BlockVisitor& visit)
{
    if (origin.x() > area.right() || origin.x() + block->fullWidth < area.left())
        return;
    visit(block, origin);
    for (const BlockPart& part : block->parts) {
        if (part.kind == BlockPart::Kind::Covered)
            visitBlockIn(part.inner, origin + part.rect.topLeft(), area, visit);
    }
    for (const MouthLayout& mouth : block->mouths)
        visitStackIn(mouth.stack, origin + mouth.origin(), area, visit);
}

void visitStackIn(const StackLayout& stack, QPointF origin, const QRectF& area, const BlockVisitor& visit)
{
    auto row = std::ranges::partition_point(stack.rows, [&](const StackLayout::Row& above) {
        return origin.y() + above.y + above.block->size.height() + metrics::notchDepth < area.top();
    });
    for (; row != stack.rows.end() && origin.y() + row->y - metrics::hatRise <= area.bottom(); ++row)
        visitBlockIn(row->block, origin + QPointF(0, row->y), area, visit);
}

// Goes into a block only if `enter` says so.
template <typename Enter>
void walkLayout(const BlockLayoutPtr& block, QPointF origin, const Enter& enter)
{
    if (!enter(block, origin))
        return;
    for (const BlockPart& part : block->parts) {
        if (part.kind == BlockPart::Kind::Covered)
            walkLayout(part.inner, origin + part.rect.topLeft(), enter);
    }
    for (const MouthLayout& mouth : block->mouths) {
        for (const StackLayout::Row& row : mouth.stack.rows)
            walkLayout(row.block, origin + mouth.origin() + QPointF(0, row.y), enter);
    }
}

template <typename Enter>
void walkLayout(const ScriptLayout& script, const Enter& enter)
{
    for (const StackLayout::Row& row : script.stack.rows)
        walkLayout(row.block, script.position + QPointF(0, row.y), enter);
}

QString describeIcon(const QString& name)
{
    if (name == u"greenFlag")
        return QCoreApplication::translate("Blocks", "green flag");
    if (name == u"turnRight")
        return QCoreApplication::translate("Blocks", "right");
    return name == u"turnLeft" ? QCoreApplication::translate("Blocks", "left") : QString();
}

} // namespace

QRectF PlacedBlock::rectOf(const QString& argument) const
{
    if (const BlockPart* part = layout->part(argument))
        return part->rect.translated(origin);
    if (const MouthLayout* mouth = layout->mouth(argument))
        return {origin + mouth->origin(),
                QSizeF(layout->size.width() - metrics::mouthIndent, metrics::notchDepth)};
    return firstRow();
}

QPainterPath PlacedBlock::outline(const QString& argument) const
{
    if (const BlockPart* part = layout->part(argument))
        return outlineOf(*part).translated(origin);
    if (!layout->mouth(argument))
        return outlineOf(*layout).translated(origin);
    QPainterPath bar;
    bar.addRoundedRect(rectOf(argument), 4, 4);
    return bar;
}

void visitBlocks(const ScriptLayout& script, const QRectF& area, const BlockVisitor& visit)
{
    visitStackIn(script.stack, script.position, area, visit);
}

void visitCommentedBlocks(const ScriptLayout& script, const BlockVisitor& visit)
{
    if (!script.stack.hasComments)
        return;
    walkLayout(script, [&](const BlockLayoutPtr& block, QPointF origin) {
        if (block->block.comment)
            visit(block, origin);
        return block->hasComments;
    });
}

Hit hitTest(const ScriptLayout& script, QPointF point)
{
    Hit hit;
    visitBlocks(script, QRectF(point, point), [&](const BlockLayoutPtr& block, QPointF origin) {
        if (!block->block.isShadow && outlineOf(*block).contains(point - origin))
            hit.placed = {block, origin};
    });
    if (!hit)
        return hit;
    for (const BlockPart& part : hit.placed.layout->parts) {
        if (!part.argument.isEmpty() && part.kind != BlockPart::Kind::Covered
            && part.rect.contains(point - hit.placed.origin))
            hit.part = &part;
    }
    return hit;
}

PlacedBlock findPlaced(const ScriptLayout& script, const BlockId& id)
{
    PlacedBlock found;
    walkLayout(script, [&](const BlockLayoutPtr& block, QPointF origin) {
        if (block->block.id == id)
            found = {block, origin};
        return !found;
    });
    return found;
}

QString describe(const BlockLayout& block)
{
    QStringList words;
    for (const BlockPart& part : block.parts) {
        if (const QString said = describe(part); !said.isEmpty())
            words.append(said);
    }
    return words.join(u' ');
}

QString describe(const BlockPart& part)
{
    switch (part.kind) {
    case BlockPart::Kind::Icon:
        return describeIcon(part.text);
    case BlockPart::Kind::Emblem:
        return {};
    case BlockPart::Kind::EmptyBoolean:
        return QStringLiteral("< >");
    case BlockPart::Kind::Typed:
        return part.text.isEmpty() ? QStringLiteral("( )") : part.text;
    case BlockPart::Kind::Covered:
    case BlockPart::Kind::Parameter:
        return u'(' + describe(*part.inner) + u')';
    default:
        return part.text;
    }
}

} // namespace windfall
