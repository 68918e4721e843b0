#include "interpreter/native/register_plan.h"

#include "interpreter/compiler/inference.h"
#include "interpreter/native/counting_variables.h"

#include <algorithm>

namespace windfall {
namespace {

constexpr size_t argumentCopies = 4;

// From the other end than variables.
size_t homeOfArgument(size_t argument)
{
    return Copies::numberCount - 1 - argument;
}

} // namespace

RegisterPlan::RegisterPlan(const Program& program, const Routine& routine, const Places* now)
    : m_program(program), m_routine(routine), m_innermostLoop(size_t(routine.end - routine.entry), -1)
{
    findLoops();
    assignRegisters();
    for (Loop& loop : m_loops)
        studyLoop(loop);

    if (now)
        assignIntegers(*now);
}

void RegisterPlan::findLoops()
{
    for (int last = m_routine.entry; last < m_routine.end; ++last) {
        const Statement& statement = m_program.statement(last);
        if (statement.kind != Statement::Kind::LoopEnd)
            continue;
        std::replace(m_innermostLoop.begin() + (statement.target - m_routine.entry),
                     m_innermostLoop.begin() + (last + 1 - m_routine.entry), -1, int(m_loops.size()));
        m_loops.push_back({statement.target, last});
    }
}

// Round and round, a loop at a time, so that the variables of one loop get different registers.
void RegisterPlan::assignRegisters()
{
    std::vector<int> writes;
    for (int number = m_routine.entry; number < m_routine.end; ++number) {
        if (m_program.statement(number).kind == Statement::Kind::Set)
            writes.push_back(number);
    }
    std::ranges::stable_sort(writes, {}, [this](int number) {
        return unsigned(m_innermostLoop[size_t(number - m_routine.entry)]);
    });
    for (const int number : writes)
        m_registers.emplace(m_program.statement(number).place, m_registers.size() % Copies::numberCount);
}

// A loop carries what it reads first and writes later.
void RegisterPlan::studyLoop(Loop& loop) const
{
    const auto noteRead = [&](Operand variable) { loop.isReadFirst.emplace(variable, true); };
    for (int number = loop.first; number <= loop.last; ++number) {
        const Statement& statement = m_program.statement(number);
        if (!isQuick(m_program, statement) || statement.kind == Statement::Kind::Call) {
            loop.calls = true;
            continue;
        }
        m_program.forEachRead(statement.index, noteRead);
        if (statement.kind != Statement::Kind::Discard)
            m_program.forEachRead(statement.value, noteRead);
        if (statement.kind != Statement::Kind::Set)
            continue;
        loop.written.push_back(statement.place);
        std::optional<Operand>& carried = loop.carried.numbers[m_registers.at(statement.place)];
        if (loop.isReadFirst.emplace(statement.place, false).first->second && !carried)
            carried = statement.place;
    }
}

// Loops inside one another share their integers, so that none is converted on the way in.
void RegisterPlan::assignIntegers(const Places& now)
{
    const Loop* outermost = nullptr;
    for (auto loop = m_loops.rbegin(); loop != m_loops.rend(); ++loop) {
        if (loop->calls)
            continue;
        if (outermost && loop->last >= outermost->first) {
            loop->integers = outermost->integers;
        } else {
            outermost = &*loop;
            const std::vector<Operand> variables = countingVariables(m_program, loop->first, loop->last, now);
            for (size_t home = 0; home < std::min(variables.size(), Copies::integerCount); ++home)
                loop->integers.integers[home] = {variables[home], true};
        }
        for (const auto& [variable, isReadFirst] : loop->isReadFirst) {
            if (const std::optional<size_t> home = loop->integers.integerOf(variable, true);
                home && isReadFirst)
                loop->carried.integers[*home] = {variable, true};
        }
    }
}

const RegisterPlan::Loop* RegisterPlan::loopAround(int statement) const
{
    const int loop = m_innermostLoop[size_t(statement - m_routine.entry)];
    return loop < 0 ? nullptr : &m_loops[size_t(loop)];
}

std::optional<size_t> RegisterPlan::registerFor(int statement) const
{
    const Statement& set = m_program.statement(statement);
    if (const Site& site = m_program.sites[size_t(set.site)]; site.call >= 0) {
        const int argument = set.place.index() - m_program.statement(site.call).place.index();
        if (set.place.space() == Operand::Space::Register && argument >= 0
            && size_t(argument) < argumentCopies)
            return homeOfArgument(size_t(argument));
    }
    const size_t home = m_registers.at(set.place);
    const bool isFree = carriedAt(statement).numbers[home].value_or(set.place) == set.place;
    return isFree ? std::optional(home) : std::nullopt;
}

Copies RegisterPlan::ofArguments(const Routine& callee, Operand window)
{
    Copies copies;
    for (size_t argument = 0; argument < std::min(argumentCopies, size_t(callee.parameters.size()));
         ++argument)
        copies.numbers[homeOfArgument(argument)] =
            Operand(Operand::Space::Register, window.index() + int(argument));
    return copies;
}

Copies RegisterPlan::integersAt(int statement) const
{
    const Loop* loop = loopAround(statement);
    return loop ? loop->integers : Copies();
}

Copies RegisterPlan::carriedAt(int statement) const
{
    const Loop* loop = loopAround(statement);
    return loop ? loop->carried : Copies();
}

bool RegisterPlan::startsLoop(int statement) const
{
    const Loop* loop = loopAround(statement);
    return loop && loop->first == statement;
}

// What the loop leaves alone may stay.
Copies RegisterPlan::forRounds(int statement, const Copies& arriving) const
{
    const Loop& loop = *loopAround(statement);
    Copies copies = loop.calls ? Copies() : arriving;
    for (const Operand variable : loop.written) {
        copies.drop(variable);
        copies.numbers[m_registers.at(variable)].reset();
    }
    copies.integers = copies.commonWith(loop.integers).integers;
    return loop.carried.orElse(copies);
}

} // namespace windfall
