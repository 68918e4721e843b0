#include "app/features/editor/drag/snapper.h"

#include "app/features/editor/layout/block_painter.h"

namespace windfall {
namespace {

// A reporter whose left edge is this near to a slot is aimed at it, whatever the pointer is over.
constexpr double deliberateDistance = 10;

// The block's own shape. Its first mouth stays empty only if it is to wrap.
Stack silhouetteOf(const Catalogue& catalogue, Block block, bool wraps)
{
    for (Input& input : block.inputs) {
        if (isMouthName(input.name))
            input.blocks.clear();
    }
    if (const QStringList mouths = mouthsOf(catalogue, block); !wraps && !mouths.isEmpty())
        block.ensureInput(mouths.first()).blocks = {Block{.opcode = "control_wait"}};
    Stack stack = {block};
    changeBlocks(
        stack, [](const Block&) { return true; },
        [](Block& each) {
            each.id = silhouetteId.toString();
            each.comment.reset();
        });
    return stack;
}

} // namespace

Snapper::Snapper(Layouter& layouter, Scripts others, Stack dragged)
    : m_layouter(layouter), m_catalogue(layouter.style().catalogue()), m_others(std::move(others)),
      m_dragged(std::move(dragged)), m_draggedLayout(layouter.layOut(m_dragged))
{
    for (const Script& script : std::as_const(m_others))
        m_layouts.append(layouter.layOut(script));
}

double Snapper::distanceOf(const Snap& snap) const
{
    return QLineF(m_origin + snap.handle, snap.anchor).length();
}

// Remembered, since finding a block takes a walk through all the scripts.
bool Snapper::accepts(const Place& place)
{
    const auto known = std::ranges::find(m_verdicts, place, &std::pair<Place, bool>::first);
    if (known != m_verdicts.end())
        return known->second;
    return m_verdicts.emplace_back(place, fits(m_catalogue, m_others, m_dragged, place)).second;
}

Snapper::Snap Snapper::slotSnap(const BlockLayout& block, QPointF origin, const BlockPart& slot) const
{
    return {{Place::Kind::Slot, block.block.id, slot.argument},
            origin + QPointF(slot.rect.left(), slot.rect.center().y()),
            {0, m_draggedLayout.size.height() / 2}};
}

void Snapper::addSnapsNear(const ScriptLayout& script, QList<Snap>& snaps) const
{
    const BlockLayout& first = *m_draggedLayout.rows.first().block;
    const bool mayBeValue = isValueShape(first.shape) || !m_catalogue.find(first.block.opcode);
    const bool isStatement = !isValueShape(first.shape);
    const auto offer = [&](const Snap& snap) {
        if (distanceOf(snap) <= snapDistance)
            snaps.append(snap);
    };
    const BlockId& top = script.stack.rows.first().block->block.id;
    if (isStatement)
        offer({{Place::Kind::Above, top}, script.position, {0, m_draggedLayout.size.height()}});
    if (!first.mouths.isEmpty())
        offer({{Place::Kind::Around, top}, script.position, first.mouths.first().origin()});

    const QRectF reach = QRectF(m_origin, QSizeF(0, isStatement ? 0 : first.size.height()))
                             .adjusted(-snapDistance, -snapDistance, snapDistance, snapDistance);
    visitBlocks(script, reach, [&](const BlockLayoutPtr& block, QPointF origin) {
        for (const BlockPart& part : block->parts) {
            if (mayBeValue && part.isSlot())
                offer(slotSnap(*block, origin, part));
        }
        if (!isStatement || isValueShape(block->shape))
            return;
        offer({{Place::Kind::Below, block->block.id}, origin + QPointF(0, block->size.height())});
        for (const MouthLayout& mouth : block->mouths)
            offer({{Place::Kind::Mouth, block->block.id, mouth.name}, origin + mouth.origin()});
    });
}

std::optional<Snapper::Snap> Snapper::nearestSnap()
{
    const QRectF reach = QRectF(m_origin, m_draggedLayout.size)
                             .adjusted(-snapDistance, -snapDistance, snapDistance, snapDistance);
    QList<Snap> snaps;
    for (const ScriptLayout& script : std::as_const(m_layouts)) {
        if (script.bounds().intersects(reach))
            addSnapsNear(script, snaps);
    }
    std::ranges::stable_sort(snaps, {}, [this](const Snap& snap) { return distanceOf(snap); });
    const auto found = std::ranges::find_if(snaps, [this](const Snap& snap) { return accepts(snap.place); });
    return found == snaps.end() ? std::nullopt : std::optional(*found);
}

std::optional<Snapper::Snap> Snapper::slotUnder(QPointF pointer, bool isCovered)
{
    if (m_dragged.size() != 1)
        return std::nullopt;
    std::optional<Snap> innermost;
    for (const ScriptLayout& script : std::as_const(m_layouts)) {
        if (!script.bounds().contains(pointer))
            continue;
        visitBlocks(script, QRectF(pointer, pointer), [&](const BlockLayoutPtr& block, QPointF origin) {
            for (const BlockPart& part : block->parts) {
                if (!part.isSlot() || bool(part.inner) != isCovered || !part.rect.contains(pointer - origin))
                    continue;
                if (const Snap snap = slotSnap(*block, origin, part); accepts(snap.place))
                    innermost = snap;
            }
        });
    }
    return innermost;
}

void Snapper::moveTo(QPointF origin, QPointF pointer)
{
    m_origin = origin;
    const std::optional<Snap> nearest = nearestSnap();
    if (const std::optional<Snap> pointedAt = slotUnder(pointer, false)) {
        m_snap = nearest && distanceOf(*nearest) <= deliberateDistance ? nearest : pointedAt;
        return;
    }
    const bool holds = m_snap && distanceOf(*m_snap) <= holdDistance;
    if (!holds || (nearest && distanceOf(*nearest) + rivalAdvantage <= distanceOf(*m_snap)))
        m_snap = nearest;
    if (!m_snap)
        m_snap = slotUnder(pointer, true);
}

Scripts Snapper::preview() const
{
    const Place::Kind kind = place().kind;
    if (kind == Place::Kind::Free || kind == Place::Kind::Slot)
        return m_others;
    const bool isAbove = kind == Place::Kind::Above;
    const Stack silhouette = silhouetteOf(m_catalogue, isAbove ? m_dragged.last() : m_dragged.first(),
                                          isAbove || canWrap(m_catalogue, m_dragged));
    const QPointF position =
        isAbove ? m_snap->anchor - QPointF(0, m_layouter.layOut(silhouette).size.height()) : dropPosition();
    Scripts scripts = m_others;
    attach(m_catalogue, scripts, silhouette, place(), position);
    return scripts;
}

QPointF Snapper::dropPosition() const
{
    if (!m_snap)
        return m_origin.toPoint();
    if (m_snap->place.kind == Place::Kind::Slot)
        return m_snap->anchor + QPointF(32, m_draggedLayout.size.height() / 2 + 12);
    return m_snap->anchor - m_snap->handle;
}

} // namespace windfall
