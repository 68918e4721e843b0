#include "app/features/assets/svg_source.h"

#include <QXmlStreamReader>

namespace windfall {
namespace {

constexpr QStringView commentName = u"!--";

svg::Element startedElement(const QXmlStreamReader& reader)
{
    const QStringView name = reader.qualifiedName();
    svg::Element element{.name = (name.startsWith(u"svg:") ? name.mid(4) : name).toString()};
    for (const QXmlStreamAttribute& attribute : reader.attributes())
        element.attributes.append({attribute.qualifiedName().toString(), attribute.value().toString()});
    return element;
}

std::optional<svg::Element> readWellFormed(const QByteArray& bytes)
{
    QXmlStreamReader reader(bytes);
    reader.setNamespaceProcessing(false);
    svg::Element document;
    std::vector<svg::Element*> open = {&document};
    for (int elementCount = 0; !reader.atEnd();) {
        std::vector<svg::Element>& siblings = open.back()->children;
        reader.readNext();
        if (reader.isStartElement()) {
            if (++elementCount > svg::mostElements || open.size() > svg::deepestNesting)
                return std::nullopt;
            open.push_back(&siblings.emplace_back(startedElement(reader)));
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters()) {
            siblings.push_back({.text = reader.text().toString()});
        } else if (reader.isComment()) {
            siblings.push_back({.name = commentName.toString(), .text = reader.text().toString()});
        } else if (reader.isDTD() && !reader.entityDeclarations().isEmpty()) {
            return std::nullopt; // Scratch expands no entities, and they can grow without bound.
        }
    }
    const auto root = std::ranges::find(document.children, QStringLiteral("svg"), &svg::Element::name);
    if (reader.hasError() || root == document.children.end())
        return std::nullopt;
    // A comment before the root is often the picture's licence.
    for (auto before = root; before != document.children.begin();) {
        if ((--before)->name == commentName)
            root->children.insert(root->children.begin(), *before);
    }
    return std::move(*root);
}

QString withoutControls(QString text)
{
    text.removeIf([](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; });
    return text;
}

void writeSourceElement(QString& source, const svg::Element& element)
{
    if (element.name.isEmpty()) {
        source += withoutControls(element.text).toHtmlEscaped();
        return;
    }
    if (element.name == commentName) {
        source += "<!--" + element.text + "-->";
        return;
    }
    source += u'<' + element.name;
    for (const svg::Attribute& attribute : element.attributes)
        source += u' ' + attribute.name + "=\"" + attribute.value.toHtmlEscaped() + u'"';
    source += element.children.empty() ? u"/>" : u">";
    for (const svg::Element& child : element.children)
        writeSourceElement(source, child);
    if (!element.children.empty())
        source += "</" + element.name + u'>';
}

} // namespace

Result<svg::Element> readSvgSource(const QByteArray& bytes)
{
    auto root = readWellFormed(bytes);
    if (!root) {
        const auto rescued = svg::readMarkup(bytes);
        if (!rescued)
            return rescued.error();
        root = readWellFormed(svg::writeMarkup(*rescued));
    }
    if (!root)
        return svg::tooComplicated();
    if (!root->has(u"xmlns"))
        root->set(u"xmlns", "http://www.w3.org/2000/svg");
    return std::move(*root);
}

QByteArray writeSvgSource(const svg::Element& root)
{
    QString source;
    writeSourceElement(source, root);
    return source.toUtf8();
}

} // namespace windfall
