#include "interpreter/native/compile_budget.h"

#include "interpreter/compiler/inference.h"

namespace windfall {
namespace {

int workOfTree(const Program& program, NodeId id)
{
    constexpr int workOfCall = 12; // With its copies made again.
    if (id == noNode)
        return 0;
    const Node& node = program.node(id);
    const bool calls = node.kind == Node::Kind::Modulo || node.kind == Node::Kind::Maths;
    return (calls ? workOfCall : 1) + workOfTree(program, node.left) + workOfTree(program, node.right);
}

} // namespace

int workOfCompiling(const Program& program, const Routine& routine)
{
    constexpr int workOfMapping = 200;
    constexpr int workOfStatement = 8;
    constexpr int depthThatDoubles = 8; // Each loop around a statement studies it.
    int work = workOfMapping;
    for (int number = routine.entry; number < routine.end && work <= compileWorkInFrame; ++number) {
        const Statement& statement = program.statement(number);
        const bool writesItem =
            statement.kind == Statement::Kind::Replace || statement.kind == Statement::Kind::Add;
        int own = writesItem ? 2 * workOfStatement : workOfStatement;
        if (isQuick(program, statement))
            own += workOfTree(program, statement.index) + workOfTree(program, statement.value);
        const int depth = program.sites[size_t(statement.site)].depth;
        work += own + own * depth / depthThatDoubles;
    }
    return work;
}

bool takeCompileWork(RunState& run, int work)
{
    CompileWatch& watch = run.compiling;
    if (watch.frame != run.frame)
        watch = {.frame = run.frame};
    if (watch.work + work > compileWorkInFrame)
        return false;
    watch.work += work;
    return true;
}

} // namespace windfall
