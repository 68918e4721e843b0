#include "app/features/editor/workspace/arrangement.h"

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

} // namespace

void carryComments(Layouter& layouter, const Scripts& before, Scripts& after)
{
    const QHash<BlockId, PlacedBlock> now = commentedBlocks(layouter, after);
    if (now.isEmpty())
        return;
    const QHash<BlockId, PlacedBlock> earlier = commentedBlocks(layouter, before);
    const auto positionOf = [&](const Block& block) {
        const PlacedBlock was = earlier.value(block.id);
        return was ? block.comment->position + (now[block.id].origin - was.origin)
                   : commentPositionFor(now[block.id]);
    };
    changeBlocks(
        after,
        [&](const Block& block) {
            return now.contains(block.id) && positionOf(block) != block.comment->position;
        },
        [&](Block& block) { block.comment->position = positionOf(block); });
}

QPointF commentPositionFor(const PlacedBlock& block)
{
    return block.origin + QPointF(block.layout->fullWidth + 48, 8);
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
