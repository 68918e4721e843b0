#include "blocks/notation/block_reader.h"

#include "blocks/edits/anatomy.h"
#include "blocks/notation/symbols.h"
#include "blocks/notation/unread.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace windfall::notation {
namespace {

using NoticeKind = TextNotice::Kind;

bool isEmptyAngle(const Piece& slot)
{
    return slot.kind == Piece::Kind::Angle && slot.parts.isEmpty() && slot.hints.words.isEmpty();
}

// `((x))` is `(x)`.
const Piece& unwrapped(const Piece& piece)
{
    const bool isWrapper = piece.isBlock() && piece.parts.size() == 1 && piece.parts.first().isSlot()
                           && piece.hints.words.isEmpty();
    return isWrapper ? unwrapped(piece.parts.first()) : piece;
}

Shadow textShadow(const QString& text)
{
    return {QStringLiteral("text"), {.name = QStringLiteral("TEXT"), .value = text}};
}

QJsonObject hintedMutation(const Piece& piece)
{
    const std::optional<QString> json = piece.hints.value(u"mutation");
    return json ? QJsonDocument::fromJson(json->toUtf8()).object() : QJsonObject();
}

bool hasTooManySlots(const Piece& piece)
{
    return piece.slotParts().size() > maxSlots || std::ranges::any_of(piece.parts, hasTooManySlots);
}

bool isEllipsis(const Piece& piece)
{
    return piece.key() == u"..." || piece.key() == u"…" || piece.key() == u"……";
}

} // namespace

QString commentText(QStringView source)
{
    if (!source.isEmpty() && source.first().isSpace())
        source = source.mid(1);
    while (!source.isEmpty() && source.last().isSpace())
        source.chop(1);
    return readText(source);
}

BlockReader::BlockReader(const Phrasebook& phrasebook, const Vocabulary& vocabulary, const KnownNames& known,
                         TextNotices& notices)
    : m_phrasebook(phrasebook), m_vocabulary(vocabulary), m_known(known), m_notices(notices)
{
}

Statement BlockReader::read(const ParsedLine& line, int lineNumber, const QList<Parameter>& parameters)
{
    m_line = lineNumber;
    m_parameters = parameters;
    Statement read = statement(line);
    fillPlaceholders(read.block);
    if (line.comment)
        read.block.comment = Comment{.id = newId(), .text = commentText(*line.comment)};
    if (line.fault == ParsedLine::Fault::MissingCloser && !isUnread(read.block)) {
        m_notices.append(
            {NoticeKind::Guess, m_line,
             QCoreApplication::translate(
                 "Notation",
                 "A closing bracket was missing, so one was added at the end. Check this block.")});
    }
    return read;
}

Block BlockReader::unread(QStringView source, int lineNumber, const QString& reason)
{
    m_notices.append(
        {NoticeKind::Unread, lineNumber,
         QCoreApplication::translate("Notation", "Could not read “%1”. %2").arg(shortened(source), reason)});
    return makeUnread(source.toString(), lineNumber, reason);
}

QString BlockReader::shortened(QStringView source)
{
    constexpr qsizetype longest = 60;
    return source.size() > longest ? source.left(longest).toString() + u'…' : source.toString();
}

Block BlockReader::unknownWords(const Piece& piece)
{
    return unread(piece.source, m_line,
                  QCoreApplication::translate(
                      "Notation", "No block has these words. Check the spelling and the brackets."));
}

void BlockReader::noteOnce(NoticeKind kind, const QString& message)
{
    if (m_noted.contains(message))
        return;
    m_noted.insert(message);
    m_notices.append({kind, m_line, message});
}

Statement BlockReader::statement(const ParsedLine& line)
{
    const Piece& piece = line.piece;
    if (line.fault == ParsedLine::Fault::TooDeep || hasTooManySlots(piece))
        return {
            unread(piece.source, m_line,
                   QCoreApplication::translate("Notation", "It has too many blocks inside one another."))};
    if (line.fault == ParsedLine::Fault::StrayBracket)
        return {unread(piece.source, m_line,
                       QCoreApplication::translate(
                           "Notation", "Its brackets do not match. Each one that opens must close once."))};
    if (isDefinition(piece, m_phrasebook))
        return definition(line);
    if (piece.hints.has(u"raw")) {
        const bool hasMouth = piece.hints.has(u"cstart");
        return {.block = raw(piece), .mouths = hasMouth ? 1 : 0, .takesAnyMouths = hasMouth};
    }
    if (piece.parts.size() == 1 && piece.parts.first().isBlock() && !piece.hints.value(u"code")) {
        Piece loose = unwrapped(piece.parts.first());
        loose.hints.words.append(piece.hints.words);
        if (loose.isBlock() && !isEmptyAngle(loose))
            return {reporter(loose), Shape::Reporter};
    }
    if (auto found = labelled(piece))
        return *found;
    if (isEllipsis(piece))
        return {unread(piece.source, m_line,
                       QCoreApplication::translate(
                           "Notation", "The dots stand for blocks that were left out. Put them here."))};
    return {unknownWords(piece)};
}

