#include "blocks/edits/anatomy.h"

#include "blocks/language/label.h"
#include "blocks/notation/unread.h"

namespace windfall {
namespace {

Argument::Kind kindOfShadow(const std::optional<Shadow>& shadow)
{
    if (!shadow)
        return Argument::Kind::Boolean;
    if (shadow->opcode == u"colour_picker")
        return Argument::Kind::Colour;
    if (shadow->opcode.startsWith(u"math_") || shadow->opcode == u"note")
        return Argument::Kind::Number;
    return shadow->opcode == u"text" ? Argument::Kind::Text : Argument::Kind::MenuSlot;
}

QList<Argument> argumentsOfCall(const Procedure& procedure)
{
    QList<Argument> arguments;
    for (const LabelPart& part : splitProcedureCode(procedure.code)) {
        if (part.kind != LabelPart::Kind::Argument || part.argument >= procedure.parameters.size())
            continue;
        const QString& name = procedure.parameters[part.argument].id;
        if (part.text == u"b")
            arguments.append({.name = name, .kind = Argument::Kind::Boolean});
        else if (part.text == u"n")
            arguments.append({name, Argument::Kind::Number, {}, "math_number", "NUM"});
        else
            arguments.append({name, Argument::Kind::Text, {}, "text", "TEXT"});
    }
    return arguments;
}

QList<Argument> argumentsOfUnknown(const Block& block)
{
    QList<Argument> arguments;
    for (const Field& field : block.fields)
        arguments.append({.name = field.name, .kind = Argument::Kind::Dropdown});
    for (const Input& input : block.inputs) {
        if (!isMouthName(input.name))
            arguments.append({.name = input.name, .kind = kindOfShadow(input.shadow)});
    }
    return arguments;
}

} // namespace

Shape shapeIn(const Catalogue& catalogue, const Block& block, bool isInSlot)
{
    if (const BlockSpec* spec = catalogue.find(block.opcode))
        return shapeOf(*spec, block);
    if (isInSlot)
        return Shape::Reporter;
    return block.opcode.contains(u"_when") ? Shape::Hat : Shape::Stack;
}

bool isNameReporter(const Block& block)
{
    return block.opcode == u"data_variable" || block.opcode == u"data_listcontents"
           || block.opcode.startsWith(u"argument_reporter_");
}

bool isMouthName(QStringView input)
{
    return input.startsWith(u"SUBSTACK");
}

QStringList mouthsOf(const Catalogue& catalogue, const Block& block)
{
    QStringList mouths;
    if (const BlockSpec* spec = catalogue.find(block.opcode)) {
        for (int mouth = 0; mouth < spec->mouths; ++mouth)
            mouths.append(mouthName(mouth));
        return mouths;
    }
    for (const Input& input : block.inputs) {
        if (isMouthName(input.name))
            mouths.append(input.name);
    }
    return mouths;
}

QList<Argument> argumentsOf(const Catalogue& catalogue, const Block& block)
{
    if (isCall(block))
        return argumentsOfCall(*block.procedure);
    if (isNameReporter(block) || isUnread(block))
        return {};
    const BlockSpec* spec = catalogue.find(block.opcode);
    return spec ? spec->arguments : argumentsOfUnknown(block);
}

std::optional<Argument> argumentOf(const Catalogue& catalogue, const Block& block, const QString& name)
{
    const QList<Argument> arguments = argumentsOf(catalogue, block);
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    return found == arguments.end() ? std::nullopt : std::optional(*found);
}

const Field* valueField(const Block& block, const Argument& argument)
{
    if (argument.isField())
        return block.field(argument.name);
    const Input* input = block.input(argument.name);
    return input && input->shadow ? &input->shadow->field : nullptr;
}

void setValue(Block& block, const Argument& argument, const QString& value, const QString& id)
{
    if (argument.isField()) {
        block.ensureField(argument.name) = {.name = argument.name, .value = value, .id = id};
        return;
    }
    std::optional<Shadow>& shadow = block.ensureInput(argument.name).shadow;
    if (!shadow)
        shadow = Shadow{argument.shadowOpcode, {.name = argument.shadowField}};
    shadow->field = {.name = shadow->field.name, .value = value, .id = id};
}

const Stack& blocksIn(const Block& block, QStringView input)
{
    static const Stack none;
    const Input* found = block.input(input);
    return found ? found->blocks : none;
}

} // namespace windfall
