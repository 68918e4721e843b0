#include "app/features/lab/plot/plot_view.h"

#include "app/features/lab/plot/chart_painter.h"
#include "app/features/lab/plot/plot_marks.h"
#include "app/ui/theme.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>

namespace windfall {

PlotView::PlotView(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab), m_window(lab)
{
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Plot"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus); // A click must leave the arrow keys to the project.
    setMouseTracking(true);
    setMinimumSize(220, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_isPictureStale)
            update();
    });
    connect(&lab, &Lab::changed, this, &PlotView::invalidate);
    connect(&lab.document(), &Document::replaced, this, [this] {
        m_window.reset();
        m_drag.reset();
    });
    connect(&lab.document().player(), &Player::historyRestarted, this, [this] { m_window.followCursor(); });
}

void PlotView::invalidate()
{
    m_plot.reset();
    m_isPictureStale = true;
    if (!m_rest.isActive() || m_drag || (m_lab.document().player().isPaused() && !m_lab.isCatchingUp()))
        update();
}

void PlotView::showAtOnce()
{
    invalidate();
    update();
}

const Plot& PlotView::plot()
{
    if (m_plot)
        return *m_plot;
    // The paper must not slide under a pencil, or under what is being moved on it.
    const bool isHeld = m_drag && m_lab.tool() != Lab::Tool::Measure;
    m_plot = layOutPlot(m_lab, m_lab.notebook().page, isHeld ? m_plotAtPress.frames : m_window.frames(),
                        QSizeF(size()) / m_magnification);
    for (qsizetype lane = 0; isHeld && lane < std::min(m_plot->lanes.size(), m_plotAtPress.lanes.size());
         ++lane)
        m_plot->lanes[lane].axis = m_plotAtPress.lanes[lane].axis;
    return *m_plot;
}

void PlotView::zoom(int steps)
{
    m_window.zoom(steps);
    showAtOnce();
}

void PlotView::setMagnification(double magnification)
{
    m_magnification = magnification;
    showAtOnce();
}

void PlotView::resizeEvent(QResizeEvent*)
{
    invalidate();
}

void PlotView::drawPaper()
{
    m_plotOfPaper = plot();
    m_paper = QPixmap(size() * devicePixelRatioF());
    m_paper.setDevicePixelRatio(devicePixelRatioF());
    m_paper.fill(themeColours().surface);
    if (!plot().lanes.isEmpty()) {
        QPainter painter(&m_paper);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(m_magnification, m_magnification);
        paintChartPaper(painter, plot());
    }
}

void PlotView::drawChart()
{
    constexpr int restsPerDrawing = 6;
    constexpr int longestRestMs = 400;
    QElapsedTimer clock;
    clock.start();
    if (m_paper.devicePixelRatio() != devicePixelRatioF() || !haveSamePaper(plot(), m_plotOfPaper))
        drawPaper();
    m_picture = m_paper;
    if (!plot().lanes.isEmpty()) {
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(m_magnification, m_magnification);
        paintHeldStretches(painter, plot());
        paintChartLines(painter, plot());
        paintPlotTitles(painter, plot());
    }
    m_isPictureStale = false;
    m_rest.start(std::min(restsPerDrawing * int(clock.elapsed()), longestRestMs));
}

void PlotView::paintEvent(QPaintEvent*)
{
    if (m_isPictureStale || m_picture.devicePixelRatio() != devicePixelRatioF())
        drawChart();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (plot().lanes.isEmpty())
        return paintInvitation(painter);
    if (hasFocus()) {
        painter.setPen(themeColours().accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    painter.scale(m_magnification, m_magnification);
    paintPlotSelection(painter, plot(), m_lab);
    paintPlotCursor(painter, plot(), m_lab.frame());
}

void PlotView::paintInvitation(QPainter& painter)
{
    painter.setPen(QPen(themeColours().strongBorder, 1, Qt::DashLine));
    painter.setBrush(themeColours().sunken);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 4.5, -0.5, -0.5), 10, 10);
    painter.setPen(themeColours().mutedText);
    painter.setFont(interfaceFont(15));
    // In full screen, which magnifies the plot, clicks on the stage are the project's alone.
    const bool takesClicks = m_magnification == 1 && m_lab.notebook().page == PlotPage::Time;
    painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     takesClicks
                         ? tr("Click a sprite in the list or on the stage, or a variable, to plot it.")
                         : tr("Click Plot to choose what to show."));
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || plot().lanes.isEmpty())
        return;
    m_plotAtPress = plot();
    m_drag = beginPlotDrag(m_lab, m_plotAtPress, event->position() / m_magnification);
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        m_drag->moveTo(event->position() / m_magnification);
    else
        setCursor(cursorOver(m_lab, plot(), event->position() / m_magnification));
}

void PlotView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_drag)
        return;
    std::exchange(m_drag, nullptr)->release();
    showAtOnce();
}

void PlotView::wheelEvent(QWheelEvent* event)
{
    constexpr double shareOfOneStep = 0.1;
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_window.scroll(-shareOfOneStep * (turn.x() + turn.y()) / int(QWheelEvent::DefaultDeltasPerStep));
        return showAtOnce();
    }
    m_wheelTurn += turn.y();
    if (const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelTurn = 0;
        zoom(steps);
    }
}

// The window has uses of its own for these keys.
bool PlotView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool hasSomethingToEnd = m_lab.selection() || m_lab.tool() != Lab::Tool::Measure;
        event->setAccepted(key->matches(QKeySequence::SelectAll) || key->matches(QKeySequence::Paste)
                           || (key->key() == Qt::Key_Escape && hasSomethingToEnd));
        return true;
    }
    return QWidget::event(event);
}

void PlotView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        m_window.scroll(event->key() == Qt::Key_PageUp ? -0.5 : 0.5);
        return showAtOnce();
    }
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_window.followCursor();
    event->setAccepted(pressOnPlot(m_lab, Plot(plot()), *event));
}

} // namespace windfall
