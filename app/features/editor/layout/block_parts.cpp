#include "app/features/editor/layout/block_parts.h"

#include "blocks/edits/signatures.h"
#include "blocks/notation/unread.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall {
namespace {

using PartKind = BlockPart::Kind;

// One line, short enough that a novel in a slot does not make a block miles wide.
QString displayedText(QString text)
{
    constexpr qsizetype mostLetters = 160;
    if (text.size() > mostLetters)
        text = text.left(mostLetters - (text[mostLetters - 1].isHighSurrogate() ? 1 : 0)) + u'…';
    const auto isBreak = [](QChar letter) { return letter < u' ' || letter == QChar::LineSeparator; };
    if (std::ranges::any_of(std::as_const(text), isBreak))
        std::ranges::replace_if(text, isBreak, QChar(u' '));
    return text;
}

BlockPart fieldPart(PartKind kind, const Argument& argument, const QString& text, double width)
{
    return {kind, QRectF(0, 0, std::ceil(width), metrics::fieldHeight), text, argument.name};
}

BlockPart argumentPart(Layouter& layouter, const Block& block, const Argument& argument)
{
    const BlockStyle& style = layouter.style();
    if (const Stack& cover = blocksIn(block, argument.name); !argument.isField() && !cover.isEmpty()) {
        const BlockLayoutPtr inner = layouter.layOut(cover.first(), true);
        return {PartKind::Covered, QRectF({}, inner->size), {}, argument.name, inner};
    }
    const Field* field = valueField(block, argument);
    const QString value = field ? field->value : QString();
    switch (argument.kind) {
    case Argument::Kind::Boolean:
        return fieldPart(PartKind::EmptyBoolean, argument, {}, 48);
    case Argument::Kind::Colour:
        return fieldPart(PartKind::Colour, argument, value, 40);
    case Argument::Kind::Dropdown:
    case Argument::Kind::MenuSlot: {
        const QString label = displayedText(style.language().menuLabel(argument.menu, value));
        return argument.isField()
                   ? fieldPart(PartKind::Dropdown, argument, label, style.textWidth(label) + 36)
                   : fieldPart(PartKind::Menu, argument, label, style.textWidth(label) + 42);
    }
    default: {
        const QString text = displayedText(value);
        return fieldPart(PartKind::Typed, argument, text, std::max(40.0, style.textWidth(text) + 22));
    }
    }
}

QList<BlockPart> labelledParts(Layouter& layouter, const Block& block, const QList<LabelPart>& label)
{
    const QList<Argument> arguments = argumentsOf(layouter.style().catalogue(), block);
    QList<BlockPart> parts;
    parts.reserve(label.size());
    for (const LabelPart& piece : label) {
        if (piece.kind == LabelPart::Kind::Words)
            parts.append(wordsPart(layouter.style(), piece.text));
        else if (piece.kind == LabelPart::Kind::Icon)
            parts.append(iconPart(piece.text));
        else if (piece.argument < arguments.size())
            parts.append(argumentPart(layouter, block, arguments[piece.argument]));
    }
    return parts;
}

QList<BlockPart> prototypeParts(Layouter& layouter, const Block& definition)
{
    QList<BlockPart> parts;
    for (const SignaturePart& piece : signatureOf(*definition.procedure)) {
        if (piece.kind == SignaturePart::Kind::Words) {
            parts.append(wordsPart(layouter.style(), piece.text));
            continue;
        }
        Block reporter = makeParameterReporter(piece);
        reporter.id = definition.id + u'/' + piece.parameterId;
        const BlockLayoutPtr inner = layouter.layOut(reporter, true);
        parts.append({PartKind::Parameter, QRectF({}, inner->size), piece.text, piece.parameterId, inner});
    }
    return parts;
}

QList<BlockPart> unreadParts(const BlockStyle& style, const Block& block)
{
    BlockPart reason =
        wordsPart(style, QCoreApplication::translate("Blocks", "Line %1: %2")
                             .arg(block.fieldValue(unreadLineField), block.fieldValue(unreadReasonField)));
    reason.kind = PartKind::Note;
    reason.rect.adjust(0, 0, 20, 6);
    return {iconPart("warning"), wordsPart(style, block.fieldValue(unreadTextField)), reason};
}

// Arguments that the label does not name come last.
QList<BlockPart> unknownParts(Layouter& layouter, const Block& block)
{
    static const QRegularExpression piece(R"(\[(\w+)\]|[^\[]+)");
    const BlockStyle& style = layouter.style();
    QList<Argument> arguments = argumentsOf(style.catalogue(), block);
    QList<BlockPart> parts;
    const QString label = style.language().labelOfLacking(block.opcode);
    for (const QRegularExpressionMatch& match : piece.globalMatch(label)) {
        const auto named = std::ranges::find(arguments, match.captured(1), &Argument::name);
        if (!match.hasCaptured(1) && !match.captured().trimmed().isEmpty())
            parts.append(wordsPart(style, match.captured().trimmed()));
        else if (named != arguments.end())
            parts.append(argumentPart(layouter, block, arguments.takeAt(named - arguments.begin())));
    }
    for (const Argument& argument : std::as_const(arguments))
        parts.append(argumentPart(layouter, block, argument));
    return parts;
}

} // namespace

QList<BlockPart> partsOf(Layouter& layouter, const Block& block)
{
    const BlockStyle& style = layouter.style();
    if (isDefinition(block))
        return prototypeParts(layouter, block);
    if (isCall(block))
        return labelledParts(layouter, block, splitProcedureCode(block.procedure->code));
    if (isNameReporter(block))
        return {wordsPart(style, block.fields.value(0).value)};
    if (isUnread(block))
        return unreadParts(style, block);
    const BlockSpec* spec = style.catalogue().find(block.opcode);
    if (!spec)
        return unknownParts(layouter, block);
    QList<BlockPart> parts = labelledParts(layouter, block, style.labelOf(*spec));
    if (style.catalogue().category(spec->category)->isExtension)
        parts.prepend({PartKind::Emblem, QRectF(0, 0, 42, metrics::fieldHeight), spec->category});
    return parts;
}

BlockPart wordsPart(const BlockStyle& style, const QString& text)
{
    const QString shown = displayedText(text);
    return {PartKind::Words, QRectF(0, 0, std::ceil(style.textWidth(shown)), 24), shown};
}

BlockPart iconPart(const QString& name)
{
    return {PartKind::Icon, QRectF(0, 0, 24, 24), name};
}

QColor colourOfValue(const QString& value)
{
    const QColor named = value.startsWith(u'#') ? QColor::fromString(value) : QColor();
    return named.isValid() ? named : QColor(QRgb(value.toLongLong()));
}

} // namespace windfall
