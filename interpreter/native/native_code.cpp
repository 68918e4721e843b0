#include "interpreter/native/native_code.h"

#include "interpreter/machine/machine.h"
#include "interpreter/native/compile_budget.h"
#include "interpreter/native/x86_routine.h"

#include <algorithm>

namespace windfall {

// The machine code of one Program, made a routine at a time as each turns out to be hot.
class NativeCode {
public:
    explicit NativeCode(const Program& program)
        : m_routines(program.routines.size()), m_starts(program.routines.size())
    {
    }

    // Null while the bytecode is to go on.
    const X86Routine* codeFor(Machine& machine, int routine, int stepsTaken)
    {
        // Compiling a small routine takes about as long as this many steps of bytecode.
        constexpr int hotFromSteps = 3000;
        constexpr int stepsForComingBy = 10;
        Progress& progress = m_routines[size_t(routine)];
        if (progress.isSettled)
            return progress.code ? &*progress.code : nullptr;
        progress.heat = std::min(progress.heat + stepsTaken + stepsForComingBy, hotFromSteps);
        RunState& run = machine.run();
        const bool waitsForHeat = run.engine == Engine::Native;
        if (waitsForHeat && progress.heat < hotFromSteps)
            return nullptr;

        const Program& program = machine.program();
        if (!progress.work)
            progress.work = workOfCompiling(program, program.routines[size_t(routine)]);
        progress.isSettled = progress.work > compileWorkInFrame;
        if (progress.isSettled || (waitsForHeat && !takeCompileWork(run, progress.work)))
            return nullptr;
        progress.isSettled = true;
        const Places* now = progress.guessesLeft > 0 ? &machine.core().places : nullptr;
        progress.code = X86Routine::compile(program, routine, m_starts.data(), now);
        if (!progress.code)
            return nullptr;
        m_starts[size_t(routine)] = progress.code->start();
        return &*progress.code;
    }

    // No machine code is running now. The next is made from the values that proved this wrong.
    void dropWrongGuess(int routine)
    {
        Progress& progress = m_routines[size_t(routine)];
        m_starts[size_t(routine)] = nullptr;
        progress.code.reset();
        progress.isSettled = false;
        --progress.guessesLeft;
    }

    int routineCount() const { return int(m_starts.size()) - int(std::ranges::count(m_starts, nullptr)); }

private:
    struct Progress {
        int guessesLeft = 3;
        int heat = 0;
        int work = 0;
        bool isSettled = false; // It has code, or never will.
        std::optional<X86Routine> code;
    };

    std::vector<Progress> m_routines;
    std::vector<const void*> m_starts;
};

int runNativeCode(Machine& machine, int statement, int stepsTaken)
{
    const Program& program = machine.program();
    if (!program.nativeCode)
        program.nativeCode = std::make_shared<NativeCode>(program);
    const auto routineOf = [&](int number) {
        return program.sites[size_t(program.statement(number).site)].routine;
    };
    while (statement != Machine::leftTurn && machine.core().warps) {
        const Statement& next = program.statement(statement);
        if (next.kind == Statement::Kind::Return || next.kind == Statement::Kind::StopScript) {
            statement = machine.perform(statement);
            continue;
        }

        const X86Routine* code =
            program.nativeCode->codeFor(machine, routineOf(statement), std::exchange(stepsTaken, 0));
        if (!code || !code->canEnterAt(statement))
            break;
        const X86Routine::Exit exit = code->run(machine, statement);
        statement = exit.statement;
        if (exit.hasGuessedWrong)
            program.nativeCode->dropWrongGuess(routineOf(statement));
    }
    return statement;
}

int nativeRoutineCount(const Program& program)
{
    return program.nativeCode ? program.nativeCode->routineCount() : 0;
}

} // namespace windfall
