#include "sprites/svg/raster/scene_painter.h"

#include "sprites/svg/raster/gradient_shader.h"
#include "sprites/svg/raster/layer_filters.h"
#include "sprites/svg/raster/scan_converter.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <limits>

namespace windfall::svg {
namespace {

constexpr qint64 mostLayerPixelsAtOnce = qint64(64) << 20;
constexpr double longestPlainSide = 2048;
constexpr double longestPatternTile = 2048;
constexpr qint64 stepsPerCurve = 200;
constexpr int stepsPerLayerPixel = 3;
constexpr int stepsPerGradientPixel = 8;
constexpr int stepsPerFilteredPixel = 60;
constexpr double farthestFilterReach = 512; // In device pixels. What lies further off is left out.

qint64 pixelsIn(const QRect& area)
{
    return qint64(area.width()) * area.height();
}

QSizeF scalesOf(const QTransform& transform)
{
    return {std::hypot(transform.m11(), transform.m12()), std::hypot(transform.m21(), transform.m22())};
}

bool keepsUpright(const QTransform& t)
{
    return (t.m12() == 0 && t.m21() == 0) || (t.m11() == 0 && t.m22() == 0);
}

bool needsLayer(const Node& node, const QTransform& transform)
{
    return node.opacity < 1 || node.clip || node.mask || !node.filters.empty()
           || (node.viewport && !keepsUpright(transform))
           || node.blending != QPainter::CompositionMode_SourceOver;
}

// Further out than this, a double no longer holds a fraction of a pixel.
bool isWithinReach(const Path& outline)
{
    const auto isNear = [](QPointF point) { return point.manhattanLength() < 1e12; };
    return std::ranges::all_of(outline.contours, [&](const Contour& contour) {
        return isNear(contour.start) && std::ranges::all_of(contour.curves, [&](const Curve& curve) {
                   return std::ranges::all_of(curve.points, isNear) && curve.weight > 0;
               });
    });
}

QRect partInside(const QRectF& rect, const QRect& area)
{
    return std::isfinite(rect.width() + rect.height()) ? (rect & area).toAlignedRect() & area : QRect();
}

QRect inkedPart(const Node& node, const QTransform& transform, const QRect& area)
{
    return partInside(node.inked.mapped(transform).grown(2).rect(), area);
}

// All that a node's filters can bring into `area`.
QRect filteredPart(const Node& node, const QTransform& transform, const QRect& area)
{
    if (node.filters.empty())
        return area;
    const QSizeF scales = scalesOf(transform);
    const double reach = reachOf(node.filters) * std::hypot(scales.width(), scales.height());
    return inkedPart(node, transform, area + (QMargins() + qCeil(std::min(farthestFilterReach, reach))));
}

// The pixels whose middles lie in `rect`.
QRect wholePixelsOf(const QRectF& rect, const QRect& area)
{
    const auto nearest = [](double edge) { return std::floor(edge + 0.5); };
    return partInside({QPointF(nearest(rect.left()), nearest(rect.top())),
                       QPointF(nearest(rect.right()), nearest(rect.bottom()))},
                      area);
}

void compose(Layer& target, const Layer& source, QPainter::CompositionMode mode, double opacity = 1)
{
    if (target.area().isEmpty())
        return;
    if (mode == QPainter::CompositionMode_SourceOver) {
        target.layOn(source, opacity);
        return;
    }
    QPainter painter(&target.image());
    painter.setCompositionMode(mode);
    painter.setOpacity(opacity);
    painter.drawImage(source.area().topLeft() - target.area().topLeft(), source.image());
}

void turnBrightnessIntoAlpha(Layer& layer)
{
    auto* pixels = reinterpret_cast<QRgb*>(layer.image().bits());
    std::transform(pixels, pixels + pixelsIn(layer.area()), pixels, [](QRgb pixel) {
        return qRgba(0, 0, 0, (54 * qRed(pixel) + 183 * qGreen(pixel) + 19 * qBlue(pixel)) >> 8);
    });
}

void fillWithBrush(Layer& layer, QBrush brush, const QTransform& transform)
{
    brush.setTransform(transform * QTransform::fromTranslate(-layer.area().x(), -layer.area().y()));
    QPainter painter(&layer.image());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(layer.image().rect(), brush);
}

// Scratch never smooths a bitmap inside an SVG.
void fillWithImage(Layer& layer, const QImage& image, const QTransform& transform)
{
    const QTransform toImage = transform.inverted();
    const QRect& area = layer.area();
    const auto texel = [](double place, int count) {
        return place > 0 ? int(std::min<double>(place - 1e-9, count - 1)) : 0;
    };
    for (int y = area.top(); y <= area.bottom() && !image.isNull(); ++y) {
        QRgb* pixels = layer.pixel(area.left(), y);
        QPointF place = toImage.map(QPointF(area.left() + 0.5, y + 0.5));
        for (int i = 0; i < area.width(); ++i, place += QPointF(toImage.m11(), toImage.m12())) {
            const auto* row = reinterpret_cast<const QRgb*>(image.scanLine(texel(place.y(), image.height())));
            pixels[i] = row[texel(place.x(), image.width())];
        }
    }
}

class ScenePainter {
public:
    ScenePainter(const QRectF& page, WorkBudget& budget) : m_page(page), m_budget(budget) {}

