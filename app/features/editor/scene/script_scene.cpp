#include "app/features/editor/scene/script_scene.h"

#include "app/features/editor/scene/script_item.h"
#include "app/ui/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QSet>

namespace windfall {
namespace {

struct MarkLook {
    QColor band;
    QColor line;
};

MarkLook lookOf(ScriptScene::Mark mark)
{
    switch (mark) {
    case ScriptScene::Mark::Step:
        return {themeColours().highlight, themeColours().danger};
    case ScriptScene::Mark::Found:
        return {themeColours().highlight, themeColours().text};
    case ScriptScene::Mark::Cursor:
        return {Qt::white, themeColours().text};
    default:
        return {isHighContrast() ? QColor(Qt::black) : QColor(255, 255, 255, 130), Qt::white};
    }
}

} // namespace

ScriptScene::ScriptScene(const BlockStyle& style, QObject* parent) : QGraphicsScene(parent), m_layouter(style)
{
}

void ScriptScene::showScripts(const Scripts& scripts)
{
    QHash<BlockId, ScriptItem*> old = std::exchange(m_items, {});
    m_items.reserve(scripts.size());
    m_layouts.clear();
    m_scriptBounds = {};
    m_scripts = scripts;
    for (const Script& script : scripts) {
        ScriptItem*& item = m_items[script.id()];
        item = itemShowing(script, item ? item : old.take(script.id()));
        m_layouts.append(item->layout());
        m_scriptBounds |= item->boundingRect();
    }
    qDeleteAll(old);
    for (Marked& marked : m_marks)
        traceMark(marked);
}

ScriptItem* ScriptScene::itemShowing(const Script& script, ScriptItem* item)
{
    if (item && item->script() == script)
        return item;
    if (!item)
        item = new ScriptItem(m_layouter.style());
    item->setScript(script, m_layouter.layOut(script));
    item->setGlowing(m_running.contains(script.id()));
    item->setZValue(++m_frontZ);
    if (!item->scene())
        addItem(item);
    return item;
}

void ScriptScene::startAfresh()
{
    clear();
    m_items.clear();
    m_marks.clear();
    m_running.clear();
    m_layouter.forget();
    m_frontZ = 0;
    showScripts({});
    update();
}

Hit ScriptScene::hitAt(QPointF point) const
{
    Hit front;
    double frontZ = -1;
    for (qsizetype index = 0; index < m_layouts.size(); ++index) {
        const Hit hit = m_layouts[index].bounds().contains(point) ? hitTest(m_layouts[index], point) : Hit();
        if (const double z = hit ? itemOf(m_scripts[index].id())->zValue() : -1; z > frontZ) {
            front = hit;
            frontZ = z;
        }
    }
    return front;
}

PlacedBlock ScriptScene::find(const BlockId& id) const
{
    if (id.isEmpty())
        return {};
    for (const ScriptLayout& script : m_layouts) {
        if (PlacedBlock placed = findPlaced(script, id))
            return placed;
    }
    return {};
}

void ScriptScene::setRunning(const QSet<BlockId>& scripts)
{
    if (scripts == m_running)
        return;
    for (const BlockId& id : std::exchange(m_running, scripts) + scripts) {
        if (ScriptItem* item = m_items.value(id))
            item->setGlowing(scripts.contains(id));
    }
}

void ScriptScene::setMark(Mark mark, const Spot& spot)
{
    Marked& marked = m_marks[mark];
    if (std::exchange(marked.spot, spot) != spot)
        traceMark(marked);
}

void ScriptScene::traceMark(Marked& marked)
{
    const PlacedBlock placed = find(marked.spot.block);
    const QPainterPath outline = placed ? placed.outline(marked.spot.argument) : QPainterPath();
    if (outline == marked.outline)
        return;
    for (const QPainterPath& path : {std::exchange(marked.outline, outline), outline})
        update(path.boundingRect().adjusted(-8, -8, 8, 8));
}

void ScriptScene::drawForeground(QPainter* painter, const QRectF&)
{
    painter->setRenderHint(QPainter::Antialiasing);
    for (auto marked = m_marks.cbegin(); marked != m_marks.cend(); ++marked) {
        const MarkLook look = lookOf(marked.key());
        painter->strokePath(marked->outline, QPen(look.band, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->strokePath(marked->outline,
                            QPen(look.line, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

} // namespace windfall
