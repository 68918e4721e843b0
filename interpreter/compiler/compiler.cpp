#include "interpreter/compiler/compiler.h"

#include "interpreter/compiler/bytecode_writer.h"
#include "interpreter/compiler/expression_compiler.h"

namespace windfall {
namespace {

bool isDefinition(const Block& block)
{
    return block.opcode == u"procedures_definition" && block.procedure;
}

// Files from TurboWarp can have custom blocks in slots. These, innermost and leftmost first.
void collectCallsInSlots(const Block& block, Stack& calls)
{
    for (const Input& input : block.inputs) {
        if (const Block* reporter = isMouth(input) ? nullptr : reporterIn(&input)) {
            collectCallsInSlots(*reporter, calls);
            if (reporter->opcode == u"procedures_call")
                calls.append(*reporter);
        }
    }
}

// Compiles stacks of blocks into routines and sites.
class ScriptCompiler {
public:
    ScriptCompiler(const CompileContext& context, const Scripts& scripts)
        : m_scripts(scripts), m_builder(context), m_program(m_builder.program()), m_expressions(m_builder),
          m_flattener(m_builder)
    {
    }

    Program compile()
    {
        // Backwards, since the first definition of a block is the one that counts.
        for (int index = int(m_scripts.size()) - 1; index >= 0; --index) {
            if (const Block& top = m_scripts[index].blocks.first(); isDefinition(top))
                m_definitions.insert(top.procedure->code, index);
        }
        for (const Script& script : m_scripts)
            compileRoutine(script.blocks);
        for (const Site& site : m_program.sites) {
            if (site.call >= 0)
                m_builder.aim(site.call, m_program.routines[size_t(site.callee)].entry);
        }
        // A jump to a routine's end may as well be that end.
        for (Statement& statement : m_program.statements) {
            if (statement.kind == Kind::Jump && m_program.statement(statement.target).kind == Kind::Return)
                statement = {.kind = Kind::Return, .site = statement.site};
        }
        return std::move(m_program);
    }

private:
    using Jumps = ProgramBuilder::Jumps;
    using Kind = Statement::Kind;

    Site& site() { return m_program.sites[size_t(m_builder.site())]; }

    void compileRoutine(const Stack& blocks)
    {
        const Block& top = blocks.first();
        Routine routine{.topBlock = top.id, .start = {int(m_program.sites.size())}};
        if (isDefinition(top)) {
            for (const Parameter& parameter : top.procedure->parameters)
                routine.parameters.append(parameter.name);
        }
        m_builder.beginRoutine(routine.parameters);
        const Primitive* hat = m_builder.context().primitives->find(top.opcode);
        if (hat && hat->isHat) {
            m_program.routinesByHat[hat].push_back(int(m_program.routines.size()));
            routine.hatKey = top.fields.isEmpty() ? QString() : top.fields.first().value.toUpper();
            if (hat->reporter)
                routine.condition = compileCondition(top, *hat);
        }
        routine.entry = m_builder.here();
        compileStack(blocks);
        m_builder.setSite(routine.start.site);
        m_builder.add({Kind::Return});
        routine.end = m_builder.here();
        m_program.routines.push_back(std::move(routine));
    }

    int compileCondition(const Block& top, const Primitive& hat)
    {
        const ProgramBuilder::RegisterScope scope(m_builder);
        const int first = m_builder.here();
        const Operand result = m_builder.takeRegister();
        if (const std::optional<int> call = m_expressions.prepareCall(top, hat))
            m_builder.set(result, m_builder.make({.kind = Node::Kind::Report, .call = *call}));
        m_builder.add({Kind::Return});
        return first;
    }

    enum class CallsInSlots { Run, Ignore };

