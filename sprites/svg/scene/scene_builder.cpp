#include "sprites/svg/scene/scene_builder.h"

#include "sprites/svg/css/css_transform.h"
#include "sprites/svg/scene/shape_outline.h"
#include "sprites/svg/scene/text_layout.h"
#include "sprites/svg/svg_values.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace windfall::svg {
namespace {

// What an element costs in memory and time, counted in curves.
constexpr int curvesPerElement = 8;
constexpr int charactersPerCurve = 50;

QPainter::CompositionMode blendingNamed(QStringView name)
{
    constexpr std::pair<QStringView, QPainter::CompositionMode> modes[] = {
        {u"multiply", QPainter::CompositionMode_Multiply},
        {u"screen", QPainter::CompositionMode_Screen},
        {u"overlay", QPainter::CompositionMode_Overlay},
        {u"darken", QPainter::CompositionMode_Darken},
        {u"lighten", QPainter::CompositionMode_Lighten},
        {u"color-dodge", QPainter::CompositionMode_ColorDodge},
        {u"color-burn", QPainter::CompositionMode_ColorBurn},
        {u"hard-light", QPainter::CompositionMode_HardLight},
        {u"soft-light", QPainter::CompositionMode_SoftLight},
        {u"difference", QPainter::CompositionMode_Difference},
        {u"exclusion", QPainter::CompositionMode_Exclusion},
        {u"plus-lighter", QPainter::CompositionMode_Plus}};
    for (const auto& [known, mode] : modes) {
        if (known == name)
            return mode;
    }
    return QPainter::CompositionMode_SourceOver;
}

qsizetype charactersIn(const Element& element)
{
    qsizetype count = 0;
    for (const Attribute& attribute : element.attributes)
        count += attribute.name.endsWith(u"href") ? 0 : attribute.name.size() + attribute.value.size();
    return count;
}

// Null unless drawing the node takes just one fill or one stroke.
Paint* onlyPaintOf(Node& node)
{
    if (node.clip || node.mask || node.viewport || !node.filters.empty()
        || node.blending != QPainter::CompositionMode_SourceOver)
        return nullptr;
    if (!node.shape) {
        Node* child = node.children.size() == 1 ? &node.children.front() : nullptr;
        Paint* paint =
            child && child->opacity == 1 && child->transform.isIdentity() ? onlyPaintOf(*child) : nullptr;
        return paint && paint->opacity == 1 ? paint : nullptr; // It may stand for a layer already.
    }
    Shape& shape = *node.shape;
    if (!node.children.empty() || shape.kind == Shape::Kind::Text
        || shape.fill.isVisible() == shape.stroke.isVisible())
        return nullptr;
    return shape.fill.isVisible() ? &shape.fill : &shape.stroke;
}

} // namespace

Result<SceneBuilder::Built> SceneBuilder::build(const Element& root)
{
    SceneBuilder builder(root);
    Node scene;
    if (std::optional<Node> content = builder.buildElement(root, builder.m_rootStyle))
        scene.adopt(std::move(*content));
    if (builder.m_imagePixelsLeft < 0)
        return Error{QCoreApplication::translate("Picture", "the picture is too big")};
    if (!builder.spend(0))
        return tooComplicated();
    constexpr qint64 bytesPerCurve = 100;
    return Built{std::move(scene),
                 (mostCurves - builder.m_curvesLeft) * bytesPerCurve
                     + (BitmapReader::mostPixels - builder.m_imagePixelsLeft) * qint64(sizeof(QRgb))};
}

SceneBuilder::SceneBuilder(const Element& root)
{
    const QSizeF size(parseLength(root.value(u"width"), 300).value_or(300),
                      parseLength(root.value(u"height"), 150).value_or(150));
    m_rootStyle.viewport = parseViewBox(root.value(u"viewBox")).value_or(QRectF({0, 0}, size)).size();
    index(root);
}

