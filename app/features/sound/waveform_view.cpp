#include "app/features/sound/waveform_view.h"

#include "app/ui/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace windfall {
namespace {

constexpr double sideMargin = 18;
constexpr double rulerHeight = 26;
constexpr double handleReach = 8;
constexpr double narrowestSelection = 3; // A shorter drag is a click.

// A round number of seconds that leaves room for a label.
double secondsPerTick(double secondsPerPixel)
{
    constexpr double labelWidth = 70;
    for (const double step :
         {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0}) {
        if (step >= secondsPerPixel * labelWidth)
            return step;
    }
    return std::ceil(secondsPerPixel * labelWidth / 600) * 600;
}

} // namespace

WaveformView::WaveformView(QWidget* parent) : QWidget(parent)
{
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Sound wave"));
    setMinimumSize(200, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void WaveformView::setSamples(const Samples& samples)
{
    m_waveform = Waveform(samples);
    m_frameCount = samples.frameCount();
    m_seconds = samples.seconds();
    m_dragAnchor.reset();
    setSelection({});
    update();
}

void WaveformView::setSelection(FrameRange selection)
{
    if (selection.size() <= 0)
        selection = {};
    if (std::exchange(m_selection, selection) != selection) {
        update();
        Q_EMIT selectionChanged();
    }
}

void WaveformView::setPlayPosition(std::optional<qsizetype> frame)
{
    m_playPosition = frame;
    update();
}

double WaveformView::xOf(qsizetype frame) const
{
    return soundArea().left()
           + soundArea().width() * double(frame) / double(std::max<qsizetype>(m_frameCount, 1));
}

QRectF WaveformView::soundArea() const
{
    return QRectF(rect()).adjusted(sideMargin, 10, -sideMargin, -rulerHeight);
}

qsizetype WaveformView::frameAt(double x) const
{
    return std::llround(std::clamp((x - soundArea().left()) / soundArea().width(), 0.0, 1.0)
                        * double(m_frameCount));
}

std::optional<qsizetype> WaveformView::anchorForHandleAt(double x) const
{
    const double toFirst = std::abs(x - xOf(m_selection.first));
    const double toEnd = std::abs(x - xOf(m_selection.end));
    if (m_selection.size() == 0 || std::min(toFirst, toEnd) > handleReach)
        return std::nullopt;
    return toFirst < toEnd ? m_selection.end : m_selection.first;
}

void WaveformView::paintEvent(QPaintEvent*)
{
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colours.accent : colours.border);
    painter.setBrush(colours.sunken);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    paintRuler(painter);

    const QRectF area = soundArea();
    const QRectF bars = area.adjusted(0, 6, 0, -6);
    if (m_selection.size() == 0) {
        m_waveform.paint(painter, bars, colours.accent);
    } else {
        m_waveform.paint(painter, bars, colours.strongBorder);
        painter.setClipRect(QRectF(QPointF(xOf(m_selection.first), area.top()),
                                   QPointF(xOf(m_selection.end), area.bottom())));
        painter.fillRect(area, colours.softAccent);
        m_waveform.paint(painter, bars, colours.accent);
        painter.setClipping(false);
        paintHandles(painter);
    }
    if (m_playPosition) {
        painter.setPen(QPen(colours.text, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(xOf(*m_playPosition), area.top(), xOf(*m_playPosition), area.bottom()));
    }
}

void WaveformView::paintRuler(QPainter& painter) const
{
    const QRectF area = soundArea();
    const double step = secondsPerTick(m_seconds / area.width());
    painter.setFont(interfaceFont(11));
    for (int tick = 0; m_seconds > 0 && tick * step <= m_seconds; ++tick) {
        const double seconds = tick * step;
        const double x = std::floor(area.left() + area.width() * seconds / m_seconds) + 0.5;
        painter.setPen(themeColours().border);
        painter.drawLine(QLineF(x, area.top(), x, area.bottom() + 3));
        const QString label = m_seconds < 60 ? QString::number(seconds) : clockText(seconds);
        painter.setPen(themeColours().mutedText);
        painter.drawText(QRectF(x - 30, area.bottom() + 3, 60, rulerHeight - 6), Qt::AlignCenter, label);
    }
}

void WaveformView::paintHandles(QPainter& painter) const
{
    const QRectF area = soundArea();
    for (const qsizetype frame : {m_selection.first, m_selection.end}) {
        const double x = xOf(frame);
        const double y = area.center().y();
        painter.setPen(QPen(themeColours().strongAccent, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        painter.setBrush(themeColours().surface);
        painter.drawRoundedRect(QRectF(x - 5, y - 14, 10, 28), 5, 5);
    }
}

void WaveformView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragAnchor = anchorForHandleAt(event->position().x());
    if (!m_dragAnchor) {
        m_dragAnchor = frameAt(event->position().x());
        setSelection({});
    }
}

void WaveformView::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    setCursor(m_dragAnchor || anchorForHandleAt(x) ? Qt::SplitHCursor : Qt::IBeamCursor);
    if (!m_dragAnchor)
        return;
    const auto [first, end] = std::minmax({*m_dragAnchor, frameAt(x)});
    setSelection(xOf(end) - xOf(first) < narrowestSelection ? FrameRange() : FrameRange{first, end});
}

void WaveformView::mouseReleaseEvent(QMouseEvent*)
{
    m_dragAnchor.reset();
}

void WaveformView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool hasSelection = m_selection.size() > 0;
    if (event->matches(QKeySequence::SelectAll))
        setSelection({0, m_frameCount});
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        nudge(event->modifiers().testFlag(Qt::ShiftModifier), key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Space)
        Q_EMIT playRequested();
    else if (hasSelection && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        Q_EMIT cutRequested();
    else if (hasSelection && key == Qt::Key_Escape)
        setSelection({});
    else
        event->ignore();
}

void WaveformView::nudge(bool movesStart, int direction)
{
    if (m_frameCount == 0)
        return;
    const qsizetype step = direction * std::max<qsizetype>(m_frameCount / 50, 1);
    FrameRange range = m_selection.size() > 0 ? m_selection : FrameRange{0, m_frameCount};
    if (movesStart)
        range.first = std::clamp<qsizetype>(range.first + step, 0, range.end - 1);
    else
        range.end = std::clamp<qsizetype>(range.end + step, range.first + 1, m_frameCount);
    setSelection(range);
}

} // namespace windfall
