#pragma once

#include "app/features/editor/layout/layout_search.h"

#include <QGraphicsScene>
#include <QMap>

namespace windfall {

class ScriptItem;

// Shows whatever scripts it is given, with an item for each, and touches only those that have changed.
class ScriptScene : public QGraphicsScene {
public:
    // Outlines that are drawn over the blocks, and follow them.
    enum class Mark { Step, Found, Cursor, DropSlot };

    ScriptScene(const BlockStyle& style, QObject* parent);

    void showScripts(const Scripts& scripts);
    // Deletes every item, other people's too.
    void startAfresh();

    const Scripts& scripts() const { return m_scripts; }
    const QList<ScriptLayout>& layouts() const { return m_layouts; }
    Layouter& layouter() { return m_layouter; }
    QRectF scriptBounds() const { return m_scriptBounds; }
    const ScriptItem* itemOf(const BlockId& script) const { return m_items.value(script); }

    Hit hitAt(QPointF point) const;
    PlacedBlock find(const BlockId& id) const;

    void setRunning(const QSet<BlockId>& scripts);
    Spot mark(Mark mark) const { return m_marks.value(mark).spot; }
    void setMark(Mark mark, const Spot& spot);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    struct Marked {
        Spot spot;
        QPainterPath outline;
    };

    ScriptItem* itemShowing(const Script& script, ScriptItem* item);
    void traceMark(Marked& marked);

    Layouter m_layouter;
    Scripts m_scripts;
    QList<ScriptLayout> m_layouts;
    QRectF m_scriptBounds;
    QHash<BlockId, ScriptItem*> m_items;
    QSet<BlockId> m_running;
    QMap<Mark, Marked> m_marks;
    double m_frontZ = 0;
};

} // namespace windfall
