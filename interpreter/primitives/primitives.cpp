#include "interpreter/primitives/primitives.h"

#include "interpreter/primitives/categories.h"

namespace windfall {

Primitives::Primitives(Catalogue catalogue) : m_catalogue(std::move(catalogue))
{
    for (const auto registerCategory : {registerMotion, registerLooks, registerSound, registerEvents,
                                        registerControl, registerSensing, registerOperators, registerData,
                                        registerPen, registerMusic, registerMakeyMakey, registerUnavailable})
        registerCategory(*this);
}

Primitive& Primitives::add(const QString& opcode)
{
    const auto [entry, isNew] = m_primitives.try_emplace(opcode);
    if (const BlockSpec* spec = m_catalogue.find(opcode); spec && isNew) {
        for (const Argument& argument : spec->arguments)
            entry->second.arguments.append(argument.name);
    }
    return entry->second;
}

void Primitives::addReporter(const QString& opcode, Primitive::Reporter reporter)
{
    add(opcode).reporter = std::move(reporter);
}

void Primitives::addReporterWithTraces(const QString& opcode, Primitive::Reporter reporter)
{
    addReporter(opcode, std::move(reporter));
    add(opcode).leavesTraces = true;
}

void Primitives::addHat(const QString& opcode, WhileRunning whileRunning)
{
    Primitive& hat = add(opcode);
    hat.isHat = true;
    hat.restarts = whileRunning == WhileRunning::Restart;
}

void Primitives::addEdgeHat(const QString& opcode, Primitive::Reporter condition)
{
    addHat(opcode, WhileRunning::Ignore);
    addReporter(opcode, std::move(condition));
    m_edgeHats.push_back(find(opcode));
}

const Primitive* Primitives::find(const QString& opcode) const
{
    const auto found = m_primitives.find(opcode);
    return found == m_primitives.end() ? nullptr : &found->second;
}

} // namespace windfall
