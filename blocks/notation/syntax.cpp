#include "blocks/notation/syntax.h"

#include "blocks/notation/symbols.h"

namespace windfall::notation {
namespace {

using Fault = ParsedLine::Fault;

// A recursive descent over the brackets of one line.
class BracketParser {
public:
    explicit BracketParser(QStringView source) : m_source(source) {}

    ParsedLine line()
    {
        ParsedLine parsed{.piece = {.kind = Piece::Kind::Line}};
        readContents(parsed.piece, 0, 0);
        parsed.piece.source = m_source.left(m_at).trimmed();
        if (isAtDouble(u'/'))
            parsed.comment =
                m_source.mid(m_at + 2).trimmed().isEmpty() ? QStringView(u"") : m_source.mid(m_at + 2);
        parsed.fault = m_fault;
        return parsed;
    }

    qsizetype firstPieceLength()
    {
        if (!isOpener(peek()))
            return 0;
        readBracketed(1);
        return m_fault == Fault::None ? m_at : 0;
    }

private:
    static bool isOpener(char16_t syntax) { return syntax == u'(' || syntax == u'[' || syntax == u'<'; }

    char16_t syntaxAt(qsizetype at) const { return at < m_source.size() ? symbolAt(m_source, at).syntax : 0; }
    char16_t peek() const { return syntaxAt(m_at); }
    void advance() { m_at += symbolAt(m_source, m_at).length; }
    bool isAtDouble(char16_t syntax) const { return peek() == syntax && syntaxAt(m_at + 1) == syntax; }
    bool isAtEnd() const { return m_at >= m_source.size() || isAtDouble(u'/'); }
    QStringView since(qsizetype start) const { return m_source.mid(start, m_at - start); }
    void report(Fault fault) { m_fault = std::max(m_fault, fault); }

    // "<" and ">" are signs, not brackets, between the two sides of a comparison.
    bool isAtComparison(const Piece& parent, qsizetype wordsStart) const
    {
        if ((peek() != u'<' && peek() != u'>') || parent.kind == Piece::Kind::Line || parent.parts.size() > 1)
            return false;
        const QString words = readName(since(wordsStart).right(32));
        if (parent.parts.isEmpty() ? !spellsNumber(words) : !words.isEmpty())
            return false;
        if (parent.kind == Piece::Kind::Round)
            return syntaxAt(m_at + 1) == u' ';
        qsizetype next = m_at + 1;
        while (syntaxAt(next) == u' ')
            ++next;
        return isOpener(syntaxAt(next)) || QChar::isDigit(syntaxAt(next)) || syntaxAt(next) == u'-';
    }

    // Korean labels put in brackets the endings that depend on the word before: "을(를)", "(으)로". Gives the
    // length of one that starts here, or zero.
    qsizetype koreanEndingLength() const
    {
        const auto isHangul = [&](qsizetype at) {
            return at >= 0 && at < m_source.size() && m_source[at].script() == QChar::Script_Hangul;
        };
        if (peek() != u'(' || !isHangul(m_at + 1))
            return 0;
        constexpr qsizetype longest = 5; // With the parts of its syllable stored apart.
        const qsizetype length = m_source.mid(m_at, longest).indexOf(u')') + 1;
        const QString ending = m_source.mid(m_at, length).toString().normalized(QString::NormalizationForm_C);
        const bool isEnding = ending.size() == 3 && QStringView(u"가과는를으이").contains(ending[1]);
        return isEnding && (isHangul(m_at - 1) || isHangul(m_at + length)) ? length : 0;
    }

    void appendWords(Piece& parent, qsizetype start) const
    {
        QString text = readName(since(start));
        if (!text.isEmpty())
            parent.parts.append({.text = std::move(text), .source = since(start), .body = since(start)});
    }

    // Reads up to the closer, which is 0 for a whole line.
    void readContents(Piece& parent, char16_t closer, int depth)
    {
        const qsizetype start = m_at;
        qsizetype wordsStart = m_at;
        while (!isAtEnd() && !isAtDouble(u':')) {
            if (const qsizetype length = koreanEndingLength()) {
                m_at += length;
                continue;
            }
            const char16_t syntax = peek();
            const bool isSign = isAtComparison(parent, wordsStart);
            if (closer != 0 && syntax == closer && !isSign)
                break;
            if (isOpener(syntax) && !isSign) {
                appendWords(parent, wordsStart);
                const Piece& slot = parent.parts.emplace_back(readBracketed(depth + 1));
                parent.depth = std::max(parent.depth, slot.isBlock() ? slot.depth + 1 : 0);
                wordsStart = m_at;
                continue;
            }
            if (syntax == u')' || syntax == u']')
                report(Fault::StrayBracket);
            advance();
        }
        appendWords(parent, wordsStart);
        parent.body = since(start);
        if (isAtDouble(u':'))
            readHints(parent, closer);
    }

