#include "app/features/window/lab_controller.h"

#include "app/features/assets/tile_view.h"
#include "app/features/lab/lab_panel.h"
#include "app/features/lab/motion_overlay.h"
#include "app/features/lab/timeline_strip.h"
#include "app/features/stage/monitors/monitor_layer.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/gif/gif_commands.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/workbench.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/panel_grip.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "projects/bundled/examples/translation.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>

namespace windfall {
namespace {

QWidget* placeForPanel()
{
    auto* place = new QWidget;
    (new QVBoxLayout(place))->setContentsMargins({});
    return place;
}

} // namespace

LabController::LabController(Lab& lab, Session& session, Workbench& workbench)
    : QObject(&workbench), m_lab(lab), m_session(session), m_workbench(workbench),
      m_action(new QAction(themeIcon("lab/flask"), tr("Lab"), this)), m_panel(new LabPanel(lab, &workbench)),
      m_strip(new TimelineStrip(lab, &workbench)), m_underStage(placeForPanel()),
      m_besideStage(placeForPanel())
{
    workbench.putUnderStage(m_underStage);
    m_besideStage->layout()->setContentsMargins(0, 0, PanelGrip::thickness, 0);
    workbench.putBesideStage(m_besideStage);
    workbench.stagePanel().addUnderStage(m_strip);
    addButtons();
    connectClicks();

    connect(&lab, &Lab::openChanged, this, &LabController::followOpening);
    connect(m_strip, &TimelineStrip::gifRequested, workbench.gifs().recentAction(), &QAction::trigger);
    connect(&lab, &Lab::setupChanged, &workbench.stagePanel().view(), qOverload<>(&QWidget::update));
    connect(workbench.stagePanel().fullScreenAction(), &QAction::toggled, this, &LabController::fitPanel);
    connect(&lab, &Lab::scriptWaits, this, [this] {
        showToast(m_strip, tr("Time is stopped. Click the play button under the stage to go on."));
    });
    workbench.stagePanel().installEventFilter(this);
    followOpening();
}

void LabController::addButtons()
{
    m_action->setCheckable(true);
    m_action->setIconVisibleInMenu(false);
    m_action->setShortcut(Qt::CTRL | Qt::Key_L);
    m_action->setToolTip(tr("Lab: stop time, go back, and plot how things move"));
    connect(m_action, &QAction::triggered, &m_lab, &Lab::setOpen);
    QToolButton* button = iconButton("lab/flask", {});
    button->setObjectName("lab");
    button->setDefaultAction(m_action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFixedHeight(34);
    m_workbench.stagePanel().addToBar(button);

    QPushButton* suggestion = textButton(tr("Plot it"), nullptr, Role::Quiet);
    suggestion->setObjectName("plotSuggestion");
    suggestion->setIcon(themeIcon("lab/flask", themeColours().accent));
    suggestion->setToolTip(plainToolTip(tr("Open the lab with the plot that says most about this example")));
    connect(suggestion, &QPushButton::clicked, this, [this] {
        const std::optional<Example>& example = m_session.work().origin().example;
        // The learner may have deleted or renamed what it names.
        if (const Result<> shown =
                m_lab.show(example ? plotOf(*example, m_session.document().project()) : QStringList());
            !shown)
            showToast(m_panel, tr("Something that this plot shows is gone or has another name."));
    });
    m_workbench.notes().addToHeader(suggestion);
}

void LabController::connectClicks()
{
    StageView& stage = m_workbench.stagePanel().view();
    connect(&stage, &StageView::targetPressed, &m_lab, &Lab::plotTarget);
    connect(&stage.monitors(), &MonitorLayer::monitorClicked, &m_lab, &Lab::plotMonitor);
    connect(&m_workbench.spritePane().railList(), &QAbstractItemView::clicked, this,
            [this] { m_lab.plotSprite(m_session.document().currentSpriteId()); });
}

void LabController::followOpening()
{
    m_action->setChecked(m_lab.isOpen());
    StageView::Overlay overlay;
    if (m_lab.isOpen()) {
        overlay = [&lab = m_lab](QPainter& painter, const QTransform& stageToView) {
            paintMotionOverlay(painter, stageToView, lab);
        };
    }
    m_workbench.stagePanel().view().setOverlay(overlay);
    fitPanel();
}

void LabController::fitPanel()
{
    const bool isFullScreen = m_workbench.stagePanel().fullScreenAction()->isChecked();
    if (QWidget* place = isFullScreen ? m_besideStage : m_underStage; m_panel->parentWidget() != place)
        place->layout()->addWidget(m_panel);
    m_panel->setLarge(isFullScreen);
    m_panel->setVisible(m_lab.isOpen());

    m_besideStage->setVisible(m_lab.isOpen() && isFullScreen);
}

bool LabController::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_strip->fitTo(m_workbench.stagePanel().width());
    return false;
}

} // namespace windfall
