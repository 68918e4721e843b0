#include "sprites/svg/css/properties.h"

#include "sprites/svg/css/clip_shape.h"
#include "sprites/svg/css/css_colour.h"
#include "sprites/svg/css/css_filter.h"
#include "sprites/svg/css/css_transform.h"
#include "sprites/svg/css/quantity.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace windfall::svg {
namespace {

bool isAnyValue(QStringView value)
{
    return !value.isEmpty();
}

bool isColourValue(QStringView value)
{
    return parseColour(value).has_value();
}

bool isReferenceValue(QStringView value)
{
    return value.startsWith(u"url(", Qt::CaseInsensitive);
}

bool isPaintValue(QStringView value)
{
    if (!isReferenceValue(value))
        return isColourValue(value);
    const QStringView fallback = value.mid(value.indexOf(u')') + 1).trimmed();
    return fallback.isEmpty() || isWord(fallback, u"none") || isColourValue(fallback);
}

bool isAmountValue(QStringView value)
{
    return parseAmount(value).has_value();
}

bool isLengthValue(QStringView value)
{
    return parseLength(value).has_value();
}

bool isSizeValue(QStringView value)
{
    return parseLength(value) >= 0;
}

bool isDashesValue(QStringView value)
{
    const QList<double> dashes = parseLengths(value);
    return !dashes.isEmpty() && std::ranges::min(dashes) >= 0;
}

bool isClipValue(QStringView value)
{
    return isReferenceValue(value) || value.startsWith(u"shape(") || parseClipShape(value);
}

struct PropertyRule {
    enum Trait : quint8 { Own, Inherited, Geometry, CssOnly };

    QStringView name;
    Trait trait;
    QStringView initial;
    QStringView words; // That it takes besides the initial one, with spaces between.
    bool (*isOtherValue)(QStringView) = nullptr;

