#include "blocks/notation/symbols.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::notation {
namespace {

char16_t plainForm(QChar letter)
{
    const char16_t unit = letter.unicode();
    if (unit >= 0xFF01 && unit <= 0xFF5E)
        return unit - 0xFF01 + u'!';
    return letter.isSpace() ? u' ' : unit;
}

// Marks that web pages and word processors leave behind, and that nobody can see.
bool isInvisible(QChar letter)
{
    return (letter.category() == QChar::Other_Control && !letter.isSpace())
           || QStringView(
                  u"\u00AD\u061C\u200B\u200E\u200F\u202A\u202B\u202C\u2060\u2066\u2067\u2068\u2069\uFEFF")
                  .contains(letter);
}

bool isNoBreakSpace(QChar letter)
{
    return letter == u'\u00A0' || letter == u'\u202F';
}

bool isLoneSurrogate(const QString& text, qsizetype at)
{
    if (text[at].isHighSurrogate())
        return at + 1 == text.size() || !text[at + 1].isLowSurrogate();
    return text[at].isLowSurrogate() && (at == 0 || !text[at - 1].isHighSurrogate());
}

// "\u{a0}"
std::optional<Symbol> numberedSymbol(QStringView source)
{
    const qsizetype close = source.left(8).indexOf(u'}');
    if (!source.startsWith(u"\\u{") || close < 0)
        return std::nullopt;
    bool isNumber = false;
    const ushort unit = source.mid(3, close - 3).toUShort(&isNumber, 16);
    return isNumber ? std::optional(Symbol{QChar(unit), 0, int(close) + 1}) : std::nullopt;
}

QString numberedEscape(QChar letter)
{
    return QStringLiteral("\\u{%1}").arg(int(letter.unicode()), 0, 16);
}

QString escaped(const QString& text, const std::function<bool(qsizetype at)>& isSpecial)
{
    QString source;
    source.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        if (letter == u'\n') {
            source += u"\\n";
        } else if (isInvisible(letter) || (letter.isSpace() && letter != u' ') || isLoneSurrogate(text, at)) {
            source += numberedEscape(letter);
        } else {
            if (letter == u'\\' || isSpecial(at))
                source += u'\\';
            source += letter;
        }
    }
    return source;
}

bool isOneOf(QChar letter, QStringView specials)
{
    return specials.contains(QChar(plainForm(letter)));
}

bool looksLikeMenuMark(const QString& text, qsizetype at)
{
    return at > 0 && at + 1 == text.size() && plainForm(text[at]) == u'v' && text[at - 1].isSpace();
}

bool isSpaceThatWouldVanish(const QString& text, qsizetype at)
{
    return text[at] == u' ' && (at == 0 || at + 1 == text.size() || text[at - 1] == u' ');
}

// People leave accents out, Arabic and Hebrew their vowel signs, and Turkish has two kinds of I.
QChar bareLetter(QChar letter)
{
    constexpr char16_t firstOfEastAsia = 0x2E80;
    if (letter.unicode() < 0x80)
        return letter.toLower();
    while (letter.unicode() < firstOfEastAsia && letter.decompositionTag() == QChar::Canonical)
        letter = letter.decomposition().front();
    if (letter == u'’')
        return u'\'';
    return letter == u'ı' ? u'i' : letter.toLower();
}

// Some systems store accents, and the parts of Korean and Japanese syllables, apart.
QString withoutAccents(QStringView words)
{
    QString bare = words.toString().normalized(QString::NormalizationForm_C);
    bare.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    std::ranges::transform(bare, bare.begin(), bareLetter);
    return bare;
}

} // namespace

Symbol symbolAt(QStringView source, qsizetype at)
{
    const QChar letter = source[at];
    if (letter != u'\\' || at + 1 == source.size())
        return {letter, plainForm(letter)};
    const QChar next = source[at + 1];
    if (next == u'n')
        return {u'\n', 0, 2};
    if (const auto numbered = numberedSymbol(source.mid(at)))
        return *numbered;
    // Before any other plain letter or digit, a backslash escapes nothing: "C:\Games".
    if (next != u'v' && next.unicode() < 128 && next.isLetterOrNumber())
        return {letter, 0};
    return {next, 0, 2};
}

QString readText(QStringView source)
{
    QString text;
    for (qsizetype at = 0; at < source.size();) {
        const Symbol symbol = symbolAt(source, at);
        at += symbol.length;
        if (symbol.length > 1)
            text += symbol.letter;
        else if (!isInvisible(symbol.letter))
            text += isNoBreakSpace(symbol.letter) ? u' ' : symbol.letter;
    }
    return text;
}

