#include "interpreter/input_handling.h"

#include "interpreter/editing.h"
#include "interpreter/machine/scheduler.h"
#include "sprites/touching/touching.h"

namespace windfall {
namespace {

class EventHandler {
public:
    EventHandler(RunState& run, const Outputs& outputs)
        : m_run(run), m_world(run.world), m_outputs(outputs), m_scheduler(run, outputs)
    {
    }

    void operator()(const GreenFlag&)
    {
        abandonFrame();
        m_scheduler.greenFlag();
    }

    void operator()(const StopSign&)
    {
        abandonFrame();
        m_scheduler.stopAll();
    }

    void operator()(const KeyChange& change)
    {
        const QString key = Keyboard::nameOfKey(change.key);
        if (key.isEmpty())
            return;
        if (!change.isDown) {
            m_run.keyboard.release(key);
            return;
        }
        m_run.keyboard.press(key, m_run.nowMs);
        for (const QString& choice : {key, QStringLiteral("any")})
            m_scheduler.startHats(QStringLiteral("event_whenkeypressed"), choice);
    }

    void operator()(const MouseChange& change)
    {
        m_run.mouse.stagePos = change.stagePos;
        if (!change.isDown || std::exchange(m_run.mouse.isDown, *change.isDown) == *change.isDown)
            return;
        const bool isOnStage = std::abs(change.stagePos.x()) < stageWidth / 2.0
                               && std::abs(change.stagePos.y()) < stageHeight / 2.0;
        if (change.endsDrag || !isOnStage)
            return;
        // A press on a draggable sprite may yet become a drag, so its click comes with the release.
        const Target& hit = m_world.target(targetAt(m_world, change.stagePos));
        if (hit.pose.draggable == *change.isDown)
            return;
        m_scheduler.startHats(QStringLiteral("event_whenthisspriteclicked"), std::nullopt, hit.id);
        m_scheduler.startHats(QStringLiteral("event_whenstageclicked"), std::nullopt, hit.id);
    }

    void operator()(const Answer& answer) { m_run.questions.answer(m_world, answer.text); }
    void operator()(const StackClick& click) { toggleStack(m_run, m_outputs, click); }

    void operator()(const SpriteDrag& drag)
    {
        if (!m_world.exists(drag.target))
            return;
        Target& target = m_world.target(drag.target);
        if (drag.isHeld && !target.isDragged)
            m_world.shiftLayers(target, std::numeric_limits<double>::infinity());
        target.isDragged = drag.isHeld;
        m_world.moveTo(target, drag.stagePos.x(), drag.stagePos.y(), World::MovedBy::Hand);
    }

    void operator()(const SpritePin& pin)
    {
        if (m_world.exists(pin.target)) {
            Target& target = m_world.target(pin.target);
            (pin.holdsDirection ? target.isDirectionPinned : target.isPinned) = true;
        }
    }

    void operator()(const VariableChange& change)
    {
        write(change.sprite, change.id, &Sprite::variables, &Target::variables, change.value);
    }

    void operator()(const ListChange& change)
    {
        write(change.sprite, change.id, &Sprite::lists, &Target::lists, change.items);
    }

    void operator()(const TimePassed& passed)
    {
        m_scheduler.setTime(m_run.nowMs + passed.ms);
        m_run.timerNowMs = m_run.nowMs;
    }

private:
    // What is left of an interrupted frame would belong to scripts that are about to stop.
    void abandonFrame()
    {
        if (m_run.progress)
            m_run.progress = FrameProgress{.isLastPass = true};
    }

    template <typename Declaration, typename Content>
    void write(const SpriteId& owner, const QString& id, QList<Declaration> Sprite::*declarations,
               std::vector<Content> Target::*contents, const Content& content)
    {
        const int sprite = owner.isEmpty() ? 0 : m_world.project().indexOf(owner);
        if (sprite < 0)
            return;
        const QList<Declaration>& declared = m_world.project().sprites[sprite].*declarations;
        if (const auto found = std::ranges::find(declared, id, &Declaration::id); found != declared.end())
            (m_world.original(sprite).*contents)[size_t(found - declared.begin())] = content;
    }

    RunState& m_run;
    World& m_world;
    const Outputs& m_outputs;
    Scheduler m_scheduler;
};

} // namespace

void applyEvent(RunState& run, const Outputs& outputs, const InputEvent& event)
{
    std::visit(EventHandler(run, outputs), event);
}

} // namespace windfall
