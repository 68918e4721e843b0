#include "sprites/svg/css/css_colour.h"

#include "sprites/svg/css/colour_space.h"
#include "sprites/svg/css/css_text.h"
#include "sprites/svg/css/quantity.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace windfall::svg {
namespace {

constexpr int deepestColour = 8;

// The names that Qt lacks. Those of the system are as in Chromium's light scheme.
constexpr std::pair<QStringView, QRgb> moreColourNames[] = {{u"rebeccapurple", 0xFF663399},
                                                            {u"ActiveText", 0xFFFF0000},
                                                            {u"ButtonBorder", 0xFF000000},
                                                            {u"ButtonFace", 0xFFEFEFEF},
                                                            {u"ButtonText", 0xFF000000},
                                                            {u"Canvas", 0xFFFFFFFF},
                                                            {u"CanvasText", 0xFF000000},
                                                            {u"Field", 0xFFFFFFFF},
                                                            {u"FieldText", 0xFF000000},
                                                            {u"GrayText", 0xFF808080},
                                                            {u"Highlight", 0xCC0041C6},
                                                            {u"HighlightText", 0xFFFFFFFF},
                                                            {u"LinkText", 0xFF0000EE},
                                                            {u"Mark", 0xFFFFFF00},
                                                            {u"MarkText", 0xFF000000},
                                                            {u"SelectedItem", 0xFF1967D2},
                                                            {u"SelectedItemText", 0xFFFFFFFF},
                                                            {u"VisitedText", 0xFF551A8B},
                                                            {u"ActiveBorder", 0xFF000000},
                                                            {u"ActiveCaption", 0xFFFFFFFF},
                                                            {u"AppWorkspace", 0xFFFFFFFF},
                                                            {u"Background", 0xFFFFFFFF},
                                                            {u"ButtonHighlight", 0xFFEFEFEF},
                                                            {u"ButtonShadow", 0xFFEFEFEF},
                                                            {u"CaptionText", 0xFF000000},
                                                            {u"InactiveBorder", 0xFF000000},
                                                            {u"InactiveCaption", 0xFFFFFFFF},
                                                            {u"InactiveCaptionText", 0xFF808080},
                                                            {u"InfoBackground", 0xFFFFFFFF},
                                                            {u"InfoText", 0xFF000000},
                                                            {u"Menu", 0xFFFFFFFF},
                                                            {u"MenuText", 0xFF000000},
                                                            {u"Scrollbar", 0xFFFFFFFF},
                                                            {u"ThreeDDarkShadow", 0xFF000000},
                                                            {u"ThreeDFace", 0xFFEFEFEF},
                                                            {u"ThreeDHighlight", 0xFF000000},
                                                            {u"ThreeDLightShadow", 0xFF000000},
                                                            {u"ThreeDShadow", 0xFF000000},
                                                            {u"Window", 0xFFFFFFFF},
                                                            {u"WindowFrame", 0xFF000000},
                                                            {u"WindowText", 0xFF000000}};

// A channel that is not a number is missing, as "none" makes it. A mix takes it from the other colour.
struct CssColour {
    const ColourSpace* space;
    Channels channels;
    double alpha = 1;

    static CssColour of(const QColor& colour)
    {
        return {ColourSpace::named(u"rgb"),
                {double(colour.red()), double(colour.green()), double(colour.blue())},
                colour.alpha() / 255.0};
    }

    CssColour in(const ColourSpace& other) const
    {
        return {&other, space->convertTo(other, channels), alpha};
    }

