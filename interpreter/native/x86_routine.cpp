#include "interpreter/native/x86_routine.h"

#include "interpreter/native/x86_statements.h"

#include <bit>

namespace windfall {

std::optional<X86Routine> X86Routine::compile(const Program& program, int routine, const void* const* starts,
                                              const Places* now)
{
    if (!asmjit::CpuInfo::host().features().x86().hasSSE4_1())
        return std::nullopt;
    struct Watch final : asmjit::ErrorHandler {
        void handleError(asmjit::Error, const char* message, asmjit::BaseEmitter*) override
        {
            error = message;
        }
        QByteArray error;
    } watch;
    asmjit::CodeHolder holder;
    holder.init(asmjit::Environment::host());
    holder.setErrorHandler(&watch);
    X86Bench bench(holder);
    const X86Entries entries = emitStatements(bench, program, routine, starts, now);

    Q_ASSERT_X(watch.error.isNull() && !holder.hasUnresolvedLinks(), "X86Routine", watch.error.constData());
    if (!watch.error.isNull())
        return std::nullopt;

    // All its jumps and constants are relative, so it runs wherever it is put.
    const asmjit::CodeBuffer& bytes = holder.textSection()->buffer();
    X86Routine compiled;
    compiled.m_memory = ExecutableMemory(std::as_bytes(std::span(bytes.data(), bytes.size())));
    if (!compiled.m_memory.start())
        return std::nullopt;
    compiled.m_first = program.routines[size_t(routine)].entry;
    compiled.m_start = quint32(holder.labelOffset(entries.start));
    for (const asmjit::Label& landing : entries.landings)
        compiled.m_landings.push_back(landing.isValid() ? quint32(holder.labelOffset(landing)) : 0);
    return compiled;
}

X86Routine::Exit X86Routine::run(Machine& machine, int statement) const
{
    const auto enter = std::bit_cast<Gates::Enter>(m_memory.start() + Gates::enterOffset);
    const int next =
        enter(&machine.core(), &machine, m_memory.start() + m_landings[size_t(statement - m_first)]);
    if (next == Machine::leftTurn)
        return {next, false};
    return {next & ~Gates::wrongGuessBit, (next & Gates::wrongGuessBit) != 0};
}

} // namespace windfall
