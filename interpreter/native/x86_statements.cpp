#include "interpreter/native/x86_statements.h"

#include "interpreter/compiler/inference.h"
#include "interpreter/machine/operations.h"
#include "interpreter/native/x86_tests.h"
#include "interpreter/native/x86_writes.h"

namespace windfall {
namespace {

using namespace x86::regs;

void setToLetter(Value* result, const Value* place, const Value* text) noexcept
{
    *result = letterOf(place->toNumber(), *text);
}

void setToLength(Value* result, const Value* text) noexcept
{
    result->setNumber(lengthOfText(*text));
}

// Each says whether to jump.
bool evaluateSet(Machine* machine, const Statement* statement) noexcept
{
    machine->evaluator().set(*statement);
    return false;
}

bool evaluateAppend(Machine* machine, const Statement* statement) noexcept
{
    machine->evaluator().append(*statement);
    return false;
}

bool evaluateBranch(Machine* machine, const Statement* statement) noexcept
{
    return machine->evaluator().truth(statement->value) == statement->when;
}

// Goes through a routine once, from the top. All jumps but those of loops go down, so the copies that reach
// a statement are known by the time that it is emitted.
class StatementEmitter {
public:
    StatementEmitter(X86Bench& bench, const Program& program, int routine, const void* const* starts,
                     const Places* now)
        : m_bench(bench), m_code(bench.code), m_program(program),
          m_routine(program.routines[size_t(routine)]), m_starts(starts), m_plan(program, m_routine, now),
          m_chains(program, m_routine), m_expressions(bench, program), m_tests(bench, program),
          m_writes(bench, program, m_plan, m_chains), m_spots(size_t(m_routine.end - m_routine.entry)),
          m_start(m_code.newLabel())
    {
    }

    X86Entries emit()
    {
        m_code.align(asmjit::AlignMode::kCode, 64);
        m_code.bind(m_start);
        m_bench.copies = RegisterPlan::ofArguments(m_routine, {});

        landingAt(m_routine.entry);
        for (m_number = m_routine.entry; m_number < m_routine.end; ++m_number) {
            m_bench.task = {.statement = m_number,
                            .restart = m_chains.of(m_number).first,
                            .setAside = m_plan.integersAt(m_number)};
            arrive();
            const Statement& statement = m_program.statement(m_number);
            if (hasShortCut(statement))
                emitShortCut(statement);
            else
                emitPerformed(statement);
        }
        m_bench.finish();
        X86Entries entries{m_start};
        for (const Spot& spot : m_spots)
            entries.landings.push_back(spot.landing);
        return entries;
    }

private:
    // A statement's start.
    struct Spot {
        asmjit::Label join; // For jumps from above, which all bring `fromAbove`.
        std::optional<Copies> fromAbove;
        asmjit::Label ready; // For code that has `copies`.
        Copies copies;
        asmjit::Label landing; // For code that has none.
    };

    Spot& spotOf(int statement) { return m_spots[size_t(statement - m_routine.entry)]; }

    bool hasShortCut(const Statement& statement) const
    {
        const Value* constant =
            statement.value == noNode ? nullptr : m_program.constantOf(m_program.node(statement.value));
        return isQuick(m_program, statement)
               && (!constant || constant->isPlain() || statement.kind != Statement::Kind::Branch);
    }

    void arrive()
    {
        Spot& spot = spotOf(m_number);
        if (spot.fromAbove) {
            m_bench.copies = m_fallsThrough ? m_bench.copies.commonWith(*spot.fromAbove) : *spot.fromAbove;
            m_code.bind(spot.join);
        }
        if (m_plan.startsLoop(m_number)) {
            m_bench.makeCopies(m_plan.forRounds(m_number, m_bench.copies), m_number);
            m_code.align(asmjit::AlignMode::kCode, 16);
        }
        spot.ready = m_code.newLabel();
        spot.copies = m_bench.copies;
        m_code.bind(spot.ready);
        m_fallsThrough = true;
    }

    // For a jump down from here.
    asmjit::Label joinAt(int statement)
    {
        Spot& spot = spotOf(statement);
        if (!spot.fromAbove)
            spot.join = m_code.newLabel();
        spot.fromAbove = m_bench.copies.commonWith(spot.fromAbove.value_or(m_bench.copies));
        return spot.join;
    }

    // For a jump from anywhere that has no copies.
    asmjit::Label landingAt(int statement)
    {
        Spot& spot = spotOf(statement);
        if (!spot.landing.isValid()) {
            spot.landing = m_code.newLabel();
            m_bench.putAside([this, &spot, statement] {
                m_code.bind(spot.landing);
                m_bench.copies = {};
                m_bench.makeCopies(spot.copies, statement);
                m_code.jmp(spot.ready);
            });
        }
        return spot.landing;
    }

