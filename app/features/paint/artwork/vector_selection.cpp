// What is done to the selected pieces of a VectorArt.

#include "app/features/paint/artwork/vector_art.h"

#include "app/features/paint/artwork/bitmap_art.h"
#include "app/features/paint/artwork/svg_edits.h"
#include "sprites/drawing/picture.h"

namespace windfall::paint {
namespace {

svg::Element imageElementOf(const Artwork& bitmap)
{
    const Costume costume = bitmap.toCostume({});
    const QRectF place(bitmap.mount().centre - costume.pivot(), costume.picture().size());
    svg::Element image{.name = "image"};
    image.set(u"x", QString::number(place.x()));
    image.set(u"y", QString::number(place.y()));
    image.set(u"width", QString::number(place.width()));
    image.set(u"height", QString::number(place.height()));
    image.set(u"xlink:href",
              "data:image/png;base64," + QString::fromLatin1(costume.asset().bytes.toBase64()));
    return image;
}

// What a piece has when it inherits nothing, so that it looks the same in another file.
svg::Element groupOfDefaults()
{
    return {.name = "g", .attributes = {{"fill", "#000000"}, {"stroke", "none"}, {"stroke-width", "1"}}};
}

bool holdsSeveral(const svg::Element& piece)
{
    return piece.name == u"g"
           && (std::ranges::count_if(piece.children, isDrawn) > 1
               || std::ranges::any_of(piece.children, holdsSeveral));
}

// Goes through groups of one, such as a clip around a group, to the first that holds several things.
std::vector<svg::Element> splitGroup(svg::Element group)
{
    if (std::ranges::count_if(group.children, isDrawn) == 1) {
        const auto only = std::ranges::find_if(group.children, isDrawn);
        const std::vector<svg::Element> parts = splitGroup(std::move(*only));
        group.children.insert(group.children.erase(only), parts.begin(), parts.end());
    }
    return ungrouped(std::move(group));
}

} // namespace

void VectorArt::paste(const Artwork& other, QPointF offset)
{
    const std::unique_ptr<Artwork> copy = other.clone();
    svg::Element arrivals = groupOfDefaults();
    if (VectorArt* drawing = copy->asVector()) {
        svg::Element& source = drawing->edit({});
        prefixNames(source, unusedPrefix(m_root, "copy"));
        std::vector<svg::Element> pieces = drawing->at(drawing->m_layer).children;
        std::erase_if(pieces, std::not_fn(isDrawn));
        for (qsizetype depth = drawing->m_layer.size(); depth >= 0; --depth)
            pieces = ungrouped({.attributes = drawing->at(drawing->m_layer.first(depth)).attributes,
                                .children = std::move(pieces)});
        arrivals.children = std::move(pieces);
        if (auto definitions = definitionsFor(arrivals, source); !definitions.empty())
            edit({}).children.push_back({.name = "defs", .children = std::move(definitions)});
        for (const svg::Attribute& attribute : std::as_const(source.attributes)) {
            if (attribute.name.startsWith(u"xmlns:") && !m_root.has(attribute.name))
                m_root.set(attribute.name, attribute.value);
        }
    } else if (!other.bounds().isNull()) {
        arrivals.children.push_back(imageElementOf(other));
    }

    const QPointF shift = mount().centre + offset - other.mount().centre;
    QList<int> pasted;
    for (svg::Element& piece : ungrouped(std::move(arrivals))) {
        applyTransform(piece, QTransform::fromTranslate(shift.x(), shift.y()));
        pasted.append(pieceCount());
        insertPiece(pieceCount(), std::move(piece));
    }
    m_selected = pasted;
}

std::optional<QRectF> VectorArt::selectionBounds() const
{
    QRectF all;
    for (const Leaf& leaf : rendering().leaves) {
        if (std::ranges::binary_search(m_selected, leaf.piece))
            all |= leaf.bounds();
    }
    return all.isNull() ? std::nullopt : std::optional(all);
}

bool VectorArt::selectAt(QPointF point, double reach, bool extends)
{
    const Leaf* leaf = leafAt(point, reach);
    if (!leaf) {
        const auto selected = selectionBounds();
        const bool isInsideSelection = !extends && selected && selected->contains(point);
        if (!extends && !isInsideSelection)
            deselect();
        return isInsideSelection;
    }
    if (m_selected.contains(leaf->piece))
        return !extends || !m_selected.removeOne(leaf->piece);
    if (!extends)
        deselect();
    m_selected.insert(std::ranges::lower_bound(m_selected, leaf->piece) - m_selected.begin(), leaf->piece);
    return true;
}

void VectorArt::selectWithin(const QRectF& area, bool extends)
{
    QSet<int> pieces = extends ? QSet<int>(m_selected.begin(), m_selected.end()) : QSet<int>();
    for (const Leaf& leaf : rendering().leaves) {
        if (area.contains(leaf.bounds()) || leaf.outline.intersects(area))
            pieces.insert(leaf.piece);
    }
    m_selected = pieces.values();
    std::ranges::sort(m_selected);
}

void VectorArt::transformSelection(const QTransform& transform)
{
    const QTransform layer = transformOf(m_layer);
    if (transform.isIdentity())
        return;
    for (const int index : std::as_const(m_selected))
        applyTransform(editPieces()[size_t(index)], layer * transform * layer.inverted());
}

std::vector<svg::Element> VectorArt::takeSelection()
{
    std::vector<svg::Element> taken;
    std::vector<svg::Element> left;
    int index = 0;
    for (svg::Element& piece : editPieces())
        (std::ranges::binary_search(m_selected, index++) ? taken : left).push_back(std::move(piece));
    editPieces() = std::move(left);
    deselect();
    return taken;
}

void VectorArt::deleteSelection()
{
    // Other pieces may use a gradient that happens to be defined inside one that goes.
    const svg::Element gone{.children = takeSelection()};
    std::vector<svg::Element> stillUsed = definitionsFor(m_root, gone);
    if (!stillUsed.empty())
        edit({}).children.push_back({.name = "defs", .children = std::move(stillUsed)});
}

void VectorArt::keepOnlySelection()
{
    QList<int> others;
    for (int index = 0; index < pieceCount(); ++index) {
        if (!std::ranges::binary_search(m_selected, index) && isDrawn(at(m_layer).children[size_t(index)]))
            others.append(index);
    }
    m_selected = others;
    deleteSelection();
}

Colours VectorArt::coloursOfSelection(Colours current) const
{
    const auto sizeOf = [](const Leaf& one) { return one.bounds().width() * one.bounds().height(); };
    const Leaf* leaf = nullptr;
    for (const Leaf& one : rendering().leaves) {
        const bool isChosen =
            std::ranges::binary_search(m_selected, one.piece) && at(one.address).name != u"image";
        if (isChosen
            && (!leaf
                || std::pair(one.fill.isValid(), sizeOf(one))
                       > std::pair(leaf->fill.isValid(), sizeOf(*leaf))))
            leaf = &one;
    }
    if (!leaf)
        return current;
    const Colours own = leaf->colours();
    if (leaf->isLine()) {
        current.fill = own.outline;
        return current;
    }
    return {own.fill, own.outline, own.outline.isValid() ? own.outlineWidth : current.outlineWidth};
}

void VectorArt::recolourSelection(Part part, const Colours& colours)
{
    const QList<Leaf> leaves = rendering().leaves;
    for (const Leaf& leaf : leaves) {
        if (std::ranges::binary_search(m_selected, leaf.piece))
            recolour(leaf, part, colours);
    }
}

void VectorArt::restack(Stacking stacking)
{
    if (m_selected.isEmpty())
        return;
    // The piece that the selection is to pass: the next one that way, or the last.
    const bool goesUp = stacking == Stacking::Forward || stacking == Stacking::Front;
    const bool goesAllTheWay = stacking == Stacking::Front || stacking == Stacking::Back;
    const int edge = goesUp == goesAllTheWay ? m_selected.first() : m_selected.last();
    QList<int> ahead;
    for (const Leaf& leaf : rendering().leaves) {
        if ((goesUp ? leaf.piece > edge : leaf.piece < edge)
            && !std::ranges::binary_search(m_selected, leaf.piece))
            ahead.append(leaf.piece);
    }
    if (ahead.isEmpty())
        return;
    const int passed = goesUp == goesAllTheWay ? ahead.last() : ahead.first();
    const int place =
        passed + (goesUp ? 1 : 0) - int(std::ranges::lower_bound(m_selected, passed) - m_selected.begin());

    const std::vector<svg::Element> moved = takeSelection();
    std::vector<svg::Element>& pieces = editPieces();
    pieces.insert(pieces.begin() + place, moved.begin(), moved.end());
    for (size_t index = 0; index < moved.size(); ++index)
        m_selected.append(place + int(index));
}

void VectorArt::group()
{
    if (!canGroup())
        return;
    const int place = m_selected.last() + 1 - int(m_selected.size());
    // The attribute keeps a group of everything from being taken for the layer next time.
    svg::Element group{.name = "g", .attributes = {{"data-group", "true"}}, .children = takeSelection()};
    std::vector<svg::Element>& pieces = editPieces();
    pieces.insert(pieces.begin() + place, std::move(group));
    m_selected = {place};
}

bool VectorArt::canUngroup() const
{
    return std::ranges::any_of(
        m_selected, [this](int index) { return holdsSeveral(at(m_layer).children[size_t(index)]); });
}

void VectorArt::ungroup()
{
    std::vector<svg::Element> pieces;
    QList<int> selected;
    int index = 0;
    for (svg::Element& piece : editPieces()) {
        const bool isSelected = std::ranges::binary_search(m_selected, index++);
        const bool splits = isSelected && holdsSeveral(piece);
        for (svg::Element& part : splits ? splitGroup(std::move(piece)) : std::vector{std::move(piece)}) {
            if (isSelected && isDrawn(part))
                selected.append(int(pieces.size()));
            pieces.push_back(std::move(part));
        }
    }
    editPieces() = std::move(pieces);
    m_selected = selected;
}

} // namespace windfall::paint
