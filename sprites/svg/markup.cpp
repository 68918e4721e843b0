#include "sprites/svg/markup.h"

#include "sprites/svg/svg_values.h"

#include <QCoreApplication>
#include <QStringDecoder>
#include <QXmlStreamWriter>

#include <algorithm>
#include <utility>

namespace windfall::svg {
namespace {

constexpr qsizetype mostAttributes = 256;
constexpr int mostAttributesAndClosingTags = 3'000'000;

// Scratch's list lacks <use> and every filter effect. It drops other tags but keeps what is inside them.
constexpr QStringView keptElements[] = {
    u"g",       u"path",     u"svg",      u"defs", u"stop",    u"linearGradient", u"radialGradient",
    u"text",    u"tspan",    u"image",    u"rect", u"circle",  u"ellipse",        u"line",
    u"polygon", u"polyline", u"clipPath", u"mask", u"pattern", u"marker",         u"symbol",
    u"switch",  u"style",    u"filter",   u"font", u"textPath"};
constexpr QStringView elementsDroppedWhole[] = {u"title",         u"desc",  u"metadata", u"script",
                                                u"foreignObject", u"audio", u"video",    u"iframe"};

template <size_t Count>
QStringView spellingIn(const QStringView (&names)[Count], QStringView name)
{
    const auto found = std::ranges::find_if(names, [&](QStringView known) {
        return known.size() == name.size() && known.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == std::end(names) ? QStringView() : *found;
}

char32_t characterOfEntity(QStringView name)
{
    if (name.startsWith(u'#')) {
        const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
        const char32_t code = isHex ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
        return code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code) ? code : 0;
    }
    constexpr std::pair<QStringView, char32_t> entities[] = {
        {u"amp", U'&'}, {u"lt", U'<'}, {u"gt", U'>'}, {u"quot", U'"'}, {u"apos", U'\''}, {u"nbsp", 0xA0}};
    for (const auto& [known, character] : entities) {
        if (known == name)
            return character;
    }
    return 0;
}

QString withoutEntities(QStringView text)
{
    constexpr qsizetype longestEntity = 10;
    QString plain;
    for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&')) {
        plain += text.left(at);
        text = text.mid(at + 1);
        const qsizetype end = text.left(longestEntity).indexOf(u';');
        const char32_t character = end > 0 ? characterOfEntity(text.left(end)) : 0;
        plain += QChar::fromUcs4(character ? character : U'&');
        text = text.mid(character ? end + 1 : 0);
    }
    return plain.append(text);
}

Attribute attributeOf(QStringView name, QStringView value)
{
    constexpr QStringView longAttributes[] = {u"d", u"points", u"href", u"xlink:href", u"style"};
    constexpr QStringView mixedCaseAttributes[] = {u"viewBox", u"preserveAspectRatio", u"gradientUnits",
                                                   u"gradientTransform"};
    if (value.size() > longestValue && spellingIn(longAttributes, name).isEmpty())
        value.truncate(longestValue);
    const QStringView spelling = spellingIn(mixedCaseAttributes, name);
    return {(spelling.isEmpty() ? name : spelling).toString(), withoutEntities(value).trimmed()};
}

class MarkupReader {
public:
    explicit MarkupReader(QStringView text) : m_rest(text) {}

    Result<Element> read()
    {
        while (!m_rest.isEmpty() && !isFinished()) {
            addText(takeUntil(u"<"), true);
            if (!m_rest.isEmpty())
                readAfterBracket();
            if (m_elementCount > mostElements || m_partCount > mostAttributesAndClosingTags
                || m_open.size() > deepestNesting)
                return tooComplicated();
        }
        if (m_root.name.isEmpty())
            return Error{QCoreApplication::translate("Picture", "the picture file is damaged")};
        return std::move(m_root);
    }

private:
    struct OpenTag {
        QStringView name;
        Element* content; // Where what is inside it goes. Null if that is dropped.
    };

