#pragma once

#include "interpreter/timeline.h"

namespace windfall {

// One seeded run of a learner's project, as a check drives it. Work is counted and not timed, so it is the
// same on every machine. It is recorded, so that the lab can show it.
//
// The green flag is clicked only when something needs the run to be under way. What was arranged until then
// is arranged again after the first frame, which undoes the learner's own `go to`.
class Trial {
public:
    using Arrangement = std::function<void(Trial&)>;

    static constexpr int rememberedFrames = 91;

    // `stepsLeft` is for all the trials of one project together, and must outlive them.
    Trial(const Project& project, std::shared_ptr<const Primitives> primitives, qint64& stepsLeft);

    const World& world() const { return m_timeline->runtime().world(); }
    qint64 frame() const { return m_timeline->runtime().frame() - m_timeline->originFrame(); }
    // Whether it has taken more work than any sound script needs. No frame follows it.
    bool isStuck() const { return m_isStuck; }
    std::unique_ptr<Timeline> takeTimeline() { return std::move(m_timeline); }

    void arrange(const Arrangement& arrangement);
    void start();
    // All that was arranged before the green flag, once more.
    void arrangeAgain();
    // What is still waiting for the green flag.
    QList<Arrangement> plannedArrangements() const
    {
        return m_isStarted ? QList<Arrangement>() : m_arrangements;
    }
    void clickFlagAgain();
    void runFrame();

    void apply(const InputEvent& event) { m_timeline->apply(event); }
    void setKey(const QString& key, bool isDown);
    // Neither shows in the sprite's measured velocity.
    void move(const Target& target, QPointF stagePos);
    void turn(const Target& target, double direction);

    // As far back as is known, if that is less.
    QPointF positionAgo(const Target& target, int frames) const;
    QPointF lastStep(const Target& target) const { return positionAgo(target, 0) - positionAgo(target, 1); }
    // It has jumped, which is no motion.
    void forgetPath(const Target& target);
    // Whether it has never been seen, or mostly moves unseen.
    bool hides(const Target& target) const;

private:
    // A deleted clone's id is used again, so a track knows whose it is.
    struct Track {
        int sprite = 0;
        int clone = 0;
        std::deque<QPointF> positions; // The latest first.
        bool wasSeen = false;
        int unseenMoves = 0; // Less those that were seen.

        bool follows(const Target& target) const
        {
            return target.sprite == sprite && target.cloneNumber == clone;
        }
    };

    Track& trackOf(const Target& target);
    void notePositions();

    std::unique_ptr<Timeline> m_timeline;
    qint64& m_stepsLeft;
    QList<Arrangement> m_arrangements;
    QMap<QString, qint64> m_heldSince;
    QHash<TargetId, Track> m_tracks;
    bool m_isStarted = false;
    bool m_isStuck = false;
};

bool canBeSeen(const Target& target);

} // namespace windfall
