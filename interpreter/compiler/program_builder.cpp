#include "interpreter/compiler/program_builder.h"

#include "interpreter/compiler/inference.h"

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

int ProgramBuilder::add(Statement statement)
{
    statement.site = m_site;
    m_program.statements.push_back(statement);
    return here() - 1;
}

void ProgramBuilder::aim(int jump, int destination)
{
    m_program.statements[size_t(jump)].target = destination;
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

NodeId ProgramBuilder::make(const Node& node)
{
    m_program.nodes.push_back(withInferences(m_program, node));
    return NodeId(m_program.nodes.size()) - 1;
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
    if (kind == NameKind::List)
        return Operand(isOwn ? Operand::Space::OwnList : Operand::Space::StageList, entry->index);
    return Operand(isOwn ? Operand::Space::Own : Operand::Space::Stage, entry->index);
}

} // namespace windfall
