#include "app/features/editor/scene/accessible_blocks.h"

#include "app/features/editor/scene/block_view.h"

#include <QAccessibleWidget>

namespace windfall {
namespace {

class AccessibleSpot final : public QAccessibleInterface {
public:
    AccessibleSpot(BlockView& view, Spot spot) : m_view(view), m_spot(std::move(spot)) {}

    const Spot& spot() const { return m_spot; }

    bool isValid() const override { return bool(m_view.scriptScene().find(m_spot.block)); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_view.window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name)
            return m_view.spokenName(m_spot);
        const PlacedBlock placed = m_view.scriptScene().find(m_spot.block);
        return kind == QAccessible::Description && placed
                   ? helpFor(m_view.document().catalogue(), placed.block())
                   : QString();
    }

    QRect rect() const override
    {
        return m_view.viewRectOf(m_spot).translated(m_view.viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_view.hasFocus() && m_view.cursorSpot() == m_spot;
        return state;
    }

private:
    BlockView& m_view;
    Spot m_spot;
};

class AccessibleBlockView final : public QAccessibleWidget {
public:
    explicit AccessibleBlockView(BlockView* view) : QAccessibleWidget(view, QAccessible::List) {}
    ~AccessibleBlockView() override
    {
        for (const QAccessible::Id id : std::as_const(m_children))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return int(view().cursorStops().size()); }
    QAccessibleInterface* child(int index) const override
    {
        return childFor(view().cursorStops().value(index).spot);
    }
    QAccessibleInterface* focusChild() const override { return childFor(view().cursorSpot()); }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        const QPointF point = view().scenePosAt(view().viewport()->mapFromGlobal(QPoint(x, y)));
        return childFor({view().scriptScene().hitAt(point).spot().block});
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* spot = dynamic_cast<const AccessibleSpot*>(child);
        return spot ? int(indexOfStop(view().cursorStops(), spot->spot())) : -1;
    }

private:
    BlockView& view() const { return *static_cast<BlockView*>(widget()); }

    QAccessibleInterface* childFor(const Spot& spot) const
    {
        if (!spot)
            return nullptr;
        QAccessible::Id& id = m_children[{spot.block, spot.argument}];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleSpot(view(), spot));
        return QAccessible::accessibleInterface(id);
    }

    mutable QHash<std::pair<BlockId, QString>, QAccessible::Id> m_children;
};

QAccessibleInterface* makeAccessibleBlockView(const QString&, QObject* object)
{
    auto* view = qobject_cast<BlockView*>(object);
    return view ? new AccessibleBlockView(view) : nullptr;
}

} // namespace

void installBlockAccessibility()
{
    QAccessible::installFactory(makeAccessibleBlockView);
}

void announceCursor(BlockView& view)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleEvent event(&view, QAccessible::Focus);
    event.setChild(int(indexOfStop(view.cursorStops(), view.cursorSpot())));
    QAccessible::updateAccessibility(&event);
}

} // namespace windfall
