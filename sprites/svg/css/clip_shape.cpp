#include "sprites/svg/css/clip_shape.h"

#include "sprites/svg/css/quantity.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/svg_values.h"

#include <algorithm>
#include <array>

namespace windfall::svg {
namespace {

// Removes `word` and all after it, and gives what came after it.
std::optional<Pieces> takeAfter(Pieces& words, QStringView word)
{
    const qsizetype at =
        std::ranges::find_if(words, [&](QStringView one) { return isWord(one, word); }) - words.begin();
    if (at == words.size())
        return std::nullopt;
    const Pieces after = words.mid(at + 1);
    words.resize(at);
    return after;
}

// One to four words go round a box clockwise, and a missing one is the same as its opposite.
QStringView wordForSide(const Pieces& words, qsizetype side)
{
    return side < words.size() ? words[side] : side == 3 && words.size() > 1 ? words[1] : words.value(0);
}

std::optional<QRectF> clipRectangle(QStringView kind, const Pieces& words, const Frame& frame)
{
    if (words.size() > 4 || (kind != u"inset" && words.size() != 4))
        return std::nullopt;
    const QRectF& box = frame.box;
    const std::array<double, 4> sides = {0, box.width(), box.height(), 0};
    std::array<double, 4> n{};
    for (int i = 0; i < 4; ++i) {
        const QStringView word = wordForSide(words, i);
        const bool isAcross = (i % 2 == 0) == (kind == u"xywh");
        const std::optional<double> length = kind == u"rect" && isWord(word, u"auto") ? sides[i]
                                             : isAcross                               ? frame.across(word)
                                                                                      : frame.down(word);
        if (!length)
            return std::nullopt;
        n[i] = *length;
    }
    if (kind == u"inset")
        return box.adjusted(n[3], n[0], -n[1], -n[2]);
    return (kind == u"xywh" ? QRectF(n[0], n[1], n[2], n[3])
                            : QRectF(QPointF(n[3], n[0]), QPointF(n[1], n[2])))
        .translated(box.topLeft());
}

using CornerRadii = std::array<QPointF, 4>; // Clockwise from the top left.

std::optional<CornerRadii> parseCornerRadii(Pieces across, const Frame& frame)
{
    const std::optional<Pieces> down = takeAfter(across, u"/");
    CornerRadii radii;
    for (int i = 0; i < 4; ++i) {
        const std::optional<double> x = frame.across(wordForSide(across, i));
        const std::optional<double> y = frame.down(wordForSide(down.value_or(across), i));
        if (!x || !y || *x < 0 || *y < 0)
            return std::nullopt;
        radii[i] = {*x, *y};
    }
    return radii;
}

Path roundedBox(const QRectF& rect, const CornerRadii& radii)
{
    if (rect.isEmpty())
        return {};
    if (std::ranges::all_of(radii, &QPointF::isNull))
        return Path::ofRectangle(rect);
    // Corners that would overlap all shrink alike.
    const double scale =
        1
        / std::max({1.0, std::max(radii[0].x() + radii[1].x(), radii[2].x() + radii[3].x()) / rect.width(),
                    std::max(radii[0].y() + radii[3].y(), radii[1].y() + radii[2].y()) / rect.height()});
    const std::array<QPointF, 4> corners = {rect.topLeft(), rect.topRight(), rect.bottomRight(),
                                            rect.bottomLeft()};
    Path outline;
    Contour& contour = outline.moveTo(corners[0] + QPointF(radii[0].x() * scale, 0));
    for (const int i : {1, 2, 3, 0}) {
        const QPointF along = corners[i] + QPointF(radii[i].x() * (i == 1 || i == 2 ? -scale : scale), 0);
        const QPointF upright = corners[i] + QPointF(0, radii[i].y() * (i < 2 ? scale : -scale));
        contour.lineTo(i % 2 == 1 ? along : upright);
        contour.quadraticTo(corners[i], i % 2 == 1 ? upright : along, std::sqrt(0.5));
    }
    contour.close();
    return outline;
}

std::optional<ClipShape> boxClip(const CssFunction& function, const Frame& frame)
{
    Pieces words = wordsOf(function.arguments);
    const std::optional<CornerRadii> radii =
        parseCornerRadii(takeAfter(words, u"round").value_or(Pieces{u"0"}), frame);
    const std::optional<QRectF> rect = clipRectangle(function.name, words, frame);
    return rect && radii ? std::optional(ClipShape{roundedBox(*rect, *radii)}) : std::nullopt;
}

std::optional<ClipShape> roundClip(const CssFunction& function, const Frame& frame)
{
    Pieces words = wordsOf(function.arguments);
    const std::optional<QPointF> centre = frame.position(takeAfter(words, u"at").value_or(Pieces{u"center"}));
    const bool isCircle = function.name == u"circle";
    if (!centre || (!words.isEmpty() && words.size() != (isCircle ? 1 : 2)))
        return std::nullopt;
    const auto radius = [&](qsizetype index, double whole, std::initializer_list<double> toSides) {
        const QStringView word = words.value(index, u"closest-side");
        const auto [closest, farthest] =
            std::minmax(toSides, [](double a, double b) { return std::abs(a) < std::abs(b); });
        return isWord(word, u"closest-side")    ? std::abs(closest)
               : isWord(word, u"farthest-side") ? std::abs(farthest)
                                                : parseCssLength(word, whole, frame.fontSize).value_or(-1);
    };
    const QRectF box = frame.box.translated(-*centre);
    const double across = isCircle ? radius(0, meanLength(box.width(), box.height()),
                                            {box.left(), box.right(), box.top(), box.bottom()})
                                   : radius(0, box.width(), {box.left(), box.right()});
    const QSizeF radii(across, isCircle ? across : radius(1, box.height(), {box.top(), box.bottom()}));
    return radii.isValid() ? std::optional(ClipShape{Path::ofEllipse(*centre, radii)}) : std::nullopt;
}

std::optional<Path> polygonOutline(const Pieces& corners, const Frame& frame)
{
    Path outline;
    for (const QStringView corner : corners) {
        const Pieces words = wordsOf(corner);
        const std::optional<QPointF> point = words.size() == 2 ? frame.position(words) : std::nullopt;
        if (!point)
            return std::nullopt;
        if (outline.contours.empty())
            outline.moveTo(*point);
        else
            outline.contours.back().lineTo(*point);
    }
    return outline;
}

std::optional<ClipShape> outlineClip(const CssFunction& function, const Frame& frame)
{
    Pieces parts = splitOutside(function.arguments, u',');
    const Qt::FillRule rule = isWord(parts[0], u"evenodd") ? Qt::OddEvenFill : Qt::WindingFill;
    if (parts.size() > 1 && (rule == Qt::OddEvenFill || isWord(parts[0], u"nonzero")))
        parts.removeFirst();
    if (function.name == u"polygon") {
        const std::optional<Path> outline = polygonOutline(parts, frame);
        return outline ? std::optional(ClipShape{*outline, rule}) : std::nullopt;
    }
    if (parts.size() != 1 || parts[0].size() < 2 || (parts[0][0] != u'"' && parts[0][0] != u'\''))
        return std::nullopt;
    return ClipShape{parsePathData(parts[0].mid(1).chopped(1))
                         .mapped(QTransform::fromTranslate(frame.box.x(), frame.box.y())),
                     rule};
}

} // namespace

std::optional<ClipShape> parseClipShape(QStringView value, const Boxes& boxes, double fontSize)
{
    std::optional<QRectF> box;
    std::optional<CssFunction> function;
    for (const QStringView word : wordsOf(value)) {
        if (!box && boxes.named(word))
            box = boxes.named(word);
        else if (!function && parseFunction(word))
            function = parseFunction(word);
        else
            return std::nullopt;
    }
    if (!function)
        return box ? std::optional(ClipShape{Path::ofRectangle(*box)}) : std::nullopt;
    const Frame frame{box.value_or(boxes.stroke), fontSize};
    const QString& name = function->name;
    if (name == u"inset" || name == u"rect" || name == u"xywh")
        return boxClip(*function, frame);
    if (name == u"circle" || name == u"ellipse")
        return roundClip(*function, frame);
    return name == u"polygon" || name == u"path" ? outlineClip(*function, frame) : std::nullopt;
}

} // namespace windfall::svg
