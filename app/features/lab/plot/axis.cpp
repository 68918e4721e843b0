#include "app/features/lab/plot/axis.h"
#include <algorithm>

namespace windfall {

void ValueRange::include(double value)
{
    constexpr double farthest = 1e300; // Leaves room for sums and margins.
    if (std::isnan(value))
        return;
    lowest = std::min(lowest, std::clamp(value, -farthest, farthest));
    highest = std::max(highest, std::clamp(value, -farthest, farthest));
}

void ValueRange::include(const ValueRange& other)
{
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
}

ValueRange rangeOf(const Points& points)
{
    ValueRange range;
    for (const QPointF point : points)
        range.include(point.y());
    return range;
}

ValueRange rangeWithoutSpikes(const Points& points)
{
    constexpr double towering = 4;
    // The median of five, since the size of an acceleration has two spikes in a row for one leap.
    constexpr qsizetype width = 5;
    std::array<double, width> window{};
    ValueRange calm;
    for (auto start = points.begin(); points.end() - start >= width; ++start) {
        std::ranges::transform(start, start + width, window.begin(), &QPointF::y);
        if (std::ranges::any_of(window, [](double value) { return std::isnan(value); }))
            continue;
        std::ranges::sort(window);
        calm.include(window[window.size() / 2]);
    }
    if (calm.size() == 0)
        return rangeOf(points);
    ValueRange range;
    for (const QPointF point : points) {
        if (std::abs(point.y()) <= towering * calm.size())
            range.include(point.y());
    }
    return range;
}

QList<double> Axis::marks() const
{
    constexpr double slack = 1e-6;
    QList<double> marks;
    for (auto count = qint64(std::ceil(lowest / step - slack)); double(count) <= highest / step + slack;
         ++count)
        marks.append(double(count) * step);
    return marks;
}

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9))
            return factor * power;
    }
    return 10 * power;
}

Axis axisAround(ValueRange range, int mostSteps)
{
    if (range.size() < 1e-100)
        range = {-1, 1};
    // A line that is level but for its last digits is drawn level.
    if (range.span() < 1e-4 * range.size())
        range = {range.lowest - range.size() / 4, range.highest + range.size() / 4};
    const auto withStep = [&](double step) {
        const double notch = step / 4;
        const double margin = range.span() / 40;
        return Axis{std::floor((range.lowest - margin) / notch) * notch,
                    std::ceil((range.highest + margin) / notch) * notch, step};
    };
    Axis axis = withStep(roundStep(range.span() / mostSteps));
    // It takes two marks to read a scale.
    while (axis.marks().size() < 2)
        axis = withStep(roundStep(axis.step / 2.5));
    return axis;
}

} // namespace windfall
