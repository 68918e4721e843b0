#include "app/features/lab/report/plot_export.h"

#include "app/features/lab/plot/advice.h"
#include "app/features/lab/plot/chart_painter.h"
#include "app/features/lab/plot/plot_marks.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "interpreter/measuring/measurement_table.h"

#include "sprites/drawing/stage_painter.h"
#include <QPainter>
#include <set>

namespace windfall {
namespace {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(PlotExport)
};

constexpr int printDensity = 2;

QImage blankPicture(QSize size)
{
    QImage picture(size * printDensity, QImage::Format_RGB32);
    picture.setDevicePixelRatio(printDensity);
    picture.fill(themeColours().surface);
    return picture;
}

void paintPictureLegend(QPainter& painter, const Lab& lab, const QRectF& area)
{
    const PlotPage page = lab.notebook().page;
    const QList<Trace> lines = legendOf(lab, page);
    const double rowHeight = std::min(42.0, area.height() / double(std::max<qsizetype>(1, lines.size())));
    QRectF row(area.topLeft(), QSizeF(area.width(), rowHeight / 2));
    for (const Trace& line : lines) {
        paintSwatch(painter, line, {row.topLeft(), QSizeF(24, row.height())});
        for (const auto& [text, weight] :
             {std::pair(line.name, QFont::Bold), std::pair(readingText(lab, page, line.id), QFont::Normal)}) {
            const QRectF words = row.adjusted(30, 0, 0, 0);
            painter.setFont(interfaceFont(13, weight));
            painter.setPen(themeColours().text);
            painter.drawText(
                words, Qt::AlignVCenter,
                painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, int(words.width())));
            row.translate(0, row.height());
        }
    }
}

void addRunsTo(CsvWriter& csv, const Lab& lab)
{
    const Notebook& notebook = lab.notebook();
    QList<Watch> watches;
    if (const std::optional<Watch> against = notebook.bottomOf(notebook.page))
        watches.append(*against);
    for (const PlottedWatch& plotted : notebook.shownOn(notebook.page))
        watches.append(plotted.watch);
    QList<std::pair<TraceId, QString>> runs = {{}};
    for (qsizetype index = 0; index < notebook.runs.size(); ++index)
        runs.append({{TraceId::Source::Kept, {}, index}, notebook.runs[index].name});
    if (const std::optional<PastRun>& earlier = lab.earlierRun())
        runs.append({{TraceId::Source::Earlier}, earlier->name});

    addTimeHeadings(csv);
    QList<std::pair<Series, bool>> columns; // And whether it is scaled.
    for (const auto& [run, name] : std::as_const(runs)) {
        for (const Watch& watch : std::as_const(watches)) {
            const Series series = runSeries(lab, {run.source, watch, run.run}, allFrames, lab.units());
            const bool isPresent = run.source == TraceId::Source::Present;
            if (series.values.empty() && !isPresent)
                continue;
            csv.addText((isPresent ? QString() : name + ": ") + columnHeading(watch, lab.units()));
            columns.append({series, notebook.usesMetres && watch.isMeasured()});
        }
    }
    csv.endRow();
    std::set<qint64> frames;
    for (const auto& [series, isScaled] : std::as_const(columns)) {
        for (qint64 frame = series.firstFrame; frame <= series.frames().last; ++frame)
            frames.insert(frame);
    }
    for (const qint64 frame : frames) {
        addTimeCells(csv, frame);
        for (const auto& [series, isScaled] : std::as_const(columns))
            isScaled ? addScaledNumber(csv, series.at(frame)) : csv.addNumber(series.at(frame));
        csv.endRow();
    }
}

// For lists and experiments, whose lines all have the same x.
void addPointsTo(CsvWriter& csv, const Lab& lab)
{
    const PlotPage page = lab.notebook().page;
    csv.addText(bottomOf(lab, page).title);
    QList<Points> columns;
    for (const PlottedWatch& plotted : lab.notebook().shownOn(page)) {
        const Trace line = tracesOf(lab, page, plotted.watch, allFrames).constLast();
        const QString unit = lab.units().symbolOf(dimensionOn(lab, page, plotted.watch));
        csv.addText(unit.isEmpty() ? line.name : QStringLiteral("%1 (%2)").arg(line.name, unit));
        columns.append(line.curve.points);
    }
    csv.endRow();
    const Points longest = std::ranges::max(columns, {}, &Points::size);
    for (qsizetype row = 0; row < longest.size(); ++row) {
        csv.addNumber(longest[row].x());
        for (const Points& column : std::as_const(columns))
            csv.addNumber(row < column.size() ? column[row].y() : notMeasured);
        csv.endRow();
    }
}

void savePlotFile(QWidget* parent, const Lab& lab, const FileType& type, const QByteArray& bytes)
{
    const QString name = lab.watches().value(0).name().replace(u'.', u' ');
    saveFileAs(parent, {.title = ExportText::tr("Save the Plot"), .type = type, .name = name, .bytes = bytes},
               [parent](const UserFile& saved) {
                   showToast(parent, ExportText::tr("Saved \"%1\"").arg(saved.name));
               });
}

} // namespace

QByteArray plotCsv(const Lab& lab)
{
    const PlotPage page = lab.notebook().page;
    CsvWriter csv(lab.csvStyle());
    if (page == PlotPage::Time || page == PlotPage::Against)
        addRunsTo(csv, lab);
    else
        addPointsTo(csv, lab);
    return csv.take();
}

QImage chartPicture(const Lab& lab, PlotPage page, Stretch frames, QSize size)
{
    QImage picture = blankPicture(size);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const Plot plot = layOutPlot(lab, page, frames, size);
    paintChartPaper(painter, plot);
    paintHeldStretches(painter, plot);
    paintChartLines(painter, plot);
    paintPlotTitles(painter, plot);
    paintPlotSelection(painter, plot, lab);
    return picture;
}

QImage swatchPicture(const Trace& line)
{
    constexpr QSize size(36, 12);
    QImage picture = blankPicture(size);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSwatch(painter, line, QRectF({0, 0}, size));
    return picture;
}

QImage plotPicture(const Lab& lab, Stretch frames)
{
    constexpr QRect plotArea(16, 12, 650, 440);
    constexpr QRectF legendArea(670, 28, 222, 420);
    constexpr QRectF sentenceArea(16, 456, 868, 40);
    const PlotPage page = lab.notebook().page;
    QImage picture = blankPicture({900, 500});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(plotArea.topLeft(), chartPicture(lab, page, frames, plotArea.size()));
    paintPictureLegend(painter, lab, legendArea);
    painter.setPen(themeColours().text);
    painter.setFont(interfaceFont());
    painter.drawText(sentenceArea, Qt::AlignCenter | Qt::TextWordWrap, findingOn(lab, page));
    return picture;
}

void exportPlotCsv(QWidget* parent, const Lab& lab)
{
    savePlotFile(parent, lab, {ExportText::tr("Tables for a spreadsheet"), {"csv"}}, plotCsv(lab));
}

void exportPlotPicture(QWidget* parent, const Lab& lab, Stretch frames)
{
    savePlotFile(parent, lab, {ExportText::tr("Pictures"), {"png"}}, pngBytes(plotPicture(lab, frames)));
}

} // namespace windfall