    // Paints the part of `node` that lies within `area`.
    void paint(const Node& node, const QTransform& outer, Layer& target, QRect area)
    {
        const QTransform transform = node.transform * outer;
        area = inkedPart(node, transform, area & target.area());
        if (node.viewport && keepsUpright(transform))
            area = wholePixelsOf(transform.mapRect(*node.viewport), area);
        if (area.isEmpty() || node.opacity <= 0 || transform.determinant() == 0
            || !m_budget.spend(stepsPerCurve))
            return;
        if (!needsLayer(node, transform)) {
            paintContent(node, transform, target, area);
            return;
        }
        withLayer(filteredPart(node, transform, area), [&](Layer& layer) {
            paintContent(node, transform, layer, layer.area());
            for (const Filter& filter : node.filters) {
                if (m_budget.spend(pixelsIn(layer.area()) * stepsPerFilteredPixel))
                    applyFilter(layer, filter, transform);
            }
            applyMasks(node, transform, layer);
            if (layer.area() != area)
                layer = layer.part(area);
            compose(target, layer, node.blending, node.opacity);
        });
    }

private:
    template <typename Use>
    void withLayer(const QRect& area, const Use& use)
    {
        m_layerPixels += pixelsIn(area);
        if (m_layerPixels > mostLayerPixelsAtOnce)
            m_budget.useUp();
        if (m_budget.spend(pixelsIn(area) * stepsPerLayerPixel)) {
            if (Layer layer(area); layer.area().isEmpty())
                m_budget.useUp();
            else
                use(layer);
        }
        m_layerPixels -= pixelsIn(area);
    }

    void paintContent(const Node& node, const QTransform& transform, Layer& target, const QRect& area)
    {
        if (node.shape && m_budget.spend(node.shape->outline.curveCount() * stepsPerCurve)) {
            if (node.shape->isStrokeFirst)
                stroke(*node.shape, transform, target, area);
            fill(*node.shape, transform, target, area);
            if (!node.shape->isStrokeFirst)
                stroke(*node.shape, transform, target, area);
        }
        for (const Node& child : node.children)
            paint(child, transform, target, area);
    }

    void applyMasks(const Node& node, const QTransform& transform, Layer& layer)
    {
        const auto showOnly = [&](const auto& draw) {
            withLayer(layer.area(), [&](Layer& mask) {
                draw(mask);
                compose(layer, mask, QPainter::CompositionMode_DestinationIn);
            });
        };
        if (node.clip)
            showOnly([&](Layer& mask) { paint(*node.clip, transform, mask, mask.area()); });
        if (node.mask) {
            showOnly([&](Layer& mask) {
                paint(*node.mask, transform, mask, mask.area());
                turnBrightnessIntoAlpha(mask);
            });
        }
        if (node.viewport && !keepsUpright(transform)) {
            const Shape window{.outline = Path::ofRectangle(*node.viewport), .fill = {.colour = Qt::black}};
            showOnly([&](Layer& mask) { fill(window, transform, mask, mask.area()); });
        }
    }

    void fill(const Shape& shape, const QTransform& transform, Layer& target, const QRect& area)
    {
        if (!shape.fill.isVisible())
            return;
        const Path outline = shape.outline.mapped(transform);
        if (!isWithinReach(outline))
            return;
        const auto rect = shape.kind == Shape::Kind::Rectangle ? outline.asRectangle() : std::nullopt;
        withBlender(shape.fill, transform, target, partInside(outline.looseBounds().rect(), area),
                    [&](Blender& blender) {
                        if (!rect)
                            fillOutline(outline, shape.fillRule, m_page, blender, m_budget);
                        else if (m_budget.spend(pixelsIn(blender.area())))
                            fillRectangle(*rect, {}, blender);
                    });
    }

