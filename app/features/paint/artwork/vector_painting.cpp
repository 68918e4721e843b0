// What the tools do to the leaves of a VectorArt.

#include "app/features/paint/artwork/vector_art.h"

#include "app/features/paint/artwork/curve_fit.h"
#include "app/features/paint/artwork/pixels.h"
#include "app/features/paint/artwork/svg_edits.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/scene/shape_outline.h"
#include "sprites/svg/svg_values.h"

#include <QPainter>

namespace windfall::paint {
namespace {

// Qt cuts paths as polygons whose corners are a few units apart, so they are cut enlarged.
constexpr double cuttingScale = 8;

svg::Path fittedOutline(const QList<QPolygonF>& polygons, double tolerance)
{
    svg::Path outline;
    for (const QPolygonF& polygon : polygons) {
        svg::Contour contour = fitPolygon(polygon, tolerance);
        if (contour.curves.size() > 1 || (!contour.curves.empty() && contour.curves.front().degree > 1))
            outline.contours.push_back(std::move(contour));
    }
    return outline;
}

svg::Path withoutArea(const QPainterPath& shape, const QPainterPath& area)
{
    const QTransform enlarge = QTransform::fromScale(cuttingScale, cuttingScale);
    const QPainterPath rest = enlarge.map(shape).subtracted(enlarge.map(area));
    return fittedOutline(rest.toSubpathPolygons(enlarge.inverted()), 0.1);
}

std::vector<svg::Curve> shortStepsOf(const svg::Path& trail)
{
    constexpr double longestStep = 24;
    std::vector<svg::Curve> steps;
    for (const svg::Contour& contour : trail.contours) {
        for (svg::Curve rest : contour.curves) {
            for (int left = int(svg::length(rest.end() - rest.start()) / longestStep) + 1; left > 1; --left)
                std::tie(steps.emplace_back(), rest) = rest.splitAt(1.0 / left);
            steps.push_back(rest);
        }
    }
    return steps;
}

// What the trail covers in and around `box`. Cutting each of many small shapes with all of a long scribble
// would take seconds.
QPainterPath areaNear(const QRectF& box, const Mark& trail, const std::vector<svg::Curve>& steps)
{
    if (trail.colours.fill.isValid())
        return trail.area();
    Mark part{.colours = trail.colours};
    bool wasNear = false;
    for (const svg::Curve& step : steps) {
        svg::Extent bounds;
        for (int index = 0; index <= step.degree; ++index)
            bounds.add(step.points[size_t(index)]);
        const bool isNear = bounds.grown(trail.colours.outlineWidth / 2).rect().intersects(box);
        if (isNear && !wasNear)
            part.shape.moveTo(step.start());
        if (isNear)
            part.shape.contours.back().curves.push_back(step);
        wasNear = isNear;
    }
    return part.area();
}

QString linesOf(const svg::Element& text)
{
    QString lines;
    for (const svg::Element& child : text.children) {
        if (child.name == u"tspan" && (child.has(u"dy") || child.has(u"y")) && !lines.isEmpty())
            lines += u'\n';
        if (child.name == u"tspan" || (child.name.isEmpty() && !child.text.trimmed().isEmpty()))
            lines += child.textContent().replace(u'\n', u' ');
    }
    return lines;
}

} // namespace

void VectorArt::add(const Mark& mark)
{
    insertMark(pieceCount(), mark);
}

void VectorArt::insertMark(int index, const Mark& mark, std::optional<QPointF> middle)
{
    insertPiece(index, mark.element());
    const Address leaf = m_layer + Address{index};
    if (mark.colours.fill.isGradient())
        setPaint(leaf, u"fill", mark.colours.fill.brushIn(mark.box(), middle));
    if (mark.colours.hasOutline() && mark.colours.outline.isGradient())
        setPaint(leaf, u"stroke", mark.colours.outline.brushIn(mark.box()));
}

// A gradient is defined last in the file, where it changes no address.
void VectorArt::setPaint(const Address& leaf, QStringView property, const QBrush& brush)
{
    QString text = paintText(brush.style() == Qt::NoBrush ? QColor() : brush.color());
    if (const QGradient* gradient = brush.gradient()) {
        const QString id = unusedPrefix(m_root, "fade").chopped(1) + ownGradientEnding.toString();
        const svg::Element definition = gradientElement(*gradient, transformOf(leaf).inverted(), id);
        edit({}).children.push_back({.name = "defs", .children = {definition}});
        text = "url(#" + id + ')';
    }
    svg::Element& element = edit(leaf);
    setProperty(element, property, text);
    for (svg::Element& span : element.children) {
        if (!propertyOf(span, property).isEmpty())
            setProperty(span, property, text);
    }
}

void VectorArt::erase(const Mark& trail)
{
    const std::vector<svg::Curve> steps = shortStepsOf(trail.shape);
    // From front to back, so that removing a leaf changes no address that is still to come.
    const QList<Leaf> leaves = rendering().leaves;
    for (auto leaf = leaves.rbegin(); leaf != leaves.rend(); ++leaf) {
        const QPainterPath area = areaNear(leaf->bounds(), trail, steps);
        if (leaf->bounds().intersects(area.controlPointRect()) && hasPoints(leaf->address))
            eraseFrom(*leaf, area);
    }
}

// A line becomes the shape that it covered, so that the eraser can take a bite out of its side.
void VectorArt::eraseFrom(const Leaf& leaf, const QPainterPath& area)
{
    const Address& address = leaf.address;
    QPainterPath covered = leaf.outline;
    if (!leaf.fill.isValid()) {
        const QString cap = inheritedProperty(address, u"stroke-linecap");
        const QPen pen(Qt::black, leaf.strokeWidth, Qt::SolidLine,
                       cap == u"round"    ? Qt::RoundCap
                       : cap == u"square" ? Qt::SquareCap
                                          : Qt::FlatCap,
                       inheritedProperty(address, u"stroke-linejoin") == u"round" ? Qt::RoundJoin
                                                                                  : Qt::SvgMiterJoin);
        covered = QPainterPathStroker(pen).createStroke(leaf.outline);
    }
    if (!covered.intersects(area))
        return;
    const svg::Path rest = withoutArea(covered, area);
    if (rest.contours.empty()) {
        removeLeaf(address);
        return;
    }
    setShape(address, rest);
    svg::Element& path = edit(address);
    setProperty(path, u"fill-rule", "evenodd");
    if (leaf.fill.isValid()) {
        setProperty(path, u"stroke-linejoin", "round");
        return;
    }
    const QString stroke = inheritedProperty(address, u"stroke");
    const QString opacity = inheritedProperty(address, u"stroke-opacity");
    setProperty(path, u"fill", stroke.isEmpty() ? paintText(leaf.stroke) : stroke);
    setProperty(path, u"fill-opacity", opacity.isEmpty() ? "1" : opacity);
    setProperty(path, u"stroke", "none");
}

void VectorArt::fillAt(QPointF point, const Paint& paint)
{
    const Leaf* found = leafAt(point, 0);
    const auto leaf = found ? std::optional(*found) : std::nullopt;
    if (leaf && leaf->isOnOutline(point, 0)) {
        recolour(*leaf, Part::Outline, {.outline = paint, .outlineWidth = leaf->strokeWidth});
        return;
    }
    if (const auto enclosure = paint.isValid() ? enclosureAround(point, found) : std::nullopt)
        insertMark(leaf ? leaf->piece + 1 : 0, {.shape = *enclosure, .colours = {.fill = paint}}, point);
    else if (leaf)
        recolour(*leaf, Part::Fill, {.fill = paint}, point);
    else if (mount().isBackdrop && paint.isValid())
        insertMark(0, {.shape = svg::Path::ofRectangle(mount().stageRect()), .colours = {.fill = paint}},
                   point);
}

// The space around `point` that is fenced in by what was drawn: by anything if the point is on nothing,
// and otherwise by the lines in front of `ground`. It reaches a little way under its fence.
std::optional<svg::Path> VectorArt::enclosureAround(QPointF point, const Leaf* ground) const
{
    constexpr double longestSide = 1200;
    constexpr double largestShareOfGround = 0.7;
    QList<Leaf> fences = rendering().leaves;
    if (ground)
        fences.removeIf(
            [&](const Leaf& leaf) { return leaf.piece <= ground->piece || !leaf.stroke.isValid(); });
    QRectF area;
    for (const Leaf& fence : std::as_const(fences))
        area |= fence.bounds();
    // On a backdrop, the edge of the stage is a fence too.
    const bool endsAtStage =
        mount().isBackdrop && (!ground || ground->bounds().contains(mount().stageRect()));
    area = (endsAtStage ? mount().stageRect() : area).adjusted(-2, -2, 2, 2);
    if (fences.isEmpty() || !area.contains(point))
        return std::nullopt;

    const double scale = std::min(2.0, longestSide / std::max(area.width(), area.height()));
    const QImage walls = rasterise(area, scale, [&](QPainter& painter) {
        for (const Leaf& fence : std::as_const(fences)) {
            const double width = std::max(fence.stroke.isValid() ? fence.strokeWidth : 0, 2 / scale);
            painter.strokePath(fence.outline,
                               QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            if (!ground && fence.fill.isValid())
                painter.fillPath(fence.outline, Qt::black);
        }
    });
    const QPoint seed = ((point - area.topLeft()) * scale).toPoint();
    if (!walls.valid(seed) || walls.pixel(seed) != 0)
        return std::nullopt;
    const QImage mask = floodMask(walls, seed);
    if (!endsAtStage && qAlpha(mask.pixel(0, 0)) != 0)
        return std::nullopt;

    const QTransform fromMask(1 / scale, 0, 0, 1 / scale, area.x(), area.y());
    const svg::Path enclosure = fittedOutline(traceMask(grownMask(grownMask(mask))), 0.7).mapped(fromMask);
    const auto sizeOf = [](const QRectF& rect) { return rect.width() * rect.height(); };
    const QRectF box = enclosure.bounds().rect();
    // A fence that only traces the ground, or lies around it, leaves the ground itself to be filled.
    const bool isPartOfGround =
        ground && sizeOf(box & ground->bounds()) < largestShareOfGround * sizeOf(ground->bounds());
    if (enclosure.contours.empty() || (ground && !isPartOfGround)
        || (endsAtStage && box.contains(mount().stageRect())))
        return std::nullopt;
    return enclosure;
}

void VectorArt::recolour(const Leaf& leaf, Part part, const Colours& colours, std::optional<QPointF> middle)
{
    if (at(leaf.address).name == u"image")
        return;
    const auto give = [&](QStringView property, const Paint& paint) {
        setPaint(leaf.address, property, paint.brushIn(leaf.bounds(), middle));
    };
    if (leaf.isLine()) {
        // A line cannot lose its one colour, or nobody could find it again.
        if (const Paint paint = part == Part::Fill ? colours.fill : colours.outline;
            part != Part::OutlineWidth && paint.isValid())
            give(u"stroke", paint);
    } else if (part == Part::Fill) {
        give(u"fill", colours.fill);
    } else if (part == Part::Outline || !leaf.stroke.isValid() || !colours.hasOutline()) {
        give(u"stroke", colours.hasOutline() ? colours.outline : Paint());
    }
    const double scale = std::sqrt(std::abs(transformOf(leaf.address).determinant()));
    const bool needsWidth = part == Part::OutlineWidth || (part == Part::Outline && !leaf.stroke.isValid());
    if (needsWidth && colours.outlineWidth > 0 && scale > 0)
        setProperty(edit(leaf.address), u"stroke-width", QString::number(colours.outlineWidth / scale));
}

void VectorArt::write(const Lettering& lettering)
{
    const bool isBlank = lettering.text.trimmed().isEmpty();
    if (lettering.origin.isEmpty()) {
        if (!isBlank)
            insertPiece(pieceCount(), lettering.element());
        return;
    }
    if (isBlank) {
        removeLeaf(lettering.origin);
        return;
    }
    const QList<Leaf>& leaves = rendering().leaves;
    const auto leaf = std::ranges::find(leaves, lettering.origin, &Leaf::address);
    const bool hasNewColour = leaf != leaves.end() && leaf->fill != lettering.colour;
    const bool hasNewFont = lettering.font != inheritedProperty(lettering.origin, u"font-family");
    svg::Element& text = edit(lettering.origin);
    if (linesOf(text) != lettering.text)
        lettering.putLinesInto(text);
    if (hasNewColour)
        setProperty(text, u"fill", paintText(lettering.colour));
    if (hasNewFont)
        setProperty(text, u"font-family", lettering.font);
}

std::optional<Lettering> VectorArt::letteringAt(QPointF point) const
{
    const Leaf* leaf = leafAt(point, 0);
    if (!leaf || at(leaf->address).name != u"text")
        return std::nullopt;
    const QTransform transform = transformOf(leaf->address);
    const QPointF corner = transform.inverted().map(leaf->outline).boundingRect().topLeft();
    return Lettering{.text = linesOf(at(leaf->address)),
                     .font = inheritedProperty(leaf->address, u"font-family"),
                     .size =
                         svg::parseLength(inheritedProperty(leaf->address, u"font-size"), 16).value_or(16),
                     .colour = leaf->fill,
                     .placement = QTransform::fromTranslate(corner.x(), corner.y()) * transform,
                     .origin = leaf->address};
}

bool VectorArt::hasPoints(const Address& leaf) const
{
    // An inner <svg> has coordinates of its own.
    for (qsizetype depth = 1; depth < leaf.size(); ++depth) {
        if (at(leaf.first(depth)).name == u"svg")
            return false;
    }
    return isOutlineShape(at(leaf)) && transformOf(leaf).isInvertible();
}

std::optional<Address> VectorArt::shapeAt(QPointF point, double reach) const
{
    const Leaf* leaf = leafAt(point, reach);
    return leaf && hasPoints(leaf->address) ? std::optional(leaf->address) : std::nullopt;
}

std::optional<VectorArt::LineEnd> VectorArt::lineEndNear(QPointF point, double reach) const
{
    const QList<Leaf>& leaves = rendering().leaves;
    for (auto leaf = leaves.rbegin(); leaf != leaves.rend(); ++leaf) {
        if (!leaf->isLine() || !hasPoints(leaf->address))
            continue;
        for (const QPointF end : {leaf->outline.currentPosition(), QPointF(leaf->outline.elementAt(0))}) {
            if (svg::length(end - point) <= reach)
                return LineEnd{leaf->address, end, leaf->colours()};
        }
    }
    return std::nullopt;
}

svg::Path VectorArt::shapeOf(const Address& leaf) const
{
    return svg::outlineOf(at(leaf)).mapped(transformOf(leaf));
}

void VectorArt::setShape(const Address& leaf, const svg::Path& shape)
{
    if (shape.contours.empty())
        removeLeaf(leaf);
    else
        setPathData(edit(leaf), svg::pathDataText(shape.mapped(transformOf(leaf).inverted())));
}

} // namespace windfall::paint