void SceneBuilder::index(const Element& element)
{
    if (const QString id = element.value(u"id"); !id.isEmpty() && !m_elementsById.contains(id))
        m_elementsById.insert(id, &element);
    for (const Element& child : element.children) {
        m_parents.insert(&child, &element);
        index(child);
    }
}

bool SceneBuilder::spend(qsizetype curves)
{
    m_curvesLeft -= curves;
    return m_curvesLeft >= 0 && m_lettersLeft >= 0 && m_imagePixelsLeft >= 0;
}

void SceneBuilder::addChildren(Node& parent, const Element& element, const Style& style)
{
    if (++m_depth > deepestNesting)
        m_curvesLeft = -1;
    for (const Element& child : element.children) {
        if (!spend(curvesPerElement + charactersIn(child) / charactersPerCurve))
            break;
        if (element.name == u"switch" && child.has(u"systemLanguage")
            && !child.value(u"systemLanguage").contains(u"en"))
            continue;
        if (std::optional<Node> node = buildElement(child, style))
            parent.adopt(std::move(*node));
        if (element.name == u"switch")
            break;
    }
    --m_depth;
}

std::optional<Node> SceneBuilder::buildElement(const Element& element, const Style& parentStyle)
{
    if (element.name.isEmpty() || element.value(u"display") == u"none")
        return std::nullopt;
    const Style style = parentStyle.inheritedBy(element);
    std::optional<Node> node = buildContent(element, style);
    if (!node)
        return std::nullopt;
    if (m_parents.contains(&element)) // The root is moved as a whole picture.
        node->transform = transformOf(element, style.boxesOf(*node), style.font.size);
    node->mark = element.value(u"data-mark");
    node->clip = clipFor(element, *node, style);
    if (!parentStyle.isClip)
        addEffects(*node, element, style);
    return node;
}

void SceneBuilder::addEffects(Node& node, const Element& element, const Style& style)
{
    node.mask = maskFor(element, node.box.rect());
    node.blending = blendingNamed(element.value(u"mix-blend-mode"));
    node.opacity = parseFraction(element.value(u"opacity")).value_or(1);
    if (auto list = parseFilters(element.value(u"filter"), style.currentColour, style.font.size)) {
        // Scratch empties every <filter>, and an empty one shows nothing.
        if (std::ranges::any_of(list->references,
                                [this](const QString& id) { return find(id, {u"filter"}); }))
            node.opacity = 0;
        node.filters = std::move(list->filters);
        node.inked = node.inked.grown(reachOf(node.filters));
        spend(qsizetype(node.filters.size()));
    }
    // Chromium does without a layer if it can, which rounds differently.
    if (Paint* paint = node.opacity > 0 && node.opacity < 1 ? onlyPaintOf(node) : nullptr)
        paint->opacity *= std::exchange(node.opacity, 1);
}

std::optional<Node> SceneBuilder::buildContent(const Element& element, const Style& style)
{
    if (element.name == u"text")
        return buildText(element, style);
    if (!element.isAnyOf({u"g", u"switch", u"svg", u"image"}))
        return buildShape(element, style);
    if (style.isClip)
        return std::nullopt;
    if (element.name == u"image")
        return buildImage(element, style);
    if (element.name == u"svg" && m_parents.contains(&element))
        return buildViewport(element, style);
    Node group;
    addChildren(group, element, style);
    return group;
}

Node SceneBuilder::buildViewport(const Element& svg, Style style)
{
    const QRectF viewport(style.point(svg, u"x", u"y"),
                          QSizeF(style.across(svg, u"width").value_or(style.viewport.width()),
                                 style.down(svg, u"height").value_or(style.viewport.height())));
    const QRectF viewBox = parseViewBox(svg.value(u"viewBox")).value_or(QRectF({0, 0}, viewport.size()));
    style.viewport = viewBox.size();
    Node content{.transform = fitViewBox(viewBox, viewport, svg.value(u"preserveAspectRatio"))};
    addChildren(content, svg, style);
    Node node;
    node.adopt(std::move(content));
    if (svg.value(u"overflow") != u"visible" && svg.value(u"overflow") != u"auto")
        node.viewport = viewport;
    return node;
}