    bool isFinished() const { return m_open.empty() && !m_root.name.isEmpty(); }

    void readAfterBracket()
    {
        if (skip(u"!--"))
            takeUntil(u"-->");
        else if (skip(u"![CDATA["))
            addText(takeUntil(u"]]>"), false);
        else if (skip(u"!") || skip(u"?"))
            takeUntil(u">");
        else if (skip(u"/"))
            closeTag(withoutPrefix(takeUntil(u">").trimmed()));
        else if (m_rest.first().isLetter())
            openTag();
        else
            addText(u"<", false);
    }

    void openTag()
    {
        const QStringView name = withoutPrefix(takeWord(u"/>"));
        Element element{.name = spellingIn(keptElements, name).toString()};
        const bool hasContent = readAttributes(element);
        ++m_elementCount;
        Element* content = m_open.empty() ? nullptr : m_open.back().content;
        if (m_open.empty()) {
            if (element.name != u"svg")
                return;
            content = &(m_root = std::move(element));
        } else if (!spellingIn(elementsDroppedWhole, name).isEmpty()) {
            content = nullptr;
        } else if (content && !element.name.isEmpty()) {
            content = &content->children.emplace_back(std::move(element));
        }
        if (hasContent)
            m_open.push_back({name, content});
    }

    // False if the tag closes itself.
    bool readAttributes(Element& element)
    {
        while (!m_rest.isEmpty()) {
            skipSpaces();
            if (skip(u">"))
                return true;
            if (skip(u"/>"))
                return false;
            if (skip(u"/") || skip(u"="))
                continue;
            const QStringView name = takeWord(u"/>=");
            const QStringView value = takeValue();
            if (element.attributes.size() < mostAttributes && !element.has(name))
                element.attributes.append(attributeOf(name, value));
            ++m_partCount;
        }
        element.attributes.clear(); // The file ends inside the tag.
        return false;
    }

    QStringView takeValue()
    {
        skipSpaces();
        if (!skip(u"="))
            return {};
        skipSpaces();
        return skip(u"\"") ? takeUntil(u"\"") : skip(u"'") ? takeUntil(u"'") : takeWord(u">");
    }

    // Closing a tag closes all that was left open inside it. A stray closing tag means nothing.
    void closeTag(QStringView name)
    {
        ++m_partCount;
        for (size_t depth = m_open.size(); depth-- > 0;) {
            if (m_open[depth].name.compare(name, Qt::CaseInsensitive) == 0) {
                m_open.resize(depth);
                return;
            }
        }
    }

    void addText(QStringView text, bool hasEntities)
    {
        Element* parent = m_open.empty() ? nullptr : m_open.back().content;
        if (text.isEmpty() || !parent || !parent->isAnyOf({u"text", u"tspan", u"textPath", u"style"}))
            return;
        if (parent->children.empty() || !parent->children.back().name.isEmpty())
            parent->children.emplace_back();
        QString plain = hasEntities ? withoutEntities(text) : text.toString();
        parent->children.back().text += plain.replace("\r\n", "\n").replace(u'\r', u'\n');
    }

    static QStringView withoutPrefix(QStringView name)
    {
        return name.startsWith(u"svg:") ? name.mid(4) : name;
    }

    bool skip(QStringView prefix)
    {
        const bool isThere = m_rest.startsWith(prefix);
        m_rest = m_rest.mid(isThere ? prefix.size() : 0);
        return isThere;
    }

    void skipSpaces()
    {
        while (!m_rest.isEmpty() && m_rest.first() <= u' ')
            m_rest = m_rest.mid(1);
    }

    // Also skips `end`.
    QStringView takeUntil(QStringView end)
    {
        const qsizetype at = end.size() == 1 ? m_rest.indexOf(end[0]) : m_rest.indexOf(end);
        if (at < 0)
            return std::exchange(m_rest, {});
        return std::exchange(m_rest, m_rest.mid(at + end.size())).left(at);
    }

