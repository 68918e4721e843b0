#include "interpreter/compiler/expression_compiler.h"

#include "blocks/number_text.h"
#include "interpreter/compiler/inference.h"

#include <algorithm>

namespace windfall {
namespace {

// A reporter that is one node. Its inputs become `left` and `right`.
struct Formula {
    Node::Kind kind;
    QStringList inputs;
    bool takesNumbers = false;
};

const Formula* formulaFor(const QString& opcode)
{
    using enum Node::Kind;
    static const QHash<QString, Formula> formulas = {
        {"operator_add", {Add, {"NUM1", "NUM2"}, true}},
        {"operator_subtract", {Subtract, {"NUM1", "NUM2"}, true}},
        {"operator_multiply", {Multiply, {"NUM1", "NUM2"}, true}},
        {"operator_divide", {Divide, {"NUM1", "NUM2"}, true}},
        {"operator_mod", {Modulo, {"NUM1", "NUM2"}, true}},
        {"operator_round", {Round, {"NUM"}, true}},
        {"operator_mathop", {Maths, {"NUM"}, true}},
        {"operator_lt", {Less, {"OPERAND1", "OPERAND2"}}},
        {"operator_gt", {Greater, {"OPERAND1", "OPERAND2"}}},
        {"operator_equals", {Equal, {"OPERAND1", "OPERAND2"}}},
        {"operator_and", {And, {"OPERAND1", "OPERAND2"}}},
        {"operator_or", {Or, {"OPERAND1", "OPERAND2"}}},
        {"operator_not", {Not, {"OPERAND"}}},
        {"operator_letter_of", {LetterOf, {"LETTER", "STRING"}}},
        {"operator_join", {Join, {"STRING1", "STRING2"}}},
        {"operator_length", {TextLength, {"STRING"}}},
        {"data_itemoflist", {Item, {"INDEX"}}},
        {"data_lengthoflist", {Length, {}}},
    };
    const auto found = formulas.find(opcode);
    return found == formulas.end() ? nullptr : &*found;
}

std::optional<Node> mathsNamed(const QString& name)
{
    const auto function = [](MathsFunction which) { return Node{Node::Kind::Maths, which}; };
    static const QHash<QString, Node> nodes = {
        {"abs", {Node::Kind::Absolute}},
        {"floor", {Node::Kind::Floor}},
        {"sqrt", {Node::Kind::SquareRoot}},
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
    const auto found = nodes.find(name.toLower());
    return found == nodes.end() ? std::nullopt : std::optional(*found);
}

Value literalOf(const Field& field)
{
    return field.isNumber ? Value(textToNumber(field.value)) : Value(field.value);
}

bool isParameterReporter(const Block& block)
{
    return block.opcode == u"argument_reporter_string_number" || block.opcode == u"argument_reporter_boolean";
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
    if (const Formula* formula = formulaFor(block.opcode))
        return (formula->kind != Node::Kind::Item && formula->kind != Node::Kind::Length)
               || m_builder.list(block);
    const Primitive* primitive = m_builder.context().primitives->find(block.opcode);
    return primitive && primitive->reporter && !primitive->isHat;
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

NodeId ExpressionCompiler::value(const Input* input)
{
    const std::optional<Operand> place = withoutCode(input);
    return place ? m_builder.read(*place) : reporter(input->blocks.first());
}

NodeId ExpressionCompiler::asNumber(NodeId value)
{
    const Value* literal = m_program.constantOf(m_program.node(value));
    return literal && std::isnan(literal->quickNumber()) ? m_builder.literal(literal->toNumber()) : value;
}

NodeId ExpressionCompiler::asIndex(NodeId value, Operand list)
{
    const Value* literal = m_program.constantOf(m_program.node(value));
    return literal && literal->isWord(u"last") ? m_builder.make({.kind = Node::Kind::Length, .place = list})
                                               : value;
}

std::vector<NodeId> ExpressionCompiler::inputs(const Block& block, const QStringList& names)
{
    Lets lets;
    std::vector<NodeId> trees = gather(block, names, InputsAs::Trees, lets);
    addStatements(lets);
    return trees;
}

std::optional<int> ExpressionCompiler::prepareCall(const Block& block, const Primitive& primitive)
{
    Lets lets;
    const std::optional<int> call = primitiveCall(block, primitive, lets);
    addStatements(lets);
    return call;
}

// Scratch evaluates inputs in the file's order, also those that the block has no use for. Where that order
// could be told from ours, they go through registers.
std::vector<NodeId> ExpressionCompiler::gather(const Block& block, const QStringList& names, InputsAs as,
                                               Lets& lets)
{
    struct Gathered {
        qsizetype argument;
        NodeId tree;
    };
    std::vector<Gathered> gathered;
    qsizetype lastWithTraces = -1;
    bool isInOrder = true;
    for (const Input& input : block.inputs) {
        const qsizetype argument = names.indexOf(input.name);
        if (argument < 0 && (isMouth(input) || !reporterIn(&input)))
            continue;
        NodeId tree = value(&input);
        const bool leavesTraces = m_program.node(tree).leavesTraces;
        // A variable would be read only after another script had changed it.
        if (m_blockMaySleep)
            tree = keep(tree, lets);
        else if (leavesTraces)
            isInOrder &= std::exchange(lastWithTraces, argument) < argument;
        if (argument >= 0 || (leavesTraces && !m_blockMaySleep))
            gathered.push_back({argument, tree});
    }

    std::vector<NodeId> trees(size_t(names.size()), noNode);
    for (auto [argument, tree] : gathered) {
        if (m_program.node(tree).kind != Node::Kind::Read && (as == InputsAs::Places || !isInOrder))
            tree = keep(tree, lets);
        if (argument >= 0)
            trees[size_t(argument)] = tree;
    }
    for (NodeId& tree : trees)
        tree = tree == noNode ? value(nullptr) : tree;
    return trees;
}

// Has the value put in a register: at once if a sleep may follow, since no tree outlives a turn.
NodeId ExpressionCompiler::keep(NodeId value, Lets& lets)
{
    const Operand place = m_builder.takeRegister();
    if (m_blockMaySleep)
        set(place, value);
    else
        lets.emplace_back(place, value);
    return m_builder.read(place);
}

void ExpressionCompiler::addStatements(const Lets& lets)
{
    for (const auto& [place, value] : lets)
        set(place, value);
}

NodeId ExpressionCompiler::reporter(const Block& block)
{
    Lets lets;
    NodeId tree = noNode;
    if (!isKnownReporter(block)) {
        gather(block, {}, InputsAs::Trees, lets);
        tree = value(nullptr);
    } else {
        tree = formulaFor(block.opcode) ? operation(block, lets) : report(block, lets);
    }
    for (auto let = lets.rbegin(); let != lets.rend(); ++let)
        tree = m_builder.make(
            {.kind = Node::Kind::Let, .left = let->second, .right = tree, .place = let->first});
    return tree;
}

NodeId ExpressionCompiler::operation(const Block& block, Lets& lets)
{
    const Formula& formula = *formulaFor(block.opcode);
    std::optional<Node> node = Node{formula.kind};
    if (formula.kind == Node::Kind::Maths)
        node = mathsNamed(block.fieldValue(u"OPERATOR"));
    std::vector<NodeId> sides = gather(block, node ? formula.inputs : QStringList(), InputsAs::Trees, lets);
    if (!node)
        return m_builder.literal(0);
    if (formula.takesNumbers)
        std::ranges::transform(sides, sides.begin(), [this](NodeId side) { return asNumber(side); });
    sides.resize(2, noNode);
    node->place = m_builder.list(block).value_or(Operand());
    node->left = formula.kind == Node::Kind::Item ? asIndex(sides[0], node->place) : sides[0];
    node->right = sides[1];
    return folded(*node);
}

NodeId ExpressionCompiler::folded(const Node& node)
{
    const auto constantOf = [&](NodeId id) { return m_program.constantOf(m_program.node(id)); };
    // Scratch has no blocks for true and false, so scripts write `1 = 1` and `not <>`.
    if (node.kind == Node::Kind::Not && constantOf(node.left))
        return m_builder.literal(!constantOf(node.left)->toBoolean());
    if (node.kind == Node::Kind::Equal && constantOf(node.left) && constantOf(node.right))
        return m_builder.literal(Value::equal(*constantOf(node.left), *constantOf(node.right)));
    // Multiplying is several times as quick, and by the inverse of a power of two it rounds alike.
    if (const Value* divisor = node.kind == Node::Kind::Divide ? constantOf(node.right) : nullptr) {
        int exponent = 0;
        if (const double inverse = 1 / divisor->quickNumber();
            std::frexp(divisor->quickNumber(), &exponent) == 0.5 && std::isnormal(inverse))
            return m_builder.make(
                {.kind = Node::Kind::Multiply, .left = node.left, .right = m_builder.literal(inverse)});
    }
    return m_builder.make(node);
}

NodeId ExpressionCompiler::report(const Block& block, Lets& lets)
{
    const Primitive& primitive = *m_builder.context().primitives->find(block.opcode);
    const std::optional<int> call = primitiveCall(block, primitive, lets);
    if (!call)
        return value(nullptr);
    if (primitive.command)
        addSleep(*call);
    return m_builder.make({.kind = Node::Kind::Report, .call = *call});
}

std::optional<int> ExpressionCompiler::primitiveCall(const Block& block, const Primitive& primitive,
                                                     Lets& lets)
{
    const QStringList& names = primitive.arguments;
    const std::vector<NodeId> reads = gather(block, names, InputsAs::Places, lets);
    std::vector<Operand> arguments;
    for (qsizetype index = 0; index < names.size(); ++index) {
        std::optional<Operand> operand = m_program.node(reads[size_t(index)]).place;
        if (names[index] == u"VARIABLE")
            operand = m_builder.variable(block);
        else if (names[index] == u"LIST")
            operand = m_builder.list(block);
        else if (const Field* field = block.field(names[index]); field && !block.input(names[index]))
            operand = m_builder.constant(literalOf(*field));
        if (!operand)
            return std::nullopt;
        arguments.push_back(*operand);
    }
    m_program.calls.push_back({&primitive, std::move(arguments)});
    return int(m_program.calls.size()) - 1;
}

// Threads rest only at sites, so the command gets one of its own, inside its block's and with the same id.
// A monitor or a hat's condition has no site and no thread, and does not wait.
void ExpressionCompiler::addSleep(int call)
{
    const int around = m_builder.site();
    if (around < 0)
        return;
    std::vector<Site>& sites = m_program.sites;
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
    m_builder.add({.kind = Statement::Kind::Command, .call = call});
    m_builder.setSite(around);
}

int ExpressionCompiler::discard(NodeId value)
{
    if (m_program.node(value).needsStatements)
        value = Flattener(m_builder).flatten(value);
    if (!m_program.node(value).leavesTraces)
        return m_builder.add({.kind = Statement::Kind::Jump, .target = m_builder.here() + 1});
    int nodesLeft = 32; // Or a long `and` would be walked once for each of its parts.
    const NodeId indexes = sumOfIndexes(value, nodesLeft);
    return m_builder.add({.kind = Statement::Kind::Discard,
                          .index = nodesLeft < 0 ? noNode : indexes,
                          .value = value,
                          .target = m_builder.here() + 1});
}

// A tree without reporters leaves traces only by a random index, and then this has no quick number.
NodeId ExpressionCompiler::sumOfIndexes(NodeId value, int& nodesLeft)
{
    if (value == noNode || !m_program.node(value).leavesTraces || --nodesLeft < 0)
        return noNode;
    const Node node = m_program.node(value);
    if (node.kind == Node::Kind::Item && mayBeRandomIndex(m_program, node.left))
        return node.left;
    const NodeId left = sumOfIndexes(node.left, nodesLeft);
    const NodeId right = sumOfIndexes(node.right, nodesLeft);
    if (left == noNode || right == noNode)
        return left == noNode ? right : left;
    return m_builder.make({.kind = Node::Kind::Add, .left = left, .right = right});
}

} // namespace windfall
