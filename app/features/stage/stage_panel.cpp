#include "app/features/stage/stage_panel.h"

#include "app/features/stage/key_pad.h"
#include "app/features/stage/stage_view.h"
#include "app/ui/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QStyleOption>
#include <QToolButton>

namespace windfall {
namespace {

// Glows while scripts run, and switches turbo mode on a click with Shift.
class FlagButton final : public QToolButton {
public:
    FlagButton(const Player& player, QAction* turbo) : m_player(player), m_turbo(turbo)
    {
        connect(&player, &Player::changed, this, [this] {
            if (std::exchange(m_isLit, m_player.runtime().isRunning()) != m_player.runtime().isRunning())
                update();
        });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            m_turbo->trigger();
        else
            QToolButton::mousePressEvent(event);
    }

    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        option->state.setFlag(QStyle::State_On, m_player.runtime().isRunning());
    }

private:
    const Player& m_player;
    QAction* m_turbo;
    bool m_isLit = false;
};

QToolButton* barButton(QToolButton* button, QAction* action, int iconSize)
{
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setIconSize({iconSize, iconSize});
    button->setFixedSize(34, 34);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

StagePanel::StagePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(new StageView(document, this)),
      m_barExtras(new QHBoxLayout), m_stageRow(new QHBoxLayout)
{
    makeActions();
    QToolButton* smallStageButton = barButton(new QToolButton, m_smallStage, 20);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(barButton(new FlagButton(document.player(), m_turbo), m_flag, 26));
    bar->addWidget(barButton(new QToolButton, m_stop, 26));
    bar->addLayout(m_barExtras);
    bar->addStretch();
    bar->addWidget(barButton(new QToolButton, m_turbo, 20));
    bar->addWidget(smallStageButton);
    bar->addWidget(barButton(new QToolButton, m_fullScreen, 20));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(bar);
    m_stageRow->setSpacing(4);
    m_stageRow->addWidget(m_view);
    layout->addLayout(m_stageRow);
    auto* keys = new KeyPad(document, this);
    layout->addWidget(keys);
    connect(m_view, &StageView::realKeyPressed, keys, &KeyPad::noteRealKey);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    setStageWidth(stageWidth);

    connect(m_fullScreen, &QAction::toggled, this, [this, smallStageButton](bool on) {
        m_view->setEditable(!on);
        m_view->setFocus();
        smallStageButton->setVisible(!on);
        m_fullScreen->setIcon(themeIcon(on ? "stage/leave-full-screen" : "stage/full-screen"));
    });
    connect(&document.player(), &Player::modeChanged, this, &StagePanel::followMode);
    followMode();
}

void StagePanel::makeActions()
{
    const auto make = [this](const char* name, const QString& icon, const QString& text) {
        auto* action = new QAction(themeIcon(icon), text, this);
        action->setObjectName(name);
        addAction(action);
        return action;
    };
    m_flag = make("greenFlag", "green-flag", tr("Go"));
    m_flag->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    m_stop = make("stopSign", "stop-sign", tr("Stop"));
    m_stop->setShortcut(Qt::CTRL | Qt::Key_Period);
    m_turbo = make("turbo", "stage/turbo", tr("Turbo Mode"));
    m_turbo->setToolTip(tr("Turbo mode: run scripts as fast as the computer can"));
    m_smallStage = make("smallStage", "stage/small-stage", tr("Small Stage"));
    m_fullScreen = make("fullScreen", "stage/full-screen", tr("Full Screen"));
    m_fullScreen->setShortcut(Qt::Key_F11);
    for (QAction* action : {m_turbo, m_smallStage, m_fullScreen}) {
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
    }

    connect(m_flag, &QAction::triggered, this, [this] {
        // This also finishes a number that is being typed, so the run starts with it.
        m_view->setFocus();
        m_document.player().post(GreenFlag{});
    });
    connect(m_stop, &QAction::triggered, this, [this] { m_document.player().post(StopSign{}); });
    connect(m_turbo, &QAction::triggered, &m_document.player(), &Player::setTurbo);
}

void StagePanel::inviteToStart()
{
    auto* button = new QToolButton;
    button->setObjectName("bigFlag");
    button->setDefaultAction(m_flag);
    button->setIconSize({56, 56});
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::NoFocus);
    (new QGridLayout(m_view))->addWidget(button, 0, 0, Qt::AlignCenter);
    const auto remove = [this, button] {
        button->hide();
        delete m_view->layout();
        button->deleteLater();
    };
    connect(m_flag, &QAction::triggered, button, remove);
    connect(m_fullScreen, &QAction::toggled, button, remove);
}

void StagePanel::followMode()
{
    m_turbo->setChecked(m_document.player().isTurbo());
}

void StagePanel::setStageWidth(int width, int panelWidth)
{
    width -= width % 4; // So that the height is whole too.
    m_view->setFixedSize(width, width * stageHeight / stageWidth);
    setFixedWidth(std::max(width, panelWidth));
}

int StagePanel::heightBesideStage() const
{
    return std::max(sizeHint().height(), heightForWidth(width())) - m_view->minimumHeight();
}

void StagePanel::addToBar(QWidget* widget)
{
    m_barExtras->addWidget(widget);
}

void StagePanel::addBesideStage(QWidget* column)
{
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stageRow->addWidget(column, 1);
}

void StagePanel::addUnderStage(QWidget* strip)
{
    layout()->addWidget(strip);
}

} // namespace windfall
