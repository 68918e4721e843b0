#pragma once

#include <QList>
#include <QString>

namespace windfall::sb2 {

// What one argument of a Scratch 2 block becomes.
struct Part {
    enum class Kind { Slot, BooleanSlot, Mouth, Field, FixedField, Skipped };

    Kind kind = Kind::Skipped;
    QString name;
    QString shadowOpcode; // Of a Slot.
    QString fixedValue;   // Of a FixedField, which takes no argument.
};

// A Scratch 2 block is an array: its selector, then its arguments.
struct BlockRule {
    QString opcode;
    QList<Part> parts;
};

// Null for a block that Scratch 3 does not have.
const BlockRule* ruleFor(const QString& selector);

// The inputs of a custom block, as Scratch 3 finds them in its label.
QList<Part> procedureParts(const QString& code);

} // namespace windfall::sb2
