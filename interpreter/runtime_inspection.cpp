// The Runtime's ways of looking into a run without changing it.

#include "interpreter/editing.h"
#include "interpreter/machine/machine.h"
#include "interpreter/runtime.h"

#include <QScopedValueRollback>

namespace windfall {
namespace {

Value evaluateInput(RunState& run, TargetId target, const Input& input, const QStringList& parameters = {},
                    std::vector<Value> arguments = {})
{
    const Program program =
        compileInput(compileContext(run, run.world.target(target).sprite), input, parameters);
    return evaluateCode(run, target, program, 0, std::move(arguments));
}

const Thread* pausedThread(const RunState& run)
{
    if (!run.isStepping || !run.progress || !run.progress->turn)
        return nullptr;
    const Thread& thread = run.progress->turn->thread;
    return thread.status == Thread::Status::Running ? &thread : nullptr;
}

// With the arguments of the custom block that the thread is in.
Value evaluateIn(RunState& rehearsal, const Thread& thread, const Input& input)
{
    const Program& program = rehearsal.programOf(thread.target);
    const QStringList& parameters =
        program.routines[size_t(program.sites[size_t(thread.position.site)].routine)].parameters;
    const auto firstArgument = thread.registers.begin() + thread.base;
    return evaluateInput(rehearsal, thread.target, input, parameters,
                         {firstArgument, firstArgument + parameters.size()});
}

int ownerOf(const Project& project, const Monitor& monitor)
{
    return monitor.sprite.isEmpty() ? 0 : project.indexOf(monitor.sprite);
}

template <typename Content>
const Content* monitoredContent(const RunState& run, const Monitor& monitor,
                                QHash<QString, int> Program::*places, std::vector<Content> Target::*contents)
{
    const int sprite = ownerOf(run.world.project(), monitor);
    const int place = sprite < 0 ? -1 : (*run.programs[size_t(sprite)].*places).value(monitor.id, -1);
    return place < 0 ? nullptr : &(run.world.original(sprite).*contents)[size_t(place)];
}

bool shareText(const Value& a, const Value& b)
{
    return a.isSpelt() && b.isSpelt() && &a.spelling() == &b.spelling();
}

// Text is taken to be shared if it stands in the same place in both. Long lists are sampled.
template <typename Values>
qint64 textBytesBeyond(const Values& values, const Values* earlier)
{
    constexpr qint64 mostSamples = 256;
    const auto count = qint64(values.size());
    const qint64 stride = 1 + count / mostSamples;
    qint64 bytes = 0;
    for (qint64 index = 0; index < count; index += stride) {
        if (!earlier || index >= qint64(earlier->size()) || !shareText(values.at(index), earlier->at(index)))
            bytes += values.at(index).textBytes() * stride;
    }
    return bytes;
}

qint64 targetBytes(const Target& target, const Target* earlier)
{
    qint64 bytes = qint64(sizeof(Target) + target.variables.size() * sizeof(Value))
                   + textBytesBeyond(target.variables, earlier ? &earlier->variables : nullptr);
    for (size_t index = 0; index < target.lists.size(); ++index) {
        const ValueList& list = target.lists[index];
        const ValueList* old = earlier && index < earlier->lists.size() ? &earlier->lists[index] : nullptr;
        if (!old || old->storageAddress() != list.storageAddress())
            bytes += list.storageBytes() + textBytesBeyond(list, old);
    }
    return bytes;
}

qint64 programBytes(const Program& program)
{
    const size_t bytes = program.statements.size() * sizeof(Statement) + program.nodes.size() * sizeof(Node)
                         + program.code.size() * sizeof(Instruction) + program.sites.size() * 2 * sizeof(Site)
                         + program.constants.size() * size_t(Value::textBytesFor(0));
    return qint64(bytes);
}

} // namespace

std::optional<NextBlock> Runtime::pausedBlock() const
{
    const Thread* thread = pausedThread(*m_state);
    if (!thread)
        return std::nullopt;
    const Site& site = m_state->programOf(thread->target).sites[size_t(thread->position.site)];
    return NextBlock{world().spriteOf(world().target(thread->target)).id, thread->target, site.block};
}

std::optional<NextBlock> Runtime::nextBlock() const
{
    std::optional<NextBlock> next = pausedBlock();
    const Block* block =
        next ? findBlock(world().project().sprite(next->sprite)->scripts, next->block) : nullptr;
    if (!next || !block)
        return next;
    RunState rehearsal = *m_state;
    for (const Input& input : block->inputs) {
        if (!input.name.startsWith(u"SUBSTACK") && (input.shadow || !input.blocks.isEmpty()))
            next->inputs.append({input.name, evaluateIn(rehearsal, *pausedThread(*m_state), input)});
    }
    return next;
}

Value Runtime::evaluateWherePaused(const Input& input) const
{
    RunState rehearsal = *m_state;
    return evaluateIn(rehearsal, *pausedThread(*m_state), input);
}

QSet<BlockId> Runtime::runningScripts(const SpriteId& sprite) const
{
    const int index = world().project().indexOf(sprite);
    QSet<BlockId> running;
    for (const Thread& thread : m_state->threads) {
        if (thread.isAlive() && world().target(thread.target).sprite == index)
            running.insert(m_state->programOf(thread.target).routines[size_t(thread.routine)].topBlock);
    }
    return running;
}

Value Runtime::evaluate(const SpriteId& sprite, const Block& reporter, quint32 seed) const
{
    RunState rehearsal = *m_state;
    rehearsal.random = Random(seed);
    const TargetId target = world().original(std::max(0, world().project().indexOf(sprite))).id;
    return evaluateInput(rehearsal, target, {.blocks = {reporter}});
}

std::optional<Value> Runtime::monitorValue(const Monitor& monitor) const
{
    if (monitor.opcode == u"data_variable") {
        const Value* value =
            monitoredContent(*m_state, monitor, &Program::placeOfVariable, &Target::variables);
        return value ? std::optional(*value) : std::nullopt;
    }
    const int sprite = ownerOf(world().project(), monitor);
    const Primitive* primitive = m_state->primitives->find(monitor.opcode);
    if (sprite < 0 || !primitive || !primitive->reporter || primitive->leavesTraces)
        return std::nullopt;
    Block reporter{.opcode = monitor.opcode};
    for (const auto& [name, value] : monitor.parameters.asKeyValueRange())
        reporter.fields.append({name, value});
    // It leaves no other traces, so it needs no copy of the run.
    const QScopedValueRollback keepsWatch(m_state->text);
    return evaluateInput(*m_state, world().original(sprite).id, {.blocks = {reporter}});
}

const ValueList* Runtime::monitorItems(const Monitor& monitor) const
{
    return monitoredContent(*m_state, monitor, &Program::placeOfList, &Target::lists);
}

qint64 Runtime::bytesBeyond(const Runtime* earlier) const
{
    const RunState* old = earlier ? earlier->m_state.get() : nullptr;
    qint64 bytes = sizeof(RunState);
    for (const TargetId id : world().layers().runOrder())
        bytes +=
            targetBytes(world().target(id), old && old->world.exists(id) ? &old->world.target(id) : nullptr);
    for (const Thread& thread : m_state->threads)
        bytes += qint64(sizeof(Thread) + thread.registers.size() * sizeof(Value)
                        + thread.frames.size() * sizeof(CallFrame));
    for (const auto& program : m_state->programs) {
        if (!old || std::ranges::find(old->programs, program) == old->programs.end())
            bytes += programBytes(*program);
    }
    const QImage& pen = world().penLayer().image();
    if (!old || old->world.penLayer().image().constBits() != pen.constBits())
        bytes += pen.sizeInBytes();
    return bytes;
}

} // namespace windfall
