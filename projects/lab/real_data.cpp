#include "projects/lab/real_data.h"

#include <QRegularExpression>

namespace windfall {
namespace {

bool isNamed(const Heading& heading, const QString& pattern)
{
    return heading.name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

// The first with numbers in it, other than `taken`.
qsizetype firstUsableColumn(const DataTable& table, qsizetype taken)
{
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (column != taken && !table.columns[column].doubt)
            return column;
    }
    return taken == 0 ? 1 : 0;
}

qsizetype likeliestValueColumn(const DataTable& table)
{
    for (const char* pattern : {"(^|[:.])y$", "^h$|height|altitude|höhe|hauteur|altura|高度",
                                "^s$|pos|distance|位置", "(^|[:.])x$", "absolute"}) {
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            if (isNamed(table.headings[column], pattern) && !table.columns[column].doubt)
                return column;
        }
    }
    const Result<qsizetype> clock = findClockOf(table.headings, 0);
    return firstUsableColumn(table, clock ? *clock : firstUsableColumn(table, -1));
}

// The last decimal place that the numbers were written to. Zero if they have many.
double grainOf(const Points& points)
{
    for (const double grain : {1.0, 1e-1, 1e-2, 1e-3, 1e-4}) {
        if (std::ranges::all_of(
                points, [&](QPointF point) { return std::abs(std::remainder(point.y(), grain)) < 1e-7; }))
            return grain;
    }
    return 0;
}

// Where a line begins to change. A script's first step mostly falls into the frame that places the sprite, so
// a fall from rest began up to a frame and a half before its first point: at the top of its parabola.
std::optional<QPointF> startOf(const Points& points)
{
    const auto first = std::ranges::find_if(points, isMeasured);
    if (first == points.end())
        return std::nullopt;
    const auto change =
        std::find_if(first, points.end(), [&](QPointF point) { return point.y() != first->y(); });
    if (change == points.end())
        return *first;
    const QPointF start = *std::prev(change);
    const std::optional<Fit> parabola = fitTo(points.mid(change - points.begin() - 1, 3), FitModel::Parabola);
    const double top =
        parabola ? parabola->centre - parabola->slope() / parabola->secondDerivative() : notMeasured;
    const double framesEarlier = (start.x() - top) * Units::framesPerSecond;
    return parabola && framesEarlier > 0 && framesEarlier < 2 ? QPointF(top, parabola->at(top)) : start;
}

} // namespace

Result<RealData> RealData::read(const QString& name, const QByteArray& bytes)
{
    const Result<DataTable> table = readDataTable(bytes);
    if (!table)
        return table.error();
    RealData data{name, bytes, *table};
    Choices& choices = data.choices;
    choices.valueColumn = likeliestValueColumn(*table);
    const Result<qsizetype> clock = findClockOf(table->headings, choices.valueColumn);
    choices.timeColumn =
        clock && *clock != choices.valueColumn ? *clock : firstUsableColumn(*table, choices.valueColumn);
    if (const Result<qsizetype> x = findHeading(table->headings, "x");
        x && !table->columns[*x].doubt && *x != choices.valueColumn && *x != choices.timeColumn)
        choices.sidewaysColumn = *x;
    data.guessUnits();
    return data;
}

void RealData::guessUnits()
{
    // Nobody times a fall in steps of five seconds.
    constexpr double longestStep = 5;
    const QList<double>& times = table.columns[choices.timeColumn].values;
    const bool looksLikeMilliseconds = times.size() > 1 && times[1] - times[0] >= longestStep;
    choices.secondsPerUnit =
        secondsIn(table.headings[choices.timeColumn].unit).value_or(looksLikeMilliseconds ? 1e-3 : 1);
    const QString& unit = table.headings[choices.valueColumn].unit;
    const double metres = unit.startsWith(u"cm") ? 1e-2 : unit.startsWith(u"mm") ? 1e-3 : 1;
    choices.metresPerUnit = std::copysign(metres, choices.metresPerUnit);
}

Quantity RealData::likeliestQuantity() const
{
    const Heading& heading = table.headings[choices.valueColumn];
    const bool isSideways = isNamed(heading, R"((^|[:. _]|^[va])x($| ))");
    if (heading.unit.contains(QRegularExpression(R"(/s(²|\^?2))")) || isNamed(heading, R"(^a_?\{?[xy]?\}?$)"))
        return isNamed(heading, "absolute") ? Quantity::Acceleration
               : isSideways                 ? Quantity::XAcceleration
                                            : Quantity::YAcceleration;
    if (heading.unit.endsWith(u"/s") || isNamed(heading, R"(^v_?\{?[xy]?\}?$)"))
        return isNamed(heading, "^v$|speed") ? Quantity::Speed
               : isSideways                  ? Quantity::XVelocity
                                             : Quantity::YVelocity;
    return isSideways ? Quantity::X : Quantity::Y;
}

Result<Curve> RealData::curveOf(qsizetype column) const
{
    Result<Points> points = table.pointsOf(choices.timeColumn, column);
    if (!points)
        return points.error();
    const double metres =
        column == choices.valueColumn ? choices.metresPerUnit : std::abs(choices.metresPerUnit);
    Curve curve{.isReal = true, .grain = grainOf(*points) * std::abs(metres)};
    for (QPointF& point : *points)
        point = {point.x() * choices.secondsPerUnit, point.y() * metres};
    if (!std::ranges::is_sorted(*points, {}, &QPointF::x))
        std::ranges::stable_sort(*points, {}, &QPointF::x);
    curve.points = *points;
    return curve;
}

DataOverlay::DataOverlay(const RealData& data)
    : m_chosenShift(data.choices.shift), m_isPosition(dimensionOf(data.watch.quantity) == Dimension::Length)
{
    const RealData::Choices& choices = data.choices;
    const auto curveOrNone = [&](qsizetype column) {
        const Result<Curve> curve = column < 0 ? Curve() : data.curveOf(column);
        return curve ? *curve : Curve();
    };
    m_values = curveOrNone(choices.valueColumn);
    m_sideways = curveOrNone(choices.sidewaysColumn);
    const Points& points = m_values.points;
    const double time =
        data.table.columns[choices.timeColumn].values.value(choices.startRow) * choices.secondsPerUnit;
    if (!points.isEmpty())
        m_start = *std::min(std::ranges::lower_bound(points, time, {}, &QPointF::x), std::prev(points.end()));
}

QPointF DataOverlay::shiftOver(const Curve& model) const
{
    if (m_chosenShift)
        return *m_chosenShift;
    const QPointF shift = startOf(model.points).value_or(QPointF(0, m_start.y())) - m_start;
    return {shift.x(), m_isPosition ? shift.y() : 0};
}

double DataOverlay::gapTo(const Curve& model) const
{
    if (model.points.isEmpty())
        return notMeasured;
    const QPointF shift = shiftOver(model);
    double sum = 0;
    double count = 0;
    for (auto point = std::ranges::lower_bound(m_values.points, m_start.x(), {}, &QPointF::x);
         point != m_values.points.end() && point->x() + shift.x() <= model.points.last().x(); ++point) {
        if (const double gap = model.valueAt(point->x() + shift.x()) - (point->y() + shift.y());
            std::isfinite(gap)) {
            sum += gap * gap;
            ++count;
        }
    }
    return count > 0 ? std::sqrt(sum / count) : notMeasured;
}

} // namespace windfall
