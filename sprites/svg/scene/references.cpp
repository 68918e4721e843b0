#include "sprites/svg/css/clip_shape.h"
#include "sprites/svg/css/css_colour.h"
#include "sprites/svg/css/css_transform.h"
#include "sprites/svg/scene/scene_builder.h"
#include "sprites/svg/svg_values.h"

#include <QtMath>

#include <cmath>
#include <utility>

namespace windfall::svg {
namespace {

constexpr int deepestReference = 16;
constexpr qsizetype mostStops = 1024;
constexpr int charactersPerColourCurve = 16; // A colour that is read anew at each use counts as curves.

QTransform fromUnitSquare(const QRectF& box)
{
    return {box.width(), 0, 0, box.height(), box.x(), box.y()};
}

// Reads lengths that are either in user units or parts of the box of the shape that refers to them.
struct UnitReader {
    const Element& element;
    Style style;
    bool isRelative;

    double length(QStringView attribute, QStringView otherwise) const
    {
        const bool isAcross = attribute.contains(u'x') || attribute == u"width";
        const double side = attribute.endsWith(u'r') ? style.diagonal()
                            : isAcross               ? style.viewport.width()
                                                     : style.viewport.height();
        const double whole = isRelative ? 1 : side;
        return parseLength(element.value(attribute), whole, style.font.size)
            .value_or(parseLength(otherwise, whole).value_or(0));
    }

