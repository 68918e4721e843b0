#pragma once

#include <QAbstractButton>

#include <array>

namespace windfall {

class ColourSlider;

// Light, full and dark shades of a rainbow, then skins and greys.
inline constexpr QRgb paintboxColours[] = {
    0xFFB3B3, 0xFFD1A1, 0xFFF2A8, 0xD5F5A3, 0xA8E6B8, 0xA5EDE6, 0xB5E3FF, 0xB3CCFF, 0xD6C2FF, 0xFFC7E3,
    0xF5424B, 0xFF8C1A, 0xFFD52E, 0x9BDB3B, 0x33B857, 0x1FC7B6, 0x45C2FF, 0x4C97FF, 0x9966FF, 0xFF6BB5,
    0xA81E2B, 0xB85A00, 0xC29A00, 0x5C8F14, 0x176B33, 0x0C7A73, 0x1478AD, 0x1F47B8, 0x5A2DB3, 0xB32670,
    0xFFE0C2, 0xE8B582, 0xB87A4E, 0x6B4226, 0xFFFFFF, 0xD3D6DE, 0x969BA8, 0x5A5F6E, 0x35284A, 0x000000};

// A round dab of one colour, or of none. A ring stands for an outline.
class Swatch : public QAbstractButton {
    Q_OBJECT

public:
    Swatch(const QColor& colour, int diameter, QWidget* parent = nullptr);

    const QColor& colour() const { return m_colour; }
    void setColour(const QColor& colour);
    // Shown in place of the colour. It is spread over a unit square.
    void setGradient(const QBrush& gradient);
    void setRing(bool isRing) { m_isRing = isRing; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
    QBrush m_gradient;
    bool m_isRing = false;
};

// A paintbox of ready colours, and Scratch's three sliders from 0 to 100 for mixing others.
// An invalid colour is "no colour".
class ColourPicker : public QWidget {
    Q_OBJECT

public:
    enum class NoColour { Offered, NotOffered };

    ColourPicker(const QColor& colour, NoColour noColour, QWidget* parent = nullptr);

    void setColour(const QColor& colour);
    // As if the user had.
    void choose(const QColor& colour);

Q_SIGNALS:
    void picked(const QColor& colour);
    // After picked(), if it was a ready colour.
    void swatchClicked();

private:
    QLayout* makePaintbox(NoColour noColour);
    QLayout* makeSliders();
    void mix();
    void showChoice(const QColor& colour);

    std::array<ColourSlider*, 3> m_sliders{}; // Hue, saturation and brightness.
};

} // namespace windfall
