#include "interpreter/measuring/recording.h"

namespace windfall {
namespace {

// Finds `id`, at once if it is still at `index`.
template <typename Item>
bool relocate(const QList<Item>& items, const QString& id, qsizetype& index)
{
    if (index >= items.size() || items[index].id != id)
        index = std::ranges::find(items, id, &Item::id) - items.begin();
    return index < items.size();
}

double plottableNumber(const Value& value)
{
    const double number = value.isText() && value.isBlank() ? notMeasured : value.toNumberOrNaN();
    return std::isfinite(number) ? number : notMeasured;
}

bool isSameSample(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}

// A difference of positions carries their rounding errors, which would show as wiggles in a level line.
double withoutRoundingNoise(double pixels)
{
    constexpr double stepsPerPixel = 1e10;
    return std::round(pixels * stepsPerPixel) / stepsPerPixel;
}

Watch storedPartOf(const Watch& watch)
{
    return watch.quantity == Quantity::Variable ? watch : watch.with(Quantity::X);
}

} // namespace

Recording::Recording(const QList<Watch>& watches)
{
    for (const Watch& watch : watches) {
        if (covers(watch))
            continue;
        m_columns.append({storedPartOf(watch)});
        if (watch.quantity != Quantity::Variable)
            m_columns.append({watch.with(Quantity::Y)});
    }
}

qsizetype Recording::columnOf(const Watch& watch) const
{
    const auto found = std::ranges::find(m_columns, storedPartOf(watch), &Column::watch);
    return found == m_columns.end() ? -1 : found - m_columns.begin();
}

bool Recording::covers(const Watch& watch) const
{
    return columnOf(watch) >= 0;
}

std::optional<Watch> Recording::counterpartOf(const Watch& watch) const
{
    if (covers(watch))
        return watch;
    const Watch wanted = storedPartOf(watch);
    for (const Column& column : m_columns) {
        if (column.watch.isNamesakeOf(wanted))
            return watch.quantity == Quantity::Variable ? column.watch : column.watch.with(watch.quantity);
    }
    return std::nullopt;
}

double Recording::read(Column& column, const World& world)
{
    const QList<Sprite>& sprites = world.project().sprites;
    if (!relocate(sprites, column.watch.sprite, column.spriteIndex))
        return notMeasured;
    const Target* target = world.cloneNumbered(int(column.spriteIndex), column.watch.clone);
    if (!target)
        return notMeasured;
    if (column.watch.quantity != Quantity::Variable)
        return plottableNumber(column.watch.quantity == Quantity::X ? target->pose.x : target->pose.y);
    if (!relocate(sprites[column.spriteIndex].variables, column.watch.variableId, column.variableIndex))
        return notMeasured;
    return plottableNumber(target->variables[size_t(column.variableIndex)]);
}

void Recording::record(qint64 frame, const World& world)
{
    Row row;
    row.reserve(m_columns.size() + 1);
    for (Column& column : m_columns)
        row.append(read(column, world));
    row.append(0); // So that a recorded row is never empty, even without columns.
    if (const Row* before = rowAt(frame - 1); before && std::ranges::equal(*before, row, isSameSample))
        row = *before;

    if (m_rows.empty())
        m_firstFrame = frame;
    for (; m_firstFrame > frame; --m_firstFrame)
        m_rows.emplace_front();
    if (frame > frames().last)
        m_rows.resize(size_t(frame - m_firstFrame + 1));
    m_rows[size_t(frame - m_firstFrame)] = std::move(row);
}

void Recording::keepOnly(Stretch kept)
{
    while (!m_rows.empty() && frames().last > kept.last)
        m_rows.pop_back();
    for (; !m_rows.empty() && m_firstFrame < kept.first; ++m_firstFrame)
        m_rows.pop_front();
}

const Recording::Row* Recording::rowAt(qint64 frame) const
{
    const Row* row = frames().contains(frame) ? &m_rows[size_t(frame - m_firstFrame)] : nullptr;
    return row && !row->isEmpty() ? row : nullptr;
}

bool Recording::showsChange() const
{
    return std::ranges::adjacent_find(m_rows,
                                      [](const Row& a, const Row& b) {
                                          return !a.isEmpty() && !b.isEmpty()
                                                 && !std::ranges::equal(a, b, isSameSample);
                                      })
           != m_rows.end();
}

bool Recording::differsAt(qint64 frame, const Recording& other) const
{
    const Row* ours = rowAt(frame);
    const Row* theirs = other.rowAt(frame);
    if (!ours || !theirs)
        return false;
    for (qsizetype column = 0; column < std::min(m_columns.size(), other.m_columns.size()); ++column) {
        if (m_columns[column].watch == other.m_columns[column].watch
            && !isSameSample(ours->at(column), theirs->at(column)))
            return true;
    }
    return false;
}

double Recording::stored(qsizetype column, qint64 frame) const
{
    const Row* row = rowAt(frame);
    return row ? row->at(column) : notMeasured;
}

double Recording::measure(Quantity quantity, qsizetype column, qint64 frame) const
{
    const auto moved = [&](qsizetype axis, qint64 in) { return stored(axis, in) - stored(axis, in - 1); };
    const auto gained = [&](qsizetype axis) { return moved(axis, frame) - moved(axis, frame - 1); };
    const qsizetype x = column;
    const qsizetype y = column + 1;
    switch (quantity) {
    case Quantity::Y:
        return stored(y, frame);
    case Quantity::XVelocity:
        return withoutRoundingNoise(moved(x, frame));
    case Quantity::YVelocity:
        return withoutRoundingNoise(moved(y, frame));
    case Quantity::Speed:
        return withoutRoundingNoise(std::hypot(moved(x, frame), moved(y, frame)));
    case Quantity::XAcceleration:
        return withoutRoundingNoise(gained(x));
    case Quantity::YAcceleration:
        return withoutRoundingNoise(gained(y));
    case Quantity::Acceleration:
        return withoutRoundingNoise(std::hypot(gained(x), gained(y)));
    case Quantity::X:
    case Quantity::Variable:
        break;
    }
    return stored(column, frame);
}

Series Recording::series(const Watch& watch, Stretch stretch, const Units& units) const
{
    const qsizetype column = columnOf(watch);
    if (column < 0)
        return {};
    const Stretch held = stretch.within(frames());
    const double factor = units.factorFor(dimensionOf(watch.quantity));
    Series result{held.first, {}};
    result.values.reserve(size_t(held.count()));
    for (qint64 frame = held.first; frame <= held.last; ++frame) {
        const double value = measure(watch.quantity, column, frame) * factor;
        result.values.push_back(std::isfinite(value) ? value : notMeasured);
    }
    return result;
}

double Recording::valueAt(const Watch& watch, qint64 frame, const Units& units) const
{
    return series(watch, {frame, frame}, units).at(frame);
}

const Target* watchedTarget(const Watch& watch, const World& world)
{
    const int sprite = world.project().indexOf(watch.sprite);
    return sprite < 0 ? nullptr : world.cloneNumbered(sprite, watch.clone);
}

const Value* watchedVariable(const Watch& watch, const World& world)
{
    const Target* target = watch.quantity == Quantity::Variable ? watchedTarget(watch, world) : nullptr;
    qsizetype index = 0;
    if (!target || !relocate(world.spriteOf(*target).variables, watch.variableId, index))
        return nullptr;
    return &target->variables[size_t(index)];
}

} // namespace windfall