    void stroke(const Shape& shape, const QTransform& transform, Layer& target, const QRect& area)
    {
        const StrokeStyle& pen = shape.pen;
        if (!shape.stroke.isVisible() || pen.width <= 0)
            return;
        const std::optional<Path> dashes = pen.dashes.isEmpty() ? std::nullopt : dashed(shape.outline, pen);
        if (!pen.dashes.isEmpty() && !dashes) // They were too many to see, and finding that out took time.
            m_budget.spend(qint64(mostDashes) * stepsPerCurve * 10);
        const Path& line = dashes ? *dashes : shape.outline;
        const auto onDevice =
            [&](QPointF vector) { // Chromium's rough length, which decides what is a hairline.
                const auto [small, large] = std::minmax({std::abs(vector.x()), std::abs(vector.y())});
                return pen.width * (large + small / 2);
            };
        const double across = onDevice({transform.m11(), transform.m12()});
        const double down = onDevice({transform.m21(), transform.m22()});
        const bool isHairline = across <= 1 && down <= 1;
        const QSizeF scales = scalesOf(transform);
        const double tolerance = 0.25 / std::max(scales.width(), scales.height());
        const Path outline =
            isHairline ? line.mapped(transform) : stroked(line, pen, tolerance).mapped(transform);
        if (!m_budget.spend(outline.curveCount() * stepsPerCurve * 4) || !isWithinReach(outline))
            return;
        const QRect part = partInside(outline.looseBounds().grown(2).rect(), area);
        withBlender(shape.stroke, transform, target, part, [&](Blender& blender) {
            if (isHairline)
                drawHairline(outline, (across + down) / 2, pen.cap, blender, m_budget);
            else if (!strokeFrame(shape, transform, blender))
                fillOutline(outline, Qt::WindingFill, m_page, blender, m_budget);
        });
    }

    // False unless the stroke is a plain upright frame.
    bool strokeFrame(const Shape& shape, const QTransform& transform, Blender& blender)
    {
        const StrokeStyle& pen = shape.pen;
        const auto rect = shape.kind == Shape::Kind::Rectangle ? shape.outline.asRectangle() : std::nullopt;
        if (!rect || !keepsUpright(transform) || pen.join != Qt::MiterJoin || pen.miterLimit < 1.5
            || !pen.dashes.isEmpty())
            return false;
        const QMarginsF margins = QMarginsF() + pen.width / 2;
        const QRectF hole = *rect - margins;
        if (m_budget.spend(pixelsIn(blender.area())))
            fillRectangle(transform.mapRect(*rect + margins),
                          hole.isEmpty() ? QRectF() : transform.mapRect(hole), blender);
        return true;
    }

    template <typename Use>
    void withBlender(const Paint& paint, const QTransform& transform, Layer& target, const QRect& area,
                     const Use& use)
    {
        if (area.isEmpty())
            return;
        if (paint.isColour()) {
            Blender blender(target, area, paint.colour, paint.opacity);
            use(blender);
            return;
        }
        if (paint.gradient) {
            const GradientShader shader(*paint.gradient, paint.transform * transform, paint.opacity);
            Blender blender(target, area, shader);
            if (m_budget.spend(pixelsIn(area) * stepsPerGradientPixel))
                use(blender);
            return;
        }
        withLayer(area, [&](Layer& source) {
            if (paint.image)
                fillWithImage(source, paint.image->pixels(), paint.transform * transform);
            else
                fillWithPattern(source, paint, paint.transform * transform);
            Blender blender(target, source, paint.opacity);
            use(blender);
        });
    }

    void fillWithPattern(Layer& layer, const Paint& pattern, const QTransform& transform)
    {
        const auto pixels = [](double side) {
            return side > 1 ? qRound(std::min(side, longestPatternTile)) : 1;
        };
        const QSizeF scales = scalesOf(transform);
        const QSize size(pixels(pattern.tileSize.width() * scales.width()),
                         pixels(pattern.tileSize.height() * scales.height()));
        const auto toTile = QTransform::fromScale(size.width() / pattern.tileSize.width(),
                                                  size.height() / pattern.tileSize.height());
        withLayer({{0, 0}, size}, [&](Layer& tile) {
            paint(*pattern.pattern, toTile, tile, tile.area());
            fillWithBrush(layer, tile.image(), toTile.inverted() * transform);
        });
    }

