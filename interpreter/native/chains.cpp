#include "interpreter/native/chains.h"

#include <set>

namespace windfall {
namespace {

bool setsNumber(const Program& program, const Statement& statement)
{
    if (statement.kind != Statement::Kind::Set)
        return false;
    const Node& value = program.node(statement.value);
    return value.isQuick && value.isWorkedOutNumber();
}

// A chain ends at the first Set that overwrites what it has used.
int lastOfChain(const Program& program, int first, const std::set<int>& jumpedTo)
{
    constexpr int longest = 16;
    std::set<Operand> used;
    for (int last = first;; ++last) {
        const Statement& statement = program.statement(last);
        if (!setsNumber(program, statement))
            return last;
        program.forEachRead(statement.value, [&](Operand variable) { used.insert(variable); });
        if (!used.insert(statement.place).second || last + 1 - first == longest || jumpedTo.contains(last + 1)
            || !setsNumber(program, program.statement(last + 1)))
            return last;
    }
}

} // namespace

Chains::Chains(const Program& program, const Routine& routine) : m_entry(routine.entry)
{
    std::set<int> jumpedTo;
    for (int number = routine.entry; number < routine.end; ++number)
        jumpedTo.insert(program.statement(number).target);
    for (int first = routine.entry; first < routine.end;) {
        const int last = lastOfChain(program, first, jumpedTo);
        m_links.resize(size_t(last + 1 - m_entry), {first, last});
        std::set<Operand> readLater;
        for (int number = last; number > first; --number) {
            program.forEachRead(program.statement(number).value,
                                [&](Operand variable) { readLater.insert(variable); });
            m_links[size_t(number - 1 - m_entry)].needsCheck =
                !readLater.contains(program.statement(number - 1).place);
        }
        first = last + 1;
    }
}

} // namespace windfall