    void compileStack(const Stack& blocks, CallsInSlots callsInSlots = CallsInSlots::Run)
    {
        const int parent = m_builder.site();
        const int depth = parent < 0 ? 0 : site().depth + 1;
        for (const Block& block : blocks) {
            m_builder.setSite(int(m_program.sites.size()));
            m_program.siteOfBlock.insert(block.id, m_builder.site());
            m_program.sites.push_back({.block = block.id,
                                       .routine = int(m_program.routines.size()),
                                       .parent = parent,
                                       .depth = depth,
                                       .hasNext = &block != &blocks.last(),
                                       .start = m_builder.here()});
            if (m_builder.context().forStepping)
                m_builder.add({Kind::Pause});
            site().begun = m_builder.here();
            const ProgramBuilder::RegisterScope scope(m_builder);
            m_expressions.beginBlock(block);
            Stack calls;
            if (callsInSlots == CallsInSlots::Run)
                collectCallsInSlots(block, calls);
            if (calls.isEmpty())
                compileBlock(block);
            else
                compileWithCallsInSlots(block, calls);
            site().end = m_builder.here();
        }
        m_builder.setSite(parent);
    }

    // Scratch takes such a slot for empty, skips the block's mouths, and then runs the calls, last first.
    void compileWithCallsInSlots(const Block& block, Stack calls)
    {
        if (std::ranges::none_of(block.inputs, isMouth))
            compileBlock(block);
        std::ranges::reverse(calls);
        compileStack(calls, CallsInSlots::Ignore);
    }

    void compileMouth(const Block& block, int mouth)
    {
        if (const Input* input = block.input(mouthName(mouth)))
            compileStack(input->blocks);
    }

    void compileBlock(const Block& block)
    {
        using Method = void (ScriptCompiler::*)(const Block&);
        static const QHash<QString, Method> methods = {
            {"control_if", &ScriptCompiler::compileIf},
            {"control_if_else", &ScriptCompiler::compileIf},
            {"control_all_at_once", &ScriptCompiler::compileAllAtOnce},
            {"control_forever", &ScriptCompiler::compileForever},
            {"control_repeat", &ScriptCompiler::compileRepeat},
            {"control_repeat_until", &ScriptCompiler::compileConditionalLoop},
            {"control_while", &ScriptCompiler::compileConditionalLoop},
            {"control_for_each", &ScriptCompiler::compileForEach},
            {"control_stop", &ScriptCompiler::compileStop},
            {"procedures_call", &ScriptCompiler::compileCall},
            {"data_setvariableto", &ScriptCompiler::compileSet},
            {"data_changevariableby", &ScriptCompiler::compileChange},
            {"data_addtolist", &ScriptCompiler::compileListAdd},
            {"data_replaceitemoflist", &ScriptCompiler::compileListReplace},
            {"data_deleteoflist", &ScriptCompiler::compileListDelete},
        };
        (this->*methods.value(block.opcode, &ScriptCompiler::compileCommand))(block);
    }

    void compileCommand(const Block& block)
    {
        const Primitive* primitive = m_builder.context().primitives->find(block.opcode);
        if (primitive && primitive->isHat)
            return; // Its inputs were evaluated when it started the script.
        if (!primitive || !primitive->command)
            m_expressions.leaveTraces(block);
        else if (const std::optional<int> call = m_expressions.prepareCall(block, *primitive))
            m_builder.add({.kind = Kind::Command, .call = *call});
    }

    Jumps jumpIfCondition(const Block& block, bool wanted)
    {
        const ProgramBuilder::RegisterScope scope(m_builder);
        return jumpIf(m_expressions.value(block.input(u"CONDITION")), wanted);
    }

    Jumps jumpIf(NodeId condition, bool wanted)
    {
        const Node node = m_program.node(condition);
        if (node.kind == Node::Kind::Not)
            return jumpIf(node.left, !wanted);
        const bool hasTwoSides = node.kind == Node::Kind::And || node.kind == Node::Kind::Or;
        // Such a second side would be compiled twice, and that of a long chain over and over.
        if (!hasTwoSides
            || (m_program.node(node.right).leavesTraces && m_program.node(node.right).needsStatements))
            return {m_builder.add(
                {.kind = Kind::Branch, .when = wanted, .value = m_flattener.flattenTest(condition)})};

        // The first side settles `and` by being false, and `or` by being true.
        const bool settling = node.kind == Node::Kind::Or;
        const Jumps settled = jumpIfSettled(node, settling);
        Jumps jumps = jumpIf(node.right, wanted);
        if (settling == wanted)
            jumps.insert(jumps.end(), settled.begin(), settled.end());
        else
            m_builder.aimHere(settled);
        return jumps;
    }

