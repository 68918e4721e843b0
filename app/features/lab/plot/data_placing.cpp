#include "app/features/lab/plot/data_placing.h"

#include "app/features/lab/plot/traces.h"

namespace windfall {
namespace {

Curve modelCurve(const Lab& lab, const TraceId& run)
{
    const Series series = runSeries(lab, run, allFrames, metricUnitsOf(lab));
    Curve curve;
    for (qint64 frame = series.firstFrame; frame <= series.frames().last; ++frame)
        curve.points.append({double(frame) / Units::framesPerSecond, series.at(frame)});
    return curve;
}

TraceId presentLineOfData(const Lab& lab)
{
    const std::optional<RealData>& data = lab.notebook().data;
    return {TraceId::Source::Present, data ? data->watch : Watch()};
}

double fromMetric(const Lab& lab, Dimension dimension)
{
    return lab.units().factorFor(dimension) / metricUnitsOf(lab).factorFor(dimension);
}

// The real thing's two coordinates over the run's time, in metres.
class GhostPath {
public:
    explicit GhostPath(const Lab& lab) : m_overlay(lab.dataOverlay()), m_shift(dataShift(lab))
    {
        const Watch watch = presentLineOfData(lab).watch;
        m_isOnStage = !m_overlay.values().points.isEmpty()
                      && (watch.quantity == Quantity::X || watch.quantity == Quantity::Y);
        m_isUpright = watch.quantity == Quantity::Y;
        m_modelAcross =
            modelCurve(lab, {TraceId::Source::Present, watch.with(m_isUpright ? Quantity::X : Quantity::Y)});
        if (const Points& across = m_modelAcross.points; !across.isEmpty()) {
            const double start =
                std::clamp(m_overlay.startTime() + m_shift.x(), across.first().x(), across.last().x());
            m_acrossShift =
                m_modelAcross.valueAt(start) - m_overlay.sideways().valueAt(m_overlay.startTime());
        }
    }

    // Without a column for it, the other coordinate is the sprite's.
    QPointF at(double seconds) const
    {
        if (!m_isOnStage)
            return {notMeasured, notMeasured};
        const double along = m_overlay.values().valueAt(seconds - m_shift.x()) + m_shift.y();
        const double across = m_overlay.sideways().points.isEmpty()
                                  ? m_modelAcross.valueAt(seconds)
                                  : m_overlay.sideways().valueAt(seconds - m_shift.x()) + m_acrossShift;
        return m_isUpright ? QPointF(across, along) : QPointF(along, across);
    }
    double timeShift() const { return m_shift.x(); }

private:
    const DataOverlay& m_overlay;
    QPointF m_shift;
    Curve m_modelAcross;
    double m_acrossShift = 0;
    bool m_isOnStage = false;
    bool m_isUpright = true;
};

} // namespace

Units metricUnitsOf(const Lab& lab)
{
    return {lab.notebook().pixelsPerMetre, lab.notebook().energy};
}

QPointF dataShift(const Lab& lab)
{
    return lab.notebook().data ? lab.dataOverlay().shiftOver(modelCurve(lab, presentLineOfData(lab)))
                               : QPointF();
}

qint64 lastFrameOfData(const Lab& lab)
{
    const Points& points = lab.notebook().showsData() ? lab.dataOverlay().values().points : Points();
    const double last =
        points.isEmpty() ? 0 : (points.last().x() + dataShift(lab).x()) * Units::framesPerSecond;
    return last > 0 ? qint64(std::ceil(std::min(last, double(allFrames.last)))) : 0;
}

Curve dataOverTime(const Lab& lab, Stretch frames)
{
    constexpr qsizetype margin = 16;
    const Curve& all = lab.dataOverlay().values();
    const QPointF shift = dataShift(lab);
    const auto indexAt = [&](qint64 frame) {
        return std::ranges::lower_bound(all.points, double(frame) / Units::framesPerSecond - shift.x(), {},
                                        &QPointF::x)
               - all.points.begin();
    };
    const qsizetype first = std::max<qsizetype>(0, indexAt(frames.first) - margin);
    const double xFactor = fromMetric(lab, Dimension::Time);
    const double yFactor = fromMetric(lab, dimensionOf(presentLineOfData(lab).watch.quantity));
    Curve curve{.points = all.points.mid(first, indexAt(frames.last) + margin - first),
                .isReal = true,
                .grain = all.grain * yFactor};
    for (QPointF& point : curve.points)
        point = {(point.x() + shift.x()) * xFactor, (point.y() + shift.y()) * yFactor};
    return curve;
}

Curve dataPath(const Lab& lab)
{
    const Watch watch = presentLineOfData(lab).watch;
    Curve curve{.order = Curve::Order::ByStep};
    if (watch.quantity != Quantity::Y || lab.notebook().against != watch.with(Quantity::X)
        || lab.dataOverlay().sideways().points.isEmpty())
        return curve;
    const GhostPath path(lab);
    const double factor = fromMetric(lab, Dimension::Length);
    curve.grain = lab.dataOverlay().values().grain * factor;
    for (const QPointF point : lab.dataOverlay().values().points)
        curve.points.append(path.at(point.x() + path.timeShift()) * factor);
    return curve;
}

double gapToData(const Lab& lab, TraceId run)
{
    if (!lab.notebook().data)
        return notMeasured;
    run.watch = presentLineOfData(lab).watch;
    Curve model = modelCurve(lab, run);
    // Scripts that end leave the sprite where it is, or a fall that ends too soon would be judged on less.
    const Dimension dimension = dimensionOf(run.watch.quantity);
    const bool isOver = run.source != TraceId::Source::Present || lab.isAtRest();
    if (isOver && dimension == Dimension::Length && !model.points.isEmpty())
        model.points.append({double(allFrames.last), model.points.last().y()});
    return lab.dataOverlay().gapTo(model) * fromMetric(lab, dimension);
}

Points ghostPositions(const Lab& lab, Stretch frames)
{
    Points positions;
    if (!lab.notebook().data)
        return positions;
    const GhostPath path(lab);
    for (qint64 frame = frames.first; frame <= frames.last; ++frame)
        positions.append(path.at(double(frame) / Units::framesPerSecond) * lab.notebook().pixelsPerMetre);
    return positions;
}

} // namespace windfall
