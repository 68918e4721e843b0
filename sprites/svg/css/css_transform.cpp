#include "sprites/svg/css/css_transform.h"

#include "sprites/svg/css/quantity.h"
#include "sprites/svg/svg_values.h"

#include <QMatrix4x4>
#include <QtMath>

#include <cmath>

namespace windfall::svg {
namespace {

// A letter of `kinds` stands for each argument: a length across (x), down (y) or deep (z), an angle (a)
// or a number (n).
struct TransformFunction {
    QStringView name;
    QStringView kinds;
    qsizetype fewest;
    void (*apply)(QMatrix4x4& matrix, const QList<float>& n);
};

void skewMatrix(QMatrix4x4& matrix, float degreesAcross, float degreesDown)
{
    matrix *= QTransform().shear(std::tan(qDegreesToRadians(degreesAcross)),
                                 std::tan(qDegreesToRadians(degreesDown)));
}

using Arguments = const QList<float>&;

constexpr TransformFunction transformFunctions[] = {
    {u"translate", u"xy", 1, [](QMatrix4x4& m, Arguments n) { m.translate(n[0], n.value(1)); }},
    {u"translatex", u"x", 1, [](QMatrix4x4& m, Arguments n) { m.translate(n[0], 0); }},
    {u"translatey", u"y", 1, [](QMatrix4x4& m, Arguments n) { m.translate(0, n[0]); }},
    {u"translatez", u"z", 1, [](QMatrix4x4& m, Arguments n) { m.translate(0, 0, n[0]); }},
    {u"translate3d", u"xyz", 3, [](QMatrix4x4& m, Arguments n) { m.translate(n[0], n[1], n[2]); }},
    {u"scale", u"nn", 1, [](QMatrix4x4& m, Arguments n) { m.scale(n[0], n.last()); }},
    {u"scalex", u"n", 1, [](QMatrix4x4& m, Arguments n) { m.scale(n[0], 1); }},
    {u"scaley", u"n", 1, [](QMatrix4x4& m, Arguments n) { m.scale(1, n[0]); }},
    {u"scalez", u"n", 1, [](QMatrix4x4& m, Arguments n) { m.scale(1, 1, n[0]); }},
    {u"scale3d", u"nnn", 3, [](QMatrix4x4& m, Arguments n) { m.scale(n[0], n[1], n[2]); }},
    {u"rotate", u"a", 1, [](QMatrix4x4& m, Arguments n) { m.rotate(n[0], 0, 0, 1); }},
    {u"rotatex", u"a", 1, [](QMatrix4x4& m, Arguments n) { m.rotate(n[0], 1, 0, 0); }},
    {u"rotatey", u"a", 1, [](QMatrix4x4& m, Arguments n) { m.rotate(n[0], 0, 1, 0); }},
    {u"rotatez", u"a", 1, [](QMatrix4x4& m, Arguments n) { m.rotate(n[0], 0, 0, 1); }},
    {u"rotate3d", u"nnna", 4, [](QMatrix4x4& m, Arguments n) { m.rotate(n[3], n[0], n[1], n[2]); }},
    {u"skew", u"aa", 1, [](QMatrix4x4& m, Arguments n) { skewMatrix(m, n[0], n.value(1)); }},
    {u"skewx", u"a", 1, [](QMatrix4x4& m, Arguments n) { skewMatrix(m, n[0], 0); }},
    {u"skewy", u"a", 1, [](QMatrix4x4& m, Arguments n) { skewMatrix(m, 0, n[0]); }},
    {u"matrix", u"nnnnnn", 6,
     [](QMatrix4x4& m, Arguments n) { m *= QTransform(n[0], n[1], n[2], n[3], n[4], n[5]); }},
    {u"matrix3d", u"nnnnnnnnnnnnnnnn", 16,
     [](QMatrix4x4& m, Arguments n) { m *= QMatrix4x4(n.data()).transposed(); }},
    {u"perspective", u"z", 1, [](QMatrix4x4&, Arguments) {}}};

std::optional<double> transformArgument(QStringView text, QChar kind, const Frame& frame)
{
    switch (kind.unicode()) {
    case u'x':
        return frame.across(text);
    case u'y':
        return frame.down(text);
    case u'z':
        return parseCssLength(text, std::nullopt, frame.fontSize);
    case u'a':
        return parseCssAngle(text);
    default:
        return parseAmount(text);
    }
}

// False if the function is unknown or its arguments are faulty.
bool applyTransformFunction(QMatrix4x4& matrix, QStringView name, const Pieces& arguments, const Frame& frame)
{
    const auto* function = std::ranges::find(transformFunctions, name, &TransformFunction::name);
    if (function == std::end(transformFunctions) || arguments.size() < function->fewest
        || arguments.size() > function->kinds.size())
        return false;
    QList<float> numbers;
    for (const QStringView argument : arguments) {
        const std::optional<double> number =
            transformArgument(argument, function->kinds[numbers.size()], frame);
        if (!number)
            return false;
        numbers.append(float(singlePrecision(*number)));
    }
    function->apply(matrix, numbers);
    return true;
}

bool applyTransformProperty(QMatrix4x4& matrix, QStringView property, Pieces words, const Frame& frame)
{
    if (property == u"transform") {
        return !words.isEmpty() && std::ranges::all_of(words, [&](QStringView word) {
            const std::optional<CssFunction> function = parseFunction(word);
            return function
                   && applyTransformFunction(matrix, function->name, splitOutside(function->arguments, u','),
                                             frame);
        });
    }
    QString name = property.toString();
    if (words.size() > 2)
        name += u"3d";
    else if (words.size() == 2 && property == u"rotate")
        name += words.takeFirst().toString().toLower();
    return applyTransformFunction(matrix, name, words, frame);
}

} // namespace

std::optional<QTransform> parseCssTransform(QStringView property, QStringView value, const Frame& frame)
{
    QMatrix4x4 m;
    if (!isWord(value, u"none") && !applyTransformProperty(m, property, wordsOf(value), frame))
        return std::nullopt;
    return QTransform(m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 3), m(1, 3));
}

std::optional<QPointF> parseTransformOrigin(QStringView value, const Frame& frame)
{
    if (const QList<double> n = parseLengths(value, 0, frame.fontSize);
        n.size() == 2 && !value.contains(u'%'))
        return frame.box.topLeft() + QPointF(n[0], n[1]);
    return frame.position(wordsOf(value).mid(0, 2)); // A third would be the depth.
}

QTransform transformOf(const Element& element, const Boxes& boxes, double fontSize)
{
    const Frame frame{boxes.named(element.value(u"css:transform-box")).value_or(boxes.view), fontSize};
    QTransform transform =
        element.has(u"css:transform") ? QTransform() : parseTransform(element.value(u"transform"));
    for (const QStringView name : {u"css:transform", u"css:scale", u"css:rotate", u"css:translate"}) {
        if (element.has(name))
            transform *= parseCssTransform(name.mid(4), element.value(name), frame).value_or(QTransform());
    }
    if (transform.isIdentity())
        return transform;
    const QPointF origin =
        parseTransformOrigin(element.value(u"transform-origin"), frame).value_or(frame.box.topLeft());
    return QTransform::fromTranslate(-origin.x(), -origin.y()) * transform
           * QTransform::fromTranslate(origin.x(), origin.y());
}

} // namespace windfall::svg
