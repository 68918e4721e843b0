#include "sprites/svg/scene/style.h"

#include "sprites/svg/css/css_colour.h"
#include "sprites/svg/css/css_text.h"
#include "sprites/svg/scene/node.h"
#include "sprites/svg/svg_values.h"

#include <algorithm>

namespace windfall::svg {
namespace {

template <typename T>
void choose(T& property, QStringView value, std::initializer_list<std::pair<QStringView, T>> choices)
{
    for (const auto& [word, choice] : choices) {
        if (isWord(value, word))
            property = choice;
    }
}

void readPaint(PaintChoice& paint, QStringView value)
{
    const bool isReference = value.startsWith(u"url(", Qt::CaseInsensitive);
    const QStringView plain = isReference ? value.mid(value.indexOf(u')') + 1).trimmed() : value;
    const bool isFromContext = plain == u"context-fill" || plain == u"context-stroke";
    const std::optional<QColor> colour =
        isFromContext || isWord(plain, u"none") ? Qt::transparent : parseColour(plain);
    if (!colour && !(isReference && plain.isEmpty()))
        return;
    const bool isLate = isFromContext || plain.contains(u"currentColor", Qt::CaseInsensitive);
    paint = {parseReference(value), colour.value_or(Qt::transparent), isLate ? plain.toString() : QString(),
             paint.opacity};
}

std::optional<double> fontSizeFrom(QStringView value, double inherited)
{
    std::optional<double> size = parseLength(value, inherited, inherited);
    choose<std::optional<double>>(size, value,
                                  {{u"xx-small", 9},
                                   {u"x-small", 10},
                                   {u"small", 13},
                                   {u"medium", 16},
                                   {u"large", 18},
                                   {u"x-large", 24},
                                   {u"xx-large", 32},
                                   {u"xxx-large", 48},
                                   {u"smaller", inherited / 1.2},
                                   {u"larger", inherited * 1.2}});
    return size;
}

void readFillRule(Qt::FillRule& rule, QStringView value)
{
    choose(rule, value, {{u"nonzero", Qt::WindingFill}, {u"evenodd", Qt::OddEvenFill}});
}

QList<double> usableDashes(const QList<double>& dashes)
{
    const bool isUsable = !dashes.isEmpty() && std::ranges::min(dashes) >= 0 && std::ranges::max(dashes) > 0;
    return isUsable ? dashes : QList<double>();
}

void readStrokeProperty(Style& style, QStringView name, QStringView value)
{
    StrokeStyle& pen = style.pen;
    const auto length = [&] { return parseLength(value, style.diagonal(), style.font.size); };
    if (name == u"stroke")
        readPaint(style.stroke, value);
    else if (name == u"stroke-opacity")
        style.stroke.opacity = parseFraction(value).value_or(style.stroke.opacity);
    else if (name == u"stroke-width" && length() >= 0)
        pen.width = *length();
    else if (name == u"stroke-linecap")
        choose(pen.cap, value,
               {{u"butt", Qt::FlatCap}, {u"round", Qt::RoundCap}, {u"square", Qt::SquareCap}});
    else if (name == u"stroke-linejoin")
        choose(pen.join, value,
               {{u"miter", Qt::MiterJoin}, {u"round", Qt::RoundJoin}, {u"bevel", Qt::BevelJoin}});
    else if (name == u"stroke-miterlimit" && length() >= 1)
        pen.miterLimit = *length();
    else if (name == u"stroke-dasharray")
        pen.dashes = usableDashes(parseLengths(value, style.diagonal(), style.font.size));
    else if (name == u"stroke-dashoffset")
        pen.dashOffset = length().value_or(pen.dashOffset);
}

void readTextProperty(Style& style, QStringView name, const QString& value)
{
    FontChoice& font = style.font;
    if (name == u"font-family")
        font.family = value;
    else if (name == u"font-weight")
        font.isBold = value.startsWith(u"bold") || value.toInt() >= 600;
    else if (name == u"font-style")
        font.isItalic = value == u"italic" || value.startsWith(u"oblique");
    else if (name == u"letter-spacing")
        font.letterSpacing = parseLength(value, font.size, font.size).value_or(0);
    else if (name == u"word-spacing")
        font.wordSpacing = parseLength(value, font.size, font.size).value_or(0);
    else if (name == u"dominant-baseline")
        style.baseline = value;
    else if (name == u"text-anchor")
        choose(style.textAnchor, value, {{u"start", 0.0}, {u"middle", 0.5}, {u"end", 1.0}});
    else if (name == u"xml:space" || name == u"white-space")
        style.keepsSpaces = value.startsWith(u"pre");
}

void readMarkerProperty(Style& style, QStringView name, QStringView value)
{
    if (name == u"marker" || name == u"marker-start")
        style.startMarker = parseReference(value);
    if (name == u"marker" || name == u"marker-mid")
        style.middleMarker = parseReference(value);
    if (name == u"marker" || name == u"marker-end")
        style.endMarker = parseReference(value);
}

void readProperty(Style& style, QStringView name, const QString& value)
{
    if (name.startsWith(u"stroke"))
        readStrokeProperty(style, name, value);
    else if (name.startsWith(u"marker"))
        readMarkerProperty(style, name, value);
    else if (name == u"fill")
        readPaint(style.fill, value);
    else if (name == u"fill-opacity")
        style.fill.opacity = parseFraction(value).value_or(style.fill.opacity);
    else if (name == u"fill-rule")
        readFillRule(style.fillRule, value);
    else if (name == u"clip-rule")
        readFillRule(style.clipRule, value);
    else if (name == u"color")
        style.currentColour = parseColour(value, style.currentColour).value_or(style.currentColour);
    else if (name == u"visibility")
        choose(style.isVisible, value, {{u"visible", true}, {u"hidden", false}, {u"collapse", false}});
    else if (name == u"paint-order")
        style.isStrokeFirst =
            value.contains(u"stroke") && !value.left(value.indexOf(u"stroke")).contains(u"fill");
    else
        readTextProperty(style, name, value);
}

} // namespace

Style Style::inheritedBy(const Element& child) const
{
    constexpr double largestFontSize = 10000;
    Style style = *this;
    // First, because other lengths may be given in "em".
    if (const auto size = fontSizeFrom(child.value(u"font-size"), font.size); size >= 0)
        style.font.size = std::min(*size, largestFontSize);
    for (const auto& [name, value] : child.attributes) {
        if (!value.isEmpty() && value != u"inherit")
            readProperty(style, name, value);
    }
    return style;
}

std::optional<double> Style::across(const Element& element, QStringView attribute) const
{
    return parseLength(element.value(attribute), viewport.width(), font.size);
}

std::optional<double> Style::down(const Element& element, QStringView attribute) const
{
    return parseLength(element.value(attribute), viewport.height(), font.size);
}

QPointF Style::point(const Element& element, QStringView xAttribute, QStringView yAttribute) const
{
    return {across(element, xAttribute).value_or(0), down(element, yAttribute).value_or(0)};
}

Boxes Style::boxesOf(const Node& node) const
{
    Extent stroked = node.strokedBox;
    stroked.add(node.box);
    return {node.box.rect(), stroked.rect(), {{0, 0}, viewport}};
}

double Style::diagonal() const
{
    return meanLength(viewport.width(), viewport.height());
}

} // namespace windfall::svg
