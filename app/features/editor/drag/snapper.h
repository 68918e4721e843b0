#pragma once

#include "app/features/editor/layout/layout_search.h"
#include "blocks/edits/surgery.h"

namespace windfall {

// Decides where a dragged stack would join the other scripts. It measures against those scripts as they
// are without a preview, so opening a gap never changes its mind.
class Snapper {
public:
    static constexpr double snapDistance = 48;
    static constexpr double holdDistance = 68;
    static constexpr double rivalAdvantage = 20;

    Snapper(Layouter& layouter, Scripts others, Stack dragged);

    const Scripts& others() const { return m_others; }
    const Stack& dragged() const { return m_dragged; }
    const StackLayout& draggedLayout() const { return m_draggedLayout; }

    // `origin` is the top left corner of the dragged stack.
    void moveTo(QPointF origin, QPointF pointer);
    void letGo() { m_snap.reset(); }
    Place place() const { return m_snap ? m_snap->place : Place(); }

    // The other scripts with a silhouette where the stack would go.
    Scripts preview() const;
    // The `position` for attach().
    QPointF dropPosition() const;

private:
    struct Snap {
        Place place;
        QPointF anchor; // On the other script,
        QPointF handle; // and what must come near it, from the dragged stack's corner.
    };

    double distanceOf(const Snap& snap) const;
    bool accepts(const Place& place);
    Snap slotSnap(const BlockLayout& block, QPointF origin, const BlockPart& slot) const;
    void addSnapsNear(const ScriptLayout& script, QList<Snap>& snaps) const;
    std::optional<Snap> nearestSnap();
    std::optional<Snap> slotUnder(QPointF pointer, bool isCovered);

    Layouter& m_layouter;
    const Catalogue& m_catalogue;
    Scripts m_others;
    QList<ScriptLayout> m_layouts;
    Stack m_dragged;
    StackLayout m_draggedLayout;
    QList<std::pair<Place, bool>> m_verdicts;
    QPointF m_origin;
    std::optional<Snap> m_snap;
};

} // namespace windfall
