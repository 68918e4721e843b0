#include "sprites/svg/geometry/stroker.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace windfall::svg {
namespace {

constexpr int deepestStrokeSplit = 10;
constexpr size_t mostCurvesPerSide = 500'000;
constexpr double nearlyNothing = 1.0 / 4096;

QPointF leftOf(QPointF direction)
{
    return QPointF(direction.y(), -direction.x()) / std::max(length(direction), 1e-300);
}

QPointF turnedRight(QPointF vector)
{
    return {-vector.y(), vector.x()};
}

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double t = dot(point - from, along) / dot(along, along);
    return length(point - (t >= 0 && t <= 1 ? from + along * t : from));
}

// A curve whose control points lie in a row between its ends is stroked as a line.
bool isStraight(const Curve& curve)
{
    const QPointF chord = curve.end() - curve.start();
    const double slack = 0.003 * std::max(std::abs(chord.x()), std::abs(chord.y()));
    return std::all_of(curve.points.begin() + 1, curve.points.begin() + curve.degree, [&](QPointF control) {
        return distanceToSegment(control, curve.start(), curve.end()) <= slack;
    });
}

// Goes round `centre` from one unit vector to another, by whole quarters and then the rest.
void appendRound(Contour& side, QPointF centre, double radius, QPointF from, QPointF to, bool isClockwise)
{
    while (dot(from, to) < 0) {
        const QPointF next = isClockwise ? turnedRight(from) : -turnedRight(from);
        side.quadraticTo(centre + (from + next) * radius, centre + next * radius, std::numbers::sqrt2 / 2);
        from = next;
    }
    const double weight = std::sqrt((1 + dot(from, to)) / 2);
    if (weight < 1 - 1e-9)
        side.quadraticTo(centre + (from + to) * radius / (2 * weight * weight), centre + to * radius, weight);
}

// Follows a curve at a fixed distance to its left (to its right if negative) with quadratics.
class SideTracer {
public:
    SideTracer(const Curve& curve, double distance, double tolerance, Contour& side)
        : m_curve(curve), m_distance(distance), m_tolerance(tolerance), m_side(side)
    {
    }

    void trace() { trace(stationAt(0), stationAt(1), 0, m_curve.degree == 2); }
    // Where the curve turns right round on the spot.
    std::optional<QPointF> cusp() const { return m_cusp; }

private:
    struct Station {
        double t;
        QPointF onCurve;
        QPointF point;
        QPointF direction;
    };

    Station stationAt(double t) const
    {
        const QPointF normal = leftOf(m_curve.directionAt(t));
        const QPointF onCurve = m_curve.at(t);
        return {t, onCurve, onCurve + normal * m_distance, turnedRight(normal) * std::abs(m_distance)};
    }

    void trace(const Station& from, const Station& to, int depth, bool tangentsHaveMet)
    {
        const Station middle = stationAt((from.t + to.t) / 2);
        const std::optional<QPointF> control = meetingPoint(from, to);
        const bool turnsBack = dot(from.direction, to.direction) < 0;
        if (control && fits({2, {from.point, *control, to.point}}, middle)) {
            m_side.quadraticTo(*control, to.point);
        } else if (!control
                   && (tangentsHaveMet ? !turnsBack && isFlat(from, to) : isLine(from, middle, to))) {
            m_side.lineTo(to.point);
        } else if (depth == deepestStrokeSplit || m_side.curves.size() > mostCurvesPerSide) {
            m_side.lineTo(to.point);
            if (turnsBack)
                m_cusp = middle.onCurve;
        } else {
            trace(from, middle, depth + 1, tangentsHaveMet || control);
            trace(middle, to, depth + 1, tangentsHaveMet || control);
        }
    }

    // Of the two tangents, if they meet between the stations.
    static std::optional<QPointF> meetingPoint(const Station& from, const Station& to)
    {
        const double turn = cross(from.direction, to.direction);
        const double ahead = cross(to.direction, from.point - to.point);
        const double behind = cross(from.direction, from.point - to.point);
        if ((ahead >= 0) == (behind >= 0) || !(std::abs(ahead / turn) < 1e7))
            return std::nullopt;
        return from.point + from.direction * (ahead / turn);
    }

    bool isFlat(const Station& from, const Station& to) const
    {
        return cross(from.direction, to.direction) == 0
               || std::max(distanceToSegment(from.point, to.point, to.point + to.direction),
                           distanceToSegment(to.point, from.point, from.point + from.direction))
                      <= m_tolerance;
    }

    bool isLine(const Station& from, const Station& middle, const Station& to) const
    {
        return (isFlat(from, to) || length(to.point - from.point) <= m_tolerance)
               && distanceToSegment(middle.point, from.point, to.point) < m_tolerance;
    }

    bool fits(const Curve& quadratic, const Station& middle) const
    {
        const auto& p = quadratic.points;
        if (dot(p[1] - p[0], p[1] - p[2]) > 0) // Too sharp a corner.
            return false;
        if (length(quadratic.at(0.5) - middle.point) <= m_tolerance)
            return true;
        const auto aside = [&](QPointF point) { return dot(point - middle.point, middle.direction); };
        const Places crossings = rootsWithinCurve(aside(p[0]) - 2 * aside(p[1]) + aside(p[2]),
                                                  2 * (aside(p[1]) - aside(p[0])), aside(p[0]));
        return crossings.size() == 1
               && length(quadratic.at(crossings[0]) - middle.point)
                      <= m_tolerance * (1 - std::abs(2 * crossings[0] - 1));
    }

    Curve m_curve;
    double m_distance;
    double m_tolerance;
    Contour& m_side;
    std::optional<QPointF> m_cusp;
};

