#include "interpreter/measuring/recording.h"
#include "interpreter/measuring/energy.h"
#include <span>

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
    return watch.isMeasured() ? watch.with(Quantity::X) : watch;
}

qsizetype partCountOf(const Watch& watch)
{
    return watch.isMeasured() ? 3 : 1;
}

constexpr int heldInX = 1;
constexpr int heldInY = 2;

int edgesThatMatterTo(Quantity quantity)
{
    if (quantity == Quantity::X || quantity == Quantity::XVelocity || quantity == Quantity::XAcceleration)
        return heldInX;
    if (quantity == Quantity::Y || quantity == Quantity::YVelocity || quantity == Quantity::YAcceleration)
        return heldInY;
    return heldInX | heldInY;
}

} // namespace

Recording::Recording(const QList<Watch>& watches)
{
    for (const Watch& watch : watches) {
        if (watch.quantity != Quantity::List)
            follow(watch);
        if (watch.quantity == Quantity::Distance)
            follow(watch.farEnd());
    }
}

void Recording::follow(const Watch& watch)
{
    if (columnOf(watch) < 0)
        m_sources.append(
            {storedPartOf(watch), std::exchange(m_columnCount, m_columnCount + partCountOf(watch))});
}

Recording Recording::ofTracks(Stretch frames, const QList<Track>& tracks)
{
    Recording recording;
    for (const Track& track : tracks)
        recording.follow(track.watch);
    for (qint64 frame = frames.first; frame <= frames.last; ++frame)
        recording.store(frame, Row(recording.m_columnCount, notMeasured));
    for (const Track& track : tracks) {
        const qsizetype column = recording.columnOf(track.watch);
        for (qsizetype part = 0; part < std::min(track.parts.size(), partCountOf(track.watch)); ++part) {
            for (qint64 frame = frames.first; frame <= frames.last; ++frame)
                recording.m_rows[size_t(frame - frames.first)][column + part] = track.parts[part].at(frame);
        }
    }
    return recording;
}

QList<Recording::Track> Recording::tracks() const
{
    QList<Track> all;
    for (const Source& source : m_sources) {
        all.append({source.watch, QList<Series>(partCountOf(source.watch), {m_firstFrame, {}})});
        for (qsizetype part = 0; part < partCountOf(source.watch); ++part) {
            for (qint64 frame = m_firstFrame; frame <= frames().last; ++frame)
                all.last().parts[part].values.push_back(stored(source.column + part, frame));
        }
    }
    return all;
}

qsizetype Recording::columnOf(const Watch& watch) const
{
    const auto found = std::ranges::find(m_sources, storedPartOf(watch), &Source::watch);
    return found == m_sources.end() ? -1 : found->column;
}

bool Recording::covers(const Watch& watch) const
{
    return columnOf(watch) >= 0 && (watch.quantity != Quantity::Distance || columnOf(watch.farEnd()) >= 0);
}

QList<Watch> Recording::movers() const
{
    QList<Watch> found;
    for (const Source& source : m_sources) {
        if (source.watch.isMeasured())
            found.append(source.watch);
    }
    return found;
}

std::optional<Watch> Recording::counterpartOf(const Watch& watch) const
{
    if (covers(watch))
        return watch;
    const auto namesakeOf = [this](const Watch& wanted) {
        const auto found = std::ranges::find_if(
            m_sources, [&](const Source& source) { return source.watch.isNamesakeOf(wanted); });
        return found == m_sources.end() ? nullptr : &found->watch;
    };
    const Watch* own = namesakeOf(storedPartOf(watch));
    if (!own)
        return std::nullopt;
    if (watch.quantity != Quantity::Distance)
        return watch.isMeasured() ? own->with(watch.quantity) : *own;
    const Watch* other = namesakeOf(watch.farEnd());
    return other ? std::optional(own->distanceTo(*other)) : std::nullopt;
}

