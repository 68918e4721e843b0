#include "app/features/lab/plot/traces.h"

#include "app/features/lab/plot/data_placing.h"
#include "app/ui/theme.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct TraceText {
    Q_DECLARE_TR_FUNCTIONS(Traces)
};

using TraceSource = TraceId::Source;

// Mixed with white and not see-through, since a line's segments overlap at their ends.
QColor earlierLineColour(const QColor& colour)
{
    const float strength = isHighContrast() ? 0.6F : 0.42F;
    const auto paler = [&](float part) { return 1 - strength * (1 - part); };
    return QColor::fromRgbF(paler(colour.redF()), paler(colour.greenF()), paler(colour.blueF()));
}

QColor keptLineColour(int index)
{
    constexpr std::array<QRgb, Notebook::mostRuns> colours = {0x00838F, 0xB0309A, 0x7C8500,
                                                              0xC62828, 0x4A5A70, 0xA9690F};
    return colours.at(size_t(index));
}

const PastRun* pastRunOf(const Lab& lab, const TraceId& id)
{
    if (const std::optional<PastRun>& earlier = lab.earlierRun();
        earlier && id.source == TraceSource::Earlier)
        return &*earlier;
    const QList<PastRun>& kept = lab.notebook().runs;
    return id.source == TraceSource::Kept && id.run < kept.size() ? &kept[id.run] : nullptr;
}

// Who keeps a run from another project means to compare, so a ball's fall is then held against a player's.
Watch counterpartIn(const PastRun& run, bool isKept, const Watch& watch)
{
    if (const std::optional<Watch> namesake = run.recording.counterpartOf(watch))
        return *namesake;
    if (isKept && run.isOfOtherProject && watch.isMeasured() && !run.watches.isEmpty())
        return run.watches.first().with(watch.quantity);
    return watch;
}

double firstValueOf(const Recording& recording, const Watch& watch, const Units& units)
{
    return recording.valueAt(watch, recording.frames().first, units);
}

Series shownSeries(const Lab& lab, const TraceId& id, Stretch frames)
{
    Series series = runSeries(lab, id, frames, lab.units());
    const PastRun* run = pastRunOf(lab, id);
    const bool isPosition = id.watch.quantity == Quantity::X || id.watch.quantity == Quantity::Y;
    if (!run || !run->isMovedToStart || !isPosition)
        return series;
    const Watch own = counterpartIn(*run, id.source == TraceSource::Kept, id.watch);
    const double shift =
        firstValueOf(lab.recording(), id.watch, lab.units()) - firstValueOf(run->recording, own, lab.units());
    for (double& value : series.values)
        value += std::isnan(shift) ? 0 : shift;
    return series;
}

QList<Stretch> heldFrames(const Lab& lab, const TraceId& id, Stretch frames)
{
    const PastRun* run = pastRunOf(lab, id);
    if (!run)
        return lab.recording().heldByEdge(id.watch, frames);
    return run->recording.heldByEdge(counterpartIn(*run, id.source == TraceSource::Kept, id.watch), frames);
}

void fillRun(const Lab& lab, PlotPage page, Stretch frames, Trace& trace)
{
    const std::optional<Watch> against = lab.notebook().bottomOf(page);
    if (against)
        frames = allFrames;
    const Series ys = shownSeries(lab, trace.id, frames);
    const TraceId bottomId{trace.id.source, against.value_or(Watch()), trace.id.run};
    const Series xs = against ? shownSeries(lab, bottomId, frames) : Series();
    const Units units = lab.units();
    Curve& curve = trace.curve;
    curve.order = against ? Curve::Order::ByStep : Curve::Order::ByX;
    curve.points.reserve(qsizetype(ys.values.size()));
    for (qint64 frame = ys.firstFrame; frame <= ys.frames().last; ++frame)
        curve.points.append({against ? xs.at(frame) : units.timeOf(double(frame)), ys.at(frame)});

    const QList<Stretch> held = heldFrames(lab, trace.id, ys.frames())
                                + (against ? heldFrames(lab, bottomId, ys.frames()) : QList<Stretch>());
    std::vector<bool> isHeld(ys.values.size());
    for (const Stretch stretch : held)
        std::fill_n(isHeld.begin() + (stretch.first - ys.firstFrame), stretch.count(), true);
    curve.held =
        stretchesWhere({0, curve.points.size() - 1}, [&](qint64 index) { return isHeld[size_t(index)]; });
    if (trace.id.source == TraceSource::Present && ys.frames().contains(lab.frame()))
        trace.now = curve.points[lab.frame() - ys.firstFrame];
}

