#include "app/features/lab/plot/chart_painter.h"

#include "app/features/lab/readings.h"
#include "app/ui/theme.h"

#include <QPainter>

namespace windfall {
namespace {

using Polyline = QList<QPointF>;

// Lines run through the middles of pixels, where they are sharp.
constexpr QPointF toPixelMiddle(0.5, 0.5);

bool isDotted(const Trace& trace)
{
    return trace.id.source == TraceId::Source::Data || trace.id.source == TraceId::Source::Experiment;
}

QPen penOf(const Trace& trace)
{
    const std::array<QList<double>, Notebook::mostRuns> patterns = {
        {{4, 2.5}, {0.5, 2.2}, {8, 2.5}, {4, 2, 0.5, 2}, {2, 3.5}, {7, 2, 2, 2}}};
    QPen pen(trace.colour, trace.id.source == TraceId::Source::Sketch ? 4.5 : 2, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin);
    if (trace.dashes > 0)
        pen.setDashPattern(patterns.at(size_t(trace.dashes - 1)));
    return pen;
}

void paintTraceDot(QPainter& painter, const Trace& trace, QPointF place)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(trace.colour);
    painter.drawEllipse(place, 2.4, 2.4);
}

// Of the points that share a column of pixels, the lowest and the highest stand for them all.
class PolylineBuilder {
public:
    void add(QPointF point)
    {
        if (m_lowest && int(2 * point.x()) != int(2 * m_lowest->x()))
            endColumn();
        if (!m_lowest || point.y() > m_highest.y()) {
            m_highest = point;
            m_endsLow = false;
        }
        if (!m_lowest || point.y() < m_lowest->y()) {
            m_lowest = point;
            m_endsLow = true;
        }
    }

    void breakLine()
    {
        endColumn();
        if (!m_pieces.last().isEmpty())
            m_pieces.emplaceBack();
    }

    QList<Polyline> finish()
    {
        endColumn();
        return m_pieces;
    }

private:
    void endColumn()
    {
        if (!m_lowest)
            return;
        extend(m_endsLow ? m_highest : *m_lowest);
        if (m_highest != *m_lowest)
            extend(m_endsLow ? *m_lowest : m_highest);
        m_lowest.reset();
    }

    void extend(QPointF point)
    {
        Polyline& line = m_pieces.last();
        const qsizetype size = line.size();
        const bool goesOnLevel =
            size >= 2 && line[size - 1].y() == point.y() && line[size - 2].y() == point.y()
            && (point.x() - line[size - 1].x()) * (line[size - 1].x() - line[size - 2].x()) > 0;
        if (goesOnLevel)
            line.last() = point;
        else
            line.append(point);
    }

    QList<Polyline> m_pieces{1};
    std::optional<QPointF> m_lowest;
    QPointF m_highest;
    bool m_endsLow = false;
};

// A line breaks where nothing was measured.
QList<Polyline> polylinesOf(const Points& points, const Plot& plot, const Lane& lane)
{
    PolylineBuilder builder;
    for (const QPointF point : points) {
        if (isMeasured(point))
            builder.add(plot.placeOf(point, lane) + toPixelMiddle);
        else
            builder.breakLine();
    }
    return builder.finish();
}

void paintPolyline(QPainter& painter, const Polyline& line)
{
    // QPainter fills the outline of a whole polyline at once, which takes far longer if it zigzags.
    constexpr qsizetype segmentsAtOnce = 8;
    if (line.size() == 1)
        painter.drawPoint(line.first());
    QPen pen = painter.pen();
    double travelled = 0;
    for (qsizetype first = 0; first + 1 < line.size(); first += segmentsAtOnce) {
        const qsizetype count = std::min(segmentsAtOnce + 1, line.size() - first);
        if (pen.style() != Qt::SolidLine) {
            pen.setDashOffset(travelled / pen.widthF());
            painter.setPen(pen);
            for (qsizetype index = first + 1; index < first + count; ++index)
                travelled += QLineF(line[index - 1], line[index]).length();
        }
        painter.drawPolyline(&line[first], int(count));
    }
}

void paintTrace(QPainter& painter, const Plot& plot, const Lane& lane, const Trace& trace)
{
    const Points& points = trace.curve.points;
    // Dots that would run together are drawn as a line.
    const bool hasDots = isDotted(trace) && double(points.size()) < plot.area.width();
    if (!hasDots || trace.id.source != TraceId::Source::Data) {
        // A hairline is far quicker, and thousands of noisy points fill their band anyway.
        const bool isCrowded =
            trace.id.source == TraceId::Source::Data && double(points.size()) > 2 * plot.area.width();
        for (const Polyline& piece : polylinesOf(points, plot, lane)) {
            painter.setPen(isCrowded ? QPen(trace.colour, 0) : penOf(trace));
            paintPolyline(painter, piece);
        }
    }
    for (const QPointF point : hasDots ? points : Points()) {
        if (isMeasured(point))
            paintTraceDot(painter, trace, plot.placeOf(point, lane) + toPixelMiddle);
    }
}

void paintGrid(QPainter& painter, const Plot& plot, const Lane& lane)
{
    const QRectF frame = lane.area.translated(toPixelMiddle);
    const QColor faint = isHighContrast() ? themeColours().hover : themeColours().border;
    painter.fillRect(frame, themeColours().sunken);
    painter.setPen(faint);
    for (const double value : plot.across.marks()) {
        const double x = std::round(plot.xOf(value)) + toPixelMiddle.x();
        painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()));
    }
    for (const double value : lane.axis.marks()) {
        const double y = std::round(lane.yOf(value)) + toPixelMiddle.y();
        // Which side of zero a line is on tells up from down.
        painter.setPen(value == 0 ? themeColours().strongBorder : faint);
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y));
    }
    painter.setPen(themeColours().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
}