    bool hasWord(QStringView value) const
    {
        return isWord(value, initial)
               || std::ranges::any_of(words.tokenize(u' ', Qt::SkipEmptyParts),
                                      [&](QStringView word) { return isWord(value, word); });
    }
    bool takes(QStringView value) const { return hasWord(value) || (isOtherValue && isOtherValue(value)); }
};

constexpr PropertyRule propertyRules[] = {
    {u"color", PropertyRule::Inherited, u"black", {}, isColourValue},
    {u"fill", PropertyRule::Inherited, u"black", u"none context-fill context-stroke", isPaintValue},
    {u"fill-opacity", PropertyRule::Inherited, u"1", {}, isAmountValue},
    {u"fill-rule", PropertyRule::Inherited, u"nonzero", u"evenodd"},
    {u"stroke", PropertyRule::Inherited, u"none", u"context-fill context-stroke", isPaintValue},
    {u"stroke-opacity", PropertyRule::Inherited, u"1", {}, isAmountValue},
    {u"stroke-width", PropertyRule::Inherited, u"1", {}, isSizeValue},
    {u"stroke-linecap", PropertyRule::Inherited, u"butt", u"round square"},
    {u"stroke-linejoin", PropertyRule::Inherited, u"miter", u"round bevel"},
    {u"stroke-miterlimit", PropertyRule::Inherited, u"4", {}, isSizeValue},
    {u"stroke-dasharray", PropertyRule::Inherited, u"none", {}, isDashesValue},
    {u"stroke-dashoffset", PropertyRule::Inherited, u"0", {}, isLengthValue},
    {u"paint-order", PropertyRule::Inherited, u"normal", {}, isAnyValue},
    {u"marker", PropertyRule::Inherited, u"none", {}, isReferenceValue},
    {u"marker-start", PropertyRule::Inherited, u"none", {}, isReferenceValue},
    {u"marker-mid", PropertyRule::Inherited, u"none", {}, isReferenceValue},
    {u"marker-end", PropertyRule::Inherited, u"none", {}, isReferenceValue},
    {u"visibility", PropertyRule::Inherited, u"visible", u"hidden collapse"},
    {u"clip-rule", PropertyRule::Inherited, u"nonzero", u"evenodd"},
    {u"color-interpolation", PropertyRule::Inherited, u"srgb", u"auto linearrgb"},

    {u"font", PropertyRule::Inherited, u"16px serif", {}, isAnyValue},
    {u"font-family", PropertyRule::Inherited, u"Serif", {}, isAnyValue},
    {u"font-size", PropertyRule::Inherited, u"16",
     u"xx-small x-small small medium large x-large xx-large xxx-large smaller larger", isSizeValue},
    {u"font-weight", PropertyRule::Inherited, u"normal", u"bold bolder lighter", isAmountValue},
    {u"font-style", PropertyRule::Inherited, u"normal", u"italic",
     [](QStringView value) { return value.startsWith(u"oblique"); }},
    {u"letter-spacing", PropertyRule::Inherited, u"normal", {}, isLengthValue},
    {u"word-spacing", PropertyRule::Inherited, u"normal", {}, isLengthValue},
    {u"white-space", PropertyRule::Inherited, u"normal", u"nowrap pre pre-wrap pre-line break-spaces"},
    {u"text-anchor", PropertyRule::Inherited, u"start", u"middle end"},
    {u"dominant-baseline", PropertyRule::Inherited, u"auto",
     u"alphabetic middle central hanging mathematical ideographic text-before-edge text-after-edge"},
    {u"writing-mode", PropertyRule::Inherited, u"horizontal-tb", {}, isAnyValue},
    {u"text-shadow", PropertyRule::Inherited, u"none", {}, isAnyValue},
    {u"text-decoration", PropertyRule::Own, u"none", {}, isAnyValue},
    {u"text-decoration-line", PropertyRule::Own, u"none", {}, isAnyValue},

    {u"display", PropertyRule::Own, u"inline", u"none", isAnyValue},
    {u"opacity", PropertyRule::Own, u"1", {}, isAmountValue},
    {u"overflow", PropertyRule::Own, u"visible", u"hidden scroll auto clip"},
    {u"stop-color", PropertyRule::Own, u"black", {}, isColourValue},
    {u"stop-opacity", PropertyRule::Own, u"1", {}, isAmountValue},
    {u"clip-path", PropertyRule::Own, u"none", {}, isClipValue},
    {u"mask", PropertyRule::Own, u"none", {}, isAnyValue},
    {u"mask-image", PropertyRule::Own, u"none", {}, isAnyValue},
    {u"mask-type", PropertyRule::Own, u"luminance", u"alpha"},
    {u"filter",
     PropertyRule::Own,
     u"none",
     {},
     [](QStringView value) { return parseFilters(value).has_value(); }},
    {u"mix-blend-mode", PropertyRule::Own, u"normal",
     u"multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference "
     u"exclusion hue saturation color luminosity plus-lighter"},
    {u"vector-effect", PropertyRule::Own, u"none", u"non-scaling-stroke"},
    {u"animation", PropertyRule::Own, u"none", {}, isAnyValue},
    {u"animation-name", PropertyRule::Own, u"none", {}, isAnyValue},
    {u"transform-origin",
     PropertyRule::Own,
     u"0 0",
     {},
     [](QStringView value) { return parseTransformOrigin(value).has_value(); }},

    {u"transform",
     PropertyRule::CssOnly,
     u"none",
     {},
     [](QStringView value) { return parseCssTransform(u"transform", value).has_value(); }},
    {u"translate",
     PropertyRule::CssOnly,
     u"none",
     {},
     [](QStringView value) { return parseCssTransform(u"translate", value).has_value(); }},
    {u"rotate",
     PropertyRule::CssOnly,
     u"none",
     {},
     [](QStringView value) { return parseCssTransform(u"rotate", value).has_value(); }},
    {u"scale",
     PropertyRule::CssOnly,
     u"none",
     {},
     [](QStringView value) { return parseCssTransform(u"scale", value).has_value(); }},
    {u"transform-box", PropertyRule::CssOnly, u"view-box", u"fill-box stroke-box content-box border-box"},
    {u"background-color", PropertyRule::CssOnly, u"transparent", {}, isColourValue},

    {u"x", PropertyRule::Geometry, u"0", {}, isLengthValue},
    {u"y", PropertyRule::Geometry, u"0", {}, isLengthValue},
    {u"cx", PropertyRule::Geometry, u"0", {}, isLengthValue},
    {u"cy", PropertyRule::Geometry, u"0", {}, isLengthValue},
    {u"r", PropertyRule::Geometry, u"0", {}, isSizeValue},
    {u"rx", PropertyRule::Geometry, u"auto", {}, isSizeValue},
    {u"ry", PropertyRule::Geometry, u"auto", {}, isSizeValue},
    {u"width", PropertyRule::Geometry, u"auto", {}, isSizeValue},
    {u"height", PropertyRule::Geometry, u"auto", {}, isSizeValue},
    {u"d", PropertyRule::Geometry, u"none", {}, [](QStringView value) {
         return value.startsWith(u"path(");
     }}};

const PropertyRule* ruleFor(QStringView name)
{
    static const QHash<QStringView, const PropertyRule*> rules = [] {
        QHash<QStringView, const PropertyRule*> byName;
        for (const PropertyRule& rule : propertyRules)
            byName.insert(rule.name, &rule);
        byName.insert(u"background", byName.value(u"background-color"));
        return byName;
    }();
    return rules.value(name);
}

bool isWordForAnyProperty(QStringView value)
{
    return isWord(value, u"inherit") || isWord(value, u"initial") || isWord(value, u"unset")
           || isWord(value, u"revert") || isWord(value, u"revert-layer");
}

// "[STYLE] [WEIGHT] SIZE[/HEIGHT] FAMILIES"
void setFontParts(Element& element, const QString& font)
{
    static const QRegularExpression form(QStringLiteral("^(.*?)([\\d.]+[a-z%]+)(?:\\s*/\\s*\\S+)?\\s+(.+)$"));
    static const QRegularExpression bold(QStringLiteral("bold|[6-9]00"));
    const QRegularExpressionMatch parts = form.match(font);
    if (!parts.hasMatch())
        return;
    const QString manner = parts.captured(1);
    element.set(u"font-style",
                manner.contains(u"italic") || manner.contains(u"oblique") ? "italic" : "normal");
    element.set(u"font-weight", manner.contains(bold) ? "bold" : "normal");
    element.set(u"font-size", parts.captured(2));
    element.set(u"font-family", parts.captured(3));
}

// What an attribute would say in place of this CSS.
QString attributeValue(const PropertyRule& rule, const QString& value)
{
    if (rule.name == u"d")
        return value.mid(value.indexOf(u'(') + 1).remove(u'"').remove(u'\'').remove(u')');
    return rule.name != u"font-family" && rule.hasWord(value) ? value.toLower() : value;
}

} // namespace

