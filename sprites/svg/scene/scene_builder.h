#pragma once

#include "sprites/drawing/bitmap_reader.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/scene/node.h"
#include "sprites/svg/scene/style.h"

#include <QHash>

namespace windfall::svg {

// Turns markup into nodes. Whatever is referred to is built anew for each use, so circles of
// references are cut and the work of one whole drawing is limited.
class SceneBuilder {
public:
    struct Built {
        Node node;             // In the coordinates of the view box.
        qint64 roughBytes = 0; // Once its bitmaps are decoded.
    };

    // `root` has been through applyStyleSheets().
    static Result<Built> build(const Element& root);

private:
    explicit SceneBuilder(const Element& root);
    void index(const Element& element);

    // In scene_builder.cpp: what is drawn.
    void addChildren(Node& parent, const Element& element, const Style& style);
    std::optional<Node> buildElement(const Element& element, const Style& parentStyle);
    void addEffects(Node& node, const Element& element, const Style& style);
    std::optional<Node> buildContent(const Element& element, const Style& style);
    Node buildViewport(const Element& svg, Style style);
    std::optional<Node> buildShape(const Element& element, const Style& style);
    std::optional<Node> buildImage(const Element& image, const Style& style);
    Node buildText(const Element& text, const Style& style);
    Node shapeNode(Path outline, Shape::Kind kind, const Style& style, const QRectF& paintBox);

    // In references.cpp: what is referred to.
    const Element* find(const QString& id, std::initializer_list<QStringView> kinds) const;
    Element withTemplates(const Element& element, const Element*& contentOwner);
    Style styleOf(const Element& element);
    Node buildReferenced(const Element& element, const Style& style);
    Paint paintFor(const PaintChoice& choice, const Style& style, const QRectF& box);
    QColor colourOf(const PaintChoice& choice, const Style& style) const;
    Paint gradientPaint(const Element& element, const QRectF& box);
    Paint patternPaint(const Element& element, const QRectF& box);
    std::unique_ptr<Node> clipFor(const Element& element, const Node& node, const Style& style);
    std::unique_ptr<Node> maskFor(const Element& element, const QRectF& box);
    void addMarkers(Node& node, const Style& style);
    void addMarker(Node& node, const QString& id, QPointF point, QPointF direction, bool isStart);

    // False once any limit is passed.
    bool spend(qsizetype curves);

    Style m_rootStyle;
    QHash<QString, const Element*> m_elementsById;
    QHash<const Element*, const Element*> m_parents;
    QHash<const Element*, Style> m_styles;
    QHash<const Element*, std::shared_ptr<const EmbeddedImage>> m_images;
    QList<const Element*> m_referencesInUse;
    const Shape* m_markedShape = nullptr; // Whose marker is being built.
    int m_depth = 0;
    qsizetype m_curvesLeft = mostCurves;
    qsizetype m_lettersLeft = 50'000;
    qint64 m_imagePixelsLeft = BitmapReader::mostPixels;
};

} // namespace windfall::svg
