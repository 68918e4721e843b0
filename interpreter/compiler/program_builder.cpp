#include "interpreter/compiler/program_builder.h"

namespace windfall {

template <typename Declaration>
ProgramBuilder::Names::Names(const QList<Declaration>& own, const QList<Declaration>& stage)
{
    // Backwards, so that the one that should win is inserted last.
    for (const auto& [declarations, space] :
         {std::pair(&stage, Operand::Space::Stage), std::pair(&own, Operand::Space::Own)}) {
        for (int index = int(declarations->size()) - 1; index >= 0; --index) {
            m_byId.insert(declarations->at(index).id, {space, index});
            m_byName.insert(declarations->at(index).name, {space, index});
        }
    }
}

std::optional<Operand> ProgramBuilder::Names::find(const Field* field) const
{
    if (!field)
        return std::nullopt;
    if (const auto found = m_byId.find(field->id); found != m_byId.end() && !field->id.isEmpty())
        return *found;
    if (const auto found = m_byName.find(field->value); found != m_byName.end())
        return *found;
    return std::nullopt;
}

ProgramBuilder::ProgramBuilder(const CompileContext& context)
    : m_context(context), m_variables(context.sprite.variables, context.stage.variables),
      m_lists(context.sprite.lists, context.stage.lists)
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
    return m_variables.find(block.field(u"VARIABLE"));
}

std::optional<Operand> ProgramBuilder::list(const Block& block) const
{
    return m_lists.find(block.field(u"LIST"));
}

} // namespace windfall
