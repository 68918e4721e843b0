#include "interpreter/native/x86_gates.h"

#include <algorithm>

namespace windfall {
namespace {

using x86::Assembler, x86::Gp, x86::ptr;
using namespace x86::regs;

// These are what Windows wants kept, which is more than other systems do.
constexpr std::array<Gp, 8> keptForCaller = {rbx, rbp, rsi, rdi, r12, r13, r14, r15};
constexpr uint32_t firstKeptXmm = 6;
constexpr uint32_t xmmCount = 16;
constexpr int xmmBytes = 16;

bool callsAsWindows()
{
    return asmjit::Environment::host().isPlatformWindows();
}

// Calls `move` with each xmm register that must be kept, and its place on the stack.
void forEachKeptXmm(const auto& move)
{
    for (uint32_t number = firstKeptXmm; number < xmmCount && callsAsWindows(); ++number)
        move(x86::xmm(number), ptr(rsp, int(number) * xmmBytes));
}

// A custom block's call takes eight bytes. A deeper recursion leaves, and comes back with an empty stack.
constexpr int mostStackBytes = 128 * 1024;

int performStatement(Machine* machine, int statement) noexcept
{
    return machine->perform(statement);
}

void readCore(Assembler& code)
{
    code.mov(reg::window, firstOf(Operand::Space::Register));
    code.mov(reg::ownLists, firstOf(Operand::Space::OwnList));
    code.mov(reg::stageLists, firstOf(Operand::Space::StageList));
    code.mov(reg::nextFrame, inCore(offsetof(Core, nextFrame)));
    code.mov(reg::stepsAndActions.r32(), inCore(offsetof(Core, stepsToQuestion)));
}

void writeCore(Assembler& code)
{
    code.mov(firstOf(Operand::Space::Register), reg::window);
    code.mov(inCore(offsetof(Core, nextFrame)), reg::nextFrame);
    code.movzx(ecx, reg::stepsToQuestion);
    code.mov(inCore(offsetof(Core, stepsToQuestion)), ecx);
    code.shr(reg::stepsAndActions, reg::actionsShift);
    code.mov(rcx, inCore(offsetof(Core, actions)));
    code.add(ptr(rcx), reg::stepsAndActions);
}

// Our own calls leave the stack as it comes. This one overwrites rbp.
void callAligned(Assembler& code)
{
    code.mov(rbp, rsp);
    code.and_(rsp, -16);
    if (callsAsWindows()) {
        constexpr int roomForArguments = 32;
        code.sub(rsp, roomForArguments);
        code.mov(r8, rdx);
        code.mov(rdx, rsi);
        code.mov(rcx, rdi);
    }
    code.call(rax);
    code.mov(rsp, rbp);
}

void emitEnterAndLeave(Assembler& code, const Gates& gates)
{
    for (const Gp& kept : keptForCaller)
        code.push(kept);
    code.sub(rsp, xmmCount * xmmBytes);
    forEachKeptXmm([&](const x86::Xmm& kept, const x86::Mem& place) { code.movups(place, kept); });
    if (callsAsWindows()) {
        code.mov(rdi, rcx);
        code.mov(rsi, rdx);
        code.mov(rdx, r8);
    }
    code.push(rsi); // The Machine, where Core::nativeStack points.
    code.mov(reg::core, rdi);
    code.mov(inCore(offsetof(Core, nativeStack)), rsp);
    code.mov(reg::ownValues, firstOf(Operand::Space::Own));
    code.mov(reg::stageValues, firstOf(Operand::Space::Stage));
    readCore(code);
    code.call(rdx);
    code.and_(eax, ~Gates::stopBit); // The machine closes a call that was open before.

    code.bind(gates.leave);
    writeCore(code);
    code.mov(rsp, inCore(offsetof(Core, nativeStack)));
    code.pop(rsi);
    forEachKeptXmm([&](const x86::Xmm& kept, const x86::Mem& place) { code.movups(kept, place); });
    code.add(rsp, xmmCount * xmmBytes);
    std::for_each(keptForCaller.rbegin(), keptForCaller.rend(), [&](const Gp& kept) { code.pop(kept); });
    code.ret();
}

// It is called at least once in a hundred steps, which is often enough to look at the stack.
void emitPerform(Assembler& code, const Gates& gates)
{
    code.bind(gates.perform);
    writeCore(code);
    code.mov(rcx, inCore(offsetof(Core, nativeStack)));
    code.mov(rdi, ptr(rcx));
    code.mov(esi, eax);
    code.mov(rax, asmjit::imm(&performStatement));
    callAligned(code);
    readCore(code);
    code.lea(rcx, ptr(rsp, mostStackBytes));
    code.cmp(rcx, inCore(offsetof(Core, nativeStack)));
    code.jb(gates.leave);
    code.ret();
}

void emitCallFunction(Assembler& code, const Gates& gates)
{
    constexpr std::array<Gp, 3> atRisk = {reg::nextFrame, reg::ownLists, reg::stageLists};
    code.bind(gates.evaluate);
    code.mov(firstOf(Operand::Space::Register), reg::window);
    code.mov(rdi, inCore(offsetof(Core, nativeStack)));
    code.mov(rdi, ptr(rdi));
    code.bind(gates.callFunction);
    for (const Gp& kept : atRisk)
        code.push(kept);
    callAligned(code);
    std::for_each(atRisk.rbegin(), atRisk.rend(), [&](const Gp& kept) { code.pop(kept); });
    code.ret();
}

} // namespace

Gates emitGates(x86::Assembler& code)
{
    Gates gates{code.newLabel(), code.newLabel(), code.newLabel(), code.newLabel()};
    code.embedUInt8(0, Gates::enterOffset);
    emitEnterAndLeave(code, gates);
    emitPerform(code, gates);
    emitCallFunction(code, gates);
    return gates;
}

} // namespace windfall
