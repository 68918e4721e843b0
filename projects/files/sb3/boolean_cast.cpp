#include "projects/files/sb3/boolean_cast.h"

#include "blocks/edits/anatomy.h"

namespace windfall::sb3 {
namespace {

// One of the blocks of a cast. It has a fixed text in one slot, if it has two, and the rest in the other.
struct CastStep {
    QStringView opcode;
    QStringView innerSlot;
    QStringView textSlot;
    QStringView text;
};

// From the outside in.
constexpr std::array<CastStep, 4> castSteps = {{
    {u"operator_not", u"OPERAND"},
    {u"operator_contains", u"STRING2", u"STRING1", u"||0|false|NaN|"},
    {u"operator_join", u"STRING2", u"STRING1", u"|"},
    {u"operator_join", u"STRING1", u"STRING2", u"|"},
}};

bool holdsCastText(const Block& block, const CastStep& step)
{
    const Input* slot = block.input(step.textSlot);
    return step.textSlot.isEmpty()
           || (slot && slot->blocks.isEmpty() && slot->shadow && slot->shadow->field.value == step.text);
}

// The slot that holds the value. Null if this is no cast, or if someone has made it their own.
const Input* insideOfCast(const Block& owner, const Input& slot)
{
    const Input* inner = &slot;
    for (const CastStep& step : castSteps) {
        const Block* block = inner && inner->blocks.size() == 1 ? &inner->blocks.first() : nullptr;
        if (!block || block->opcode != step.opcode || block->comment || !holdsCastText(*block, step))
            return nullptr;
        inner = block->input(step.innerSlot);
    }
    const bool hasValue = inner && (inner->shadow || !inner->blocks.isEmpty());
    return hasValue && booleanSlotsOf(owner).contains(slot.name) ? inner : nullptr;
}

} // namespace

QStringList booleanSlotsOf(const Block& block)
{
    QStringList names;
    if (!Catalogue::standard().find(block.opcode))
        return names;
    for (const Argument& argument : argumentsOf(Catalogue::standard(), block)) {
        if (argument.kind == Argument::Kind::Boolean)
            names.append(argument.name);
    }
    return names;
}

Input castToBoolean(Input slot)
{
    const QString name = slot.name;
    for (auto step = castSteps.rbegin(); step != castSteps.rend(); ++step) {
        slot.name = step->innerSlot.toString();
        Block block{.opcode = step->opcode.toString(), .inputs = {slot}};
        if (!step->textSlot.isEmpty()) {
            block.ensureInput(step->textSlot.toString()).shadow =
                Shadow{"text", {.name = "TEXT", .value = step->text.toString()}};
        }
        slot = {.name = name, .blocks = {std::move(block)}};
    }
    return slot;
}

void removeBooleanCasts(Scripts& scripts)
{
    const auto hasCast = [](const Block& block) {
        return std::ranges::any_of(block.inputs,
                                   [&](const Input& slot) { return insideOfCast(block, slot) != nullptr; });
    };
    changeBlocks(scripts, hasCast, [](Block& block) {
        for (Input& slot : block.inputs) {
            if (const Input* inside = insideOfCast(block, slot))
                slot = Input{slot.name, inside->shadow, inside->blocks};
        }
    });
}

} // namespace windfall::sb3
