#pragma once

#include "sprites/svg/geometry/path.h"

namespace windfall::paint {

// A shape as the reshape tool shows it: points on the outline, each with two handles that bend it.
class NodePath {
public:
    struct Node {
        QPointF point;
        QPointF in; // The handles, from the point. Both null at a corner between straight lines.
        QPointF out;
    };
    struct Place {
        int chain = 0;
        int node = 0;

        bool operator==(const Place&) const = default;
    };

    explicit NodePath(const svg::Path& outline = {});
    svg::Path outline() const;

    QList<Place> places() const;
    const Node& at(Place place) const { return m_chains[place.chain].nodes[place.node]; }
    std::optional<Place> nodeNear(QPointF point, double reach) const;

    void move(Place place, QPointF point) { node(place).point = point; }
    // If the outline was smooth at that point it stays so, unless `breaksSmoothness`.
    void moveHandle(Place place, QPointF Node::*handle, QPointF point, bool breaksSmoothness);
    void makeCurved(Place place);
    void makePointed(Place place);
    // Adds a node where the outline passes near `point`, without changing the shape.
    std::optional<Place> insertNear(QPointF point, double reach);
    // A part of the shape that is left with less than two points goes too.
    void remove(QList<Place> places);
    // Adds a straight line to the open end that is within `reach` of `from`, and says whether there is one.
    // A line to the other end closes the shape.
    bool extend(QPointF from, QPointF to, double reach);

private:
    struct Chain {
        QList<Node> nodes;
        bool isClosed = false;

        int curveCount() const { return int(nodes.size()) - (isClosed ? 0 : 1); }
        svg::Curve curveFrom(int node) const;
    };

    Node& node(Place place) { return m_chains[place.chain].nodes[place.node]; }

    QList<Chain> m_chains;
};

} // namespace windfall::paint
