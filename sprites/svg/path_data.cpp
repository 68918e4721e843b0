#include "sprites/svg/path_data.h"

#include "sprites/svg/svg_values.h"

#include <QtMath>

#include <cmath>
#include <numbers>

namespace windfall::svg {
namespace {

struct Arc {
    QSizeF radii;
    double degrees = 0;
    bool isLarge = false;
    bool isClockwise = false;
};

// Works on the unit circle, where the centre is easy to find.
void appendArc(Contour& contour, const Arc& arc, QPointF end)
{
    using std::numbers::pi;
    QTransform fromCircle = QTransform().rotate(arc.degrees).scale(arc.radii.width(), arc.radii.height());
    const double halfChord = length(fromCircle.inverted().map(end - contour.end())) / 2;
    if (!fromCircle.isInvertible() || !(halfChord > 1e-9) || !std::isfinite(halfChord)) {
        contour.lineTo(end);
        return;
    }
    if (halfChord > 1)
        fromCircle.scale(halfChord, halfChord);
    const QPointF from = fromCircle.inverted().map(contour.end());
    const QPointF chord = fromCircle.inverted().map(end) - from;
    const double rise = std::sqrt(std::max(1 / dot(chord, chord) - 0.25, 0.0));
    const QPointF centre =
        from + chord / 2 + QPointF(-chord.y(), chord.x()) * (arc.isLarge == arc.isClockwise ? -rise : rise);

    const double smallSweep = 2 * std::asin(std::min(halfChord, 1.0));
    const double sweep = arc.isLarge ? 2 * pi - smallSweep : smallSweep;
    const int pieces = int(std::ceil(sweep / (2 * pi / 3)));
    const double step = (arc.isClockwise ? sweep : -sweep) / pieces;
    const double weight = std::cos(step / 2);
    const double startAngle = std::atan2(from.y() - centre.y(), from.x() - centre.x());
    const auto pointAt = [&](double piece, double radius) {
        const double angle = startAngle + piece * step;
        return fromCircle.map(centre + QPointF(std::cos(angle), std::sin(angle)) * radius);
    };
    for (int i = 1; i <= pieces; ++i)
        contour.quadraticTo(pointAt(i - 0.5, 1 / weight), i == pieces ? end : pointAt(i, 1), weight);
}

Arc arcOf(const Curve& curve)
{
    const auto& p = curve.points;
    const double sineSquared = 1 - curve.weight * curve.weight;
    const QPointF u = (p[1] - (p[0] + p[2]) / 2) * curve.weight / sineSquared;
    const QPointF v = (p[2] - p[0]) / 2 / std::sqrt(sineSquared);
    // u and v are conjugate radii; the axes are the pair of them at right angles.
    const double turn = std::atan2(2 * dot(u, v), dot(u, u) - dot(v, v)) / 2;
    const QPointF major = u * std::cos(turn) + v * std::sin(turn);
    const QPointF minor = v * std::cos(turn) - u * std::sin(turn);
    return {.radii = {length(major), length(minor)},
            .degrees = qRadiansToDegrees(std::atan2(major.y(), major.x())),
            .isClockwise = cross(p[1] - p[0], p[2] - p[1]) > 0};
}

class PathDataReader {
public:
    PathDataReader(QStringView data, Precision precision) : m_scanner(data, precision), m_precision(precision)
    {
    }

