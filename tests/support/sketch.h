#pragma once

#include "blocks/script.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringList>

// All that text must keep of blocks, spelt without the help of the notation:
// "motion_goto(TO:_mouse_); control_forever(SUBSTACK:{looks_hide})".

namespace windfall {

QString sketch(const Stack& stack);

inline QString sketchOfInput(const Block& block, const Input& input)
{
    QString name = input.name;
    for (qsizetype index = 0; block.procedure && index < block.procedure->parameters.size(); ++index) {
        if (block.procedure->parameters[index].id == input.name)
            name = QString::number(index + 1);
    }
    return name + u':'
           + (input.blocks.isEmpty() ? input.shadow->field.value : u'{' + sketch(input.blocks) + u'}');
}

inline QString sketch(const Block& block)
{
    QStringList parts;
    for (const Field& field : block.fields)
        parts.append(field.name + u'=' + field.value);
    for (const Input& input : block.inputs) {
        if (input.shadow || !input.blocks.isEmpty())
            parts.append(sketchOfInput(block, input));
    }
    parts.sort();
    if (block.opcode == u"procedures_unread")
        parts = parts.filter("TEXT=") + parts.filter(QRegularExpression("^SUBSTACK"));
    if (block.procedure)
        parts.prepend(u'"' + block.procedure->code + u'"');
    if (block.opcode == u"procedures_definition" && block.procedure) {
        for (const Parameter& parameter : block.procedure->parameters)
            parts.append(parameter.name);
        if (block.procedure->warp)
            parts.append("warp");
    }
    if (!block.mutation.isEmpty())
        parts.append(QJsonDocument(block.mutation).toJson(QJsonDocument::Compact));
    if (block.comment)
        parts.append("//" + block.comment->text);
    return (block.isShadow ? "shadow " : "") + block.opcode
           + (parts.isEmpty() ? QString() : u'(' + parts.join(", ") + u')');
}

inline QString sketch(const Stack& stack)
{
    QStringList blocks;
    for (const Block& block : stack)
        blocks.append(sketch(block));
    return blocks.join("; ");
}

inline QString sketch(const Scripts& scripts)
{
    QStringList stacks;
    for (const Script& script : scripts)
        stacks.append(sketch(script.blocks));
    return stacks.join(" | ");
}

} // namespace windfall
