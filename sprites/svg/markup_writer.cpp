#include "sprites/svg/markup.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamWriter>

#include <algorithm>

// The reader takes in much that XML forbids, and QXmlStreamWriter checks nothing. So that is left out here.

namespace windfall::svg {
namespace {

using Prefixes = QSet<QStringView>;

bool isXmlWord(QStringView word)
{
    const auto mayStart = [](QChar c) { return c.isLetter() || c == u'_'; };
    const auto mayFollow = [&](QChar c) { return mayStart(c) || c.isDigit() || c == u'-' || c == u'.'; };
    return !word.isEmpty() && mayStart(word.first()) && std::ranges::all_of(word, mayFollow);
}

bool isXmlName(QStringView name, const Prefixes& declared)
{
    const qsizetype colon = name.indexOf(u':');
    return isXmlWord(name.mid(colon + 1)) && (colon < 0 || declared.contains(name.left(colon)));
}

// Empty if the attribute declares none.
QStringView prefixDeclaredBy(const Attribute& attribute)
{
    constexpr QStringView start = u"xmlns:";
    if (!attribute.name.startsWith(start) || attribute.value.isEmpty())
        return {};
    const QStringView prefix = QStringView(attribute.name).mid(start.size());
    return isXmlWord(prefix) ? prefix : QStringView();
}

QString withoutControlCharacters(QString text)
{
    text.removeIf([](QChar c) {
        return (c < u' ' && c != u'\n' && c != u'\r' && c != u'\t') || c.unicode() >= 0xFFFE;
    });
    return text;
}

QString commentTextOf(const Element& comment)
{
    static const QRegularExpression forbiddenHyphen(QStringLiteral(R"(-(?=-|\z))"));
    return withoutControlCharacters(comment.text).replace(forbiddenHyphen, QStringLiteral("- "));
}

// Writes the opening tag and adds the prefixes that it declares, unless XML does not allow its name.
bool beginElement(QXmlStreamWriter& writer, const Element& element, Prefixes& declared)
{
    Prefixes inside = declared;
    for (const Attribute& attribute : element.attributes) {
        if (const QStringView prefix = prefixDeclaredBy(attribute); !prefix.isEmpty())
            inside.insert(prefix);
    }
    if (!isXmlName(element.name, inside))
        return false;
    declared = inside;
    writer.writeStartElement(element.name);
    for (const Attribute& attribute : element.attributes) {
        if (isXmlName(attribute.name, declared) || !prefixDeclaredBy(attribute).isEmpty())
            writer.writeAttribute(attribute.name, withoutControlCharacters(attribute.value));
    }
    return true;
}

void writeContent(QXmlStreamWriter& writer, const Element& parent, const Prefixes& declared)
{
    for (const Element& child : parent.children) {
        if (child.name.isEmpty()) {
            writer.writeCharacters(withoutControlCharacters(child.text));
        } else if (child.name == commentName) {
            writer.writeComment(commentTextOf(child));
        } else {
            Prefixes inside = declared;
            const bool hasTags = beginElement(writer, child, inside);
            writeContent(writer, child, inside);
            if (hasTags)
                writer.writeEndElement();
        }
    }
}

} // namespace

QByteArray writeMarkup(const Element& root)
{
    // Scratch assumes these two, whatever the file says.
    Element rootTag{.name = root.name,
                    .attributes = {{"xmlns", "http://www.w3.org/2000/svg"},
                                   {"xmlns:xlink", "http://www.w3.org/1999/xlink"}}};
    for (const Attribute& attribute : root.attributes) {
        if (!rootTag.has(attribute.name))
            rootTag.attributes.append(attribute);
    }
    QString text;
    QXmlStreamWriter writer(&text);
    Prefixes declared = {u"xml"};
    beginElement(writer, rootTag, declared);
    writeContent(writer, root, declared);
    writer.writeEndElement();
    return text.toUtf8();
}

} // namespace windfall::svg
