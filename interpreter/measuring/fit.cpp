#include "interpreter/measuring/fit.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace windfall {
namespace {

using Vector = std::vector<double>;

double dotProduct(const Vector& a, const Vector& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double meanOf(const Vector& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

// Gives what it took away.
double removeMean(Vector& values)
{
    double removed = 0;
    for (int pass = 0; pass < 2; ++pass) { // The second takes the first one's rounding error.
        const double mean = meanOf(values);
        for (double& value : values)
            value -= mean;
        removed += mean;
    }
    return removed;
}

// Gives the multiple of `direction` that it took away.
double removePartAlong(const Vector& direction, Vector& values)
{
    const double multiple = dotProduct(values, direction) / dotProduct(direction, direction);
    for (size_t index = 0; index < values.size(); ++index)
        values[index] -= multiple * direction[index];
    return multiple;
}

bool hasDifferentValues(const Vector& values, size_t wanted)
{
    Vector seen;
    for (size_t index = 0; index < values.size() && seen.size() < wanted; ++index) {
        if (std::ranges::find(seen, values[index]) == seen.end())
            seen.push_back(values[index]);
    }
    return seen.size() == wanted;
}

// Noise changes by its own size from one point to the next, and a wrong shape by far less.
double roughnessOf(const Vector& misses)
{
    double sum = 0;
    for (size_t index = 1; index < misses.size(); ++index)
        sum += std::pow(misses[index] - misses[index - 1], 2);
    return std::sqrt(sum / double(2 * misses.size()));
}

} // namespace

double Fit::at(double x) const
{
    return aboutCentre[0] + (aboutCentre[1] + aboutCentre[2] * (x - centre)) * (x - centre);
}

QList<double> Fit::coefficients() const
{
    return QList<double>{at(0), aboutCentre[1] - 2 * aboutCentre[2] * centre, aboutCentre[2]}.first(int(model)
                                                                                                    + 1);
}

bool Fit::isLevel() const
{
    return span <= 1e-6 * size;
}

Fit::Quality Fit::quality() const
{
    constexpr qsizetype fewestToShowNoise = 8;
    if (isLevel() || miss <= 1e-6 * span)
        return Quality::Exact;
    if (pointCount < fewestToShowNoise)
        return miss <= 0.05 * span ? Quality::Good : Quality::Bad;
    const bool isNoise = miss < 1.5 * roughness;
    if (miss <= 0.015 * span)
        return isNoise ? Quality::Good : Quality::Close;
    return isNoise ? Quality::Scattered : Quality::Bad;
}

// By polynomials that are orthogonal over the points. The normal equations would lose half the digits.
std::optional<Fit> fitTo(const Points& points, FitModel model)
{
    Vector xs;
    Vector misses;
    for (const QPointF point : points) {
        if (isMeasured(point)) {
            xs.push_back(point.x());
            misses.push_back(point.y());
        }
    }
    const size_t unknowns = size_t(model) + 1;
    if (!hasDifferentValues(xs, unknowns))
        return std::nullopt;
    const auto [lowest, highest] = std::ranges::minmax(misses);
    Fit fit{.model = model,
            .pointCount = qsizetype(xs.size()),
            .centre = removeMean(xs),
            .span = highest - lowest,
            .size = std::max(-lowest, highest)};
    fit.aboutCentre[0] = removeMean(misses);
    const double variation = dotProduct(misses, misses);
    fit.aboutCentre[1] = removePartAlong(xs, misses);

    Vector highestTerm = xs;
    if (model == FitModel::Parabola) {
        for (double& x : highestTerm)
            x *= x;
        const double offset = removeMean(highestTerm);
        const double tilt = removePartAlong(xs, highestTerm);
        fit.aboutCentre[2] = removePartAlong(highestTerm, misses);
        fit.aboutCentre[1] -= fit.aboutCentre[2] * tilt;
        fit.aboutCentre[0] -= fit.aboutCentre[2] * offset;
    }
    const double unexplained = dotProduct(misses, misses);
    fit.miss = std::sqrt(unexplained / double(xs.size()));
    fit.roughness = roughnessOf(misses);
    fit.rSquared = fit.isLevel() ? 1 : 1 - unexplained / variation;
    if (xs.size() > unknowns)
        fit.uncertainty =
            std::sqrt(unexplained / double(xs.size() - unknowns) / dotProduct(highestTerm, highestTerm));
    const bool isFinite = std::isfinite(fit.miss) && std::ranges::all_of(fit.coefficients(), [](double part) {
                              return std::isfinite(part);
                          });
    return isFinite ? std::optional(fit) : std::nullopt;
}

std::optional<Fit> simplestFitTo(const Points& points)
{
    const std::optional<Fit> line = fitTo(points, FitModel::Line);
    const std::optional<Fit> parabola = fitTo(points, FitModel::Parabola);
    if (!line || !parabola || line->pointCount <= 3 || line->quality() == Fit::Quality::Exact)
        return line;
    constexpr double beyondChance = 5;
    const bool isBent = line->miss > 0.002 * line->span
                        && std::abs(parabola->aboutCentre[2]) > beyondChance * parabola->uncertainty;
    const bool mendsIt = line->quality() == Fit::Quality::Bad && parabola->quality() != Fit::Quality::Bad;
    return isBent || mendsIt || parabola->quality() == Fit::Quality::Exact ? parabola : line;
}

} // namespace windfall
