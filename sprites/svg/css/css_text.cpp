#include "sprites/svg/css/css_text.h"

#include <algorithm>

namespace windfall::svg {

QString withoutComments(QStringView css)
{
    QString plain;
    for (qsizetype open = css.indexOf(u"/*"); open >= 0; open = css.indexOf(u"/*")) {
        plain += css.left(open);
        const qsizetype close = css.indexOf(u"*/", open + 2);
        css = close < 0 ? QStringView() : css.mid(close + 2);
    }
    return plain.append(css);
}

qsizetype findOutside(QStringView text, QStringView wanted, qsizetype from)
{
    int depth = 0;
    QChar quote;
    for (qsizetype at = from; at < text.size(); ++at) {
        const QChar character = text[at];
        if (character == u'\\')
            ++at;
        else if (!quote.isNull())
            quote = character == quote ? QChar() : quote;
        else if (depth == 0 && std::ranges::find(wanted, character) != wanted.end())
            return at;
        else if (character == u'"' || character == u'\'')
            quote = character;
        else if (character == u'(' || character == u'[' || character == u'{')
            ++depth;
        else if (character == u')' || character == u']' || character == u'}')
            depth = std::max(depth - 1, 0);
    }
    return text.size();
}

Pieces splitOutside(QStringView text, QChar separator)
{
    Pieces pieces;
    for (qsizetype start = 0; start <= text.size();) {
        const qsizetype end = findOutside(text, {&separator, 1}, start);
        pieces.append(text.mid(start, end - start).trimmed());
        start = end + 1;
    }
    return pieces;
}

Pieces wordsOf(QStringView text)
{
    Pieces words;
    for (text = text.trimmed(); !text.isEmpty(); text = text.mid(words.last().size()).trimmed()) {
        qsizetype end = findOutside(text, u" \t\n\r(");
        if (end < text.size() && text[end] == u'(') // A function needs no space after it.
            end = findOutside(text, u")", end + 1) + 1;
        words.append(text.left(end));
    }
    return words;
}

bool isWord(QStringView text, QStringView word)
{
    return text.size() == word.size() && text.compare(word, Qt::CaseInsensitive) == 0;
}

std::optional<CssFunction> parseFunction(QStringView text)
{
    const qsizetype open = text.indexOf(u'(');
    if (open < 0)
        return std::nullopt;
    // The end of the text closes a bracket that was left open.
    const qsizetype close = findOutside(text, u")", open + 1);
    if (close < text.size() - 1)
        return std::nullopt;
    return CssFunction{text.left(open).toString().toLower(), text.mid(open + 1, close - open - 1).trimmed()};
}

} // namespace windfall::svg
