#include "projects/classroom/checks/trial.h"

namespace windfall {
namespace {

constexpr size_t rememberedFrames = 91;
// A keyboard repeats a held key after half a second, which starts `when key pressed` again.
constexpr qint64 framesBeforeKeyRepeat = 15;
constexpr Timeline::Limits trialHistory = {.bytes = qint64(32) << 20};

class FrameBudget final : public Pacer {
public:
    bool allowsMoreSteps(qint64) override
    {
        m_steps += stepsBetweenQuestions;
        return !isSpent();
    }
    bool isSpent() const { return m_steps > mostSteps; }

private:
    static constexpr qint64 mostSteps = 500'000;
    qint64 m_steps = 0;
};

} // namespace

Trial::Trial(const Project& project, std::shared_ptr<const Primitives> primitives)
    : m_timeline(
        std::make_unique<Timeline>(project, RunOptions{.primitives = std::move(primitives)}, trialHistory))
{
}

void Trial::arrange(const Arrangement& arrangement)
{
    arrangement(*this);
    if (!m_isStarted)
        m_arrangements.append(arrangement);
}

void Trial::start()
{
    if (std::exchange(m_isStarted, true))
        return;
    apply(GreenFlag{});
    m_tracks.clear();
    runFrame();
    for (const Arrangement& arrangement : std::exchange(m_arrangements, {}))
        arrangement(*this);
}

void Trial::runFrame()
{
    start();
    if (m_isStuck)
        return;
    for (auto held = m_heldSince.cbegin(); held != m_heldSince.cend(); ++held) {
        if (frame() - held.value() >= framesBeforeKeyRepeat)
            apply(KeyChange{held.key(), true});
    }
    m_timeline->beginFrame(frameTimeMs(m_timeline->runtime().frame() + 1));
    FrameBudget budget;
    while (!m_timeline->continueFrame(budget)) {
    }
    m_isStuck = budget.isSpent();
    notePositions();
}

void Trial::setKey(const QString& key, bool isDown)
{
    start();
    const QString pressed = key == u"any" ? QStringLiteral("space") : key;
    if (isDown)
        m_heldSince.insert(pressed, frame());
    else
        m_heldSince.remove(pressed);
    apply(KeyChange{pressed, isDown});
}

void Trial::move(const Target& target, QPointF stagePos)
{
    const QPointF from(target.pose.x, target.pose.y);
    apply(SpriteDrag{target.id, stagePos, false});
    for (QPointF& position : trackOf(target))
        position += QPointF(target.pose.x, target.pose.y) - from;
}

void Trial::turn(const Target& target, double direction)
{
    if (target.isClone || !std::isfinite(direction))
        return;
    const Project before = world().snapshot();
    Project after = before;
    after.sprites[target.sprite].pose.direction = wrapInto(direction, -179, 180);
    m_timeline->applyEdit(before, after);
    m_timeline->forgetEditedValues();
}

const Target* Trial::find(const QString& sprite, int clone) const
{
    const Target* original = world().spriteNamed(sprite);
    const QList<Sprite>& sprites = world().project().sprites;
    for (int index = 1; !original && index < sprites.size(); ++index) {
        if (sprites[index].name.trimmed().compare(sprite.trimmed(), Qt::CaseInsensitive) == 0)
            original = &world().original(index);
    }
    return original ? world().cloneNumbered(original->sprite, clone) : nullptr;
}

QPointF Trial::positionAgo(const Target& target, int frames) const
{
    const auto track = m_tracks.constFind(target.id);
    if (track == m_tracks.cend() || !track->follows(target) || track->positions.empty())
        return {target.pose.x, target.pose.y};
    return track->positions[std::min(size_t(std::max(frames, 0)), track->positions.size() - 1)];
}

std::deque<QPointF>& Trial::trackOf(const Target& target)
{
    Track& track = m_tracks[target.id];
    if (!track.follows(target))
        track = {target.sprite, target.cloneNumber};
    return track.positions;
}

void Trial::notePositions()
{
    for (const Target* target : world().backToFront()) {
        std::deque<QPointF>& positions = trackOf(*target);
        positions.emplace_front(target->pose.x, target->pose.y);
        positions.resize(std::min(positions.size(), rememberedFrames));
    }
}

} // namespace windfall
