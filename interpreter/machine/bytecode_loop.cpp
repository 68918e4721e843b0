#include "interpreter/machine/bytecode_loop.h"

#include "interpreter/machine/instructions.h"

namespace windfall {

// Each form jumps to the next by itself, which processors foresee better than one shared `switch`. A template
// cannot write labels, so these make one for each number of three octal digits.
// clang-format off
#define WINDFALL_8(make, n) make(n##0) make(n##1) make(n##2) make(n##3) make(n##4) make(n##5) make(n##6) make(n##7)
#define WINDFALL_64(make, n) WINDFALL_8(make, n##0) WINDFALL_8(make, n##1) WINDFALL_8(make, n##2) WINDFALL_8(make, n##3) \
                             WINDFALL_8(make, n##4) WINDFALL_8(make, n##5) WINDFALL_8(make, n##6) WINDFALL_8(make, n##7)
#define WINDFALL_320(make) WINDFALL_64(make, 00) WINDFALL_64(make, 01) WINDFALL_64(make, 02) \
                           WINDFALL_64(make, 03) WINDFALL_64(make, 04) 
#define WINDFALL_ADDRESS(n) &&form##n,
#define WINDFALL_FORM(n) form##n: if (Q_LIKELY(instructions.execute<(n)>())) goto* labels[instructions.nextForm()]; goto giveUp;
// clang-format on

void runBytecode(Machine& machine, int first)
{
    static_assert(forms::table.count <= 320);
    static void* const labels[] = {WINDFALL_320(WINDFALL_ADDRESS)};
    std::array<double, Node::mostHeld + 2> spares; // Each is written before it is read.
    machine.core().places.setFirst(Operand::Space::Spare, spares.data());
    Instructions instructions(machine, spares.data());
    for (int next = first; next != Machine::leftTurn;) {
        instructions.takeOverAt(next);
        goto* labels[instructions.nextForm()];
        WINDFALL_320(WINDFALL_FORM)
    giveUp:
        next = machine.performAndHurry(instructions.handOver());
    }
}

} // namespace windfall
