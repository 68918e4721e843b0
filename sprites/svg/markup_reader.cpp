#include "sprites/svg/markup.h"

#include "sprites/svg/svg_values.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>
#include <functional>
#include <utility>

namespace windfall::svg {
namespace {

constexpr qsizetype mostAttributes = 256;
constexpr int mostAttributesAndClosingTags = 3'000'000;

// Scratch's list lacks <use> and every filter effect. It drops other tags but keeps what is inside them.
constexpr QStringView keptElements[] = {
    u"g",       u"path",     u"svg",      u"defs", u"stop",     u"linearGradient",   u"radialGradient",
    u"text",    u"tspan",    u"image",    u"rect", u"circle",   u"ellipse",          u"line",
    u"polygon", u"polyline", u"clipPath", u"mask", u"pattern",  u"marker",           u"symbol",
    u"switch",  u"style",    u"filter",   u"font", u"textPath", u"animateTransform", u"animateMotion"};
constexpr QStringView elementsDroppedWhole[] = {u"title",         u"desc",  u"metadata", u"script",
                                                u"foreignObject", u"audio", u"video",    u"iframe"};
constexpr QStringView mixedCaseAttributes[] = {u"viewBox", u"preserveAspectRatio", u"gradientUnits",
                                               u"gradientTransform"};

template <size_t Count>
QStringView spellingIn(const QStringView (&names)[Count], QStringView name)
{
    const auto found = std::ranges::find_if(names, [&](QStringView known) {
        return known.size() == name.size() && known.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == std::end(names) ? QStringView() : *found;
}

// HTML does not mind the case of a name, but XML does.
template <size_t Count>
QString wellSpelt(const QStringView (&names)[Count], QStringView name)
{
    const QStringView spelling = spellingIn(names, name);
    return (spelling.isEmpty() ? name : spelling).toString();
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

void appendText(Element& parent, const QString& text)
{
    if (parent.children.empty() || !parent.children.back().name.isEmpty())
        parent.children.emplace_back();
    parent.children.back().text += text;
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
    bool isFinished() const { return m_open.empty() && !m_root.name.isEmpty(); }

    void readAfterBracket()
    {
        if (skip(u"!--"))
            addComment(takeUntil(u"-->"));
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
        Element element{.name = wellSpelt(keptElements, withoutPrefix(takeWord(u"/>")))};
        const bool hasContent = readAttributes(element);
        ++m_elementCount;
        Element* opened = &m_root;
        if (!m_open.empty()) {
            opened = &m_open.back()->children.emplace_back(std::move(element));
        } else if (element.name == u"svg") {
            m_root.name = element.name;
            m_root.attributes = element.attributes;
        } else {
            return;
        }
        if (hasContent)
            m_open.push_back(opened);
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
            const QString name = wellSpelt(mixedCaseAttributes, takeWord(u"/>="));
            const QStringView value = takeValue();
            if (element.attributes.size() < mostAttributes && !element.has(name))
                element.attributes.append({name, withoutEntities(value)});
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
            if (m_open[depth]->name.compare(name, Qt::CaseInsensitive) == 0) {
                m_open.resize(depth);
                return;
            }
        }
    }

    void addText(QStringView text, bool hasEntities)
    {
        if (text.isEmpty() || m_open.empty())
            return;
        QString plain = hasEntities ? withoutEntities(text) : text.toString();
        if (plain.contains(u'\r'))
            plain.replace("\r\n", "\n").replace(u'\r', u'\n');
        appendText(*m_open.back(), plain);
    }

    // One that stands before the root is often the picture's licence, so it goes into the root.
    void addComment(QStringView text)
    {
        ++m_elementCount;
        Element& parent = m_open.empty() ? m_root : *m_open.back();
        parent.children.push_back({.name = commentName.toString(), .text = text.toString()});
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
    std::vector<Element*> m_open;
    int m_elementCount = 0;
    int m_partCount = 0;
};

bool isKeptByScratch(const Attribute& attribute)
{
    const QString& name = attribute.name;
    if (name == u"href" || name == u"xlink:href")
        return attribute.value.startsWith(u'#') || attribute.value.startsWith(u"data:");
    return name == u"xml:space"
           || !(name.contains(u':') || name == u"xmlns" || name.startsWith(u"on", Qt::CaseInsensitive));
}

void filterAttributes(Element& element)
{
    constexpr QStringView longAttributes[] = {u"d", u"points", u"href", u"xlink:href", u"style"};
    for (Attribute& attribute : element.attributes) {
        if (attribute.value.size() > longestValue && spellingIn(longAttributes, attribute.name).isEmpty())
            attribute.value.truncate(longestValue);
        attribute.value = std::move(attribute.value).trimmed();
    }
    element.attributes.removeIf(std::not_fn(isKeptByScratch));
}

// Moves what Scratch keeps of `content` into `parent`.
void filterInto(Element& parent, std::vector<Element> content)
{
    const bool takesText = parent.isAnyOf({u"text", u"tspan", u"textPath", u"style"});
    for (Element& element : content) {
        if (element.name.isEmpty()) {
            if (takesText)
                appendText(parent, element.text);
        } else if (!spellingIn(keptElements, element.name).isEmpty()) {
            filterAttributes(element);
            filterInto(element, std::exchange(element.children, {}));
            parent.children.push_back(std::move(element));
        } else if (spellingIn(elementsDroppedWhole, element.name).isEmpty()) {
            filterInto(parent, std::move(element.children));
        }
    }
}

} // namespace

Result<Element> readWholeMarkup(const QByteArray& bytes)
{
    if (bytes.size() > mostFileBytes)
        return Error{QCoreApplication::translate("Picture", "the picture is too big")};
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const QString text = QStringDecoder(encoding).decode(bytes);
    return MarkupReader(text).read();
}

Result<Element> readMarkup(const QByteArray& bytes)
{
    Result<Element> root = readWholeMarkup(bytes);
    if (root) {
        filterAttributes(*root);
        filterInto(*root, std::exchange(root->children, {}));
    }
    return root;
}

} // namespace windfall::svg
