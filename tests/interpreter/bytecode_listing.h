#pragma once

#include "interpreter/compiler/compiler.h"
#include "interpreter/compiler/forms.h"

namespace windfall {

// A compiled sprite as text: each statement, and under it its instructions. Variables, lists and blocks go by
// their names.
class BytecodeListing {
public:
    explicit BytecodeListing(const CompileContext& context)
        : m_context(context), m_program(compileScripts(context, context.sprite.scripts))
    {
    }

    QStringList lines() const
    {
        QStringList lines;
        for (const Instruction& instruction : m_program.code) {
            const int number = instruction.statement;
            if (&instruction == m_program.codeOf(number)) {
                if (const auto routine = std::ranges::find(m_program.routines, number, &Routine::entry);
                    routine != m_program.routines.end())
                    lines += QString("script %1").arg(routine - m_program.routines.begin() + 1);
                lines += QString("%1  %2").arg(number, 4).arg(textOf(m_program.statement(number)));
            }
            lines += "          " + textOf(instruction);
        }
        return lines;
    }

private:
    // `names` are those of an enumeration, in its order.
    static QString nameOf(auto value, const char* names)
    {
        return QString(names).section(u' ', int(value), int(value));
    }

    QString textOf(const Statement& statement) const
    {
        using enum Statement::Kind;
        QStringList words = {nameOf(
            statement.kind, "Set Append Replace Add Delete Command SetCounter Jump Branch Discard CountDown "
                            "LoopEnd Call Return StopScript Pause")};
        if ((statement.kind <= SetCounter && statement.kind != Command) || statement.kind == CountDown
            || statement.kind == Call)
            words += textOf(statement.place);
        for (const NodeId id : {statement.index, statement.value}) {
            if (id != noNode)
                words += textOf(id);
        }
        if (statement.kind == Command)
            words += textOf(m_program.calls[size_t(statement.call)]);
        if (statement.kind == Branch || statement.kind == Call)
            words += QString(statement.kind == Call ? "warp %1" : "is %1").arg(int(statement.when));
        if (statement.target >= 0)
            words += QString("-> %1").arg(statement.target);
        return words.join(u' ');
    }

    QString textOf(NodeId id) const
    {
        const Node& node = m_program.node(id);
        if (node.kind == Node::Kind::Read)
            return textOf(node.place);
        if (node.kind == Node::Kind::Report)
            return textOf(m_program.calls[size_t(node.call)]);
        if (node.kind == Node::Kind::Item || node.kind == Node::Kind::Length)
            return textOf(node.place) + (node.left == noNode ? ".length" : u'[' + textOf(node.left) + u']');
        const QString name = nameOf(node.kind, "read item length + - * / mod < > below = and or not sqrt abs "
                                               "floor round function%1 letter join letters");
        if (node.right != noNode)
            return u'(' + textOf(node.left) + u' ' + name + u' ' + textOf(node.right) + u')';
        return (node.kind == Node::Kind::Maths ? name.arg(int(node.function)) : name) + u'('
               + textOf(node.left) + u')';
    }

    QString textOf(const Instruction& instruction) const
    {
        const Form form = forms::table.byNumber[instruction.form];
        QStringList words = {
            nameOf(form.op, "Add Subtract Multiply Divide Modulo Less Equal Either Take Not SquareRoot "
                            "Absolute Floor Round Maths "
                            "Length Replace JumpIfLess JumpUnlessLess JumpIfEqual JumpUnlessEqual "
                            "LoopUnlessLess LoopIfLess LoopUnlessEqual "
                            "LoopIfEqual Copy AddItem JumpOnTruth JumpOnNumber SetTruth SetCounter "
                            "DeleteItem Jump CountDown LoopEnd "
                            "RepeatEnd Call Return StopScript Report SetAny JumpOnAny Command Perform")};
        if (form.inputCount() >= 1)
            words += textOf(form.left, instruction.left);
        if (form.inputCount() == 2)
            words += textOf(form.right, instruction.right);
        if (form.makesNumber() && form.result != To::Last)
            words << (form.result == To::Place ? "into" : "onto") << textOf(instruction.place);
        else if (form.makesNumber())
            words << "into" << textOf(Operand(Operand::Space::Spare, instruction.spare));
        return words.join(u' ');
    }

    QString textOf(From from, const Instruction::Input& input) const
    {
        const QString given = Form::usesLast(from) ? "last" : textOf(input.place);
        return from >= From::Item ? textOf(input.list) + u'[' + given + u']' : given;
    }

    QString textOf(const PrimitiveCall& call) const
    {
        QStringList arguments;
        for (const Operand& operand : call.arguments)
            arguments += textOf(operand);
        return opcodeOf(call.primitive) + u'(' + arguments.join(", ") + u')';
    }

    QString opcodeOf(const Primitive* primitive) const
    {
        for (const auto& category : m_context.primitives->catalogue().categories()) {
            for (const BlockSpec& spec : category->blocks) {
                if (m_context.primitives->find(spec.opcode) == primitive)
                    return spec.opcode;
            }
        }
        return "?";
    }

    QString textOf(Operand operand) const
    {
        using enum Operand::Space;
        const Operand::Space space = operand.space();
        if (space == Register || space == Spare)
            return QString(space == Spare ? "s%1" : "r%1").arg(operand.index());
        if (space == Constant) {
            const Value& constant = m_program.constants[size_t(operand.index())];
            return constant.isText() ? u'"' + constant.toText() + u'"' : constant.toText();
        }
        const Sprite& owner = operand.isOfStage() ? m_context.stage : m_context.sprite;
        const bool isList = space == OwnList || space == StageList;
        return (operand.isOfStage() ? "stage." : "own.")
               + (isList ? owner.lists[operand.index()].name : owner.variables[operand.index()].name);
    }

    const CompileContext& m_context;
    Program m_program;
};

} // namespace windfall
