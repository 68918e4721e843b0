#include "interpreter/machine/machine.h"

#include "interpreter/machine/bytecode_loop.h"
#include "interpreter/machine/operations.h"
#include "interpreter/machine/run_limits.h"
#include "interpreter/native/native_code.h"

#include <QCoreApplication>

namespace windfall {
namespace {

void performAll(Machine& machine, int first)
{
    for (int next = first; next != Machine::leftTurn;)
        next = machine.perform(next);
}

} // namespace

bool runTurn(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn)
{
    const Program& program = run.programOf(turn.thread.target);
    Machine machine(run, outputs, pacer, turn, program);
    const int first = program.statementAt(turn.thread.position);
    if (run.engine == Engine::Statements)
        performAll(machine, first);
    else
        runBytecode(machine, machine.hurry(first, 0));
    return !machine.wasInterrupted();
}

Value evaluateCode(RunState& run, TargetId target, const Program& program, int first,
                   std::vector<Value> arguments)
{
    const size_t result = arguments.size();
    const Outputs none;
    Pacer pacer;
    Turn turn({.target = target, .registers = std::move(arguments)}, 0);
    Machine machine(run, none, pacer, turn, program);
    performAll(machine, first);
    return turn.thread.registers[result];
}

Machine::Machine(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn, const Program& program)
    : m_call(run, outputs, pacer, turn.thread, m_core.places), m_evaluator(m_call, program), m_turn(turn),
      m_program(program)
{
    using enum Operand::Space;
    Places& places = m_core.places;
    places.setFirst(Constant, const_cast<Value*>(program.constants.data())); // No statement writes one.
    places.setFirst(Own, m_call.target.variables.data());
    places.setFirst(OwnList, m_call.target.lists.data());
    places.setFirst(Stage, run.world.stage().variables.data());
    places.setFirst(StageList, run.world.stage().lists.data());
    m_core.actions = &run.actions;
    m_core.stepsToQuestion = turn.stepsToQuestion;
    m_core.warps = turn.thread.warps;
    m_core.firstFrame = turn.thread.frames.data();
    m_core.nextFrame = m_core.endOfFrames = m_core.firstFrame + turn.thread.frames.size();
    placeWindow(turn.thread.base);
}

Machine::~Machine()
{
    m_turn.stepsToQuestion = m_core.stepsToQuestion;
    m_turn.thread.warps = m_core.warps;
    m_turn.thread.base = int(base());
    if (m_core.nextFrame != m_core.endOfFrames)
        m_turn.thread.frames.resize(size_t(openCalls()));
}

int Machine::perform(int number)
{
    const Statement& statement = m_program.statement(number);
    const int next = number + 1;
    using enum Statement::Kind;
    switch (statement.kind) {
    case Set:
        m_evaluator.set(statement);
        return next;
    case Append:
        m_evaluator.append(statement);
        return next;
    case Replace:
    case Add:
    case Delete:
        m_evaluator.changeList(statement);
        return next;
    case Command:
        return runCommand(statement, next);
    case SetCounter:
        m_core.places.value(statement.place) = counterFor(m_evaluator.number(statement.value));
        return next;
    case Jump:
        return statement.target;
    case Branch:
        return m_evaluator.truth(statement.value) == statement.when ? statement.target : next;
    case Discard:
        m_evaluator.discard(statement.value);
        return statement.target;
    case CountDown:
        return takeRound(m_core.places.value(statement.place)) ? next : statement.target;
    case LoopEnd:
        return m_core.warps && countStep() ? statement.target : restAt({statement.site, Phase::Again});
    case Call:
        return call(number);
    case Return:
    case StopScript:
        return endCall(statement);
    case Pause:
        break;
    }
    m_isInterrupted = true;
    return restAt({statement.site, Phase::Begun});
}

int Machine::performAndHurry(int number)
{
    const Statement::Kind kind = m_program.statement(number).kind;
    const qint64 stepsBefore = m_turn.steps;
    const int next = perform(number);
    const bool isStep = kind == Statement::Kind::LoopEnd || kind == Statement::Kind::Call;
    return isStep ? hurry(next, int(m_turn.steps - stepsBefore)) : next;
}

int Machine::hurry(int number, int stepsTaken)
{
    const bool mayHurry =
        m_core.warps && number != leftTurn && run().engine >= Engine::Native && !run().isStepping;
    return mayHurry ? runNativeCode(*this, number, stepsTaken) : number;
}

int Machine::runCommand(const Statement& statement, int next)
{
    if (m_flow == Flow::Next && tryCommand(statement.call))
        return next;
    const Flow flow = std::exchange(m_flow, Flow::Next);
    if (flow == Flow::Stop)
        return finish();
    if (flow == Flow::Retry)
        return retry(statement.site);
    m_turn.thread.status = flow == Flow::Sleep ? Thread::Status::Asleep : Thread::Status::WaitingForFrame;
    return restAt({statement.site, Phase::Begun});
}

// Without screen refresh Scratch would try again until its time ran out. Time stands still in a frame
// here, so one more try is enough to tell `wait 0` from a real wait.
int Machine::retry(int site)
{
    const Position position{site, Phase::Begun};
    if (!m_core.warps)
        return restAt(position);
    const qint64 step = m_turn.steps - m_core.stepsToQuestion;
    if (m_turn.retriedSite == site && m_turn.retriedAtStep == step) {
        m_turn.isSpent = true;
        return restAt(position);
    }
    m_turn.retriedSite = site;
    m_turn.retriedAtStep = step;
    return m_program.statementAt(position);
}

bool Machine::countStep()
{
    if (--m_core.stepsToQuestion > 0)
        return true;
    m_core.stepsToQuestion = Pacer::stepsBetweenQuestions;
    m_turn.steps += Pacer::stepsBetweenQuestions;
    return askPacer(m_turn.steps);
}

bool Machine::askPacer(qint64 steps)
{
    m_turn.isSpent = !m_call.pacer.allowsMoreSteps(steps) || hasOutgrownMemory(run());
    m_isInterrupted = !m_turn.isSpent && m_call.pacer.wantsBreak();
    return !m_turn.isSpent && !m_isInterrupted;
}

int Machine::call(int number)
{
    const Statement& statement = m_program.statement(number);
    const qsizetype calleeBase = base() + statement.place.index();
    if (openCalls() >= limits::openCalls || calleeBase >= limits::registersInThread) {
        run().noteProblem(QCoreApplication::translate(
                              "Machine", "A script in \"%1\" was stopped, because one of its own blocks "
                                         "kept using itself and never finished.")
                              .arg(m_call.world.spriteOf(m_call.target).name));
        return finish();
    }
    const bool goesOn = m_core.warps ? countStep() : mayEnterWithRefresh(statement);
    if (m_core.nextFrame == m_core.endOfFrames)
        addFrames();
    *m_core.nextFrame++ = {m_program.codeOf(number), m_core.warps};
    m_core.warps |= statement.when;
    placeWindow(calleeBase);
    const int callee = m_program.sites[size_t(statement.site)].callee;
    return goesOn ? statement.target : restAt(m_program.routines[size_t(callee)].start);
}

bool Machine::mayEnterWithRefresh(const Statement& statement)
{
    if (!statement.when && isRecursive(m_program.sites[size_t(statement.site)]))
        return false;
    // Calls that fan out can go on for ever without one yield.
    return ++m_turn.callsWithRefresh % Pacer::stepsBetweenQuestions != 0 || askPacer(m_turn.callsWithRefresh);
}

// Scratch looks for a call of the same block only among the nearest enclosing C-blocks and calls.
bool Machine::isRecursive(const Site& callSite) const
{
    constexpr int entriesSearched = 6;
    int entries = callSite.depth;
    for (const CallFrame* frame = m_core.nextFrame;
         frame != m_core.firstFrame && entries < entriesSearched;) {
        const Site& caller = m_program.siteOf(*(--frame)->call);
        if (caller.callee == callSite.callee)
            return true;
        entries += 1 + caller.depth;
    }
    return false;
}

int Machine::endCall(const Statement& statement)
{
    if (openCalls() == 0)
        return finish();
    m_core.warps = m_core.nextFrame[-1].callerWarps;
    const Instruction& call = m_core.popCall();
    return statement.kind == Statement::Kind::Return ? call.statement + 1 : m_program.siteOf(call).afterStop;
}

// A few at a time, since they are cleared, and a turn may make just one call.
void Machine::addFrames()
{
    const qsizetype open = openCalls();
    const qsizetype room = std::min({open + 4, qsizetype(64), limits::openCalls - open});
    std::vector<CallFrame>& frames = m_turn.thread.frames;
    frames.resize(size_t(open + room));
    m_core.firstFrame = frames.data();
    m_core.nextFrame = frames.data() + open;
    m_core.endOfFrames = m_core.nextFrame + room;
}

qsizetype Machine::base()
{
    return reinterpret_cast<const Value*>(m_core.places.window()) - m_turn.thread.registers.data();
}

void Machine::placeWindow(qsizetype base)
{
    std::vector<Value>& registers = m_turn.thread.registers;
    if (const size_t needed = size_t(base) + size_t(m_program.mostRegisters); registers.size() < needed) {
        run().memory.addedInBulk += qsizetype(registers.size());
        registers.resize(std::max(needed, 2 * registers.size()));
    }
    const qsizetype highest =
        std::min(qsizetype(registers.size()) - m_program.mostRegisters, limits::registersInThread - 1);
    m_core.highestWindow = reinterpret_cast<const char*>(registers.data() + highest);
    m_core.places.setFirst(Operand::Space::Register, registers.data() + base);
}

int Machine::restAt(Position position)
{
    m_turn.thread.position = position;
    return leftTurn;
}

int Machine::finish()
{
    m_turn.thread.status = Thread::Status::Done;
    return leftTurn;
}

} // namespace windfall