    QRectF m_page;
    WorkBudget& m_budget;
    qint64 m_layerPixels = 0;
};

// Leaves the painter counting in device pixels, and gives those that it can reach.
QRect switchToDevicePixels(QPainter& painter)
{
    painter.setWorldTransform({});
    const QTransform toDevice = painter.deviceTransform();
    painter.setWorldTransform(toDevice.inverted());
    const QPaintDevice& device = *painter.device();
    QRect area(0, 0, device.width(), device.height());
    if (device.devType() == QInternal::Widget) // Only a widget gives its size in logical pixels.
        area = toDevice.mapRect(QRectF(area)).toAlignedRect();
    return painter.hasClipping() ? partInside(painter.clipBoundingRect(), area) : area;
}

Layer paintedLayer(const Node& scene, const QTransform& transform, const QRect& area, WorkBudget& budget)
{
    Layer layer(inkedPart(scene, scene.transform * transform, area));
    // Scratch's canvas leaves off any fraction of a pixel.
    const QRectF page = transform.mapRect(scene.viewport.value_or(QRectF()));
    ScenePainter({page.topLeft(), QSizeF(std::floor(page.width()), std::floor(page.height()))}, budget)
        .paint(scene, transform, layer, layer.area());
    return layer;
}

// The scene at its own size, or smaller if it is huge.
struct PlainView {
    explicit PlainView(const Node& scene)
    {
        const QSizeF size = scene.viewport.value_or(QRectF()).size();
        const double scale = longestPlainSide / std::max({longestPlainSide, size.width(), size.height()});
        transform.scale(scale, scale);
        area = partInside({{0, 0}, size * scale}, {0, 0, int(longestPlainSide), int(longestPlainSide)});
    }

    QTransform transform;
    QRect area;
};

// More steps than painting takes, counted without painting. A layer's pixels count for so much that
// a scene within the usual steps is also within the limit on layers.
double generousSteps(const Node& node, const QTransform& outer, const QRect& outerArea)
{
    constexpr double perLayerPixel = double(WorkBudget::usualSteps) / mostLayerPixelsAtOnce;
    constexpr double perCurve = 10 * stepsPerCurve;
    constexpr double perPixelOfEdge = 100;
    const QTransform transform = node.transform * outer;
    const QRect area = inkedPart(node, transform, outerArea);
    if (area.isEmpty())
        return 0;
    if (!node.filters.empty())
        return qInf(); // Only painting tells.
    const auto pixels = double(pixelsIn(area));
    double steps = stepsPerCurve + (needsLayer(node, transform) ? 2 * pixels * perLayerPixel : 0);
    for (const Node* other : {node.clip.get(), node.mask.get()})
        steps += other ? generousSteps(*other, transform, area) : 0;
    for (const Node& child : node.children)
        steps += generousSteps(child, transform, area);
    if (!node.shape)
        return steps;

    const Shape& shape = *node.shape;
    if (shape.fill.pattern || shape.stroke.pattern || !shape.pen.dashes.isEmpty())
        return qInf(); // Only painting these tells.
    const double scale = scalesOf(transform).width() + scalesOf(transform).height();
    const bool isStroked = shape.stroke.isVisible();
    for (const Contour& contour : shape.outline.contours) {
        for (const Curve& curve : contour.curves) {
            double edge = isStroked ? 2 * shape.pen.width : 0;
            for (int i = 0; i < curve.degree; ++i)
                edge += (curve.points[i + 1] - curve.points[i]).manhattanLength();
            steps += perCurve + std::min(edge * scale, 3.0 * (area.width() + area.height())) * perPixelOfEdge;
        }
    }
    return steps + pixels * (shape.fill.isColour() && shape.stroke.isColour() ? 4 : perLayerPixel);
}

} // namespace

bool isPaintedInTime(const Node& scene)
{
    const PlainView plain(scene);
    if (generousSteps(scene, plain.transform, plain.area) < WorkBudget::usualSteps)
        return true;
    WorkBudget budget;
    paintedLayer(scene, plain.transform, plain.area, budget);
    return !budget.isUsedUp();
}

void paintScene(const Node& scene, QPainter& painter)
{
    const QTransform transform = painter.deviceTransform();
    painter.save();
    WorkBudget budget;
    Layer layer = paintedLayer(scene, transform, switchToDevicePixels(painter), budget);
    if (budget.isUsedUp()) {
        const PlainView plain(scene);
        WorkBudget ample(std::numeric_limits<qint64>::max());
        layer = paintedLayer(scene, plain.transform, plain.area, ample);
        painter.setWorldTransform(plain.transform.inverted() * transform, true);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, budget.isUsedUp());
    painter.drawImage(layer.area().topLeft(), layer.image());
    painter.restore();
}

} // namespace windfall::svg
