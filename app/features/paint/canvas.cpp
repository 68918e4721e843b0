#include "app/features/paint/canvas.h"

#include "app/features/paint/artwork/pixels.h"
#include "app/features/paint/tools/centre_tool.h"
#include "app/features/paint/tools/guides.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QCoreApplication>
#include <QGraphicsItem>
#include <QMouseEvent>
#include <QScrollBar>

namespace windfall::paint {
namespace {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 32;
constexpr double mostFittedZoom = 3;
constexpr double roomToScroll = 1200;

QRectF withRoom(const QRectF& rect, double room)
{
    return rect.marginsAdded({room, room, room, room});
}

} // namespace

Canvas::Canvas(Easel& easel, QWidget* parent) : QGraphicsView(parent), m_easel(easel)
{
    setLayoutDirection(Qt::LeftToRight);
    setScene(new QGraphicsScene(this));
    scene()->setStickyFocus(true);
    setRole(this, Role::Bare);
    setAccessibleName(tr("Drawing"));
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumSize(160, 120);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    restartTool();

    connect(&easel, &Easel::opened, this, [this](bool isElsewhere) {
        restartTool();
        if (isElsewhere)
            zoomToFit();
    });
    connect(&easel, &Easel::pictureChanged, this, [this] {
        m_picture = {};
        viewport()->update();
    });
    connect(&easel, &Easel::markingsChanged, viewport(), qOverload<>(&QWidget::update));
}

Canvas::~Canvas() = default;

void Canvas::setTool(ToolKind kind)
{
    m_toolKind = kind;
    restartTool();
    if (kind != ToolKind::Select)
        m_easel.select(&Artwork::deselect);
}

void Canvas::restartTool()
{
    m_gestureTool = nullptr;
    m_isMouseInText = false;
    m_tool = makeTool(m_toolKind, m_easel, *scene());
    m_centreTool = makeTool(ToolKind::Centre, m_easel, *scene());
    m_easel.endPreview();
    viewport()->update();
}

void Canvas::zoomBy(double factor)
{
    const auto selected = m_easel.artwork().selectionBounds();
    zoomAbout(factor, viewport()->rect().center());
    if (selected && factor > 1)
        centerOn(selected->center());
}

void Canvas::zoomToFit()
{
    const Artwork& artwork = m_easel.artwork();
    const Mount& mount = artwork.mount();
    const QRectF drawing = artwork.bounds();
    const bool showsStage = mount.isBackdrop || drawing.isNull();
    const QRectF wanted =
        showsStage ? mount.stageRect() : drawing | withRoom({mount.centre, QSizeF(0, 0)}, 1);
    const QSizeF room = QSizeF(viewport()->size()) - QSizeF(1, 1) * (showsStage ? 16 : 96);
    const double scale = std::clamp(std::min(room.width() / wanted.width(), room.height() / wanted.height()),
                                    leastZoom, mostFittedZoom);
    setSceneRect(withRoom(wanted, roomToScroll));
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(wanted.center());
    m_isFitted = true;
}

std::optional<Canvas::Vantage> Canvas::vantage() const
{
    if (m_isFitted)
        return std::nullopt;
    return Vantage{mapToScene(viewport()->rect().center()), zoom()};
}

void Canvas::lookFrom(const Vantage& vantage)
{
    zoomBy(vantage.zoom / zoom());
    centerOn(vantage.centre);
}

void Canvas::zoomAbout(double factor, QPoint position)
{
    const QPointF anchor = pointerAt(position).at;
    const double scale = std::clamp(zoom() * factor, leastZoom, mostZoom);
    setTransform(QTransform::fromScale(scale, scale));
    scrollBy(mapFromScene(anchor) - position);
}

void Canvas::scrollBy(QPoint way)
{
    m_isFitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + way.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + way.y());
}

Pointer Canvas::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    return {viewportTransform().inverted().map(position), 1 / zoom(), modifiers};
}

bool Canvas::takesCentre(const Pointer& pointer) const
{
    return CentreTool::isOnCentre(m_easel.artwork(), pointer) && m_tool->yieldsToCentre(pointer);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    beginGesture(event, &Tool::press);
    if (m_isMouseInText)
        QGraphicsView::mousePressEvent(event);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    beginGesture(event, &Tool::doubleClick);
    if (m_isMouseInText)
        QGraphicsView::mouseDoubleClickEvent(event);
}

