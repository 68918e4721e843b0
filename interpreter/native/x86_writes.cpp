#include "interpreter/native/x86_writes.h"

#include "interpreter/machine/operations.h"

#include <QScopedValueRollback>

#include <bit>

namespace windfall {

using namespace x86::regs;

namespace {

void putItem(ValueList* list, qsizetype place, const Value* item) noexcept
{
    if (place == list->size())
        list->append(*item);
    else
        list->replace(place, *item);
    list->allowQuickWrites();
}

} // namespace

// A constant is quickest to write, and to read back, as an integer.
void X86Writes::writeNumber(x86::Mem where, NodeId id, const x86::Xmm& number)
{
    const Value* constant = m_program.constantOf(m_program.node(id));
    if (!constant) {
        m_code.movsd(where, number);
        return;
    }
    where.setSize(sizeof(double));
    m_code.mov(rdx, std::bit_cast<quint64>(constant->quickNumber()));
    m_code.mov(where, rdx);
}

void X86Writes::writeCode(const x86::Mem& where, const PlainValue& value, const x86::Gp& partOfRdx)
{
    if (value.code)
        m_code.mov(where, *value.code);
    else
        m_code.mov(where, partOfRdx);
}

X86Writes::PlainValue X86Writes::checkedValue(NodeId id, int depth)
{
    if (const Value* constant = m_program.constantOf(m_program.node(id)))
        return {.code = constant->code()};
    using enum X86Expressions::Counted;
    const Node& node = m_program.node(id);
    const PlainValue value = m_expressions.value(reg::held(depth), id, depth + 1,
                                                 node.kind == Node::Kind::Read ? IsAllowed : GivesUp);
    if (node.isWorkedOutNumber())
        m_expressions.giveUpOnNaN(value.number);
    return value;
}

bool X86Writes::reads(NodeId id, const std::optional<Operand>& variable) const
{
    bool isRead = false;
    m_program.forEachRead(id, [&](Operand read) { isRead |= read == variable; });
    return isRead;
}

// Straight in the variable's register if it can be. Giving up makes all copies anew anyway.
X86Writes::PlainValue X86Writes::valueAt(size_t home, NodeId id)
{
    const Node& node = m_program.node(id);
    std::optional<Operand>& copy = m_bench.copies.numbers[home];
    const x86::Xmm target = reg::number(home);
    const bool changesCopy = copy && m_program.node(id).isWorkedOutNumber() && node.right != noNode
                             && m_program.node(node.left).reads(*copy) && !reads(node.right, copy);
    if (!changesCopy && reads(id, copy))
        return m_expressions.value(reg::held(0), id, 1);
    copy.reset();
    const QScopedValueRollback inUse(m_bench.task.unfinished, std::optional(target));
    if (!changesCopy)
        return m_expressions.value(target, id, 0);
    m_expressions.applyTo(target, node, 0);
    return {target, Value::Code::Number};
}

// As Value's assignment does it, unless the old text would have to be freed.
void X86Writes::copyTag(const Statement& statement)
{
    const Node& source = m_program.node(statement.value);
    const x86::Mem tag = memberOf(statement.place, MemoryLayout::valueTag);
    const asmjit::Label counted = m_code.newLabel();
    const asmjit::Label done = m_code.newLabel();
    if (const Value* constant = m_program.constantOf(source))
        m_code.mov(rdx, MemoryLayout::tagOf(*constant));
    else
        m_code.mov(rdx, memberOf(source.place, MemoryLayout::valueTag));
    m_code.mov(rax, tag);
    m_code.or_(rax, rdx);
    m_code.cmp(rax, Value::Code::Counted);
    m_code.ja(counted);
    m_code.bind(done);
    m_code.mov(tag, rdx);
    m_bench.putAside([=, this, giveUp = m_bench.task.giveUp] {
        const asmjit::Label released = m_code.newLabel();
        m_code.bind(counted);
        m_code.mov(rax, tag);
        m_code.cmp(rax, Value::Code::Counted);
        m_code.jb(released);
        m_code.cmp(x86::qword_ptr(rax, MemoryLayout::textOwners), 1);
        m_code.je(giveUp);
        m_code.dec(x86::qword_ptr(rax, MemoryLayout::textOwners));
        m_code.bind(released);
        m_code.cmp(rdx, Value::Code::Counted);
        m_code.jb(done);
        m_code.inc(x86::qword_ptr(rdx, MemoryLayout::textOwners));
        m_code.jmp(done);
    });
}

void X86Writes::emitSet(const Statement& statement)
{
    const std::optional<size_t> home = m_plan.registerFor(m_bench.task.statement);
    std::optional<size_t> integerHome = m_bench.task.setAside.integerOf(statement.place, true);
    if (integerHome && m_integers.canCalculate(statement.value, X86Integers::Products::Refused))
        m_integers.calculateInto(reg::integers[*integerHome], statement.value);
    else
        integerHome.reset();

    const bool isNew = m_program.node(statement.value).isWorkedOutNumber();
    PlainValue value{home ? reg::number(*home) : reg::held(0), Value::Code::Number};
    if (m_program.node(statement.value).kind == Node::Kind::Read) {
        value.number = m_expressions.number(statement.value, 0);
        copyTag(statement);
    } else {
        if (integerHome)
            m_bench.toNumber(value.number, reg::integers[*integerHome]);
        else
            value = home ? valueAt(*home, statement.value)
                         : m_expressions.value(reg::held(0), statement.value, 1);
        if (isNew && !integerHome && m_chains.of(m_bench.task.statement).needsCheck)
            m_expressions.giveUpOnNaN(value.number);
        writeTag(statement.place, value, isNew);
    }
    writeNumber(memberOf(statement.place), statement.value, value.number);

    m_bench.copies.drop(statement.place);
    if (home) {
        m_bench.move(reg::number(*home), value.number);
        m_bench.copies.numbers[*home] = statement.place;
    }
    if (integerHome)
        m_bench.copies.integers[*integerHome] = {statement.place, true};
}

void X86Writes::writeTag(Operand variable, const PlainValue& value, bool isLikelySame)
{
    const auto write = [this, value, tag = memberOf(variable, MemoryLayout::valueTag),
                        giveUp = m_bench.task.giveUp] {
        m_code.cmp(tag, Value::Code::Counted);
        m_code.jae(giveUp);
        writeCode(tag, value, rdx);
    };
    if (!isLikelySame)
        return write();
    const asmjit::Label differs = m_code.newLabel();
    const asmjit::Label done = m_code.newLabel();
    m_code.cmp(memberOf(variable, MemoryLayout::valueTag), Value::Code::Number);
    m_code.jne(differs);
    m_code.bind(done);
    m_bench.putAside([=, this] {
        m_code.bind(differs);
        write();
        m_code.jmp(done);
    });
}

// As counterFor() does it, where the conversion does not overflow.
void X86Writes::emitSetCounter(const Statement& statement)
{
    m_expressions.calculate(reg::held(0), statement.value, 1);
    m_code.addsd(reg::held(0), reg::held(0));
    m_code.cvttsd2si(rax, reg::held(0));
    m_code.test(rax, rax);
    m_code.js(m_bench.task.giveUp);
    m_code.inc(rax);
    m_code.shr(rax, 1);
    writeTag(statement.place, {.code = Value::Code::Number}, false);
    m_code.mov(memberOf(statement.place), rax);
    m_bench.copies.drop(statement.place);
}

// From here on, as ValueList's quick writes do it.
void X86Writes::requireQuickRoom(Operand list, const x86::Gp& place, const asmjit::Label& otherwise)
{
    m_code.cmp(place, memberOf(list, MemoryLayout::listQuickRoom));
    m_code.jae(otherwise);
    countAction();
}

void X86Writes::countAction()
{
    m_code.add(reg::stepsAndActions, 1 << reg::actionsShift);
}

void X86Writes::writeItem(const Statement& statement, const x86::Gp& place, const PlainValue& value,
                          const asmjit::Label& next)
{
    const Operand list = statement.place;
    const asmjit::Label slowly = m_code.newLabel();
    m_bench.putAside([=, this] {
        m_code.bind(slowly);
        callPutItem(statement, place, value);
        m_code.jmp(next);
    });
    if (value.code == Value::Code::Counted) {
        m_code.jmp(slowly);
    } else if (!value.code && m_program.node(statement.value).kind == Node::Kind::Read) {
        m_code.cmp(rdx, Value::Code::Counted);
        m_code.jae(slowly);
    }
    requireQuickRoom(list, place, slowly);
    m_code.mov(rcx, memberOf(list, MemoryLayout::listNumbers));
    writeNumber(x86::ptr(rcx, place, 3), statement.value, value.number);
    m_code.mov(rcx, memberOf(list, MemoryLayout::listCodes));
    writeCode(x86::byte_ptr(rcx, place), value, dl);
}

// For counted text, and for a list that is shared, full or holds such text. The item is lent on the stack.
void X86Writes::callPutItem(const Statement& statement, const x86::Gp& place, const PlainValue& value)
{
    countAction();
    m_code.sub(rsp, sizeof(Value));
    if (const Value* constant = m_program.constantOf(m_program.node(statement.value)))
        m_code.mov(rdx, MemoryLayout::tagOf(*constant));
    else if (value.code)
        m_code.mov(edx, *value.code);
    m_code.mov(x86::ptr(rsp, MemoryLayout::valueTag), rdx);
    writeNumber(x86::ptr(rsp), statement.value, value.number);
    m_code.mov(rsi, place);
    m_code.lea(rdi, memberOf(statement.place));
    m_code.mov(rdx, rsp);
    m_code.mov(rax, asmjit::imm(&putItem));
    m_code.call(m_bench.gates.callFunction);
    m_code.add(rsp, sizeof(Value));
}

void X86Writes::emitReplace(const Statement& statement, const asmjit::Label& next)
{
    // Working an index out may overwrite the value's code, so that comes first.
    std::optional<x86::Xmm> index;
    if (m_program.node(statement.index).kind != Node::Kind::Read && !m_integers.canCalculate(statement.index))
        index = m_expressions.number(statement.index, 0);
    const PlainValue value = checkedValue(statement.value, index ? 1 : 0);
    if (index)
        m_bench.toPlace(rax, *index);
    const x86::Gp place = index ? x86::Gp(rax) : m_expressions.placeOf(statement.index, 1);
    m_expressions.requireIn(statement.place, place);
    writeItem(statement, place, value, next);
}

void X86Writes::emitAdd(const Statement& statement, const asmjit::Label& next)
{
    const PlainValue value = checkedValue(statement.value, 0);
    const x86::Mem size = memberOf(statement.place, MemoryLayout::listSize);
    m_code.mov(rax, size);
    m_code.cmp(rax, longestScriptedList);
    m_code.jae(m_bench.task.giveUp);
    writeItem(statement, rax, value, next);
    m_code.inc(rax);
    m_code.mov(size, rax);
}

void X86Writes::emitDelete(const Statement& statement)
{
    const Operand list = statement.place;
    const x86::Gp place = m_expressions.placeOf(statement.index, 0);
    const x86::Mem size = memberOf(list, MemoryLayout::listSize);
    m_expressions.requireIn(list, place);
    if (const Value* index = m_program.constantOf(m_program.node(statement.index));
        index && index->quickNumber() == 1) {
        requireQuickRoom(list, place, m_bench.task.giveUp);
        m_code.add(memberOf(list, MemoryLayout::listNumbers), sizeof(double));
        m_code.add(memberOf(list, MemoryLayout::listCodes), sizeof(Value::Code));
        m_code.dec(memberOf(list, MemoryLayout::listQuickRoom));
        m_code.dec(size);
        return;
    }
    m_code.lea(rcx, x86::ptr(place, 1));
    m_code.cmp(rcx, size);
    m_code.jne(m_bench.task.giveUp);
    requireQuickRoom(list, place, m_bench.task.giveUp);
    m_code.mov(size, place);
}

} // namespace windfall
