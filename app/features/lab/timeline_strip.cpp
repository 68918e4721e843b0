#include "app/features/lab/timeline_strip.h"

#include "app/features/lab/readings.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSlider>

namespace windfall {
namespace {

QToolButton* stripButton(const char* name, const QString& icon, const QString& label, Role role = Role::Plain)
{
    QToolButton* button = iconButton(icon, label, nullptr, role);
    button->setObjectName(name);
    button->setFixedSize(30, 30);
    return button;
}

} // namespace

TimelineStrip::TimelineStrip(Lab& lab, QWidget* parent)
    : QWidget(parent), m_lab(lab), m_player(lab.document().player())
{
    setLayoutDirection(Qt::LeftToRight); // Time runs as it does in the plot.
    connect(&lab, &Lab::openChanged, this, &TimelineStrip::followOpening);
    if (lab.isOpen())
        build();
    else
        hide();
}

void TimelineStrip::followOpening(bool isOpen)
{
    if (isOpen && !m_rows)
        build();
    setVisible(isOpen);
}

void TimelineStrip::fitTo(int width)
{
    constexpr int widthForOneRow = 340;
    constexpr int widthForGif = 390;
    m_width = width;
    if (!m_rows)
        return;
    m_rows->setDirection(width < widthForOneRow ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    m_gif->setVisible(width >= widthForGif);
}

void TimelineStrip::build()
{
    m_rows = new QHBoxLayout;
    m_rows->setSpacing(4);
    m_rows->addLayout(makeButtons());
    m_rows->addLayout(makeTimeline(), 1);
    m_shortened = wrappedLabel({}, this, Role::Muted);
    m_shortened->setObjectName("historyShortened");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(m_rows);
    layout->addWidget(m_shortened);

    connect(&m_player, &Player::modeChanged, this, &TimelineStrip::showMode);
    connect(&m_lab, &Lab::changed, this, &TimelineStrip::showPosition);
    fitTo(m_width);
    showMode();
    showPosition();
}

QLayout* TimelineStrip::makeButtons()
{
    m_pause = stripButton("pause", "pause", tr("Pause"), Role::Primary);
    connect(m_pause, &QToolButton::clicked, this, [this] { m_player.setPaused(!m_player.isPaused()); });
    m_back = stripButton("stepBack", "lab/frame-back", tr("One frame back"));
    connect(m_back, &QToolButton::clicked, this, [this] {
        // In mid-frame, the frame's own start is the first stop.
        m_lab.seek(m_lab.frame() - (m_player.runtime().isInFrame() ? 0 : 1));
    });
    QToolButton* forward = stripButton("stepFrame", "lab/frame-forward", tr("One frame forward"));
    connect(forward, &QToolButton::clicked, &m_player, &Player::stepFrame);
    QToolButton* block = stripButton("stepBlock", "lab/block-forward", tr("One block forward"));
    connect(block, &QToolButton::clicked, &m_player, &Player::stepBlock);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->setAlignment(Qt::AlignLeft);
    buttons->addWidget(m_pause);
    for (QToolButton* step : {m_back, forward, block}) {
        step->setAutoRepeat(true);
        buttons->addWidget(step);
    }
    buttons->addWidget(makeSpeedButton());
    return buttons;
}

QToolButton* TimelineStrip::makeSpeedButton()
{
    m_speed = stripButton("slowMotion", "lab/snail", tr("Slow motion"));
    m_speed->setCheckable(true);
    auto* menu = new QMenu(this);
    for (const int times : {1, 2, 4, 10, 30}) {
        QAction* action = menu->addAction(times == 1 ? tr("Normal Speed") : tr("%1 Times Slower").arg(times));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, times] { m_player.setSpeed(1.0 / times); });
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, times] { action->setChecked(qRound(1 / m_player.speed()) == times); });
    }
    connect(m_speed, &QToolButton::clicked, this, [this, menu] {
        showMode();
        menu->popup(m_speed->mapToGlobal(m_speed->rect().bottomLeft()));
    });
    return m_speed;
}

QLayout* TimelineStrip::makeTimeline()
{
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(plainToolTip(tr("Drag to go back in time")));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setPageStep(int(Units::framesPerSecond));
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_player.setPaused(true); });
    connect(m_slider, &QSlider::valueChanged, &m_lab, &Lab::seek);

    m_moment = plainLabel({}, this, Role::Muted);
    m_moment->setObjectName("moment");
    m_moment->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A label of fixed size does not have the window laid out again for every frame.
    m_moment->setFixedSize(m_moment->fontMetrics().horizontalAdvance(momentText(88888, {})), 24);

    auto* timeline = new QHBoxLayout;
    timeline->setSpacing(2);
    timeline->addWidget(m_slider, 1);
    timeline->addWidget(m_moment);
    m_gif = stripButton("gifFromTimeline", "film", tr("Make a GIF of what led up to this moment"));
    connect(m_gif, &QToolButton::clicked, this, &TimelineStrip::gifRequested);
    timeline->addWidget(m_gif);
    return timeline;
}

void TimelineStrip::showMode()
{
    const QString label = m_player.isPaused() ? tr("Play on from here") : tr("Pause");
    m_pause->setIcon(themeIcon(m_player.isPaused() ? "play" : "pause", themeColours().onAccent));
    m_pause->setToolTip(plainToolTip(label));
    m_pause->setAccessibleName(label);
    m_speed->setChecked(m_player.speed() < 1);
}

void TimelineStrip::showPosition()
{
    const Stretch history = m_lab.history();
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(int(history.first), int(history.last));
    m_slider->setValue(int(m_lab.frame()));
    m_slider->setEnabled(history.count() > 1);
    m_back->setEnabled(m_lab.frame() > history.first || m_player.runtime().isInFrame());
    m_moment->setText(momentText(m_lab.frame(), m_lab.units()));

    const bool isShortened = m_player.timeline().isShortened();
    m_shortened->setVisible(isShortened);
    if (isShortened) {
        m_shortened->setText(tr("This project needs a lot of memory, so you can go back only %1 s.")
                                 .arg(qRound(double(history.count()) / Units::framesPerSecond)));
    }
}

} // namespace windfall