    QColor rounded() const
    {
        const auto byte = [](double value) {
            return value > 0 ? int(std::min(value + 0.5 + 1e-9, 255.0)) : 0;
        };
        const Channels rgb = in(*ColourSpace::named(u"rgb")).channels;
        return {byte(rgb[0]), byte(rgb[1]), byte(rgb[2]), byte(alpha * 255)};
    }
};

double unlessMissing(double channel, double otherwise)
{
    return std::isnan(channel) ? otherwise : channel;
}

std::optional<QColor> parseHexColour(QStringView digits)
{
    const bool isShort = digits.size() == 3 || digits.size() == 4;
    if ((!isShort && digits.size() != 6 && digits.size() != 8)
        || !std::ranges::all_of(digits,
                                [](QChar digit) { return std::isxdigit(uchar(digit.toLatin1())) != 0; }))
        return std::nullopt;
    const uint value = digits.toUInt(nullptr, 16);
    const int bits = isShort ? 4 : 8;
    const int count = int(digits.size()) * 4 / bits;
    const auto channel = [&](int index) {
        const int part = int(value >> (count - 1 - index) * bits) & ((1 << bits) - 1);
        return isShort ? part * 17 : part;
    };
    return QColor(channel(0), channel(1), channel(2), count == 4 ? channel(3) : 255);
}

std::optional<QColor> parsePlainColour(QStringView text, const QColor& current)
{
    if (text.startsWith(u'#'))
        return parseHexColour(text.mid(1));
    if (isWord(text, u"currentColor"))
        return current;
    if (!std::ranges::all_of(text, [](QChar letter) { return letter.isLetter(); })) // Qt would skip spaces.
        return std::nullopt;
    if (const QColor named = QColor::fromString(text); named.isValid())
        return named;
    for (const auto& [name, colour] : moreColourNames) {
        if (isWord(text, name))
            return QColor::fromRgba(colour);
    }
    return std::nullopt;
}

std::optional<double> parseChannel(QStringView text, const ColourSpace& space, size_t channel,
                                   const Measures& measures)
{
    if (isWord(text, u"none"))
        return qQNaN();
    if (!space.isHue(channel))
        return parseAmount(text, space.wholes[channel], measures);
    const std::optional<Quantity> hue = parseQuantity(text, measures);
    if (hue && (hue->kind == Quantity::Kind::Number || hue->kind == Quantity::Kind::Angle))
        return hue->value - 360 * std::floor(hue->value / 360);
    return std::nullopt;
}

void clampChannels(CssColour& colour)
{
    const ColourSpace& space = *colour.space;
    for (size_t i = 0; i < 3 && space.hasOwnFunction(); ++i) {
        const bool isSigned = i > 0 && space.name.endsWith(u"lab");
        const bool isEndless = space.channelNames[i] == u"c" || space.name == u"hwb";
        if (!isSigned)
            colour.channels[i] = std::clamp(colour.channels[i], 0.0, isEndless ? qInf() : space.wholes[i]);
    }
}

// Three channels and perhaps an alpha. They may be worked out from those of `origin`.
std::optional<CssColour> parseChannels(const Pieces& parts, const ColourSpace& space,
                                       const std::optional<CssColour>& origin)
{
    CssColour colour = origin ? origin->in(space) : CssColour{&space, {}};
    Measures measures;
    if (origin) {
        for (size_t i = 0; i < 3; ++i)
            measures.names.append({space.channelNames[i], unlessMissing(colour.channels[i], 0)});
        measures.names.append({u"alpha", unlessMissing(colour.alpha, 0)});
    }
    for (size_t i = 0; i < 3; ++i) {
        const std::optional<double> channel = parseChannel(parts[qsizetype(i)], space, i, measures);
        if (!channel)
            return std::nullopt;
        colour.channels[i] = *channel;
    }
    if (parts.size() > 3) {
        const std::optional<double> alpha =
            isWord(parts[3], u"none") ? qQNaN() : parseAmount(parts[3], 1, measures);
        if (!alpha)
            return std::nullopt;
        colour.alpha = std::clamp(*alpha, 0.0, 1.0);
    }
    if (!origin)
        clampChannels(colour);
    return colour;
}

// The older form, with commas, is stricter about which channels are percentages.
std::optional<CssColour> parseChannelsWithCommas(const Pieces& parts, const ColourSpace& space)
{
    if ((parts.size() != 3 && parts.size() != 4)
        || std::ranges::any_of(parts, [](QStringView part) { return isWord(part, u"none"); }))
        return std::nullopt;
    const auto isPercentage = [&](int i) { return parts[i].contains(u'%'); };
    const bool isAllowed = space.name == u"rgb"
                               ? isPercentage(0) == isPercentage(1) && isPercentage(1) == isPercentage(2)
                               : space.name == u"hsl" && isPercentage(1) && isPercentage(2);
    return isAllowed ? parseChannels(parts, space, std::nullopt) : std::nullopt;
}

// The turn from one hue to another, in degrees.
std::optional<double> hueTurn(double turn, QStringView way)
{
    const double shorter = std::abs(turn) > 180 ? turn - std::copysign(360, turn) : turn;
    if (isWord(way, u"shorter"))
        return shorter;
    if (isWord(way, u"longer"))
        return std::abs(shorter) == 180 ? shorter : shorter > 0 ? shorter - 360 : shorter + 360;
    if (isWord(way, u"increasing"))
        return turn < 0 ? turn + 360 : turn;
    if (isWord(way, u"decreasing"))
        return turn > 0 ? turn - 360 : turn;
    return std::nullopt;
}

// Both are in one space. `share` is the second's, and the more solid colour counts for more.
std::optional<CssColour> mixOf(const CssColour& first, const CssColour& second, double share,
                               QStringView hueWay)
{
    const double firstWeight = (1 - share) * unlessMissing(first.alpha, unlessMissing(second.alpha, 0));
    const double secondWeight = share * unlessMissing(second.alpha, unlessMissing(first.alpha, 0));
    CssColour mix{first.space, {}, firstWeight + secondWeight};
    for (size_t i = 0; i < 3; ++i) {
        const double from = unlessMissing(first.channels[i], second.channels[i]);
        const double step = unlessMissing(second.channels[i], from) - from;
        if (!mix.space->isHue(i))
            mix.channels[i] = from + step * (mix.alpha > 0 ? secondWeight / mix.alpha : share);
        else if (const std::optional<double> turn = hueTurn(step, hueWay))
            mix.channels[i] = std::fmod(from + *turn * share + 360, 360);
        else
            return std::nullopt;
    }
    return mix;
}

CssColour blackOrWhiteAgainst(const CssColour& colour)
{
    constexpr double evenBrightness = 0.17913; // Contrasts as well with black as with white.
    return CssColour::of(colour.in(*ColourSpace::named(u"xyz")).channels[1] > evenBrightness ? Qt::black
                                                                                             : Qt::white);
}

class ColourReader {
public:
    ColourReader(const QColor& current, int depth) : m_current(current), m_depth(depth) {}

