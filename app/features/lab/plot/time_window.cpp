#include "app/features/lab/plot/time_window.h"

#include "app/features/lab/plot/data_placing.h"
#include "app/features/lab/plot/traces.h"

namespace windfall {
namespace {

// How many frames the plot can show side by side. The widest holds a whole history.
constexpr std::array<qint64, 9> plotSpans = {15, 30, 60, 120, 300, 600, 1200, 3000, 6000};
constexpr qint64 usualSpan = 120;
constexpr qint64 widestUnasked = 600;
constexpr qint64 pagesInSpan = 6;

qint64 pageAround(qint64 frame, qint64 span)
{
    const qint64 page = span / pagesInSpan;
    return (frame - span / 2) / page * page;
}

qint64 lastChangeIn(const Series& series)
{
    qint64 frame = series.frames().last;
    while (frame > series.firstFrame && series.at(frame) == series.at(frame - 1))
        --frame;
    return frame;
}

// The last frame in which a plotted line was not level, or else the last of all.
qint64 lastEventfulFrame(const Lab& lab)
{
    qint64 last = lab.history().first;
    for (const Watch& watch : lab.watches())
        last = std::max(last, lastChangeIn(lab.recording().series(watch, {last, lab.history().last})));
    constexpr qint64 framesToSettle = 3; // An acceleration has its first value then.
    return last > lab.history().first + framesToSettle ? last : lab.history().last;
}

qint64 spanThatFits(const Lab& lab)
{
    const qint64 data = lastFrameOfData(lab);
    qint64 needed = std::max(data, lastEventfulFrame(lab));
    const QList<Watch> watches = lab.watches();
    for (qsizetype run = 0; run < lab.notebook().runs.size() && !watches.isEmpty(); ++run)
        needed = std::max(needed, lastChangeIn(runSeries(lab, {TraceId::Source::Kept, watches.first(), run},
                                                         {1, widestUnasked}, {})));
    // A real drop is over in half a second, and it is what the model is being held against.
    if (data > 0 && data < usualSpan)
        needed = data;
    return *std::ranges::lower_bound(
        plotSpans, std::clamp(needed, data > 0 ? plotSpans.front() : usualSpan, widestUnasked));
}

} // namespace

// Most projects run on long after the ball has landed. The plot stays with the fall until something moves,
// and with the real data for as long as there is any.
qint64 TimeWindow::frameToShow() const
{
    if (m_lab.frame() != m_lab.history().last)
        return m_lab.frame();
    const qint64 data = lastFrameOfData(m_lab);
    return data > 0 ? std::min(data, lastEventfulFrame(m_lab)) : lastEventfulFrame(m_lab);
}

Stretch TimeWindow::frames()
{
    const qint64 span = m_chosenSpan ? *m_chosenSpan : spanThatFits(m_lab);
    const qint64 page = span / pagesInSpan;
    if (const qint64 frame = frameToShow(); !m_isScrolled && (frame < m_first || frame > m_first + span))
        m_first = pageAround(frame, span);
    // No more is left blank than the run is about to fill.
    const qint64 last = std::max(m_lab.history().last, lastFrameOfData(m_lab));
    m_first = std::clamp<qint64>(m_first, 0, last <= span ? 0 : (last - span + 2 * page) / page * page);
    return {m_first, m_first + span};
}

void TimeWindow::zoom(int steps)
{
    const Stretch shown = frames();
    const qsizetype present =
        std::ranges::lower_bound(plotSpans, shown.last - shown.first) - plotSpans.begin();
    const qint64 span = plotSpans.at(size_t(std::clamp<qsizetype>(present - steps, 0, plotSpans.size() - 1)));
    m_chosenSpan = span;
    m_first = pageAround(m_isScrolled ? std::midpoint(shown.first, shown.last) : frameToShow(), span);
}

void TimeWindow::scroll(double share)
{
    const Stretch shown = frames();
    m_first += qRound64(share * double(shown.last - shown.first));
    m_isScrolled = true;
}

void TimeWindow::reset()
{
    m_chosenSpan.reset();
    m_isScrolled = false;
}

} // namespace windfall
