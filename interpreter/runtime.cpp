#include "interpreter/runtime.h"

#include "interpreter/editing.h"
#include "interpreter/input_handling.h"
#include "interpreter/machine/scheduler.h"

namespace windfall {
namespace {

void recompileAll(RunState& run)
{
    for (int sprite = 0; sprite < int(run.programs.size()); ++sprite)
        recompile(run, sprite);
}

} // namespace

Runtime::Runtime(const Project& project, const RunOptions& options)
    : m_state(std::make_unique<RunState>(
        RunState{.world = World(project),
                 .primitives = options.primitives ? options.primitives : std::make_shared<const Primitives>(),
                 .engine = options.engine,
                 .dateAtTimeZero = options.dateAtTimeZero,
                 .random = Random(options.seed)}))
{
    m_state->programs.resize(size_t(project.sprites.size()));
    recompileAll(*m_state);
    m_state->world.noteFrameDrawn();
}

Runtime::Runtime(const Runtime& other) : m_state(std::make_unique<RunState>(*other.m_state)) {}

Runtime& Runtime::operator=(const Runtime& other)
{
    if (this != &other)
        *m_state = *other.m_state;
    return *this;
}

Runtime::~Runtime() = default;

void Runtime::apply(const InputEvent& event)
{
    applyEvent(*m_state, m_outputs, event);
}

void Runtime::runFrame(double timeMs, const QList<InputEvent>& events)
{
    beginFrame(timeMs, events);
    Pacer counting;
    while (!continueFrame(counting)) {
    }
}

void Runtime::beginFrame(double timeMs, const QList<InputEvent>& events)
{
    Q_ASSERT(!isInFrame());
    Scheduler scheduler(*m_state, m_outputs);
    scheduler.setTime(timeMs);
    for (const InputEvent& event : events)
        apply(event);
    scheduler.beginFrame();
}

bool Runtime::continueFrame(Pacer& pacer)
{
    return !isInFrame() || Scheduler(*m_state, m_outputs).continueFrame(pacer);
}

bool Runtime::isInFrame() const
{
    return m_state->progress.has_value();
}

void Runtime::applyEdit(const Project& before, const Project& after)
{
    applyEditToRun(*m_state, m_outputs, before, after);
}

void Runtime::setTurbo(bool on)
{
    m_state->isTurbo = on;
}

bool Runtime::isTurbo() const
{
    return m_state->isTurbo;
}

void Runtime::setStepping(bool on)
{
    if (std::exchange(m_state->isStepping, on) != on)
        recompileAll(*m_state);
}

const World& Runtime::world() const
{
    return m_state->world;
}

qint64 Runtime::frame() const
{
    return m_state->frame;
}

double Runtime::timeMs() const
{
    return m_state->nowMs;
}

bool Runtime::isRunning() const
{
    return std::ranges::any_of(m_state->threads, &Thread::isAlive);
}

bool Runtime::isIdle() const
{
    const auto watches = [&](const std::shared_ptr<const Program>& program) {
        return std::ranges::any_of(m_state->primitives->edgeHats(), [&](const Primitive* hat) {
            return program->routinesByHat.contains(hat);
        });
    };
    return !isInFrame() && !isRunning() && m_state->sounds.isSilent() && std::isinf(m_state->nextBubbleEndMs)
           && std::ranges::none_of(m_state->programs, watches);
}

std::optional<QString> Runtime::question() const
{
    return m_state->questions.prompt();
}

QStringList Runtime::keysDown() const
{
    return m_state->keyboard.keysDown();
}

bool Runtime::isMouseDown() const
{
    return m_state->mouse.isDown;
}

QPointF Runtime::mousePos() const
{
    return m_state->mouse.stagePos;
}

QStringList Runtime::problems() const
{
    return m_state->problems;
}

} // namespace windfall
