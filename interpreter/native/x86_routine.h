#pragma once

#include "interpreter/compiler/program.h"
#include "interpreter/native/executable_memory.h"

#include <optional>

namespace windfall {

class Machine;
struct Places;

// One routine as machine code for x86-64 with SSE 4.1.
class X86Routine {
public:
    // `starts` is where the code will look for that of other routines, by their number. It leaves for the
    // machine where it finds null. Integers are guessed from the values `now`, if given.
    // None if the processor is too old, or the system refuses the memory.
    static std::optional<X86Routine> compile(const Program& program, int routine, const void* const* starts,
                                             const Places* now);

    // For a call from other machine code.
    const void* start() const { return m_memory.start() + m_start; }
    // Every loop can be entered, and so can the routine's start and whatever follows a call.
    bool canEnterAt(int statement) const { return m_landings[size_t(statement - m_first)] != 0; }
    struct Exit {
        int statement; // At which the machine goes on.
        bool hasGuessedWrong;
    };
    Exit run(Machine& machine, int statement) const;

private:
    ExecutableMemory m_memory;
    int m_first = 0;
    quint32 m_start = 0;
    std::vector<quint32> m_landings; // Offsets for each statement from the first, or 0.
};

} // namespace windfall
