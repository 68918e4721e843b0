#include "sprites/svg/scratch2_svg.h"

#include "sprites/svg/flatten_transforms.h"
#include "sprites/svg/svg_drawing.h"
#include "sprites/svg/svg_values.h"

#include <algorithm>

namespace windfall {
namespace {

struct Scratch2Font {
    QStringView oldName;
    QStringView name;
    double lineSpacing = 1.2; // In ems.
    double rise = 0;          // In pixels, at size 22.
};

Scratch2Font scratch2FontNamed(QStringView name)
{
    constexpr Scratch2Font fonts[] = {
        {u"Helvetica", u"Sans Serif", 1.13, 3}, {u"Donegal", u"Serif", 1.25, 4},
        {u"Gloria", u"Handwriting", 2, 11},     {u"Marker", u"Marker", 1.45, 6},
        {u"Mystery", u"Curly", 1.38, 6},        {u"Scratch", u"Scratch", 0.89, 3}};
    for (const Scratch2Font& font : fonts) {
        if (name.isEmpty() || name == font.oldName || name == font.name)
            return font;
    }
    return {.name = name};
}

// Scratch 2 ignored a text's position, hung it from its top, and broke its lines.
void upgradeText(svg::Element& text)
{
    const QString family = text.value(u"font-family");
    const Scratch2Font font = scratch2FontNamed(family);
    text.set(u"font-family", font.name.toString());
    text.set(u"xml:space", QStringLiteral("preserve"));
    text.remove(u"x");
    text.remove(u"y");
    if (text.value(u"font-size").isEmpty())
        text.set(u"font-size", QStringLiteral("18"));
    const double size = svg::parseNumbers(text.value(u"font-size")).value(0);
    text.set(u"transform",
             svg::transformText(
                 svg::parseTransform(text.value(u"transform")).translate(2, -font.rise * size / 22)));

    const QString content = text.textContent();
    if (content.isEmpty() || !std::ranges::all_of(text.children, &QString::isEmpty, &svg::Element::name))
        return;
    text.children.clear();
    for (const QStringView line : QStringView(content).tokenize(u'\n')) {
        if (text.children.size() > svg::mostElements)
            break;
        text.children.push_back(
            {.name = "tspan",
             .attributes = {{"x", "0"}, {"dy", QString::number(font.lineSpacing) + "em"}},
             .children = {svg::Element{.text = line.isEmpty() ? QStringLiteral(" ") : line.toString()}}});
    }
}

void upgradeElement(svg::Element& element)
{
    if (element.name == u"text")
        upgradeText(element);
    if (element.value(u"stroke").startsWith(u"url(#")) {
        element.set(u"stroke-linejoin", QStringLiteral("round"));
        element.set(u"stroke-linecap", QStringLiteral("round"));
    }
}

} // namespace

QByteArray upgradeScratch2Svg(const QByteArray& bytes)
{
    Result<svg::Element> root = svg::readMarkup(bytes);
    if (!root)
        return bytes;
    svg::forEachElement(*root, [](svg::Element& element) {
        if (element.name == u"linearGradient" && element.value(u"x2").isEmpty())
            element.set(u"x2", QStringLiteral("0"));
    });
    if (!svg::flattenTransforms(*root))
        return bytes;
    svg::forEachElement(*root, upgradeElement);

    // The size that Scratch 2 wrote is often wrong, so the drawing is measured.
    root->remove(u"viewBox");
    const auto measured = SvgDrawing::fromMarkup(*root);
    if (!measured)
        return bytes;
    svg::setViewBox(*root, (*measured)->viewBox());
    return svg::writeMarkup(*root);
}

} // namespace windfall
