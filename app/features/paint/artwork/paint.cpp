#include "app/features/paint/artwork/paint.h"

#include "sprites/svg/svg_values.h"

#include <QTransform>

namespace windfall::paint {

Paint Paint::of(const QGradient& gradient)
{
    const auto solid = [](const QColor& stop) { return stop.alpha() == 0 ? QColor() : QColor(stop.rgb()); };
    const QColor first = solid(gradient.stops().constFirst().second);
    const QColor last = solid(gradient.stops().constLast().second);
    if (gradient.type() != QGradient::LinearGradient)
        return {first, last, Fade::Round};
    const auto& linear = static_cast<const QLinearGradient&>(gradient);
    const QPointF way = linear.finalStop() - linear.start();
    const bool isAcross = std::abs(way.x()) >= std::abs(way.y());
    const bool isBackwards = (isAcross ? way.x() : way.y()) < 0;
    return {isBackwards ? last : first, isBackwards ? first : last, isAcross ? Fade::Across : Fade::Down};
}

QBrush Paint::brushIn(const QRectF& box, std::optional<QPointF> middle) const
{
    if (!isGradient())
        return isValid() ? QBrush(colour) : QBrush();
    // The clear end has the other's hue, so that nothing turns grey on the way.
    QColor clear = plain();
    clear.setAlpha(0);
    const QPointF centre = box.center();
    QGradient gradient = QRadialGradient(middle.value_or(centre), std::max(box.width(), box.height()) / 2);
    if (fade == Fade::Across)
        gradient = QLinearGradient(box.left(), centre.y(), box.right(), centre.y());
    else if (fade == Fade::Down)
        gradient = QLinearGradient(centre.x(), box.top(), centre.x(), box.bottom());
    gradient.setStops({{0, colour.isValid() ? colour : clear}, {1, other.isValid() ? other : clear}});
    return gradient;
}

svg::Element gradientElement(const QGradient& gradient, const QTransform& toLocal, const QString& id)
{
    svg::Element element{.attributes = {{"id", id}, {"gradientUnits", "userSpaceOnUse"}}};
    const auto setPoint = [&](QStringView x, QStringView y, QPointF point) {
        element.set(x, svg::exactNumberText(toLocal.map(point).x()));
        element.set(y, svg::exactNumberText(toLocal.map(point).y()));
    };
    if (gradient.type() == QGradient::LinearGradient) {
        const auto& linear = static_cast<const QLinearGradient&>(gradient);
        element.name = "linearGradient";
        setPoint(u"x1", u"y1", linear.start());
        setPoint(u"x2", u"y2", linear.finalStop());
    } else {
        const auto& radial = static_cast<const QRadialGradient&>(gradient);
        element.name = "radialGradient";
        setPoint(u"cx", u"cy", radial.center());
        element.set(u"r", svg::exactNumberText(radial.radius() * std::sqrt(std::abs(toLocal.determinant()))));
    }
    for (const auto& [offset, colour] : gradient.stops()) {
        element.children.push_back({.name = "stop",
                                    .attributes = {{"offset", QString::number(offset)},
                                                   {"stop-color", colour.name()},
                                                   {"stop-opacity", QString::number(colour.alphaF())}}});
    }
    return element;
}

} // namespace windfall::paint
