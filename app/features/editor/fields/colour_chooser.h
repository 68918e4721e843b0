#pragma once

#include <QImage>
#include <QMouseEvent>
#include <QWidget>

#include <array>
#include <functional>

class QLabel;
class QSlider;

namespace windfall {

// A still of the stage with a magnifying glass, to take a colour from.
class StageDropper : public QWidget {
    Q_OBJECT

public:
    explicit StageDropper(QImage stage);

Q_SIGNALS:
    void picked(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { aimAt(event->pos()); }
    void mousePressEvent(QMouseEvent* event) override { aimAt(event->pos()); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void aimAt(QPoint pixel);

    QImage m_stage;
    QPoint m_aim;
};

// Scratch's three sliders from 0 to 100, and a dropper.
class ColourChooser : public QWidget {
    Q_OBJECT

public:
    ColourChooser(const QColor& colour, std::function<QImage()> takeStagePicture);

Q_SIGNALS:
    void picked(const QColor& colour);
    void resized();

private:
    QColor colourWith(size_t slider, int value) const;
    void setColour(const QColor& colour);
    void showSliders();
    void showDropper();

    std::function<QImage()> m_takeStagePicture;
    QWidget* m_controls;
    std::array<QSlider*, 3> m_sliders = {};
    std::array<QLabel*, 3> m_numbers = {};
};

} // namespace windfall
