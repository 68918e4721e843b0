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
        std::make_unique<Timeline>(project, RunOptions{.primitives = std::move(primitives)}, trialHistory)),
      m_knownClones(size_t(project.sprites.size())), m_clonesMade(m_knownClones.size())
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
    std::ranges::fill(m_knownClones, std::vector<TargetId>());
    std::ranges::fill(m_clonesMade, 0);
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
    for (QPointF& position : m_tracks[target.id].positions)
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
}

const Target* Trial::find(const QString& sprite, int clone) const
{
    const Target* original = world().spriteNamed(sprite);
    const QList<Sprite>& sprites = world().project().sprites;
    for (int index = 1; !original && index < sprites.size(); ++index) {
        if (sprites[index].name.trimmed().compare(sprite.trimmed(), Qt::CaseInsensitive) == 0)
            original = &world().original(index);
    }
    if (!original || clone == 0)
        return original;
    for (const TargetId id : world().clonesOf(original->sprite)) {
        if (const auto track = m_tracks.constFind(id); track != m_tracks.cend() && track->clone == clone)
            return &world().target(id);
    }
    return nullptr;
}

QPointF Trial::positionAgo(const Target& target, int frames) const
{
    const auto track = m_tracks.constFind(target.id);
    if (track == m_tracks.cend() || track->positions.empty())
        return {target.pose.x, target.pose.y};
    return track->positions[std::min(size_t(std::max(frames, 0)), track->positions.size() - 1)];
}

// Ids are used again, but clones stay in the order of their making: one that is out of its order is new.
void Trial::followClones(int sprite)
{
    std::vector<TargetId>& known = m_knownClones[size_t(sprite)];
    auto next = known.cbegin();
    for (const TargetId id : world().clonesOf(sprite)) {
        next = std::find(next, known.cend(), id);
        if (next == known.cend())
            m_tracks.insert(id, {.clone = ++m_clonesMade[size_t(sprite)]});
    }
    known = world().clonesOf(sprite);
}

void Trial::notePositions()
{
    for (int sprite = 1; sprite < int(m_knownClones.size()); ++sprite)
        followClones(sprite);
    for (const Target* target : world().backToFront()) {
        std::deque<QPointF>& positions = m_tracks[target->id].positions;
        positions.emplace_front(target->pose.x, target->pose.y);
        positions.resize(std::min(positions.size(), rememberedFrames));
    }
}

} // namespace windfall
