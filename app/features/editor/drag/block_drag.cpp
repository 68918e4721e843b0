#include "app/features/editor/drag/block_drag.h"

#include "app/features/editor/commands/block_clipboard.h"
#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/drag/drag_picture.h"
#include "app/features/editor/names/names.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace windfall {
namespace {

constexpr int edgePixels = 28;
// Long enough that a pointer on its way to the palette or the stage does not scroll.
constexpr int edgeDwellMs = 220;
constexpr int edgeStepMs = 16;

Snapper snapperFor(WorkspaceView& workspace, const Pickup& pickup)
{
    Scripts others = workspace.scripts();
    Stack dragged = pickup.copy;
    if (dragged.isEmpty())
        dragged = pickup.leavesTail ? detachBlock(others, pickup.taken) : detachStack(others, pickup.taken);
    return {workspace.scriptScene().layouter(), std::move(others), std::move(dragged)};
}

} // namespace

BlockDrag::BlockDrag(WorkspaceView& workspace, const Pickup& pickup, Surroundings surroundings)
    : QObject(&workspace), m_workspace(workspace), m_pickup(pickup), m_surroundings(surroundings),
      m_snapper(snapperFor(workspace, pickup)),
      m_picture(new DragPicture(workspace.blockStyle(), m_snapper.draggedLayout(), pickup.grip,
                                workspace.zoom(), workspace.window())),
      m_edgeTimer(this)
{
    m_edgeTimer.setObjectName("edgeTimer");
    connect(&m_edgeTimer, &QTimer::timeout, this, &BlockDrag::scrollAtEdge);
    connect(&workspace, &BlockView::interrupted, this, &BlockDrag::finish);
    connect(&workspace.document(), &Document::changed, this, &BlockDrag::finish);
    QGuiApplication::setOverrideCursor(Qt::ClosedHandCursor);
    qApp->installEventFilter(this);
    moveTo(pickup.globalPos);
}

BlockDrag::~BlockDrag()
{
    if (m_isOver)
        return;
    QGuiApplication::restoreOverrideCursor();
    delete m_picture;
}

bool BlockDrag::eventFilter(QObject* watched, QEvent* event)
{
    // Windows must see their events first, to keep track of the buttons.
    if (!watched->isWidgetType())
        return false;
    switch (event->type()) {
    case QEvent::MouseMove:
        moveTo(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton) {
            moveTo(mouse->globalPosition().toPoint());
            drop();
        }
        return true;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            finish();
        return true;
    case QEvent::WindowDeactivate:
        if (watched == m_workspace.window())
            finish();
        return false;
    case QEvent::Wheel:
        return static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
    case QEvent::ShortcutOverride:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::ContextMenu:
    case QEvent::ToolTip:
        event->accept();
        return true;
    default:
        return false;
    }
}

void BlockDrag::moveTo(QPoint globalPos)
{
    m_globalPos = globalPos;
    m_picture->follow(globalPos, m_pickup.copy.isEmpty() && m_surroundings.bin.contains(globalPos));
    const QPointF pointer = m_workspace.scenePosAt(viewPos());
    if (isOverWorkspace())
        m_snapper.moveTo(pointer - m_pickup.grip, pointer);
    else
        m_snapper.letGo();
    showPreview();

    if (m_surroundings.courier)
        m_surroundings.courier->hover(Parcel::Kind::Script, globalPos);
    if (edgePush().isNull())
        m_edgeTimer.stop();
    else if (!m_edgeTimer.isActive())
        m_edgeTimer.start(edgeDwellMs);
}

void BlockDrag::showPreview()
{
    const Place place = m_snapper.place();
    if (std::exchange(m_previewed, place) == place)
        return;
    m_workspace.preview(m_snapper.preview());
    m_workspace.scriptScene().setMark(ScriptScene::Mark::DropSlot, place.kind == Place::Kind::Slot
                                                                       ? Spot{place.block, place.input}
                                                                       : Spot());
}

// The nearer the edge, the faster.
QPoint BlockDrag::edgePush() const
{
    const auto push = [](int at, int length) {
        return (std::max(0, at - (length - edgePixels)) - std::max(0, edgePixels - at)) / 2;
    };
    const QSize size = m_workspace.viewport()->size();
    return isOverWorkspace() ? QPoint(push(viewPos().x(), size.width()), push(viewPos().y(), size.height()))
                             : QPoint();
}

void BlockDrag::scrollAtEdge()
{
    m_edgeTimer.setInterval(edgeStepMs);
    m_workspace.scrollFurther(edgePush());
    moveTo(m_globalPos);
}

void BlockDrag::drop()
{
    finish();
    if (isOverWorkspace())
        dropInWorkspace();
    else if (m_surroundings.bin.contains(m_globalPos))
        deleteBlocks(m_workspace, m_pickup.taken, m_pickup.leavesTail ? WithTail::No : WithTail::Yes);
    else if (m_surroundings.courier)
        m_surroundings.courier->deliver(parcelOf(m_workspace.document(), m_snapper.dragged()), m_globalPos);
}

void BlockDrag::dropInWorkspace()
{
    const Catalogue& catalogue = m_workspace.document().catalogue();
    const auto from = locate(m_workspace.scripts(), m_pickup.taken);
    const bool movesWholeScript = from && from->isTop() && from->stack->size() == m_snapper.dragged().size()
                                  && m_snapper.place().kind == Place::Kind::Free;
    m_workspace.editScripts(
        from ? tr("Move Blocks") : tr("Add Blocks"), [&](Project& project, Scripts& scripts) {
            // A script that only moves keeps its turn among the hats.
            if (movesWholeScript) {
                scripts[from->script].position = m_snapper.dropPosition();
                return;
            }
            Stack stack = m_snapper.dragged();
            if (!from)
                adoptBlocks(project, catalogue, stack);
            scripts = m_snapper.others();
            attach(catalogue, scripts, std::move(stack), m_snapper.place(), m_snapper.dropPosition());
        });
    m_workspace.setCursorSpot({m_snapper.dragged().first().id});
    m_workspace.setFocus();
}

void BlockDrag::finish()
{
    qApp->removeEventFilter(this);
    m_workspace.disconnect(this);
    m_workspace.document().disconnect(this);
    m_edgeTimer.stop();
    m_isOver = true;
    QGuiApplication::restoreOverrideCursor();
    delete m_picture;
    m_workspace.scriptScene().setMark(ScriptScene::Mark::DropSlot, {});
    m_workspace.endPreview();
    if (m_surroundings.courier)
        m_surroundings.courier->stopHovering();
    deleteLater();
}

} // namespace windfall
