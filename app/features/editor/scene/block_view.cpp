#include "app/features/editor/scene/block_view.h"

#include "app/features/editor/layout/mirror.h"
#include "app/features/editor/scene/accessible_blocks.h"
#include "app/ui/widgets.h"
#include "blocks/edits/surgery.h"
#include "blocks/notation/unread.h"

#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QFocusEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QToolTip>

namespace windfall {
namespace {

constexpr int dragThresholdPixels = 3;

} // namespace

BlockView::BlockView(Document& document, const BlockStyle& style, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_style(style), m_scene(new ScriptScene(style, this))
{
    installBlockAccessibility();
    setScene(m_scene);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(SmartViewportUpdate);
    setLayoutDirection(style.language().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    setZoom(usualZoom);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    connect(&document.player(), &Player::changed, this, &BlockView::showRunningScripts);
}

void BlockView::setZoom(double zoom)
{
    setTransform(scriptTransform(m_style, zoom));
}

void BlockView::showBlocks(const Scripts& scripts)
{
    m_scene->showScripts(scripts);
    m_stops.reset();
    showRunningScripts();
    Q_EMIT blocksMoved();
}

void BlockView::startAfresh()
{
    m_press.reset();
    Q_EMIT interrupted();
    m_scene->startAfresh();
    setCursorSpot({});
}

void BlockView::showRunningScripts()
{
    m_scene->setRunning(m_document.player().runtime().runningScripts(m_document.currentSpriteId()));
}

QRect BlockView::viewRectOf(const Spot& spot) const
{
    const PlacedBlock placed = m_scene->find(spot.block);
    return placed ? viewportTransform().mapRect(placed.rectOf(spot.argument)).toRect() : QRect();
}

void BlockView::scrollTo(const Spot& spot)
{
    const PlacedBlock placed = m_scene->find(spot.block);
    if (!placed)
        return;
    // Of a block that is too wide for the view, the start matters most.
    const QRectF visible = visibleArea();
    QRectF wanted = placed.rectOf(spot.argument);
    wanted.setWidth(std::min(wanted.width(), visible.width() * 0.6));
    if (!visible.contains(wanted))
        ensureVisible(wanted, 40, visible.intersects(wanted) ? 40 : viewport()->height() / 3);
}

void BlockView::scrollBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                    + (isRightToLeft() ? -pixels.x() : pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void BlockView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    Q_EMIT blocksMoved();
}

void BlockView::setCursorSpot(const Spot& spot)
{
    m_cursor = spot;
    m_scene->setMark(ScriptScene::Mark::Found, {});
    showCursor();
    if (m_isKeyboardEditing) {
        scrollTo(spot);
        announceCursor(*this);
    }
    Q_EMIT cursorChanged();
}

void BlockView::setKeyboardEditing(bool on)
{
    m_isKeyboardEditing = on;
    showCursor();
}

void BlockView::showCursor()
{
    m_scene->setMark(ScriptScene::Mark::Cursor, m_isKeyboardEditing ? m_cursor : Spot());
}

const QList<CursorStop>& BlockView::cursorStops() const
{
    if (!m_stops)
        m_stops = cursorStopsOf(m_scene->layouts());
    return *m_stops;
}

QString BlockView::spokenName(const Spot& spot) const
{
    const PlacedBlock placed = m_scene->find(spot.block);
    if (!placed)
        return {};
    const QString block = describe(*placed.layout);
    if (const MouthLayout* mouth = placed.layout->mouth(spot.argument))
        return (mouth == &placed.layout->mouths.first() ? tr("inside: %1") : tr("else part of: %1"))
            .arg(block);
    const BlockPart* part = placed.layout->part(spot.argument);
    if (!part)
        return block;
    return part->text.isEmpty() ? tr("empty slot in: %1").arg(block)
                                : tr("%1, in: %2").arg(part->text, block);
}

void BlockView::run(const BlockId& id)
{
    const auto at = locate(m_scene->scripts(), id);
    if (!at)
        return;
    const Stack stack = m_scene->scripts()[at->script].blocks;
    const SpriteId& sprite = m_document.currentSpriteId();
    if (!isValueShape(shapeIn(m_style.catalogue(), stack.first()))) {
        m_document.clickStack(stack);
        return;
    }
    const quint32 seed = QRandomGenerator::global()->generate();
    Q_EMIT valueReported({stack.first().id},
                         m_document.player().runtime().evaluate(sprite, stack.first(), seed).toText());
}

void BlockView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        return;
    const bool isLeft = event->button() == Qt::LeftButton;
    m_press = {isLeft ? m_scene->hitAt(scenePosAt(event->position())) : Hit(), event->pos(), !isLeft};
    setKeyboardEditing(false);
    const Hit& hit = m_press->hit;
    const bool isOnHole = hit.part && hit.part->kind == BlockPart::Kind::EmptyBoolean;
    setCursorSpot(isOnHole ? Spot{hit.spot().block, hit.part->argument} : Spot{hit.spot().block});
}

void BlockView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        m_press.reset();
    if (!m_press)
        return hover(event->pos());
    const QPoint movement = event->pos() - m_press->pos;
    if (!m_press->isScrolling && std::hypot(movement.x(), movement.y()) <= dragThresholdPixels)
        return;

    const Hit hit = m_press->hit;
    std::optional<Pickup> pickup = hit && !m_press->isScrolling ? pickUp(hit, movement) : std::nullopt;
    if (!pickup) {
        m_press = {{}, event->pos(), true};
        return scrollBy(-movement);
    }
    pickup->grip += scenePosAt(m_press->pos) - hit.placed.origin;
    pickup->leavesTail =
        event->modifiers().testFlag(Qt::ControlModifier) && !isDefinition(hit.placed.block());
    pickup->globalPos = event->globalPosition().toPoint();
    m_press.reset();
    Q_EMIT pickedUp(*pickup);
}

void BlockView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press =
        event->button() == Qt::RightButton ? std::nullopt : std::exchange(m_press, {});
    if (!press || press->isScrolling)
        return;
    if (!press->hit)
        Q_EMIT backgroundClicked(scenePosAt(press->pos));
    else if (press->hit.part && press->hit.part->isEditable())
        Q_EMIT fieldChosen(press->hit.spot(), {});
    else
        run(press->hit.spot().block);
}