void Canvas::beginGesture(QMouseEvent* event, void (Tool::*begin)(const Pointer&))
{
    if (event->button() == Qt::MiddleButton)
        m_panFrom = event->pos();
    if (event->button() != Qt::LeftButton)
        return;
    m_isFitted = false;
    m_isMouseInText = itemAt(event->pos()) != nullptr;
    if (m_isMouseInText)
        return;
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    m_gestureTool = takesCentre(pointer) ? m_centreTool.get() : m_tool.get();
    (m_gestureTool->*begin)(pointer);
    viewport()->update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_hover = event->position();
    if (m_isMouseInText) {
        QGraphicsView::mouseMoveEvent(event);
    } else if (m_panFrom) {
        scrollBy(*std::exchange(m_panFrom, event->pos()) - event->pos());
    } else if (m_gestureTool) {
        // What is carried past the edge takes the view along. A brush would leave a zigzag.
        const QRect view = viewport()->rect();
        const QPoint inside(std::clamp(event->pos().x(), 0, view.width()),
                            std::clamp(event->pos().y(), 0, view.height()));
        if (m_gestureTool->footprint() == 0)
            scrollBy((event->pos() - inside) / 3);
        m_gestureTool->drag(pointerAt(event->position(), event->modifiers()));
    } else {
        const Pointer pointer = pointerAt(event->position(), event->modifiers());
        viewport()->setCursor((takesCentre(pointer) ? m_centreTool : m_tool)->cursorAt(pointer));
    }
    viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        m_panFrom.reset();
    if (event->button() != Qt::LeftButton)
        return;
    if (std::exchange(m_isMouseInText, false))
        QGraphicsView::mouseReleaseEvent(event);
    if (Tool* tool = std::exchange(m_gestureTool, nullptr)) {
        tool->release(pointerAt(event->position(), event->modifiers()));
        viewport()->update();
        Q_EMIT gestureEnded();
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double anglePerDoubling = 480;
    m_isFitted = false;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAbout(std::exp2(event->angleDelta().y() / anglePerDoubling), event->position().toPoint());
    else
        scrollBy(-(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta()));
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::NativeGesture)
        return QGraphicsView::viewportEvent(event);
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture)
        zoomAbout(1 + gesture->value(), gesture->position().toPoint());
    return true;
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        if (!m_gestureTool)
            m_easel.select(&Artwork::deselect);
        restartTool();
        Q_EMIT gestureEnded();
    } else if (scene()->focusItem()) {
        QCoreApplication::sendEvent(scene(), event);
    } else if (m_tool->pressKey(*event)) {
        Q_EMIT gestureEnded();
    } else {
        event->ignore();
    }
}

void Canvas::leaveEvent(QEvent*)
{
    m_hover.reset();
    viewport()->update();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_isFitted)
        zoomToFit();
}

void Canvas::drawBackground(QPainter* painter, const QRectF& rect)
{
    painter->fillRect(rect, chequerBrush(1 / zoom()));
    paintStageEdge(*painter);
    paintArtwork(*painter);
}

void Canvas::drawForeground(QPainter* painter, const QRectF& rect)
{
    const double pixel = 1 / zoom();
    painter->save();
    (m_gestureTool ? m_gestureTool : m_tool.get())->paint(*painter, pixel);
    painter->restore();
    if (m_easel.artwork().mount().isBackdrop)
        veilOutsideStage(*painter, rect);
    if (const double radius = m_tool->footprint() / 2; m_hover && radius > 0) {
        QPainterPath circle;
        circle.addEllipse(pointerAt(*m_hover).at, radius, radius);
        paintGuide(*painter, circle, pixel);
    }
    if (!m_easel.artwork().mount().isBackdrop)
        paintCentre(*painter);
}

void Canvas::paintArtwork(QPainter& painter)
{
    const double density = viewport()->devicePixelRatioF();
    const QTransform toPicture = viewportTransform() * QTransform::fromScale(density, density);
    const QSize size = viewport()->size() * density;
    if (m_picture.size() != size || m_pictureTransform != toPicture) {
        m_pictureTransform = toPicture;
        m_picture = rasterise({{0, 0}, size}, 1, [&](QPainter& picturePainter) {
            picturePainter.setTransform(toPicture);
            m_easel.shown().paint(picturePainter);
        });
        m_picture.setDevicePixelRatio(density);
    }
    painter.save();
    painter.resetTransform();
    painter.drawImage(0, 0, m_picture);
    painter.restore();
}

void Canvas::paintStageEdge(QPainter& painter) const
{
    QPainterPath edge;
    edge.addRect(m_easel.artwork().mount().stageRect());
    painter.strokePath(edge, QPen(themeColours().strongBorder, 1 / zoom()));
}

void Canvas::veilOutsideStage(QPainter& painter, const QRectF& visible) const
{
    const QRectF stage = m_easel.artwork().mount().stageRect();
    QPainterPath outside;
    outside.addRect(stage);
    outside.addRect(withRoom(visible | stage, 1));
    QColor veil = themeColours().window;
    veil.setAlphaF(0.85F);
    painter.fillPath(outside, veil);
    paintStageEdge(painter);
}

void Canvas::paintCentre(QPainter& painter) const
{
    const bool isAtHand = m_toolKind == ToolKind::Centre || m_gestureTool == m_centreTool.get()
                          || (m_hover && !m_gestureTool && takesCentre(pointerAt(*m_hover)));
    const double radius = isAtHand ? 9 : 6.5;
    QPainterPath target;
    target.addEllipse({0, 0}, radius, radius);
    for (const QPointF arm : {QPointF(radius + 4, 0), QPointF(0, radius + 4)}) {
        target.moveTo(-arm);
        target.lineTo(arm);
    }
    painter.save();
    painter.translate(m_easel.artwork().mount().centre);
    painter.scale(1 / zoom(), 1 / zoom());
    painter.strokePath(target, QPen(Qt::white, 4, Qt::SolidLine, Qt::RoundCap));
    if (isAtHand)
        painter.fillPath(target, themeColours().highlight);
    painter.strokePath(target, QPen(QColor(0x35, 0x28, 0x4A), 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.restore();
}

} // namespace windfall::paint
