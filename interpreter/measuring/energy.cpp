#include "interpreter/measuring/energy.h"

#include "interpreter/measuring/vector_length.h"

#include <algorithm>
#include <numeric>

namespace windfall {
namespace {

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
    // A change of velocity that lasts a frame or two is a kick, not a pull.
    constexpr size_t shortestFlight = 4;
    Flight steady;
    for (size_t index = 0; index + shortestFlight <= all.size(); ++index) {
        if (all[index + shortestFlight - 1].frame - all[index].frame == shortestFlight - 1)
            steady.push_back(all[index + 1]);
    }
    Flight some;
    for (size_t index = 0; index < steady.size(); index += 1 + steady.size() / mostSamples)
        some.push_back(steady[index]);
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
    return {{.gravity = gravity}, medianOver(flight, [&](const FlightSample& sample) {
                return lengthOf(sample.acceleration - drag * sample.velocity + QPointF(0, gravity))
                       / lengthOf(sample.acceleration);
            })};
}

// For each sample, the acceleration that a strength of one would give, as a share of the one that was
// measured.
using UnitPulls = std::vector<QPointF>;

UnitPulls unitPullsOf(const Path& centre, Pull::Law law, const Flight& flight)
{
    UnitPulls pulls;
    for (const FlightSample& sample : flight) {
        const QPointF toCentre = centre.at(sample.frame) - sample.place;
        const double falloff = std::pow(lengthOf(toCentre), law == Pull::Law::Steady ? 1 : 3);
        pulls.push_back(falloff > 0 ? toCentre / (falloff * lengthOf(sample.acceleration)) : QPointF());
    }
    return pulls;
}

double sumOfProducts(const UnitPulls& one, const UnitPulls& other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0, std::plus(), QPointF::dotProduct);
}

// By least squares with no strength below zero, mending one strength after another.
PullGuess guessTowards(const QList<Watch>& sprites, Pull::Law law, const Flight& flight,
                       const Recording& recording)
{
    constexpr int rounds = 60;
    UnitPulls unexplained;
    for (const FlightSample& sample : flight)
        unexplained.push_back(sample.acceleration / lengthOf(sample.acceleration));
    PullGuess guess{{.law = law}};
    QList<UnitPulls> units;
    for (const Watch& sprite : sprites) {
        guess.pull.centres.append({sprite});
        units.append(unitPullsOf(Path(recording, sprite, recording.frames()), law, flight));
    }
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype index = 0; index < units.size(); ++index) {
            double& strength = guess.pull.centres[index].strength;
            const UnitPulls& unit = units[index];
            const double change =
                std::fmax(-strength, sumOfProducts(unexplained, unit) / sumOfProducts(unit, unit));
            strength += change;
            for (size_t sample = 0; sample < unit.size(); ++sample)
                unexplained[sample] -= change * unit[sample];
        }
    }
    for (qsizetype index = units.size() - 1; index >= 0;
         --index) { // One that adds under a hundredth is noise.
        if (std::pow(guess.pull.centres[index].strength, 2) * sumOfProducts(units[index], units[index])
            < 1e-4 * double(flight.size()))
            guess.pull.centres.removeAt(index);
    }
    std::vector<double> misses;
    std::ranges::transform(unexplained, std::back_inserter(misses), lengthOf);
    guess.misfit = medianOf(misses);
    return guess;
}

} // namespace

Pull pullOn(const Watch& sprite, const Recording& recording, const EnergyBasis& basis)
{
    constexpr double goodEnough = 0.02;
    constexpr double tooBad = 0.15;
    constexpr qsizetype mostCentres = 12;
    if (basis.gravity)
        return {.gravity = *basis.gravity};
    const Flight flight = flightOf(sprite, recording);
    PullGuess best = guessDownward(flight);
    if (flight.empty() || best.misfit < goodEnough)
        return best.pull;
    QList<Watch> others = recording.movers().mid(0, mostCentres);
    others.removeIf([&](const Watch& other) { return other.hasSameOwnerAs(sprite); });
    // In a circle both laws fit. Newton's comes first, and only a clearly better one takes its place.
    for (const Pull::Law law : {Pull::Law::InverseSquare, Pull::Law::Steady}) {
        if (const PullGuess guess = guessTowards(others, law, flight, recording);
            guess.misfit < best.misfit / 2 - 1e-6)
            best = guess;
    }
    return best.misfit < tooBad ? best.pull : Pull{.law = Pull::Law::Unknown};
}

Series energySeries(const Recording& recording, const Watch& watch, Stretch frames, const EnergyBasis& basis)
{
    const Stretch needed{frames.first - 1, frames.last};
    const Path path(recording, watch, needed);
    const Pull pull = watch.needsGravity() ? pullOn(watch, recording, basis) : Pull();
    Series energies{frames.first, {}};
    for (qint64 frame = frames.first; frame <= frames.last; ++frame) {
        const QPointF step = path.stepIn(frame);
        const double kinetic =
            watch.quantity == Quantity::PotentialEnergy ? 0 : QPointF::dotProduct(step, step) / 2;
        const double potential = pull.law == Pull::Law::Unknown
                                     ? notMeasured
                                     : pull.gravity * (path.middleOf(frame).y() - basis.groundY);
        energies.values.push_back(basis.mass * (kinetic + potential));
    }
    for (const auto& [sprite, strength] : pull.centres) {
        const Path centre(recording, sprite, needed);
        for (qint64 frame = frames.first; frame <= frames.last; ++frame) {
            const double distance = lengthOf(path.middleOf(frame) - centre.middleOf(frame));
            energies.values[size_t(frame - frames.first)] +=
                basis.mass * strength * (pull.law == Pull::Law::Steady ? distance : -1 / distance);
        }
    }
    return energies;
}

} // namespace windfall
