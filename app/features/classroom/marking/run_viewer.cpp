#include "app/features/classroom/marking/run_viewer.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QPainter>

namespace windfall {

RunViewer::RunViewer(QWidget* parent) : QWidget(parent)
{
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("The check's run"));
    setToolTip(plainToolTip(tr("The check's own run of this project. A click pauses it.")));
    setCursor(Qt::PointingHandCursor);
    m_beat.setTimerType(Qt::PreciseTimer);
    m_beat.setInterval(int(frameTimeMs(1)));
    connect(&m_beat, &QTimer::timeout, this, &RunViewer::advance);
}

void RunViewer::play(std::unique_ptr<Timeline> run)
{
    m_present.reset();
    m_run = std::move(run);
    if (m_run)
        m_present.emplace(m_run->keyframeFor(m_run->firstFrame()));
    m_canvas.invalidate();
    m_framesAtEnd = 0;
    m_isPaused = false;
    followState();
}

void RunViewer::advance()
{
    constexpr int framesToLinger = 40;
    if (m_present && !m_run->replayNext(*m_present) && ++m_framesAtEnd > framesToLinger) {
        m_present.emplace(m_run->keyframeFor(m_run->firstFrame()));
        m_framesAtEnd = 0;
    }
    update();
}

void RunViewer::followState()
{
    if (m_run && isVisible() && !m_isPaused)
        m_beat.start();
    else
        m_beat.stop();
    update();
}

void RunViewer::paintEvent(QPaintEvent*)
{
    constexpr int barHeight = 4;
    constexpr int radius = 8;
    if (!m_present)
        return;
    const ThemeColours& colours = themeColours();
    const QRect stage = rect().adjusted(0, 0, 0, -2 * barHeight);
    QPainter painter(this);
    m_canvas.follow(m_present->world());
    const QImage& picture = m_canvas.picture(m_present->world(), stage.size() * devicePixelRatioF());
    painter.drawPixmap(0, 0, roundedPicture(picture, stage.size(), devicePixelRatioF()));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double done = double(m_present->frame() - m_run->firstFrame())
                        / double(std::max<qint64>(m_run->lastFrame() - m_run->firstFrame(), 1));
    for (const auto& [colour, share] : {std::pair(colours.border, 1.0), std::pair(colours.accent, done)}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0, height() - barHeight, width() * share, barHeight), 2, 2);
    }
    if (m_isPaused) {
        const QRect badge(8, stage.bottom() - 36, 30, 30);
        painter.drawRoundedRect(badge, radius, radius);
        themeIcon("pause", colours.onAccent).paint(&painter, badge.adjusted(6, 6, -6, -6));
    }
}

void RunViewer::mousePressEvent(QMouseEvent*)
{
    m_isPaused = !m_isPaused;
    followState();
}

void RunViewer::showEvent(QShowEvent*)
{
    followState();
}

void RunViewer::hideEvent(QHideEvent*)
{
    m_beat.stop();
}

} // namespace windfall
