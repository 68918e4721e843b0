#include "sprites/drawing/effects.h"

#include "sprites/drawing/colour.h"

#include <algorithm>
#include <numbers>

namespace windfall {
namespace {

constexpr QPointF pictureMiddle(0.5, 0.5);

QPointF mosaic(QPointF point, double amount)
{
    const double tiles = std::clamp(roundHalfUp((std::abs(amount) + 10) / 10), 1.0, 512.0);
    const QPointF tiled = point * tiles;
    return {tiled.x() - std::trunc(tiled.x()), tiled.y() - std::trunc(tiled.y())};
}

QPointF pixelate(QPointF point, double amount, QSizeF pictureSize)
{
    const double cellSide = std::abs(amount) / 10;
    const auto cellMiddle = [](double place, double cells) {
        return (std::floor(place * cells) + 0.5) / cells;
    };
    return {cellMiddle(point.x(), pictureSize.width() / cellSide),
            cellMiddle(point.y(), pictureSize.height() / cellSide)};
}

QPointF whirl(QPointF point, double amount)
{
    const QPointF offset = point - pictureMiddle;
    const double nearness = std::max(1 - 2 * std::sqrt(QPointF::dotProduct(offset, offset)), 0.0);
    const double angle = -amount * std::numbers::pi / 180 * nearness * nearness;
    const double sine = std::sin(angle);
    const double cosine = std::cos(angle);
    return pictureMiddle
           + QPointF(cosine * offset.x() + sine * offset.y(), cosine * offset.y() - sine * offset.x());
}

QPointF fisheye(QPointF point, double amount)
{
    const QPointF offset = point - pictureMiddle;
    const double radius = 2 * std::sqrt(QPointF::dotProduct(offset, offset));
    if (radius >= 1 || radius == 0)
        return point;
    return pictureMiddle + offset * (std::pow(radius, std::max(0.0, (amount + 100) / 100)) / radius);
}

Rgb shiftHue(const Rgb& colour, double amount)
{
    // Black and grey have no hue to shift, so Scratch lends them a little red.
    constexpr double darkest = 0.055;
    constexpr double palest = 0.09;
    Hsv hsv = toHsv(colour);
    if (hsv.value < darkest)
        hsv = {0, 1, darkest};
    else if (hsv.saturation < palest)
        hsv = {0, palest, hsv.value};
    hsv.hue += std::isfinite(amount) ? amount / 200 : 0;
    return toRgb(hsv);
}

} // namespace

std::optional<Effect> effectNamed(QStringView name)
{
    constexpr std::array<QStringView, 7> names = {u"color",  u"fisheye",    u"whirl", u"pixelate",
                                                  u"mosaic", u"brightness", u"ghost"};
    for (size_t index = 0; index < names.size(); ++index) {
        if (name.size() == names[index].size() && name.compare(names[index], Qt::CaseInsensitive) == 0)
            return Effect(index);
    }
    return std::nullopt;
}

void Effects::set(Effect effect, double amount)
{
    if (effect == Effect::Ghost)
        amount = std::clamp(amount, 0.0, 100.0);
    else if (effect == Effect::Brightness)
        amount = std::clamp(amount, -100.0, 100.0);
    m_amounts[size_t(effect)] = std::isnan(amount) ? 0 : amount;
}

bool Effects::changeShape() const
{
    return amount(Effect::Fisheye) != 0 || amount(Effect::Whirl) != 0 || amount(Effect::Pixelate) != 0
           || amount(Effect::Mosaic) != 0;
}

QPointF Effects::distort(QPointF point, QSizeF pictureSize) const
{
    if (amount(Effect::Mosaic) != 0)
        point = mosaic(point, amount(Effect::Mosaic));
    if (amount(Effect::Pixelate) != 0)
        point = pixelate(point, amount(Effect::Pixelate), pictureSize);
    if (amount(Effect::Whirl) != 0)
        point = whirl(point, amount(Effect::Whirl));
    if (amount(Effect::Fisheye) != 0)
        point = fisheye(point, amount(Effect::Fisheye));
    return point;
}

QRgb Effects::tint(QRgb colour) const
{
    const int alpha = qAlpha(colour);
    if (alpha == 0 || !changeColours())
        return colour;
    Rgb straight = Rgb::of(qUnpremultiply(colour));
    if (amount(Effect::Colour) != 0)
        straight = shiftHue(straight, amount(Effect::Colour));
    const auto channel = [&](double part) {
        return qRound(std::clamp(part + amount(Effect::Brightness) / 100, 0.0, 1.0) * alpha);
    };
    return qRgba(channel(straight.red), channel(straight.green), channel(straight.blue), alpha);
}

} // namespace windfall
