#include "sprites/svg/geometry/stroker.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace windfall::svg {
namespace {

// Finds the place on a curve that lies a given distance along it.
class CurveRuler {
public:
    explicit CurveRuler(const Curve& curve) : m_steps(curve.degree == 1 ? 1 : mostSteps)
    {
        for (int i = 1; i <= m_steps; ++i)
            m_distances[i] = m_distances[i - 1]
                             + length(curve.at(double(i) / m_steps) - curve.at(double(i - 1) / m_steps));
    }

    double total() const { return m_distances[m_steps]; }

    double placeAt(double distance) const
    {
        const auto after = std::lower_bound(m_distances.begin() + 1, m_distances.begin() + m_steps, distance);
        const double step = after[0] - after[-1];
        const double within = step > 0 ? (distance - after[-1]) / step : 0;
        return std::clamp((double(after - m_distances.begin()) - 1 + within) / m_steps, 0.0, 1.0);
    }

private:
    static constexpr int mostSteps = 32;
    int m_steps;
    std::array<double, mostSteps + 1> m_distances{};
};

void appendDashes(Path& result, const Contour& contour, const QList<double>& pattern, double offset)
{
    qsizetype index = 0;
    for (; offset >= pattern[index] && offset > 0; index = (index + 1) % pattern.size())
        offset -= pattern[index];
    double left = pattern[index] - offset;
    if (index % 2 == 0)
        result.moveTo(contour.start);
    for (Curve rest : contour.curves) {
        CurveRuler ruler(rest);
        for (; left < ruler.total(); ruler = CurveRuler(rest)) {
            const auto [before, after] = rest.splitAt(ruler.placeAt(left));
            if (index % 2 == 0)
                result.contours.back().curves.push_back(before);
            else
                result.moveTo(after.start());
            rest = after;
            index = (index + 1) % pattern.size();
            left = pattern[index];
            if (result.contours.size() > mostDashes)
                return;
        }
        left -= ruler.total();
        if (index % 2 == 0)
            result.contours.back().curves.push_back(rest);
    }
}

} // namespace

std::optional<Path> dashed(const Path& outline, const StrokeStyle& pen)
{
    const QList<double> pattern = pen.dashes.size() % 2 == 0 ? pen.dashes : pen.dashes + pen.dashes;
    const double period = std::accumulate(pattern.begin(), pattern.end(), 0.0);
    if (!(period > 0) || !std::isfinite(period) || *std::ranges::min_element(pattern) < 0)
        return std::nullopt;
    const double offset = std::fmod(std::fmod(pen.dashOffset, period) + period, period);
    Path result;
    for (const Contour& contour : outline.contours) {
        appendDashes(result, contour, pattern, offset);
        if (result.contours.size() > mostDashes)
            return std::nullopt;
    }
    return result;
}

} // namespace windfall::svg