bool isUsable(const CssProperty& declaration)
{
    if (declaration.property.startsWith(u"--"))
        return true;
    const PropertyRule* rule = ruleFor(declaration.property);
    const QString& value = declaration.value;
    return rule
           && (rule->takes(value) || isWordForAnyProperty(value)
               || value.contains(u"var(", Qt::CaseInsensitive));
}

bool isPresentationAttribute(QStringView name)
{
    const PropertyRule* rule = ruleFor(name);
    return rule && (rule->trait == PropertyRule::Own || rule->trait == PropertyRule::Inherited);
}

void applyProperty(Element& element, const Element& parent, const QString& name, const QString& value)
{
    const PropertyRule* rule = ruleFor(name);
    if (!rule
        || (rule->trait == PropertyRule::Geometry
            && !element.isAnyOf({u"rect", u"circle", u"ellipse", u"image", u"path"})))
        return;
    const QString attribute = (rule->trait == PropertyRule::CssOnly ? "css:" : "") + rule->name.toString();
    if (name == u"font")
        setFontParts(element, value);
    else if (isWord(value, u"inherit") && rule->trait != PropertyRule::Inherited && parent.has(attribute))
        element.set(attribute, parent.value(attribute));
    else if (!isWordForAnyProperty(value) && rule->takes(value))
        element.set(attribute, attributeValue(*rule, value));
    else if (isWord(value, u"initial") || rule->trait != PropertyRule::Inherited)
        element.set(attribute, rule->initial.toString());
    else
        element.remove(attribute);
}

} // namespace windfall::svg