void BlockView::hover(QPoint pos)
{
    const Hit hit = m_scene->hitAt(scenePosAt(pos));
    Qt::CursorShape shape = hit ? Qt::OpenHandCursor : Qt::ArrowCursor;
    if (hit.part && hit.part->isEditable())
        shape = hit.part->kind == BlockPart::Kind::Typed ? Qt::IBeamCursor : Qt::PointingHandCursor;
    if (viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
}

void BlockView::contextMenuEvent(QContextMenuEvent* event)
{
    m_press.reset();
    if (event->reason() == QContextMenuEvent::Keyboard) {
        Q_EMIT menuWanted(m_cursor, viewport()->mapToGlobal(viewRectOf(m_cursor).bottomLeft()));
        return;
    }
    setCursorSpot({m_scene->hitAt(scenePosAt(event->pos())).spot().block});
    Q_EMIT menuWanted(m_cursor, event->globalPos());
}

void BlockView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_isKeyboardEditing && handleCursorKey(*event));
}

void BlockView::keyReleaseEvent(QKeyEvent* event)
{
    event->ignore();
}

bool BlockView::handleCursorKey(const QKeyEvent& event)
{
    const auto step = [&](const Spot& from, int direction, std::optional<CursorStop::Kind> kind) {
        if (const Spot next = neighbourStop(cursorStops(), from, direction, kind))
            setCursorSpot(next);
        return true;
    };
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        return step(m_cursor, event.key() == Qt::Key_Up ? -1 : 1, CursorStop::Kind::Row);
    case Qt::Key_Left:
    case Qt::Key_Right:
        return step(m_cursor, (event.key() == Qt::Key_Left) != isRightToLeft() ? -1 : 1, {});
    case Qt::Key_Home:
    case Qt::Key_End:
        return step({}, event.key() == Qt::Key_End ? -1 : 1, CursorStop::Kind::Row);
    case Qt::Key_Escape:
        // The first lets go of the block, so that the next one starts a script. The second frees the keys.
        setKeyboardEditing(bool(m_cursor));
        setCursorSpot({});
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: {
        const PlacedBlock placed = m_scene->find(m_cursor.block);
        const BlockPart* part = placed ? placed.layout->part(m_cursor.argument) : nullptr;
        if (!part || !part->isEditable())
            return false;
        Q_EMIT fieldChosen(m_cursor, {});
        return true;
    }
    default:
        return false;
    }
}

void BlockView::focusInEvent(QFocusEvent* event)
{
    QGraphicsView::focusInEvent(event);
    if (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason)
        return;
    // Qt also gives these reasons when the focus merely falls here from a widget that has gone.
    if (!window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    setKeyboardEditing(true);
    setCursorSpot(m_scene->find(m_cursor.block) ? m_cursor : neighbourStop(cursorStops(), {}, 1));
}

void BlockView::focusOutEvent(QFocusEvent* event)
{
    QGraphicsView::focusOutEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason
        || event->reason() == Qt::MouseFocusReason)
        setKeyboardEditing(false);
}

void BlockView::hideEvent(QHideEvent* event)
{
    QGraphicsView::hideEvent(event);
    Q_EMIT interrupted();
}

bool BlockView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Hit hit = m_scene->hitAt(scenePosAt(help->pos()));
    if (hit)
        QToolTip::showText(help->globalPos(), plainToolTip(helpFor(m_style.catalogue(), hit.placed.block())),
                           this);
    else
        QToolTip::hideText();
    return true;
}

QString helpFor(const Catalogue& catalogue, const Block& block)
{
    if (isUnread(block))
        return BlockView::tr("Windfall could not read this line, so it does nothing. %1")
            .arg(block.fieldValue(unreadReasonField));
    const BlockSpec* spec = catalogue.find(block.opcode);
    if (!spec)
        return BlockView::tr(
            "Windfall does not have this block. It does nothing here, but stays in your project.");
    return spec->help ? QCoreApplication::translate("BlockHelp", spec->help) : QString();
}

} // namespace windfall
