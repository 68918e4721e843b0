#include "blocks/notation/scanned_text.h"

#include "blocks/notation/lines.h"
#include "blocks/notation/run_on.h"
#include "blocks/notation/symbols.h"
#include "blocks/notation/unread.h"

#include <QCoreApplication>

namespace windfall::notation {
namespace {

using Role = ScannedLine::Role;
using ScannedLines = QList<ScannedLine>;

// Forums, wikis and Markdown wrap scripts in these.
QStringView withoutWrapping(QStringView line)
{
    if (line.trimmed().startsWith(u"```"))
        return {};
    for (const QStringView tag : {u"[scratchblocks]", u"<scratchblocks>"}) {
        if (line.trimmed().startsWith(tag, Qt::CaseInsensitive))
            line = line.trimmed().mid(tag.size());
    }
    for (const QStringView tag : {u"[/scratchblocks]", u"</scratchblocks>"}) {
        if (line.trimmed().endsWith(tag, Qt::CaseInsensitive))
            line = line.trimmed().chopped(tag.size());
    }
    return line;
}

bool givesValue(const Block& block)
{
    static const QSet<QString> opcodes = {
        "data_setvariableto", "data_changevariableby",  "control_for_each",    "data_addtolist",
        "data_insertatlist",  "data_replaceitemoflist", "data_deletealloflist"};
    return opcodes.contains(block.opcode);
}

bool hasBracket(QStringView source)
{
    for (qsizetype at = 0; at < source.size(); at += symbolAt(source, at).length) {
        if (QStringView(u"([<").contains(QChar(symbolAt(source, at).syntax)))
            return true;
    }
    return false;
}

bool isHatLine(const ScannedLine& line)
{
    return line.role == Role::Block && line.shape == Shape::Hat;
}

bool canFollowHat(const ScannedLine& line)
{
    return line.role == Role::Block && !line.isUnread
           && (line.shape == Shape::Stack || line.shape == Shape::Cap);
}

void countSpareEnds(ScannedLines& lines)
{
    int spare = 0;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        line->spareEnds = spare;
        if (isHatLine(*line))
            spare = 0;
        else if (line->role == Role::End)
            ++spare;
        else if (line->hasMouth)
            spare = std::max(0, spare - 1);
    }
}

class TextScanner {
public:
    TextScanner(const Phrasebook& phrasebook, const KnownNames& known)
        : m_phrasebook(phrasebook), m_known(known)
    {
    }

    ScannedText scan(QStringView text, int number)
    {
        ScannedLines written;
        for (const QStringView source : splitLines(text))
            written.append(parse(withoutWrapping(source), number++));
        survey(written);
        m_scanned.lines = written;
        // A run-on line may define a block that it also calls, which only a second splitting can find.
        for (int round = 0; round < 2 && splitRunOnLines(written); ++round)
            survey(m_scanned.lines);
        closeUpDoubleSpacing();
        countSpareEnds(m_scanned.lines);
        return std::move(m_scanned);
    }

private:
    ScannedLine parse(QStringView source, int number) const
    {
        ScannedLine line{
            .number = number, .source = source, .parsed = parseLine(source), .role = Role::Block};
        const Piece& piece = line.parsed.piece;
        if (!piece.isOnlyWords() || !piece.hints.words.isEmpty()
            || line.parsed.fault != ParsedLine::Fault::None)
            return line;
        if (piece.parts.isEmpty())
            line.role = line.parsed.comment ? Role::Comment : Role::Blank;
        else if (m_phrasebook.isKeyword(piece.key(), BlockLanguage::Keyword::Else))
            line.role = Role::Else;
        else if (m_phrasebook.isKeyword(piece.key(), BlockLanguage::Keyword::End))
            line.role = Role::End;
        return line;
    }

    Vocabulary startingVocabulary(const ScannedLines& lines) const
    {
        Vocabulary vocabulary;
        for (const QString& name : m_known.variables)
            vocabulary.variables.add(name, NameTable::Standing::Known);
        for (const QString& name : m_known.lists)
            vocabulary.lists.add(name, NameTable::Standing::Known);
        for (const Procedure& procedure : m_known.procedures)
            vocabulary.customBlocks.add(procedure, false);
        for (const ScannedLine& line : lines) {
            if (!isDefinition(line.parsed.piece, m_phrasebook))
                continue;
            if (const auto procedure = declaredProcedure(line.parsed.piece, m_phrasebook))
                vocabulary.customBlocks.add(*procedure, true);
        }
        return vocabulary;
    }

