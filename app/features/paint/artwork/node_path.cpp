#include "app/features/paint/artwork/node_path.h"

namespace windfall::paint {
namespace {

// The handles at a curve's start and end, as those of a cubic.
std::pair<QPointF, QPointF> handlesOf(const svg::Curve& curve)
{
    if (curve.degree == 1)
        return {};
    if (curve.degree == 3)
        return {curve.points[1] - curve.start(), curve.points[2] - curve.end()};
    const double share = 4 * curve.weight / (3 * (1 + curve.weight));
    return {(curve.points[1] - curve.start()) * share, (curve.points[1] - curve.end()) * share};
}

} // namespace

NodePath::NodePath(const svg::Path& outline)
{
    for (const svg::Contour& contour : outline.contours) {
        Chain chain{.nodes = {{.point = contour.start}}, .isClosed = contour.isClosed};
        for (const svg::Curve& curve : contour.curves) {
            if (curve.isPoint())
                continue;
            const auto [out, in] = handlesOf(curve);
            chain.nodes.last().out = out;
            chain.nodes.append({.point = curve.end(), .in = in});
        }
        if (chain.isClosed && chain.nodes.size() > 1) {
            const Node closing = chain.nodes.takeLast();
            chain.nodes.first().in = closing.in;
        }
        m_chains.append(chain);
    }
}

svg::Curve NodePath::Chain::curveFrom(int node) const
{
    const Node& from = nodes[node];
    const Node& to = nodes[(node + 1) % nodes.size()];
    if (from.out.isNull() && to.in.isNull())
        return svg::Curve::line(from.point, to.point);
    return {3, {from.point, from.point + from.out, to.point + to.in, to.point}};
}

svg::Path NodePath::outline() const
{
    svg::Path outline;
    for (const Chain& chain : m_chains) {
        svg::Contour& contour = outline.moveTo(chain.nodes.first().point);
        for (int index = 0; index < chain.curveCount(); ++index)
            contour.curves.push_back(chain.curveFrom(index));
        contour.isClosed = chain.isClosed;
    }
    return outline;
}

QList<NodePath::Place> NodePath::places() const
{
    QList<Place> places;
    for (int chain = 0; chain < m_chains.size(); ++chain) {
        for (int index = 0; index < m_chains[chain].nodes.size(); ++index)
            places.append({chain, index});
    }
    return places;
}

std::optional<NodePath::Place> NodePath::nodeNear(QPointF point, double reach) const
{
    std::optional<Place> nearest;
    for (const Place place : places()) {
        if (const double distance = svg::length(at(place).point - point); distance <= reach) {
            nearest = place;
            reach = distance;
        }
    }
    return nearest;
}

void NodePath::moveHandle(Place place, QPointF Node::*handle, QPointF point, bool breaksSmoothness)
{
    constexpr double straightest = -0.999; // The cosine between two handles that are in line.
    Node& moved = node(place);
    QPointF& other = handle == &Node::in ? moved.out : moved.in;
    const bool wasSmooth =
        svg::dot(moved.in, moved.out) < straightest * svg::length(moved.in) * svg::length(moved.out);
    moved.*handle = point - moved.point;
    if (wasSmooth && !breaksSmoothness && !(moved.*handle).isNull())
        other = -(moved.*handle) * svg::length(other) / svg::length(moved.*handle);
}

void NodePath::makeCurved(Place place)
{
    const Chain& chain = m_chains[place.chain];
    const int count = int(chain.nodes.size());
    const auto neighbour = [&](int index) {
        return chain.nodes[chain.isClosed ? (index + count) % count : std::clamp(index, 0, count - 1)].point;
    };
    const QPointF before = neighbour(place.node - 1);
    const QPointF after = neighbour(place.node + 1);
    const double span = svg::length(after - before);
    if (span == 0)
        return;
    Node& curved = node(place);
    curved.in = (before - after) / span * svg::length(curved.point - before) * 0.4;
    curved.out = (after - before) / span * svg::length(curved.point - after) * 0.4;
}

void NodePath::makePointed(Place place)
{
    node(place).in = node(place).out = {};
}

std::optional<NodePath::Place> NodePath::insertNear(QPointF point, double reach)
{
    constexpr int samples = 256;
    std::optional<Place> before;
    double along = 0;
    for (const Place place : places()) {
        const Chain& chain = std::as_const(m_chains)[place.chain];
        if (place.node >= chain.curveCount())
            continue;
        const svg::Curve curve = chain.curveFrom(place.node);
        for (int sample = 1; sample < samples; ++sample) {
            const double t = double(sample) / samples;
            if (const double distance = svg::length(curve.at(t) - point); distance <= reach) {
                before = place;
                along = t;
                reach = distance;
            }
        }
    }
    if (!before)
        return std::nullopt;
    Chain& chain = m_chains[before->chain];
    const auto [first, second] = chain.curveFrom(before->node).splitAt(along);
    Node added{.point = first.end()};
    std::tie(node(*before).out, added.in) = handlesOf(first);
    std::tie(added.out, chain.nodes[(before->node + 1) % chain.nodes.size()].in) = handlesOf(second);
    chain.nodes.insert(before->node + 1, added);
    return Place{before->chain, before->node + 1};
}

bool NodePath::extend(QPointF from, QPointF to, double reach)
{
    const auto isAt = [reach](const Node& node, QPointF point) {
        return svg::length(node.point - point) <= reach;
    };
    for (Chain& chain : m_chains) {
        const bool isFromLast = isAt(chain.nodes.last(), from);
        if (chain.isClosed || (!isFromLast && !isAt(chain.nodes.first(), from)))
            continue;
        chain.isClosed =
            chain.nodes.size() > 2 && isAt(isFromLast ? chain.nodes.first() : chain.nodes.last(), to);
        if (!chain.isClosed)
            chain.nodes.insert(isFromLast ? chain.nodes.size() : 0, Node{.point = to});
        return true;
    }
    return false;
}

void NodePath::remove(QList<Place> places)
{
    std::ranges::sort(places, std::greater(), &Place::node);
    for (const Place place : std::as_const(places))
        m_chains[place.chain].nodes.removeAt(place.node);
    m_chains.removeIf([](const Chain& chain) { return chain.nodes.size() < 2; });
}

} // namespace windfall::paint
