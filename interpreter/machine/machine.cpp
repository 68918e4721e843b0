#include "interpreter/machine/machine.h"

#include "interpreter/machine/operations.h"
#include "interpreter/machine/run_limits.h"
#include "interpreter/primitives/block_call.h"

#include <QCoreApplication>

namespace windfall {
namespace {

template <typename Operation>
void calculate(Value& result, const Value& left, const Value& right, Operation operation)
{
    double number = operation(left.quickNumber(), right.quickNumber());
    if (std::isnan(number)) [[unlikely]]
        number = operation(left.toNumber(), right.toNumber());
    result.setNumber(number);
}

Q_ALWAYS_INLINE bool isLess(const Value& left, const Value& right)
{
    if (std::isless(left.quickNumber(), right.quickNumber()))
        return true;
    if (std::isunordered(left.quickNumber(), right.quickNumber())) [[unlikely]]
        return Value::compare(left, right) < 0;
    return false;
}

Q_NEVER_INLINE const Value& noItem()
{
    thread_local const Value emptyText = QString();
    return emptyText;
}

// Takes a round off a `repeat` block's counter, and says whether there was one.
bool takeRound(Value& counter)
{
    const double left = counter.quickNumber() - 1;
    counter.setNumber(left);
    return left >= 0;
}

} // namespace

// Runs one thread's bytecode for one turn.
class Machine {
public:
    Machine(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn, const Program& program)
        : m_call(run, outputs, pacer, turn.thread), m_turn(turn), m_program(program),
          m_code(program.code.data())
    {
        Target& stage = run.world.stage();
        // No instruction writes to a constant.
        auto* const constants = const_cast<Value*>(program.constants.data());
        m_call.m_values = {nullptr, constants, m_call.target.variables.data(), stage.variables.data()};
        m_call.m_lists = {nullptr, nullptr, m_call.target.lists.data(), stage.lists.data()};
        reserveRegisters(m_turn.thread.base);
    }

    // Returns false if the turn was interrupted.
    bool run(int address);

private:
    using Phase = Position::Phase;
    // The next instruction, or null to leave the turn.
    using Next = const Instruction*;

    Value& at(Operand operand) const { return m_call.valueAt(operand); }
    int siteOf(const Instruction& instruction) const { return m_program.siteNumberOf(instruction); }

    // The first register of the innermost call. Thread::base is brought up to date when the turn is left.
    Value*& window() { return m_call.m_values[size_t(Operand::Space::Register)]; }
    qsizetype base() { return window() - m_turn.thread.registers.data(); }
    void reserveRegisters(qsizetype base);
    qsizetype placeIn(const QList<Value>& list, const Value& index) const;
    const Value& itemAt(Operand list, Operand index) const;
    const Primitive& prepareCall(const Instruction& instruction);
    Next runCommand(const Instruction& instruction);
    Next retry(int site);
    bool countStep() { return --m_turn.stepsToQuestion > 0 || endStretchOfSteps(); }
    bool endStretchOfSteps();
    bool askPacer(qint64 steps);
    Next call(const Instruction& instruction);
    Next callOrYield(const Instruction& instruction);
    Next pushCall(const Instruction& instruction);
    bool mayEnterWithRefresh(const Instruction& instruction);
    bool isRecursive(const Site& callSite) const;
    const Instruction& popCall();
    Next restAt(Position position);
    Next finish();
    // The same two for run() itself, giving what it returns.
    bool leaveAt(const Instruction& instruction, Phase phase)
    {
        restAt({siteOf(instruction), phase});
        return !m_isInterrupted;
    }
    bool leaveForGood()
    {
        finish();
        return true;
    }

