#include "projects/files/sb3/scratch_fit.h"

#include "blocks/edits/anatomy.h"
#include "blocks/notation/unread.h"
#include "blocks/notation/writer.h"
#include "projects/files/sb3/boolean_cast.h"
#include "projects/files/sb3/compact_blocks.h"

#include <QRegularExpression>

namespace windfall::sb3 {
namespace {

constexpr QStringView stopOthers = u"other scripts in sprite";

// The text of what was taken out, on its way into a comment.
class Leftovers {
public:
    void add(const QString& text) { m_lines.append(text); }
    void add(const Stack& stack) { add(writeStack(stack).trimmed()); }
    // Without what an unread block has in its mouths.
    void add(const Block& block)
    {
        if (!isUnread(block))
            add(Stack{block});
        else if (block.comment)
            add(block.fieldValue(unreadTextField) + " // " + block.comment->text);
        else
            add(block.fieldValue(unreadTextField));
    }

    // Puts the text in front of the comment, which is made if need be.
    void moveInto(std::optional<Comment>& comment)
    {
        if (m_lines.isEmpty())
            return;
        constexpr double width = 320;
        constexpr double barHeight = 64;
        constexpr double lineHeight = 22;
        constexpr qsizetype mostLines = 10;
        const double height = barHeight + lineHeight * double(std::min(m_lines.size(), mostLines));
        if (comment)
            m_lines.append(comment->text);
        else
            comment = Comment{.position = {qQNaN(), qQNaN()}, .size = {width, height}};
        comment->text = std::exchange(m_lines, {}).join(u'\n');
    }

private:
    QStringList m_lines;
};

// None for a block that Windfall does not have, such as one of TurboWarp's calls that give a value.
std::optional<Shape> knownShape(const Block& block)
{
    const BlockSpec* spec = Catalogue::standard().find(block.opcode);
    if (!spec || (isCall(block) && block.mutation.contains(u"return")))
        return std::nullopt;
    return shapeOf(*spec, block);
}

bool canBeMade(const Block& block)
{
    return !isUnread(block)
           && (block.procedure || (block.opcode != callOpcode && block.opcode != definitionOpcode));
}

bool fitsInStack(const Block& block, bool isTop, bool isLast)
{
    const Shape shape = knownShape(block).value_or(Shape::Stack);
    return canBeMade(block) && (isValueShape(shape) ? isTop && isLast : isTop || shape != Shape::Hat);
}

// A call stays although it does not fit, because Scratch runs it from there.
bool fitsInSlot(const Block& block)
{
    return canBeMade(block) && (isCall(block) || isValueShape(knownShape(block).value_or(Shape::Reporter)));
}

bool fitsInBooleanSlot(const Block& block)
{
    static const QStringList fitAnywhere = {"data_itemoflist", "data_itemnumoflist", "sensing_of"};
    return knownShape(block) != Shape::Reporter || fitAnywhere.contains(block.opcode);
}

bool takesNextBlock(const Block& block)
{
    if (block.opcode == u"control_stop")
        return block.fieldValue(u"STOP_OPTION") == stopOthers;
    return knownShape(block) != Shape::Cap;
}

// `if <> then`, or `if <not <>> then`.
Block constantIf(bool condition, const Stack& body)
{
    Block block{.opcode = "control_if", .inputs = {{.name = mouthName(0), .blocks = body}}};
    if (condition)
        block.ensureInput("CONDITION").blocks = {Block{.opcode = "operator_not"}};
    return block;
}

void appendStatement(Stack& stack, Block block, Leftovers& leftovers)
{
    if (!stack.isEmpty()) {
        Block& above = stack.last();
        if (above.fieldValue(u"STOP_OPTION") == u"other scripts in stage")
            above.ensureField("STOP_OPTION").value = stopOthers.toString();
        // Not cut off, since a sprite goes on past `delete this clone`.
        if (!takesNextBlock(above))
            above = constantIf(true, {above});
    }
    block.isShadow = false;
    leftovers.moveInto(block.comment);
    stack.append(std::move(block));
}

// `leftovers` keeps what there is no block to put on.
Stack fitStack(const Stack& stack, bool isScript, Leftovers& leftovers)
{
    Stack fitted;
    for (const Block& block : stack) {
        if (fitsInStack(block, isScript && &block == &stack.first(), &block == &stack.last())) {
            appendStatement(fitted, block, leftovers);
            continue;
        }
        leftovers.add(block);
        // The blocks inside a misspelt C-block stay blocks, and still do not run.
        for (const Input& mouth : block.inputs) {
            if (isUnread(block) && !mouth.blocks.isEmpty())
                appendStatement(fitted, constantIf(false, mouth.blocks), leftovers);
        }
    }
    if (!fitted.isEmpty())
        leftovers.moveInto(fitted.last().comment);
    return fitted;
}

void fitMouth(Input& mouth, std::optional<Comment>& ownersComment)
{
    Leftovers leftovers;
    if (mouth.shadow)
        leftovers.add(std::exchange(mouth.shadow, std::nullopt)->field.value);
    mouth.blocks = fitStack(mouth.blocks, false, leftovers);
    leftovers.moveInto(ownersComment);
}

void fitReporter(Input& slot, Leftovers& leftovers)
{
    const Stack held = std::exchange(slot.blocks, {});
    const Block& block = held.first();
    if (fitsInSlot(block)) {
        slot.blocks = {block};
        slot.blocks.first().isShadow = block.isShadow && !knownShape(block);
    } else {
        leftovers.add(block);
        // Such a block gives no value, unless it passes for a menu, and hides the shadow beneath it.
        slot.shadow.reset();
        if (block.fields.size() == 1 && block.inputs.isEmpty())
            slot.shadow = Shadow{"text", {.name = "TEXT", .value = block.fields.first().value}};
    }
    if (held.size() > 1)
        leftovers.add(held.sliced(1));
}

void fitBooleanSlot(Input& slot)
{
    const bool isRound = slot.blocks.isEmpty()
                             ? slot.shadow && findCompactBlock(slot.shadow->opcode, &CompactBlock::opcode)
                             : !fitsInBooleanSlot(std::as_const(slot.blocks).first());
    if (isRound)
        slot = castToBoolean(slot);
    else if (!slot.blocks.isEmpty())
        slot.shadow.reset();
}

// A call passes the inputs that its definition names, but shows those that it names itself.
void fitParametersOfCall(Block& call, const QList<Parameter>& defined)
{
    const auto isPassedUnseen = [&](const Parameter& parameter) {
        const QList<Parameter>& own = call.procedure->parameters;
        return call.input(parameter.id) && std::ranges::find(own, parameter.id, &Parameter::id) == own.end();
    };
    if (std::ranges::any_of(defined, isPassedUnseen))
        call.procedure->parameters = defined;
}

// The editor gives up on a block's inputs at the first that it has no slot for, so those go last.
void fitStrayInputs(Block& block, Leftovers& leftovers)
{
    const Catalogue& catalogue = Catalogue::standard();
    QStringList shown = mouthsOf(catalogue, block);
    for (const Argument& argument : argumentsOf(catalogue, block)) {
        if (!argument.isField())
            shown.append(argument.name);
    }
    const auto strays =
        std::stable_partition(block.inputs.begin(), block.inputs.end(), [&](const Input& input) {
            return shown.contains(input.name) || (!input.shadow && input.blocks.isEmpty());
        });
    for (auto stray = strays; stray != block.inputs.end(); ++stray) {
        // An input takes the place of a field of its name, so that one has to stay.
        if (!stray->blocks.isEmpty() && !argumentOf(catalogue, block, stray->name))
            leftovers.add(std::exchange(stray->blocks, {}));
    }
}

// The editor takes a "%" at the start of a custom block's words for a slot, and fails if it is none.
void fitProcedureCode(QString& code)
{
    static const QRegularExpression falseSlot(R"(^\s*\K(?=%(?![snb])))");
    code.replace(falseSlot, "\\");
}

} // namespace

Stack fitScript(const Script& script, QList<Comment>& freeComments)
{
    Leftovers leftovers;
    Stack fitted = fitStack(script.blocks, true, leftovers);
    std::optional<Comment> comment;
    leftovers.moveInto(comment);
    if (comment) {
        comment->position = script.position;
        freeComments.append(*comment);
    }
    return fitted;
}

DefinedParameters definedParametersOf(const Scripts& scripts)
{
    DefinedParameters defined;
    for (const Script& script : scripts) {
        const Block& top = script.blocks.first();
        if (isDefinition(top) && !defined.contains(top.procedure->code))
            defined.insert(top.procedure->code, top.procedure->parameters);
    }
    return defined;
}

Block fitBlock(Block block, const DefinedParameters& defined)
{
    const bool isKnown = Catalogue::standard().find(block.opcode) != nullptr;
    if (isCall(block))
        fitParametersOfCall(block, defined.value(block.procedure->code));
    const QStringList booleanSlots = booleanSlotsOf(block);
    Leftovers leftovers;
    if (isKnown && !block.inputs.isEmpty())
        fitStrayInputs(block, leftovers);
    for (Input& input : block.inputs) {
        if (isMouthName(input.name)) {
            fitMouth(input, block.comment);
            continue;
        }
        if (!input.blocks.isEmpty() && (isKnown || isUnread(std::as_const(input.blocks).first())))
            fitReporter(input, leftovers);
        if (booleanSlots.contains(input.name))
            fitBooleanSlot(input);
    }
    leftovers.moveInto(block.comment);
    if (isCall(block) || isDefinition(block))
        fitProcedureCode(block.procedure->code);
    return block;
}

} // namespace windfall::sb3