Curve listCurve(const Lab& lab, const Watch& list)
{
    const std::optional<Watch>& against = lab.notebook().againstList;
    const Series ys = watchedItems(list, lab.document().world());
    const Series xs = against ? watchedItems(*against, lab.document().world()) : Series();
    Curve curve{.order = against ? Curve::Order::ByStep : Curve::Order::ByX};
    for (qint64 item = 1; item <= ys.frames().last; ++item)
        curve.points.append({against ? xs.at(item) : double(item), ys.at(item)});
    return curve;
}

Curve looseCurve(const Lab& lab, PlotPage page, const Watch& watch, Points points)
{
    const double xFactor = bottomOf(lab, page).factor;
    const double yFactor = lab.units().factorFor(dimensionOn(lab, page, watch));
    for (QPointF& point : points)
        point = {point.x() * xFactor, point.y() * yFactor};
    return {points, Curve::Order::Loose};
}

Points sketchedPoints(const Lab& lab, PlotPage page, const Watch& watch)
{
    const Sketch axes{page, watch, lab.notebook().bottomOf(page)};
    Points points;
    for (const Sketch& sketch : lab.notebook().sketches) {
        for (auto point = sketch.points.begin(); sketch.isOnSameAxesAs(axes) && point != sketch.points.end();
             ++point)
            points.append({point.key(), point.value()});
    }
    return points;
}

void fillTrace(const Lab& lab, PlotPage page, Stretch frames, Trace& trace)
{
    const Watch& watch = trace.id.watch;
    const std::optional<Experiment>& experiment = lab.notebook().experiment;
    if (trace.id.source == TraceSource::Sketch)
        trace.curve = looseCurve(lab, page, watch, sketchedPoints(lab, page, watch));
    else if (trace.id.source == TraceSource::Experiment && experiment)
        trace.curve = looseCurve(lab, page, watch, experiment->results);
    else if (trace.id.source == TraceSource::Data)
        trace.curve = page == PlotPage::Time ? dataOverTime(lab, frames) : dataPath(lab);
    else if (page == PlotPage::Lists)
        trace.curve = listCurve(lab, watch);
    else
        fillRun(lab, page, frames, trace);
}

QList<Trace> emptyTracesOf(const Lab& lab, PlotPage page, const Watch& watch)
{
    constexpr QColor pencil(0x9A, 0x8F, 0xB8);
    const Notebook& notebook = lab.notebook();
    const auto plotted = std::ranges::find(notebook.plotted, watch, &PlottedWatch::watch);
    const QColor colour = lineColour(plotted == notebook.plotted.end() ? 0 : plotted->colour);
    const bool showsRuns = page == PlotPage::Time || page == PlotPage::Against;
    QList<Trace> traces;
    if (!sketchedPoints(lab, page, watch).isEmpty())
        traces.append({{TraceSource::Sketch, watch}, TraceText::tr("My prediction"), pencil});
    if (const std::optional<PastRun>& earlier = lab.earlierRun(); earlier && showsRuns)
        traces.append({{TraceSource::Earlier, watch}, earlier->name, earlierLineColour(colour)});
    for (qsizetype index = 0; showsRuns && index < notebook.runs.size(); ++index) {
        const PastRun& run = notebook.runs[index];
        traces.append(
            {{TraceSource::Kept, watch, index}, run.name, keptLineColour(run.colour), run.colour + 1});
    }
    if (page == PlotPage::Experiment && notebook.experiment)
        traces.append({{TraceSource::Experiment, watch}, notebook.experiment->outcomeLabel(), colour});
    else
        traces.append({{TraceSource::Present, watch}, watch.label(), colour});
    if (notebook.data && notebook.data->watch == watch && showsRuns)
        traces.append({{TraceSource::Data, watch}, notebook.data->name, themeColours().text});
    return traces;
}

} // namespace