Statement BlockReader::definition(const ParsedLine& line)
{
    std::optional<Procedure> procedure = declaredProcedure(line.piece, m_phrasebook);
    if (!procedure || (procedure->code.isEmpty() && !line.piece.hints.value(u"code"))) {
        return {unread(line.piece.source, m_line,
                       QCoreApplication::translate(
                           "Notation",
                           "A definition needs a name, and only the names of its inputs in brackets.")),
                Shape::Hat};
    }
    if (const CustomBlocks::Entry* first = m_vocabulary.customBlocks.withCode(procedure->code)) {
        const qsizetype shared = std::min(procedure->parameters.size(), first->procedure.parameters.size());
        for (qsizetype index = 0; index < shared; ++index)
            procedure->parameters[index].id = first->procedure.parameters[index].id;
    }
    procedure->warp = wantsWarp(line);
    return {{.id = newId(), .opcode = QStringLiteral("procedures_definition"), .procedure = procedure},
            Shape::Hat};
}

bool BlockReader::wantsWarp(const ParsedLine& line)
{
    const Hints& hints = line.piece.hints;
    if (const auto stated = hints.value(u"warp"))
        return *stated == u"true";
    const QString words = hints.words.filter(QRegularExpression(QStringLiteral("^[^=]*$"))).join(u' ');
    return hints.has(u"warp") || m_phrasebook.mentionsWarp(words) || commentAsksForWarp(line, m_line);
}

bool BlockReader::commentAsksForWarp(const ParsedLine& line, int lineNumber)
{
    if (!line.comment || !m_phrasebook.mentionsWarp(*line.comment))
        return false;
    m_notices.append(
        {NoticeKind::Guess, lineNumber,
         QCoreApplication::translate(
             "Notation", "This block will run without screen refresh, because its comment says so.")});
    return true;
}

// A block that is found by its label: one of the catalogue's, or a call.
std::optional<Statement> BlockReader::labelled(const Piece& piece)
{
    if (const QString hint = m_phrasebook.unknownHint(piece.hints); !hint.isEmpty())
        noteOnce(NoticeKind::Guess,
                 QCoreApplication::translate("Notation",
                                             "“%1” after :: is not a kind of block, so it was left out.")
                     .arg(shortened(hint)));

    const QString category = m_phrasebook.hintedCategory(piece.hints);
    const CustomBlocks::Entry* custom = piece.isBlock() ? nullptr : m_vocabulary.customBlocks.find(piece);
    const Phrase* phrase = m_phrasebook.choose(piece);
    if (category == u"procedures" || (custom && (!phrase || (custom->isInText && category.isEmpty()))))
        return Statement{call(piece)};

    Piece bracketed = piece;
    if (!phrase) {
        bracketed = withNumbersAsSlots(piece);
        if (!piece.isBlock() && m_vocabulary.customBlocks.find(bracketed))
            return Statement{call(bracketed)};
        phrase = m_phrasebook.choose(bracketed);
    }
    if (!phrase)
        return std::nullopt;
    Block block = fromPhrase(*phrase, bracketed);
    const Shape shape = shapeOf(*phrase->spec, block);
    return Statement{std::move(block), shape, phrase->spec->mouths};
}

Block BlockReader::reporter(const Piece& piece)
{
    Block block = bareReporter(piece);
    if (const auto comment = piece.hints.value(u"comment"))
        block.comment = Comment{.id = newId(), .text = *comment};
    return block;
}

// Reporters nest hundreds deep, so each is read after the block that holds it, and not by recursion.
Block BlockReader::placeholderFor(const Piece& slot)
{
    Block placeholder{.id = newId()};
    m_waitingSlots.insert(placeholder.id, slot);
    return placeholder;
}

void BlockReader::fillPlaceholders(Block& block)
{
    for (Input& input : block.inputs) {
        changeBlocks(
            input.blocks, [&](const Block& inner) { return m_waitingSlots.contains(inner.id); },
            [&](Block& inner) { inner = reporterInSlot(m_waitingSlots.take(inner.id)); });
    }
    m_waitingSlots.clear(); // Any that are left were in a block that could not be read.
}

Block BlockReader::reporterInSlot(const Piece& piece)
{
    Block block = reporter(piece);
    // Only TurboWarp has calls that give a value, and the writer spells out their code.
    if (isCall(block) && !piece.hints.value(u"code")) {
        return unread(piece.source, m_line,
                      QCoreApplication::translate(
                          "Notation", "Your own blocks give no value, so this one needs a line of its own."));
    }
    return block;
}

Block BlockReader::bareReporter(const Piece& piece)
{
    if (piece.hints.has(u"raw"))
        return raw(piece);
    if (piece.hints.value(u"code"))
        return call(piece);
    if (piece.isOnlyWords())
        return named(piece);
    if (auto found = labelled(piece))
        return found->block;
    // A name may hold brackets that nobody escaped: "(speed (x))".
    if (piece.depth <= 2) {
        const QString name = readName(piece.body);
        if (m_vocabulary.variables.hasValue(name))
            return variable(name);
    }
    return unknownWords(piece);
}

