#include "interpreter/measuring/curve.h"

#include <algorithm>

namespace windfall {
namespace {

// Four points in a row are the fewest that can fail to lie on a parabola.
constexpr qint64 kinkWidth = 4;
constexpr qint64 kinksCompared = 12;

// How far the four points from `first` on are from lying on a parabola: their third difference, for uneven
// steps too. NaN if they cannot tell.
double kinkAt(const Points& points, qint64 first)
{
    if (first < 0 || first + kinkWidth > points.size())
        return notMeasured;
    const QPointF* four = &points[first];
    std::array<double, kinkWidth> differences = {four[0].y(), four[1].y(), four[2].y(), four[3].y()};
    const double step = (four[3].x() - four[0].x()) / 3;
    for (size_t order = 1; order < kinkWidth; ++order) {
        for (size_t at = 0; at + order < kinkWidth; ++at) {
            differences.at(at) = (differences.at(at + 1) - differences.at(at)) * double(order) * step
                                 / (four[at + order].x() - four[at].x());
        }
    }
    return std::isfinite(differences[0]) ? std::abs(differences[0]) : notMeasured;
}

// The median of the kinks on one side. None if there are too few to go by.
std::optional<double> usualKink(const Series& kinks, qint64 beside, qint64 direction, double noise)
{
    std::array<double, kinksCompared> near{};
    size_t count = 0;
    for (qint64 distance = 1; distance <= kinksCompared; ++distance) {
        if (const double kink = kinks.at(beside + direction * distance); !std::isnan(kink))
            near.at(count++) = kink;
    }
    if (count < kinksCompared / 2)
        return std::nullopt;
    // Between close bounces most kinks are breaks, but those that are left are still exact parabolas.
    if (4 * std::count_if(near.begin(), near.begin() + count, [&](double kink) { return kink <= noise; })
        >= qint64(count))
        return 0;
    std::nth_element(near.begin(), near.begin() + (count - 1) / 2, near.begin() + count);
    return near.at((count - 1) / 2);
}

// The step that a script rounds to, or zero. Rounding shows as many kinks of one to four such steps.
double roundingStepIn(const Series& kinks, double noise, double span)
{
    double step = std::numeric_limits<double>::infinity();
    for (const double kink : kinks.values)
        step = kink > noise ? std::min(step, kink) : step;
    const auto small = std::ranges::count_if(kinks.values, [&](double kink) {
        return kink > noise && kink < 4.01 * step && std::abs(std::remainder(kink, step)) <= noise;
    });
    return span >= 8 * step && 5 * size_t(small) >= kinks.values.size() ? step : 0;
}

// Marks the first of each four points that are far less smooth than those before and after them. Noise,
// rounding and an orbit are equally rough all along, and have no breaks.
void markBreaks(const Points& points, double grain, Stretch wanted, std::vector<bool>& isBreak)
{
    constexpr double towering = 8;
    Series kinks{wanted.first - kinksCompared, {}};
    for (qint64 first = kinks.firstFrame; first <= wanted.last + kinksCompared; ++first)
        kinks.values.push_back(kinkAt(points, first));
    double lowest = notMeasured;
    double highest = notMeasured;
    for (qint64 index = wanted.first; index <= wanted.last; ++index) {
        lowest = std::fmin(lowest, points[index].y());
        highest = std::fmax(highest, points[index].y());
    }
    const double noise = 1e-6 * std::max(-lowest, highest);
    const double roundingError =
        std::max(noise, 4.01 * std::max(grain, roundingStepIn(kinks, noise, highest - lowest)));
    for (qint64 first = wanted.first; first + kinkWidth - 1 <= wanted.last; ++first) {
        if (!(kinks.at(first) > roundingError))
            continue;
        const std::optional<double> usual =
            std::max(usualKink(kinks, first, -1, noise), usualKink(kinks, first, 1, noise));
        if (usual && kinks.at(first) > towering * *usual)
            isBreak[size_t(first - wanted.first)] = true;
    }
}

Points byStep(const Points& points, Qt::Orientation part)
{
    Points steps;
    steps.reserve(points.size());
    for (const QPointF point : points)
        steps.append({double(steps.size()), part == Qt::Horizontal ? point.x() : point.y()});
    return steps;
}

bool isHeldAt(const Curve& curve, qint64 index)
{
    const auto next = std::ranges::lower_bound(curve.held, index, {}, &Stretch::last);
    return next != curve.held.end() && next->contains(index);
}

Points pointsIn(const Points& points, Stretch stretch)
{
    return points.sliced(stretch.first, stretch.count());
}

// What changes says more than what is level, and a level of zero is a rest or the ground.
std::pair<int, qint64> worthOf(const Points& points, Stretch piece)
{
    const std::optional<Fit> line = fitTo(pointsIn(points, piece), FitModel::Line);
    if (!line)
        return {0, piece.count()};
    const int interest = !line->isLevel() ? 3 : line->size > 0 ? 2 : 1;
    return {piece.count() < kinkWidth ? 0 : interest, piece.count()};
}

// Runs of points that stay within a fiftieth of the whole height.
QList<Stretch> flatRunsIn(const Points& points, Stretch within, double height)
{
    constexpr qint64 shortest = 5;
    QList<Stretch> runs;
    for (qint64 first = within.first; first <= within.last;) {
        qint64 last = first;
        while (last < within.last && std::abs(points[last + 1].y() - points[first].y()) <= height / 50)
            ++last;
        if (last - first + 1 >= shortest)
            runs.append({first, last});
        first = last + 1;
    }
    return runs;
}

// A real ball leaves a hand too gently for a kink to show in the noise. So a piece that no parabola fits is
// cut at its flat runs, if one fits what is left. The top of a swing is flat too, but it bends.
Stretch withoutRests(const Points& points, Stretch piece)
{
    const std::optional<Fit> whole = fitTo(pointsIn(points, piece), FitModel::Parabola);
    if (!whole || (whole->quality() != Fit::Quality::Bad && whole->quality() != Fit::Quality::Close))
        return piece;
    const QList<Stretch> rests = flatRunsIn(points, piece, whole->span);
    const auto bendOf = [&](Stretch part) {
        return std::abs(fitTo(pointsIn(points, part), FitModel::Parabola).value_or(Fit()).secondDerivative());
    };
    const Stretch longestRest = rests.isEmpty() ? Stretch() : std::ranges::max(rests, {}, &Stretch::count);
    const double restingHeight = rests.isEmpty() ? notMeasured : points[longestRest.first].y();
    Stretch longest;
    qint64 first = piece.first;
    for (const Stretch rest : rests + QList<Stretch>{{piece.last + 1, piece.last + 1}}) {
        if (rest.first <= piece.last && std::abs(points[rest.first].y() - restingHeight) > whole->span / 10)
            continue;
        if (const Stretch motion{first, rest.first - 1}; motion.count() > longest.count())
            longest = motion;
        first = rest.last + 1;
    }
    const std::optional<Fit> motion =
        fitTo(pointsIn(points, longest.count() > kinkWidth ? longest : piece), FitModel::Parabola);
    const bool isBetter = motion && motion->miss < whole->miss / 2;
    return isBetter && bendOf(longestRest) < std::max(bendOf(longest), bendOf(piece)) / 2 ? longest : piece;
}

} // namespace

double Curve::valueAt(double x) const
{
    const auto next = std::ranges::lower_bound(points, x, {}, &QPointF::x);
    if (next == points.end() || (next == points.begin() && next->x() > x))
        return notMeasured;
    if (next->x() == x)
        return next->y();
    const QPointF before = *std::prev(next);
    return std::lerp(before.y(), next->y(), (x - before.x()) / (next->x() - before.x()));
}

QList<Stretch> smoothPiecesOf(const Curve& curve, Stretch wanted)
{
    wanted = wanted.within({0, curve.points.size() - 1});
    if (curve.order == Curve::Order::Loose)
        return wanted.count() > 0 ? QList{wanted} : QList<Stretch>();
    std::vector<bool> isBreak(size_t(wanted.count()));
    if (curve.order == Curve::Order::ByX) {
        markBreaks(curve.points, curve.grain, wanted, isBreak);
    } else {
        markBreaks(byStep(curve.points, Qt::Horizontal), 0, wanted, isBreak);
        markBreaks(byStep(curve.points, Qt::Vertical), curve.grain, wanted, isBreak);
    }
    const auto isFree = [&](qint64 index) {
        return isMeasured(curve.points[index]) && !isHeldAt(curve, index);
    };
    const auto isSmooth = [&](qint64 first) { return !isBreak[size_t(first - wanted.first)]; };
    QList<Stretch> pieces;
    for (const Stretch unbroken : stretchesWhere(wanted, isFree)) {
        if (unbroken.count() < kinkWidth)
            pieces.append(unbroken);
        for (const Stretch firsts : stretchesWhere({unbroken.first, unbroken.last - kinkWidth + 1}, isSmooth))
            pieces.append({firsts.first, firsts.last + kinkWidth - 1});
    }
    return pieces;
}

PieceFit fitSmoothPiece(const Curve& curve, double fromX, double toX, std::optional<FitModel> model)
{
    const Points& points = curve.points;
    const double slack = 1e-9 * (toX - fromX);
    const auto isInRange = [&](qint64 index) {
        return points[index].x() >= fromX - slack && points[index].x() <= toX + slack;
    };
    const QList<Stretch> passages = stretchesWhere({0, points.size() - 1}, isInRange);
    PieceFit result;
    if (passages.isEmpty())
        return result;
    // A passage of under four points is too short to show a break, so it is cut from longer pieces.
    const QList<Stretch> pieces =
        smoothPiecesOf(curve, {passages.first().first - kinkWidth + 1, passages.last().last + kinkWidth - 1});
    Stretch best;
    Stretch passageOfBest;
    std::pair<int, qint64> bestWorth{0, 1};
    for (const Stretch passage : passages) {
        result.meetsEdge |=
            std::ranges::any_of(curve.held, [&](Stretch held) { return held.within(passage).count() > 0; });
        for (auto piece = std::ranges::lower_bound(pieces, passage.first, {}, &Stretch::last);
             piece != pieces.end() && piece->first <= passage.last; ++piece) {
            const Stretch part = piece->within(passage);
            if (const auto worth = worthOf(points, part); worth > bestWorth)
                std::tie(best, passageOfBest, bestWorth) = std::tuple(part, passage, worth);
        }
    }
    if (best.count() == 0)
        return result;

    if (curve.isReal && curve.order == Curve::Order::ByX)
        best = withoutRests(points, best);
    const Points used = pointsIn(points, best);
    result.fit = model ? fitTo(used, *model) : simplestFitTo(used);
    const auto [left, right] = std::ranges::minmax(used, {}, &QPointF::x);
    result.fromX = left.x();
    result.toX = right.x();
    const auto hasPointsIn = [&](Stretch beyond) {
        return std::any_of(points.begin() + beyond.first, points.begin() + beyond.last + 1, isMeasured);
    };
    if (hasPointsIn({passageOfBest.first, best.first - 1}))
        result.breaks.append(used.first());
    if (hasPointsIn({best.last + 1, passageOfBest.last}))
        result.breaks.append(used.last());
    return result;
}

} // namespace windfall