Bottom bottomOf(const Lab& lab, PlotPage page)
{
    const Units units = lab.units();
    if (const std::optional<Watch> watch = lab.notebook().bottomOf(page)) {
        const Dimension dimension = dimensionOf(watch->quantity);
        const QString unit = units.symbolOf(dimension);
        return {watch->shortLabel(),
                unit.isEmpty() ? watch->label() : QStringLiteral("%1 (%2)").arg(watch->label(), unit),
                dimension, units.factorFor(dimension)};
    }
    if (page == PlotPage::Lists)
        return {TraceText::tr("item number"), TraceText::tr("item number"), Dimension::Unknown};
    return {{},
            units.isMetric() ? TraceText::tr("seconds") : TraceText::tr("frames"),
            Dimension::Time,
            units.timeOf(1)};
}

Dimension dimensionOn(const Lab& lab, PlotPage page, const Watch& watch)
{
    const std::optional<Experiment>& experiment = lab.notebook().experiment;
    return page == PlotPage::Experiment && experiment ? experiment->dimension() : dimensionOf(watch.quantity);
}

QList<Trace> tracesOf(const Lab& lab, PlotPage page, const Watch& watch, Stretch frames)
{
    QList<Trace> traces = emptyTracesOf(lab, page, watch);
    for (Trace& trace : traces)
        fillTrace(lab, page, frames, trace);
    return traces;
}

std::optional<Trace> traceOf(const Lab& lab, PlotPage page, const TraceId& id, Stretch frames)
{
    for (Trace& trace : emptyTracesOf(lab, page, id.watch)) {
        if (trace.id == id) {
            fillTrace(lab, page, frames, trace);
            return trace;
        }
    }
    return std::nullopt;
}

QList<Trace> legendOf(const Lab& lab, PlotPage page)
{
    const QList<PlottedWatch> shown = lab.notebook().shownOn(page);
    const std::optional<PlotSelection>& selection = lab.selection();
    QList<Trace> own;
    QList<Trace> others;
    for (const PlottedWatch& plotted : shown) {
        const bool leads =
            plotted.watch
            == (selection && page == lab.notebook().page ? selection->trace.watch : shown.first().watch);
        for (const Trace& trace : emptyTracesOf(lab, page, plotted.watch)) {
            const TraceSource source = trace.id.source;
            if (source == TraceSource::Present || source == TraceSource::Experiment)
                own.append(trace);
            else if (leads || source == TraceSource::Data || source == TraceSource::Sketch)
                others.append(trace);
        }
    }
    // Its row is the only way to its table, so it stays when its line has left the plot.
    if (const std::optional<RealData>& data = lab.notebook().data;
        data && page == PlotPage::Time && !lab.notebook().showsData())
        others.append({{TraceSource::Data, data->watch}, data->name, themeColours().text});
    std::ranges::stable_sort(others, std::greater(), [](const Trace& trace) { return trace.id.source; });
    return own + others;
}

Series runSeries(const Lab& lab, const TraceId& id, Stretch frames, const Units& units)
{
    if (id.source == TraceSource::Present)
        return lab.recording().series(id.watch, frames, units);
    const PastRun* run = pastRunOf(lab, id);
    return run ? run->recording.series(counterpartIn(*run, id.source == TraceSource::Kept, id.watch), frames,
                                       units)
               : Series();
}

QColor lineColour(int index)
{
    // Neighbours differ in lightness too, for those who cannot tell the hues apart.
    constexpr std::array<QRgb, Notebook::mostWatches> colours = {0x1F6FD6, 0xE2620E, 0x8A3FC4,
                                                                 0x1E9150, 0xD6336C, 0x7A5A2B};
    const QColor colour(colours.at(size_t(index)));
    return isHighContrast() ? colour.darker(135) : colour;
}

} // namespace windfall