Block BlockReader::call(const Piece& piece)
{
    const QList<const Piece*> written = piece.slotParts();
    const CustomBlocks::Entry* entry = m_vocabulary.customBlocks.find(piece);
    const QString code =
        entry ? entry->procedure.code : piece.hints.value(u"code").value_or(codeOfCall(piece));
    Procedure& shared = m_undefinedCalls[code];
    Procedure procedure = entry ? entry->procedure : shared;
    procedure.code = code;
    while (procedure.parameters.size() < written.size())
        procedure.parameters.append({.id = newId()});
    shared = procedure;

    Block block{.id = newId(), .opcode = QStringLiteral("procedures_call")};
    qsizetype index = 0;
    for (const LabelPart& part : splitProcedureCode(code)) {
        if (part.kind != LabelPart::Kind::Argument || index == written.size())
            continue;
        Input input{.name = procedure.parameters[index].id};
        Argument argument{.kind = Argument::Kind::Boolean};
        if (part.text != u"b") {
            argument.kind = Argument::Kind::Text;
            input.shadow = part.text == u"n" ? Shadow{"math_number", {.name = "NUM"}} : textShadow({});
        }
        fill(input, argument, *written[index++]);
        if (input.shadow || !input.blocks.isEmpty())
            block.inputs.append(std::move(input));
    }
    for (Parameter& unnamed : procedure.parameters)
        unnamed = {.id = unnamed.id};
    block.procedure = std::move(procedure);
    block.mutation = hintedMutation(piece);
    return block;
}

// The form for blocks without a row: "opcode FIELD: [value v] INPUT: (10) :: grey raw".
Block BlockReader::raw(const Piece& piece)
{
    Block block{.id = newId(), .isShadow = piece.hints.has(u"shadow")};
    QStringList words;
    for (const Piece& part : piece.parts) {
        if (!part.isSlot()) {
            words = readWords(part.body);
            if (&part == &piece.parts.first())
                block.opcode = words.takeFirst();
            continue;
        }
        if (words.size() != 1 || !words.first().endsWith(u':') || isMouthName(words.first()))
            return unknownWords(piece);
        const QString name = words.takeFirst().chopped(1);
        if (part.kind == Piece::Kind::Menu)
            block.fields.append({.name = name, .value = part.text});
        else
            block.inputs.append(rawInput(name, part));
    }
    if (block.opcode.isEmpty() || !words.isEmpty())
        return unknownWords(piece);
    block.mutation = hintedMutation(piece);
    return block;
}

Input BlockReader::rawInput(const QString& name, const Piece& slot)
{
    if (slot.kind == Piece::Kind::Text)
        return {.name = name, .shadow = textShadow(slot.text)};
    if (slot.kind == Piece::Kind::Number)
        return {.name = name, .shadow = Shadow{"math_number", {.name = "NUM", .value = slot.text}}};
    if (isEmptyAngle(slot))
        return {.name = name};
    const Block inner = slot.hints.has(u"shadow") ? reporterInSlot(slot) : placeholderFor(slot);
    if (inner.isShadow && inner.fields.size() == 1 && inner.inputs.isEmpty() && inner.mutation.isEmpty())
        return {.name = name, .shadow = Shadow{inner.opcode, inner.fields.first()}};
    return {.name = name, .blocks = {inner}};
}

Block BlockReader::fromPhrase(const Phrase& phrase, const Piece& piece)
{
    Block block = makeBlock(*phrase.spec);
    for (auto fixed = phrase.fixedValues.begin(); fixed != phrase.fixedValues.end(); ++fixed)
        block.ensureField(fixed.key()).value = fixed.value();
    const QList<const Piece*> written = piece.slotParts();
    for (int index = 0; index < phrase.spec->arguments.size(); ++index) {
        const Argument& argument = phrase.spec->arguments[index];
        const qsizetype place = phrase.arguments.indexOf(index);
        if (place >= 0 && argument.isField())
            block.ensureField(argument.name).value = menuValue(argument, unwrapped(*written[place]));
        else if (place >= 0)
            fill(block.ensureInput(argument.name), argument, *written[place]);
    }
    block.inputs.removeIf([](const Input& input) { return !input.shadow && input.blocks.isEmpty(); });
    return block;
}

void BlockReader::fill(Input& input, const Argument& argument, const Piece& written)
{
    const Piece& slot = unwrapped(written);
    if (isEmptyAngle(slot)
        || (argument.kind == Argument::Kind::Boolean && !slot.isBlock() && slot.text.isEmpty())) {
        input.shadow.reset();
    } else if (slot.isBlock()) {
        input.blocks = {placeholderFor(slot)};
    } else if (!input.shadow) {
        input.shadow = textShadow(slot.text);
    } else if (argument.kind == Argument::Kind::Colour) {
        input.shadow->field.value = colourValue(argument, slot);
        if (!spellsColour(input.shadow->field.value))
            input.shadow = textShadow(slot.text);
    } else {
        const bool isChoice = slot.kind == Piece::Kind::Menu || argument.kind == Argument::Kind::MenuSlot;
        input.shadow->field.value = isChoice ? menuValue(argument, slot) : slot.text;
    }
}

} // namespace windfall::notation
