#pragma once

#include "app/features/lab/plot.h"

#include <QTimer>
#include <QWidget>

namespace windfall {

// The live plot. A click rewinds to that frame, a drag along the axis of time moves the cursor, and a drag
// across the lines selects a stretch. It turns the page when the cursor leaves it.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(Lab& lab, QWidget* parent = nullptr);

    // As it is drawn now.
    const Plot& plot();
    // Shows less time for a positive number of steps, and more for a negative one.
    void zoom(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Pressed, Scrubbing, Selecting };

    void invalidate();
    qint64 frameToShow() const;
    Stretch framesToShow();
    void drawPaper();
    void drawChart();
    void paintAdvice(QPainter& painter, const QString& text);
    bool grabsCursor(QPointF pos);
    void selectBetween(qint64 anchor, qint64 frame, const Watch& watch);

    Lab& m_lab;
    std::optional<Plot> m_plot; // None after a change.
    QPixmap m_paper;
    Plot m_plotOfPaper;
    QPixmap m_picture;
    bool m_isPictureStale = true;
    QTimer m_rest; // Runs after each drawing, so that a playing project keeps most of the time.

    qint64 m_firstShown = 0;
    std::optional<qint64> m_chosenSpan;
    int m_wheelTurn = 0;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressPos;
    qint64 m_anchorFrame = 0;
};

} // namespace windfall
