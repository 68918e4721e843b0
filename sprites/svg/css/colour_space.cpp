#include "sprites/svg/css/colour_space.h"

#include "sprites/svg/css/css_text.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace windfall::svg {
namespace {

using ChannelMatrix = std::array<Channels, 3>;

constexpr ChannelMatrix srgbToXyz = {{{0.4123907993, 0.3575843394, 0.1804807884},
                                      {0.2126390059, 0.7151686788, 0.0721923154},
                                      {0.0193308187, 0.1191947798, 0.9505321522}}};
constexpr ChannelMatrix p3ToXyz = {{{0.4865709486, 0.2656676932, 0.1982172852},
                                    {0.2289745641, 0.6917385218, 0.0792869141},
                                    {0, 0.0451133819, 1.0439443689}}};
constexpr ChannelMatrix a98ToXyz = {{{0.5766690429, 0.1855582379, 0.1882286462},
                                     {0.2973449753, 0.6273635663, 0.0752914585},
                                     {0.0270313614, 0.0706888525, 0.9913375368}}};
constexpr ChannelMatrix rec2020ToXyz = {{{0.6369580483, 0.1446169036, 0.1688809752},
                                         {0.2627002120, 0.6779980715, 0.0593017165},
                                         {0, 0.0280726930, 1.0609850577}}};
constexpr ChannelMatrix prophotoToD50 = {{{0.7977666449, 0.1351812974, 0.0313477341},
                                          {0.2880748288, 0.7118352342, 0.0000899369},
                                          {0, 0, 0.8251046025}}};
constexpr ChannelMatrix d50ToXyz = {{{0.9554734215, -0.0230984549, 0.0632592432},
                                     {-0.0283697093, 1.0099953981, 0.0210414412},
                                     {0.0123140149, -0.0205076493, 1.3303659262}}};
constexpr ChannelMatrix conesToXyz = {{{1.2268798758, -0.5578149945, 0.2813910457},
                                       {-0.0405757452, 1.1122868033, -0.0717110581},
                                       {-0.0763729367, -0.4214933324, 1.5869240198}}};
constexpr ChannelMatrix oklabToCones = {
    {{1, 0.3963377774, 0.2158037573}, {1, -0.1055613458, -0.0638541728}, {1, -0.0894841775, -1.2914855480}}};
constexpr Channels d50White = {0.9642956764, 1, 0.8251046025};
constexpr double labKnee = 6.0 / 29;
constexpr double faintestTint = 1e-5;

constexpr ChannelMatrix inverseOf(const ChannelMatrix& m)
{
    const auto cofactor = [&](size_t row, size_t column) {
        return m[(row + 1) % 3][(column + 1) % 3] * m[(row + 2) % 3][(column + 2) % 3]
               - m[(row + 1) % 3][(column + 2) % 3] * m[(row + 2) % 3][(column + 1) % 3];
    };
    const double determinant = m[0][0] * cofactor(0, 0) + m[0][1] * cofactor(0, 1) + m[0][2] * cofactor(0, 2);
    ChannelMatrix inverse{};
    for (size_t i = 0; i < 9; ++i)
        inverse[i % 3][i / 3] = cofactor(i / 3, i % 3) / determinant;
    return inverse;
}

Channels multiplied(const ChannelMatrix& matrix, const Channels& c)
{
    const auto row = [&](size_t i) {
        return matrix[i][0] * c[0] + matrix[i][1] * c[1] + matrix[i][2] * c[2];
    };
    return {row(0), row(1), row(2)};
}

// A colour outside a space has negative channels there, so curves are mirrored.
template <typename Bend>
Channels bent(Channels channels, const Bend& bend)
{
    for (double& channel : channels)
        channel = std::copysign(bend(std::abs(channel)), channel);
    return channels;
}

Channels raised(const Channels& channels, double power)
{
    return bent(channels, [power](double v) { return std::pow(v, power); });
}

Channels srgbToLight(const Channels& c)
{
    return bent(c, [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); });
}

Channels lightToSrgb(const Channels& c)
{
    return bent(c,
                [](double v) { return v <= 0.0031308 ? v * 12.92 : 1.055 * std::pow(v, 1 / 2.4) - 0.055; });
}

