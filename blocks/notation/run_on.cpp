#include "blocks/notation/run_on.h"

#include "blocks/notation/symbols.h"

#include <array>
#include <limits>

// The line is cut into atoms, and the cheapest way to cover them with blocks, definitions, comments and
// unreadable gaps is found by dynamic programming.

namespace windfall::notation {
namespace {

struct Atom {
    enum class Kind { Word, Slot, Hints, CommentMark };

    Kind kind = Kind::Word;
    qsizetype start = 0;
    qsizetype end = 0;
    QString key;
};

// Cuts a line into slots, hints, comment marks and words. Each Chinese character is a word.
class AtomCutter {
public:
    AtomCutter(QStringView line, const Phrasebook& phrasebook) : m_line(line), m_phrasebook(phrasebook) {}

    QList<Atom> cut()
    {
        QList<Atom> atoms;
        for (qsizetype at = afterSpaces(0); at < m_line.size(); at = afterSpaces(atoms.last().end)) {
            Atom atom = atomAt(at);
            if (atom.kind == Atom::Kind::Word && atom.key.isEmpty() && !atoms.isEmpty())
                atoms.last().end = atom.end;
            else
                atoms.append(std::move(atom));
        }
        return atoms;
    }

private:
    char16_t syntaxAt(qsizetype at) const { return at < m_line.size() ? symbolAt(m_line, at).syntax : u' '; }
    bool isDouble(qsizetype at, char16_t syntax) const
    {
        return syntaxAt(at) == syntax && syntaxAt(at + 1) == syntax;
    }
    bool isBracket(qsizetype at) const { return QStringView(u"()[]<").contains(QChar(syntaxAt(at))); }
    bool isHan(qsizetype at) const { return m_line[at].script() == QChar::Script_Han; }

    qsizetype afterSpaces(qsizetype at) const
    {
        while (at < m_line.size() && syntaxAt(at) == u' ')
            ++at;
        return at;
    }

    qsizetype afterWord(qsizetype start) const
    {
        qsizetype at = start + symbolAt(m_line, start).length;
        while (!isHan(start) && syntaxAt(at) != u' ' && !isBracket(at) && !isHan(at) && !isDouble(at, u'/')
               && !isDouble(at, u':'))
            at += symbolAt(m_line, at).length;
        return at;
    }

    qsizetype afterHints(qsizetype at) const
    {
        // Hints that are also the first word of a block count only straight after the colons.
        for (bool isFirst = true; afterSpaces(at) < m_line.size(); isFirst = false) {
            const qsizetype start = afterSpaces(at);
            const QString word = readName(m_line.mid(start, afterWord(start) - start));
            if (!m_phrasebook.isHint(word) || (!isFirst && m_phrasebook.startsKey(labelKey(word))))
                break;
            at = afterWord(start);
        }
        return at;
    }

    Atom atomAt(qsizetype at)
    {
        if (isDouble(at, u'/'))
            return {Atom::Kind::CommentMark, at, at + 2};
        if (isDouble(at, u':'))
            return {Atom::Kind::Hints, at, afterHints(at + 2)};
        if (!isBracket(at)) {
            const qsizetype end = afterWord(at);
            return {Atom::Kind::Word, at, end, labelKey(readName(m_line.mid(at, end - at)))};
        }
        // A bracket that never closes is searched to the end of the line, so only a few are allowed.
        constexpr int mostUnmatchedBrackets = 20;
        const qsizetype length =
            m_unmatchedBrackets < mostUnmatchedBrackets ? bracketedLength(m_line.mid(at)) : 0;
        if (length > 0)
            return {Atom::Kind::Slot, at, at + length, slotMark};
        ++m_unmatchedBrackets;
        return {Atom::Kind::Word, at, at + 1, QStringLiteral("]")};
    }

    QStringView m_line;
    const Phrasebook& m_phrasebook;
    int m_unmatchedBrackets = 0;
};

// What the atom before a position belongs to.
enum class Cover : quint8 { Block, Gap, Definition, Comment };
constexpr std::array allCovers = {Cover::Block, Cover::Gap, Cover::Definition, Cover::Comment};

// A word is likelier part of a block than of a name or comment, and likelier that than unreadable.
// But a slot is likelier unreadable than part of a comment.
constexpr qsizetype blockCost = 1;
constexpr qsizetype freeWordCost = 2;
constexpr qsizetype unspacedCost = 6;
constexpr qsizetype gapCost = 10;
constexpr qsizetype slotInCommentCost = 30;
constexpr qsizetype longestLabel = 100; // In atoms.

class RunOnSplitter {
public:
    RunOnSplitter(QStringView line, const Phrasebook& phrasebook, const CustomBlocks& customBlocks)
        : m_line(line), m_phrasebook(phrasebook), m_customBlocks(customBlocks),
          m_atoms(AtomCutter(line, phrasebook).cut()), m_steps(m_atoms.size() + 1)
    {
    }

