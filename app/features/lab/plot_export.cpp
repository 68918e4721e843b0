#include "app/features/lab/plot_export.h"

#include "app/features/lab/chart_painter.h"
#include "app/features/lab/plot_marks.h"
#include "app/features/lab/readings.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "interpreter/measuring/measurement_table.h"

#include <QBuffer>
#include <QPainter>

namespace windfall {
namespace {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(PlotExport)
};

void paintPictureLegend(QPainter& painter, const Lab& lab, const QRectF& area)
{
    constexpr double rowHeight = 24;
    QList<std::pair<QColor, QString>> rows;
    for (const PlottedWatch& plotted : lab.plotted())
        rows.append({lineColour(plotted.colour), plotted.watch.label().simplified()});
    if (lab.hasEarlierRun() && !rows.isEmpty())
        rows.append({earlierLineColour(rows.first().first), ExportText::tr("Earlier run")});
    painter.setFont(interfaceFont(13, QFont::Bold));
    QRectF row(area.topLeft(), QSizeF(area.width(), rowHeight));
    for (const auto& [colour, name] : std::as_const(rows)) {
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(row.left(), row.center().y(), row.left() + 12, row.center().y()));
        painter.setPen(themeColours().text);
        const QRectF words = row.adjusted(20, 0, 0, 0);
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, int(words.width())));
        row.translate(0, rowHeight);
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
    MeasurementTable table(lab.watches(), lab.units(), lab.csvStyle());
    table.addRows(lab.recording());
    return table.take();
}

QImage plotPicture(const Lab& lab, Stretch frames)
{
    constexpr QSize page(900, 500);
    constexpr int density = 2;
    constexpr QRectF plotArea(16, 12, 690, 446);
    constexpr QRectF legendArea(712, 28, 176, 420);
    constexpr QRectF sentenceArea(16, 458, 868, 38);

    QImage picture(page * density, QImage::Format_RGB32);
    picture.setDevicePixelRatio(density);
    picture.fill(themeColours().surface);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPictureLegend(painter, lab, legendArea);
    painter.setPen(themeColours().text);
    painter.setFont(interfaceFont());
    painter.drawText(sentenceArea, Qt::AlignCenter | Qt::TextWordWrap, slopeSentence(lab));

    painter.translate(plotArea.topLeft());
    const Plot plot = layOutPlot(lab, frames, plotArea.size());
    paintChartPaper(painter, plot);
    paintChartLines(painter, plot);
    paintPlotTitles(painter, plot);
    paintPlotSelection(painter, plot, lab);
    return picture;
}

void exportPlotCsv(QWidget* parent, const Lab& lab)
{
    savePlotFile(parent, lab, {ExportText::tr("Tables for a spreadsheet"), {"csv"}}, plotCsv(lab));
}

void exportPlotPicture(QWidget* parent, const Lab& lab, Stretch frames)
{
    QBuffer png;
    plotPicture(lab, frames).save(&png, "png");
    savePlotFile(parent, lab, {ExportText::tr("Pictures"), {"png"}}, png.data());
}

} // namespace windfall
