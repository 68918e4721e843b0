#include "sprites/svg/scene/shape_outline.h"

#include "sprites/svg/path_data.h"
#include "sprites/svg/svg_values.h"

namespace windfall::svg {
namespace {

// Either stands in for the other.
QSizeF radiiOf(const Element& element, const Style& style)
{
    const auto x = style.across(element, u"rx");
    const auto y = style.down(element, u"ry");
    return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
}

Path outlineOfPoints(const Element& element)
{
    const QList<double> numbers = parseNumbers(element.value(u"points"), Precision::Browser);
    Path outline;
    if (numbers.size() < 2)
        return outline;
    Contour& contour = outline.moveTo({numbers[0], numbers[1]});
    for (qsizetype i = 3; i < numbers.size() && i / 2 <= mostCurves; i += 2)
        contour.lineTo({numbers[i - 1], numbers[i]});
    if (element.name == u"polygon")
        contour.close();
    return outline;
}

} // namespace

Path outlineOf(const Element& element, const Style& style)
{
    Path outline;
    if (element.name == u"path") {
        outline = parsePathData(element.value(u"d"), Precision::Browser);
    } else if (element.isAnyOf({u"polygon", u"polyline"})) {
        outline = outlineOfPoints(element);
    } else if (element.name == u"line") {
        outline.moveTo(style.point(element, u"x1", u"y1")).lineTo(style.point(element, u"x2", u"y2"));
    } else if (element.name == u"rect") {
        const QPointF size = style.point(element, u"width", u"height");
        const QRectF rect(style.point(element, u"x", u"y"), QSizeF(size.x(), size.y()));
        if (!rect.isEmpty())
            outline = Path::ofRectangle(rect, radiiOf(element, style).boundedTo(rect.size() / 2));
    } else if (element.isAnyOf({u"circle", u"ellipse"})) {
        const double radius = parseLength(element.value(u"r"), style.diagonal(), style.font.size).value_or(0);
        const QSizeF radii = element.name == u"circle" ? QSizeF(radius, radius) : radiiOf(element, style);
        if (!radii.isEmpty())
            outline = Path::ofEllipse(style.point(element, u"cx", u"cy"), radii);
    }
    return outline;
}

} // namespace windfall::svg
