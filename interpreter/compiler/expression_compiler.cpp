#include "interpreter/compiler/expression_compiler.h"

#include "blocks/number_text.h"
#include "interpreter/machine/operations.h"

#include <algorithm>

namespace windfall {
namespace {

// A reporter that is one instruction. Its inputs become operands b and c.
struct Formula {
    Op op;
    QStringList inputs;
    bool takesNumbers = false;
};

const Formula* formulaFor(const QString& opcode)
{
    static const QHash<QString, Formula> formulas = {
        {"operator_add", {Op::Add, {"NUM1", "NUM2"}, true}},
        {"operator_subtract", {Op::Subtract, {"NUM1", "NUM2"}, true}},
        {"operator_multiply", {Op::Multiply, {"NUM1", "NUM2"}, true}},
        {"operator_divide", {Op::Divide, {"NUM1", "NUM2"}, true}},
        {"operator_mod", {Op::Modulo, {"NUM1", "NUM2"}, true}},
        {"operator_round", {Op::Round, {"NUM"}, true}},
        {"operator_lt", {Op::Less, {"OPERAND1", "OPERAND2"}}},
        {"operator_gt", {Op::Less, {"OPERAND2", "OPERAND1"}}},
        {"operator_equals", {Op::Equal, {"OPERAND1", "OPERAND2"}}},
        {"operator_and", {Op::And, {"OPERAND1", "OPERAND2"}}},
        {"operator_or", {Op::Or, {"OPERAND1", "OPERAND2"}}},
        {"operator_not", {Op::Not, {"OPERAND"}}},
        {"operator_letter_of", {Op::LetterOf, {"LETTER", "STRING"}}},
    };
    const auto found = formulas.find(opcode);
    return found == formulas.end() ? nullptr : &*found;
}

std::optional<Instruction> mathsInstruction(const QString& name)
{
    const auto function = [](MathsFunction which) { return Instruction{Op::Maths, quint8(which)}; };
    static const QHash<QString, Instruction> instructions = {
        {"abs", {Op::Absolute}},
        {"floor", {Op::Floor}},
        {"sqrt", {Op::SquareRoot}},
        {"ceiling", function(MathsFunction::Ceiling)},
        {"sin", function(MathsFunction::Sin)},
        {"cos", function(MathsFunction::Cos)},
        {"tan", function(MathsFunction::Tan)},
        {"asin", function(MathsFunction::Asin)},
        {"acos", function(MathsFunction::Acos)},
        {"atan", function(MathsFunction::Atan)},
        {"ln", function(MathsFunction::Ln)},
        {"log", function(MathsFunction::Log)},
        {"e ^", function(MathsFunction::PowerOfE)},
        {"10 ^", function(MathsFunction::PowerOfTen)},
    };
    const auto found = instructions.find(name.toLower());
    return found == instructions.end() ? std::nullopt : std::optional(*found);
}

Value literalOf(const Field& field)
{
    if (field.isNumber)
        return textToNumber(field.value);
    // Flags such as 0 and 1 fill whole lists, and copies of a letter need no counting.
    return field.value.size() == 1 ? Value::letter(field.value.front()) : Value(field.value);
}

bool isParameterReporter(const Block& block)
{
    return block.opcode == u"argument_reporter_string_number" || block.opcode == u"argument_reporter_boolean";
}

// A list index that is the text "random" or "any" draws a number.
bool mayBeRandomIndex(const Input* index)
{
    if (const Block* reporter = reporterIn(index)) {
        const Formula* formula = formulaFor(reporter->opcode);
        return !formula && reporter->opcode != u"operator_mathop" && reporter->opcode != u"data_lengthoflist";
    }
    return index && index->shadow && std::isnan(textToNumber(index->shadow->field.value));
}

} // namespace

bool isMouth(const Input& input)
{
    return input.name.startsWith(u"SUBSTACK");
}

const Block* reporterIn(const Input* input)
{
    return input && !input->blocks.isEmpty() ? &input->blocks.first() : nullptr;
}

bool ExpressionCompiler::isKnownReporter(const Block& block) const
{
    if (formulaFor(block.opcode) || block.opcode == u"operator_mathop")
        return true;
    if (block.opcode == u"data_itemoflist" || block.opcode == u"data_lengthoflist")
        return m_builder.list(block).has_value();
    const Primitive* primitive = m_builder.context().primitives->find(block.opcode);
    return primitive && primitive->reporter && !primitive->isHat;
}

std::optional<Operand> ExpressionCompiler::withoutCode(const Input* input)
{
    const Block* block = reporterIn(input);
    if (!block)
        return m_builder.constant(input && input->shadow ? literalOf(input->shadow->field)
                                                         : Value::undefined());
    if (block->opcode == u"data_variable" || isParameterReporter(*block)) {
        const auto found = isParameterReporter(*block) ? m_builder.parameter(block->fieldValue(u"VALUE"))
                                                       : m_builder.variable(*block);
        return found ? *found : m_builder.constant(0);
    }
    // To Scratch, any block that does nothing and has just one field is a menu.
    if (block->fields.size() == 1 && block->inputs.isEmpty() && !isKnownReporter(*block))
        return m_builder.constant(literalOf(block->fields.first()));
    return std::nullopt;
}

bool ExpressionCompiler::hasValue(const Input* input)
{
    const Block* block = reporterIn(input);
    return block ? isKnownReporter(*block) || withoutCode(input) : input && input->shadow;
}

Operand ExpressionCompiler::value(const Input* input)
{
    if (const auto operand = withoutCode(input))
        return *operand;
    const Operand result = m_builder.takeRegister();
    reporterInto(input->blocks.first(), result);
    return result;
}

void ExpressionCompiler::valueInto(const Input* input, Operand result)
{
    if (const auto operand = withoutCode(input))
        m_builder.add({.op = Op::Move, .a = result, .b = *operand});
    else
        reporterInto(input->blocks.first(), result);
}

std::vector<Operand> ExpressionCompiler::inputs(const Block& block, const QStringList& names)
{
    std::vector<std::optional<Operand>> found(size_t(names.size()));
    for (const Input& input : block.inputs) {
        if (const qsizetype index = names.indexOf(input.name); index >= 0)
            found[size_t(index)] = m_blockMaySleep ? valueKeptThroughSleep(input) : value(&input);
        else if (!isMouth(input) && leavesTraces(input))
            value(&input);
    }
    std::vector<Operand> operands;
    operands.reserve(found.size());
    for (const std::optional<Operand>& operand : found)
        operands.push_back(operand ? *operand : value(nullptr));
    return operands;
}

// A variable is an operand as it is, and would be read only after another script had changed it.
Operand ExpressionCompiler::valueKeptThroughSleep(const Input& input)
{
    const Operand copy = m_builder.takeRegister();
    valueInto(&input, copy);
    return copy;
}

// Threads rest only at sites, so the command gets one of its own, inside its block's and with the same id.
// A monitor or a hat's condition has no site and no thread, and does not wait.
void ExpressionCompiler::addSleep(const Instruction& command)
{
    const int around = m_builder.site();
    if (around < 0)
        return;
    std::vector<Site>& sites = m_builder.program().sites;
    const Site& outer = sites[size_t(around)];
    const int past = m_builder.here() + 1;
    const Site site{.block = outer.block,
                    .routine = outer.routine,
                    .parent = around,
                    .depth = outer.depth,
                    .start = m_builder.here(),
                    .begun = past,
                    .end = past};
    m_builder.setSite(int(sites.size()));
    sites.push_back(site);
    m_builder.add(command);
    m_builder.setSite(around);
}

Operand ExpressionCompiler::asNumber(Operand operand)
{
    const Value* literal = m_builder.constantAt(operand);
    return literal && std::isnan(literal->quickNumber()) ? m_builder.constant(literal->toNumber()) : operand;
}

void ExpressionCompiler::reporterInto(const Block& block, Operand result)
{
    const ProgramBuilder::RegisterScope scope(m_builder);
    std::optional<Instruction> instruction;
    if (!isKnownReporter(block)) {
        leaveTraces(block);
    } else if (const Formula* formula = formulaFor(block.opcode)) {
        const std::vector<Operand> operands = inputs(block, formula->inputs);
        const auto cast = [&](Operand operand) {
            return formula->takesNumbers ? asNumber(operand) : operand;
        };
        instruction = {.op = formula->op, .b = cast(operands.front()), .c = cast(operands.back())};
    } else if (block.opcode == u"operator_mathop") {
        mathsInto(block, result);
        return;
    } else if (block.opcode == u"data_itemoflist") {
        instruction = {
            .op = Op::ListItem, .b = *m_builder.list(block), .c = inputs(block, {"INDEX"}).front()};
    } else if (block.opcode == u"data_lengthoflist") {
        instruction = {.op = Op::ListLength, .b = *m_builder.list(block)};
    } else {
        instruction = primitiveCall(block, *m_builder.context().primitives->find(block.opcode));
    }
    if (instruction && instruction->op == Op::Command) {
        addSleep(*instruction);
        instruction->op = Op::Reporter;
    }
    if (!instruction)
        instruction = {.op = Op::Move, .b = value(nullptr)};
    instruction->a = result;
    m_builder.add(*instruction);
}

void ExpressionCompiler::mathsInto(const Block& block, Operand result)
{
    const Operand number = inputs(block, {"NUM"}).front();
    const std::optional<Instruction> known = mathsInstruction(block.fieldValue(u"OPERATOR"));
    Instruction instruction = known.value_or(Instruction{Op::Move});
    instruction.a = result;
    instruction.b = known ? number : m_builder.constant(0);
    m_builder.add(instruction);
}

std::optional<Instruction> ExpressionCompiler::primitiveCall(const Block& block, const Primitive& primitive)
{
    const QStringList& names = primitive.arguments;
    std::vector<Operand> arguments = inputs(block, names);
    for (qsizetype index = 0; index < names.size(); ++index) {
        std::optional<Operand> operand = arguments[size_t(index)];
        if (names[index] == u"VARIABLE")
            operand = m_builder.variable(block);
        else if (names[index] == u"LIST")
            operand = m_builder.list(block);
        else if (const Field* field = block.field(names[index]); field && !block.input(names[index]))
            operand = m_builder.constant(literalOf(*field));
        if (!operand)
            return std::nullopt;
        arguments[size_t(index)] = *operand;
    }
    std::vector<PrimitiveCall>& calls = m_builder.program().calls;
    calls.push_back({&primitive, std::move(arguments)});
    return Instruction{.op = primitive.command ? Op::Command : Op::Reporter, .link = int(calls.size()) - 1};
}

ExpressionCompiler::Jumps ExpressionCompiler::jumpIf(const Input* input, bool wanted)
{
    const ProgramBuilder::RegisterScope scope(m_builder);
    const Block* block = reporterIn(input);
    const Formula* formula = block ? formulaFor(block->opcode) : nullptr;
    const Op op = formula ? formula->op : Op::Move;
    if (op == Op::Not)
        return jumpIf(block->input(u"OPERAND"), !wanted);
    // Scratch evaluates both sides, so one may be skipped only if nobody could tell.
    if ((op == Op::And || op == Op::Or) && !leavesTraces(*block))
        return jumpIfBoth(*block, op == Op::And, wanted);
    if (op == Op::Less || op == Op::Equal)
        return {jumpOnComparison(*block, op == Op::Less, formula->inputs, wanted)};
    return {m_builder.add({.op = wanted ? Op::JumpIfTrue : Op::JumpUnlessTrue, .b = value(input)})};
}

int ExpressionCompiler::jumpOnComparison(const Block& block, bool isLess, const QStringList& names,
                                         bool wanted)
{
    const int start = m_builder.here();
    const std::vector<Operand> sides = inputs(block, names);
    // A list item that was fetched last, only to be compared, is compared where it lies.
    if (m_builder.here() > start) {
        Instruction& last = m_builder.program().code.back();
        if (const bool isLeft = last.a == sides[0];
            last.op == Op::ListItem && (isLeft || last.a == sides[1])) {
            const Op onLess = isLeft ? Op::JumpOnItemLess : Op::JumpOnItemGreater;
            last = {.op = isLess ? onLess : Op::JumpOnItemEqual,
                    .detail = wanted,
                    .a = last.b,
                    .b = last.c,
                    .c = sides[isLeft ? 1 : 0]};
            return m_builder.here() - 1;
        }
    }
    const Op onLess = wanted ? Op::JumpIfLess : Op::JumpUnlessLess;
    const Op onEqual = wanted ? Op::JumpIfEqual : Op::JumpUnlessEqual;
    return m_builder.add({.op = isLess ? onLess : onEqual, .b = sides[0], .c = sides[1]});
}

ExpressionCompiler::Jumps ExpressionCompiler::jumpIfBoth(const Block& block, bool isAnd, bool wanted)
{
    // The first side settles `and` by being false, and `or` by being true.
    const bool settling = !isAnd;
    const Jumps settled = jumpIf(block.input(u"OPERAND1"), settling);
    Jumps jumps = jumpIf(block.input(u"OPERAND2"), wanted);
    if (settling == wanted)
        jumps.insert(jumps.end(), settled.begin(), settled.end());
    else
        m_builder.aimHere(settled);
    return jumps;
}

bool ExpressionCompiler::leavesTraces(const Input& input) const
{
    return !input.blocks.isEmpty() && leavesTraces(input.blocks.first());
}

bool ExpressionCompiler::leavesTraces(const Block& block) const
{
    if (block.opcode == u"data_itemoflist" && mayBeRandomIndex(block.input(u"INDEX")))
        return true;
    const Primitive* primitive = m_builder.context().primitives->find(block.opcode);
    return (primitive && primitive->leavesTraces)
           || std::ranges::any_of(block.inputs, [this](const Input& input) { return leavesTraces(input); });
}

bool ExpressionCompiler::maySleep(const Block& block) const
{
    const Primitive* primitive = m_builder.context().primitives->find(block.opcode);
    if (primitive && primitive->reporter && primitive->command)
        return true;
    return std::ranges::any_of(block.inputs, [this](const Input& input) {
        const Block* reporter = isMouth(input) ? nullptr : reporterIn(&input);
        return reporter && maySleep(*reporter);
    });
}

void ExpressionCompiler::leaveTraces(const Block& block)
{
    const ProgramBuilder::RegisterScope scope(m_builder);
    inputs(block, {});
}

} // namespace windfall
