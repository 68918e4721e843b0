#pragma once

#include <QMouseEvent>
#include <QPointer>
#include <QTimer>

#include <memory>

class QAbstractScrollArea;
class QWindow;

namespace windfall {

// Makes fingers work on every widget. Qt turns the first finger into a mouse; this holds its press back until
// the gesture is known. A tap or a drag is then passed on, a swipe scrolls, a hold asks for the context menu,
// and two fingers zoom and pan as they do on a touchpad. Have one for as long as there are windows.
class TouchGestures : public QObject {
    Q_OBJECT

public:
    TouchGestures();

    // For a widget on which a hold means holding, such as the stage: it gets every press as it comes.
    static void passAtOnce(QWidget* widget);
    // Whether the last press anywhere was a finger's.
    static bool isInUse();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Undecided, Mouse, Scroll, Pinch, Spent };

    bool filterPress(QWindow& window, const QMouseEvent& press);
    bool filterMove(const QMouseEvent& move);
    bool filterRelease(const QMouseEvent& release);
    void followFingers(const QTouchEvent& touch);
    void pinch(const QLineF& from, const QLineF& to);
    void hold();
    void passHeldEvents();
    void end();

    Gesture m_gesture = Gesture::None;
    QPointer<QWindow> m_window;
    QPointer<QWidget> m_pressed;
    QPointer<QAbstractScrollArea> m_scrolled;
    QPointF m_pressPos; // Global, as all places here.
    std::vector<std::unique_ptr<QMouseEvent>> m_held;
    std::optional<QLineF> m_fingers;
    QTimer m_holdTimer{this};
    bool m_isPassing = false;
};

} // namespace windfall
