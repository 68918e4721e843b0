#include "app/features/lab/plot/plot.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct PlotText {
    Q_DECLARE_TR_FUNCTIONS(Plot)
};

constexpr double farOutside = 1000;

QString nameOfLane(const Lane& lane)
{
    const auto showsOnly = [&](Quantity quantity) {
        return std::ranges::count(lane.watches, quantity, &Watch::quantity) == lane.watches.size();
    };
    if (lane.dimension == Dimension::Length)
        return showsOnly(Quantity::Distance) ? PlotText::tr("distance") : PlotText::tr("position");
    if (lane.dimension == Dimension::Velocity)
        return showsOnly(Quantity::Speed) ? PlotText::tr("speed") : PlotText::tr("velocity");
    if (lane.dimension == Dimension::Acceleration)
        return PlotText::tr("acceleration");
    if (lane.dimension == Dimension::Energy)
        return PlotText::tr("energy");
    QStringList names;
    for (const Watch& watch : lane.watches)
        names.append(watch.variableName);
    names.removeDuplicates();
    return names.join(u", ");
}

QString titleOfLane(const Lab& lab, PlotPage page, const Lane& lane)
{
    const std::optional<Experiment>& experiment = lab.notebook().experiment;
    const QString name =
        page == PlotPage::Experiment && experiment ? experiment->outcomeLabel() : nameOfLane(lane);
    const QString unit = lab.units().symbolOf(lane.dimension);
    //: A quantity and its unit.
    return (unit.isEmpty() ? name : PlotText::tr("%1 (%2)").arg(name, unit)).simplified();
}

double sizeOverRun(const Lab& lab, const Watch& watch)
{
    const Series all = watch.quantity == Quantity::List ? watchedItems(watch, lab.document().world())
                                                        : lab.recording().series(watch, allFrames);
    ValueRange range;
    for (const double value : all.values)
        range.include(value);
    return range.size();
}

// Variables have no units to sort them by. They share a lane unless some would be too small to see in it.
QList<Lane> lanesOfVariables(const Lab& lab, const QList<Watch>& variables)
{
    constexpr double largestRatio = 6;
    QList<double> sizes;
    for (const Watch& variable : variables)
        sizes.append(sizeOverRun(lab, variable));
    const double largest = std::ranges::max(sizes);
    QList<Lane> lanes(2);
    for (qsizetype index = 0; index < variables.size(); ++index) {
        const bool isSmall = sizes[index] > 0 && sizes[index] * largestRatio < largest;
        lanes[isSmall ? 1 : 0].watches.append(variables[index]);
    }
    return lanes;
}

QList<Lane> sortIntoLanes(const Lab& lab, PlotPage page, Stretch frames)
{
    QList<Lane> lanes(qsizetype(Dimension::Unknown) + 1);
    for (const PlottedWatch& plotted : lab.notebook().shownOn(page)) {
        const Dimension dimension = dimensionOn(lab, page, plotted.watch);
        lanes[qsizetype(dimension)].dimension = dimension;
        lanes[qsizetype(dimension)].watches.append(plotted.watch);
    }
    if (lanes.last().watches.size() > 1)
        lanes += lanesOfVariables(lab, lanes.takeLast().watches);
    lanes.removeIf([](const Lane& lane) { return lane.watches.isEmpty(); });
    for (Lane& lane : lanes) {
        for (const Watch& watch : std::as_const(lane.watches))
            lane.traces += tracesOf(lab, page, watch, frames);
        std::stable_partition(lane.traces.begin(), lane.traces.end(), [](const Trace& trace) {
            return trace.id.source != TraceId::Source::Present && trace.id.source != TraceId::Source::Data;
        });
    }
    return lanes;
}

// Before there is anything to see, a prediction needs room for what is usual on a stage.
ValueRange roomToSketch(const Lab& lab, Dimension dimension)
{
    constexpr std::array<ValueRange, 6> usual = {
        {{-180, 180}, {-10, 10}, {-1, 1}, {0, 200}, {0, 120}, {-20, 20}}};
    const ValueRange range = usual.at(size_t(dimension));
    const double factor = lab.units().factorFor(dimension);
    return {range.lowest * factor, range.highest * factor};
}

ValueRange rangeOfLane(const Lab& lab, const Lane& lane)
{
    const bool isRate = lane.dimension == Dimension::Velocity || lane.dimension == Dimension::Acceleration
                        || lane.dimension == Dimension::Energy;
    ValueRange measured;
    ValueRange range;
    for (const Trace& trace : lane.traces) {
        const Points& points = trace.curve.points;
        const bool isOfRun =
            trace.curve.order != Curve::Order::Loose && trace.id.source != TraceId::Source::Data;
        (trace.id.source == TraceId::Source::Sketch ? range : measured)
            .include(isRate && isOfRun ? rangeWithoutSpikes(points) : rangeOf(points));
    }
    if (measured.span() == 0 && (!range.isEmpty() || lab.tool() == Lab::Tool::Sketch)) {
        // An experiment's results will be of the size of what the present run has shown.
        const double seen = lane.dimension == Dimension::Unknown ? sizeOverRun(lab, lane.watches.first()) : 0;
        range.include(seen > 0 ? ValueRange{-seen / 2, 2 * seen} : roomToSketch(lab, lane.dimension));
    }
    range.include(measured);
    if (isRate)
        range.include(0);
    return range;
}