    QList<QStringView> split()
    {
        step(0, Cover::Block).cost = 0;
        for (qsizetype at = 0; at < m_atoms.size(); ++at) {
            for (const Cover cover : allCovers)
                extend(at, cover);
            start(at);
        }
        return bestLines();
    }

private:
    static constexpr qsizetype unreached = std::numeric_limits<qsizetype>::max();

    struct Step {
        qsizetype cost = unreached;
        qsizetype from = 0;
        Cover fromCover = Cover::Block;
        bool startsLine = false;
    };

    Step& step(qsizetype at, Cover cover) { return m_steps[at][static_cast<size_t>(cover)]; }

    Cover cheapestCover(qsizetype at)
    {
        return *std::ranges::min_element(allCovers, {}, [&](Cover cover) { return step(at, cover).cost; });
    }

    void offer(qsizetype from, Cover fromCover, qsizetype to, Cover cover, qsizetype cost, bool startsLine)
    {
        const qsizetype before = step(from, fromCover).cost;
        if (before != unreached && before + cost < step(to, cover).cost)
            step(to, cover) = {before + cost, from, fromCover, startsLine};
    }

    bool isPlainName(const Atom& slot) const
    {
        const Piece piece = parseLine(m_line.mid(slot.start, slot.end - slot.start)).piece.parts.value(0);
        return piece.kind == Piece::Kind::Text || (piece.isBlock() && piece.isOnlyWords());
    }

    // Adds the atom to the line before it.
    void extend(qsizetype at, Cover cover)
    {
        const Atom& atom = m_atoms[at];
        const bool isSlot = atom.kind == Atom::Kind::Slot;
        if (atom.kind == Atom::Kind::CommentMark)
            offer(at, cover, at + 1, Cover::Comment, 0, at == 0 || cover == Cover::Comment);
        else if (cover == Cover::Comment)
            offer(at, cover, at + 1, cover, isSlot ? slotInCommentCost : freeWordCost, false);
        else if (atom.kind == Atom::Kind::Hints)
            offer(at, cover, at + 1, Cover::Block, 0, at == 0);
        else if (cover == Cover::Gap)
            offer(at, cover, at + 1, cover, gapCost, false);
        else if (cover == Cover::Definition && (!isSlot || isPlainName(atom)))
            offer(at, cover, at + 1, cover, freeWordCost, false);
    }

    // Starts a new line with the atom.
    void start(qsizetype at)
    {
        if (m_atoms[at].key.isEmpty())
            return;
        const Cover before = cheapestCover(at);
        const qsizetype cost =
            blockCost + (at > 0 && m_atoms[at - 1].end == m_atoms[at].start ? unspacedCost : 0);
        offer(at, before, at + 1, Cover::Gap, cost + gapCost, true);
        QString key;
        for (qsizetype end = at;
             end < std::min(m_atoms.size(), at + longestLabel) && !m_atoms[end].key.isEmpty(); ++end) {
            key += m_atoms[end].key;
            // A lone menu is a block in Japanese, but here it is far likelier part of another.
            if ((key != slotMark && m_phrasebook.isStatement(key)) || m_customBlocks.countWithKey(key) > 0
                || key == u"...")
                offer(at, before, end + 1, Cover::Block, cost, true);
            if (m_phrasebook.isKeyword(key, BlockLanguage::Keyword::Define) && end + 1 < m_atoms.size())
                offer(at, before, end + 2, Cover::Definition, cost + freeWordCost, true);
            const bool mayBeShortKeyword = key.size() < 3;
            if (!mayBeShortKeyword && !m_phrasebook.startsKey(key) && !m_customBlocks.startsKey(key))
                break;
        }
    }

    QList<QStringView> bestLines()
    {
        QList<QStringView> lines;
        qsizetype blocks = 0;
        qsizetype gaps = 0;
        qsizetype lineEnd = m_atoms.size();
        bool isHinted = false;
        Cover cover = cheapestCover(lineEnd);
        for (qsizetype at = lineEnd; at > 0;) {
            const Step& last = step(at, cover);
            isHinted |= cover == Cover::Block;
            if (last.startsLine) {
                const qsizetype start = m_atoms[last.from].start;
                lines.prepend(m_line.mid(start, m_atoms[lineEnd - 1].end - start));
                blocks += cover == Cover::Block || cover == Cover::Definition ? 1 : 0;
                gaps += cover == Cover::Gap && !isHinted ? 1 : 0;
                lineEnd = last.from;
                isHinted = false;
            }
            at = last.from;
            cover = last.fromCover;
        }
        return lines.size() - gaps >= 2 && blocks >= std::max<qsizetype>(1, 2 * gaps) ? lines
                                                                                      : QList<QStringView>();
    }

    QStringView m_line;
    const Phrasebook& m_phrasebook;
    const CustomBlocks& m_customBlocks;
    const QList<Atom> m_atoms;
    std::vector<std::array<Step, allCovers.size()>> m_steps;
};

} // namespace

QList<QStringView> splitRunOnLine(QStringView line, const Phrasebook& phrasebook,
                                  const CustomBlocks& customBlocks)
{
    return RunOnSplitter(line, phrasebook, customBlocks).split();
}

} // namespace windfall::notation
