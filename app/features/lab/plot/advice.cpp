#include "app/features/lab/plot/advice.h"

#include "app/features/lab/plot/data_placing.h"
#include "app/features/lab/plot/fit_reading.h"
#include "app/features/lab/readings.h"
#include "interpreter/measuring/energy.h"

#include <QCoreApplication>
#include <QLocale>

namespace windfall {
namespace {

struct AdviceText {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

QString gapText(const Lab& lab, const RealData& data, const TraceId& run)
{
    return amountText(gapToData(lab, run), lab.units().symbolOf(dimensionOf(data.watch.quantity)), 3);
}

QString pastReading(const Lab& lab, PlotPage page, const TraceId& id)
{
    const Units units = lab.units();
    if (runSeries(lab, id, allFrames, units).values.empty()) {
        return id.source == TraceId::Source::Earlier ? AdviceText::tr("Pin it to compare")
                                                     : AdviceText::tr("It has no such line");
    }
    if (const std::optional<RealData>& data = lab.notebook().data; data && lab.notebook().showsData())
        return AdviceText::tr("gap %1").arg(gapText(lab, *data, id));
    const std::optional<Trace> trace =
        page == PlotPage::Time ? traceOf(lab, page, id, {lab.frame(), lab.frame()}) : std::nullopt;
    const double value =
        trace && !trace->curve.points.isEmpty() ? trace->curve.points.first().y() : notMeasured;
    const QString amount = amountText(value, units.symbolOf(dimensionOf(id.watch.quantity)));
    const bool isMoved =
        std::abs(value - runSeries(lab, id, {lab.frame(), lab.frame()}, units).at(lab.frame())) > 0;
    return isMoved ? AdviceText::tr("%1, shifted").arg(amount) : amount;
}

QString presentReading(const Lab& lab, const Watch& watch)
{
    if (watch.quantity == Quantity::List)
        return AdviceText::tr("items: %1").arg(watchedItems(watch, lab.document().world()).values.size());
    const QString value =
        amountText(lab.valueNow(watch, lab.units()), lab.units().symbolOf(dimensionOf(watch.quantity)));
    const bool isHeld = !lab.recording().heldByEdge(watch, {lab.frame(), lab.frame()}).isEmpty();
    return isHeld ? AdviceText::tr("%1, at the edge").arg(value) : value;
}

QString experimentFinding(const Lab& lab, const Experiment& experiment)
{
    Points results = experiment.results;
    results.removeIf(std::not_fn(isMeasured));
    if (lab.isExperimenting() || experiment.results.isEmpty())
        return {};
    if (results.isEmpty())
        return AdviceText::tr(
            "No run gave a result. Does it move after the green flag alone? Try longer runs too.");
    const auto [lowest, highest] = std::ranges::minmax(results, {}, &QPointF::y);
    const QString variable = experiment.variable.shortLabel();
    if (results.size() > 1 && lowest.y() == highest.y())
        return AdviceText::tr("Every run gave the same result. Either %1 makes no difference, or a script "
                              "sets it to something else.")
            .arg(variable);
    const auto amount = [&](QPointF result) {
        return amountText(result.y() * lab.units().factorFor(experiment.dimension()),
                          lab.units().symbolOf(experiment.dimension()));
    };
    return AdviceText::tr("The largest result is %1, when %2 is %3. The smallest is %4, when it is %5.")
        .arg(amount(highest), variable, shortNumber(highest.x()), amount(lowest), shortNumber(lowest.x()));
}

QString energyFinding(const Lab& lab, const Watch& watch)
{
    const Units units = lab.units();
    const Pull pull = pullOn(watch, lab.recording(), units.energy);
    const QString mass = shortNumber(units.energy.mass);
    if (pull.law == Pull::Law::Unknown)
        return AdviceText::tr("The lab cannot tell what pulls %1, so it has no potential energy. You can "
                              "type a gravity with the button beside the plot.")
            .arg(watch.ownerLabel());
    QStringList centres;
    for (const Pull::Centre& centre : pull.centres)
        centres.append(centre.sprite.ownerLabel());
    if (!centres.isEmpty())
        return AdviceText::tr("The energies are for a mass of %1 kg, pulled towards %2.")
            .arg(mass, QLocale().createSeparatedList(centres));
    const QString gravity = amountText(pull.gravity * units.factorFor(Dimension::Acceleration),
                                       units.symbolOf(Dimension::Acceleration), 3);
    return (units.energy.gravity
                ? AdviceText::tr("The energies are for a mass of %1 kg and a gravity of %2.")
                : AdviceText::tr("The energies are for a mass of %1 kg. The motion shows a gravity of %2."))
        .arg(mass, gravity);
}

} // namespace

QString readingText(const Lab& lab, PlotPage page, const TraceId& trace)
{
    if (const std::optional<FitReading> fit =
            page == lab.notebook().page ? fitOver(lab, trace) : std::nullopt)
        return fit->figure();
    const Notebook& notebook = lab.notebook();
    if (trace.source == TraceId::Source::Present)
        return presentReading(lab, trace.watch);
    if (trace.source == TraceId::Source::Earlier || trace.source == TraceId::Source::Kept)
        return pastReading(lab, page, trace);
    if (trace.source == TraceId::Source::Data && notebook.data)
        return notebook.showsData() ? AdviceText::tr("gap %1").arg(gapText(lab, *notebook.data, {}))
                                    : AdviceText::tr("not on the plot");
    if (trace.source == TraceId::Source::Experiment && notebook.experiment)
        return AdviceText::tr("%1 of %2 runs")
            .arg(notebook.experiment->results.size())
            .arg(notebook.experiment->values().size());
    return trace.watch.label();
}

QString gapFinding(const Lab& lab)
{
    const std::optional<RealData>& data = lab.notebook().data;
    if (!data || !lab.notebook().showsData() || std::isnan(gapToData(lab, {})))
        return {};
    return AdviceText::tr("The gap between %1 and the real data is about %2.")
        .arg(data->watch.label(), gapText(lab, *data, {}));
}

QString findingOn(const Lab& lab, PlotPage page)
{
    const Notebook& notebook = lab.notebook();
    if (const std::optional<FitReading> fit = page == notebook.page ? selectedFit(lab) : std::nullopt)
        return (fit->meaning() + u' ' + fit->caveats()).trimmed();
    if (page == PlotPage::Experiment && notebook.experiment)
        return experimentFinding(lab, *notebook.experiment);
    if (const QString gap = gapFinding(lab); page == PlotPage::Time && !gap.isEmpty())
        return gap;
    for (const PlottedWatch& plotted : notebook.shownOn(page)) {
        if (plotted.watch.needsGravity() && lab.history().last > 0)
            return energyFinding(lab, plotted.watch);
    }
    return {};
}

QString hintFor(const Lab& lab)
{
    const PlotPage page = lab.notebook().page;
    if (lab.tool() == Lab::Tool::Sketch)
        return AdviceText::tr("Draw the line that you expect. Draw over a part to change it.");
    if (lab.tool() == Lab::Tool::MoveData)
        return AdviceText::tr(
            "Drag the dots sideways to shift their time, and up or down to shift their zero.");
    if (lab.isExperimenting())
        return AdviceText::tr("Running copies of the project…");
    if (page == PlotPage::Experiment)
        return AdviceText::tr("Click the play button beside its name to run the experiment.");
    if (lab.notebook().plotted.isEmpty())
        return AdviceText::tr("The Plot button has more to choose from, such as speed and acceleration.");
    if (lab.isCatchingUp())
        return AdviceText::tr("Measuring what happened earlier…");
    if (lab.history().last <= 0 && page != PlotPage::Lists)
        return AdviceText::tr("Click the green flag to start measuring.");
    if (page != PlotPage::Time)
        return AdviceText::tr("Drag across a line to measure it.");
    if (lab.document().player().isPaused())
        return AdviceText::tr(
            "Time is stopped. Drag across a line to measure it, or change a block and play on.");
    return AdviceText::tr("Click the plot to go back in time. Drag across a line to measure it.");
}

} // namespace windfall