// Builds the left and right sides of each contour's stroke, and then ties them together.
class Stroker {
public:
    Stroker(const StrokeStyle& pen, double tolerance)
        : m_pen(pen), m_radius(pen.width / 2), m_tolerance(tolerance)
    {
    }

    Path stroke(const Path& outline)
    {
        for (const Contour& contour : outline.contours) {
            if (m_curveCount < 2 * mostCurvesPerSide)
                strokeContour(contour);
        }
        return std::move(m_result);
    }

private:
    void strokeContour(const Contour& contour)
    {
        std::optional<QPointF> firstNormal;
        for (const Curve& drawn : contour.curves) {
            const Curve curve = isStraight(drawn) ? Curve::line(drawn.start(), drawn.end()) : drawn;
            const double shortest = curve.degree == 1 ? nearlyNothing * m_tolerance : 0;
            if (curve.isPoint() || length(curve.end() - curve.start()) < shortest)
                continue;
            const QPointF normal = leftOf(curve.directionAt(0));
            if (firstNormal)
                join(curve.start(), normal);
            else
                begin(curve.start(), *(firstNormal = normal));
            follow(curve);
        }
        if (firstNormal && contour.isClosed) {
            join(contour.start, *firstNormal);
            finishRing();
        } else if (firstNormal) {
            finishWithCaps(contour, *firstNormal);
        } else if (!contour.curves.empty() && m_pen.cap != Qt::FlatCap) { // A dot.
            begin(contour.start, {1, 0});
            finishWithCaps(contour, m_normal);
        }
    }

    void begin(QPointF point, QPointF normal)
    {
        m_left = {.start = point + normal * m_radius};
        m_right = {.start = point - normal * m_radius};
        m_normal = normal;
    }

    void follow(const Curve& curve)
    {
        m_normal = leftOf(curve.directionAt(1));
        if (curve.degree == 1) {
            m_left.lineTo(curve.end() + m_normal * m_radius);
            m_right.lineTo(curve.end() - m_normal * m_radius);
            return;
        }
        for (const Curve& piece : curve.splitAt(curve.inflections())) {
            if (piece.isPoint())
                continue;
            SideTracer(piece, -m_radius, m_tolerance, m_right).trace();
            SideTracer left(piece, m_radius, m_tolerance, m_left);
            left.trace();
            if (left.cusp())
                m_result.append(Path::ofEllipse(*left.cusp(), {m_radius, m_radius}));
            else if (piece.end() != curve.end() && piece.points[2] == piece.end())
                m_result.append(Path::ofEllipse(piece.end(), {m_radius, m_radius}));
        }
    }

    void join(QPointF corner, QPointF nextNormal)
    {
        const double agreement = dot(m_normal, nextNormal);
        if (agreement >= 1 - nearlyNothing)
            return;
        const bool turnsRight = cross(m_normal, nextNormal) > 0;
        Contour& outer = turnsRight ? m_left : m_right;
        Contour& inner = turnsRight ? m_right : m_left;
        const QPointF before = turnsRight ? m_normal : -m_normal;
        const QPointF after = turnsRight ? nextNormal : -nextNormal;
        const double miterLength = std::sqrt(2 / (1 + agreement));
        if (m_pen.join == Qt::RoundJoin)
            appendRound(outer, corner, m_radius, before, after, turnsRight);
        else if (m_pen.join == Qt::MiterJoin && miterLength <= m_pen.miterLimit
                 && agreement > nearlyNothing - 1)
            outer.lineTo(corner + (before + after) * m_radius / (1 + agreement));
        outer.lineTo(corner + after * m_radius);
        // Going by the corner keeps a short, wide stroke from showing a hole.
        inner.lineTo(corner);
        inner.lineTo(corner - after * m_radius);
    }

    void finishRing()
    {
        Contour inside{.start = m_right.end()};
        appendRightSide(inside);
        keep(std::move(m_left));
        keep(std::move(inside));
    }

    void finishWithCaps(const Contour& contour, QPointF firstNormal)
    {
        appendCap(contour.end(), m_normal);
        appendRightSide(m_left);
        appendCap(contour.start, -firstNormal);
        keep(std::move(m_left));
    }

    void appendRightSide(Contour& contour) const
    {
        contour.lineTo(m_right.end());
        for (auto curve = m_right.curves.rbegin(); curve != m_right.curves.rend(); ++curve)
            contour.curves.push_back(curve->reversed());
    }

    void appendCap(QPointF end, QPointF normal)
    {
        const QPointF ahead = turnedRight(normal);
        if (m_pen.cap == Qt::RoundCap) {
            appendRound(m_left, end, m_radius, normal, ahead, true);
            appendRound(m_left, end, m_radius, ahead, -normal, true);
        } else if (m_pen.cap == Qt::SquareCap) {
            m_left.lineTo(end + (ahead + normal) * m_radius);
            m_left.lineTo(end + (ahead - normal) * m_radius);
        }
        m_left.lineTo(end - normal * m_radius);
    }

    void keep(Contour contour)
    {
        contour.close();
        m_curveCount += contour.curves.size();
        m_result.contours.push_back(std::move(contour));
    }

    const StrokeStyle& m_pen;
    double m_radius;
    double m_tolerance;
    Path m_result;
    size_t m_curveCount = 0;
    Contour m_left;
    Contour m_right;
    QPointF m_normal; // At the end of what has been followed so far.
};

} // namespace

double StrokeStyle::reach() const
{
    return width / 2 * std::max(join == Qt::MiterJoin ? miterLimit : 1, std::numbers::sqrt2);
}

Path stroked(const Path& outline, const StrokeStyle& pen, double tolerance)
{
    return Stroker(pen, tolerance).stroke(outline);
}

} // namespace windfall::svg
