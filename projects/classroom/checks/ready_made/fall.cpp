#include "projects/classroom/checks/ready_made/fall.h"

#include <algorithm>
#include <numeric>

namespace windfall {

double Fall::distance() const
{
    return std::accumulate(m_steps.begin(), m_steps.end(), 0.0,
                           [](double sum, const Step& step) { return sum + step.drop; });
}

double Fall::firstSpeed() const
{
    return m_steps.size() < 2 ? m_steps.value(0).drop : std::min(m_steps[0].drop, m_steps[1].drop);
}

double Fall::topSpeed() const
{
    return m_steps.isEmpty() ? 0 : std::ranges::max(m_steps, {}, &Step::drop).drop;
}

double Fall::lowestSpeed() const
{
    return m_steps.size() < 2 ? firstSpeed()
                              : std::ranges::min(m_steps.first(m_steps.size() - 1), {}, &Step::drop).drop;
}

bool Fall::isSteady() const
{
    if (m_steps.size() < 3)
        return false;
    // The first step may hold the learner's own start.
    const QList<Step> inner = m_steps.sliced(1, m_steps.size() - 2);
    const double usual = inner[inner.size() / 2].drop;
    // A glide's steps differ a little, since frames are whole milliseconds.
    const auto odd = std::ranges::count_if(
        inner, [&](const Step& step) { return std::abs(step.drop / usual - 1) > 0.12; });
    return odd * 20 <= inner.size();
}

bool Fall::slowsDown() const
{
    return m_steps.size() > 2 && m_steps.first().drop == topSpeed() && lowestSpeed() < topSpeed();
}

bool Fall::speedsUp() const
{
    constexpr double leastGain = 1.06; // More than a glide's steps differ.
    double record = firstSpeed();
    int gains = 0;
    int gainsInRow = 0;
    int mostInRow = 0;
    double biggestGain = 0;
    int dips = 0;
    for (double before = 0; const Step& step : m_steps) {
        dips += step.drop < 0.7 * before ? 1 : 0;
        before = step.drop;
        const bool hasGained = step.drop > record * leastGain;
        gainsInRow = hasGained ? gainsInRow + 1 : 0;
        mostInRow = std::max(mostInRow, gainsInRow);
        if (hasGained) {
            ++gains;
            biggestGain = std::max(biggestGain, step.drop - std::exchange(record, step.drop));
        }
    }
    const bool isGradual = gains >= 5 || mostInRow >= std::clamp(int(m_steps.size()) - 2, 2, 3);
    constexpr int dipsOfLanding = 2;
    return isGradual && dips <= dipsOfLanding && biggestGain <= 0.55 * (record - firstSpeed())
           && record > 1.5 * firstSpeed();
}

double Fall::gravity() const
{
    qsizetype last = 0;
    for (qsizetype index = 0; index < m_steps.size(); ++index)
        last = m_steps[index].drop >= m_steps[last].drop ? index : last;
    // The first step may hold the learner's own start, and the last may be cut short.
    const qsizetype first = last > 3 ? 1 : 0;
    last -= last > 3 && last == m_steps.size() - 1 ? 1 : 0;
    if (last <= first)
        return 0;
    const auto frames = double(m_steps[last].frame - m_steps[first].frame);
    const double framesEach = frames / double(last - first);
    return -(m_steps[last].drop - m_steps[first].drop) / framesEach / frames;
}

} // namespace windfall
