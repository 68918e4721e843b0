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

    Trial(const Project& project, std::shared_ptr<const Primitives> primitives);

    const World& world() const { return m_timeline->runtime().world(); }
    qint64 frame() const { return m_timeline->runtime().frame() - m_timeline->originFrame(); }
    // Whether a frame took more work than any sound script needs. No frame follows it.
    bool isStuck() const { return m_isStuck; }
    std::unique_ptr<Timeline> takeTimeline() { return std::move(m_timeline); }

    void arrange(const Arrangement& arrangement);
    void start();
    void clickFlagAgain() { m_isStarted = false; }
    void runFrame();

    void apply(const InputEvent& event) { m_timeline->apply(event); }
    void setKey(const QString& key, bool isDown);
    // Neither shows in the sprite's measured velocity.
    void move(const Target& target, QPointF stagePos);
    void turn(const Target& target, double direction);

    // The clone's number counts from 1 in the order in which they were made; 0 is the sprite. Capitals and
    // spaces around the name are forgiven. Null if there is none.
    const Target* find(const QString& sprite, int clone = 0) const;
    // As far back as is known, if that is less.
    QPointF positionAgo(const Target& target, int frames) const;

private:
    // A deleted clone's id is used again, so a track knows whose it is.
    struct Track {
        int sprite = 0;
        int clone = 0;
        std::deque<QPointF> positions; // The latest first.

        bool follows(const Target& target) const
        {
            return target.sprite == sprite && target.cloneNumber == clone;
        }
    };

    std::deque<QPointF>& trackOf(const Target& target);
    void notePositions();

    std::unique_ptr<Timeline> m_timeline;
    QList<Arrangement> m_arrangements;
    QMap<QString, qint64> m_heldSince;
    QHash<TargetId, Track> m_tracks;
    bool m_isStarted = false;
    bool m_isStuck = false;
};

} // namespace windfall
