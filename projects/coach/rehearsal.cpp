#include "projects/coach/rehearsal.h"

#include "projects/headless/headless_run.h"

namespace windfall::coach {
namespace {

// Work is counted in plain blocks.
constexpr qint64 workOfTouching = 40;
constexpr qint64 workOfColour = 150;
constexpr qint64 workOfDrawing = 150;

class SpendingPacer final : public Pacer {
public:
    explicit SpendingPacer(qint64& workLeft) : m_workLeft(workLeft) {}

    bool allowsPass(int passesInFrame) override
    {
        return (m_workLeft -= workOfPass) > 0 && Pacer::allowsPass(passesInFrame);
    }
    bool allowsMoreSteps(qint64) override { return (m_workLeft -= stepsBetweenQuestions / 10) > 0; }

    qint64 workOfPass = 1;

private:
    qint64& m_workLeft;
};

qint64 workOf(const Node& node)
{
    qint64 work = node.is(u"pen_stamp")                 ? workOfDrawing
                  : node.is(u"control_create_clone_of") ? workOfTouching
                                                        : 1;
    // A loop asks its question again after its last block.
    const bool endsRound = !node.next && node.parent && node.parent->isLoop();
    for (const Node* part : endsRound ? node.inSlots + node.parent->inSlots : node.inSlots)
        work += part->is(u"sensing_touchingobject") ? workOfTouching : part->isTouchTest() ? workOfColour : 0;
    return work;
}

bool mayGoWrong(const Node* part)
{
    const QString function = part->block->fieldValue(u"OPERATOR");
    return (part->isAnyOf({u"operator_divide", u"operator_mod"})
            && part->typedNumber(u"NUM2").value_or(0) == 0)
           || (part->is(u"operator_mathop")
               && QStringList{"sqrt", "ln", "log", "asin", "acos", "tan", "e ^", "10 ^"}.contains(function));
}

bool isBadNumber(const Value& value)
{
    return value.isNumber() && !std::isfinite(value.toNumberOrNaN());
}

class Observer {
public:
    Observer(const Outline& outline, Rehearsal& rehearsal, qint64& workLeft)
        : m_outline(outline), m_rehearsal(rehearsal), m_workLeft(workLeft)
    {
    }

    // The block that the run was paused at has run.
    void finishStep(const World& world)
    {
        if (m_target == noTarget)
            return;
        const TargetId id = std::exchange(m_target, noTarget);
        if (!world.exists(id))
            return;
        Step& step = m_rehearsal.steps.back();
        const Target& target = world.target(id);
        step.to = {target.pose.x, target.pose.y};
        if (!step.node->variable)
            return;
        const Value& value = valueOf(*step.node->variable, world, target);
        step.after = value.toNumberOrNaN();
        if (isBadNumber(value) && std::isfinite(step.before) && step.node->buildsOnItself())
            noteBadNumber(*step.node, *step.node, step.frame, value);
    }

    void beginStep(const Runtime& runtime)
    {
        const std::optional<NextBlock> next = runtime.pausedBlock();
        const Target* target = next ? &runtime.world().target(next->target) : nullptr;
        const Node* node = next ? m_outline.find(target->sprite, next->block) : nullptr;
        if (!node)
            return;
        const int frame = int(runtime.frame());
        auto known = m_known.find(node);
        if (known == m_known.end()) {
            const bool isRecorded =
                node->isMove()
                || (node->variable && node->isAnyOf({u"data_setvariableto", u"data_changevariableby"}));
            known = m_known.insert(node, {workOf(*node), isRecorded,
                                          isRecorded && std::ranges::any_of(node->inSlots, mayGoWrong)});
            m_rehearsal.firstFrames.insert(node, frame);
        }
        m_workLeft -= known->work + (target->pen.isDown && known->isRecorded ? workOfTouching : 0);
        if (!known->isRecorded)
            return;
        if (known->isRisky)
            known->isRisky = lookForBadNumber(runtime, *node);
        const QPointF place(target->pose.x, target->pose.y);
        const double value =
            node->variable ? valueOf(*node->variable, runtime.world(), *target).toNumberOrNaN() : 0;
        m_rehearsal.steps.push_back({node, frame, target->cloneNumber, place, place, value, value});
        m_target = target->id;
    }

private:
    struct Known {
        qint64 work = 1;
        bool isRecorded = false;
        bool isRisky = false;
    };

