#pragma once

#include <QPointF>
#include <QRgb>
#include <QSizeF>
#include <QStringView>

#include <array>
#include <optional>

namespace windfall {

enum class Effect { Colour, Fisheye, Whirl, Pixelate, Mosaic, Brightness, Ghost };

// By Scratch's name, in any letter case.
std::optional<Effect> effectNamed(QStringView name);

// The amounts of the seven graphic effects, and what they do to a picture.
class Effects {
public:
    double amount(Effect effect) const { return m_amounts[size_t(effect)]; }
    void set(Effect effect, double amount);

    static bool changesShape(Effect effect) { return effect >= Effect::Fisheye && effect <= Effect::Mosaic; }
    bool changeShape() const;
    bool changeColours() const { return amount(Effect::Colour) != 0 || amount(Effect::Brightness) != 0; }
    double opacity() const { return 1 - amount(Effect::Ghost) / 100; }

    // Which point of the picture shows at `point`. Both run from 0 to 1 across the picture.
    QPointF distort(QPointF point, QSizeF pictureSize) const;
    // A premultiplied colour after the colour and brightness effects.
    QRgb tint(QRgb colour) const;

private:
    std::array<double, 7> m_amounts = {};
};

} // namespace windfall
