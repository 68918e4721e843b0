#include "app/features/stage/monitors/monitor_layer.h"

#include "app/features/stage/monitors/list_monitor.h"
#include "app/features/stage/monitors/value_monitor.h"
#include "projects/files/monitor_place.h"

namespace windfall {
namespace {

void findRoomFor(const QList<MonitorView*>& shown)
{
    if (std::ranges::none_of(shown, &MonitorView::needsPlace))
        return;
    QList<QRectF> taken;
    for (const MonitorView* view : shown) {
        if (!view->needsPlace())
            taken.append(view->stageRect());
    }
    for (MonitorView* view : shown) {
        if (view->needsPlace()) {
            view->givePlace(freeMonitorPlace(view->stageRect().size(), taken));
            taken.append(view->stageRect());
        }
    }
}

} // namespace

MonitorLayer::MonitorLayer(Document& document, QWidget* stage)
    : QObject(stage), m_document(document), m_stage(stage)
{
    connect(&document, &Document::replaced, this, &MonitorLayer::clear);
    connect(&document, &Document::changed, this, [this] {
        for (MonitorView* view : std::as_const(m_views))
            view->doubtLabel();
    });
}

void MonitorLayer::followRun()
{
    QList<MonitorView*> shown;
    const QList<Monitor> monitors = m_document.world().monitors();
    for (const Monitor& monitor : monitors) {
        if (!monitor.visible)
            continue;
        MonitorView*& view = m_views[{monitor.sprite, monitor.id}];
        if (!view)
            view = makeView(monitor);
        if (view->follow(monitor))
            shown.append(view);
    }
    findRoomFor(shown);
    const QSet<MonitorView*> wanted(shown.begin(), shown.end());
    for (MonitorView* view : std::as_const(m_views))
        view->setVisible(wanted.contains(view));
}

MonitorView* MonitorLayer::makeView(const Monitor& monitor)
{
    MonitorView* view = nullptr;
    if (monitor.opcode == u"data_listcontents")
        view = new ListMonitor(m_document, m_stage);
    else
        view = new ValueMonitor(m_document, m_stage);
    view->setScale(m_scale);
    view->setEditable(m_isEditable);
    connect(view, &MonitorView::clicked, this, &MonitorLayer::monitorClicked);
    Q_EMIT monitorAdded();
    return view;
}

void MonitorLayer::clear()
{
    qDeleteAll(std::exchange(m_views, {}));
}

void MonitorLayer::setScale(double scale)
{
    m_scale = scale;
    for (MonitorView* view : std::as_const(m_views))
        view->setScale(scale);
}

void MonitorLayer::setEditable(bool editable)
{
    m_isEditable = editable;
    for (MonitorView* view : std::as_const(m_views))
        view->setEditable(editable);
}

MonitorView* MonitorLayer::find(const QString& label) const
{
    for (MonitorView* view : m_views) {
        if (!view->isHidden() && view->label() == label)
            return view;
    }
    return nullptr;
}

} // namespace windfall