void Recording::read(Source& source, const World& world, Row& row)
{
    const QList<Sprite>& sprites = world.project().sprites;
    if (!relocate(sprites, source.watch.sprite, source.spriteIndex))
        return;
    const Target* target = world.cloneNumbered(int(source.spriteIndex), source.watch.clone);
    if (target && source.watch.isMeasured()) {
        row[source.column] = plottableNumber(target->pose.x);
        row[source.column + 1] = plottableNumber(target->pose.y);
        row[source.column + 2] = (target->isXHeld ? heldInX : 0) | (target->isYHeld ? heldInY : 0);
    } else if (target
               && relocate(sprites[source.spriteIndex].variables, source.watch.variableId,
                           source.variableIndex)) {
        row[source.column] = plottableNumber(target->variables[size_t(source.variableIndex)]);
    }
}

void Recording::record(qint64 frame, const World& world)
{
    Row row(m_columnCount, notMeasured);
    for (Source& source : m_sources)
        read(source, world, row);
    store(frame, std::move(row));
}

void Recording::store(qint64 frame, Row row)
{
    if (row.isEmpty())
        row.append(0); // Or it would not count as recorded.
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
    for (qsizetype index = 0; index < std::min(m_sources.size(), other.m_sources.size()); ++index) {
        const Source& source = m_sources[index];
        const auto partsIn = [](const Row& row, const Source& of) {
            return std::span(row.data() + of.column, size_t(partCountOf(of.watch)));
        };
        if (source.watch == other.m_sources[index].watch
            && !std::ranges::equal(partsIn(*ours, source), partsIn(*theirs, other.m_sources[index]),
                                   isSameSample))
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
    default:
        return stored(column, frame);
    }
}

Series Recording::series(const Watch& watch, Stretch stretch, const Units& units) const
{
    if (!covers(watch))
        return {};
    const Stretch held = stretch.within(frames());
    const Dimension dimension = dimensionOf(watch.quantity);
    Series result{held.first, {}};
    if (dimension == Dimension::Energy) {
        result = energySeries(*this, watch, held, units.energy);
    } else {
        const qsizetype column = columnOf(watch);
        const qsizetype far = watch.quantity == Quantity::Distance ? columnOf(watch.farEnd()) : -1;
        result.values.reserve(size_t(held.count()));
        for (qint64 frame = held.first; frame <= held.last; ++frame) {
            const auto apart = [&](qsizetype axis) {
                return stored(column + axis, frame) - stored(far + axis, frame);
            };
            result.values.push_back(far < 0 ? measure(watch.quantity, column, frame)
                                            : std::hypot(apart(0), apart(1)));
        }
    }
    const double factor = units.factorFor(dimension);
    for (double& value : result.values)
        value = std::isfinite(value * factor) ? value * factor : notMeasured;
    return result;
}

double Recording::valueAt(const Watch& watch, qint64 frame, const Units& units) const
{
    return series(watch, {frame, frame}, units).at(frame);
}

QList<Stretch> Recording::heldByEdge(const Watch& watch, Stretch stretch) const
{
    const qsizetype column = watch.isMeasured() ? columnOf(watch) : -1;
    if (column < 0)
        return {};
    const int edges = edgesThatMatterTo(watch.quantity);
    return stretchesWhere(stretch.within(frames()), [&](qint64 frame) {
        const double holding = stored(column + 2, frame);
        return holding > 0 && holding <= (heldInX | heldInY) && (int(holding) & edges) != 0;
    });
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

Series watchedItems(const Watch& watch, const World& world)
{
    const Target* target = watchedTarget(watch, world);
    qsizetype index = 0;
    Series items;
    if (target && relocate(world.spriteOf(*target).lists, watch.variableId, index))
        std::ranges::transform(target->lists[size_t(index)], std::back_inserter(items.values),
                               plottableNumber);
    return items;
}

} // namespace windfall