QStringList readWords(QStringView source)
{
    QStringList words;
    bool isInWord = false;
    for (qsizetype at = 0; at < source.size();) {
        const Symbol symbol = symbolAt(source, at);
        at += symbol.length;
        if (symbol.length == 1 && isInvisible(symbol.letter))
            continue;
        if (symbol.syntax != u' ' && !isInWord)
            words.emplace_back();
        isInWord = symbol.syntax != u' ';
        if (isInWord)
            words.last() += symbol.letter;
    }
    return words;
}

QString readName(QStringView source)
{
    return readWords(source).join(u' ');
}

std::optional<QStringView> withoutMenuMark(QStringView source)
{
    if (source.size() < 2 || plainForm(source.last()) != u'v' || !source[source.size() - 2].isSpace())
        return std::nullopt;
    const QStringView name = source.chopped(2);
    qsizetype backslashes = 0;
    while (backslashes < name.size() && name[name.size() - 1 - backslashes] == u'\\')
        ++backslashes;
    return backslashes % 2 == 0 ? std::optional(name) : std::nullopt;
}

QString escapeText(const QString& text)
{
    return escaped(text, [&](qsizetype at) {
        return text[at] == u']' || text[at] == u'[' || looksLikeMenuMark(text, at);
    });
}

QString escapeComment(const QString& text, bool escapeBrackets)
{
    const QString source =
        escaped(text, [&](qsizetype at) { return escapeBrackets && isOneOf(text[at], u"([<"); });
    return source.endsWith(u' ') ? source.chopped(1) + numberedEscape(u' ') : source;
}

QString escapeName(const QString& name)
{
    return escaped(name, [&](qsizetype at) {
        const bool isDoubled = at > 0 && plainForm(name[at - 1]) == plainForm(name[at]);
        return isOneOf(name[at], u"()[]<>") || (isDoubled && isOneOf(name[at], u"/:"))
               || isSpaceThatWouldVanish(name, at) || looksLikeMenuMark(name, at);
    });
}

QString escapeMenuName(const QString& name)
{
    return escaped(name, [&](qsizetype at) {
        return name[at] == u']' || name[at] == u'[' || isSpaceThatWouldVanish(name, at);
    });
}

QString escapeWord(const QString& word)
{
    return escaped(word, [&](qsizetype at) { return isOneOf(word[at], u"()[]<>/: "); });
}

QString escapeLabel(const QString& words)
{
    return escaped(words, [&](qsizetype at) { return isOneOf(words[at], u"()[]"); });
}

QString labelKey(QStringView words)
{
    QString key;
    bool mayHaveIcon = false;
    for (const QChar letter : withoutAccents(words)) {
        const QChar plain = plainForm(letter);
        if (QStringView(u" ,%?:()¿¡،؟٪、").contains(plain) || isInvisible(letter))
            continue;
        mayHaveIcon |= plain == u'@' || plain.isSymbol() || plain.isSurrogate();
        key += plain;
    }
    if (!mayHaveIcon)
        return key;
    static const QRegularExpression flag(QStringLiteral("@(green[-_]?flag|flag|gf)|[⚑⚐🚩🏁🏳]"));
    static const QRegularExpression right(QStringLiteral("@(turn[-_]?right|cw)|[↻↷⟳]"));
    static const QRegularExpression left(QStringLiteral("@(turn[-_]?left|ccw)|[↺↶⟲]"));
    if (!QStringView(key).isValidUtf16())
        return key;
    return key.replace(flag, QStringLiteral("@greenflag"))
        .replace(right, QStringLiteral("@turnright"))
        .replace(left, QStringLiteral("@turnleft"))
        .remove(QStringLiteral("@looparrow"));
}

QString menuKey(const QString& spelling)
{
    return withoutAccents(plainDigits(spelling)).remove(u' ');
}

QString plainDigits(QString text)
{
    constexpr char16_t arabicPoint = 0x66B;
    for (QChar& letter : text) {
        if (letter.isDigit())
            letter = char16_t(u'0' + letter.digitValue());
        else if (letter == arabicPoint)
            letter = u'.';
        else
            letter = letter == u'\u2212' || letter == u'\u2013' ? u'-' : plainForm(letter);
    }
    return text;
}

bool spellsNumber(const QString& text)
{
    static const QRegularExpression number(QRegularExpression::anchoredPattern(
        QStringLiteral(R"([-+]?(\d++\.?\d*+|\.\d++)([eE][-+]?\d++)?|-?Infinity|0x[0-9a-fA-F]++)")));
    return number.match(text).hasMatch();
}

bool spellsColour(const QString& text)
{
    static const QRegularExpression colour(
        QRegularExpression::anchoredPattern(QStringLiteral("#([0-9a-fA-F]{3}){1,2}")));
    return text.startsWith(u'#') && colour.match(text).hasMatch();
}

bool hasLetters(QStringView text)
{
    return std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); });
}

} // namespace windfall::notation
