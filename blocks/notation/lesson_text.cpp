#include "blocks/notation/lesson_text.h"

#include "blocks/notation/lines.h"
#include "blocks/notation/symbols.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>

namespace windfall::notation {
namespace {

using LineRole = ScannedLine::Role;

bool hasSlot(const Piece& line, std::initializer_list<Piece::Kind> kinds)
{
    return std::ranges::any_of(
        line.parts, [&](const Piece& part) { return std::ranges::find(kinds, part.kind) != kinds.end(); });
}

bool hasSlotOfScript(const Piece& line)
{
    using enum Piece::Kind;
    return hasSlot(line, {Text, Number, Menu, Angle});
}

// Outside brackets. Where words are not spaced, two characters count as one.
qsizetype wordsIn(const Piece& line)
{
    const auto isUnspaced = [](QChar letter) {
        return letter.script() == QChar::Script_Han || letter.script() == QChar::Script_Hiragana
               || letter.script() == QChar::Script_Katakana;
    };
    qsizetype words = 0;
    for (const Piece& part : line.parts) {
        if (!part.isSlot())
            words += 1 + part.text.count(u' ') + std::ranges::count_if(part.text, isUnspaced) / 2;
    }
    return words;
}

bool isSentence(const ScannedLine& line)
{
    constexpr qsizetype shortSentence = 5;
    constexpr qsizetype longerThanAnyLabel = 14;
    constexpr qsizetype longestComment = 8000;
    const Piece& piece = line.parsed.piece;
    if (line.source.size() > longestComment || hasSlot(piece, {Piece::Kind::Menu})
        || !piece.hints.words.isEmpty())
        return false;
    const qsizetype words = wordsIn(piece);
    return words >= longerThanAnyLabel
           || (words >= shortSentence && !hasSlotOfScript(piece)
               && QStringView(u".:!?。：！？؟").contains(line.source.trimmed().back()));
}

// "Define a block that jumps." starts as a definition does.
bool mayBeProse(const ScannedLine& line)
{
    return line.role == LineRole::Block && (line.isUnread || (line.isDefinition && isSentence(line)));
}

bool isSurelyProse(const ScannedLine& line)
{
    return line.isUnread && (line.isOutsideFence || isSentence(line));
}

bool carriesOnScript(const ScannedLine& line)
{
    return line.canFollowHat() || line.role == LineRole::Else || line.role == LineRole::End;
}

// Headings and lists go with the sentences beside them. But a few odd words that a script carries on from are
// a block that was mistyped.
qsizetype markAsProse(std::span<ScannedLine> run, bool doesScriptCarryOn)
{
    if (doesScriptCarryOn && std::ranges::none_of(run, isSurelyProse))
        return 0;
    qsizetype marked = 0;
    for (ScannedLine& line : run) {
        if (isSurelyProse(line) || !hasSlotOfScript(line.parsed.piece)) {
            line.role = LineRole::Prose;
            ++marked;
        }
    }
    return marked;
}

// The index of the last line of the block that starts at `first`. Its "end" may be missing.
qsizetype lastLineOfBlock(const ScannedLines& lines, qsizetype first)
{
    qsizetype last = first;
    for (int open = lines[first].hasMouth ? 1 : 0; open > 0 && last + 1 < lines.size(); ++last) {
        const ScannedLine& next = lines[last + 1];
        if (next.isHat() || next.role == LineRole::Prose
            || (next.role == LineRole::Blank && next.spareEnds < open))
            break;
        open += (next.hasMouth ? 1 : 0) - (next.role == LineRole::End ? 1 : 0);
    }
    return last;
}

} // namespace

ScannedLines unwrappedLines(QStringView text, int firstLine)
{
    ScannedLines lines;
    bool hasFence = false;
    bool isInFence = false;
    for (QStringView source : splitLines(text)) {
        if (source.trimmed().startsWith(u"```")) {
            source = {};
            isInFence = !isInFence;
        }
        for (const QStringView tag : {u"[scratchblocks]", u"<scratchblocks>"}) {
            if (source.trimmed().startsWith(tag, Qt::CaseInsensitive)) {
                source = source.trimmed().mid(tag.size());
                isInFence = true;
            }
        }
        const bool isOutsideFence = !isInFence;
        hasFence |= isInFence;
        for (const QStringView tag : {u"[/scratchblocks]", u"</scratchblocks>"}) {
            if (source.trimmed().endsWith(tag, Qt::CaseInsensitive)) {
                source = source.trimmed().chopped(tag.size());
                isInFence = false;
            }
        }
        lines.append({.number = firstLine++,
                      .source = source,
                      .parsed = parseLine(source),
                      .isOutsideFence = isOutsideFence});
    }
    for (ScannedLine& line : lines)
        line.isOutsideFence &= hasFence;
    return lines;
}

void takeOffChangeMark(ScannedLine& line)
{
    const QStringView source = line.source.trimmed();
    const QString mark = plainDigits(source.left(1).toString());
    if ((mark == u"+" || mark == u"-") && source.size() > 1 && !spellsNumber(readName(source))) {
        line.source = source.mid(1);
        line.parsed = parseLine(line.source);
        line.isRemoved = mark == u"-";
    }
    line.isRemoved |= line.parsed.piece.hints.words.removeAll(u"-") > 0;
    line.parsed.piece.hints.words.removeAll(u"+");
}

void findProse(ScannedLines& lines, TextNotices& notices)
{
    const auto isBlock = [](const ScannedLine& line) {
        return line.role == LineRole::Block && !mayBeProse(line);
    };
    if (std::ranges::none_of(lines, isSurelyProse) || std::ranges::none_of(lines, isBlock))
        return;
    qsizetype marked = 0;
    for (auto start = lines.begin(); start != lines.end();) {
        const auto end = std::find_if_not(start, lines.end(), mayBeProse);
        marked += markAsProse({start, end}, end != lines.end() && carriesOnScript(*end));
        start = std::find_if(end, lines.end(), mayBeProse);
    }
    if (marked > 0) {
        notices.append({TextNotice::Kind::Guess,
                        std::ranges::find(lines, LineRole::Prose, &ScannedLine::role)->number,
                        QCoreApplication::translate("Notation",
                                                    "The writing between the scripts was put in comments.")});
    }
}

void dropRemovedLines(ScannedLines& lines, TextNotices& notices)
{
    const auto isRemoved = [](const ScannedLine& line) {
        return line.isRemoved && line.role != LineRole::Prose;
    };
    const auto first = std::ranges::find_if(lines, isRemoved);
    if (first == lines.end())
        return;
    notices.append(
        {TextNotice::Kind::Guess, first->number,
         QCoreApplication::translate(
             "Notation",
             "A “-” at the start of a line means “take this block away”, so such blocks were left out.")});
    ScannedLines kept;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!isRemoved(lines[index]))
            kept.append(lines[index]);
        else if (lines[index].isHat())
            kept.append(ScannedLine{.number = lines[index].number});
        else
            index = lastLineOfBlock(lines, index);
    }
    lines = std::move(kept);
}

} // namespace windfall::notation
