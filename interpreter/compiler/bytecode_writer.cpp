#include "interpreter/compiler/bytecode_writer.h"

#include "interpreter/compiler/forms.h"
#include "interpreter/compiler/inference.h"

namespace windfall {
namespace {

Op opFor(Node::Kind kind)
{
    using enum Node::Kind;
    switch (kind) {
    // clang-format off
    case Length:     return Op::Length;
    case Add:        return Op::Add;
    case Subtract:   return Op::Subtract;
    case Multiply:
    case And:        return Op::Multiply;
    case Divide:     return Op::Divide;
    case Modulo:     return Op::Modulo;
    case Less:
    case Greater:
    case Below:      return Op::Less;
    case Equal:      return Op::Equal;
    case Or:         return Op::Either;
    case Not:        return Op::Not;
    case SquareRoot: return Op::SquareRoot;
    case Absolute:   return Op::Absolute;
    case Floor:      return Op::Floor;
    case Round:      return Op::Round;
    case Maths:      return Op::Maths;
    default:         return Op::Take;
        // clang-format on
    }
}

// Covers each tree with as few instructions as it can: variables and list items are inputs, a result is
// handed to the next instruction in a register, and the last one also does the statement's work.
class BytecodeWriter {
public:
    explicit BytecodeWriter(Program& program) : m_program(program), m_code(program.code) {}

    void write()
    {
        for (; m_statement < std::ssize(m_program.statements); ++m_statement) {
            m_program.addressOfStatement.push_back(int(m_code.size()));
            const Statement& statement = m_program.statement(m_statement);
            if (isQuick(m_program, statement))
                writeQuick(statement);
            else
                writeOther(statement);
        }
        for (const auto& [address, target] : m_jumps)
            m_code[size_t(address)].link = (addressOf(target) - address) * int(sizeof(Instruction));
    }

private:
    // An instruction in the making.
    struct Draft {
        Form form;
        Instruction instruction;
    };
    struct Source {
        From from;
        Instruction::Input input;
    };

    int addressOf(int statement) const { return m_program.addressOfStatement[size_t(statement)]; }
    const Node& node(NodeId id) const { return m_program.node(id); }

    void add(Draft draft)
    {
        draft.instruction.form = forms::numberOf(draft.form);
        draft.instruction.statement = m_statement;
        m_code.push_back(draft.instruction);
    }

    void addAt(Operand place, Draft draft)
    {
        draft.instruction.place = place;
        add(draft);
    }

    void addJump(int target, const Draft& draft)
    {
        m_jumps.emplace_back(int(m_code.size()), target);
        add(draft);
    }

    void writeQuick(const Statement& statement)
    {
        using enum Statement::Kind;
        switch (statement.kind) {
        case Set:
            return writeSet(statement);
        case Replace:
            return addAt(statement.place, withInputs(Op::Replace, statement.index, statement.value, 0));
        case Add:
            return addAt(statement.place, withInput(Op::AddItem, statement.value, 0));
        case Delete:
            return addAt(statement.place, withInput(Op::DeleteItem, statement.index, 0));
        case SetCounter:
            return addAt(statement.place, withInput(Op::SetCounter, statement.value, 0));
        case Jump:
            return addJump(statement.target, {{Op::Jump}});
        case Branch:
            return writeBranch(statement);
        case Discard:
            return addJump(statement.target, withInput(Op::JumpOnNumber, statement.index, 0));
        case CountDown:
            return addJump(statement.target, {{Op::CountDown}, {.place = statement.place}});
        case LoopEnd:
            return writeLoopEnd(statement);
        case Call:
            return addJump(statement.target, {{Op::Call}, {.place = statement.place}});
        default:
            return add({{statement.kind == Return ? Op::Return : Op::StopScript}});
        }
    }

    void writeOther(const Statement& statement)
    {
        using enum Statement::Kind;
        if (statement.kind == Branch)
            addJump(statement.target, {{Op::JumpOnAny}, {.detail = statement.when}});
        else if (statement.kind == Command)
            add({{Op::Command}, {.link = statement.call}});
        else if (statement.kind == Set && node(statement.value).kind == Node::Kind::Report)
            addAt(statement.place, {{Op::Report}, {.link = node(statement.value).call}});
        else
            add({{statement.kind == Set ? Op::SetAny : Op::Perform}});
    }

    void writeSet(const Statement& statement)
    {
        const Node& value = node(statement.value);
        if (opFor(value.kind) == Op::Take)
            return addAt(statement.place, withInput(Op::Copy, statement.value, 0));
        if (value.type == Node::Type::Boolean)
            return addAt(statement.place, withInput(Op::SetTruth, statement.value, 0));
        const bool changes = value.kind == Node::Kind::Add && node(value.left).reads(statement.place)
                             && Form{.op = opFor(node(value.right).kind), .result = To::PlaceAdded}.exists();
        Draft draft = calculation(changes ? value.right : statement.value, 0);
        draft.form.result = changes ? To::PlaceAdded : To::Place;
        addAt(statement.place, draft);
    }