    std::optional<CssColour> read(QStringView text) const
    {
        if (const std::optional<CssFunction> function = parseFunction(text))
            return m_depth < deepestColour ? ColourReader(m_current, m_depth + 1).readFunction(*function)
                                           : std::nullopt;
        const std::optional<QColor> plain = parsePlainColour(text, m_current);
        return plain ? std::optional(CssColour::of(*plain)) : std::nullopt;
    }

private:
    struct Ingredient {
        CssColour colour;
        std::optional<double> share;
    };

    std::optional<CssColour> readFunction(const CssFunction& function) const
    {
        const QString& name = function.name;
        const Pieces parts = splitOutside(function.arguments, u',');
        if (name == u"color-mix")
            return readMix(parts);
        if (name == u"light-dark")
            return parts.size() == 2 && read(parts[1]) ? read(parts[0]) : std::nullopt;
        if (name == u"contrast-color") {
            const std::optional<CssColour> behind = read(function.arguments);
            return behind ? std::optional(blackOrWhiteAgainst(*behind)) : std::nullopt;
        }
        if (name == u"color")
            return readChannels(function.arguments, nullptr);
        const ColourSpace* space =
            ColourSpace::named(name == u"rgba" || name == u"hsla" ? name.chopped(1) : name);
        if (!space || !space->hasOwnFunction())
            return std::nullopt;
        return parts.size() > 1 ? parseChannelsWithCommas(parts, *space)
                                : readChannels(function.arguments, space);
    }

