#include "projects/classroom/checks/trial.h"

namespace windfall {
namespace {

// A keyboard repeats a held key after half a second, which starts `when key pressed` again.
constexpr qint64 framesBeforeKeyRepeat = 15;
constexpr Timeline::Limits trialHistory = {.bytes = qint64(32) << 20};

class FrameBudget final : public Pacer {
public:
    explicit FrameBudget(qint64& stepsLeft) : m_stepsLeft(stepsLeft) {}

    bool allowsMoreSteps(qint64) override
    {
        m_steps += stepsBetweenQuestions;
        m_stepsLeft -= stepsBetweenQuestions;
        return !isSpent();
    }
    bool isSpent() const { return m_steps > mostSteps || m_stepsLeft < 0; }

private:
    static constexpr qint64 mostSteps = 500'000;
    qint64 m_steps = 0;
    qint64& m_stepsLeft;
};

} // namespace

Trial::Trial(const Project& project, std::shared_ptr<const Primitives> primitives, qint64& stepsLeft)
    : m_timeline(
        std::make_unique<Timeline>(project, RunOptions{.primitives = std::move(primitives)}, trialHistory)),
      m_stepsLeft(stepsLeft)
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
    arrangeAgain();
}

void Trial::arrangeAgain()
{
    for (const Arrangement& arrangement : std::as_const(m_arrangements))
        arrangement(*this);
}

void Trial::clickFlagAgain()
{
    m_isStarted = false;
    m_arrangements.clear();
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
    FrameBudget budget(m_stepsLeft);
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
    for (QPointF& position : trackOf(target).positions)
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

QPointF Trial::positionAgo(const Target& target, int frames) const
{
    const auto track = m_tracks.constFind(target.id);
    if (track == m_tracks.cend() || !track->follows(target) || track->positions.empty())
        return {target.pose.x, target.pose.y};
    return track->positions[std::min(size_t(std::max(frames, 0)), track->positions.size() - 1)];
}

void Trial::forgetPath(const Target& target)
{
    trackOf(target).positions = {{target.pose.x, target.pose.y}};
}

bool Trial::hides(const Target& target) const
{
    constexpr int movesToGetReady = 3;
    const auto track = m_tracks.constFind(target.id);
    return track != m_tracks.cend() && track->follows(target)
           && (!track->wasSeen || track->unseenMoves > movesToGetReady);
}

Trial::Track& Trial::trackOf(const Target& target)
{
    Track& track = m_tracks[target.id];
    if (!track.follows(target))
        track = {target.sprite, target.cloneNumber};
    return track;
}

void Trial::notePositions()
{
    for (const Target* target : world().backToFront()) {
        Track& track = trackOf(*target);
        const QPointF position(target->pose.x, target->pose.y);
        const bool isSeen = canBeSeen(*target);
        track.wasSeen = track.wasSeen || isSeen;
        if (!track.positions.empty() && track.positions.front() != position)
            track.unseenMoves += isSeen ? -1 : 1;
        track.positions.push_front(position);
        track.positions.resize(std::min(track.positions.size(), size_t(rememberedFrames)));
    }
}

bool canBeSeen(const Target& target)
{
    constexpr double faintest = 0.04;
    return target.pose.visible && target.effects.opacity() > faintest;
}

} // namespace windfall
