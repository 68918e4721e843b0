#pragma once

#include "interpreter/compiler/program.h"
#include "interpreter/machine/places.h"
#include "interpreter/native/copies.h"

#include <map>

namespace windfall {

// Gives each variable that a routine writes its one register, and finds what its loops carry from one round
// to the next. A number that is only read needs no copy, since a load is slow only soon after a store.
class RegisterPlan {
public:
    // Integers are guessed from the values `now`. Without those, none are.
    RegisterPlan(const Program& program, const Routine& routine, const Places* now);

    // For what a Set writes. None if that would push out what its loop carries.
    std::optional<size_t> registerFor(int statement) const;
    // The exact integers that registers are set aside for at a statement.
    Copies integersAt(int statement) const;
    // What a routine is called with, as seen from where its registers start at `window`.
    static Copies ofArguments(const Routine& callee, Operand window);
    Copies carriedAt(int statement) const;
    bool startsLoop(int statement) const;
    // The copies for each round, given those that reach the loop.
    Copies forRounds(int statement, const Copies& arriving) const;

private:
    struct Loop {
        int first = 0;
        int last = 0;
        bool calls = false; // Another routine or the machine, which no copy survives.
        std::map<Operand, bool> isReadFirst;
        std::vector<Operand> written;
        Copies integers;
        Copies carried;
    };

    void findLoops();
    void assignRegisters();
    void studyLoop(Loop& loop) const;

    void assignIntegers(const Places& now);
    const Loop* loopAround(int statement) const;

    const Program& m_program;
    const Routine& m_routine;
    std::vector<Loop> m_loops;        // Each comes after those inside it.
    std::vector<int> m_innermostLoop; // For each statement, or -1.
    std::map<Operand, size_t> m_registers;
};

} // namespace windfall
