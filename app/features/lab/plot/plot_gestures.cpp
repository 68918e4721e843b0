#include "app/features/lab/plot/plot_gestures.h"

#include "app/features/lab/plot/data_placing.h"

#include <QKeyEvent>

namespace windfall {
namespace {

// In pixels and frames.
double positionAt(const Plot& plot, double x)
{
    return plot.valueAt(x) / plot.bottom.factor;
}

bool grabsCursor(const Lab& lab, const Plot& plot, QPointF pos)
{
    constexpr double reach = 4;
    return plot.page == PlotPage::Time
           && (pos.y() > plot.area.bottom() || std::abs(pos.x() - plot.xOfFrame(lab.frame())) <= reach);
}

void selectBetween(Lab& lab, double one, double other, const TraceId& trace)
{
    lab.select(one == other
                   ? std::nullopt
                   : std::optional(PlotSelection{std::min(one, other), std::max(one, other), trace}));
}

class Scrubbing final : public PlotDrag {
public:
    Scrubbing(Lab& lab, Plot plot) : m_lab(lab), m_plot(std::move(plot)) {}

    void moveTo(QPointF pos) override
    {
        if (const qint64 frame = qRound64(positionAt(m_plot, pos.x())); frame != m_lab.frame())
            m_lab.seek(frame);
    }

private:
    Lab& m_lab;
    Plot m_plot;
};

// Without a move it is a click, which goes to that frame.
class Selecting final : public PlotDrag {
public:
    Selecting(Lab& lab, Plot plot, QPointF pos)
        : m_lab(lab), m_plot(std::move(plot)), m_pressX(pos.x()), m_trace(m_plot.traceNearest(pos))
    {
    }

    void moveTo(QPointF pos) override
    {
        m_hasMoved |= std::abs(pos.x() - m_pressX) > 3;
        if (m_hasMoved)
            selectBetween(m_lab, snapped(m_pressX), snapped(pos.x()), m_trace);
    }

    void release() override
    {
        if (!m_hasMoved && m_plot.page == PlotPage::Time)
            m_lab.seek(qint64(snapped(m_pressX)));
    }

private:
    // Real data has points between the frames.
    double snapped(double x) const
    {
        const bool isInFrames =
            m_plot.page == PlotPage::Time && (m_trace.source != TraceId::Source::Data || !m_hasMoved);
        return isInFrames ? std::round(positionAt(m_plot, x)) : positionAt(m_plot, x);
    }

    Lab& m_lab;
    Plot m_plot;
    double m_pressX;
    TraceId m_trace;
    bool m_hasMoved = false;
};

void drawOnSketch(Lab& lab, const Plot& plot, const Lane& lane, QPointF from, QPointF to)
{
    const auto pointAt = [&](QPointF pos) {
        return QPointF(positionAt(plot, pos.x()),
                       lane.valueAt(pos.y()) / lab.units().factorFor(lane.dimension));
    };
    lab.changeWork([&](Notebook& notebook) {
        const Sketch blank{plot.page, lane.watches.first(), notebook.bottomOf(plot.page)};
        const auto drawn = std::ranges::find_if(
            notebook.sketches, [&](const Sketch& other) { return other.isOnSameAxesAs(blank); });
        Sketch& sketch = drawn == notebook.sketches.end() ? notebook.sketches.emplaceBack(blank) : *drawn;
        // A quick hand leaves as many points as a slow one, so that a fit weighs its strokes alike.
        constexpr double spacing = 4;
        const int steps = std::clamp(int(std::abs(to.x() - from.x()) / spacing), 1, 1000);
        for (int step = 0; step < steps; ++step)
            sketch.drawLine(pointAt(from + (to - from) * step / steps),
                            pointAt(from + (to - from) * (step + 1) / steps));
    });
}

class Sketching final : public PlotDrag {
public:
    Sketching(Lab& lab, Plot plot, QPointF pos)
        : m_lab(lab), m_plot(std::move(plot)), m_lane(m_plot.laneNearest(pos.y())), m_last(pos)
    {
    }

    void moveTo(QPointF pos) override
    {
        drawOnSketch(m_lab, m_plot, m_lane, std::exchange(m_last, pos), pos);
    }

private:
    Lab& m_lab;
    Plot m_plot;
    Lane m_lane;
    QPointF m_last;
};

// In seconds and metres.
QPointF shiftOfDrag(const Lab& lab, const Plot& plot, QPointF distance)
{
    const std::optional<RealData>& data = lab.notebook().data;
    const auto lane = std::ranges::find_if(
        plot.lanes, [&](const Lane& one) { return data && one.watches.contains(data->watch); });
    if (lane == plot.lanes.end())
        return {};
    const double frames = distance.x() / plot.area.width() * double(plot.frames.last - plot.frames.first);
    const double rise = -distance.y() / lane->area.height() * (lane->axis.highest - lane->axis.lowest);
    return {frames / Units::framesPerSecond,
            rise / lab.units().factorFor(lane->dimension) * metricUnitsOf(lab).factorFor(lane->dimension)};
}

void shiftDataTo(Lab& lab, QPointF shift)
{
    lab.changeWork([&](Notebook& notebook) {
        if (notebook.data)
            notebook.data->choices.shift = shift;
    });
}

class MovingData final : public PlotDrag {
public:
    MovingData(Lab& lab, Plot plot, QPointF pos)
        : m_lab(lab), m_plot(std::move(plot)), m_pressPos(pos), m_shift(dataShift(lab))
    {
    }

