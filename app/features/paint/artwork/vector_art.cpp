#include "app/features/paint/artwork/vector_art.h"

#include "app/features/paint/artwork/pixels.h"
#include "app/features/paint/artwork/svg_edits.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/svg_values.h"

#include <QPainter>

namespace windfall::paint {
namespace {

constexpr double roomAroundFrame = 8192;

QRectF grownBy(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

// Numbers the leaves, and lists their addresses by those numbers.
void markLeaves(svg::Element& element, Address& address, QList<Address>& addresses)
{
    if (isOutlineShape(element) || element.isAnyOf({u"text", u"image"})) {
        element.set(u"data-mark", QString::number(addresses.size()));
        addresses.append(address);
        return;
    }
    for (size_t index = 0; index < element.children.size(); ++index) {
        address.append(int(index));
        markLeaves(element.children[index], address, addresses);
        address.removeLast();
    }
}

void wrapInGroup(std::vector<svg::Element>& elements, QStringView attribute, const QString& value)
{
    svg::Element group{.name = "g", .children = std::exchange(elements, {})};
    group.set(attribute, value);
    elements.push_back(std::move(group));
}

} // namespace

VectorArt::VectorArt(const Mount& mount)
    : Artwork(mount), m_root{.name = "svg"}, m_frame(mount.centre, QSizeF(0, 0))
{
}

VectorArt::VectorArt(svg::Element root, const QRectF& frame, const Mount& mount)
    : Artwork(mount), m_root(std::move(root)), m_frame(frame)
{
    // The frame will follow the drawing from now on, so nothing may depend on it.
    pinPercentages(m_root, frame.size());
    bakeStatedSize();
    findLayer();
    clipOverflow();
    m_boundsAtFirst = bounds();
}

// A file whose width and height are not its view box's is shown scaled.
void VectorArt::bakeStatedSize()
{
    if (!m_root.has(u"viewBox") || m_root.value(u"width").endsWith(u'%') || m_frame.isEmpty())
        return;
    const QSizeF size(svg::parseLength(m_root.value(u"width"), m_frame.width()).value_or(0),
                      svg::parseLength(m_root.value(u"height"), m_frame.height()).value_or(0));
    if (size.isEmpty()
        || std::max(std::abs(size.width() - m_frame.width()), std::abs(size.height() - m_frame.height())) < 1)
        return;
    const QTransform fit =
        svg::fitViewBox(m_frame, {m_frame.topLeft(), size}, m_root.value(u"preserveAspectRatio"));
    wrapInGroup(m_root.children, u"transform", svg::transformText(fit));
    m_frame.setSize(size.boundedTo(m_frame.size()));
}

void VectorArt::findLayer()
{
    while (true) {
        const std::vector<svg::Element>& children = at(m_layer).children;
        const auto only = std::ranges::find_if(children, isDrawn);
        if (std::ranges::count_if(children, isDrawn) != 1 || !isPlainGroup(*only) || only->has(u"data-group"))
            return;
        m_layer.append(int(only - children.begin()));
    }
}

// What the file cut off at its frame must not come into view because something was drawn beside it.
void VectorArt::clipOverflow()
{
    constexpr double overflowAllowed = 1;
    const QRectF allowed = grownBy(m_frame, overflowAllowed);
    const auto overflows = [&](const QRectF& area) {
        const QRectF shown = mount().isBackdrop ? area & mount().stageRect() : area;
        return !shown.isEmpty() && !allowed.contains(shown);
    };
    QSet<int> overflowing;
    for (const Leaf& leaf : rendering().leaves) {
        // A text that sticks out only does so in the font that stands in for Scratch's.
        if (at(leaf.address).name != u"text" && overflows(leaf.bounds()))
            overflowing.insert(leaf.piece);
    }
    if (overflowing.isEmpty() || !overflows(inkedBounds()))
        return;

    const QString id = unusedPrefix(m_root, "frame") + "clip";
    for (const int index : overflowing) {
        svg::Element& piece = editPieces()[size_t(index)];
        svg::Element group{.name = "g", .attributes = {{"clip-path", "url(#" + id + ')'}}};
        group.children.push_back(std::move(piece));
        piece = std::move(group);
    }
    const svg::Path window = svg::Path::ofRectangle(m_frame).mapped(transformOf(m_layer).inverted());
    const svg::Element path{.name = "path", .attributes = {{"d", svg::pathDataText(window)}}};
    const svg::Element clip{.name = "clipPath", .attributes = {{"id", id}}, .children = {path}};
    edit({}).children.push_back({.name = "defs", .children = {clip}});
}

const VectorArt::Rendering& VectorArt::rendering() const
{
    if (m_rendering)
        return *m_rendering;
    svg::Element marked = m_root;
    Address address;
    QList<Address> addresses;
    markLeaves(marked, address, addresses);
    svg::setViewBox(marked, grownBy(m_frame, roomAroundFrame).toAlignedRect());

    auto made = std::make_shared<Rendering>();
    if (auto drawing = SvgDrawing::read(svg::writeMarkup(marked))) {
        made->drawing = std::move(*drawing);
        for (const DrawnShape& shape : made->drawing->shapes()) {
            const Address place = shape.mark.isEmpty() ? Address() : addresses.value(shape.mark.toInt());
            if (place.size() > m_layer.size() && place.first(m_layer.size()) == m_layer
                && (shape.fill.isValid() || shape.stroke.isValid()))
                made->leaves.append({shape, place, place[m_layer.size()]});
        }
    }
    m_rendering = made;
    return *made;
}

void VectorArt::paint(QPainter& painter) const
{
    if (const SvgDrawing* drawing = rendering().drawing.get()) {
        painter.save();
        painter.translate(drawing->viewBox().topLeft());
        drawing->paint(painter);
        painter.restore();
    }
}

QRectF VectorArt::bounds() const
{
    QRectF all;
    for (const Leaf& leaf : rendering().leaves)
        all |= leaf.bounds();
    return all;
}

// Measured on a picture, since clips hide things and sharp corners, markers and slanted letters stick out.
QRectF VectorArt::inkedBounds() const
{
    constexpr double longestSide = 1500;
    constexpr double reachOfCorners = 5; // In widths of the outline, at Scratch's miter limit.
    constexpr double margin = 24;
    QRectF area;
    for (const Leaf& leaf : rendering().leaves)
        area |=
            grownBy(leaf.bounds(), margin + (leaf.stroke.isValid() ? leaf.strokeWidth * reachOfCorners : 0));
    area &= grownBy(m_frame, roomAroundFrame);
    if (area.isEmpty())
        return {};
    area = QRectF(area.translated(-m_frame.topLeft()).toAlignedRect()).translated(m_frame.topLeft());
    const double scale = std::min(1.0, longestSide / std::max(area.width(), area.height()));
    const QRectF inked = inkedRect(rasterise(area, scale, [this](QPainter& painter) { paint(painter); }));
    return inked.isNull() ? QRectF() : QRectF(area.topLeft() + inked.topLeft() / scale, inked.size() / scale);
}

// Scratch draws a costume on a grid that is stretched over its frame. So the frame moves by whole pixels,
// and not at all for what is added inside it.
QRectF VectorArt::fittedFrame() const
{
    constexpr double rounding = 1e-3;
    QRectF inked = inkedBounds();
    if (mount().isBackdrop)
        inked &= mount().stageRect() | m_frame;
    if (inked.isEmpty())
        return {mount().centre - QPointF(1, 1), QSizeF(2, 2)};
    const QRectF drawn = bounds();
    const bool hasNotShrunk = grownBy(drawn, rounding).contains(m_boundsAtFirst);
    const bool stillFits =
        grownBy(m_frame | m_boundsAtFirst, rounding).contains(drawn) && grownBy(m_frame, 2).contains(inked);
    if (hasNotShrunk && stillFits)
        return m_frame;
    const QRectF whole = grownBy(inked.translated(-m_frame.topLeft()), -rounding).toAlignedRect();
    return whole.translated(m_frame.topLeft());
}

bool VectorArt::hasPictureOf(const Artwork& other) const
{
    const auto* drawing = dynamic_cast<const VectorArt*>(&other);
    return drawing && drawing->m_root == m_root;
}

Costume VectorArt::toCostume(const Costume& earlier) const
{
    svg::Element root = m_root;
    dropUnusedGradients(root);
    svg::setViewBox(root, fittedFrame());
    return earlier.repainted(svg::writeMarkup(root), mount().centre);
}

const svg::Element& VectorArt::at(const Address& address) const
{
    const svg::Element* element = &m_root;
    for (const int index : address)
        element = &element->children[size_t(index)];
    return *element;
}

svg::Element& VectorArt::edit(const Address& address)
{
    m_rendering.reset();
    return const_cast<svg::Element&>(at(address));
}

QTransform VectorArt::transformOf(const Address& address) const
{
    QTransform transform;
    for (qsizetype depth = address.size(); depth >= 0; --depth)
        transform *= svg::parseTransform(at(address.first(depth)).value(u"transform"));
    return transform;
}

QString VectorArt::inheritedProperty(const Address& address, QStringView property) const
{
    QString value;
    for (qsizetype depth = address.size(); depth >= 0 && value.isEmpty(); --depth)
        value = propertyOf(at(address.first(depth)), property);
    return value;
}

void VectorArt::insertPiece(int index, svg::Element piece)
{
    for (qsizetype depth = 0; depth <= m_layer.size(); ++depth)
        shieldFrom(at(m_layer.first(depth)), piece);
    applyTransform(piece, transformOf(m_layer).inverted());
    std::vector<svg::Element>& pieces = editPieces();
    pieces.insert(pieces.begin() + index, std::move(piece));
    deselect();
}

// A group that is left with nothing goes too.
void VectorArt::removeLeaf(Address address)
{
    do {
        const int index = address.takeLast();
        std::vector<svg::Element>& siblings = edit(address).children;
        siblings.erase(siblings.begin() + index);
    } while (address.size() > m_layer.size() && at(address).children.empty());
    deselect();
}

const VectorArt::Leaf* VectorArt::leafAt(QPointF point, double reach) const
{
    const QList<Leaf>& leaves = rendering().leaves;
    const auto found = std::find_if(leaves.rbegin(), leaves.rend(), [&](const Leaf& leaf) {
        return grownBy(leaf.bounds(), reach).contains(point)
               && ((leaf.fill.isValid() && leaf.outline.contains(point)) || leaf.isOnOutline(point, reach));
    });
    return found == leaves.rend() ? nullptr : &*found;
}

QRectF VectorArt::Leaf::bounds() const
{
    return grownBy(outline.boundingRect(), stroke.isValid() ? strokeWidth / 2 : 0);
}

bool VectorArt::Leaf::isLine() const
{
    return !fill.isValid() && !outline.isEmpty()
           && outline.currentPosition() != QPointF(outline.elementAt(0));
}

Colours VectorArt::Leaf::colours() const
{
    return {fillGradient ? Paint::of(*fillGradient) : fill,
            strokeGradient ? Paint::of(*strokeGradient) : stroke, strokeWidth};
}

bool VectorArt::Leaf::isOnOutline(QPointF point, double reach) const
{
    const double width = (stroke.isValid() ? strokeWidth : 0) + 2 * reach;
    const QPen pen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    return width > 0 && QPainterPathStroker(pen).createStroke(outline).contains(point);
}

} // namespace windfall::paint
