#include "blocks/notation/scanned_text.h"

#include "blocks/notation/lesson_text.h"
#include "blocks/notation/run_on.h"
#include "blocks/notation/symbols.h"
#include "blocks/notation/text_languages.h"
#include "blocks/notation/unread.h"

#include <QCoreApplication>

namespace windfall::notation {
namespace {

using Role = ScannedLine::Role;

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

void countSpareEnds(ScannedLines& lines)
{
    int spare = 0;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        line->spareEnds = spare;
        if (line->isHat())
            spare = 0;
        else if (line->role == Role::End)
            ++spare;
        else if (line->hasMouth)
            spare = std::max(0, spare - 1);
    }
}

CustomBlocks customBlocksIn(const ScannedLines& lines, const Phrasebook& phrasebook, const KnownNames& known)
{
    CustomBlocks customBlocks;
    for (const Procedure& procedure : known.procedures)
        customBlocks.add(procedure, false);
    for (const ScannedLine& line : lines) {
        if (!isDefinition(line.parsed.piece, phrasebook))
            continue;
        if (const auto procedure = declaredProcedure(line.parsed.piece, phrasebook))
            customBlocks.add(*procedure, true);
    }
    return customBlocks;
}

class TextScanner {
public:
    TextScanner(const Phrasebook& phrasebook, const KnownNames& known)
        : m_phrasebook(phrasebook), m_known(known), m_scanned{.phrasebook = phrasebook}
    {
    }

    ScannedText scan(ScannedLines written)
    {
        survey(written);
        ScannedLines& lines = m_scanned.lines;
        lines = written;
        // A run-on line may define a block that it also calls, which only a second splitting can find.
        for (int round = 0; round < 2 && splitRunOnLines(written); ++round)
            survey(lines);
        closeUpDoubleSpacing();
        const qsizetype noticesBefore = m_scanned.notices.size();
        findProse(lines, m_scanned.notices);
        countSpareEnds(lines);
        dropRemovedLines(lines, m_scanned.notices);
        // What is no longer a block names nothing.
        if (m_scanned.notices.size() > noticesBefore) {
            survey(lines);
            countSpareEnds(lines);
        }
        return std::move(m_scanned);
    }

private:
    Role roleOf(const ParsedLine& line) const
    {
        const Piece& piece = line.piece;
        if (!piece.isOnlyWords() || !piece.hints.words.isEmpty() || line.fault != ParsedLine::Fault::None)
            return Role::Block;
        if (piece.parts.isEmpty())
            return line.comment ? Role::Comment : Role::Blank;
        if (m_phrasebook.isKeyword(piece.key(), BlockLanguage::Keyword::Else))
            return Role::Else;
        // A German may well call a block of their own "Ende".
        const bool isEnd = m_phrasebook.isKeyword(piece.key(), BlockLanguage::Keyword::End)
                           && (piece.key() == u"end" || !m_scanned.vocabulary.customBlocks.find(piece));
        return isEnd ? Role::End : Role::Block;
    }

    Vocabulary startingVocabulary(ScannedLines lines) const
    {
        lines.removeIf([](const ScannedLine& line) { return line.role == Role::Prose; });
        Vocabulary vocabulary{.customBlocks = customBlocksIn(lines, m_phrasebook, m_known)};
        for (const QString& name : m_known.variables)
            vocabulary.variables.add(name, NameTable::Standing::Known);
        for (const QString& name : m_known.lists)
            vocabulary.lists.add(name, NameTable::Standing::Known);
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
            if (line.role != Role::Prose)
                line.role = roleOf(line.parsed);
            if (line.role != Role::Block)
                continue;
            const Statement statement = reader.read(line.parsed, line.number, {});
            line.shape = statement.shape;
            line.hasMouth = statement.mouths > 0;
            line.isUnread = isUnread(statement.block);
            line.isDefinition = statement.block.opcode == u"procedures_definition";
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
        if (line.isUnread || (!line.isHat() && !m_phrasebook.unknownHint(line.parsed.piece.hints).isEmpty()))
            return split();
        // A comment on a hat with nothing under it may have swallowed the whole script.
        if (!line.isHat() || !line.parsed.comment || !hasBracket(*line.parsed.comment)
            || (next && next->canFollowHat()))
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
                lines.append({.number = line.number,
                              .source = piece,
                              .parsed = parseLine(piece),
                              .isRemoved = line.isRemoved});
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
            else if (firstJoined == 0 && lines[index - 1].isHat() && lines[index + 1].canFollowHat())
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

ScannedText scanText(QStringView text, int firstLine, const Catalogue& catalogue, const KnownNames& known)
{
    const Phrasebook everyLanguage(catalogue);
    ScannedLines lines = unwrappedLines(text, firstLine);
    const CustomBlocks customBlocks = customBlocksIn(lines, everyLanguage, known);
    QList<const Piece*> pieces;
    for (ScannedLine& line : lines) {
        // The name of a custom block may start with a sign.
        if (!customBlocks.find(line.parsed.piece))
            takeOffChangeMark(line);
        pieces.append(&line.parsed.piece);
    }
    const Phrasebook phrasebook = languagesOf(pieces, everyLanguage, customBlocks);
    return TextScanner(phrasebook, known).scan(std::move(lines));
}

} // namespace windfall::notation
