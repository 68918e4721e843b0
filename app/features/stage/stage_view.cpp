#include "app/features/stage/stage_view.h"

#include "app/features/stage/answer_box.h"
#include "app/features/stage/monitors/monitor_layer.h"
#include "app/features/stage/project_keys.h"
#include "app/ui/theme.h"
#include "app/ui/touch.h"
#include "sprites/touching/touching.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QWindow>

namespace windfall {

StageView::StageView(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_monitors(new MonitorLayer(document, this)),
      m_answerBox(new AnswerBox(document.player(), this))
{
    setLayoutDirection(Qt::LeftToRight); // Also in Arabic, as are its monitors.
    setAccessibleName(tr("Stage"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    TouchGestures::passAtOnce(this);
    connect(new ProjectKeys(document.player(), this), &ProjectKeys::pressed, this,
            &StageView::realKeyPressed);

    connect(&document.player(), &Player::changed, this, &StageView::followRun);
    connect(&document, &Document::changed, this, [this] { m_canvas.invalidate(); });
    connect(&document, &Document::replaced, this, [this] {
        m_canvas.invalidate();
        m_drag.reset();
    });
    connect(m_monitors, &MonitorLayer::monitorAdded, m_answerBox, &QWidget::raise);
    followRun();
}

void StageView::setEditable(bool editable)
{
    m_isEditable = editable;
    m_monitors->setEditable(editable);
}

void StageView::setOverlay(Overlay overlay)
{
    m_overlay = std::move(overlay);
    update();
}

QTransform StageView::stageToView() const
{
    return {
        double(width()) / stageWidth, 0, 0, -double(height()) / stageHeight, width() / 2.0, height() / 2.0};
}

QPointF StageView::stagePosOf(QPointF viewPos) const
{
    return stageToView().inverted().map(viewPos);
}

void StageView::followRun()
{
    if (m_canvas.follow(m_document.world()) || m_overlay)
        update();
    m_monitors->followRun();
    m_answerBox->followRun();
}

void StageView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.drawImage(QRectF(rect()), m_canvas.picture(m_document.world(), size() * devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_overlay) {
        painter.save();
        m_overlay(painter, stageToView());
        painter.restore();
    }
    paintFrame(painter);
}

void StageView::paintFrame(QPainter& painter) const
{
    constexpr double radius = 9;
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    QPainterPath corners = outline;
    corners.addRect(rect());
    painter.fillPath(corners, themeColours().window);
    painter.strokePath(outline, themeColours().border);
}

void StageView::resizeEvent(QResizeEvent*)
{
    m_monitors->setScale(double(width()) / stageWidth);
    m_answerBox->placeOnStage();
}

void StageView::showEvent(QShowEvent*)
{
    if (QWindow* handle = window()->windowHandle())
        handle->installEventFilter(this);
}

// Scripts follow the pointer all over the window, which hears of it whatever widget it is on.
bool StageView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseMove && isVisible())
        movePointer(mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition()));
    return false;
}

void StageView::movePointer(QPointF viewPos)
{
    constexpr int right = stageWidth / 2 + 1;
    constexpr int top = stageHeight / 2 + 1;
    const QPointF stagePos = stagePosOf(viewPos);
    // Scripts see whole pixels up to the edge, so smaller and further moves need not be recorded.
    const QPoint seen(std::clamp(qRound(stagePos.x()), -right, right),
                      std::clamp(qRound(stagePos.y()), -top, top));
    if (std::exchange(m_pointer, seen) != seen)
        m_document.player().post(MouseChange{stagePos});
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressPos = event->position();
    if (m_isEditable)
        Q_EMIT targetPressed(targetAt(m_document.world(), stagePosOf(event->position())));
    m_document.player().post(MouseChange{stagePosOf(event->position()), true});
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double dragDistance = 3;
    movePointer(event->position());
    if (m_pressPos && QLineF(*m_pressPos, event->position()).length() > dragDistance)
        beginDrag(stagePosOf(*std::exchange(m_pressPos, std::nullopt)));
    if (isDragAlive())
        m_document.player().post(SpriteDrag{m_drag->target, stagePosOf(event->position()) + m_drag->offset});
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF stagePos = stagePosOf(event->position());
    const bool endsDrag = m_drag.has_value();
    if (isDragAlive())
        endDrag(stagePos);
    m_pressPos.reset();
    m_drag.reset();
    unsetCursor();
    m_document.player().post(MouseChange{stagePos, false, endsDrag});
}

void StageView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const World& world = m_document.world();
    const Target& target = world.target(targetAt(world, stagePosOf(event->position())));
    if (m_isEditable && event->button() == Qt::LeftButton && !target.isStage())
        m_document.setCurrentSprite(SpriteId(world.spriteOf(target).id));
    mousePressEvent(event);
}

// In Scratch the wheel starts the scripts of the up and down arrow keys.
void StageView::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().y();
    const QString key = turn > 0 ? "up arrow" : "down arrow";
    if (turn == 0 || m_document.player().runtime().keysDown().contains(key))
        return;
    m_document.player().post(KeyChange{key, true});
    m_document.player().post(KeyChange{key, false});
}

void StageView::beginDrag(QPointF stagePos)
{
    const World& world = m_document.world();
    const Target& target = world.target(targetAt(world, stagePos));
    if (target.isStage() || !(m_isEditable || target.pose.draggable))
        return;
    const QPointF position(target.pose.x, target.pose.y);
    const int layer = world.snapshot().sprites.at(target.sprite).layer;
    m_drag = Drag{target.id, world.spriteOf(target).id, position, layer, position - stagePos};
    setCursor(Qt::ClosedHandCursor);
    m_document.player().post(SpriteDrag{m_drag->target, position});
}

// A clone can be deleted while it is held, and another can then take its id.
bool StageView::isDragAlive() const
{
    const World& world = m_document.world();
    return m_drag && world.exists(m_drag->target) && world.target(m_drag->target).isDragged;
}

void StageView::endDrag(QPointF stagePos)
{
    const bool isClone = m_document.world().target(m_drag->target).isClone;
    m_document.player().post(SpriteDrag{m_drag->target, stagePos + m_drag->offset, false});
    if (!m_isEditable)
        return;
    m_document.setCurrentSprite(m_drag->sprite);
    if (!isClone)
        m_document.recordDrag(m_drag->sprite, m_drag->from, m_drag->fromLayer);
}

} // namespace windfall