    // Reads each line by itself, to learn its shape and the names in it.
    void survey(ScannedLines& lines)
    {
        Vocabulary& found = m_scanned.vocabulary;
        found = startingVocabulary(lines);
        const Vocabulary unspelt{.customBlocks = found.customBlocks};
        TextNotices premature;
        BlockReader reader(m_phrasebook, unspelt, m_known, premature);
        for (ScannedLine& line : lines) {
            if (line.role != Role::Block)
                continue;
            const Statement statement = reader.read(line.parsed, line.number, {});
            line.shape = statement.shape;
            line.hasMouth = statement.mouths > 0;
            line.isUnread = isUnread(statement.block);
            forEachBlock(Stack{statement.block}, [&](const Block& block) {
                const auto standing =
                    givesValue(block) ? NameTable::Standing::Set : NameTable::Standing::Read;
                if (const Field* variable = block.field(u"VARIABLE"))
                    found.variables.add(variable->value, standing);
                if (const Field* list = block.field(u"LIST"))
                    found.lists.add(list->value, standing);
            });
        }
    }

    QList<QStringView> runOnPieces(const ScannedLine& line, const ScannedLine* next) const
    {
        if (line.role != Role::Block || line.parsed.fault == ParsedLine::Fault::TooDeep)
            return {};
        const auto split = [&] {
            return splitRunOnLine(line.source, m_phrasebook, m_scanned.vocabulary.customBlocks);
        };
        if (line.isUnread
            || (!isHatLine(line) && !m_phrasebook.unknownHint(line.parsed.piece.hints).isEmpty()))
            return split();
        // A comment on a hat with nothing under it may have swallowed the whole script.
        if (!isHatLine(line) || !line.parsed.comment || !hasBracket(*line.parsed.comment)
            || (next && canFollowHat(*next)))
            return {};
        const QList<QStringView> pieces = split();
        return std::ranges::any_of(pieces.mid(1), hasBracket) ? pieces : QList<QStringView>();
    }

    bool splitRunOnLines(const ScannedLines& written)
    {
        ScannedLines lines;
        TextNotices notices;
        // Two letters can be a block, so lines past this many stay as they are, and are marked.
        qsizetype lettersLeft = 300'000;
        for (qsizetype index = 0; index < written.size(); ++index) {
            const ScannedLine& line = written[index];
            const ScannedLine* next = index + 1 < written.size() ? &written[index + 1] : nullptr;
            const QList<QStringView> pieces =
                line.source.size() <= lettersLeft ? runOnPieces(line, next) : QList<QStringView>();
            if (pieces.isEmpty()) {
                lines.append(line);
                continue;
            }
            lettersLeft -= line.source.size();
            for (const QStringView piece : pieces)
                lines.append(parse(piece, line.number));
            notices.append(
                {TextNotice::Kind::Guess, line.number,
                 QCoreApplication::translate(
                     "Notation",
                     "This script had lost its line breaks, so it was split into blocks again. Check it.")});
        }
        if (notices.isEmpty())
            return false;
        m_scanned.lines = std::move(lines);
        m_scanned.notices = std::move(notices);
        return true;
    }

    // Some web pages and mail programs put an empty line after every line.
    void closeUpDoubleSpacing()
    {
        const ScannedLines& lines = m_scanned.lines;
        ScannedLines closedUp;
        int firstJoined = 0;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const bool isInner = index > 0 && index + 1 < lines.size();
            const bool followsText = index > 0 && lines[index - 1].role != Role::Blank;
            if (lines[index].role != Role::Blank && followsText)
                return;
            if (!isInner || !followsText || lines[index + 1].role == Role::Blank)
                closedUp.append(lines[index]);
            else if (firstJoined == 0 && isHatLine(lines[index - 1]) && canFollowHat(lines[index + 1]))
                firstJoined = lines[index].number;
        }
        if (firstJoined == 0)
            return;
        m_scanned.lines = std::move(closedUp);
        m_scanned.notices.append(
            {TextNotice::Kind::Guess, firstJoined,
             QCoreApplication::translate(
                 "Notation", "There was an empty line after every block, so the blocks were joined up.")});
    }

    const Phrasebook& m_phrasebook;
    const KnownNames& m_known;
    ScannedText m_scanned;
};

} // namespace

ScannedText scanText(QStringView text, int firstLine, const Phrasebook& phrasebook, const KnownNames& known)
{
    return TextScanner(phrasebook, known).scan(text, firstLine);
}

} // namespace windfall::notation
