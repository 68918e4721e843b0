#include "blocks/notation/block_reader.h"

#include "blocks/notation/symbols.h"

#include <QCoreApplication>

// The part of BlockReader that decides what a name or a menu's choice means.

namespace windfall::notation {
namespace {

// Null if nobody said.
const QStringList* namesOffered(const KnownNames& known, MenuSource source)
{
    const auto given = [](const std::optional<QStringList>& names) { return names ? &*names : nullptr; };
    switch (source) {
    case MenuSource::Sprites:
        return given(known.sprites);
    case MenuSource::Costumes:
        return given(known.costumes);
    case MenuSource::Backdrops:
        return given(known.backdrops);
    case MenuSource::Sounds:
        return given(known.sounds);
    default:
        return nullptr;
    }
}

QString noSuchName(MenuSource source)
{
    switch (source) {
    case MenuSource::Sprites:
        return QCoreApplication::translate(
            "Notation", "There is no sprite called “%1”. Make one, or pick another from the menu.");
    case MenuSource::Costumes:
        return QCoreApplication::translate(
            "Notation", "There is no costume called “%1”. Make one, or pick another from the menu.");
    case MenuSource::Backdrops:
        return QCoreApplication::translate(
            "Notation", "There is no backdrop called “%1”. Make one, or pick another from the menu.");
    default:
        return QCoreApplication::translate(
            "Notation", "There is no sound called “%1”. Add one, or pick another from the menu.");
    }
}

Block namingBlock(const char* opcode, const char* field, const QString& name)
{
    return {.id = newId(), .opcode = opcode, .fields = {{.name = field, .value = name}}};
}

Block argumentReporter(const Piece& piece, const QString& name)
{
    return namingBlock(piece.kind == Piece::Kind::Angle ? "argument_reporter_boolean"
                                                        : "argument_reporter_string_number",
                       "VALUE", name);
}

} // namespace

std::optional<Block> BlockReader::hintedName(const Piece& piece, const QString& name)
{
    const QString category = m_phrasebook.hintedCategory(piece.hints);
    if (category == u"data")
        return variable(name);
    if (category == u"lists")
        return list(name);
    if (category == u"procedures")
        return argumentReporter(piece, name);
    if (category.isEmpty())
        return std::nullopt;
    const Phrase* phrase = m_phrasebook.choose(piece);
    return phrase ? fromPhrase(*phrase, piece) : unknownWords(piece);
}

std::optional<Block> BlockReader::parameter(const Piece& piece, const QString& name)
{
    const Parameter* found = nullptr;
    for (const Parameter& candidate : std::as_const(m_parameters)) {
        const bool isNear = !found && candidate.name.compare(name, Qt::CaseInsensitive) == 0
                            && !m_vocabulary.variables.hasValue(name) && !m_phrasebook.isReporterLabel(name);
        if (isNear || candidate.name == name)
            found = &candidate;
    }
    if (!found)
        return std::nullopt;
    noteRespelling(name, found->name);
    return argumentReporter(piece, found->name);
}

// Words alone in brackets: a parameter, a variable, a list or a reporter without slots.
Block BlockReader::named(const Piece& piece)
{
    const QString name = readName(piece.body);
    if (auto block = hintedName(piece, name))
        return *block;
    if (auto block = parameter(piece, name))
        return *block;

    const NameTable& variables = m_vocabulary.variables;
    const NameTable& lists = m_vocabulary.lists;
    const bool isRound = piece.kind == Piece::Kind::Round;
    const bool hasValue = variables.hasValue(name) || lists.hasValue(name);
    const Phrase* phrase = m_phrasebook.choose(piece);
    // Nobody who writes "(counter)" means the block of that name, which no palette has.
    if (phrase
        && (!isRound || (!phrase->spec->hidden && (!hasValue || m_phrasebook.isReporterLabel(name))))) {
        if (isRound && variables.isSetInText(name)) {
            noteOnce(TextNotice::Kind::Guess,
                     QCoreApplication::translate(
                         "Notation",
                         "“%1” was read as Scratch's own block. For your variable, write (%1 :: variables).")
                         .arg(name));
        }
        return fromPhrase(*phrase, piece);
    }
    if (!hasValue && (!isRound || !hasLetters(name))) {
        const auto comparison = labelled(piece);
        return comparison ? comparison->block : unknownWords(piece);
    }
    const bool isList = !variables.hasValue(name)
                        && (lists.containsExactly(name)
                            || (lists.contains(name) && !variables.hasValue(variables.resolve(name))));
    return isList ? list(name) : variable(name);
}

QString BlockReader::spellingIn(const NameTable& table, const QString& name)
{
    QString spelling = table.resolve(name);
    noteRespelling(name, spelling);
    return spelling;
}

Block BlockReader::variable(const QString& name)
{
    const QString spelling = spellingIn(m_vocabulary.variables, name);
    if (!m_vocabulary.variables.hasValue(spelling)) {
        noteOnce(TextNotice::Kind::UnknownName,
                 QCoreApplication::translate(
                     "Notation", "“%1” was read as a variable, but no block here gives it a value.")
                     .arg(shortened(spelling)));
    }
    return namingBlock("data_variable", "VARIABLE", spelling);
}

Block BlockReader::list(const QString& name)
{
    return namingBlock("data_listcontents", "LIST", spellingIn(m_vocabulary.lists, name));
}

QString BlockReader::menuValue(const Argument& argument, const Piece& slot)
{
    QString name = slot.isBlock() ? readName(slot.body) : slot.text;
    const MenuSource source = argument.menu.source;
    if (source == MenuSource::Variables || source == MenuSource::Lists)
        return spellingIn(source == MenuSource::Lists ? m_vocabulary.lists : m_vocabulary.variables, name);
    if (slot.hints.has(u"name"))
        return name;

    const bool isOwnName =
        (source == MenuSource::Sprites && m_known.sprites && m_known.sprites->contains(name))
        || (source == MenuSource::Properties && m_vocabulary.variables.hasValue(name));
    const auto choice = m_phrasebook.menuChoice(argument, name);
    if (choice && (choice->isExact || !isOwnName))
        return choice->value;
    if (source == MenuSource::None && !argument.menu.items.isEmpty())
        noteOnce(
            TextNotice::Kind::UnknownName,
            QCoreApplication::translate("Notation", "“%1” is not in this block's menu. Pick from the menu.")
                .arg(shortened(name)));
    else if (slot.kind != Piece::Kind::Number)
        return checkedName(source, name);
    return name;
}

QString BlockReader::colourValue(const Argument& argument, const Piece& slot)
{
    if (spellsColour(slot.text) || spellsNumber(slot.text) || !hasLetters(slot.text)
        || slot.hints.has(u"name"))
        return slot.text;
    const auto colour = m_phrasebook.menuChoice(argument, slot.text);
    const QString message =
        colour ? QCoreApplication::translate(
            "Notation", "There are many kinds of “%1”. Click the colour to pick the one that you need.")
               : QCoreApplication::translate("Notation", "“%1” is not a colour that Windfall knows, so it "
                                                         "counts as black. Write one such as #ff0000.");
    noteOnce(colour ? TextNotice::Kind::Guess : TextNotice::Kind::UnknownName,
             message.arg(shortened(slot.text)));
    return colour ? colour->value : slot.text;
}

// The name of a sprite, costume, backdrop or sound.
QString BlockReader::checkedName(MenuSource source, const QString& name)
{
    const QStringList* names = namesOffered(m_known, source);
    if (!names || names->contains(name))
        return name;
    for (const QString& known : *names) {
        if (m_known.mendsCase && known.compare(name, Qt::CaseInsensitive) == 0) {
            noteRespelling(name, known);
            return known;
        }
    }
    noteOnce(TextNotice::Kind::UnknownName, noSuchName(source).arg(shortened(name)));
    return name;
}

void BlockReader::noteRespelling(const QString& name, const QString& spelling)
{
    if (spelling != name) {
        noteOnce(TextNotice::Kind::Guess,
                 QCoreApplication::translate("Notation",
                                             "“%1” was read as “%2”, which differs only in capital letters.")
                     .arg(name, spelling));
    }
}

} // namespace windfall::notation