    void jump(const asmjit::Label& label)
    {
        m_code.jmp(label);
        m_fallsThrough = false;
    }

    void callMachine(int number)
    {
        m_code.mov(eax, number);
        m_code.call(m_bench.gates.perform);
    }

    // Falls through if the next statement is next.
    void performAndFollow(int number)
    {
        callMachine(number);
        if (const int target = m_program.statement(number).target; target >= 0) {
            m_code.cmp(eax, target);
            m_code.je(landingAt(target));
        }
        m_code.cmp(eax, number + 1);
        m_code.jne(m_bench.gates.leave);
    }

    void recoverCopies()
    {
        m_bench.copies = {};
        if (hasShortCut(m_program.statement(m_number + 1)))
            m_bench.makeCopies(m_plan.carriedAt(m_number), m_number + 1);
    }

    // Statements that only evaluate need less of Core than the others.
    void emitPerformed(const Statement& statement)
    {
        using enum Statement::Kind;
        if (statement.kind != Set && statement.kind != Append && statement.kind != Branch) {
            performAndFollow(m_number);
            return recoverCopies();
        }
        if (const Node& value = m_program.node(statement.value);
            value.kind == Node::Kind::LetterOf || value.kind == Node::Kind::TextLength)
            return emitTextReading(statement, value);
        m_code.mov(rsi, asmjit::imm(&statement));
        m_code.mov(rax, asmjit::imm(statement.kind == Set      ? &evaluateSet
                                    : statement.kind == Append ? &evaluateAppend
                                                               : &evaluateBranch));
        m_code.call(m_bench.gates.evaluate);
        if (statement.kind == Branch) {
            m_code.test(al, al);
            m_code.jnz(landingAt(statement.target));
        }
        recoverCopies();
    }

    void emitTextReading(const Statement& statement, const Node& value)
    {
        const auto pointAt = [this](const x86::Gp& argument, NodeId id) {
            if (const Value* constant = m_program.constantOf(m_program.node(id)))
                m_code.mov(argument, asmjit::imm(constant));
            else
                m_code.lea(argument, memberOf(m_program.node(id).place));
        };
        const bool picksLetter = value.kind == Node::Kind::LetterOf;
        m_code.lea(rdi, memberOf(statement.place));
        pointAt(rsi, value.left);
        if (picksLetter)
            pointAt(rdx, value.right);
        m_code.mov(rax, picksLetter ? asmjit::imm(&setToLetter) : asmjit::imm(&setToLength));
        m_code.call(m_bench.gates.callFunction);
        recoverCopies();
    }

    void allowGivingUp()
    {
        const Chains::Link chain = m_chains.of(m_number);
        if (chain.first == m_number) {
            m_giveUp = m_code.newLabel();
            m_bench.putAside([this, chain, giveUp = m_giveUp] {
                m_code.bind(giveUp);
                for (int number = chain.first; number <= chain.last; ++number)
                    performAndFollow(number);
                m_code.jmp(landingAt(chain.last + 1));
            });
        }
        m_bench.task.giveUp = m_giveUp;
    }

    void emitShortCut(const Statement& statement)
    {
        using enum Statement::Kind;
        if (statement.kind != Jump && statement.kind != CountDown && statement.kind < Call)
            allowGivingUp();
        switch (statement.kind) {
        // clang-format off
        case Set:        return m_writes.emitSet(statement);
        case Replace:    return m_writes.emitReplace(statement, landingAt(m_number + 1));
        case Add:        return m_writes.emitAdd(statement, landingAt(m_number + 1));
        case Delete:     return m_writes.emitDelete(statement);
        case SetCounter: return m_writes.emitSetCounter(statement);
        case Jump:       return jump(joinAt(statement.target));
        case Branch:     return emitBranch(statement);
        case Discard:    return emitDiscard(statement);
        case CountDown:  return emitCountDown(statement);
        case LoopEnd:    return emitLoopEnd(statement);
        case Call:       return emitCall(statement);
        default:         return emitReturn(statement);
            // clang-format on
        }
    }

    void emitBranch(const Statement& statement)
    {
        const x86::CondCode isTrue = m_tests.test(statement.value);
        m_code.j(statement.when ? isTrue : x86::negateCond(isTrue), joinAt(statement.target));
    }

    void emitDiscard(const Statement& statement)
    {
        m_expressions.giveUpOnNaN(m_expressions.number(statement.index, 0));
        jump(joinAt(statement.target));
    }

