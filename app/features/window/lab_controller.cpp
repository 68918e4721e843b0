#include "app/features/window/lab_controller.h"

#include "app/features/assets/tile_view.h"
#include "app/features/lab/lab_panel.h"
#include "app/features/lab/motion_overlay.h"
#include "app/features/lab/timeline_strip.h"
#include "app/features/stage/monitors/monitor_layer.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/workbench.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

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
      m_strip(new TimelineStrip(lab, &workbench)), m_underEditor(placeForPanel()),
      m_besideStage(placeForPanel())
{
    workbench.addUnderEditor(m_underEditor);
    workbench.putBesideStage(m_besideStage);
    workbench.stagePanel().addUnderStage(m_strip);
    addButtons();
    connectClicks();

    connect(&lab, &Lab::openChanged, this, [this] {
        followOpening();
        bringForward();
    });
    connect(&lab, &Lab::shown, this, &LabController::bringForward);
    connect(&session, &Session::started, this, &LabController::bringForward);
    connect(&lab, &Lab::setupChanged, &workbench.stagePanel().view(), qOverload<>(&QWidget::update));
    connect(workbench.notesAction(), &QAction::toggled, this, &LabController::fitPanel);
    connect(&workbench, &Workbench::tabChanged, this, &LabController::fitPanel);
    connect(workbench.stagePanel().fullScreenAction(), &QAction::toggled, this, &LabController::fitPanel);
    connect(&lab, &Lab::scriptWaits, this, [this] {
        showToast(m_strip, tr("Time is stopped. Click the play button under the stage to go on."));
    });
    workbench.installEventFilter(this);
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
        if (const Result<> shown = m_lab.show(example ? example->plot : QStringList()); !shown)
            showToast(m_panel, tr("Something that this plot shows is gone or has another name."));
    });
    m_workbench.notes().addToHeader(suggestion);
}

void LabController::connectClicks()
{
    StageView& stage = m_workbench.stagePanel().view();
    connect(&stage, &StageView::targetPressed, &m_lab, &Lab::plotTarget);
    connect(&stage.monitors(), &MonitorLayer::monitorClicked, &m_lab, &Lab::plotMonitor);
    connect(&m_workbench.spritePane().spriteList(), &QAbstractItemView::clicked, this,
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

void LabController::bringForward()
{
    if (!m_lab.isOpen())
        return;
    m_workbench.setTab(Workbench::Tab::Code);
    if (!hasRoomForNotesToo())
        m_workbench.notesAction()->setChecked(false);
}

bool LabController::hasRoomForNotesToo() const
{
    constexpr int heightForBoth = 940;
    return m_workbench.height() >= heightForBoth;
}

// The scripts keep most of the height. The plot makes way for the paint and sound editors, and on a small
// screen for the notes.
void LabController::fitPanel()
{
    const bool hasNotes = m_workbench.notesAction()->isChecked();
    const double share = hasNotes ? 0.32 : 0.43;
    const bool isFullScreen = m_workbench.stagePanel().fullScreenAction()->isChecked();
    if (QWidget* place = isFullScreen ? m_besideStage : m_underEditor; m_panel->parentWidget() != place)
        place->layout()->addWidget(m_panel);
    m_panel->setLarge(isFullScreen);
    m_panel->setVisible(m_lab.isOpen());
    m_underEditor->setFixedHeight(std::clamp(int(m_workbench.height() * share), 200, 460));
    m_underEditor->setVisible(m_lab.isOpen() && m_workbench.tab() == Workbench::Tab::Code
                              && (!hasNotes || hasRoomForNotesToo()));
    m_besideStage->setVisible(m_lab.isOpen() && isFullScreen);
    m_strip->fitTo(m_workbench.stagePanel().width());
}

bool LabController::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitPanel();
    return false;
}

} // namespace windfall
