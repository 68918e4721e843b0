#pragma once

#include "app/features/lab/plot/plot_gestures.h"
#include "app/features/lab/plot/time_window.h"

#include <QTimer>
#include <QWidget>

namespace windfall {

// The live plot. See plot_gestures.h for what the mouse and the keys do on it.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(Lab& lab, QWidget* parent = nullptr);

    // As it is drawn now, before it is magnified.
    const Plot& plot();
    // Shows less time for a positive number of steps, and more for a negative one.
    void zoom(int steps);
    // Makes lines and numbers larger, for a projector.
    void setMagnification(double magnification);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void invalidate();
    void showAtOnce();
    void drawPaper();
    void drawChart();
    void paintInvitation(QPainter& painter);

    Lab& m_lab;
    TimeWindow m_window;
    double m_magnification = 1;
    std::optional<Plot> m_plot; // None after a change.
    QPixmap m_paper;
    Plot m_plotOfPaper;
    QPixmap m_picture;
    bool m_isPictureStale = true;
    QTimer m_rest; // Runs after each drawing, so that a playing project keeps most of the time.

    int m_wheelTurn = 0;
    std::unique_ptr<PlotDrag> m_drag;
    Plot m_plotAtPress;
};

} // namespace windfall