Channels videoToLight(const Channels& c)
{
    return bent(c,
                [](double v) { return v < 0.08124 ? v / 4.5 : std::pow((v + 0.0993) / 1.0993, 1 / 0.45); });
}

Channels lightToVideo(const Channels& c)
{
    return bent(c, [](double v) { return v < 0.018054 ? v * 4.5 : 1.0993 * std::pow(v, 0.45) - 0.0993; });
}

Channels labToD50(const Channels& lab)
{
    const double y = (lab[0] + 16) / 116;
    Channels xyz = {y + lab[1] / 500, y, y - lab[2] / 200};
    for (size_t i = 0; i < 3; ++i)
        xyz[i] = d50White[i]
                 * (xyz[i] > labKnee ? std::pow(xyz[i], 3) : 3 * labKnee * labKnee * (xyz[i] - 4.0 / 29));
    return xyz;
}

Channels d50ToLab(const Channels& xyz)
{
    const auto root = [&](size_t i) {
        const double part = xyz[i] / d50White[i];
        return part > std::pow(labKnee, 3) ? std::cbrt(part) : part / (3 * labKnee * labKnee) + 4.0 / 29;
    };
    return {116 * root(1) - 16, 500 * (root(0) - root(1)), 200 * (root(1) - root(2))};
}

Channels polarToLab(const Channels& c)
{
    return {c[0], c[1] * std::cos(qDegreesToRadians(c[2])), c[1] * std::sin(qDegreesToRadians(c[2]))};
}

Channels labToPolar(const Channels& c)
{
    const double chroma = std::hypot(c[1], c[2]);
    const double hue = std::fmod(qRadiansToDegrees(std::atan2(c[2], c[1])) + 360, 360);
    return {c[0], chroma, chroma > faintestTint * std::max(c[0], 1.0) ? hue : qQNaN()};
}

// The colour of this hue whose channels reach from `least` to `most`.
Channels srgbOfHue(double hue, double least, double most)
{
    const auto channel = [&](double peak) {
        const double strength = std::clamp(2 - std::abs(std::remainder(hue - peak, 360)) / 60, 0.0, 1.0);
        return least + (most - least) * strength;
    };
    return {channel(0), channel(120), channel(240)};
}

double hueOfSrgb(const Channels& c)
{
    const auto [least, most] = std::minmax({c[0], c[1], c[2]});
    if (!(most - least > faintestTint))
        return qQNaN();
    const size_t peak = c[0] == most ? 0 : c[1] == most ? 1 : 2;
    return std::fmod(
        120.0 * double(peak) + 60 * (c[(peak + 1) % 3] - c[(peak + 2) % 3]) / (most - least) + 360, 360);
}

Channels hslToSrgb(const Channels& c)
{
    const double spread = c[1] / 100 * std::min(c[2], 100 - c[2]);
    return srgbOfHue(c[0], (c[2] - spread) / 100, (c[2] + spread) / 100);
}

Channels srgbToHsl(const Channels& c)
{
    const auto [least, most] = std::minmax({c[0], c[1], c[2]});
    const double light = (least + most) / 2;
    const double room = std::min(light, 1 - light);
    return {hueOfSrgb(c), std::abs(room) > faintestTint ? 100 * (most - light) / room : 0, 100 * light};
}

Channels hwbToSrgb(const Channels& c)
{
    const double whole = std::max(c[1] + c[2], 100.0);
    return srgbOfHue(c[0], c[1] / whole, 1 - c[2] / whole);
}

Channels srgbToHwb(const Channels& c)
{
    return {hueOfSrgb(c), 100 * std::ranges::min(c), 100 - 100 * std::ranges::max(c)};
}

constexpr std::array<QStringView, 3> rgbNames = {u"r", u"g", u"b"};
constexpr std::array<QStringView, 3> xyzNames = {u"x", u"y", u"z"};
constexpr Channels unitWholes = {1, 1, 1};

// Light is the channels raised to a power, and then mixed by a matrix.
template <const ChannelMatrix& ToBase, int PowerInThousandths = 1000>
constexpr ColourSpace matrixSpace(QStringView name, const ColourSpace& base,
                                  const std::array<QStringView, 3>& channelNames = rgbNames)
{
    return {name,
            channelNames,
            unitWholes,
            &base,
            [](const Channels& c) { return multiplied(ToBase, raised(c, PowerInThousandths / 1000.0)); },
            [](const Channels& c) {
                return raised(multiplied(inverseOf(ToBase), c), 1000.0 / PowerInThousandths);
            }};
}

