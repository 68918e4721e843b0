#include "app/features/editor/workspace/arrangement.h"

#include "app/features/editor/workspace/comment_item.h"

#include <numeric>

namespace windfall {
namespace {

QHash<BlockId, PlacedBlock> commentedBlocks(Layouter& layouter, const Scripts& scripts)
{
    QHash<BlockId, PlacedBlock> blocks;
    for (const Script& script : scripts) {
        visitCommentedBlocks(layouter.layOut(script), [&](const BlockLayoutPtr& block, QPointF origin) {
            blocks.insert(block->block.id, {block, origin});
        });
    }
    return blocks;
}

// Beside its block, below the comments in `taken`, and clear of the blocks of `scripts`.
QRectF roomForComment(const PlacedBlock& block, const QList<ScriptLayout>& scripts,
                      const QList<QRectF>& taken)
{
    constexpr double gap = 8;
    QRectF room(block.origin + QPointF(block.layout->size.width() + 48, gap),
                CommentItem::sizeOf(*block.block().comment));
    for (QRectF tried; tried != room;) {
        tried = room;
        for (const QRectF& other : taken) {
            if (other.intersects(room))
                room.moveTop(other.bottom() + gap);
        }
        for (const ScriptLayout& script : scripts) {
            visitBlocks(script, room, [&](const BlockLayoutPtr& layout, QPointF origin) {
                if (const QRectF row = PlacedBlock{layout, origin}.firstRow(); row.intersects(room))
                    room.moveLeft(row.right() + 2 * gap);
            });
        }
    }
    return room;
}

} // namespace

void carryComments(Layouter& layouter, const Scripts& before, Scripts& after)
{
    if (commentedBlocks(layouter, after).isEmpty())
        return;
    const QHash<BlockId, PlacedBlock> earlier = commentedBlocks(layouter, before);
    QHash<BlockId, QPointF> positions;
    QList<QRectF> taken;
    QList<PlacedBlock> newlyCommented;
    QList<ScriptLayout> theirScripts;
    for (const Script& script : std::as_const(after)) {
        const qsizetype countBefore = newlyCommented.size();
        const ScriptLayout layout = layouter.layOut(script);
        visitCommentedBlocks(layout, [&](const BlockLayoutPtr& block, QPointF origin) {
            const Comment& comment = *block->block.comment;
            if (const PlacedBlock was = earlier.value(block->block.id)) {
                taken.append({comment.position + (origin - was.origin), CommentItem::sizeOf(comment)});
                positions.insert(block->block.id, taken.last().topLeft());
            } else {
                newlyCommented.append({block, origin});
            }
        });
        if (newlyCommented.size() > countBefore)
            theirScripts.append(layout);
    }
    for (const PlacedBlock& block : std::as_const(newlyCommented)) {
        taken.append(roomForComment(block, theirScripts, taken));
        positions.insert(block.block().id, taken.last().topLeft());
    }
    changeBlocks(
        after,
        [&](const Block& block) {
            return block.comment
                   && positions.value(block.id, block.comment->position) != block.comment->position;
        },
        [&](Block& block) { block.comment->position = positions.value(block.id); });
}

void stackInColumn(Layouter& layouter, Scripts& scripts, QPointF start)
{
    for (Script& script : scripts) {
        script.position = start;
        start.ry() += layouter.layOut(script.blocks).size.height() + scriptGap;
    }
}

void cleanUp(Layouter& layouter, Scripts& scripts, QList<Comment>& comments)
{
    QList<qsizetype> order(scripts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype index) {
        return std::pair(scripts.at(index).position.y(), scripts.at(index).position.x());
    });
    QPointF next;
    double right = 0;
    for (const qsizetype index : std::as_const(order)) {
        const StackLayout layout = layouter.layOut(scripts.at(index).blocks);
        scripts[index].position = next;
        next.ry() += layout.size.height() + scriptGap;
        right = std::max(right, layout.size.width() + (layout.hasComments ? 260 : 0));
    }
    next = {right + scriptGap, 0};
    for (Comment& comment : comments) {
        comment.position = next;
        next.ry() += (comment.minimized ? metrics::fieldHeight : comment.size.height()) + 16;
    }
}

QPointF freePosition(const QList<ScriptLayout>& scripts, QPointF wanted, QSizeF size)
{
    QList<QRectF> obstacles;
    for (const ScriptLayout& script : scripts)
        obstacles.append(script.bounds().adjusted(0, 0, 0, metrics::hatRise));
    std::ranges::sort(obstacles, {}, &QRectF::top);
    for (const QRectF& obstacle : std::as_const(obstacles)) {
        if (obstacle.intersects(QRectF(wanted, size)))
            wanted.setY(obstacle.bottom() + scriptGap / 2);
    }
    return wanted.toPoint();
}

} // namespace windfall
