#include "interpreter/compiler/compiler.h"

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
        : m_scripts(scripts), m_builder(context), m_program(m_builder.program()), m_expressions(m_builder)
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
        for (Instruction& instruction : m_program.code) {
            if (instruction.op == Op::Jump && instruction.destination()->op == Op::Return)
                instruction = {Op::Return};
        }
        return std::move(m_program);
    }

private:
    using Jumps = ProgramBuilder::Jumps;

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
        m_builder.add({Op::Return});
        m_program.routines.push_back(std::move(routine));
    }

    int compileCondition(const Block& top, const Primitive& hat)
    {
        const ProgramBuilder::RegisterScope scope(m_builder);
        const int address = m_builder.here();
        const Operand result = m_builder.takeRegister();
        if (auto instruction = m_expressions.primitiveCall(top, hat)) {
            instruction->a = result;
            m_builder.add(*instruction);
        }
        m_builder.add({Op::Return});
        return address;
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
                m_builder.add({Op::Pause});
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
        else if (const auto instruction = m_expressions.primitiveCall(block, *primitive))
            m_builder.add(*instruction);
    }

    void compileIf(const Block& block)
    {
        Jumps past = m_expressions.jumpIf(block.input(u"CONDITION"), false);
        compileMouth(block, 0);
        if (block.opcode == u"control_if_else") {
            m_builder.aimHere(std::exchange(past, {m_builder.add({Op::Jump})}));
            compileMouth(block, 1);
        }
        m_builder.aimHere(past);
    }

    // Scratch 3 runs it like any other stack.
    void compileAllAtOnce(const Block& block) { compileMouth(block, 0); }

    void finishLoop(const Block& block, const Jumps& exits)
    {
        compileMouth(block, 0);
        m_builder.aim(m_builder.add({Op::LoopEnd}), site().again);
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
        const Jumps exits = m_expressions.jumpIf(block.input(u"CONDITION"), block.opcode != u"control_while");
        const int body = m_builder.here();
        const Instruction test = m_program.code[size_t(site().again)];
        if (body != site().again + 1 || (test.op != Op::JumpIfLess && test.op != Op::JumpUnlessLess)) {
            finishLoop(block, exits);
            return;
        }
        compileMouth(block, 0);
        const bool goesOnIfLess = test.op == Op::JumpUnlessLess;
        m_builder.aim(
            m_builder.add({.op = Op::LessLoopEnd, .detail = goesOnIfLess, .b = test.b, .c = test.c}), body);
        m_builder.aimHere(exits);
    }

    void compileRepeat(const Block& block)
    {
        const Operand counter = m_builder.takeRegister();
        site().counter = counter.index();
        m_expressions.valueInto(block.input(u"TIMES"), counter);
        m_builder.add({.op = Op::Round, .a = counter, .b = counter});
        // Scratch evaluates the count again for every round, and ignores it.
        const int firstRound = m_builder.add({Op::Jump});
        site().again = m_builder.here();
        m_expressions.leaveTraces(block);
        const bool isPlain = m_builder.here() == site().again;
        m_builder.aimHere({firstRound});
        const int test = m_builder.add({.op = Op::RepeatTest, .a = counter});
        if (!isPlain) {
            finishLoop(block, {test});
            return;
        }
        compileMouth(block, 0);
        m_builder.aim(m_builder.add({.op = Op::RepeatEnd, .a = counter}), test + 1);
        m_builder.aimHere({test});
    }

    void compileForEach(const Block& block)
    {
        const Operand counter = m_builder.takeRegister();
        site().counter = counter.index();
        m_builder.add({.op = Op::Move, .a = counter, .b = m_builder.constant(0)});
        site().again = m_builder.here();
        const Operand limit = m_expressions.value(block.input(u"VALUE"));
        finishLoop(block, {m_builder.add(
                              {.op = Op::ForEachTest, .a = counter, .b = limit, .c = variableOf(block)})});
    }

    void compileStop(const Block& block)
    {
        if (block.fieldValue(u"STOP_OPTION") == u"this script")
            m_builder.add({Op::StopScript});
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
        compileArguments(block, procedure.parameters);
        site().callee = callee;
        site().call = m_builder.add({.op = Op::Call, .detail = procedure.warp, .a = window});
        site().afterStop = m_builder.here();
        // After `stop this script`, Scratch evaluates the call's inputs once more on its way out.
        if (std::ranges::any_of(block.inputs,
                                [&](const Input& input) { return m_expressions.leavesTraces(input); })) {
            const int past = m_builder.add({Op::Jump});
            site().afterStop = m_builder.here();
            m_expressions.leaveTraces(block);
            m_builder.aimHere({past});
        }
    }

    void compileArguments(const Block& call, const QList<Parameter>& parameters)
    {
        QHash<QString, Operand> places;
        for (const Parameter& parameter : parameters) {
            const Operand place = m_builder.takeRegister();
            if (m_expressions.hasValue(call.input(parameter.id)) && !places.contains(parameter.id))
                places.insert(parameter.id, place);
            else
                m_builder.add({.op = Op::Move, .a = place, .b = m_builder.constant(parameter.fallback)});
        }
        for (const Input& input : call.inputs) {
            if (const auto place = places.constFind(input.name); place != places.cend())
                m_expressions.valueInto(&input, *place);
            else if (m_expressions.leavesTraces(input))
                m_expressions.value(&input);
        }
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
        const Block* join = reporterIn(block.input(u"VALUE"));
        const Block* head =
            join && join->opcode == u"operator_join" ? reporterIn(join->input(u"STRING1")) : nullptr;
        // Building text a letter at a time would otherwise copy all of it each time.
        if (head && head->opcode == u"data_variable" && m_builder.variable(*head) == variable
            && !m_expressions.blockMaySleep())
            m_builder.add(
                {.op = Op::Append, .a = variable, .b = m_expressions.value(join->input(u"STRING2"))});
        else
            m_expressions.valueInto(block.input(u"VALUE"), variable);
    }

    void compileChange(const Block& block)
    {
        const Operand variable = variableOf(block);
        m_builder.add(
            {.op = Op::Add, .a = variable, .b = variable, .c = m_expressions.value(block.input(u"VALUE"))});
    }

    void compileListAdd(const Block& block)
    {
        const Operand item = m_expressions.value(block.input(u"ITEM"));
        if (const std::optional<Operand> list = m_builder.list(block))
            m_builder.add({.op = Op::ListAdd, .a = *list, .b = item});
    }

    void compileListReplace(const Block& block)
    {
        const std::vector<Operand> operands = m_expressions.inputs(block, {"INDEX", "ITEM"});
        if (const std::optional<Operand> list = m_builder.list(block))
            m_builder.add({.op = Op::ListReplace, .a = *list, .b = operands[0], .c = operands[1]});
    }

    const Scripts& m_scripts;
    ProgramBuilder m_builder;
    Program& m_program;
    ExpressionCompiler m_expressions;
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
    return program;
}

Program compileInput(const CompileContext& context, const Input& input, const QStringList& parameters)
{
    ProgramBuilder builder(context);
    builder.beginRoutine(parameters);
    ExpressionCompiler(builder).valueInto(&input, builder.takeRegister());
    builder.add({Op::Return});
    return std::move(builder.program());
}

} // namespace windfall