    // Scratch evaluates both sides, so the second must leave its traces even then.
    Jumps jumpIfSettled(const Node& both, bool settling)
    {
        if (!m_program.node(both.right).leavesTraces)
            return jumpIf(both.left, settling);
        const Jumps open = jumpIf(both.left, !settling);
        const int settled = m_expressions.discard(both.right);
        m_builder.aimHere(open);
        return {settled};
    }

    void compileIf(const Block& block)
    {
        Jumps past = jumpIfCondition(block, false);
        compileMouth(block, 0);
        if (block.opcode == u"control_if_else") {
            m_builder.aimHere(std::exchange(past, {m_builder.add({Kind::Jump})}));
            compileMouth(block, 1);
        }
        m_builder.aimHere(past);
    }

    // Scratch 3 runs it like any other stack.
    void compileAllAtOnce(const Block& block) { compileMouth(block, 0); }

    void finishLoop(const Block& block, const Jumps& exits)
    {
        compileMouth(block, 0);
        m_builder.add({.kind = Kind::LoopEnd, .target = site().again});
        m_builder.aimHere(exits);
    }

    void compileForever(const Block& block)
    {
        site().again = site().start;
        finishLoop(block, {});
    }

    void compileConditionalLoop(const Block& block)
    {
        site().again = site().start;
        finishLoop(block, jumpIfCondition(block, block.opcode != u"control_while"));
    }

    Operand takeCounter()
    {
        const Operand counter = m_builder.takeRegister();
        site().counter = counter.index();
        return counter;
    }

    void compileRepeat(const Block& block)
    {
        const Operand counter = takeCounter();
        const int start = m_builder.here();
        const NodeId times = m_expressions.asNumber(m_expressions.value(block.input(u"TIMES")));
        const bool leavesTraces = m_builder.here() > start || m_program.node(times).leavesTraces;
        m_builder.add({.kind = Kind::SetCounter, .place = counter, .value = m_flattener.flatten(times)});
        // Scratch evaluates the count again for every round, and ignores it.
        const Jumps firstRound = leavesTraces ? Jumps{m_builder.add({Kind::Jump})} : Jumps();
        site().again = m_builder.here();
        if (leavesTraces)
            m_expressions.leaveTraces(block);
        m_builder.aimHere(firstRound);
        finishLoop(block, {m_builder.add({.kind = Kind::CountDown, .place = counter})});
    }

    void compileForEach(const Block& block)
    {
        const Operand counter = takeCounter();
        m_builder.set(counter, m_builder.literal(0));
        site().again = m_builder.here();
        const NodeId done = m_builder.read(counter);
        const NodeId limit = m_expressions.value(block.input(u"VALUE"));
        const Jumps exits =
            jumpIf(m_builder.make({.kind = Node::Kind::Below, .left = done, .right = limit}), false);
        change(counter, m_builder.literal(1));
        m_builder.set(variableOf(block), done);
        finishLoop(block, exits);
    }

    void compileStop(const Block& block)
    {
        if (block.fieldValue(u"STOP_OPTION") == u"this script")
            m_builder.add({Kind::StopScript});
        else
            compileCommand(block);
    }

    void compileCall(const Block& block)
    {
        const int callee = block.procedure ? m_definitions.value(block.procedure->code, -1) : -1;
        if (callee < 0) {
            m_expressions.leaveTraces(block);
            return;
        }
        const Procedure& procedure = *m_scripts[callee].blocks.first().procedure;
        const Operand window = m_builder.nextRegister();
        const bool leavesTraces = compileArguments(block, procedure.parameters);
        site().callee = callee;
        site().call = m_builder.add({.kind = Kind::Call, .when = procedure.warp, .place = window});
        // After `stop this script`, Scratch evaluates the call's inputs once more on its way out.
        const Jumps past = leavesTraces ? Jumps{m_builder.add({Kind::Jump})} : Jumps();
        site().afterStop = m_builder.here();
        if (leavesTraces)
            m_expressions.leaveTraces(block);
        m_builder.aimHere(past);
    }