Axis axisAcross(const Lab& lab, const Plot& plot)
{
    constexpr double markSpacing = 44;
    if (plot.page == PlotPage::Time) {
        const double framesPerMark =
            std::max(1.0, double(plot.frames.last - plot.frames.first) * markSpacing / plot.area.width());
        const double factor = plot.bottom.factor;
        return {double(plot.frames.first) * factor, double(plot.frames.last) * factor,
                roundStep(framesPerMark * factor)};
    }
    ValueRange range;
    for (const Lane& lane : plot.lanes) {
        for (const Trace& trace : lane.traces) {
            for (const QPointF point :
                 trace.id.source == TraceId::Source::Sketch ? Points() : trace.curve.points)
                range.include(point.x());
        }
    }
    if (const std::optional<Experiment>& experiment = lab.notebook().experiment;
        experiment && plot.page == PlotPage::Experiment) {
        range.include(experiment->from);
        range.include(experiment->to);
    }
    return axisAround(range.isEmpty() ? roomToSketch(lab, plot.bottom.dimension) : range,
                      std::clamp(int(plot.area.width() / markSpacing), 1, 10));
}

} // namespace

double Lane::yOf(double value) const
{
    return area.bottom() - std::clamp(axis.fractionOf(value), -farOutside, farOutside) * area.height();
}

double Lane::valueAt(double y) const
{
    return axis.valueAt(std::clamp((area.bottom() - y) / area.height(), 0.0, 1.0));
}

double Plot::xOf(double value) const
{
    return area.left() + std::clamp(across.fractionOf(value), -farOutside, farOutside) * area.width();
}

double Plot::valueAt(double x) const
{
    return across.valueAt(std::clamp((x - area.left()) / area.width(), 0.0, 1.0));
}

const Lane& Plot::laneNearest(double y) const
{
    const auto below = std::ranges::find_if(lanes, [&](const Lane& lane) { return y <= lane.area.bottom(); });
    return below == lanes.end() ? lanes.last() : *below;
}

TraceId Plot::traceNearest(QPointF pos) const
{
    // Where lines run together, it is the present run that is meant.
    constexpr double headStart = 6;
    const Lane& lane = laneNearest(pos.y());
    TraceId nearest{page == PlotPage::Experiment ? TraceId::Source::Experiment : TraceId::Source::Present,
                    lane.watches.first()};
    double least = std::numeric_limits<double>::max();
    for (const Trace& trace : lane.traces) {
        const bool isOwn =
            trace.id.source == TraceId::Source::Present || trace.id.source == TraceId::Source::Experiment;
        for (const QPointF point : trace.curve.points) {
            const double distance = (placeOf(point, lane) - pos).manhattanLength() - (isOwn ? headStart : 0);
            if (distance < least)
                std::tie(nearest, least) = std::pair(trace.id, distance);
        }
    }
    return nearest;
}

Plot layOutPlot(const Lab& lab, PlotPage page, Stretch frames, QSizeF size)
{
    constexpr double roomyLaneHeight = 80;
    constexpr double valueMarkSpacing = 19;
    const QMarginsF roomForLabels(62, 0, 16, page == PlotPage::Time ? 22 : 36);

    Plot plot{.size = size,
              .page = page,
              .frames = frames,
              .bottom = bottomOf(lab, page),
              .lanes = sortIntoLanes(lab, page, frames)};
    plot.area = QRectF({0, 0}, size.expandedTo({160, 60})).marginsRemoved(roomForLabels);
    plot.across = axisAcross(lab, plot);

    const double height = plot.area.height() / double(std::max<qsizetype>(1, plot.lanes.size()));
    const bool isTight = height < roomyLaneHeight;
    const double gap = isTight ? 7 : 20;
    double top = plot.area.top();
    for (Lane& lane : plot.lanes) {
        lane.area = {plot.area.left(), std::round(top + gap), plot.area.width(),
                     std::max(4.0, std::floor(height - gap))};
        lane.holdsTitle = isTight;
        lane.title = titleOfLane(lab, page, lane);
        lane.axis =
            axisAround(rangeOfLane(lab, lane), std::clamp(int(lane.area.height() / valueMarkSpacing), 1, 7));
        top += height;
    }
    return plot;
}

} // namespace windfall
