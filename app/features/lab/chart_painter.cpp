#include "app/features/lab/chart_painter.h"

#include "app/features/lab/readings.h"
#include "app/ui/theme.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>

namespace windfall {
namespace {

using Polyline = QList<QPointF>;

// Charts are given fractions of their axes, so that no number is too large or too small for them.
QPointF chartPoint(const Plot& plot, const Lane& lane, qint64 frame, double value)
{
    return {plot.time.fractionOf(plot.units.timeOf(double(frame))),
            std::clamp(lane.axis.fractionOf(value), -9.0, 10.0)};
}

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

// A line breaks where nothing was measured. Each piece costs a series, so later gaps are bridged.
QList<Polyline> polylinesOf(const Series& series, const Plot& plot, const Lane& lane)
{
    constexpr qsizetype mostPieces = 12;
    const qint64 framesPerColumn = 1 + qint64(2 * double(plot.frames.count()) / plot.area.width());
    QList<Polyline> pieces;
    bool isBroken = true;
    for (qint64 first = series.firstFrame; first <= series.frames().last; first += framesPerColumn) {
        const QList<qint64> frames = framesWorthDrawing(series, {first, first + framesPerColumn - 1});
        if (isBroken && !frames.isEmpty() && pieces.size() < mostPieces)
            pieces.emplaceBack();
        isBroken = frames.isEmpty();
        for (const qint64 frame : frames)
            extendPolyline(pieces.last(), chartPoint(plot, lane, frame, series.at(frame)));
    }
    return pieces;
}

QCategoryAxis* makeChartAxis(QChart& chart, Qt::Alignment side)
{
    auto* axis = new QCategoryAxis;
    chart.addAxis(axis, side);
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(interfaceFont(11));
    axis->setLabelsColor(themeColours().mutedText);
    axis->setLineVisible(false);
    axis->setGridLinePen(QPen(isHighContrast() ? themeColours().hover : themeColours().border, 1));
    return axis;
}

void markChartAxis(QCategoryAxis& chartAxis, const Axis& axis)
{
    for (const QString& label : chartAxis.categoriesLabels())
        chartAxis.remove(label);
    chartAxis.setStartValue(-1);
    for (const double mark : axis.marks())
        chartAxis.append(shortNumber(mark, 6), std::clamp(axis.fractionOf(mark), 0.0, 1.0));
}

} // namespace

class ChartPainter::LaneChart {
public:
    explicit LaneChart(QGraphicsScene& scene)
        : m_timeAxis(makeChartAxis(m_chart, Qt::AlignBottom)),
          m_valueAxis(makeChartAxis(m_chart, Qt::AlignLeft))
    {
        m_chart.legend()->hide();
        m_chart.setBackgroundVisible(false);
        m_chart.setMargins({});
        m_chart.layout()->setContentsMargins(0, 0, 0, 0);
        scene.addItem(&m_chart);
    }

    void show(const Plot& plot, const Lane& lane)
    {
        if (std::exchange(m_time, plot.time) != plot.time)
            markChartAxis(*m_timeAxis, plot.time);
        if (std::exchange(m_values, lane.axis) != lane.axis)
            markChartAxis(*m_valueAxis, lane.axis);
        m_timeAxis->setLabelsVisible(&lane == &plot.lanes.last());
        m_chart.setGeometry({{0, 0}, plot.size});
        // On the middle of pixels, for a sharp frame.
        if (const QRectF area = lane.area.translated(0.5, 0.5); m_chart.plotArea() != area) {
            m_chart.setPlotArea(area);
            m_chart.layout()->invalidate(); // Or only the lines would move there, and not the axes.
        }
        m_chart.layout()->activate();

        m_usedSeries = 0;
        for (const PlotLine& line : lane.lines)
            showPieces(polylinesOf(line.earlier, plot, lane), earlierLineColour(line.colour));
        for (const PlotLine& line : lane.lines)
            showPieces(polylinesOf(line.series, plot, lane), line.colour);
        for (qsizetype index = m_usedSeries; index < m_series.size(); ++index)
            m_series[index]->clear();
    }

private:
    void showPieces(const QList<Polyline>& pieces, const QColor& colour)
    {
        for (const Polyline& piece : pieces) {
            if (m_usedSeries == m_series.size()) {
                m_chart.addSeries(m_series.emplaceBack(new QLineSeries));
                m_series.last()->attachAxis(m_timeAxis);
                m_series.last()->attachAxis(m_valueAxis);
            }
            QLineSeries* series = m_series[m_usedSeries++];
            series->setPen(QPen(colour, 2));
            if (series->points() != piece)
                series->replace(piece);
        }
    }

    QChart m_chart;
    QCategoryAxis* m_timeAxis;
    QCategoryAxis* m_valueAxis;
    std::optional<Axis> m_time;
    std::optional<Axis> m_values;
    QList<QLineSeries*> m_series;
    qsizetype m_usedSeries = 0;
};

ChartPainter::ChartPainter() : m_scene(std::make_unique<QGraphicsScene>())
{
    m_scene->setItemIndexMethod(QGraphicsScene::NoIndex);
}

ChartPainter::~ChartPainter() = default;

void ChartPainter::paint(QPainter& painter, const Plot& plot)
{
    m_charts.resize(size_t(plot.lanes.size()));
    for (size_t index = 0; index < m_charts.size(); ++index) {
        if (!m_charts[index])
            m_charts[index] = std::make_unique<LaneChart>(*m_scene);
        m_charts[index]->show(plot, plot.lanes[qsizetype(index)]);
    }
    // A chart would put its own background where it wanted the plot, and not where it was told to.
    painter.setPen(themeColours().border);
    painter.setBrush(themeColours().sunken);
    for (const Lane& lane : plot.lanes)
        painter.drawRect(lane.area.translated(0.5, 0.5));
    const QRectF whole({0, 0}, plot.size);
    m_scene->render(&painter, whole, whole);
}

} // namespace windfall