    // Returns whether they leave traces.
    bool compileArguments(const Block& call, const QList<Parameter>& parameters)
    {
        QHash<QString, Operand> places;
        for (const Parameter& parameter : parameters) {
            const Operand place = m_builder.takeRegister();
            if (m_expressions.hasValue(call.input(parameter.id)) && !places.contains(parameter.id))
                places.insert(parameter.id, place);
            else
                m_builder.set(place, m_builder.literal(parameter.fallback));
        }
        bool leavesTraces = m_expressions.blockMaySleep();
        for (const Input& input : call.inputs) {
            const NodeId argument = m_expressions.value(&input);
            leavesTraces |= m_program.node(argument).leavesTraces;
            if (const auto place = places.constFind(input.name); place != places.cend())
                m_expressions.set(*place, argument);
            else if (m_program.node(argument).leavesTraces)
                m_expressions.discard(argument);
        }
        return leavesTraces;
    }

    // What is written to a variable that is gone goes to a spare register.
    Operand variableOf(const Block& block)
    {
        const std::optional<Operand> variable = m_builder.variable(block);
        return variable ? *variable : m_builder.takeRegister();
    }

    void compileSet(const Block& block)
    {
        const Operand variable = variableOf(block);
        const NodeId value = m_expressions.value(block.input(u"VALUE"));
        const Node join = m_program.node(value);
        // Building text a letter at a time would otherwise copy all of it each time.
        if (join.kind == Node::Kind::Join && m_program.node(join.left).reads(variable))
            m_builder.add({.kind = Kind::Append,
                           .place = variable,
                           .value = m_flattener.itemOrRegister(m_flattener.flatten(join.right))});
        else
            m_expressions.set(variable, value);
    }

    void change(Operand variable, NodeId by)
    {
        m_expressions.set(
            variable,
            m_builder.make({.kind = Node::Kind::Add, .left = m_builder.read(variable), .right = by}));
    }

    void compileChange(const Block& block)
    {
        const Operand variable = variableOf(block);
        change(variable, m_expressions.asNumber(m_expressions.value(block.input(u"VALUE"))));
    }

    void compileListAdd(const Block& block) { compileListChange(block, Kind::Add, {"ITEM"}); }
    void compileListReplace(const Block& block)
    {
        compileListChange(block, Kind::Replace, {"INDEX", "ITEM"});
    }
    void compileListDelete(const Block& block) { compileListChange(block, Kind::Delete, {"INDEX"}); }

    void compileListChange(const Block& block, Kind kind, const QStringList& names)
    {
        const std::optional<Operand> list = m_builder.list(block);
        if (!list) {
            m_expressions.leaveTraces(block);
            return;
        }
        const std::vector<NodeId> inputs = m_expressions.inputs(block, names);
        const auto [index, item] = m_flattener.flattenIndexAndItem(
            kind == Kind::Add ? noNode : m_expressions.asIndex(inputs.front(), *list),
            kind == Kind::Delete ? noNode : inputs.back());
        m_builder.add({.kind = kind, .place = *list, .index = index, .value = item});
    }

    const Scripts& m_scripts;
    ProgramBuilder m_builder;
    Program& m_program;
    ExpressionCompiler m_expressions;
    Flattener m_flattener;
    QHash<QString, int> m_definitions; // By the custom block's code.
};

} // namespace

Program compileScripts(const CompileContext& context, const Scripts& scripts)
{
    Program program = ScriptCompiler(context, scripts).compile();
    for (int place = 0; const Variable& variable : context.sprite.variables)
        program.placeOfVariable.insert(variable.id, place++);
    for (int place = 0; const List& list : context.sprite.lists)
        program.placeOfList.insert(list.id, place++);
    writeBytecode(program);
    return program;
}

Program compileInput(const CompileContext& context, const Input& input, const QStringList& parameters)
{
    ProgramBuilder builder(context);
    builder.beginRoutine(parameters);
    const Operand result = builder.takeRegister();
    ExpressionCompiler expressions(builder);
    expressions.set(result, expressions.value(&input));
    builder.add({Statement::Kind::Return});
    return std::move(builder.program());
}

} // namespace windfall