    void writeBranch(const Statement& statement)
    {
        const Node& test = node(statement.value);
        Draft draft;
        if (opFor(test.kind) == Op::Less)
            draft = withSides(statement.when ? Op::JumpIfLess : Op::JumpUnlessLess, test, 0);
        else if (test.kind == Node::Kind::Equal)
            draft = withSides(statement.when ? Op::JumpIfEqual : Op::JumpUnlessEqual, test, 0);
        else
            draft = withInput(Op::JumpOnTruth, statement.value, 0);
        if (test.kind == Node::Kind::Equal)
            draft.instruction.detail =
                !needsInstructions(draft.form.op, test.left) && !needsInstructions(draft.form.op, test.right);
        else
            draft.instruction.detail = statement.when;
        addJump(statement.target, draft);
    }

    // A loop whose test is one instruction has it again at its end, turned round.
    void writeLoopEnd(const Statement& statement)
    {
        const bool startsWithTest =
            statement.target < m_statement && m_program.statement(statement.target).target == m_statement + 1;
        const Instruction test = startsWithTest ? *m_program.codeOf(statement.target) : Instruction();
        Form form = startsWithTest ? forms::table.byNumber[test.form] : Form();
        if (form.op == Op::CountDown)
            form.op = Op::RepeatEnd;
        else if (form.jumpsOnComparison())
            form.op = Op(int(form.op) - int(Op::JumpIfLess) + int(Op::LoopUnlessLess));
        else
            return addJump(statement.target, {{Op::LoopEnd}});

        addJump(statement.target + 1, {form, test});
    }

    // From here down, spares below `spare` are in use.
    Draft calculation(NodeId id, int spare)
    {
        const Node& tree = node(id);
        const Op op = opFor(tree.kind);
        if (op == Op::Length)
            return {{op}, {.left = {.list = tree.place}}};

        if (tree.right != noNode)
            return withSides(op, tree, spare);
        Draft draft = withInput(op, op == Op::Take ? id : tree.left, spare);
        draft.instruction.detail = quint8(tree.function);
        return draft;
    }

    void calculate(NodeId id, int spare)
    {
        Draft draft = calculation(id, spare);
        draft.instruction.spare = quint8(spare);
        add(draft);
    }

    bool isItemFor(Op op, NodeId id) const
    {
        return node(id).kind == Node::Kind::Item && Form::takesItems(op);
    }
    bool needsInstructions(Op op, NodeId id) const
    {
        return node(isItemFor(op, id) ? node(id).left : id).kind != Node::Kind::Read;
    }

    Source sourceOf(Op op, NodeId id, int spare)
    {
        const Node& tree = node(id);
        const bool isItem = isItemFor(op, id);
        if (!needsInstructions(op, id))
            return isItem ? Source{From::Item, {node(tree.left).place, tree.place}}
                          : Source{From::Place, {tree.place}};
        calculate(isItem ? tree.left : id, spare);
        return isItem ? Source{From::ItemAtLast, {.list = tree.place}} : Source{From::Last};
    }

    // The same, for an input that must outlast the instructions of another.
    Source sourceKept(Op op, NodeId id, int spare)
    {
        const Source source = sourceOf(op, id, spare);
        return {source.from == From::Last ? From::Place : From::Item,
                {{Operand::Space::Spare, spare}, source.input.list}};
    }

    Draft withInput(Op op, NodeId input, int spare)
    {
        const Source source = sourceOf(op, input, spare);
        return {{op, source.from}, {.left = source.input}};
    }

    Draft withSides(Op op, const Node& tree, int spare)
    {
        return tree.kind == Node::Kind::Greater ? withInputs(op, tree.right, tree.left, spare)
                                                : withInputs(op, tree.left, tree.right, spare);
    }

    Draft withInputs(Op op, NodeId leftId, NodeId rightId, int spare)
    {
        Source left{};
        Source right{};
        if (!needsInstructions(op, leftId) || !needsInstructions(op, rightId)) {
            left = sourceOf(op, leftId, spare);
            right = sourceOf(op, rightId, spare);
        } else if (op == Op::Replace || node(leftId).held >= node(rightId).held) { // A spare is no Value.
            left = sourceKept(op, leftId, spare);
            right = sourceOf(op, rightId, spare + 1);
        } else {
            right = sourceKept(op, rightId, spare);
            left = sourceOf(op, leftId, spare + 1);
        }
        return {{op, left.from, right.from}, {.left = left.input, .right = right.input}};
    }

    Program& m_program;
    std::vector<Instruction>& m_code;
    std::vector<std::pair<int, int>> m_jumps; // The address of each, and the statement that it goes to.
    int m_statement = 0;
};

} // namespace

void writeBytecode(Program& program)
{
    BytecodeWriter(program).write();
}

} // namespace windfall
