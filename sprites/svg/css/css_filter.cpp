#include "sprites/svg/css/css_filter.h"

#include "sprites/svg/css/css_colour.h"
#include "sprites/svg/css/css_text.h"
#include "sprites/svg/css/quantity.h"
#include "sprites/svg/svg_values.h"

#include <QtMath>

#include <cmath>

namespace windfall::svg {
namespace {

// The mixes are those of CSS Filter Effects 1.
using ChannelMix = std::array<double, 9>;
constexpr ChannelMix greyMix = {0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722};
constexpr ChannelMix unsaturatedMix = {0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072};
constexpr ChannelMix sepiaMix = {0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131};
constexpr ChannelMix quarterTurnMix = {-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072};

// `share` of the way from changing nothing to `mix`.
Recolouring partOfMix(const ChannelMix& mix, double share, double lift = 0)
{
    Recolouring result{.lift = lift};
    for (size_t i = 0; i < mix.size(); ++i)
        result.mix[i] += (mix[i] - result.mix[i]) * share;
    return result;
}

Recolouring hueRotation(double degrees)
{
    Recolouring result = partOfMix(unsaturatedMix, 1 - std::cos(qDegreesToRadians(degrees)));
    for (size_t i = 0; i < result.mix.size(); ++i)
        result.mix[i] += quarterTurnMix[i] * std::sin(qDegreesToRadians(degrees));
    return result;
}

std::optional<Filter> recolouringNamed(QStringView name, double amount)
{
    const double share = std::min(amount, 1.0);
    if (name == u"grayscale")
        return partOfMix(greyMix, share);
    if (name == u"sepia")
        return partOfMix(sepiaMix, share);
    if (name == u"saturate")
        return partOfMix(unsaturatedMix, 1 - amount);
    if (name == u"brightness")
        return partOfMix({}, 1 - amount);
    if (name == u"contrast")
        return partOfMix({}, 1 - amount, (1 - amount) / 2);
    if (name == u"invert")
        return partOfMix({}, 2 * share, share);
    if (name == u"opacity")
        return Recolouring{.opacity = share};
    return std::nullopt;
}

std::optional<Filter> parseDropShadow(Pieces words, const QColor& currentColour, double fontSize)
{
    QColor colour = currentColour;
    if (const std::optional<QColor> first = parseColour(words.value(0), currentColour)) {
        colour = *first;
        words.removeFirst();
    } else if (const std::optional<QColor> last = parseColour(words.value(words.size() - 1), currentColour)) {
        colour = *last;
        words.removeLast();
    }
    const auto length = [&](int i) { return parseCssLength(words.value(i, u"0"), std::nullopt, fontSize); };
    const std::optional<double> x = length(0);
    const std::optional<double> y = length(1);
    const double deviation = length(2).value_or(-1);
    if (words.size() < 2 || words.size() > 3 || !x || !y || deviation < 0)
        return std::nullopt;
    return DropShadow{{*x, *y}, {deviation}, colour};
}

std::optional<Filter> parseFilter(const CssFunction& function, const QColor& currentColour, double fontSize)
{
    const auto argumentOr = [&](QStringView usual) {
        return function.arguments.isEmpty() ? usual : function.arguments;
    };
    if (function.name == u"drop-shadow")
        return parseDropShadow(wordsOf(function.arguments), currentColour, fontSize);
    if (function.name == u"blur") {
        const double deviation = parseCssLength(argumentOr(u"0"), std::nullopt, fontSize).value_or(-1);
        return deviation >= 0 ? std::optional<Filter>(Blur{deviation}) : std::nullopt;
    }
    if (function.name == u"hue-rotate") {
        const std::optional<double> degrees = parseCssAngle(argumentOr(u"0"));
        return degrees ? std::optional<Filter>(hueRotation(*degrees)) : std::nullopt;
    }
    const double amount = parseAmount(argumentOr(u"1")).value_or(-1);
    return amount >= 0 ? recolouringNamed(function.name, amount) : std::nullopt;
}

} // namespace

std::optional<FilterList> parseFilters(QStringView value, const QColor& currentColour, double fontSize)
{
    FilterList list;
    if (isWord(value, u"none"))
        return list;
    for (const QStringView word : wordsOf(value)) {
        const std::optional<CssFunction> function = parseFunction(word);
        if (function && function->name == u"url")
            list.references.append(parseReference(word));
        else if (const auto filter =
                     function ? parseFilter(*function, currentColour, fontSize) : std::nullopt)
            list.filters.push_back(*filter);
        else
            return std::nullopt;
    }
    return list;
}

double reachOf(const std::vector<Filter>& filters)
{
    double reach = 0;
    for (const Filter& filter : filters) {
        if (const auto* blur = std::get_if<Blur>(&filter))
            reach += blur->reach();
        else if (const auto* shadow = std::get_if<DropShadow>(&filter))
            reach += shadow->blur.reach() + std::hypot(shadow->offset.x(), shadow->offset.y());
    }
    return reach;
}

} // namespace windfall::svg
