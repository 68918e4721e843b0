#include "app/features/lab/plot_view.h"

#include "app/features/lab/chart_painter.h"
#include "app/features/lab/plot_marks.h"
#include "app/ui/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>

namespace windfall {
namespace {

// How many frames the plot can show side by side. The widest holds a whole history.
constexpr std::array<qint64, 8> plotSpans = {30, 60, 120, 300, 600, 1200, 3000, 6000};

constexpr qint64 pagesInSpan = 6;

qint64 pageAround(qint64 frame, qint64 span)
{
    const qint64 page = span / pagesInSpan;
    return (frame - span / 2) / page * page;
}

qint64 spanThatFits(qint64 frames)
{
    constexpr qint64 narrowest = 120;
    constexpr qint64 widest = 600;
    return *std::ranges::lower_bound(plotSpans, std::clamp(frames, narrowest, widest));
}

// The last frame in which a plotted line was not level, or else the last of all.
qint64 lastEventfulFrame(const Lab& lab)
{
    qint64 last = lab.history().first;
    for (const Watch& watch : lab.watches()) {
        const Series series = lab.recording().series(watch, {last, lab.history().last});
        qint64 frame = series.frames().last;
        while (frame > last && series.at(frame) == series.at(frame - 1))
            --frame;
        last = std::max(last, frame);
    }
    constexpr qint64 framesToSettle = 3; // An acceleration has its first value then.
    return last > lab.history().first + framesToSettle ? last : lab.history().last;
}

} // namespace

PlotView::PlotView(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab)
{
    setAccessibleName(tr("Plot"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus); // A click must leave the arrow keys to the project.
    setMouseTracking(true);
    setMinimumSize(220, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_isPictureStale)
            update();
    });
    connect(&lab, &Lab::changed, this, &PlotView::invalidate);
    connect(&lab.document(), &Document::replaced, this, [this] { m_chosenSpan.reset(); });
}

void PlotView::invalidate()
{
    m_plot.reset();
    m_isPictureStale = true;
    if (!m_rest.isActive() || (m_lab.document().player().isPaused() && !m_lab.isCatchingUp()))
        update();
}

// Most projects run on long after the ball has landed. The plot stays with the fall until something moves.
qint64 PlotView::frameToShow() const
{
    return m_lab.frame() == m_lab.history().last ? lastEventfulFrame(m_lab) : m_lab.frame();
}

Stretch PlotView::framesToShow()
{
    const Stretch history = m_lab.history();
    const qint64 span = m_chosenSpan.value_or(spanThatFits(lastEventfulFrame(m_lab)));
    const qint64 page = span / pagesInSpan;
    const qint64 frame = frameToShow();
    if (frame < m_firstShown || frame > m_firstShown + span)
        m_firstShown = pageAround(frame, span);
    // No more is left blank than the run is about to fill.
    const qint64 latestStart = history.last <= span ? 0 : (history.last - span + 2 * page) / page * page;
    m_firstShown = std::clamp<qint64>(m_firstShown, 0, latestStart);
    return {m_firstShown, m_firstShown + span};
}

const Plot& PlotView::plot()
{
    if (!m_plot)
        m_plot = layOutPlot(m_lab, framesToShow(), size());
    return *m_plot;
}

void PlotView::zoom(int steps)
{
    const Stretch shown = plot().frames;
    const qsizetype present =
        std::ranges::lower_bound(plotSpans, shown.last - shown.first) - plotSpans.begin();
    const qint64 span = plotSpans.at(size_t(std::clamp<qsizetype>(present - steps, 0, plotSpans.size() - 1)));
    m_chosenSpan = span;
    m_firstShown = pageAround(frameToShow(), span);
    invalidate();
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
    if (plot().lanes.isEmpty()) {
        painter.setPen(QPen(themeColours().strongBorder, 1, Qt::DashLine));
        painter.setBrush(themeColours().sunken);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 4.5, -0.5, -0.5), 10, 10);
        paintAdvice(painter, tr("Click a sprite or a variable on the stage to plot it."));
        return;
    }
    paintPlotSelection(painter, plot(), m_lab);
    paintPlotCursor(painter, plot(), m_lab.frame());
    if (hasFocus()) {
        painter.setPen(themeColours().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
}

void PlotView::paintAdvice(QPainter& painter, const QString& text)
{
    painter.setPen(themeColours().mutedText);
    painter.setFont(interfaceFont(15));
    painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

bool PlotView::grabsCursor(QPointF pos)
{
    constexpr double reach = 4;
    return pos.y() > plot().area.bottom() || std::abs(pos.x() - plot().xOf(double(m_lab.frame()))) <= reach;
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || plot().lanes.isEmpty())
        return;
    m_pressPos = event->position();
    m_anchorFrame = plot().frameAt(m_pressPos.x());
    m_gesture = grabsCursor(m_pressPos) ? Gesture::Scrubbing : Gesture::Pressed;
    m_lab.document().player().setPaused(true);
    m_lab.select(std::nullopt);
    if (m_gesture == Gesture::Scrubbing)
        m_lab.seek(m_anchorFrame);
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    if (plot().lanes.isEmpty()) {
        unsetCursor();
        return;
    }
    const QPointF pos = event->position();
    const qint64 frame = plot().frameAt(pos.x());
    if (m_gesture == Gesture::Pressed && std::abs(pos.x() - m_pressPos.x()) > 3)
        m_gesture = Gesture::Selecting;
    if (m_gesture == Gesture::None)
        setCursor(grabsCursor(pos) ? Qt::SizeHorCursor : Qt::CrossCursor);
    else if (m_gesture == Gesture::Selecting)
        selectBetween(m_anchorFrame, frame, Watch(plot().lineNearest(m_pressPos)->watch));
    else if (m_gesture == Gesture::Scrubbing && frame != m_lab.frame())
        m_lab.seek(frame);
}

void PlotView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_gesture, Gesture::None) == Gesture::Pressed)
        m_lab.seek(m_anchorFrame);
}

void PlotView::selectBetween(qint64 anchor, qint64 frame, const Watch& watch)
{
    const Stretch frames = Stretch{std::min(anchor, frame), std::max(anchor, frame)}.within(m_lab.history());
    m_lab.select(frames.count() > 1 ? std::optional(PlotSelection{frames, watch}) : std::nullopt);
}

void PlotView::wheelEvent(QWheelEvent* event)
{
    m_wheelTurn += event->angleDelta().y();
    if (const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelTurn = 0;
        zoom(steps);
    }
}

// Left and right move the cursor, and with Shift they select. Up and down choose the line to measure.
void PlotView::keyPressEvent(QKeyEvent* event)
{
    const QList<Watch> watches = m_lab.watches();
    const std::optional<PlotSelection> selection = m_lab.selection();
    const int key = event->key();
    if (!watches.isEmpty() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        if (!selection)
            m_anchorFrame = m_lab.frame();
        m_lab.seek(m_lab.frame() + (key == Qt::Key_Left ? -1 : 1));
        const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
        selectBetween(selects ? m_anchorFrame : m_lab.frame(), m_lab.frame(),
                      selection ? selection->watch : watches.first());
    } else if (selection && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        const qsizetype next =
            watches.indexOf(selection->watch) + (key == Qt::Key_Up ? watches.size() - 1 : 1);
        m_lab.select(PlotSelection{selection->frames, watches[next % watches.size()]});
    } else if (selection && key == Qt::Key_Escape) {
        m_lab.select(std::nullopt);
    } else {
        event->ignore();
    }
}

} // namespace windfall