    Path read()
    {
        if (m_scanner.peek().toLower() != u'm')
            return {};
        char16_t command = 0;
        for (qsizetype count = 0; !m_scanner.atEnd() && m_isValid && count <= mostCurves + 1; ++count) {
            if (m_scanner.peek().isLetter()) {
                m_isRelative = m_scanner.peek().isLower();
                command = m_scanner.take().toLower().unicode();
            } else if (command == u'z') {
                break;
            } else if (command == u'm') {
                command = u'l';
            }
            readCommand(command);
            m_previous = command;
        }
        return std::move(m_outline);
    }

private:
    void readCommand(char16_t command)
    {
        switch (command) {
        case u'm':
            if (const QPointF point = readPoint(); m_isValid)
                m_outline.moveTo(point);
            return;
        case u'l':
            return add({1, {current(), readPoint()}});
        case u'h':
            return add({1, {current(), QPointF(readCoordinate(current().x()), current().y())}});
        case u'v':
            return add({1, {current(), QPointF(current().x(), readCoordinate(current().y()))}});
        case u'c':
            return add({3, {current(), readPoint(), readPoint(), readPoint()}});
        case u's':
            return add({3, {current(), mirroredControl(u"cs"), readPoint(), readPoint()}});
        case u'q':
            return add({2, {current(), readPoint(), readPoint()}});
        case u't':
            return add({2, {current(), mirroredControl(u"qt"), readPoint()}});
        case u'a':
            return readArc();
        case u'z':
            return m_outline.contours.back().close();
        default:
            m_isValid = false;
        }
    }

    void readArc()
    {
        const Arc arc{.radii = {std::abs(checked(m_scanner.number())), std::abs(checked(m_scanner.number()))},
                      .degrees = checked(m_scanner.number()),
                      .isLarge = checked(m_scanner.flag()),
                      .isClockwise = checked(m_scanner.flag())};
        if (const QPointF end = readPoint(); m_isValid)
            appendArc(openContour(), arc, end);
    }

    void add(const Curve& curve)
    {
        if (m_isValid)
            openContour().curves.push_back(curve);
    }

    Contour& openContour()
    {
        return m_outline.contours.back().isClosed ? m_outline.moveTo(current()) : m_outline.contours.back();
    }

    QPointF current() const
    {
        return m_outline.contours.empty() ? QPointF() : m_outline.contours.back().end();
    }

    QPointF mirroredControl(QStringView afterCommands) const
    {
        if (!afterCommands.contains(m_previous))
            return current();
        const Curve& last = m_outline.contours.back().curves.back();
        return 2 * last.end() - last.points[last.degree - 1];
    }

    QPointF readPoint() { return {readCoordinate(current().x()), readCoordinate(current().y())}; }

    double readCoordinate(double from)
    {
        const double value = checked(m_scanner.number()) + (m_isRelative ? from : 0);
        return m_precision == Precision::Browser ? singlePrecision(value) : value;
    }

    template <typename T>
    T checked(std::optional<T> value)
    {
        m_isValid = m_isValid && value.has_value();
        return value.value_or(T());
    }

    NumberScanner m_scanner;
    Precision m_precision;
    Path m_outline;
    char16_t m_previous = 0;
    bool m_isRelative = false;
    bool m_isValid = true;
};

void writeNumbers(QString& text, std::initializer_list<double> numbers)
{
    for (const double number : numbers) {
        appendNumber(text, number);
        text += u' ';
    }
}

void writeCurve(QString& text, const Curve& curve)
{
    // An ellipse piece this flat has radii too large to write.
    if (curve.isElliptical() && curve.weight < 1 - 1e-9) {
        const Arc arc = arcOf(curve);
        text += u'A';
        writeNumbers(text, {arc.radii.width(), arc.radii.height(), arc.degrees, 0, double(arc.isClockwise),
                            curve.end().x(), curve.end().y()});
        return;
    }
    text += QStringView(u"LQC")[curve.degree - 1];
    for (int i = 1; i <= curve.degree; ++i)
        writeNumbers(text, {curve.points[i].x(), curve.points[i].y()});
}

} // namespace

Path parsePathData(QStringView data, Precision precision)
{
    return PathDataReader(data, precision).read();
}

QString pathDataText(const Path& outline)
{
    QString text;
    for (const Contour& contour : outline.contours) {
        text += u'M';
        writeNumbers(text, {contour.start.x(), contour.start.y()});
        for (const Curve& curve : contour.curves) {
            const bool isClosingLine =
                contour.isClosed && &curve == &contour.curves.back() && curve.degree == 1;
            if (!isClosingLine)
                writeCurve(text, curve);
        }
        if (contour.isClosed)
            text += u"Z ";
    }
    text.chop(1);
    return text;
}

} // namespace windfall::svg
