#include "sprites/svg/svg_drawing.h"

#include "sprites/svg/css/css_colour.h"
#include "sprites/svg/css/css_transform.h"
#include "sprites/svg/flatten_transforms.h"
#include "sprites/svg/raster/scene_painter.h"
#include "sprites/svg/scene/scene_builder.h"
#include "sprites/svg/style_sheet.h"
#include "sprites/svg/svg_values.h"

#include <QCoreApplication>

#include <cmath>

namespace windfall {
namespace {

// Scratch looks only at attributes here, and not at styles.
double widestStroke(const svg::Element& root)
{
    double widest = 0;
    svg::forEachElement(root, [&](const svg::Element& element) {
        const double width = element.value(u"stroke-width").toDouble();
        widest = std::max(
            {widest, element.value(u"stroke").isEmpty() ? 0.0 : 1.0, std::isfinite(width) ? width : 0});
    });
    return widest;
}

// Scratch gives a drawing with no view box its own bounds, with room for the widest stroke all round.
void fitToContent(svg::Element& root, const QRectF& content, double strokeWidth)
{
    using svg::singlePrecision;
    const double left = singlePrecision(content.left());
    const double top = singlePrecision(content.top());
    const double width = singlePrecision(singlePrecision(content.right()) - left);
    const double height = singlePrecision(singlePrecision(content.bottom()) - top);
    const double margin = width == 0 || height == 0 ? 0 : strokeWidth / 2;
    svg::setViewBox(root, {left - margin, top - margin, width + 2 * margin, height + 2 * margin});
}

// Scratch takes the costume's size from the view box, yet draws it at the size that the file states.
QSizeF statedSize(const svg::Element& root, QSizeF viewBox)
{
    if (root.value(u"width").isEmpty() || root.value(u"height").isEmpty())
        return viewBox;
    const auto stated = [&](QStringView name) {
        return root.value(name).endsWith(u'%') ? std::nullopt : svg::parseLength(root.value(name));
    };
    const auto width = stated(u"width");
    const auto height = stated(u"height");
    const double scale = width ? *width / viewBox.width() : height ? *height / viewBox.height() : 1;
    return {width.value_or(viewBox.width() * scale), height.value_or(viewBox.height() * scale)};
}

// A browser fits the view box into whole 64ths of a pixel, stretches that to whole pixels and then back
// to the true size. Its rounding errors decide whether a stroke of exactly one pixel is a hairline.
QTransform fitAsImage(const QRectF& viewBox, QSizeF size, QStringView preserveAspectRatio)
{
    using svg::singlePrecision;
    const QSizeF laidOut = QSizeF(std::floor(size.width() * 64), std::floor(size.height() * 64)) / 64;
    if (!(laidOut.width() >= 0.5 && laidOut.height() >= 0.5))
        return QTransform::fromScale(0, 0);
    const auto stretched = [](double value, double laidOutSide, double statedSide) {
        const double side = singlePrecision(statedSide);
        const double whole = std::round(side);
        const double back = singlePrecision(side / singlePrecision(side * singlePrecision(whole / side)));
        return singlePrecision(back * singlePrecision(value * singlePrecision(whole / laidOutSide)));
    };
    const auto across = [&](double value) { return stretched(value, laidOut.width(), size.width()); };
    const auto down = [&](double value) { return stretched(value, laidOut.height(), size.height()); };
    const QTransform fit = svg::fitViewBox(viewBox, {{0, 0}, laidOut}, preserveAspectRatio);
    return {across(fit.m11()), 0, 0, down(fit.m22()), across(fit.dx()), down(fit.dy())};
}

// The root is a box on a page, so it turns about its middle.
QTransform transformOfRoot(const svg::Element& root, QSizeF size)
{
    svg::Element box{.attributes = root.attributes};
    if (!box.has(u"transform-origin"))
        box.set(u"transform-origin", QStringLiteral("center"));
    const QRectF rect({0, 0}, size);
    return svg::transformOf(box, {rect, rect, rect}, svg::FontChoice().size);
}

std::unique_ptr<svg::Shape> backgroundOf(const svg::Element& root, QSizeF size)
{
    const std::optional<QColor> colour = svg::parseColour(root.value(u"css:background-color"));
    if (!colour)
        return nullptr;
    return std::make_unique<svg::Shape>(svg::Shape{.outline = svg::Path::ofRectangle({{0, 0}, size}),
                                                   .kind = svg::Shape::Kind::Rectangle,
                                                   .fill = {.colour = *colour}});
}

QColor mainColourOf(const svg::Paint& paint)
{
    if (paint.gradient)
        return paint.gradient->stops().first().second;
    return !paint.isVisible() ? QColor() : paint.isColour() ? paint.colour : QColor(Qt::gray);
}

std::optional<QGradient> placedGradientOf(const svg::Paint& paint, const QTransform& transform)
{
    if (!paint.gradient || paint.gradient->type() != QGradient::LinearGradient)
        return paint.gradient;
    const auto& own = static_cast<const QLinearGradient&>(*paint.gradient);
    const QLineF line = (paint.transform * transform).map(QLineF(own.start(), own.finalStop()));
    QLinearGradient placed(line.p1(), line.p2());
    placed.setStops(own.stops());
    return placed;
}

void collectShapes(const svg::Node& node, const QTransform& transform, QList<DrawnShape>& shapes)
{
    const svg::Shape* firstRun = node.children.empty() ? nullptr : node.children.front().shape.get();
    const bool isText = !node.shape && firstRun && firstRun->kind == svg::Shape::Kind::Text;
    if (!node.shape && !isText) {
        for (const svg::Node& child : node.children)
            collectShapes(child, child.transform * transform, shapes);
        return;
    }
    const svg::Shape& shape = isText ? *firstRun : *node.shape;
    QPainterPath outline =
        (isText ? svg::Path::ofRectangle(node.box.rect()) : shape.outline).mapped(transform).toPainterPath();
    outline.setFillRule(shape.fillRule);
    shapes.append({node.mark, outline, mainColourOf(shape.fill), mainColourOf(shape.stroke),
                   shape.pen.width * std::sqrt(std::abs(transform.determinant())),
                   placedGradientOf(shape.fill, transform), placedGradientOf(shape.stroke, transform)});
}

} // namespace

Result<std::unique_ptr<SvgDrawing>> SvgDrawing::read(const QByteArray& bytes)
{
    Result<svg::Element> root = svg::readMarkup(bytes);
    if (!root)
        return root.error();
    if (const Result<> flattened = svg::flattenTransforms(*root); !flattened)
        return flattened.error();
    return fromMarkup(std::move(*root));
}

Result<std::unique_ptr<SvgDrawing>> SvgDrawing::fromMarkup(svg::Element root)
{
    const bool hasViewBox = !root.value(u"viewBox").isEmpty();
    const double strokeWidth = hasViewBox ? 0 : widestStroke(root);
    const Result<svg::UndrawnSet> unstyled = svg::applyStyleSheets(root);
    if (!unstyled)
        return unstyled.error();
    Result<svg::SceneBuilder::Built> content = svg::SceneBuilder::build(root);
    if (!content)
        return content.error();
    if (!hasViewBox)
        fitToContent(root, content->node.box.rect(), strokeWidth);

    const QRectF viewBox = svg::parseViewBox(root.value(u"viewBox")).value_or(QRectF());
    auto scene = std::make_unique<svg::Node>();
    if (!viewBox.isEmpty()) {
        const QSizeF size = statedSize(root, viewBox.size());
        content->node.transform =
            fitAsImage(viewBox, size, root.value(u"preserveAspectRatio")) * transformOfRoot(root, size);
        scene->shape = backgroundOf(root, size);
        scene->inked = scene->shape ? scene->shape->outline.looseBounds() : svg::Extent();
        scene->viewport = QRectF({0, 0}, size.boundedTo(viewBox.size()));
        scene->adopt(std::move(content->node));
    }
    if (!svg::isPaintedInTime(*scene))
        return Error{QCoreApplication::translate("Picture", "the picture takes too long to draw")};
    return std::make_unique<SvgDrawing>(std::move(scene), viewBox, content->roughBytes,
                                        *unstyled | svg::undrawnIn(root));
}

SvgDrawing::SvgDrawing(std::unique_ptr<svg::Node> scene, const QRectF& viewBox, qint64 roughBytes,
                       svg::UndrawnSet undrawn)
    : m_scene(std::move(scene)), m_viewBox(viewBox), m_roughBytes(roughBytes), m_undrawn(undrawn)
{
}

SvgDrawing::~SvgDrawing() = default;

void SvgDrawing::paint(QPainter& painter) const
{
    svg::paintScene(*m_scene, painter);
}

QList<DrawnShape> SvgDrawing::shapes() const
{
    QList<DrawnShape> shapes;
    for (const svg::Node& content : m_scene->children)
        collectShapes(content, {}, shapes);
    return shapes;
}

} // namespace windfall
