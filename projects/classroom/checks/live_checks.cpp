#include "projects/classroom/checks/live_checks.h"

#include "projects/classroom/checks/casting.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/checks/examination.h"

#include <QScopedValueRollback>

namespace windfall {
namespace {

class LiveRun final : public CheckedRun {
public:
    explicit LiveRun(std::function<const Timeline&()> timeline) : m_timeline(std::move(timeline))
    {
        registerCheckReporters(primitives, *this);
    }

    const World& world() override { return m_timeline().runtime().world(); }
    qint64 frame() override { return m_timeline().runtime().frame() - m_timeline().originFrame(); }

    const Target* find(const QString& name) override
    {
        const auto [part, clone] = Examination::splitCloneName(name);
        const Sprite* sprite = spriteCalled(world().project(), part);
        return sprite ? world().cloneNumbered(world().project().indexOf(sprite->id), clone) : nullptr;
    }

    QPointF positionAgo(const Target& target, int frames) override
    {
        const Timeline& timeline = m_timeline();
        // A script that has such a block would otherwise replay itself without end.
        if (frames == 0 || m_isLookingBack || timeline.runtime().isInFrame())
            return {target.pose.x, target.pose.y};
        const QScopedValueRollback looking(m_isLookingBack, true);
        const qint64 wanted = std::max(timeline.runtime().frame() - frames, timeline.firstFrame());
        Runtime past = timeline.keyframeFor(wanted);
        while (past.frame() < wanted && timeline.replayNext(past)) {
        }
        const Target* then = past.world().cloneNumbered(target.sprite, target.cloneNumber);
        const Pose& pose = (then ? *then : target).pose;
        return {pose.x, pose.y};
    }

    Primitives primitives{checkCatalogue()};

private:
    std::function<const Timeline&()> m_timeline;
    bool m_isLookingBack = false;
};

} // namespace

std::shared_ptr<const Primitives> liveCheckPrimitives(std::function<const Timeline&()> timeline)
{
    const auto run = std::make_shared<LiveRun>(std::move(timeline));
    return {run, &run->primitives};
}

} // namespace windfall