    static const Value& valueOf(const VariableUse& variable, const World& world, const Target& target)
    {
        return (variable.owner == 0 ? world.stage() : target).variables[size_t(variable.index)];
    }

    void noteBadNumber(const Node& origin, const Node& reached, int frame, const Value& value)
    {
        constexpr qsizetype most = 20;
        if (m_rehearsal.badNumbers.size() < most)
            m_rehearsal.badNumbers.append({&origin, &reached, frame, value.toText()});
    }

    // Scratch turns NaN into 0 on its way, so it has to be looked for before the block runs. That costs a
    // copy of the run, and has an allowance of its own. Says whether to look again next time.
    bool lookForBadNumber(const Runtime& runtime, const Node& node)
    {
        for (auto part = node.inSlots.rbegin(); part != node.inSlots.rend(); ++part) {
            if (!mayGoWrong(*part))
                continue;
            m_lookingLeft -= 10 + qint64(runtime.world().layers().runOrder().size());
            if (const Value value = runtime.evaluateWherePaused({.blocks = {*(*part)->block}});
                isBadNumber(value)) {
                noteBadNumber(**part, node, int(runtime.frame()), value);
                return false;
            }
        }
        return m_lookingLeft > 0;
    }

    const Outline& m_outline;
    Rehearsal& m_rehearsal;
    qint64& m_workLeft;
    qint64 m_lookingLeft = 40'000;
    QHash<const Node*, Known> m_known;
    TargetId m_target = noTarget; // Of the step that is under way.
};

std::vector<Sighting> sightingsIn(const World& world)
{
    std::vector<Sighting> sightings;
    sightings.reserve(size_t(world.project().sprites.size()));
    for (int sprite = 0; sprite < world.project().sprites.size(); ++sprite)
        sightings.push_back(
            {world.original(sprite).pose, world.original(sprite).isXHeld, world.original(sprite).isYHeld});
    return sightings;
}

} // namespace

Rehearsal Rehearsal::of(const Project& project, const Outline& outline, const InputScript& input,
                        qint64 frames, qint64& workLeft)
{
    Rehearsal rehearsal{.input = input};
    HeadlessRun run(project, input);
    Runtime& runtime = run.runtime();
    runtime.setStepping(true);
    rehearsal.frames.push_back(sightingsIn(runtime.world()));
    Observer observer(outline, rehearsal, workLeft);
    SpendingPacer pacer(workLeft);
    while (runtime.frame() < frames && workLeft > 0) {
        pacer.workOfPass = qint64(runtime.world().layers().runOrder().size());
        run.beginFrame();
        bool isFinished = false;
        while (!isFinished && workLeft > 0) {
            isFinished = runtime.continueFrame(pacer);
            observer.finishStep(runtime.world());
            observer.beginStep(runtime);
        }
        if (workLeft > 0)
            rehearsal.frames.push_back(sightingsIn(runtime.world()));
    }
    std::erase_if(rehearsal.steps, [&](const Step& step) { return step.frame > rehearsal.lastFrame(); });
    return rehearsal;
}

int Rehearsal::lastMoveOf(int sprite) const
{
    for (int frame = lastFrame(); frame > 1; --frame) {
        if (shiftIn(frame, sprite).manhattanLength() > 1e-6)
            return frame;
    }
    return 0;
}

QList<Step> Rehearsal::writesOf(const VariableUse& variable) const
{
    QList<Step> found;
    std::ranges::copy_if(steps, std::back_inserter(found),
                         [&](const Step& step) { return step.node->variable == &variable; });
    return found;
}

QList<Step> Rehearsal::movesOf(int sprite) const
{
    QList<Step> found;
    std::ranges::copy_if(steps, std::back_inserter(found),
                         [&](const Step& step) { return step.isBy(sprite) && !step.node->variable; });
    return found;
}

} // namespace windfall::coach
