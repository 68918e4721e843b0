#include "app/features/window/panels/panel_sizer.h"

#include "app/features/editor/code_editor.h"
#include "app/features/lab/lab.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "app/features/window/panels/panel_plan.h"
#include "app/features/window/panels/reading_band.h"
#include "app/features/window/workbench.h"
#include "app/ui/panel_grip.h"

#include <QAction>
#include <QEvent>
#include <QLayout>

namespace windfall {

PanelSizer::PanelSizer(Workbench& workbench, Parts parts, Preferences& preferences)
    : QObject(&workbench), m_workbench(workbench), m_parts(parts), m_preferences(preferences),
      m_wishes(preferences.panelSizes())
{
    follow(parts.sideGrip, [this] { return sidePanel(); });
    follow(parts.stageGrip, [this] { return stagePanel(); });
    follow(workbench.readingBand().grip(), [] { return Panel::Reading; });
    follow(workbench.codeEditor().paletteGrip(), [] { return Panel::Palette; });
    workbench.codeEditor().setPaletteWidth(m_wishes.value(Panel::Palette));

    QAction* smallStage = workbench.stagePanel().smallStageAction();
    smallStage->setChecked(preferences.hasSmallStage());
    connect(smallStage, &QAction::toggled, this, [this](bool isSmall) {
        m_preferences.setSmallStage(isSmall);
        fit();
    });
    connect(smallStage, &QAction::triggered, this, [this] {
        for (const Panel panel : {sidePanel(), stagePanel()})
            m_preferences.setPanelSize(panel, m_wishes[panel] = 0);
        fit();
    });
    QAction* palette = workbench.codeEditor().paletteAction();
    palette->setChecked(!preferences.isPaletteFolded());
    connect(palette, &QAction::triggered, this, [this](bool isShown) {
        m_isReading = false;
        m_preferences.setPaletteFolded(!isShown);
    });
    connect(&workbench.lab().document(), &Document::changed, this, [this] { m_isReading = false; });
    connect(&workbench, &Workbench::tabChanged, this, &PanelSizer::fit);
    workbench.installEventFilter(this);
    parts.editorColumn.installEventFilter(this);
}

void PanelSizer::setReading(bool isReading)
{
    m_isReading = isReading;
    m_workbench.codeEditor().paletteAction()->setChecked(!m_preferences.isPaletteFolded());
    fit();
}

void PanelSizer::follow(PanelGrip& grip, const std::function<Panel()>& panelOf)
{
    connect(&grip, &PanelGrip::dragged, this, [this, panelOf](int size) {
        m_wishes.insert(panelOf(), size);
        fit();
    });
    connect(&grip, &PanelGrip::released, this,
            [this, panelOf](int size) { m_preferences.setPanelSize(panelOf(), size); });
}

PanelSizer::Panel PanelSizer::sidePanel() const
{
    return m_workbench.lab().isOpen() ? Panel::SideWithPlot : Panel::Side;
}

PanelSizer::Panel PanelSizer::stagePanel() const
{
    return m_workbench.lab().isOpen() ? Panel::StageWithPlot : Panel::Stage;
}

bool PanelSizer::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    return false;
}

void PanelSizer::fit()
{
    if (m_workbench.stagePanel().fullScreenAction()->isChecked())
        return fitFullScreen();
    fitStageSide();
    // In a low window the paint and sound editors need all the height.
    constexpr int heightForReadingToo = 560;
    const int height = m_parts.editorColumn.height();
    ReadingBand& band = m_workbench.readingBand();
    band.setMakingWay(m_workbench.tab() != Workbench::Tab::Code && height < heightForReadingToo);
    m_workbench.backpack().setLow(height < heightForReadingToo);
    const QLayout& above = m_parts.aboveReading;
    const int taken = above.hasHeightForWidth() ? above.heightForWidth(m_parts.editorColumn.width())
                                                : above.sizeHint().height();
    band.setRoom(height - taken, m_wishes.value(Panel::Reading));
    if (m_isReading && !m_preferences.isPaletteFolded())
        m_workbench.codeEditor().paletteAction()->setChecked(
            !CodeEditor::isCrampedAt(m_parts.editorColumn.width()));
}

void PanelSizer::fitStageSide()
{
    StagePanel& stage = m_workbench.stagePanel();
    const QSize room = m_workbench.size().shrunkBy(m_workbench.layout()->contentsMargins());
    const StageSidePlan plan =
        planStageSide({.room = room - QSize(PanelGrip::thickness, PanelGrip::thickness),
                       .heightOfBars = stage.heightBesideStage(),
                       .hasPlot = m_workbench.lab().isOpen(),
                       .wantsSmallStage = stage.smallStageAction()->isChecked()},
                      {m_wishes.value(sidePanel()), m_wishes.value(stagePanel())});
    stage.setStageWidth(plan.stageWidth, plan.width);
}

void PanelSizer::fitFullScreen()
{
    constexpr double shareBesidePlot = 0.45;
    StagePanel& stage = m_workbench.stagePanel();
    const QSize room = m_workbench.size().shrunkBy(m_workbench.layout()->contentsMargins());
    stage.setStageWidth(
        largestStageWidthIn({int(room.width() * (m_workbench.lab().isOpen() ? shareBesidePlot : 1)),
                             room.height() - stage.heightBesideStage()}),
        StagePanel::leastWidth);
}

} // namespace windfall
