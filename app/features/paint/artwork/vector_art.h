#pragma once

#include "app/features/paint/artwork/artwork.h"
#include "sprites/svg/svg_drawing.h"

namespace windfall::paint {

// An SVG, edited in place: whatever an edit is not about stays in the file as it was, understood or not.
// The *layer* is the innermost group that holds the whole picture. Its children are the *pieces*, which
// are selected, moved and stacked. A *leaf* is one shape, text or image, however deep in a piece it is.
class VectorArt final : public Artwork {
public:
    enum class Stacking : quint8 { Back, Backward, Forward, Front };
    enum class Part : quint8 { Fill, Outline, OutlineWidth };

    explicit VectorArt(const Mount& mount);
    // `frame` is the view box that Scratch gives the file.
    VectorArt(svg::Element root, const QRectF& frame, const Mount& mount);
    std::unique_ptr<Artwork> clone() const override { return std::make_unique<VectorArt>(*this); }
    VectorArt* asVector() override { return this; }

    // In vector_art.cpp: the file and its picture.
    void paint(QPainter& painter) const override;
    QRectF bounds() const override;
    bool hasPictureOf(const Artwork& other) const override;
    Costume toCostume(const Costume& earlier) const override;

    // In vector_painting.cpp: what the tools do to leaves.
    void add(const Mark& mark) override;
    void erase(const Mark& trail) override;
    void fillAt(QPointF point, const Paint& paint) override;
    void write(const Lettering& lettering) override;
    std::optional<Lettering> letteringAt(QPointF point) const;
    // Of a leaf that has points to move.
    std::optional<Address> shapeAt(QPointF point, double reach) const;
    svg::Path shapeOf(const Address& leaf) const;
    void setShape(const Address& leaf, const svg::Path& shape);
    struct LineEnd {
        Address leaf;
        QPointF point;
        Colours colours;
    };
    // Of the front one of the open lines that end there.
    std::optional<LineEnd> lineEndNear(QPointF point, double reach) const;

    // In vector_selection.cpp: what is done to pieces.
    void paste(const Artwork& other, QPointF offset) override;
    std::optional<QRectF> selectionBounds() const override;
    bool selectAt(QPointF point, double reach, bool extends) override;
    void selectWithin(const QRectF& area, bool extends) override;
    void deselect() override { m_selected.clear(); }
    void transformSelection(const QTransform& transform) override;
    void deleteSelection() override;
    void keepOnlySelection() override;
    // `current`, with what the selection's largest leaf has to say.
    Colours coloursOfSelection(Colours current) const;
    void recolourSelection(Part part, const Colours& colours);
    void restack(Stacking stacking);
    bool canGroup() const { return m_selected.size() > 1; }
    void group();
    bool canUngroup() const;
    void ungroup();

private:
    struct Leaf : DrawnShape {
        Address address;
        int piece = 0;

        QRectF bounds() const;
        // Drawn with a pen only, and open: a brush stroke, whose one colour is its outline's.
        bool isLine() const;
        Colours colours() const;
        bool isOnOutline(QPointF point, double reach) const;
    };
    // The file as the renderer sees it. It is made when first needed after a change.
    struct Rendering {
        std::unique_ptr<SvgDrawing> drawing;
        QList<Leaf> leaves; // From back to front.
    };

    void bakeStatedSize();
    void findLayer();
    void clipOverflow();
    const Rendering& rendering() const;
    QRectF inkedBounds() const;
    QRectF fittedFrame() const;

    const svg::Element& at(const Address& address) const;
    svg::Element& edit(const Address& address);
    std::vector<svg::Element>& editPieces() { return edit(m_layer).children; }
    QTransform transformOf(const Address& address) const;
    QString inheritedProperty(const Address& address, QStringView property) const;
    // `piece` is in stage pixels.
    void insertPiece(int index, svg::Element piece);
    int pieceCount() const { return int(at(m_layer).children.size()); }
    std::vector<svg::Element> takeSelection();
    void removeLeaf(Address address);

    const Leaf* leafAt(QPointF point, double reach) const;
    bool hasPoints(const Address& leaf) const;
    void eraseFrom(const Leaf& leaf, const QPainterPath& area);
    std::optional<svg::Path> enclosureAround(QPointF point, const Leaf* ground) const;
    void recolour(const Leaf& leaf, Part part, const Colours& colours, std::optional<QPointF> middle = {});
    void insertMark(int index, const Mark& mark, std::optional<QPointF> middle = {});
    void setPaint(const Address& leaf, QStringView property, const QBrush& brush);

    svg::Element m_root;
    Address m_layer;
    QRectF m_frame; // These two are as the file was opened.
    QRectF m_boundsAtFirst;
    QList<int> m_selected; // Places in the layer, in order.
    mutable std::shared_ptr<const Rendering> m_rendering;
};

} // namespace windfall::paint
