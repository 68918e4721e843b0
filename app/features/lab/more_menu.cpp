#include "app/features/lab/more_menu.h"

#include "app/features/lab/dialogs/data_import.h"
#include "app/features/lab/dialogs/experiment_dialog.h"
#include "app/features/lab/dialogs/report_dialog.h"
#include "app/features/lab/plot/plot_view.h"
#include "app/features/lab/report/plot_export.h"
#include "app/features/lab/watch_menu.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"

namespace windfall {

MoreMenu::MoreMenu(Lab& lab, PlotView& plot, QWidget* panel) : QMenu(panel), m_lab(lab), m_plot(plot)
{
    addMenuHeading(*this, tr("Find out"));
    m_sketch = addAction(tr("Sketch What You Expect"), this, [this] { m_lab.setTool(Lab::Tool::Sketch); });
    auto* against = new WatchMenu(lab, WatchMenu::Purpose::Bottom, this);
    against->setTitle(tr("Plot Against"));
    addMenu(against);
    addAction(tr("Experiment…"), this, [this] { editExperiment(parentWidget(), m_lab); });
    addComparing();
    addSaving();
    connect(this, &QMenu::aboutToShow, this, &MoreMenu::enableActions);
}

void MoreMenu::addComparing()
{
    addMenuHeading(*this, tr("Compare"));
    m_keep = addAction(tr("Keep This Run"), this, [this] {
        if (!m_lab.canKeepRun())
            showToast(parentWidget(), tr("The lab keeps %1 runs. Remove one first.").arg(Notebook::mostRuns));
        m_lab.keepPresentRun();
    });
    m_moveRuns = addAction(tr("Start Kept Runs at the Same Place"), this, [this](bool isOn) {
        m_lab.changeSetUp([isOn](Notebook& notebook) {
            for (PastRun& run : notebook.runs)
                run.isMovedToStart = isOn;
        });
    });
    m_moveRuns->setCheckable(true);
    addAction(tr("Open Real Data…"), this, [this] { chooseRealData(parentWidget(), m_lab); });
    addAction(tr("Paste Real Data"), this, [this] { pasteRealData(parentWidget(), m_lab); });
}

void MoreMenu::addSaving()
{
    addMenuHeading(*this, tr("Save"));
    m_exports = {addAction(tr("Lab Report…"), this,
                           [this] { writeLabReport(parentWidget(), m_lab, m_plot.plot().frames); }),
                 addAction(tr("Picture (PNG)…"), this,
                           [this] { exportPlotPicture(parentWidget(), m_lab, m_plot.plot().frames); }),
                 addAction(tr("Table for a Spreadsheet (CSV)…"), this,
                           [this] { exportPlotCsv(parentWidget(), m_lab); })};
}

void MoreMenu::enableActions()
{
    const Notebook& notebook = m_lab.notebook();
    const bool hasLines = !notebook.shownOn(notebook.page).isEmpty();
    m_sketch->setEnabled(hasLines);
    m_keep->setEnabled(!notebook.plotted.isEmpty() && m_lab.history().last > 0 && !m_lab.isCatchingUp());
    m_moveRuns->setVisible(!notebook.runs.isEmpty());
    m_moveRuns->setChecked(std::ranges::any_of(notebook.runs, &PastRun::isMovedToStart));
    for (QAction* action : std::as_const(m_exports))
        action->setEnabled(hasLines && !m_lab.isCatchingUp());
}

} // namespace windfall