    // "[from COLOUR] [SPACE] A B C [/ ALPHA]", which names its space if `space` is null.
    std::optional<CssColour> readChannels(QStringView arguments, const ColourSpace* space) const
    {
        const Pieces sides = splitOutside(arguments, u'/');
        Pieces words = wordsOf(sides[0]);
        std::optional<CssColour> origin;
        if (words.size() > 2 && isWord(words[0], u"from")) {
            origin = read(words[1]);
            if (!origin)
                return std::nullopt;
            words.remove(0, 2);
        }
        if (!space && !words.isEmpty()) {
            space = ColourSpace::named(words.takeFirst());
            if (space && space->hasOwnFunction())
                return std::nullopt;
        }
        if (!space || words.size() != 3 || sides.size() > 2)
            return std::nullopt;
        return parseChannels(words + sides.mid(1), *space, origin);
    }

    std::optional<Ingredient> readIngredient(QStringView text) const
    {
        Pieces words = wordsOf(text);
        std::optional<double> share;
        for (qsizetype i = 0; i < 2 && words.size() == 2; ++i) {
            const std::optional<Quantity> amount = parseQuantity(words[i]);
            if (amount && amount->kind == Quantity::Kind::Percentage && amount->value >= 0
                && amount->value <= 100) {
                share = amount->value / 100;
                words.removeAt(i);
            }
        }
        const std::optional<CssColour> colour = words.size() == 1 ? read(words[0]) : std::nullopt;
        return colour ? std::optional(Ingredient{*colour, share}) : std::nullopt;
    }

    // "[in SPACE [WAY hue],] COLOUR [SHARE], COLOUR [SHARE]"
    std::optional<CssColour> readMix(Pieces parts) const
    {
        const Pieces method = parts.size() == 3 ? wordsOf(parts.takeFirst()) : Pieces{u"in", u"oklab"};
        const bool hasWay = method.size() == 4 && isWord(method[3], u"hue");
        const ColourSpace* space = ColourSpace::named(method.value(1));
        if (parts.size() != 2 || !space || !isWord(method[0], u"in") || (method.size() != 2 && !hasWay))
            return std::nullopt;
        const std::optional<Ingredient> first = readIngredient(parts[0]);
        const std::optional<Ingredient> second = readIngredient(parts[1]);
        if (!first || !second)
            return std::nullopt;
        const double firstShare = first->share.value_or(1 - second->share.value_or(0.5));
        const double total = firstShare + second->share.value_or(1 - firstShare);
        std::optional<CssColour> mix =
            mixOf(first->colour.in(*space), second->colour.in(*space),
                  total > 0 ? 1 - firstShare / total : 0.5, hasWay ? method[2] : u"shorter");
        if (mix)
            mix->alpha *= std::min(total, 1.0);
        return mix;
    }

    QColor m_current;
    int m_depth;
};

} // namespace

std::optional<QColor> parseColour(QStringView text, const QColor& current)
{
    text = text.trimmed();
    if (!text.contains(u'('))
        return parsePlainColour(text, current);
    const std::optional<CssColour> colour = ColourReader(current, 0).read(text);
    return colour ? std::optional(colour->rounded()) : std::nullopt;
}

bool isModernColour(QStringView text)
{
    const std::optional<CssFunction> function = parseFunction(text);
    return function && parseColour(text)
           && (function->name.startsWith(u"color") || function->name.endsWith(u"lab")
               || function->name.endsWith(u"lch") || function->arguments.startsWith(u"from"));
}

QColor mixInOklab(const QColor& first, const QColor& second, double share)
{
    const ColourSpace& oklab = *ColourSpace::named(u"oklab");
    const CssColour from = CssColour::of(first).in(oklab);
    return mixOf(from, CssColour::of(second).in(oklab), share, {}).value_or(from).rounded();
}

} // namespace windfall::svg