    QStringView takeWord(QStringView enders)
    {
        qsizetype size = 0;
        while (size < m_rest.size() && m_rest[size] > u' '
               && std::ranges::find(enders, m_rest[size]) == enders.end())
            ++size;
        return std::exchange(m_rest, m_rest.mid(size)).left(size);
    }

    QStringView m_rest;
    Element m_root;
    std::vector<OpenTag> m_open;
    int m_elementCount = 0;
    int m_partCount = 0;
};

bool isWorthWriting(const Attribute& attribute)
{
    const QString& name = attribute.name;
    if (name == u"href" || name == u"xlink:href")
        return attribute.value.startsWith(u'#') || attribute.value.startsWith(u"data:");
    const auto isPlain = [](QChar c) { return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'-'); };
    const bool isPlainName = !name.isEmpty() && name[0].isLetter() && std::ranges::all_of(name, isPlain);
    return name == u"xml:space"
           || (isPlainName && name != u"xmlns" && !name.startsWith(u"on", Qt::CaseInsensitive));
}

QString withoutControlCharacters(QString text)
{
    text.removeIf([](QChar c) { return c < u' ' && c != u'\n' && c != u'\t'; });
    return text;
}

void writeElement(QXmlStreamWriter& writer, const Element& element, bool isRoot)
{
    if (element.name.isEmpty()) {
        writer.writeCharacters(withoutControlCharacters(element.text));
        return;
    }
    writer.writeStartElement(element.name);
    if (isRoot) {
        writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    for (const Attribute& attribute : element.attributes) {
        if (isWorthWriting(attribute))
            writer.writeAttribute(attribute.name, withoutControlCharacters(attribute.value));
    }
    for (const Element& child : element.children)
        writeElement(writer, child, false);
    writer.writeEndElement();
}

} // namespace

QString Element::value(QStringView attribute) const
{
    const auto found =
        std::ranges::find(attributes, attribute, [](const Attribute& a) { return QStringView(a.name); });
    return found == attributes.end() ? QString() : found->value;
}

bool Element::has(QStringView attribute) const
{
    return std::ranges::any_of(attributes, [&](const Attribute& other) { return other.name == attribute; });
}

void Element::set(QStringView attribute, QString value)
{
    remove(attribute);
    attributes.append({attribute.toString(), std::move(value)});
}

void Element::remove(QStringView attribute)
{
    attributes.removeIf([&](const Attribute& other) { return other.name == attribute; });
}

QString Element::link() const
{
    return has(u"href") ? value(u"href") : value(u"xlink:href");
}

QString Element::textContent() const
{
    QString content;
    forEachElement(*this, [&](const Element& element) { content += element.text; });
    return content;
}

bool Element::isAnyOf(std::initializer_list<QStringView> names) const
{
    return std::ranges::find(names, QStringView(name)) != names.end();
}

Result<Element> readMarkup(const QByteArray& bytes)
{
    if (bytes.size() > mostFileBytes)
        return Error{QCoreApplication::translate("Picture", "the picture is too big")};
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const QString text = QStringDecoder(encoding).decode(bytes);
    return MarkupReader(text).read();
}

QByteArray writeMarkup(const Element& root)
{
    QByteArray bytes;
    QXmlStreamWriter writer(&bytes);
    writeElement(writer, root, true);
    return bytes;
}

void setViewBox(Element& root, const QRectF& box)
{
    QStringList numbers;
    for (const double number : {box.x(), box.y(), box.width(), box.height()})
        numbers.append(exactNumberText(number));
    root.set(u"viewBox", numbers.join(u' '));
    root.set(u"width", numbers[2]);
    root.set(u"height", numbers[3]);
}

Error tooComplicated()
{
    return {QCoreApplication::translate("Picture", "the picture has too many parts")};
}

} // namespace windfall::svg
