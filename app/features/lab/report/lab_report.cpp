#include "app/features/lab/report/lab_report.h"

#include "app/features/lab/motion_overlay.h"
#include "app/features/lab/plot/advice.h"
#include "app/features/lab/plot/fit_reading.h"
#include "app/features/lab/readings.h"
#include "app/features/lab/report/plot_export.h"
#include "blocks/language/interface_language.h"
#include "projects/files/html.h"
#include "sprites/drawing/stage_painter.h"

#include "app/features/editor/layout/scripts_html.h"
#include <QCoreApplication>

namespace windfall {
namespace {

constexpr auto labReportStyle = R"(
.finding { font-weight: 700 }
figure, tr { break-inside: avoid } figure { margin: 0 0 1em }
table { border-collapse: collapse; width: 100%; font-size: .93em }
th, td { border-bottom: 1px solid #dcdae6; padding: .25em .5em; text-align: start }
td:first-child { width: 36px } td img { max-width: none }
.stage { display: flex; gap: 1.5em; align-items: start } .stage img { border: 1px solid #dcdae6; border-radius: 8px }
.stage td:first-child { width: auto }
)";

class LabReport {
    Q_DECLARE_TR_FUNCTIONS(LabReport)

public:
    LabReport(const Lab& lab, Stretch frames) : m_lab(lab), m_notebook(lab.notebook()), m_frames(frames) {}

    QString page() const
    {
        const ReportWords& words = m_notebook.words;
        return htmlPageStart(interfaceLanguage(), reportTitle(m_lab),
                             printedPageStyle + QString(labReportStyle))
               + htmlElement("p", words.author, "note") + section(tr("My question"), words.question)
               + section(tr("What I expected"), words.prediction) + htmlElement("h2", tr("What I measured"))
               + plots() + section(tr("What I found"), words.findings) + htmlElement("h2", tr("The stage"))
               + stage() + htmlElement("h2", tr("The scripts")) + scripts() + "</html>\n";
    }

private:
    static QString section(const QString& heading, const QString& words)
    {
        return words.trimmed().isEmpty()
                   ? QString()
                   : htmlElement("h2", heading) + htmlElement("p", words.trimmed(), "words");
    }

    QString plots() const
    {
        constexpr QSize size(700, 320);
        QString html;
        for (const PlotPage page :
             {PlotPage::Time, PlotPage::Against, PlotPage::Lists, PlotPage::Experiment}) {
            if (!m_notebook.hasPage(page) || m_notebook.shownOn(page).isEmpty())
                continue;
            QStringList findings = {findingOn(m_lab, page),
                                    page == PlotPage::Time ? gapFinding(m_lab) : QString()};
            findings.removeDuplicates();
            html +=
                "<figure>"
                + htmlPicture(pngBytes(chartPicture(m_lab, page, m_frames, size)), size.width(), tr("Plot"))
                + htmlElement("p", findings.join(u' '), "finding") + legend(page) + "</figure>\n";
        }
        return html
               + (m_notebook.usesMetres ? htmlElement("p",
                                                      tr("On the stage, %1 pixels are one metre.")
                                                          .arg(shortNumber(m_notebook.pixelsPerMetre)),
                                                      "note")
                                        : QString());
    }

    QString legend(PlotPage page) const
    {
        const bool hasFits = m_lab.selection() && page == m_notebook.page;
        QString html = "<table>\n";
        if (hasFits)
            html += "<tr><th>" + htmlElement("th", tr("Name")) + htmlElement("th", tr("Result"))
                    + htmlElement("th", tr("Fit")) + htmlElement("th", "R²") + "</tr>\n";
        for (const Trace& line : legendOf(m_lab, page)) {
            html += "<tr><td>" + htmlPicture(pngBytes(swatchPicture(line)), 36, {}) + "</td>"
                    + htmlElement("td", line.name) + htmlElement("td", readingText(m_lab, page, line.id));
            if (const std::optional<FitReading> reading = hasFits ? fitOver(m_lab, line.id) : std::nullopt) {
                const std::optional<Fit>& fit = reading->piece.fit;
                html += htmlElement("td", reading->formula())
                        + htmlElement("td", amountText(fit ? fit->rSquared : notMeasured, {}, 6));
            }
            html += "</tr>\n";
        }
        return html + "</table>\n";
    }

    // The stage's picture has no monitors, so their values stand beside it.
    QString stage() const
    {
        const World& world = m_lab.document().world();
        QString html = "<figure class=\"stage\">"
                       + htmlPicture(pngBytes(markedStagePicture(m_lab)), 400, tr("The stage")) + "<table>\n";
        for (const Monitor& monitor : world.monitors()) {
            if (const std::optional<Value> value = m_lab.document().player().runtime().monitorValue(monitor);
                value && monitor.visible && monitor.opcode == u"data_variable")
                html += "<tr>" + htmlElement("td", monitor.parameters.value("VARIABLE"))
                        + htmlElement("td", value->toText().left(200)) + "</tr>\n";
        }
        return html + "</table></figure>\n";
    }

    QString scripts() const
    {
        const Document& document = m_lab.document();
        QList<Sprite> sprites = document.project().sprites;
        std::stable_partition(sprites.begin(), sprites.end(), [&](const Sprite& sprite) {
            return std::ranges::count(m_lab.watches(), sprite.id, &Watch::sprite) > 0;
        });
        return scriptsHtml(sprites, document.catalogue());
    }

    const Lab& m_lab;
    const Notebook& m_notebook;
    Stretch m_frames;
};

} // namespace

QString reportTitle(const Lab& lab)
{
    const QString title = lab.notebook().words.title.simplified();
    return title.isEmpty() ? lab.projectName() : title;
}

QString labReport(const Lab& lab, Stretch frames)
{
    return LabReport(lab, frames).page();
}

} // namespace windfall
