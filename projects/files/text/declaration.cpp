#include "projects/files/text/declaration.h"

#include "blocks/notation/notice.h"
#include "blocks/notation/symbols.h"
#include "blocks/number_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall {
namespace {

constexpr QStringView declarationMark = u"//@";

// Cuts the rest of a declaration into a name and items.
class ItemScanner {
public:
    explicit ItemScanner(QStringView source) : m_source(source) {}

    bool isAtEnd()
    {
        while (syntax() == u' ')
            advance();
        return m_at >= m_source.size();
    }

    bool take(char16_t separator)
    {
        if (isAtEnd() || syntax() != separator)
            return false;
        advance();
        return true;
    }

    // None if a quote is left open.
    std::optional<Declaration::Item> itemBefore(QStringView separators)
    {
        const bool isQuoted = !isAtEnd() && isAtQuote(u'“');
        if (isQuoted)
            advance();
        const qsizetype start = m_at;
        const char16_t closer = isQuoted && m_source[start - 1] == u'“' ? u'”' : u'"';
        while (m_at < m_source.size()
               && !(isQuoted ? isAtQuote(closer) : separators.contains(QChar(syntax()))))
            advance();
        const QStringView body = m_source.mid(start, m_at - start);
        if (!isQuoted)
            return Declaration::Item{notation::readName(body)};
        if (m_at++ == m_source.size())
            return std::nullopt;
        return Declaration::Item{notation::readText(body), true};
    }

private:
    char16_t syntax() const { return m_at < m_source.size() ? notation::symbolAt(m_source, m_at).syntax : 0; }
    void advance() { m_at += notation::symbolAt(m_source, m_at).length; }
    // Word processors curl quotes.
    bool isAtQuote(char16_t curled) const { return m_source[m_at] == u'"' || m_source[m_at] == curled; }

    QStringView m_source;
    qsizetype m_at = 0;
};

QString quotedUnlessPlain(const QString& text, bool mustQuote = false)
{
    const auto isPlain = [](QChar letter) {
        return letter.isLetterOrNumber() || QStringView(u" -_.'!?#()").contains(letter);
    };
    if (!mustQuote && !text.isEmpty() && text.simplified() == text && std::ranges::all_of(text, isPlain))
        return text;
    return u'"' + notation::escapeComment(text).replace(u'"', QLatin1String("\\\"")) + u'"';
}

} // namespace

std::optional<double> declaredNumber(const QString& word)
{
    const QString digits = notation::plainDigits(word);
    const double number = textToNumber(digits);
    return notation::spellsNumber(digits) && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Value Declaration::Item::value() const
{
    if (isQuoted)
        return text;
    if (text == u"true" || text == u"false")
        return text == u"true";
    const QString digits = notation::plainDigits(text);
    return notation::spellsNumber(digits) || text == u"NaN" ? Value(textToNumber(digits)) : Value(text);
}

bool Declaration::isDeclaration(QStringView line)
{
    line = line.trimmed();
    return line.mid(line.startsWith(QChar::ByteOrderMark) ? 1 : 0).startsWith(declarationMark);
}

Result<Declaration> Declaration::parse(QStringView line, int lineNumber)
{
    Declaration declaration{.line = lineNumber};
    const auto badQuotes = [&] {
        return declaration.error(QCoreApplication::translate(
            "ProjectText", "The quotes here do not match. Put one before and one after the whole text."));
    };
    ItemScanner scanner(line.mid(line.indexOf(declarationMark) + declarationMark.size()));
    declaration.keyword = scanner.itemBefore(u" :").value_or(Item()).text.toLower();
    const std::optional<Item> name = scanner.itemBefore(u":");
    if (!name)
        return badQuotes();
    if (name->isQuoted || !name->text.isEmpty())
        declaration.name = name->text;
    for (bool hasMore = scanner.take(u':'); hasMore && !scanner.isAtEnd(); hasMore = scanner.take(u',')) {
        std::optional<Item> item = scanner.itemBefore(u",");
        if (!item)
            return badQuotes();
        declaration.items.append(std::move(*item));
    }
    if (!scanner.isAtEnd())
        return badQuotes();
    return declaration;
}

QString Declaration::write(const char* keyword, const std::optional<QString>& name, const QStringList& items)
{
    QString text = declarationMark.toString() + u' ' + QLatin1String(keyword);
    if (name)
        text += u' ' + quotedUnlessPlain(*name);
    if (!items.isEmpty())
        text += QLatin1String(": ") + items.join(u", ");
    return text + u'\n';
}

QString Declaration::spell(const Value& value)
{
    if (!value.isText())
        return value.toText();
    const QString text = value.toText();
    return quotedUnlessPlain(text, !Item{text}.value().isText());
}

Error Declaration::error(const QString& message) const
{
    return {TextNotice{.line = line, .message = message}.toString()};
}

Error Declaration::unknownItem(const Item& item) const
{
    return error(QCoreApplication::translate(
                     "ProjectText", "“%1” means nothing after “%2”. Check its spelling and its numbers.")
                     .arg(item.text.left(60), keyword));
}

} // namespace windfall
