#include "blocks/notation/block_writer.h"

#include "blocks/edits/anatomy.h"
#include "blocks/notation/symbols.h"
#include "blocks/notation/unread.h"

#include <QJsonDocument>

#include <algorithm>

namespace windfall::notation {
namespace {

QString valueHint(const char* name, const QString& value)
{
    return QLatin1String(name) + u'=' + escapeWord(value);
}

QStringList mutationHints(const Block& block)
{
    if (block.mutation.isEmpty())
        return {};
    return {valueHint("mutation",
                      QString::fromUtf8(QJsonDocument(block.mutation).toJson(QJsonDocument::Compact)))};
}

QString squareText(const QString& text)
{
    return u'[' + escapeText(text) + u']';
}

QString roundNumber(const QString& text)
{
    return text.isEmpty() || spellsNumber(text) ? u'(' + text + u')' : squareText(text);
}

QString squareMenu(const QString& name)
{
    return QStringLiteral("[%1 v]").arg(escapeMenuName(name));
}

QString plainName(const QString& name)
{
    return QStringLiteral("(%1 v :: name)").arg(escapeName(name));
}

bool looksLikeLiteral(const QString& name)
{
    const QString digits = plainDigits(name);
    return !hasLetters(name) || spellsNumber(digits) || spellsColour(digits);
}

// The mouth that an input is, or -1.
int mouthOfInput(const QString& name)
{
    constexpr int mostMouths = 100;
    const int mouth = name.startsWith(u"SUBSTACK") ? std::max(1, name.mid(8).toInt()) - 1 : -1;
    return mouth >= 0 && mouth < mostMouths && mouthName(mouth) == name ? mouth : -1;
}

int mouthsInUse(const Block& block)
{
    int mouths = 0;
    for (const Input& input : block.inputs)
        mouths = std::max(mouths, mouthOfInput(input.name) + 1);
    return mouths;
}

// By reference, since a save may write text on a thread that must copy no Value.
const Parameter& parameterAt(const Procedure& procedure, qsizetype index)
{
    static const Parameter missing{.fallback = 0};
    return index < procedure.parameters.size() ? procedure.parameters[index] : missing;
}

QString unreadSource(const Block& block)
{
    return block.fieldValue(unreadTextField).replace(u'\n', u' ').replace(u'\r', u' ');
}

} // namespace

QString BlockWriter::Wording::text() const
{
    return hints.isEmpty() ? label : label + QLatin1String(" :: ") + hints.join(u' ');
}

BlockWriter::BlockWriter(const Scripts& scripts, const BlockLanguage& language, const Catalogue& catalogue)
    : m_language(language), m_phrasebook(catalogue)
{
    forEachBlock(scripts, [&](const Block& block) {
        if (block.opcode == u"procedures_definition" && block.procedure)
            m_customBlocks.add(*block.procedure, true);
        if (const Field* variable = block.field(u"VARIABLE"))
            m_nameKeys.insert(labelKey(variable->value));
        if (const Field* list = block.field(u"LIST")) {
            m_nameKeys.insert(labelKey(list->value));
            m_listNames.insert(list->value.toCaseFolded());
        }
    });
}

// The block's row, if its label can say everything that the block holds.
const BlockSpec* BlockWriter::fittingRow(const Block& block) const
{
    const BlockSpec* spec = m_phrasebook.catalogue().find(block.opcode);
    if (!spec || block.isShadow || block.opcode.startsWith(u"procedures_"))
        return nullptr;
    const auto isArgument = [&](const QString& name, bool isField) {
        return std::ranges::any_of(spec->arguments, [&](const Argument& argument) {
            return argument.name == name && argument.isField() == isField;
        });
    };
    const bool fieldsFit = block.fields.size() == std::ranges::count_if(spec->arguments, &Argument::isField)
                           && std::ranges::all_of(block.fields, [&](const Field& field) {
                                  return isArgument(field.name, true);
                              });
    const bool inputsFit = std::ranges::all_of(block.inputs, [&](const Input& input) {
        const int mouth = mouthOfInput(input.name);
        return (!input.shadow && input.blocks.isEmpty()) || isArgument(input.name, false)
               || (mouth >= 0 && mouth < spec->mouths);
    });
    return fieldsFit && inputsFit ? spec : nullptr;
}

BlockWriter::Line BlockWriter::line(const Block& block, Place place)
{
    if (place.isTop)
        m_parameters.clear();
    const BlockSpec* spec = fittingRow(block);
    const Shape shape = spec ? shapeOf(*spec, block) : Shape::Stack;
    const bool fitsPlace = (place.isTop || shape == Shape::Stack || shape == Shape::Cap)
                           && (place.isLast || shape == Shape::Stack || shape == Shape::Hat);
    Line line;
    if (block.opcode == u"procedures_definition" && block.procedure) {
        m_parameters = block.procedure->parameters;
        line = {.text = definition(block).text(), .isHat = true};
    } else if (isCall(block)) {
        line.text = call(block, false).text();
    } else if (isUnread(block)) {
        line = {unreadSource(block), mouthsInUse(block)};
    } else if (!spec || !fitsPlace) {
        Wording wording = raw(block);
        if (mouthsInUse(block) > 0)
            wording.hints.append(QStringLiteral("cstart"));
        line = {wording.text(), mouthsInUse(block)};
    } else if (isReporterShape(shape)) {
        line.text = reporter(block, false, false);
    } else {
        line = {labelled(*spec, block).text(), spec->mouths, shape == Shape::Hat};
    }
    if (!isUnread(block) && (line.text.startsWith(u'+') || line.text.startsWith(u'-')))
        line.text.prepend(u'\\');
    // Brackets in a hat's comment would look like a script that lost its line breaks.
    if (block.comment)
        line.text += QLatin1String(" // ") + escapeComment(block.comment->text, line.isHat && place.isLast);
    return line;
}

QString BlockWriter::reporter(const Block& block, bool isInBooleanSlot, bool withComment) const
{
    if (isUnread(block))
        return unreadSource(block);
    Wording wording = reporterWording(block, isInBooleanSlot);
    if (block.comment && withComment)
        wording.hints.append(valueHint("comment", block.comment->text));
    return wording.isAngle ? u'<' + wording.text() + u'>' : u'(' + wording.text() + u')';
}

BlockWriter::Wording BlockWriter::reporterWording(const Block& block, bool isInBooleanSlot) const
{
    const BlockSpec* spec = fittingRow(block);
    if (spec && isReporterShape(spec->shape)) {
        Wording wording = spec->label == u"%1" ? name(block) : labelled(*spec, block);
        wording.isAngle = spec->shape == Shape::Boolean;
        return wording;
    }
    Wording wording = isCall(block) ? call(block, true) : raw(block);
    wording.isAngle = isInBooleanSlot && !isCall(block);
    return wording;
}

bool BlockWriter::isParameter(const QString& name) const
{
    return std::ranges::any_of(m_parameters, [&](const Parameter& parameter) {
        return parameter.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

// A variable, list or parameter.
BlockWriter::Wording BlockWriter::name(const Block& block) const
{
    const QString& name = block.fields.first().value;
    Wording wording{escapeName(name)};
    if (block.opcode == u"data_listcontents") {
        wording.hints.append(QStringLiteral("list"));
    } else if (block.opcode == u"data_variable") {
        if (looksLikeLiteral(name) || isParameter(name) || m_listNames.contains(name.toCaseFolded())
            || m_phrasebook.hasKey(labelKey(name)))
            wording.hints.append(QStringLiteral("variables"));
    } else if (looksLikeLiteral(name)
               || std::ranges::find(m_parameters, name, &Parameter::name) == m_parameters.end()) {
        wording.hints.append(QStringLiteral("custom"));
    }
    return wording;
}

BlockWriter::Wording BlockWriter::definition(const Block& block) const
{
    const Procedure& procedure = *block.procedure;
    QStringList words;
    for (const LabelPart& part : splitProcedureCode(procedure.code)) {
        if (part.kind != LabelPart::Kind::Argument) {
            words.append(escapeName(part.text));
            continue;
        }
        const QString& name = parameterAt(procedure, part.argument).name;
        Wording parameter{escapeName(name)};
        if (part.text == u"n" || looksLikeLiteral(name))
            parameter.hints.append(part.text == u"n" ? QStringLiteral("number") : QStringLiteral("custom"));
        words.append(part.text == u"b" ? u'<' + parameter.text() + u'>' : u'(' + parameter.text() + u')');
    }
    Wording wording{m_language.keyword(BlockLanguage::Keyword::Define).arg(words.join(u' ')).trimmed()};
    const QString label = wording.label;
    const Piece piece = parseLine(label).piece;
    if (!isDefinition(piece, m_phrasebook))
        wording.hints.append(QStringLiteral("hat"));
    const auto reread = declaredProcedure(piece, m_phrasebook);
    if (!reread || reread->code != procedure.code || procedure.code.isEmpty())
        wording.hints.append(valueHint("code", procedure.code));
    if (procedure.warp)
        wording.hints.append(m_language.keyword(BlockLanguage::Keyword::WithoutScreenRefresh));
    else if (block.comment && m_phrasebook.mentionsWarp(escapeComment(block.comment->text)))
        wording.hints.append(valueHint("warp", QStringLiteral("false")));
    return wording;
}

BlockWriter::Wording BlockWriter::call(const Block& block, bool isInSlot) const
{
    const Procedure& procedure = *block.procedure;
    QStringList words;
    QStringList outline; // The same with empty slots, which is all that tells calls apart.
    for (const LabelPart& part : splitProcedureCode(procedure.code)) {
        if (part.kind != LabelPart::Kind::Argument) {
            words.append(escapeName(part.text));
            outline.append(words.last());
            continue;
        }
        const Input* input = block.input(parameterAt(procedure, part.argument).id);
        words.append(slot({.kind = part.text == u"b" ? Argument::Kind::Boolean : Argument::Kind::Number},
                          input, true));
        outline.append(words.last().startsWith(u'<') ? QStringLiteral("<>") : QStringLiteral("()"));
    }
    const QString emptied = outline.join(u' ');
    const Piece piece = parseLine(emptied).piece;
    const CustomBlocks::Entry* found = m_customBlocks.find(piece);
    const bool hasWords = hasLetters(emptied);
    const bool isMistaken =
        isInSlot || !hasWords || (found ? found->procedure.code : codeOfCall(piece)) != procedure.code;
    const bool looksLikeDefinition = isDefinition(piece, m_phrasebook);

    Wording wording{words.join(u' ')};
    if (!found || isMistaken || looksLikeDefinition || m_phrasebook.isStatement(piece.key()))
        wording.hints.append(QStringLiteral("custom"));
    if (looksLikeDefinition)
        wording.hints.append(QStringLiteral("stack"));
    if (isMistaken)
        wording.hints.append(valueHint("code", procedure.code));
    wording.hints.append(mutationHints(block));
    return wording;
}

BlockWriter::Wording BlockWriter::raw(const Block& block) const
{
    QStringList words = {escapeWord(block.opcode)};
    for (const Field& field : block.fields)
        words << escapeWord(field.name) + u':' << squareMenu(field.value);
    for (const Input& input : block.inputs) {
        if (mouthOfInput(input.name) < 0)
            words << escapeWord(input.name) + u':' << rawSlot(input);
    }
    Wording wording{words.join(u' '), {QStringLiteral("grey"), QStringLiteral("raw")}};
    if (block.isShadow)
        wording.hints.append(QStringLiteral("shadow"));
    wording.hints.append(mutationHints(block));
    return wording;
}

QString BlockWriter::rawSlot(const Input& input) const
{
    if (!input.blocks.isEmpty() || !input.shadow)
        return slot({}, &input, true);
    const Shadow& shadow = *input.shadow;
    if (shadow.opcode == u"text")
        return squareText(shadow.field.value);
    if (shadow.opcode == u"math_number" && spellsNumber(shadow.field.value))
        return roundNumber(shadow.field.value);
    return reporter({.opcode = shadow.opcode, .fields = {shadow.field}, .isShadow = true}, false);
}

BlockWriter::Wording BlockWriter::labelled(const BlockSpec& spec, const Block& block) const
{
    const QString outline = label(spec, block, false);
    // "<" is a sign only inside brackets.
    const QString source = isReporterShape(spec.shape) ? u'<' + outline + u'>' : outline;
    Piece piece = parseLine(source).piece;
    if (isReporterShape(spec.shape))
        piece = Piece(piece.parts.first());
    const QString key = piece.key();
    const auto isReadAsItself = [&] {
        const Phrase* phrase = m_phrasebook.choose(piece);
        return phrase && (phrase->spec == &spec || spec.opcode == u"control_if_else")
               && m_phrasebook.isSure(piece);
    };
    const bool isLikeName = isReporterShape(spec.shape) && spec.arguments.isEmpty()
                            && (spec.hidden || m_nameKeys.contains(key) || isParameter(outline));
    if (isLikeName || m_customBlocks.countWithKey(key) > 0 || !isReadAsItself())
        piece.hints.words.append(Phrasebook::hintForCategory(spec.category));
    if (!piece.hints.words.isEmpty() && !isReadAsItself())
        piece.hints.words.append(spec.opcode);
    return {piece.depth == 0 ? outline : label(spec, block, true), piece.hints.words};
}

QString BlockWriter::label(const BlockSpec& spec, const Block& block, bool withReporters) const
{
    QString text;
    for (const LabelPart& part : splitLabel(m_language.label(spec))) {
        if (!text.isEmpty() && part.text != u"?" && part.text != u"？" && part.text != u"؟")
            text += u' ';
        if (part.kind != LabelPart::Kind::Argument) {
            text += part.kind == LabelPart::Kind::Icon ? u'@' + part.text : escapeLabel(part.text);
            continue;
        }
        const Argument& argument = spec.arguments[part.argument];
        text += argument.isField() ? menu(argument, block.fieldValue(argument.name))
                                   : slot(argument, block.input(argument.name), withReporters);
    }
    return text;
}

QString BlockWriter::slot(const Argument& argument, const Input* input, bool withReporters) const
{
    if (input && !input->blocks.isEmpty())
        return withReporters ? reporter(input->blocks.first(), argument.kind == Argument::Kind::Boolean)
                             : QStringLiteral("(x)");
    if (!input || !input->shadow)
        return QStringLiteral("<>");
    const QString& value = input->shadow->field.value;
    switch (argument.kind) {
    case Argument::Kind::MenuSlot:
        return menu(argument, value);
    case Argument::Kind::Colour:
        if (!spellsColour(value) && m_phrasebook.menuChoice(argument, value))
            return plainName(value);
        return spellsNumber(value) ? roundNumber(value) : squareText(value);
    case Argument::Kind::Number:
    case Argument::Kind::Angle:
    case Argument::Kind::Note:
        return roundNumber(value);
    default:
        return spellsNumber(value) ? roundNumber(value) : squareText(value);
    }
}

QString BlockWriter::menu(const Argument& argument, const QString& value) const
{
    const auto item = std::ranges::find(argument.menu.items, value, &MenuItem::value);
    const bool isItem = item != argument.menu.items.end();
    // A sprite may be called "edge", and an old project may spell an item its own way.
    if (!isItem && m_phrasebook.menuChoice(argument, value))
        return plainName(value);
    QString shown = isItem ? m_language.menuLabel(*item) : value;
    if (isItem && !m_phrasebook.spellsOnly(argument, shown, value))
        shown = item->label;
    return argument.isField() ? squareMenu(shown) : QStringLiteral("(%1 v)").arg(escapeName(shown));
}

} // namespace windfall::notation