std::optional<Node> SceneBuilder::buildShape(const Element& element, const Style& style)
{
    Path outline = outlineOf(element, style);
    if (outline.contours.empty() || !spend(outline.curveCount() + qsizetype(outline.contours.size())))
        return std::nullopt;
    const Extent box = outline.bounds();
    Node node =
        shapeNode(std::move(outline), element.name == u"rect" ? Shape::Kind::Rectangle : Shape::Kind::Path,
                  style, box.rect());
    node.box = box;
    node.strokedBox = box.grown(node.shape->stroke.isVisible() ? style.pen.width / 2 : 0);
    if (element.isAnyOf({u"path", u"line", u"polyline", u"polygon"}) && style.isVisible && !style.isClip)
        addMarkers(node, style);
    return node;
}

std::optional<Node> SceneBuilder::buildImage(const Element& image, const Style& style)
{
    if (!m_images.contains(&image)) {
        if (const auto& read = m_images[&image] = EmbeddedImage::fromLink(image.link()))
            m_imagePixelsLeft -= qint64(read->size().width()) * read->size().height();
    }
    const std::shared_ptr<const EmbeddedImage> bitmap = m_images.value(&image);
    const QRectF texels({0, 0}, bitmap ? bitmap->size() : QSize(1, 1));
    const auto width = style.across(image, u"width");
    const auto height = style.down(image, u"height");
    const double scale = width    ? *width / texels.width()
                         : height ? *height / texels.height()
                         : bitmap ? 1
                                  : 0;
    const QRectF frame(style.point(image, u"x", u"y"), QSizeF(width.value_or(texels.width() * scale),
                                                              height.value_or(texels.height() * scale)));
    if (frame.isEmpty())
        return std::nullopt;
    Node node{.box = Extent(frame), .inked = Extent(frame)};
    if (bitmap && style.isVisible) {
        const QTransform placing = fitViewBox(texels, frame, image.value(u"preserveAspectRatio"));
        node.shape =
            std::make_unique<Shape>(Shape{.outline = Path::ofRectangle(placing.mapRect(texels) & frame),
                                          .kind = Shape::Kind::Rectangle,
                                          .fill = {.image = bitmap, .transform = placing}});
    }
    return node;
}

Node SceneBuilder::buildText(const Element& text, const Style& style)
{
    forEachElement(text, [this](const Element& part) {
        spend(1 + (charactersIn(part) + part.text.size()) / charactersPerCurve);
    });
    Node node;
    if (!spend(0))
        return node;
    std::vector<TextRun> runs = layOutText(text, style, m_lettersLeft);
    for (const TextRun& run : runs)
        node.box.add(Extent(run.cell));
    for (TextRun& run : runs) {
        if (spend(curvesPerElement + run.outline.curveCount()))
            node.adopt(shapeNode(std::move(run.outline), Shape::Kind::Text, run.style, node.box.rect()));
    }
    return node;
}

Node SceneBuilder::shapeNode(Path outline, Shape::Kind kind, const Style& style, const QRectF& paintBox)
{
    auto shape = std::make_unique<Shape>(Shape{.outline = std::move(outline), .kind = kind});
    if (kind != Shape::Kind::Text)
        shape->fillRule = style.isClip ? style.clipRule : style.fillRule;
    if (style.isVisible && style.isClip) {
        shape->fill.colour = Qt::black;
    } else if (style.isVisible) {
        shape->fill = paintFor(style.fill, style, paintBox);
        shape->stroke = paintFor(style.stroke, style, paintBox);
        shape->pen = style.pen;
        shape->isStrokeFirst = style.isStrokeFirst;
    }
    const Extent inked =
        shape->outline.looseBounds().grown(shape->stroke.isVisible() ? shape->pen.reach() : 0);
    return {.shape = std::move(shape), .inked = inked};
}

} // namespace windfall::svg