// Writes the numbers along the axes, and leaves out one that would run into another or off the picture.
class AxisNumbers {
public:
    AxisNumbers(QPainter& painter, QSizeF pictureSize) : m_painter(painter), m_picture({0, 0}, pictureSize)
    {
        painter.setFont(interfaceFont(11));
        painter.setPen(themeColours().mutedText);
    }

    void writeBelow(QPointF place, double number) { write(number, place + QPointF(0, 13), -0.5); }
    void writeLeftOf(QPointF place, double number) { write(number, place - QPointF(6, 0), -1); }

private:
    void write(double number, QPointF anchor, double widthsToLeftEdge)
    {
        const QString text = shortNumber(number, 6);
        const QFontMetricsF metrics(m_painter.font());
        const QSizeF size(metrics.horizontalAdvance(text), metrics.capHeight());
        const QRectF box(anchor + QPointF(widthsToLeftEdge * size.width(), -size.height() / 2), size);
        const QRectF withRoom = box.adjusted(-4, -2, 4, 2);
        if (!m_picture.contains(box) || std::ranges::any_of(m_written, [&](const QRectF& other) {
                return other.intersects(withRoom);
            }))
            return;
        m_painter.drawText(box.bottomLeft(), text);
        m_written.append(box);
    }

    QPainter& m_painter;
    QRectF m_picture;
    QList<QRectF> m_written;
};

} // namespace

void paintChartLines(QPainter& painter, const Plot& plot)
{
    for (const Lane& lane : plot.lanes) {
        painter.save();
        painter.setClipRect(lane.area.adjusted(0, 0, 1, 1), Qt::IntersectClip);
        for (const Trace& trace : lane.traces)
            paintTrace(painter, plot, lane, trace);
        painter.restore();
    }
}

void paintSwatch(QPainter& painter, const Trace& trace, const QRectF& area)
{
    const QLineF line(area.left() + 2, area.center().y(), area.right() - 2, area.center().y());
    QPen pen = penOf(trace);
    if (trace.dashes == 0)
        pen.setWidthF(std::max(pen.widthF(), isDotted(trace) ? 2.0 : 3.5));
    painter.setPen(pen);
    if (trace.id.source != TraceId::Source::Data)
        painter.drawLine(line);
    for (const double share : {0.05, 0.5, 0.95}) {
        if (isDotted(trace))
            paintTraceDot(painter, trace, line.pointAt(share));
    }
}

bool haveSamePaper(const Plot& plot, const Plot& other)
{
    const auto paperOf = [](const Lane& lane) { return std::tie(lane.axis, lane.area); };
    return plot.size == other.size && plot.across == other.across
           && std::ranges::equal(plot.lanes, other.lanes, {}, paperOf, paperOf);
}

void paintChartPaper(QPainter& painter, const Plot& plot)
{
    for (const Lane& lane : plot.lanes)
        paintGrid(painter, plot, lane);
    AxisNumbers numbers(painter, plot.size);
    for (const double value : plot.across.marks())
        numbers.writeBelow({plot.xOf(value), plot.area.bottom()}, value);
    for (const Lane& lane : plot.lanes) {
        for (const double value : lane.axis.marks())
            numbers.writeLeftOf({lane.area.left(), lane.yOf(value)}, value);
    }
}

} // namespace windfall
