#include "interpreter/measuring/energy.h"

#include <algorithm>

namespace windfall {
namespace {

double lengthOfVector(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

double medianOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty())
        return notMeasured;
    const auto middle = values.begin() + qsizetype(values.size() / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

class Path {
public:
    Path(const Recording& recording, const Watch& sprite, Stretch frames)
        : m_xs(recording.series(sprite.with(Quantity::X), frames)),
          m_ys(recording.series(sprite.with(Quantity::Y), frames))
    {
    }

    QPointF at(qint64 frame) const { return {m_xs.at(frame), m_ys.at(frame)}; }
    QPointF stepIn(qint64 frame) const { return at(frame) - at(frame - 1); }
    QPointF middleOf(qint64 frame) const { return (at(frame) + at(frame - 1)) / 2; }

private:
    Series m_xs;
    Series m_ys;
};

struct FlightSample {
    qint64 frame = 0;
    QPointF place;
    QPointF velocity;
    QPointF acceleration;
};
using Flight = std::vector<FlightSample>;

// Frames in which the sprite moves and its velocity changes. Bounces are among them, and medians pass them
// over.
Flight flightOf(const Watch& sprite, const Recording& recording)
{
    constexpr size_t mostSamples = 60;
    constexpr double roundingError = 1e-9;
    const Path path(recording, sprite, recording.frames());
    Flight all;
    for (qint64 frame = recording.frames().first + 1; frame < recording.frames().last; ++frame) {
        const QPointF before = path.stepIn(frame);
        const QPointF after = path.stepIn(frame + 1);
        if (std::min(before.manhattanLength(), after.manhattanLength()) > roundingError
            && (after - before).manhattanLength() > roundingError)
            all.push_back({frame, path.at(frame), (before + after) / 2, after - before});
    }
    Flight some;
    for (size_t index = 0; index < all.size(); index += 1 + all.size() / mostSamples)
        some.push_back(all[index]);
    return some;
}

template <typename Measure>
double medianOver(const Flight& flight, Measure measure)
{
    std::vector<double> values;
    std::ranges::transform(flight, std::back_inserter(values), measure);
    return medianOf(std::move(values));
}

struct PullGuess {
    Pull pull;
    double misfit = 1; // The share of the usual acceleration that it leaves unexplained.
};

PullGuess guessDownward(Flight flight)
{
    std::erase_if(flight, [](const FlightSample& sample) {
        return sample.velocity.y() == 0 && sample.acceleration.y() == 0;
    });
    std::vector<double> drags;
    for (size_t index = 1; index < flight.size(); ++index) {
        drags.push_back((flight[index].acceleration.y() - flight[index - 1].acceleration.y())
                        / (flight[index].velocity.y() - flight[index - 1].velocity.y()));
    }
    const double drag = std::fmin(medianOf(drags), 0);
    const double gravity = medianOver(flight, [&](const FlightSample& sample) {
        return drag * sample.velocity.y() - sample.acceleration.y();
    });
    if (std::isnan(gravity))
        return {};
    return {{.strength = gravity}, medianOver(flight, [&](const FlightSample& sample) {
                return lengthOfVector(sample.acceleration - drag * sample.velocity + QPointF(0, gravity))
                       / lengthOfVector(sample.acceleration);
            })};
}

PullGuess guessTowards(const Watch& centre, const Path& centrePath, Pull::Law law, const Flight& flight)
{
    // The acceleration that a strength of one would give.
    const auto unitPullAt = [&](const FlightSample& sample) {
        const QPointF toCentre = centrePath.at(sample.frame) - sample.place;
        return toCentre
               / std::fmax(1e-9, std::pow(lengthOfVector(toCentre), law == Pull::Law::Steady ? 1 : 3));
    };
    const double strength = medianOver(flight, [&](const FlightSample& sample) {
        const QPointF unit = unitPullAt(sample);
        return QPointF::dotProduct(sample.acceleration, unit) / QPointF::dotProduct(unit, unit);
    });
    return {{law, strength, centre}, medianOver(flight, [&](const FlightSample& sample) {
                return lengthOfVector(sample.acceleration - strength * unitPullAt(sample))
                       / lengthOfVector(sample.acceleration);
            })};
}

} // namespace

Pull pullOn(const Watch& sprite, const Recording& recording, const EnergyBasis& basis)
{
    constexpr double goodEnough = 0.02;
    constexpr double tooBad = 0.3;
    constexpr qsizetype mostCentres = 20;
    if (basis.gravity)
        return {.strength = *basis.gravity};
    const Flight flight = flightOf(sprite, recording);
    PullGuess best = guessDownward(flight);
    if (flight.empty() || best.misfit < goodEnough)
        return best.pull;
    for (const Watch& centre : recording.movers().mid(0, mostCentres)) {
        if (centre.hasSameOwnerAs(sprite))
            continue;
        const Path centrePath(recording, centre, recording.frames());
        // In a circle both laws fit. Newton's comes first, and only a clearly better one takes its place.
        for (const Pull::Law law : {Pull::Law::InverseSquare, Pull::Law::Steady}) {
            const PullGuess guess = guessTowards(centre, centrePath, law, flight);
            if (guess.pull.strength > 0 && guess.misfit < std::min(tooBad, best.misfit / 2 - 1e-6))
                best = guess;
        }
    }
    return best.pull;
}

Series energySeries(const Recording& recording, const Watch& watch, Stretch frames, const EnergyBasis& basis)
{
    const Stretch needed{frames.first - 1, frames.last};
    const Path path(recording, watch, needed);
    const Pull pull = watch.needsGravity() ? pullOn(watch, recording, basis) : Pull();
    const Path centre(recording, pull.centre, needed);
    const auto potentialIn = [&](qint64 frame) {
        if (pull.law == Pull::Law::Down)
            return pull.strength * (path.middleOf(frame).y() - basis.groundY);
        const double distance = lengthOfVector(path.middleOf(frame) - centre.middleOf(frame));
        return pull.law == Pull::Law::Steady ? pull.strength * distance : -pull.strength / distance;
    };
    Series energies{frames.first, {}};
    for (qint64 frame = frames.first; frame <= frames.last; ++frame) {
        const QPointF step = path.stepIn(frame);
        const double kinetic =
            watch.quantity == Quantity::PotentialEnergy ? 0 : QPointF::dotProduct(step, step) / 2;
        energies.values.push_back(basis.mass * (kinetic + potentialIn(frame)));
    }
    return energies;
}

} // namespace windfall
