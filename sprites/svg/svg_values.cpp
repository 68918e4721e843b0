#include "sprites/svg/svg_values.h"

#include "sprites/svg/css/css_text.h"
#include "sprites/svg/css/quantity.h"

#include <QLocale>
#include <QtMath>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace windfall::svg {
namespace {

// Scratch reads a transform itself, and passes over any unit.
QList<double> numbersWithoutUnits(QStringView text)
{
    QList<double> numbers;
    NumberScanner scanner(text);
    while (const auto number = scanner.number()) {
        numbers.append(*number);
        while (scanner.peek().isLetter() || scanner.peek() == u'%')
            scanner.take();
    }
    return numbers;
}

std::optional<QTransform> transformFunction(QStringView name, const QList<double>& n)
{
    if (name == u"matrix" && n.size() == 6)
        return QTransform(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (name == u"rotate" && (n.size() == 1 || n.size() == 3))
        return QTransform::fromTranslate(n.value(1), n.value(2))
            .rotate(n[0])
            .translate(-n.value(1), -n.value(2));
    if (n.isEmpty() || n.size() > 2)
        return std::nullopt;
    if (name == u"translate")
        return QTransform::fromTranslate(n[0], n.value(1));
    if (name == u"scale")
        return QTransform::fromScale(n[0], n.last());
    if (name == u"skewX")
        return QTransform().shear(std::tan(qDegreesToRadians(n[0])), 0);
    if (name == u"skewY")
        return QTransform().shear(0, std::tan(qDegreesToRadians(n[0])));
    return std::nullopt;
}

} // namespace

QList<double> parseNumbers(QStringView text, Precision precision)
{
    QList<double> numbers;
    NumberScanner scanner(text, precision);
    while (const auto number = scanner.number())
        numbers.append(*number);
    return numbers;
}

std::optional<double> parseLength(QStringView text, double hundredPercent, double fontSize)
{
    NumberScanner scanner(text);
    const std::optional<double> number = scanner.number();
    if (scanner.atEnd())
        return number;
    const std::optional<Quantity> length = parseQuantity(text, {hundredPercent, fontSize});
    return length && length->kind != Quantity::Kind::Angle ? std::optional(length->value) : std::nullopt;
}

QList<double> parseLengths(QStringView text, double hundredPercent, double fontSize)
{
    QList<double> lengths;
    if (text.isEmpty())
        return lengths;
    const QString spaced = text.toString().replace(u',', u' ');
    for (const QStringView part : wordsOf(spaced)) {
        const auto value = parseLength(part, hundredPercent, fontSize);
        if (!value)
            return {};
        lengths.append(*value);
    }
    return lengths;
}

std::optional<double> parseFraction(QStringView text)
{
    const auto value = parseLength(text);
    return value ? std::clamp(*value, 0.0, 1.0) : value;
}

QString parseReference(QStringView text)
{
    text = text.trimmed();
    const qsizetype close = text.indexOf(u')');
    if (!text.startsWith(u"url(", Qt::CaseInsensitive) || close < 0)
        return {};
    const QString target = text.mid(4, close - 4).toString().remove(u'"').remove(u'\'').trimmed();
    return target.startsWith(u'#') ? target.mid(1) : QString();
}

QTransform parseTransform(QStringView text)
{
    QTransform transform;
    for (text = text.trimmed(); !text.isEmpty(); text = text.trimmed()) {
        const qsizetype open = text.indexOf(u'(');
        const qsizetype close = text.indexOf(u')');
        if (open < 0 || close < open)
            return {};
        const QStringView name = text.left(open).mid(text.startsWith(u',') ? 1 : 0).trimmed();
        const auto next = transformFunction(name, numbersWithoutUnits(text.mid(open + 1, close - open - 1)));
        if (!next)
            return {};
        transform = *next * transform;
        text = text.mid(close + 1);
    }
    return transform;
}

std::optional<QRectF> parseViewBox(QStringView text)
{
    const QList<double> n = parseNumbers(text, Precision::Browser);
    if (n.size() != 4 || n[2] < 0 || n[3] < 0)
        return std::nullopt;
    return QRectF(n[0], n[1], n[2], n[3]);
}

QTransform fitViewBox(const QRectF& viewBox, const QRectF& viewport, QStringView preserveAspectRatio)
{
    if (viewBox.isEmpty())
        return QTransform::fromScale(0, 0);
    const auto asks = [&](QStringView word) { return preserveAspectRatio.contains(word); };
    double scaleX = viewport.width() / viewBox.width();
    double scaleY = viewport.height() / viewBox.height();
    if (!asks(u"none"))
        scaleX = scaleY = asks(u"slice") ? std::max(scaleX, scaleY) : std::min(scaleX, scaleY);
    const double alignX = asks(u"xMin") ? 0 : asks(u"xMax") ? 1 : 0.5;
    const double alignY = asks(u"YMin") ? 0 : asks(u"YMax") ? 1 : 0.5;
    const double x = viewport.x() + (viewport.width() - viewBox.width() * scaleX) * alignX;
    const double y = viewport.y() + (viewport.height() - viewBox.height() * scaleY) * alignY;
    return {scaleX, 0, 0, scaleY, x - viewBox.x() * scaleX, y - viewBox.y() * scaleY};
}

QList<CssProperty> parseDeclarations(QStringView text)
{
    QList<CssProperty> declarations;
    if (text.isEmpty())
        return declarations;
    const QString plain = withoutComments(text);
    for (const QStringView part : splitOutside(plain, u';')) {
        const qsizetype colon = part.indexOf(u':');
        if (colon < 0)
            continue;
        const QString name = part.left(colon).trimmed().toString();
        const QStringView value = part.mid(colon + 1, longestValue);
        const qsizetype mark = value.lastIndexOf(u'!');
        const bool isImportant = mark >= 0 && isWord(value.mid(mark + 1).trimmed(), u"important");
        declarations.append({.property = name.startsWith(u"--") ? name : name.toLower(),
                             .value = (isImportant ? value.left(mark) : value).trimmed().toString(),
                             .isImportant = isImportant});
    }
    return declarations;
}

void appendNumber(QString& text, double number)
{
    std::array<char, 64> buffer{};
    const double rounded =
        std::round(std::clamp(number, -1e30, 1e30) * 1e4) / 1e4 + 0.0; // The sum loses a -0.
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), rounded).ptr;
    text += QLatin1String(buffer.data(), end);
}

QString exactNumberText(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QString transformText(const QTransform& t)
{
    QStringList numbers;
    for (const double number : {t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()})
        numbers.append(exactNumberText(number));
    return QStringLiteral("matrix(%1)").arg(numbers.join(u','));
}

double singlePrecision(double number)
{
    constexpr double largest = std::numeric_limits<float>::max();
    return float(std::clamp(number, -largest, largest));
}

double meanLength(double first, double second)
{
    return std::sqrt((first * first + second * second) / 2);
}

} // namespace windfall::svg
