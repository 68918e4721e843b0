#pragma once

#include "interpreter/compiler/compiler.h"

namespace windfall {

// A compiled sprite as text, an instruction to a line, with variables, lists and blocks by their names.
class BytecodeListing {
public:
    explicit BytecodeListing(const CompileContext& context)
        : m_context(context), m_program(compileScripts(context, context.sprite.scripts))
    {
    }

    QStringList lines() const
    {
        QStringList lines;
        for (int address = 0; address < std::ssize(m_program.code); ++address) {
            if (const auto routine = std::ranges::find(m_program.routines, address, &Routine::entry);
                routine != m_program.routines.end())
                lines += QString("script %1").arg(routine - m_program.routines.begin() + 1);
            lines += QString("%1  %2").arg(address, 4).arg(textOf(m_program.code[size_t(address)]));
        }
        return lines;
    }

private:
    // $a, $b and $c are values, and $A and $B lists. $d is the detail, $j a jump's address and $p a
    // primitive.
    static const char* formOf(Op op)
    {
        switch (op) {
        // clang-format off
        case Op::Move:              return "Move $a = $b";
        case Op::Add:               return "Add $a = $b + $c";
        case Op::Subtract:          return "Subtract $a = $b - $c";
        case Op::Multiply:          return "Multiply $a = $b * $c";
        case Op::Divide:            return "Divide $a = $b / $c";
        case Op::Modulo:            return "Modulo $a = $b mod $c";
        case Op::Less:              return "Less $a = $b < $c";
        case Op::Equal:             return "Equal $a = $b == $c";
        case Op::And:               return "And $a = $b and $c";
        case Op::Or:                return "Or $a = $b or $c";
        case Op::LetterOf:          return "LetterOf $a = letter $b of $c";
        case Op::Not:               return "Not $a = $b";
        case Op::SquareRoot:        return "SquareRoot $a = $b";
        case Op::Absolute:          return "Absolute $a = $b";
        case Op::Floor:             return "Floor $a = $b";
        case Op::Round:             return "Round $a = $b";
        case Op::Maths:             return "Maths $a = function $d of $b";
        case Op::Append:            return "Append $b to $a";
        case Op::ListItem:          return "ListItem $a = item $c of $B";
        case Op::ListLength:        return "ListLength $a = $B";
        case Op::ListReplace:       return "ListReplace item $b of $A = $c";
        case Op::ListAdd:           return "ListAdd $b to $A";
        case Op::Reporter:          return "Reporter $a = $p";
        case Op::Command:           return "Command $p";
        case Op::Jump:              return "Jump -> $j";
        case Op::JumpIfTrue:        return "JumpIfTrue $b -> $j";
        case Op::JumpUnlessTrue:    return "JumpUnlessTrue $b -> $j";
        case Op::JumpIfLess:        return "JumpIfLess $b < $c -> $j";
        case Op::JumpUnlessLess:    return "JumpUnlessLess $b < $c -> $j";
        case Op::JumpIfEqual:       return "JumpIfEqual $b == $c -> $j";
        case Op::JumpUnlessEqual:   return "JumpUnlessEqual $b == $c -> $j";
        case Op::JumpOnItemLess:    return "JumpOnItemLess item $b of $A < $c is $d -> $j";
        case Op::JumpOnItemGreater: return "JumpOnItemGreater item $b of $A > $c is $d -> $j";
        case Op::JumpOnItemEqual:   return "JumpOnItemEqual item $b of $A == $c is $d -> $j";
        case Op::RepeatTest:        return "RepeatTest $a -> $j";
        case Op::ForEachTest:       return "ForEachTest $c = $a up to $b -> $j";
        case Op::LoopEnd:           return "LoopEnd -> $j";
        case Op::RepeatEnd:         return "RepeatEnd $a -> $j";
        case Op::LessLoopEnd:       return "LessLoopEnd $b < $c is $d -> $j";
        case Op::Call:              return "Call $j from $a with warp $d";
        case Op::Return:            return "Return";
        case Op::StopScript:        return "StopScript";
        case Op::Pause:             return "Pause";
            // clang-format on
        }
        return "?";
    }

    QString textOf(const Instruction& instruction) const
    {
        QStringList words = QString(formOf(instruction.op)).split(u' ');
        words.first() = words.first().leftJustified(17);
        for (QString& word : words) {
            if (word.startsWith(u'$'))
                word = partOf(instruction, word[1].toLatin1());
        }
        return words.join(u' ').trimmed();
    }

    QString partOf(const Instruction& instruction, char part) const
    {
        switch (part) {
        case 'a':
            return valueAt(instruction.a);
        case 'b':
            return valueAt(instruction.b);
        case 'c':
            return valueAt(instruction.c);
        case 'A':
            return listAt(instruction.a);
        case 'B':
            return listAt(instruction.b);
        case 'd':
            return QString::number(instruction.detail);
        case 'j':
            return QString::number(instruction.destination() - m_program.code.data());
        default:
            return textOf(m_program.calls[size_t(instruction.link)]);
        }
    }

    QString textOf(const PrimitiveCall& call) const
    {
        QStringList arguments;
        for (const Operand& operand : call.arguments) {
            const bool isList = call.primitive->arguments.value(arguments.size()) == u"LIST";
            arguments += isList ? listAt(operand) : valueAt(operand);
        }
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

    const Sprite& ownerOf(Operand operand) const
    {
        return operand.space() == Operand::Space::Stage ? m_context.stage : m_context.sprite;
    }
    static QString prefixOf(Operand operand)
    {
        return operand.space() == Operand::Space::Stage ? "stage." : "own.";
    }
    QString listAt(Operand operand) const
    {
        return prefixOf(operand) + ownerOf(operand).lists[operand.index()].name;
    }

    QString valueAt(Operand operand) const
    {
        if (operand.space() == Operand::Space::Register)
            return QString("r%1").arg(operand.index());
        if (operand.space() != Operand::Space::Constant)
            return prefixOf(operand) + ownerOf(operand).variables[operand.index()].name;
        const Value& constant = m_program.constants[size_t(operand.index())];
        return constant.isText() ? u'"' + constant.text() + u'"' : constant.toText();
    }

    const CompileContext& m_context;
    Program m_program;
};

} // namespace windfall