    void moveTo(QPointF pos) override
    {
        shiftDataTo(m_lab, m_shift + shiftOfDrag(m_lab, m_plot, pos - m_pressPos));
    }

private:
    Lab& m_lab;
    Plot m_plot;
    QPointF m_pressPos;
    QPointF m_shift;
};

QPointF directionOfKey(int key)
{
    return {double(int(key == Qt::Key_Right) - int(key == Qt::Key_Left)),
            double(int(key == Qt::Key_Down) - int(key == Qt::Key_Up))};
}

// Right draws on with the slope so far, left takes a step back, and up and down bend the last step.
void sketchByKey(Lab& lab, const Plot& plot, QPointF direction)
{
    const Lane& lane = plot.lanes.first();
    const double stride = lane.area.width() / 20;
    const auto sketch =
        std::ranges::find(lane.traces, TraceId{TraceId::Source::Sketch, lane.watches.first()}, &Trace::id);
    if (sketch == lane.traces.end()) {
        const QPointF start(lane.area.left(), lane.area.center().y());
        return drawOnSketch(lab, plot, lane, start, start);
    }
    const Points& points = sketch->curve.points;
    const QPointF end = plot.placeOf(points.last(), lane);
    const double jointValue = std::max(points.first().x(), plot.valueAt(end.x() - stride));
    const QPointF joint = plot.placeOf({jointValue, sketch->curve.valueAt(jointValue)}, lane);
    if (direction.x() > 0)
        return drawOnSketch(lab, plot, lane, end, end + QPointF(stride, end.y() - joint.y()));
    if (direction.y() != 0)
        return drawOnSketch(lab, plot, lane, joint, end + direction * lane.area.height() / 30);
    lab.changeWork([&](Notebook& notebook) {
        for (Sketch& own : notebook.sketches) {
            if (own.isOnSameAxesAs({plot.page, lane.watches.first(), notebook.bottomOf(plot.page)}))
                own.points.erase(std::as_const(own.points).upperBound(positionAt(plot, joint.x() + 0.5)),
                                 own.points.cend());
        }
    });
}

void selectNextLine(Lab& lab, const Plot& plot, PlotSelection selection, int step)
{
    QList<TraceId> lines;
    for (const Lane& lane : plot.lanes) {
        for (const Trace& trace : lane.traces)
            lines.append(trace.id);
    }
    selection.trace = lines[(lines.indexOf(selection.trace) + lines.size() + step) % lines.size()];
    lab.select(selection);
}

// With Shift, what the cursor passes is selected.
void stepCursor(Lab& lab, const TraceId& trace, int step, bool selects)
{
    const std::optional<PlotSelection> before = lab.selection();
    const auto frame = double(lab.frame());
    const double anchor = !before ? frame : before->from == frame ? before->to : before->from;
    lab.seek(lab.frame() + step);
    selectBetween(lab, selects ? anchor : double(lab.frame()), double(lab.frame()), trace);
}

bool measureByKey(Lab& lab, const Plot& plot, const QKeyEvent& event)
{
    const std::optional<PlotSelection> selection = lab.selection();
    const QPointF direction = directionOfKey(event.key());
    const TraceId::Source own =
        plot.page == PlotPage::Experiment ? TraceId::Source::Experiment : TraceId::Source::Present;
    const TraceId trace = selection ? selection->trace : TraceId{own, plot.lanes.first().watches.first()};
    if (event.matches(QKeySequence::SelectAll))
        selectBetween(lab, positionAt(plot, plot.area.left()), positionAt(plot, plot.area.right()), trace);
    else if (direction.x() != 0 && plot.page == PlotPage::Time)
        stepCursor(lab, trace, int(direction.x()), event.modifiers().testFlag(Qt::ShiftModifier));
    else if (direction.y() != 0 && selection)
        selectNextLine(lab, plot, *selection, int(direction.y()));
    else if (event.key() == Qt::Key_Escape && selection)
        lab.select(std::nullopt);
    else
        return false;
    return true;
}

} // namespace

std::unique_ptr<PlotDrag> beginPlotDrag(Lab& lab, const Plot& plot, QPointF pos)
{
    if (lab.tool() == Lab::Tool::Sketch)
        return std::make_unique<Sketching>(lab, plot, pos);
    if (lab.tool() == Lab::Tool::MoveData)
        return std::make_unique<MovingData>(lab, plot, pos);
    const bool scrubs = grabsCursor(lab, plot, pos);
    if (plot.page != PlotPage::Experiment)
        lab.document().player().setPaused(true);
    lab.select(std::nullopt);
    if (!scrubs)
        return std::make_unique<Selecting>(lab, plot, pos);
    auto scrubbing = std::make_unique<Scrubbing>(lab, plot);
    scrubbing->moveTo(pos);
    return scrubbing;
}

Qt::CursorShape cursorOver(const Lab& lab, const Plot& plot, QPointF pos)
{
    if (plot.lanes.isEmpty())
        return Qt::ArrowCursor;
    if (lab.tool() == Lab::Tool::MoveData)
        return Qt::SizeAllCursor;
    return lab.tool() == Lab::Tool::Measure && grabsCursor(lab, plot, pos) ? Qt::SizeHorCursor
                                                                           : Qt::CrossCursor;
}

bool pressOnPlot(Lab& lab, const Plot& plot, const QKeyEvent& event)
{
    if (plot.lanes.isEmpty())
        return false;
    if (lab.tool() == Lab::Tool::Measure)
        return measureByKey(lab, plot, event);
    const QPointF direction = directionOfKey(event.key());
    if (event.key() == Qt::Key_Escape)
        lab.setTool(Lab::Tool::Measure);
    else if (direction.isNull())
        return false;
    else if (lab.tool() == Lab::Tool::Sketch)
        sketchByKey(lab, plot, direction);
    else
        shiftDataTo(lab, dataShift(lab) + shiftOfDrag(lab, plot, direction));
    return true;
}

} // namespace windfall
