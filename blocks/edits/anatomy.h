#pragma once

#include "blocks/catalogue.h"

#include <QStringList>

// What the editor needs to know of a block, whether the catalogue has it or not.

namespace windfall {

constexpr QStringView definitionOpcode = u"procedures_definition";
constexpr QStringView callOpcode = u"procedures_call";

// A block, or with `argument` one of its drop-downs, slots or mouths.
struct Spot {
    BlockId block;
    QString argument;

    explicit operator bool() const { return !block.isEmpty(); }
    bool operator==(const Spot&) const = default;
};

// A block that the catalogue lacks takes its shape from its place.
Shape shapeIn(const Catalogue& catalogue, const Block& block, bool isInSlot = false);
inline bool isValueShape(Shape shape)
{
    return shape == Shape::Reporter || shape == Shape::Boolean;
}

inline bool isDefinition(const Block& block)
{
    return block.procedure && block.opcode == definitionOpcode;
}
inline bool isCall(const Block& block)
{
    return block.procedure && block.opcode == callOpcode;
}
// A variable, list or parameter, which shows only its name.
bool isNameReporter(const Block& block);

bool isMouthName(QStringView input);
QStringList mouthsOf(const Catalogue& catalogue, const Block& block);

// The block's drop-downs and slots. Those of custom and unknown blocks are made up from what they hold.
QList<Argument> argumentsOf(const Catalogue& catalogue, const Block& block);
std::optional<Argument> argumentOf(const Catalogue& catalogue, const Block& block, const QString& name);

// The field that holds an argument's own value: the block's for a drop-down, else the shadow's.
const Field* valueField(const Block& block, const Argument& argument);
void setValue(Block& block, const Argument& argument, const QString& value, const QString& id = {});

// Empty if the slot or mouth is, or if there is none.
const Stack& blocksIn(const Block& block, QStringView input);

} // namespace windfall