    void emitCountDown(const Statement& statement)
    {
        m_code.dec(memberOf(statement.place));
        m_code.js(joinAt(statement.target));
    }

    // Code for when the step that was just taken leads to a question, which is the machine's to ask.
    void giveStepBack(const asmjit::Label& giveUp)
    {
        m_code.inc(reg::stepsToQuestion);
        m_code.jmp(giveUp);
    }

    void emitLoopEnd(const Statement& statement)
    {
        const Spot& round = spotOf(statement.target);
        m_bench.makeCopies(round.copies, m_number);
        m_code.dec(reg::stepsToQuestion);
        m_code.jnz(round.ready);
        giveStepBack(m_bench.task.giveUp);
        m_fallsThrough = false;
    }

    // A call is opened in Core, as the machine does it, and then also made on the processor's stack, since
    // that is the only kind of return that processors foresee.
    void emitCall(const Statement& statement)
    {
        const Site& site = m_program.sites[size_t(statement.site)];
        const Routine& callee = m_program.routines[size_t(site.callee)];
        const asmjit::Label opened = m_code.newLabel();
        m_bench.task.giveUp = m_code.newLabel();
        m_bench.putAside([this, opened, giveUp = m_bench.task.giveUp, number = m_number, &callee] {
            m_code.bind(giveUp);
            callMachine(number);
            m_code.cmp(eax, callee.entry);
            m_code.jne(m_bench.gates.leave);
            m_bench.copies = {};
            m_bench.makeCopies(RegisterPlan::ofArguments(callee, {}), callee.entry);
            m_code.jmp(opened);
        });
        m_bench.makeCopies(RegisterPlan::ofArguments(callee, statement.place), m_number);
        openCall(statement);
        m_code.bind(opened);
        enterRoutine(site.callee);

        m_code.sub(reg::nextFrame, sizeof(CallFrame));
        m_code.sub(reg::window, statement.place.bytes());
        landingAt(m_number + 1);
        if (site.afterStop != m_number + 1) {
            m_code.test(eax, Gates::stopBit);
            m_code.jnz(landingAt(site.afterStop));
        }
        recoverCopies();
    }

    void openCall(const Statement& statement)
    {
        m_code.cmp(reg::nextFrame, inCore(offsetof(Core, endOfFrames)));
        m_code.je(m_bench.task.giveUp);
        m_code.lea(rax, x86::ptr(reg::window, int(statement.place.bytes())));
        m_code.cmp(rax, inCore(offsetof(Core, highestWindow)));
        m_code.ja(m_bench.task.giveUp);
        const asmjit::Label lastStep = m_code.newLabel();
        m_code.dec(reg::stepsToQuestion);
        m_code.jz(lastStep);
        m_bench.putAside([this, lastStep, giveUp = m_bench.task.giveUp] {
            m_code.bind(lastStep);
            giveStepBack(giveUp);
        });
        m_code.mov(reg::window, rax);
        m_code.mov(rax, asmjit::imm(m_program.codeOf(m_number)));
        m_code.mov(x86::ptr(reg::nextFrame, offsetof(CallFrame, call)), rax);
        m_code.add(reg::nextFrame, sizeof(CallFrame));
    }

    void enterRoutine(int callee)
    {
        const int entry = m_program.routines[size_t(callee)].entry;
        if (entry == m_routine.entry) {
            m_code.call(m_start);
            return;
        }
        m_code.mov(rcx, asmjit::imm(m_starts + callee));
        m_code.mov(rcx, x86::ptr(rcx));
        m_code.mov(eax, entry);
        m_code.test(rcx, rcx);
        m_code.jz(m_bench.gates.leave);
        m_code.call(rcx);
    }

    void emitReturn(const Statement& statement)
    {
        m_code.mov(eax, statement.kind == Statement::Kind::Return ? m_number : m_number | Gates::stopBit);
        m_code.ret();
        m_fallsThrough = false;
    }

    X86Bench& m_bench;
    x86::Assembler& m_code;
    const Program& m_program;
    const Routine& m_routine;
    const void* const* m_starts;
    const RegisterPlan m_plan;
    const Chains m_chains;
    X86Expressions m_expressions;
    X86Tests m_tests;
    X86Writes m_writes;
    std::vector<Spot> m_spots;
    asmjit::Label m_start;
    asmjit::Label m_giveUp; // Of the present chain.
    int m_number = 0;
    bool m_fallsThrough = true;
};

} // namespace

X86Entries emitStatements(X86Bench& bench, const Program& program, int routine, const void* const* starts,
                          const Places* now)
{
    return StatementEmitter(bench, program, routine, starts, now).emit();
}

} // namespace windfall
