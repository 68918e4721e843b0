#pragma once

#include <QAbstractButton>
#include <QFrame>

#include <array>

namespace windfall::paint {

class ColourSlider;

// A round dab of one colour, or of none. A ring stands for an outline.
class Swatch : public QAbstractButton {
    Q_OBJECT

public:
    Swatch(const QColor& colour, int diameter, QWidget* parent = nullptr);

    const QColor& colour() const { return m_colour; }
    void setColour(const QColor& colour);
    void setRing(bool isRing) { m_isRing = isRing; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
    bool m_isRing = false;
};

// The commonest colours in a row, one click away. It shows as many as there is room for.
class ColourStrip : public QWidget {
    Q_OBJECT

public:
    explicit ColourStrip(QWidget* parent = nullptr);

    QSize sizeHint() const override { return maximumSize(); }

Q_SIGNALS:
    void picked(const QColor& colour);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

// A pop-up with a paintbox of ready colours, and Scratch's three sliders for mixing others.
// It deletes itself when closed. An invalid colour is "no colour".
class ColourPicker : public QFrame {
    Q_OBJECT

public:
    ColourPicker(const QColor& colour, QWidget* parent);

    void popUpBelow(const QWidget& anchor);

Q_SIGNALS:
    void picked(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makePaintbox(const QColor& current);
    QLayout* makeSliders();
    void mix();
    void shadeSliders();

    std::array<ColourSlider*, 3> m_sliders{}; // Hue, saturation and brightness, each from 0 to 100.
};

} // namespace windfall::paint
