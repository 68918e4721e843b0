#include "sprites/svg/undrawn.h"

#include "sprites/svg/markup.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::svg {
namespace {

constexpr std::pair<Undrawn, const char*> undrawnNames[] = {
    {Undrawn::Animation, QT_TRANSLATE_NOOP("Picture", "moving parts")},
    {Undrawn::StyleRules, QT_TRANSLATE_NOOP("Picture", "unusual style rules")},
    {Undrawn::OwnFonts, QT_TRANSLATE_NOOP("Picture", "its own fonts")},
    {Undrawn::InnerSvg, QT_TRANSLATE_NOOP("Picture", "another SVG picture inside it")},
    {Undrawn::TextOnPath, QT_TRANSLATE_NOOP("Picture", "text along a curve")},
    {Undrawn::TurnedText, QT_TRANSLATE_NOOP("Picture", "turned letters or text that runs downwards")},
    {Undrawn::StretchedText, QT_TRANSLATE_NOOP("Picture", "text stretched to fit")},
    {Undrawn::DecoratedText, QT_TRANSLATE_NOOP("Picture", "lines or shadows on text")},
    {Undrawn::Emoji, QT_TRANSLATE_NOOP("Picture", "emoji")},
    {Undrawn::ColourBlending, QT_TRANSLATE_NOOP("Picture", "special ways of mixing colours")},
    {Undrawn::Perspective, QT_TRANSLATE_NOOP("Picture", "3D views")},
    {Undrawn::FixedWidthLines, QT_TRANSLATE_NOOP("Picture", "lines that keep their width when resized")},
    {Undrawn::Cutouts, QT_TRANSLATE_NOOP("Picture", "unusual cut-outs")}};

bool hasEmoji(QStringView text)
{
    // The first halves of U+1F000 to U+1FBFF.
    return std::ranges::any_of(
        text, [](QChar half) { return half.unicode() >= 0xD83C && half.unicode() <= 0xD83E; });
}

UndrawnSet undrawnBy(const Element& element, QStringView name, QStringView value)
{
    const auto isAnyOf = [&](std::initializer_list<QStringView> words) {
        return std::ranges::find(words, value) != words.end();
    };
    const bool isText = element.isAnyOf({u"text", u"tspan"});
    if (value.isEmpty() || value.startsWith(u"none"))
        return {};
    if (name == u"animation" || name == u"animation-name")
        return Undrawn::Animation;
    if (element.name == u"image" && name.endsWith(u"href") && value.startsWith(u"data:image/svg"))
        return Undrawn::InnerSvg;
    if ((name == u"writing-mode" && (value.startsWith(u"tb") || value.startsWith(u"vertical")))
        || (isText && name == u"rotate" && value != u"0"))
        return Undrawn::TurnedText;
    if (isText && name == u"textLength")
        return Undrawn::StretchedText;
    if (name == u"text-decoration" || name == u"text-decoration-line" || name == u"text-shadow")
        return Undrawn::DecoratedText;
    if ((name == u"mix-blend-mode" && isAnyOf({u"hue", u"saturation", u"color", u"luminosity"}))
        || (name == u"color-interpolation" && value.compare(u"linearRGB", Qt::CaseInsensitive) == 0
            && element.name.endsWith(u"Gradient")))
        return Undrawn::ColourBlending;
    if (name == u"css:transform" && value.contains(u"perspective"))
        return Undrawn::Perspective;
    if (name == u"vector-effect" && value == u"non-scaling-stroke")
        return Undrawn::FixedWidthLines;
    if ((name == u"clip-path" && value.startsWith(u"shape(")) || name == u"mask-image"
        || (name == u"mask" && value.contains(u"gradient(")))
        return Undrawn::Cutouts;
    return {};
}

void collectUndrawn(const Element& element, UndrawnSet& undrawn)
{
    if (element.value(u"display") == u"none" || element.name == u"style")
        return;
    if (element.isAnyOf({u"animateTransform", u"animateMotion"}))
        undrawn |= Undrawn::Animation;
    if (element.name == u"textPath")
        undrawn |= Undrawn::TextOnPath;
    if (hasEmoji(element.text))
        undrawn |= Undrawn::Emoji;
    for (const Attribute& attribute : element.attributes)
        undrawn |= undrawnBy(element, attribute.name, attribute.value);
    for (const Element& child : element.children)
        collectUndrawn(child, undrawn);
}

} // namespace

UndrawnSet undrawnIn(const Element& root)
{
    UndrawnSet undrawn;
    collectUndrawn(root, undrawn);
    return undrawn;
}

QStringList namesOf(UndrawnSet undrawn)
{
    QStringList names;
    for (const auto& [feature, name] : undrawnNames) {
        if (undrawn.testFlag(feature))
            names.append(QCoreApplication::translate("Picture", name));
    }
    return names;
}

} // namespace windfall::svg
