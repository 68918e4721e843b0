#include "app/ui/touch.h"

#include "app/platform/window_frame.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QGraphicsView>
#include <QScrollBar>
#include <QScroller>
#include <QWindow>

namespace windfall {
namespace {

constexpr double fingerSlopPixels = 8;
constexpr std::chrono::milliseconds holdTime{550};
constexpr const char* atOnceProperty = "takesTouchAtOnce";
constexpr const char* touchInUseProperty = "isTouchInUse";

bool isFinger(const QMouseEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

// The nearest one around `widget` that can go that way. A graphics view decides for itself what a drag does.
QAbstractScrollArea* areaToScroll(QWidget* widget, QPointF movement)
{
    const bool isVertical = std::abs(movement.y()) > std::abs(movement.x());
    for (; widget && !widget->isWindow() && !qobject_cast<QAbstractSlider*>(widget);
         widget = widget->parentWidget()) {
        auto* area = qobject_cast<QAbstractScrollArea*>(widget->parentWidget());
        if (!area || area->viewport() != widget)
            continue;
        if (qobject_cast<QGraphicsView*>(area))
            return nullptr;
        if (auto* list = qobject_cast<QAbstractItemView*>(area); list && isVertical)
            list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        const QScrollBar* bar = isVertical ? area->verticalScrollBar() : area->horizontalScrollBar();
        if (bar->maximum() > bar->minimum())
            return area;
    }
    return nullptr;
}

void scrollByFinger(QAbstractScrollArea* area, QScroller::Input input, const QMouseEvent& event)
{
    if (!area)
        return;
    QScroller* scroller = QScroller::scroller(area->viewport());
    if (input == QScroller::InputPress) {
        QScrollerProperties habits = scroller->scrollerProperties();
        for (const auto policy :
             {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy})
            habits.setScrollMetric(policy, QVariant::fromValue(QScrollerProperties::OvershootAlwaysOff));
        habits.setScrollMetric(QScrollerProperties::DragStartDistance, 0);
        scroller->setScrollerProperties(habits);
    }
    scroller->handleInput(input, area->viewport()->mapFromGlobal(event.globalPosition()),
                          qint64(event.timestamp()));
}

} // namespace

TouchGestures::TouchGestures()
{
    m_holdTimer.setObjectName("holdTimer");
    m_holdTimer.setSingleShot(true);
    connect(&m_holdTimer, &QTimer::timeout, this, &TouchGestures::hold);
    qApp->setProperty(touchInUseProperty, isTablet());
    qApp->installEventFilter(this);
}

void TouchGestures::passAtOnce(QWidget* widget)
{
    widget->setProperty(atOnceProperty, true);
}

bool TouchGestures::isInUse()
{
    return qApp->property(touchInUseProperty).toBool();
}

bool TouchGestures::eventFilter(QObject* watched, QEvent* event)
{
    if (m_isPassing || !watched->isWindowType())
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        qApp->setProperty(touchInUseProperty, isFinger(*mouse));
        return isFinger(*mouse) && filterPress(*static_cast<QWindow*>(watched), *mouse);
    case QEvent::MouseMove:
        return isFinger(*mouse) && filterMove(*mouse);
    case QEvent::MouseButtonRelease:
        return isFinger(*mouse) && filterRelease(*mouse);
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        followFingers(*static_cast<QTouchEvent*>(event));
        return false;
    case QEvent::TouchCancel:
        end();
        return false;
    default:
        return false;
    }
}

// The second of two quick taps comes as a press and then a double click.
bool TouchGestures::filterPress(QWindow& window, const QMouseEvent& press)
{
    if (m_gesture == Gesture::Pinch) // In a browser, the first finger presses again when the second comes.
        return true;
    if (press.type() == QEvent::MouseButtonPress) {
        end();
        m_window = &window;
        m_pressPos = press.globalPosition();
        m_pressed = QApplication::widgetAt(m_pressPos.toPoint());
        const bool canWait = m_pressed && !m_pressed->property(atOnceProperty).toBool();
        m_gesture = canWait ? Gesture::Undecided : Gesture::Mouse;
        if (canWait)
            m_holdTimer.start(holdTime);
    }
    if (m_gesture == Gesture::Undecided)
        m_held.emplace_back(press.clone());
    return m_gesture == Gesture::Undecided;
}

bool TouchGestures::filterMove(const QMouseEvent& move)
{
    const QPointF movement = move.globalPosition() - m_pressPos;
    if (m_gesture == Gesture::Undecided && std::hypot(movement.x(), movement.y()) > fingerSlopPixels) {
        m_scrolled = areaToScroll(m_pressed, movement);
        if (m_scrolled) {
            m_gesture = Gesture::Scroll;
            scrollByFinger(m_scrolled, QScroller::InputPress, *m_held.front());
        } else {
            passHeldEvents();
        }
    }
    if (m_gesture == Gesture::Scroll)
        scrollByFinger(m_scrolled, QScroller::InputMove, move);
    return m_gesture != Gesture::None && m_gesture != Gesture::Mouse;
}

bool TouchGestures::filterRelease(const QMouseEvent& release)
{
    const Gesture gesture = m_gesture;
    if (gesture == Gesture::Scroll)
        scrollByFinger(m_scrolled, QScroller::InputRelease, release);
    if (gesture == Gesture::Undecided) {
        // A finger wobbles, so a tap ends where it began.
        const QMouseEvent& press = *m_held.front();
        m_held.push_back(std::make_unique<QMouseEvent>(QEvent::MouseButtonRelease, press.position(),
                                                       press.globalPosition(), Qt::LeftButton, Qt::NoButton,
                                                       release.modifiers(), release.pointingDevice()));
        passHeldEvents();
    }
    end();
    return gesture != Gesture::None && gesture != Gesture::Mouse;
}

void TouchGestures::followFingers(const QTouchEvent& touch)
{
    const QList<QEventPoint>& points = touch.points();
    if (touch.type() == QEvent::TouchEnd && m_gesture == Gesture::Pinch)
        m_gesture = Gesture::Spent;
    if (points.size() != 2 || (m_gesture != Gesture::Undecided && m_gesture != Gesture::Pinch)) {
        m_fingers.reset();
        return;
    }
    m_gesture = Gesture::Pinch;
    const QLineF fingers(points[0].globalPosition(), points[1].globalPosition());
    if (const std::optional<QLineF> before = std::exchange(m_fingers, fingers))
        pinch(*before, fingers);
}

void TouchGestures::pinch(const QLineF& from, const QLineF& to)
{
    if (!m_pressed || from.length() < fingerSlopPixels)
        return;
    const QPointF local = m_pressed->mapFromGlobal(to.center());
    const QPoint way = to.center().toPoint() - from.center().toPoint();
    QWheelEvent pan(local, to.center(), way, {}, Qt::NoButton, Qt::NoModifier, Qt::ScrollUpdate, false);
    QCoreApplication::sendEvent(m_pressed, &pan);
    QNativeGestureEvent zoom(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, local,
                             m_pressed->mapTo(m_pressed->window(), local), to.center(),
                             to.length() / from.length() - 1, {});
    QCoreApplication::sendEvent(m_pressed, &zoom);
}

// Where there is no menu, a hold is a long press.
void TouchGestures::hold()
{
    if (m_gesture != Gesture::Undecided)
        return;
    if (m_pressed && !QApplication::activePopupWidget()) {
        const QPoint global = m_pressPos.toPoint();
        QContextMenuEvent request(QContextMenuEvent::Mouse, m_pressed->mapFromGlobal(global), global);
        QCoreApplication::sendEvent(m_pressed, &request);
        if (QApplication::activePopupWidget()) {
            m_gesture = Gesture::Spent;
            return;
        }
    }
    passHeldEvents();
}

void TouchGestures::passHeldEvents()
{
    m_gesture = Gesture::Mouse;
    m_isPassing = true;
    for (const std::unique_ptr<QMouseEvent>& event : std::exchange(m_held, {})) {
        if (m_window)
            QCoreApplication::sendEvent(m_window, event.get());
    }
    m_isPassing = false;
}

void TouchGestures::end()
{
    m_gesture = Gesture::None;
    m_holdTimer.stop();
    m_held.clear();
    m_fingers.reset();
}

} // namespace windfall
