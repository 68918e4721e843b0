#include "projects/lab/notebook.h"

namespace windfall {

void Sketch::drawLine(QPointF from, QPointF to)
{
    points.removeIf([&](QMap<double, double>::iterator point) {
        return (point.key() - from.x()) * (point.key() - to.x()) < 0;
    });
    points.insert(from.x(), from.y());
    points.insert(to.x(), to.y());
}

QList<PlottedWatch> Notebook::shownOn(PlotPage wanted) const
{
    if (wanted == PlotPage::Experiment)
        return experiment ? QList{PlottedWatch{experiment->observed}} : QList<PlottedWatch>();
    QList<PlottedWatch> shown = plotted;
    shown.removeIf([&](const PlottedWatch& line) {
        return (line.watch.quantity == Quantity::List) != (wanted == PlotPage::Lists)
               || line.watch == bottomOf(wanted);
    });
    return shown;
}

std::optional<Watch> Notebook::bottomOf(PlotPage wanted) const
{
    if (wanted == PlotPage::Experiment && experiment)
        return experiment->variable;
    return wanted == PlotPage::Against ? against : wanted == PlotPage::Lists ? againstList : std::nullopt;
}

bool Notebook::hasPage(PlotPage wanted) const
{
    return wanted == PlotPage::Time
           || (wanted == PlotPage::Against ? against.has_value() : !shownOn(wanted).isEmpty());
}

bool Notebook::showsData() const
{
    return data && std::ranges::find(plotted, data->watch, &PlottedWatch::watch) != plotted.end();
}

void Notebook::forEachWatch(const std::function<void(Watch&)>& visit)
{
    for (PlottedWatch& line : plotted)
        visit(line.watch);
    for (Sketch& sketch : sketches) {
        visit(sketch.watch);
        if (sketch.against)
            visit(*sketch.against);
    }
    if (against)
        visit(*against);
    if (againstList)
        visit(*againstList);
    if (data)
        visit(data->watch);
    if (experiment) {
        visit(experiment->variable);
        visit(experiment->observed);
    }
}

} // namespace windfall