    void readHints(Piece& parent, char16_t closer)
    {
        m_at += 2;
        const qsizetype start = m_at;
        for (; !isAtEnd() && (closer == 0 || peek() != closer); advance()) {
            if (isOpener(peek()) || peek() == u')' || peek() == u']')
                report(Fault::StrayBracket);
        }
        parent.hints.words = readWords(since(start));
    }

    void close()
    {
        if (m_at < m_source.size() && !isAtDouble(u'/'))
            advance();
        else
            report(Fault::MissingCloser);
    }

    Piece readBracketed(int depth)
    {
        const qsizetype start = m_at;
        const char16_t opener = peek();
        Piece piece{.kind = opener == u'<' ? Piece::Kind::Angle : Piece::Kind::Round};
        if (depth > maxNesting + 1) {
            report(Fault::TooDeep);
            m_at = m_source.size();
        } else if (opener == u'[') {
            piece = readSquare();
        } else {
            advance();
            readContents(piece, opener == u'<' ? u'>' : u')', depth);
            close();
            if (opener == u'(')
                recogniseLiteral(piece);
        }
        piece.source = since(start);
        return piece;
    }

    Piece readSquare()
    {
        // Chinese text may well hold a full-width bracket, which then closes only its own kind.
        const bool isPlain = m_source[m_at] == u'[';
        advance();
        const qsizetype start = m_at;
        while (m_at < m_source.size() && (peek() != u']' || (isPlain && m_source[m_at] != u']')))
            advance();
        const QStringView body = since(start);
        close();
        if (const auto name = withoutMenuMark(body))
            return {.kind = Piece::Kind::Menu, .text = readName(*name), .body = body};
        return {.kind = Piece::Kind::Text, .text = readText(body), .body = body};
    }

    static void recogniseLiteral(Piece& round)
    {
        QStringView body = round.body;
        while (!body.isEmpty() && body.last().isSpace())
            body.chop(1);
        if (const auto name = withoutMenuMark(body)) {
            round = {
                .kind = Piece::Kind::Menu, .text = readName(*name), .body = round.body, .hints = round.hints};
        } else if (round.isOnlyWords() && round.hints.words.isEmpty()) {
            const QString text = round.parts.isEmpty() ? QString() : plainDigits(round.parts.first().text);
            if (text.isEmpty() || spellsNumber(text) || spellsColour(text))
                round = {.kind = Piece::Kind::Number, .text = text, .body = round.body};
        }
    }

    QStringView m_source;
    qsizetype m_at = 0;
    Fault m_fault = Fault::None;
};

} // namespace

std::optional<QString> Hints::value(QStringView name) const
{
    for (const QString& word : words) {
        if (word.size() > name.size() && word.startsWith(name) && word[name.size()] == u'=')
            return word.mid(name.size() + 1);
    }
    return std::nullopt;
}

QList<const Piece*> Piece::slotParts() const
{
    QList<const Piece*> found;
    for (const Piece& part : parts) {
        if (part.isSlot())
            found.append(&part);
    }
    return found;
}

QString Piece::key() const
{
    QString joined;
    for (const Piece& part : parts)
        joined += part.isSlot() ? QString(slotMark) : labelKey(part.text);
    return joined;
}

ParsedLine parseLine(QStringView source)
{
    return BracketParser(source).line();
}

qsizetype bracketedLength(QStringView source)
{
    return BracketParser(source).firstPieceLength();
}

Piece withNumbersAsSlots(const Piece& piece)
{
    Piece changed = piece;
    changed.parts.clear();
    for (const Piece& part : piece.parts) {
        if (part.isSlot()) {
            changed.parts.append(part);
            continue;
        }
        for (const QString& word : part.text.split(u' ')) {
            const QString digits = plainDigits(word);
            const bool isNumber = spellsNumber(digits);
            changed.parts.append({.kind = isNumber ? Piece::Kind::Number : Piece::Kind::Words,
                                  .text = isNumber ? digits : word});
        }
    }
    return changed;
}

} // namespace windfall::notation