constexpr ColourSpace xyzSpace{u"xyz", xyzNames, unitWholes};
constexpr ColourSpace d50Space = matrixSpace<d50ToXyz>(u"xyz-d50", xyzSpace, xyzNames);
constexpr ColourSpace linearSrgbSpace = matrixSpace<srgbToXyz>(u"srgb-linear", xyzSpace);
constexpr ColourSpace linearP3Space = matrixSpace<p3ToXyz>(u"display-p3-linear", xyzSpace);
constexpr ColourSpace a98Space = matrixSpace<a98ToXyz, 2200>(u"a98-rgb", xyzSpace);
constexpr ColourSpace linearRec2020Space = matrixSpace<rec2020ToXyz>({}, xyzSpace);
constexpr ColourSpace rec2020Space{u"rec2020",          rgbNames,     unitWholes,
                                   &linearRec2020Space, videoToLight, lightToVideo};
constexpr ColourSpace prophotoSpace = matrixSpace<prophotoToD50, 1800>(u"prophoto-rgb", d50Space);
constexpr ColourSpace srgbSpace{u"srgb", rgbNames, unitWholes, &linearSrgbSpace, srgbToLight, lightToSrgb};
constexpr ColourSpace p3Space{u"display-p3", rgbNames, unitWholes, &linearP3Space, srgbToLight, lightToSrgb};
constexpr ColourSpace byteSpace{u"rgb",
                                rgbNames,
                                {255, 255, 255},
                                &srgbSpace,
                                [](const Channels& c) {
                                    return Channels{c[0] / 255, c[1] / 255, c[2] / 255};
                                },
                                [](const Channels& c) {
                                    return Channels{c[0] * 255, c[1] * 255, c[2] * 255};
                                }};
constexpr ColourSpace hslSpace{u"hsl", {u"h", u"s", u"l"}, {360, 100, 100}, &srgbSpace, hslToSrgb, srgbToHsl};
constexpr ColourSpace hwbSpace{u"hwb", {u"h", u"w", u"b"}, {360, 100, 100}, &srgbSpace, hwbToSrgb, srgbToHwb};
constexpr ColourSpace labSpace{u"lab", {u"l", u"a", u"b"}, {100, 125, 125}, &d50Space, labToD50, d50ToLab};
constexpr ColourSpace lchSpace{u"lch",    {u"l", u"c", u"h"}, {100, 150, 360},
                               &labSpace, polarToLab,         labToPolar};
constexpr ColourSpace oklabSpace{
    u"oklab",
    {u"l", u"a", u"b"},
    {1, 0.4, 0.4},
    &xyzSpace,
    [](const Channels& c) { return multiplied(conesToXyz, raised(multiplied(oklabToCones, c), 3)); },
    [](const Channels& c) {
        return multiplied(inverseOf(oklabToCones), raised(multiplied(inverseOf(conesToXyz), c), 1.0 / 3));
    }};
constexpr ColourSpace oklchSpace{u"oklch",    {u"l", u"c", u"h"}, {1, 0.4, 360},
                                 &oklabSpace, polarToLab,         labToPolar};

} // namespace

const ColourSpace* ColourSpace::named(QStringView name)
{
    for (const ColourSpace* space : {&byteSpace, &srgbSpace, &hslSpace, &hwbSpace, &labSpace, &lchSpace,
                                     &oklabSpace, &oklchSpace, &p3Space, &linearSrgbSpace, &linearP3Space,
                                     &a98Space, &rec2020Space, &prophotoSpace, &d50Space, &xyzSpace}) {
        if (isWord(name, space->name))
            return space;
    }
    return isWord(name, u"xyz-d65") ? &xyzSpace : nullptr;
}

Channels ColourSpace::convertTo(const ColourSpace& other, const Channels& channels) const
{
    if (&other == this)
        return channels;
    Channels known = channels;
    std::ranges::replace_if(
        known, [](double channel) { return std::isnan(channel); }, 0);
    for (const ColourSpace* step = &other; step->base; step = step->base) {
        if (step->base == this)
            return other.fromBase(convertTo(*other.base, known));
    }
    return base ? base->convertTo(other, toBase(known)) : known;
}

} // namespace windfall::svg
