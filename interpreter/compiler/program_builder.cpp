#include "interpreter/compiler/program_builder.h"

namespace windfall {

ProgramBuilder::ProgramBuilder(const CompileContext& context) : m_context(context)
{
    m_program.primitives = context.primitives;
}

void ProgramBuilder::beginRoutine(const QStringList& parameters)
{
    m_parameters = parameters;
    m_nextRegister = int(parameters.size());
    m_program.mostRegisters = std::max(m_program.mostRegisters, m_nextRegister + 1);
    m_site = -1;
}

int ProgramBuilder::add(const Instruction& instruction)
{
    m_program.code.push_back(instruction);
    m_program.siteOfInstruction.push_back(m_site);
    return here() - 1;
}

void ProgramBuilder::aim(int jump, int destination)
{
    m_program.code[size_t(jump)].link = (destination - jump) * int(sizeof(Instruction));
}

void ProgramBuilder::aimHere(const Jumps& jumps)
{
    for (const int jump : jumps)
        aim(jump, here());
}

Operand ProgramBuilder::takeRegister()
{
    const Operand taken = nextRegister();
    m_program.mostRegisters = std::max(m_program.mostRegisters, ++m_nextRegister);
    return taken;
}

Operand ProgramBuilder::constant(Value value)
{
    m_program.constants.push_back(std::move(value));
    return {Operand::Space::Constant, int(m_program.constants.size()) - 1};
}

const Value* ProgramBuilder::constantAt(Operand operand) const
{
    return operand.space() == Operand::Space::Constant ? &m_program.constants[size_t(operand.index())]
                                                       : nullptr;
}

std::optional<Operand> ProgramBuilder::parameter(const QString& name) const
{
    const qsizetype index = m_parameters.lastIndexOf(name);
    return index < 0 ? std::nullopt : std::optional(Operand(Operand::Space::Register, int(index)));
}

std::optional<Operand> ProgramBuilder::variable(const Block& block) const
{
    return find(block.field(u"VARIABLE"), NameKind::Variable, m_variables);
}

std::optional<Operand> ProgramBuilder::list(const Block& block) const
{
    return find(block.field(u"LIST"), NameKind::List, m_lists);
}

std::optional<Operand> ProgramBuilder::find(const Field* field, NameKind kind,
                                            std::optional<Scope>& scope) const
{
    if (!field)
        return std::nullopt;
    if (!scope)
        scope.emplace(kind, m_context.sprite, m_context.stage);
    const Scope::Entry* entry = scope->find(*field);
    if (!entry)
        return std::nullopt;
    const bool isOwn = entry->name.owner == m_context.sprite.id;
    return Operand(isOwn ? Operand::Space::Own : Operand::Space::Stage, entry->index);
}

} // namespace windfall