    BlockCall m_call;
    Turn& m_turn;
    const Program& m_program;
    const Instruction* m_code;
    const Value* m_highestWindow = nullptr; // For which there are registers.
    bool m_isInterrupted = false;
};

// The hot loop. It relies on these invariants:
// - Every operand and jump is valid, and every routine ends in Return. The compiler sees to that.
// - There are Program::mostRegisters registers from window() on.
// - Variables and lists stay where they are for the whole turn: edits come between turns or in breaks,
//   and a block that deletes the running clone ends the turn.
// - Only parameters and loop counters live in registers from one block to the next. A waiting block
//   evaluates its inputs again, so a turn can end at any site. A reporter that sleeps keeps all registers.
// - A NaN among quick numbers means "look closer" (see Value), so the common case tests no kinds.
bool Machine::run(int address)
{
    for (Next next = m_code + address;;) {
        const Instruction& in = *next++;
        switch (in.op) {
        case Op::Move:
            at(in.a) = at(in.b);
            continue;
        case Op::Add:
            calculate(at(in.a), at(in.b), at(in.c), std::plus());
            continue;
        case Op::Subtract:
            calculate(at(in.a), at(in.b), at(in.c), std::minus());
            continue;
        case Op::Multiply:
            calculate(at(in.a), at(in.b), at(in.c), std::multiplies());
            continue;
        case Op::Divide:
            calculate(at(in.a), at(in.b), at(in.c), std::divides());
            continue;
        case Op::Modulo:
            at(in.a).setNumber(modulo(at(in.b).toNumber(), at(in.c).toNumber()));
            continue;
        case Op::Less:
            at(in.a) = isLess(at(in.b), at(in.c));
            continue;
        case Op::Equal:
            at(in.a) = Value::equal(at(in.b), at(in.c));
            continue;
        case Op::And:
            at(in.a) = at(in.b).toBoolean() && at(in.c).toBoolean();
            continue;
        case Op::Or:
            at(in.a) = at(in.b).toBoolean() || at(in.c).toBoolean();
            continue;
        case Op::LetterOf:
            at(in.a) = letterOf(at(in.b), at(in.c));
            continue;
        case Op::Not:
            at(in.a) = !at(in.b).toBoolean();
            continue;
        case Op::SquareRoot:
            at(in.a).setNumber(std::sqrt(at(in.b).toNumber()));
            continue;
        case Op::Absolute:
            at(in.a).setNumber(std::abs(at(in.b).toNumber()));
            continue;
        case Op::Floor:
            at(in.a).setNumber(std::floor(at(in.b).toNumber()));
            continue;
        case Op::Round:
            at(in.a).setNumber(roundHalfUp(at(in.b).toNumber()));
            continue;
        case Op::Maths:
            at(in.a).setNumber(applyMaths(MathsFunction(in.detail), at(in.b).toNumber()));
            continue;
        case Op::Append:
            if (allowsJoin(m_call.run, at(in.a), at(in.b)))
                at(in.a).append(at(in.b));
            continue;

        case Op::ListItem:
            at(in.a) = itemAt(in.b, in.c);
            continue;
        case Op::ListLength:
            at(in.a).setNumber(double(m_call.listAt(in.b).size()));
            continue;
        case Op::ListReplace: {
            QList<Value>& list = m_call.listAt(in.a);
            if (const qsizetype place = placeIn(list, at(in.b)); place >= 0) [[likely]]
                list.data()[place] = at(in.c);
            ++m_call.run.actions;
            continue;
        }
        case Op::ListAdd:
            if (QList<Value>& list = m_call.listAt(in.a); list.size() < longestScriptedList)
                list.append(at(in.b));
            ++m_call.run.actions;
            continue;

        case Op::Reporter:
            at(in.a) = prepareCall(in).reporter(m_call);
            continue;
        case Op::Command:
            next = runCommand(in);
            if (!next)
                return true;
            continue;

        case Op::Jump:
            next = in.destination();
            continue;
        case Op::JumpIfTrue:
            if (at(in.b).toBoolean())
                next = in.destination();
            continue;
        case Op::JumpUnlessTrue:
            if (!at(in.b).toBoolean())
                next = in.destination();
            continue;
        case Op::JumpIfLess:
            if (isLess(at(in.b), at(in.c)))
                next = in.destination();
            continue;
        case Op::JumpUnlessLess:
            if (!isLess(at(in.b), at(in.c)))
                next = in.destination();
            continue;
        case Op::JumpIfEqual:
            if (Value::equal(at(in.b), at(in.c)))
                next = in.destination();
            continue;
        case Op::JumpUnlessEqual:
            if (!Value::equal(at(in.b), at(in.c)))
                next = in.destination();
            continue;
        case Op::JumpOnItemLess:
            if (isLess(itemAt(in.a, in.b), at(in.c)) == bool(in.detail))
                next = in.destination();
            continue;
        case Op::JumpOnItemGreater:
            if (isLess(at(in.c), itemAt(in.a, in.b)) == bool(in.detail))
                next = in.destination();
            continue;
        case Op::JumpOnItemEqual:
            if (Value::equal(itemAt(in.a, in.b), at(in.c)) == bool(in.detail))
                next = in.destination();
            continue;

        case Op::RepeatTest:
            if (!takeRound(at(in.a)))
                next = in.destination();
            continue;
        case Op::ForEachTest:
            if (const double done = at(in.a).quickNumber(); done < at(in.b).toNumberOrNaN()) {
                at(in.a).setNumber(done + 1);
                at(in.c).setNumber(done + 1);
            } else {
                next = in.destination();
            }
            continue;
        case Op::LoopEnd:
            if (!m_turn.thread.warps || !countStep())
                return leaveAt(in, Phase::Again);
            next = in.destination();
            continue;
        case Op::RepeatEnd:
            if (!m_turn.thread.warps || !countStep())
                return leaveAt(in, Phase::Again);
            if (takeRound(at(in.a)))
                next = in.destination();
            continue;
        case Op::LessLoopEnd:
            if (!m_turn.thread.warps || !countStep())
                return leaveAt(in, Phase::Again);
            if (isLess(at(in.b), at(in.c)) == bool(in.detail))
                next = in.destination();
            continue;

        case Op::Call:
            next = call(in);
            if (!next)
                return !m_isInterrupted;
            continue;
        case Op::Return:
            do {
                if (m_turn.thread.frames.empty())
                    return leaveForGood();
                next = &popCall() + 1;
            } while (next->op == Op::Return);
            continue;
        case Op::StopScript:
            if (m_turn.thread.frames.empty())
                return leaveForGood();
            next = m_code + m_program.siteOf(popCall()).afterStop;
            continue;
        case Op::Pause:
            m_isInterrupted = true;
            return leaveAt(in, Phase::Begun);
        default:
            Q_UNREACHABLE();
        }
    }
}

void Machine::reserveRegisters(qsizetype base)
{
    std::vector<Value>& registers = m_turn.thread.registers;
    if (const size_t needed = size_t(base) + size_t(m_program.mostRegisters); registers.size() < needed) {
        m_call.run.memory.addedInBulk += qsizetype(registers.size());
        registers.resize(std::max(needed, 2 * registers.size()));
    }
    m_highestWindow = registers.data() + (registers.size() - size_t(m_program.mostRegisters));
    window() = registers.data() + base;
}

Q_ALWAYS_INLINE qsizetype Machine::placeIn(const QList<Value>& list, const Value& index) const
{
    const double number = index.quickNumber();
    if (number >= 1 && number <= double(list.size())) [[likely]] {
        const auto place = qsizetype(number) - 1;
        if (place < 0)
            Q_UNREACHABLE();
        return place;
    }
    return listPlace(index, list.size(), m_call.run.random);
}

Q_ALWAYS_INLINE const Value& Machine::itemAt(Operand list, Operand index) const
{
    const QList<Value>& items = m_call.listAt(list);
    const qsizetype place = placeIn(items, at(index));
    return place >= 0 ? items.constData()[place] : noItem();
}

inline const Primitive& Machine::prepareCall(const Instruction& instruction)
{
    const PrimitiveCall& call = m_program.calls[size_t(instruction.link)];
    m_call.m_arguments = call.arguments.data();
    return *call.primitive;
}

Machine::Next Machine::runCommand(const Instruction& instruction)
{
    const Flow flow = prepareCall(instruction).command(m_call);
    if (flow == Flow::Next) [[likely]] {
        ++m_call.run.actions;
        if (m_turn.thread.wait.hasBegun)
            m_turn.thread.wait = {};
        return &instruction + 1;
    }
    if (flow == Flow::Stop)
        return finish();
    if (flow == Flow::Retry)
        return retry(siteOf(instruction));
    m_turn.thread.status = flow == Flow::Sleep ? Thread::Status::Asleep : Thread::Status::WaitingForFrame;
    return restAt({siteOf(instruction), Phase::Begun});
}

// Without screen refresh Scratch would try again until its time ran out. Time stands still in a frame
// here, so one more try is enough to tell `wait 0` from a real wait.
Machine::Next Machine::retry(int site)
{
    const Position position{site, Phase::Begun};
    if (!m_turn.thread.warps)
        return restAt(position);
    const qint64 step = m_turn.steps - m_turn.stepsToQuestion;
    if (m_turn.retriedSite == site && m_turn.retriedAtStep == step) {
        m_turn.isSpent = true;
        return restAt(position);
    }
    m_turn.retriedSite = site;
    m_turn.retriedAtStep = step;
    return m_code + m_program.address(position);
}

bool Machine::endStretchOfSteps()
{
    m_turn.stepsToQuestion = Pacer::stepsBetweenQuestions;
    m_turn.steps += Pacer::stepsBetweenQuestions;
    return askPacer(m_turn.steps);
}

bool Machine::askPacer(qint64 steps)
{
    m_turn.isSpent = !m_call.pacer.allowsMoreSteps(steps) || hasOutgrownMemory(m_call.run);
    m_isInterrupted = !m_turn.isSpent && m_call.pacer.wantsBreak();
    return !m_turn.isSpent && !m_isInterrupted;
}

Q_ALWAYS_INLINE Machine::Next Machine::call(const Instruction& instruction)
{
    // The common call has nothing to decide and nothing to allocate.
    const bool mustGrow = m_turn.thread.frames.size() == m_turn.thread.frames.capacity();
    if (!m_turn.thread.warps || m_turn.stepsToQuestion == 1 || mustGrow) [[unlikely]]
        return callOrYield(instruction);
    --m_turn.stepsToQuestion;
    return pushCall(instruction);
}

Q_NEVER_INLINE Machine::Next Machine::callOrYield(const Instruction& instruction)
{
    if (m_turn.thread.frames.size() >= limits::openCalls || base() >= limits::registersInThread) {
        m_call.run.noteProblem(QCoreApplication::translate(
                                   "Machine", "A script in \"%1\" was stopped, because one of its own blocks "
                                              "kept using itself and never finished.")
                                   .arg(m_call.world.spriteOf(m_call.target).name));
        return finish();
    }
    const bool goesOn = m_turn.thread.warps ? countStep() : mayEnterWithRefresh(instruction);
    if (m_turn.thread.frames.size() == m_turn.thread.frames.capacity())
        m_call.run.memory.addedInBulk += qsizetype(m_turn.thread.frames.size());
    const Next entry = pushCall(instruction);
    m_turn.thread.warps |= bool(instruction.detail);
    return goesOn ? entry : restAt(m_program.routines[size_t(m_program.siteOf(instruction).callee)].start);
}

Q_ALWAYS_INLINE Machine::Next Machine::pushCall(const Instruction& instruction)
{
    m_turn.thread.frames.push_back({&instruction, m_turn.thread.warps});

    window() = &instruction.a.from(window());
    if (window() > m_highestWindow) [[unlikely]]
        reserveRegisters(base());
    return instruction.destination();
}

bool Machine::mayEnterWithRefresh(const Instruction& instruction)
{
    if (!instruction.detail && isRecursive(m_program.siteOf(instruction)))
        return false;
    // Calls that fan out can go on for ever without one yield.
    return ++m_turn.callsWithRefresh % Pacer::stepsBetweenQuestions != 0 || askPacer(m_turn.callsWithRefresh);
}

// Scratch looks for a call of the same block only among the nearest enclosing C-blocks and calls.
bool Machine::isRecursive(const Site& callSite) const
{
    constexpr int entriesSearched = 6;
    int entries = callSite.depth;
    for (auto frame = m_turn.thread.frames.rbegin();
         frame != m_turn.thread.frames.rend() && entries < entriesSearched; ++frame) {
        const Site& caller = m_program.siteOf(*frame->call);
        if (caller.callee == callSite.callee)
            return true;
        entries += 1 + caller.depth;
    }
    return false;
}

inline const Instruction& Machine::popCall()
{
    const CallFrame frame = m_turn.thread.frames.back();
    m_turn.thread.frames.pop_back();
    m_turn.thread.warps = frame.callerWarps;
    window() = frame.call->a.firstBefore(window());
    return *frame.call;
}

Machine::Next Machine::restAt(Position position)
{
    m_turn.thread.position = position;
    m_turn.thread.base = int(base());
    return nullptr;
}

Machine::Next Machine::finish()
{
    m_turn.thread.status = Thread::Status::Done;
    return nullptr;
}

bool runTurn(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn)
{
    const Program& program = run.programOf(turn.thread.target);
    return Machine(run, outputs, pacer, turn, program).run(program.address(turn.thread.position));
}

Value evaluateCode(RunState& run, TargetId target, const Program& program, int address,
                   std::vector<Value> arguments)
{
    const size_t result = arguments.size();
    const Outputs none;
    Pacer pacer;
    Turn turn({.target = target, .registers = std::move(arguments)}, 0);
    Machine(run, none, pacer, turn, program).run(address);
    return turn.thread.registers[result];
}

} // namespace windfall
