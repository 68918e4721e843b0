#include "app/features/lab/plot.h"

#include "app/features/lab/readings.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct PlotText {
    Q_DECLARE_TR_FUNCTIONS(Plot)
};

Dimension dimensionOfLane(const Lane& lane)
{
    return dimensionOf(lane.lines.first().watch.quantity);
}

QString titleOfLane(const Lane& lane, const Units& units)
{
    const QString unit = units.symbolOf(dimensionOfLane(lane));
    const bool showsOnlySpeeds = std::ranges::all_of(
        lane.lines, [](const PlotLine& line) { return line.watch.quantity == Quantity::Speed; });
    switch (dimensionOfLane(lane)) {
    case Dimension::Length:
        return PlotText::tr("position (%1)").arg(unit);
    case Dimension::Velocity:
        return (showsOnlySpeeds ? PlotText::tr("speed (%1)") : PlotText::tr("velocity (%1)")).arg(unit);
    case Dimension::Acceleration:
        return PlotText::tr("acceleration (%1)").arg(unit);
    case Dimension::Unknown:
        break;
    }
    QStringList names;
    for (const PlotLine& line : lane.lines)
        names.append(line.watch.variableName.simplified());
    names.removeDuplicates();
    return names.join(u", ");
}

// Variables have no units to sort them by. They share a lane unless some would be too small to see in it.
QList<Lane> lanesOfVariables(const QList<PlotLine>& lines, const Recording& recording)
{
    constexpr double largestRatio = 6;
    QList<double> sizes;
    double largest = 0;
    for (const PlotLine& line : lines) {
        sizes.append(rangeOf(recording.series(line.watch, recording.frames())).size());
        largest = std::max(largest, sizes.last());
    }
    QList<Lane> lanes(2);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const bool isSmall = sizes[index] > 0 && sizes[index] * largestRatio < largest;
        lanes[isSmall ? 1 : 0].lines.append(lines[index]);
    }
    return lanes;
}

QList<Lane> sortIntoLanes(const Lab& lab, Stretch frames)
{
    QList<Lane> lanes(qsizetype(Dimension::Unknown) + 1);
    for (const PlottedWatch& plotted : lab.plotted()) {
        lanes[qsizetype(dimensionOf(plotted.watch.quantity))].lines.append(
            {plotted.watch, lineColour(plotted.colour),
             lab.recording().series(plotted.watch, frames, lab.units()),
             lab.earlierSeries(plotted.watch, frames)});
    }
    if (lanes.last().lines.size() > 1)
        lanes += lanesOfVariables(lanes.takeLast().lines, lab.recording());
    lanes.removeIf([](const Lane& lane) { return lane.lines.isEmpty(); });
    return lanes;
}

ValueRange rangeOfLane(const Lane& lane)
{
    const Dimension dimension = dimensionOfLane(lane);
    const bool isRate = dimension == Dimension::Velocity || dimension == Dimension::Acceleration;
    ValueRange range;
    for (const PlotLine& line : lane.lines) {
        for (const Series* series : {&line.series, &line.earlier})
            range.include(isRate ? rangeWithoutSpikes(*series) : rangeOf(*series));
    }
    if (isRate)
        range.include(0);
    return range;
}

} // namespace

double Lane::yOf(double value) const
{
    constexpr double farOutside = 1000;
    return area.bottom() - std::clamp(axis.fractionOf(value), -farOutside, farOutside) * area.height();
}

double Plot::xOf(double frame) const
{
    return area.left() + time.fractionOf(units.timeOf(frame)) * area.width();
}

qint64 Plot::frameAt(double x) const
{
    const double fraction = std::clamp((x - area.left()) / area.width(), 0.0, 1.0);
    return frames.first + qRound64(fraction * double(frames.last - frames.first));
}

const PlotLine* Plot::lineNearest(QPointF pos) const
{
    if (lanes.isEmpty())
        return nullptr;
    const auto below =
        std::ranges::find_if(lanes, [&](const Lane& lane) { return pos.y() <= lane.area.bottom(); });
    const Lane& lane = below == lanes.end() ? lanes.last() : *below;
    return &*std::ranges::min_element(lane.lines, {}, [&](const PlotLine& line) {
        const double value = line.series.at(frameAt(pos.x()));
        return std::isnan(value) ? std::numeric_limits<double>::max() : std::abs(lane.yOf(value) - pos.y());
    });
}

Plot layOutPlot(const Lab& lab, Stretch frames, QSizeF size)
{
    constexpr QMarginsF roomForLabels(62, 0, 16, 22);
    constexpr double roomyLaneHeight = 80;
    constexpr double timeMarkSpacing = 44;
    constexpr double valueMarkSpacing = 19;

    Plot plot{.size = size, .frames = frames, .units = lab.units(), .lanes = sortIntoLanes(lab, frames)};
    plot.area = QRectF({0, 0}, size.expandedTo({160, 60})).marginsRemoved(roomForLabels);
    plot.timeTitle = plot.units.isMetric() ? PlotText::tr("seconds") : PlotText::tr("frames");
    const double framesPerMark =
        std::max(1.0, double(frames.last - frames.first) * timeMarkSpacing / plot.area.width());
    plot.time = {plot.units.timeOf(double(frames.first)), plot.units.timeOf(double(frames.last)),
                 roundStep(plot.units.timeOf(framesPerMark))};

    const double height = plot.area.height() / double(std::max<qsizetype>(1, plot.lanes.size()));
    const bool isTight = height < roomyLaneHeight;
    const double gap = isTight ? 7 : 20;
    double top = plot.area.top();
    for (Lane& lane : plot.lanes) {
        lane.area = {plot.area.left(), std::round(top + gap), plot.area.width(),
                     std::max(4.0, std::floor(height - gap))};
        lane.holdsTitle = isTight;
        lane.title = titleOfLane(lane, plot.units);
        lane.axis =
            axisAround(rangeOfLane(lane), std::clamp(int(lane.area.height() / valueMarkSpacing), 1, 7));
        top += height;
    }
    return plot;
}

} // namespace windfall
