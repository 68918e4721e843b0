#include "projects/classroom/block_pattern.h"

#include <span>

namespace windfall {
namespace {

using BlockSpan = std::span<const Block>;

bool isLike(const Block& wanted, const Block& block);

// Each block is followed by what is inside it.
void flatten(const Stack& stack, QList<const Block*>& blocks)
{
    forEachBlock(stack, [&](const Block& block) { blocks.append(&block); });
}

bool followInOrder(BlockSpan wanted, std::span<const Block* const> blocks)
{
    for (const Block* block : blocks) {
        if (!wanted.empty() && isLike(wanted.front(), *block))
            wanted = wanted.subspan(1);
    }
    return wanted.empty();
}

bool isValueLike(const QString& wanted, const QString& value)
{
    const double number = Value(wanted).toNumberOrNaN();
    if (std::isnan(number))
        return wanted.compare(value, Qt::CaseInsensitive) == 0;
    return (number <=> 0.0) == (Value(value).toNumberOrNaN() <=> 0.0);
}

bool isInputLike(const Input& wanted, const Input* input)
{
    if (!wanted.blocks.isEmpty()) {
        QList<const Block*> inside;
        if (input)
            flatten(input->blocks, inside);
        return followInOrder(wanted.blocks, inside);
    }
    if (!wanted.shadow || wanted.shadow->field.value.isEmpty())
        return true;
    return input && input->blocks.isEmpty() && input->shadow
           && isValueLike(wanted.shadow->field.value, input->shadow->field.value);
}

bool isLike(const Block& wanted, const Block& block)
{
    const auto isFieldLike = [&](const Field& field) {
        return field.name == u"VARIABLE" || field.name == u"LIST"
               || field.value == block.fieldValue(field.name);
    };
    return wanted.opcode == block.opcode && std::ranges::all_of(wanted.fields, isFieldLike)

           && std::ranges::all_of(wanted.inputs, [&](const Input& input) {
                  return isInputLike(input, block.input(input.name));
              });
}

} // namespace

int countLike(const Stack& pattern, const Project& project)
{
    if (pattern.isEmpty())
        return 0;
    int count = 0;
    for (const Sprite& sprite : project.sprites) {
        for (const Script& script : sprite.scripts) {
            QList<const Block*> blocks;
            flatten(script.blocks, blocks);
            for (std::span<const Block* const> rest = blocks; !rest.empty(); rest = rest.subspan(1))
                count += int(isLike(pattern.first(), *rest.front()) && followInOrder(pattern, rest));
        }
    }
    return count;
}

} // namespace windfall
