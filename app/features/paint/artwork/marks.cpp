#include "app/features/paint/artwork/marks.h"

#include "app/features/paint/artwork/curve_fit.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/svg_fonts.h"
#include "sprites/svg/svg_values.h"

#include <QPainter>

namespace windfall::paint {
namespace {

QPen penOf(const Mark& mark)
{
    return {mark.colours.outline.brushIn(mark.box()), mark.colours.outlineWidth, Qt::SolidLine, Qt::RoundCap,
            mark.hasSharpCorners ? Qt::SvgMiterJoin : Qt::RoundJoin};
}

} // namespace

Mark Mark::stroke(const QPolygonF& points, const QColor& colour, double width, double tolerance)
{
    svg::Contour contour = fitStroke(points, tolerance);
    if (contour.curves.empty())
        return {.shape = svg::Path::ofEllipse(points.first(), QSizeF(width, width) / 2),
                .colours = {.fill = colour}};
    return {.shape = {{std::move(contour)}}, .colours = {.outline = colour, .outlineWidth = width}};
}

void Mark::paint(QPainter& painter) const
{
    const QPainterPath path = shape.toPainterPath();
    if (colours.fill.isValid())
        painter.fillPath(path, colours.fill.brushIn(box()));
    if (colours.hasOutline())
        painter.strokePath(path, penOf(*this));
}

QRectF Mark::box() const
{
    return shape.bounds().grown(colours.hasOutline() ? colours.outlineWidth / 2 : 0).rect();
}

QPainterPath Mark::area() const
{
    const QPainterPath path = shape.toPainterPath();
    if (!colours.hasOutline())
        return path;
    const QPainterPath rim = QPainterPathStroker(penOf(*this)).createStroke(path);
    return colours.fill.isValid() ? rim.united(path) : rim;
}

svg::Element Mark::element() const
{
    svg::Element path{.name = "path"};
    path.set(u"d", svg::pathDataText(shape));
    path.set(u"fill", paintText(colours.fill.plain()));
    path.set(u"fill-rule", "evenodd");
    path.set(u"stroke", paintText(colours.hasOutline() ? colours.outline.plain() : QColor()));
    path.set(u"stroke-width", QString::number(colours.hasOutline() ? colours.outlineWidth : 1));
    path.set(u"stroke-linecap", "round");
    path.set(u"stroke-linejoin", hasSharpCorners ? "miter" : "round");
    return path;
}

svg::Element Lettering::element() const
{
    const double ascent = svg::shapeText("x", {.family = font, .size = size}).ascent;
    svg::Element element{.name = "text"};
    element.set(u"transform", svg::transformText(QTransform::fromTranslate(0, ascent) * placement));
    element.set(u"font-family", font);
    element.set(u"font-size", QString::number(size));
    element.set(u"font-weight", "normal");
    element.set(u"text-anchor", "start");
    element.set(u"fill", paintText(colour));
    element.set(u"stroke", "none");
    putLinesInto(element);
    return element;
}

void Lettering::putLinesInto(svg::Element& element) const
{
    constexpr double lineSpacing = 1.3;
    const QString left = element.has(u"x") ? element.value(u"x") : "0";
    std::vector<svg::Element> oldLines = std::exchange(element.children, {});
    std::erase_if(oldLines, [](const svg::Element& line) { return line.name != u"tspan"; });
    for (const QString& line : text.split(u'\n')) {
        const size_t index = element.children.size();
        svg::Element span{.name = "tspan"};
        if (index < oldLines.size()) {
            span.attributes = oldLines[index].attributes;
        } else {
            const bool followsOne = index > 0 && element.children.back().has(u"x");
            span.set(u"x", followsOne ? element.children.back().value(u"x") : left);
            span.set(u"dy", QString::number(index == 0 ? 0 : size * lineSpacing));
        }
        // A line without letters would not move the next one down.
        span.children.push_back({.text = line.isEmpty() ? " " : line});
        element.children.push_back(std::move(span));
    }
    element.set(u"xml:space", "preserve");
}

QString paintText(const QColor& colour)
{
    return colour.isValid() ? colour.name() : "none";
}

} // namespace windfall::paint
