#include "sprites/svg/css/css_position.h"

#include "sprites/svg/css/quantity.h"

#include <algorithm>

namespace windfall::svg {
namespace {

struct PositionAxis {
    QStringView start;
    QStringView end;
    double length;
    double fontSize;

    std::optional<double> place(QStringView word) const
    {
        if (isWord(word, u"center"))
            return length / 2;
        if (isWord(word, start) || isWord(word, end))
            return isWord(word, start) ? 0 : length;
        return parseCssLength(word, length, fontSize);
    }

    std::optional<double> place(QStringView side, QStringView distance) const
    {
        const std::optional<double> inward = parseCssLength(distance, length, fontSize);
        if (!inward || !(isWord(side, start) || isWord(side, end)))
            return std::nullopt;
        return isWord(side, start) ? *inward : length - *inward;
    }
};

} // namespace

std::optional<double> Frame::across(QStringView length) const
{
    return parseCssLength(length, box.width(), fontSize);
}

std::optional<double> Frame::down(QStringView length) const
{
    return parseCssLength(length, box.height(), fontSize);
}

std::optional<QPointF> Frame::position(Pieces words) const
{
    if (words.size() == 1)
        words.append(u"center");
    if (words.size() != 2 && words.size() != 4)
        return std::nullopt;
    const qsizetype half = words.size() / 2;
    if (isWord(words[0], u"top") || isWord(words[0], u"bottom") || isWord(words[half], u"left")
        || isWord(words[half], u"right"))
        std::rotate(words.begin(), words.begin() + half, words.end());
    const auto place = [&](const PositionAxis& axis, qsizetype first) {
        return half == 1 ? axis.place(words[first]) : axis.place(words[first], words[first + 1]);
    };
    const std::optional<double> x = place({u"left", u"right", box.width(), fontSize}, 0);
    const std::optional<double> y = place({u"top", u"bottom", box.height(), fontSize}, half);
    return x && y ? std::optional(box.topLeft() + QPointF(*x, *y)) : std::nullopt;
}

std::optional<QRectF> Boxes::named(QStringView name) const
{
    if (isWord(name, u"fill-box") || isWord(name, u"content-box") || isWord(name, u"padding-box"))
        return fill;
    if (isWord(name, u"stroke-box") || isWord(name, u"border-box") || isWord(name, u"margin-box"))
        return stroke;
    return isWord(name, u"view-box") ? std::optional(view) : std::nullopt;
}

} // namespace windfall::svg