    QRectF rectangle(const QRectF& box, QStringView otherwiseCorner, QStringView otherwiseSide) const
    {
        const QRectF rect(length(u"x", otherwiseCorner), length(u"y", otherwiseCorner),
                          length(u"width", otherwiseSide), length(u"height", otherwiseSide));
        return isRelative ? fromUnitSquare(box).mapRect(rect) : rect;
    }
};

// With enough stops between each two that straight steps follow the mix.
QGradientStops mixedInOklab(const QGradientStops& stops)
{
    constexpr double shortestStep = 1.0 / 64;
    QGradientStops mixed = {stops.first()};
    for (qsizetype i = 1; i < stops.size(); ++i) {
        const auto& [from, colour] = stops[i - 1];
        const int steps = int((stops[i].first - from) / shortestStep);
        for (int step = 1; step < steps; ++step) {
            const double share = double(step) / steps;
            mixed.append(
                {std::lerp(from, stops[i].first, share), mixInOklab(colour, stops[i].second, share)});
        }
        mixed.append(stops[i]);
    }
    return mixed;
}

QGradientStops stopsOf(const Element& gradient, const QColor& currentColour)
{
    QGradientStops stops;
    bool isModern = false;
    for (const Element& stop : gradient.children) {
        if (stop.name != u"stop" || stops.size() == mostStops)
            continue;
        const QColor current = parseColour(stop.value(u"color"), currentColour).value_or(currentColour);
        QColor colour = parseColour(stop.value(u"stop-color"), current).value_or(Qt::black);
        isModern = isModern || isModernColour(stop.value(u"stop-color"));
        colour.setAlphaF(colour.alphaF() * float(parseFraction(stop.value(u"stop-opacity")).value_or(1)));
        // Qt keeps only one stop for each offset, so those of a sharp step are set a hair apart.
        constexpr double hair = 1e-9;
        const double offset = parseFraction(stop.value(u"offset")).value_or(0) * (1 - hair * mostStops);
        stops.append({stops.isEmpty() ? offset : std::max(offset, stops.last().first + hair), colour});
    }
    return isModern ? mixedInOklab(stops) : stops;
}

// None if it has no length, and so shows only its last colour.
std::optional<QGradient> gradientGeometry(const UnitReader& units)
{
    if (units.element.name == u"linearGradient") {
        const QPointF from(units.length(u"x1", u"0"), units.length(u"y1", u"0"));
        const QPointF to(units.length(u"x2", u"100%"), units.length(u"y2", u"0"));
        return from == to ? std::nullopt : std::optional<QGradient>(QLinearGradient(from, to));
    }
    const QPointF centre(units.length(u"cx", u"50%"), units.length(u"cy", u"50%"));
    const QPointF focus(units.element.has(u"fx") ? units.length(u"fx", u"0") : centre.x(),
                        units.element.has(u"fy") ? units.length(u"fy", u"0") : centre.y());
    const double radius = units.length(u"r", u"50%");
    return radius > 0 ? std::optional<QGradient>(QRadialGradient(centre, radius, focus, 0)) : std::nullopt;
}

QPointF unitVector(QPointF vector)
{
    return vector.isNull() ? vector : vector / length(vector);
}

} // namespace

const Element* SceneBuilder::find(const QString& id, std::initializer_list<QStringView> kinds) const
{
    const Element* element = m_elementsById.value(id);
    const bool isUsable =
        element && !m_referencesInUse.contains(element) && m_referencesInUse.size() < deepestReference;
    return isUsable && element->isAnyOf(kinds) ? element : nullptr;
}

// A gradient or pattern takes what it lacks from the one that it links to.
Element SceneBuilder::withTemplates(const Element& element, const Element*& contentOwner)
{
    Element merged{.name = element.name};
    contentOwner = &element;
    const Element* next = &element;
    for (int step = 0; next && step < deepestReference && spend(1 + next->attributes.size() / 4); ++step) {
        for (const Attribute& attribute : next->attributes) {
            if (!merged.has(attribute.name))
                merged.attributes.append(attribute);
        }
        if (contentOwner->children.empty())
            contentOwner = next;
        next = find(next->link().mid(1, longestValue), {u"linearGradient", u"radialGradient", u"pattern"});
    }
    return merged;
}

// What is referred to inherits from where it stands, and not from where it is used.
Style SceneBuilder::styleOf(const Element& element)
{
    if (!m_styles.contains(&element)) {
        const Element* parent = m_parents.value(&element);
        m_styles.insert(&element, (parent ? styleOf(*parent) : m_rootStyle).inheritedBy(element));
    }
    return m_styles.value(&element);
}

Node SceneBuilder::buildReferenced(const Element& element, const Style& style)
{
    Node node;
    m_referencesInUse.append(&element);
    addChildren(node, element, style);
    if (style.isClip)
        node.clip = clipFor(element, node, style);
    m_referencesInUse.removeLast();
    return node;
}

Paint SceneBuilder::paintFor(const PaintChoice& choice, const Style& style, const QRectF& box)
{
    if (!spend(choice.lateColour.size() / charactersPerColourCurve))
        return {};
    Paint paint{.colour = colourOf(choice, style)};
    if (const Element* gradient = find(choice.reference, {u"linearGradient", u"radialGradient"}))
        paint = gradientPaint(*gradient, box);
    else if (const Element* pattern = find(choice.reference, {u"pattern"}))
        paint = patternPaint(*pattern, box);
    paint.opacity = paint.transform.isInvertible() ? choice.opacity : 0;
    return paint;
}

QColor SceneBuilder::colourOf(const PaintChoice& choice, const Style& style) const
{
    if (choice.lateColour.isEmpty())
        return choice.colour;
    if (m_markedShape && choice.lateColour.startsWith(u"context-"))
        return (choice.lateColour == u"context-fill" ? m_markedShape->fill : m_markedShape->stroke).colour;
    return parseColour(choice.lateColour, style.currentColour).value_or(choice.colour);
}

Paint SceneBuilder::gradientPaint(const Element& element, const QRectF& box)
{
    const Element* stopsOwner = nullptr;
    const Element gradient = withTemplates(element, stopsOwner);
    for (const Element& stop : stopsOwner->children) {
        if (!spend(1
                   + (stop.value(u"stop-color").size() + stop.value(u"color").size())
                         / charactersPerColourCurve))
            return {};
    }
    const UnitReader units{gradient, styleOf(element), gradient.value(u"gradientUnits") != u"userSpaceOnUse"};
    const QGradientStops stops = stopsOf(*stopsOwner, units.style.currentColour);
    if (stops.isEmpty() || !spend(stops.size()))
        return {};
    Paint paint{.colour = stops.last().second, .gradient = gradientGeometry(units)};
    if (!paint.gradient)
        return paint;
    const QString spread = gradient.value(u"spreadMethod");
    paint.gradient->setSpread(spread == u"reflect"  ? QGradient::ReflectSpread
                              : spread == u"repeat" ? QGradient::RepeatSpread
                                                    : QGradient::PadSpread);
    paint.gradient->setStops(stops);
    paint.transform = parseTransform(gradient.value(u"gradientTransform"))
                      * (units.isRelative ? fromUnitSquare(box) : QTransform());
    return paint;
}

Paint SceneBuilder::patternPaint(const Element& element, const QRectF& box)
{
    const Element* contentOwner = nullptr;
    const Element pattern = withTemplates(element, contentOwner);
    const UnitReader units{pattern, styleOf(*contentOwner),
                           pattern.value(u"patternUnits") != u"userSpaceOnUse"};
    const QRectF tile = units.rectangle(box, u"0", u"0");
    if (tile.isEmpty())
        return {};
    Node content = buildReferenced(*contentOwner, units.style);
    if (const auto viewBox = parseViewBox(pattern.value(u"viewBox")))
        content.transform =
            fitViewBox(*viewBox, {{0, 0}, tile.size()}, pattern.value(u"preserveAspectRatio"));
    else if (pattern.value(u"patternContentUnits") == u"objectBoundingBox")
        content.transform = QTransform::fromScale(box.width(), box.height());
    return {.pattern = std::make_shared<const Node>(std::move(content)),
            .tileSize = tile.size(),
            .transform = QTransform::fromTranslate(tile.x(), tile.y())
                         * parseTransform(pattern.value(u"patternTransform"))};
}

std::unique_ptr<Node> SceneBuilder::clipFor(const Element& element, const Node& node, const Style& style)
{
    const QString value = element.value(u"clip-path");
    if (value.isEmpty())
        return nullptr;
    if (std::optional<ClipShape> shape = parseClipShape(value, style.boxesOf(node), style.font.size)) {
        spend(shape->outline.curveCount());
        return std::make_unique<Node>(shapeNode(std::move(shape->outline), Shape::Kind::Path,
                                                {.clipRule = shape->rule, .isClip = true}, {}));
    }
    const Element* clipPath = find(parseReference(value), {u"clipPath"});
    if (!clipPath)
        return nullptr;
    Style clipStyle = styleOf(*clipPath);
    clipStyle.isClip = true;
    auto clip = std::make_unique<Node>(buildReferenced(*clipPath, clipStyle));
    if (clipPath->value(u"clipPathUnits") == u"objectBoundingBox")
        clip->transform = fromUnitSquare(node.box.rect());
    clip->transform *= transformOf(*clipPath, clipStyle.boxesOf(*clip), clipStyle.font.size);
    return clip;
}

std::unique_ptr<Node> SceneBuilder::maskFor(const Element& element, const QRectF& box)
{
    const Element* source = find(parseReference(element.value(u"mask")), {u"mask"});
    if (!source)
        return nullptr;
    const UnitReader units{*source, styleOf(*source), source->value(u"maskUnits") != u"userSpaceOnUse"};
    Node content = buildReferenced(*source, units.style);
    if (source->value(u"maskContentUnits") == u"objectBoundingBox")
        content.transform = fromUnitSquare(box);
    auto mask = std::make_unique<Node>(Node{.viewport = units.rectangle(box, u"-10%", u"120%")});
    mask->adopt(std::move(content));
    if (source->value(u"mask-type") != u"alpha")
        return mask;
    // A white sheet cut out by the content is as bright as the content is solid.
    const Path sheet = Path::ofRectangle(mask->inked.grown(1).rect());
    return std::make_unique<Node>(
        Node{.shape = std::make_unique<Shape>(Shape{.outline = sheet, .fill = {.colour = Qt::white}}),
             .inked = sheet.looseBounds(),
             .clip = std::move(mask)});
}

void SceneBuilder::addMarkers(Node& node, const Style& style)
{
    if (style.startMarker.isEmpty() && style.middleMarker.isEmpty() && style.endMarker.isEmpty())
        return;
    const std::vector<Contour>& contours = node.shape->outline.contours;
    for (const Contour& contour : contours) {
        const size_t count = contour.curves.size();
        for (size_t i = 0; i <= count && count > 0 && spend(1); ++i) {
            const Curve& before = contour.curves[(i + count - 1) % count];
            const Curve& after = contour.curves[i % count];
            const QPointF direction =
                (i > 0 || contour.isClosed ? unitVector(before.directionAt(1)) : QPointF())
                + (i < count || contour.isClosed ? unitVector(after.directionAt(0)) : QPointF());
            const bool isStart = i == 0 && &contour == &contours.front();
            const bool isEnd = i == count && &contour == &contours.back();
            addMarker(node,
                      isStart ? style.startMarker
                      : isEnd ? style.endMarker
                              : style.middleMarker,
                      i < count ? after.start() : before.end(), direction, isStart);
        }
    }
}

void SceneBuilder::addMarker(Node& node, const QString& id, QPointF point, QPointF direction, bool isStart)
{
    constexpr int curvesPerMarker = 16;
    const Element* marker = find(id, {u"marker"});
    if (!marker || !spend(curvesPerMarker))
        return;
    const Style style = styleOf(*marker);
    const QRectF viewport(0, 0, style.across(*marker, u"markerWidth").value_or(3),
                          style.down(*marker, u"markerHeight").value_or(3));
    const Shape* outerShape = std::exchange(m_markedShape, node.shape.get());
    Node content = buildReferenced(*marker, style);
    m_markedShape = outerShape;
    content.transform = fitViewBox(parseViewBox(marker->value(u"viewBox")).value_or(viewport), viewport,
                                   marker->value(u"preserveAspectRatio"));
    const QPointF anchor = content.transform.map(
        QPointF(style.across(*marker, u"refX").value_or(0), style.down(*marker, u"refY").value_or(0)));

    const QString orient = marker->value(u"orient");
    if (isStart && orient == u"auto-start-reverse")
        direction = -direction;
    const double degrees = orient.startsWith(u"auto")
                               ? qRadiansToDegrees(std::atan2(direction.y(), direction.x()))
                               : NumberScanner(orient).number().value_or(0);
    const double scale = marker->value(u"markerUnits") == u"userSpaceOnUse" ? 1 : node.shape->pen.width;
    Node placed;
    placed.transform.translate(point.x(), point.y())
        .rotate(degrees)
        .scale(scale, scale)
        .translate(-anchor.x(), -anchor.y());
    if (marker->value(u"overflow") != u"visible")
        placed.viewport = viewport;
    placed.adopt(std::move(content));
    placed.box = placed.strokedBox = {}; // Markers are no part of a shape's geometry.
    node.adopt(std::move(placed));
}

} // namespace windfall::svg
