#pragma once

#include "interpreter/compiler/compiler.h"
#include "sprites/model/scope.h"

namespace windfall {

// The compiler's workbench: it appends statements and nodes, hands out registers and resolves names.
class ProgramBuilder {
public:
    // Jumps that still wait for their destination.
    using Jumps = std::vector<int>;

    // Frees the registers that were taken during its life.
    class RegisterScope {
    public:
        explicit RegisterScope(ProgramBuilder& builder) : m_builder(builder), m_mark(builder.m_nextRegister)
        {
        }
        RegisterScope(const RegisterScope&) = delete;
        RegisterScope& operator=(const RegisterScope&) = delete;
        ~RegisterScope() { m_builder.m_nextRegister = m_mark; }

    private:
        ProgramBuilder& m_builder;
        int m_mark;
    };

    explicit ProgramBuilder(const CompileContext& context);

    const CompileContext& context() const { return m_context; }
    Program& program() { return m_program; }

    void beginRoutine(const QStringList& parameters);
    // The site that the next instructions belong to.
    int site() const { return m_site; }
    void setSite(int site) { m_site = site; }

    int here() const { return int(m_program.statements.size()); }
    // Returns the statement's number.
    int add(Statement statement);
    void aim(int jump, int destination);
    void aimHere(const Jumps& jumps);

    Operand nextRegister() const { return {Operand::Space::Register, m_nextRegister}; }
    Operand takeRegister();
    Operand constant(Value value);

    NodeId make(const Node& node);
    NodeId read(Operand place) { return make({.kind = Node::Kind::Read, .place = place}); }
    NodeId literal(Value value) { return read(constant(std::move(value))); }
    void set(Operand place, NodeId value)
    {
        add({.kind = Statement::Kind::Set, .place = place, .value = value});
    }

    std::optional<Operand> parameter(const QString& name) const;
    // By the block's VARIABLE or LIST field.
    std::optional<Operand> variable(const Block& block) const;
    std::optional<Operand> list(const Block& block) const;

private:
    std::optional<Operand> find(const Field* field, NameKind kind, std::optional<Scope>& scope) const;

    const CompileContext& m_context;
    // Made at their first use: a monitor's reporter is compiled in every frame, and names nothing.
    mutable std::optional<Scope> m_variables;
    mutable std::optional<Scope> m_lists;
    Program m_program;
    QStringList m_parameters;
    int m_nextRegister = 0;
    int m_site = -1;
};

} // namespace windfall
