#include "app/features/lab/chart_painter.h"

#include "app/features/lab/readings.h"
#include "app/ui/theme.h"

#include <QPainter>

namespace windfall {
namespace {

using Polyline = QList<QPointF>;

// Lines run through the middles of pixels, where they are sharp.
constexpr QPointF toPixelMiddle(0.5, 0.5);

// Where several frames share a column of pixels, their lowest and highest values stand for them all.
QList<qint64> framesWorthDrawing(const Series& series, Stretch column)
{
    std::optional<qint64> lowest;
    qint64 highest = 0;
    for (qint64 frame = column.first; frame <= column.last; ++frame) {
        const double value = series.at(frame);
        if (std::isnan(value))
            continue;
        if (!lowest || value > series.at(highest))
            highest = frame;
        if (!lowest || value < series.at(*lowest))
            lowest = frame;
    }
    if (!lowest)
        return {};
    if (*lowest == highest)
        return {highest};
    return {std::min(*lowest, highest), std::max(*lowest, highest)};
}

void extendPolyline(Polyline& line, QPointF point)
{
    const qsizetype size = line.size();
    if (size >= 2 && line[size - 1].y() == point.y() && line[size - 2].y() == point.y())
        line.last() = point;
    else
        line.append(point);
}

// A line breaks where nothing was measured.
QList<Polyline> polylinesOf(const Series& series, const Plot& plot, const Lane& lane)
{
    const qint64 framesPerColumn = 1 + qint64(2 * double(plot.frames.count()) / plot.area.width());
    QList<Polyline> pieces;
    bool isBroken = true;
    for (qint64 first = series.firstFrame; first <= series.frames().last; first += framesPerColumn) {
        const QList<qint64> frames = framesWorthDrawing(series, {first, first + framesPerColumn - 1});
        if (isBroken && !frames.isEmpty())
            pieces.emplaceBack();
        isBroken = frames.isEmpty();
        for (const qint64 frame : frames)
            extendPolyline(pieces.last(),
                           QPointF(plot.xOf(double(frame)), lane.yOf(series.at(frame))) + toPixelMiddle);
    }
    return pieces;
}

void paintSeries(QPainter& painter, const Plot& plot, const Lane& lane, const Series& series,
                 const QColor& colour)
{
    // QPainter fills the outline of a whole polyline at once, which takes far longer if it zigzags.
    constexpr qsizetype segmentsAtOnce = 8;
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Polyline& piece : polylinesOf(series, plot, lane)) {
        if (piece.size() == 1)
            painter.drawPoint(piece.first());
        for (qsizetype first = 0; first + 1 < piece.size(); first += segmentsAtOnce)
            painter.drawPolyline(&piece[first], int(std::min(segmentsAtOnce + 1, piece.size() - first)));
    }
}

double xOfTime(const Plot& plot, double time)
{
    return plot.area.left() + plot.time.fractionOf(time) * plot.area.width();
}

void paintGrid(QPainter& painter, const Plot& plot, const Lane& lane)
{
    const QRectF frame = lane.area.translated(toPixelMiddle);
    const QColor faint = isHighContrast() ? themeColours().hover : themeColours().border;
    painter.fillRect(frame, themeColours().sunken);
    painter.setPen(faint);
    for (const double time : plot.time.marks()) {
        const double x = std::round(xOfTime(plot, time)) + toPixelMiddle.x();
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
        for (const PlotLine& line : lane.lines)
            paintSeries(painter, plot, lane, line.earlier, earlierLineColour(line.colour));
        for (const PlotLine& line : lane.lines)
            paintSeries(painter, plot, lane, line.series, line.colour);
        painter.restore();
    }
}

bool haveSamePaper(const Plot& plot, const Plot& other)
{
    const auto paperOf = [](const Lane& lane) { return std::tie(lane.axis, lane.area); };
    return plot.size == other.size && plot.time == other.time
           && std::ranges::equal(plot.lanes, other.lanes, {}, paperOf, paperOf);
}

void paintChartPaper(QPainter& painter, const Plot& plot)
{
    for (const Lane& lane : plot.lanes)
        paintGrid(painter, plot, lane);
    AxisNumbers numbers(painter, plot.size);
    for (const double time : plot.time.marks())
        numbers.writeBelow({xOfTime(plot, time), plot.area.bottom()}, time);
    for (const Lane& lane : plot.lanes) {
        for (const double value : lane.axis.marks())
            numbers.writeLeftOf({lane.area.left(), lane.yOf(value)}, value);
    }
}

} // namespace windfall
