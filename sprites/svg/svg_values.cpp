#include "sprites/svg/svg_values.h"

#include <QLocale>
#include <QtMath>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace windfall::svg {
namespace {

QStringList splitAtSpacesAndCommas(QStringView text)
{
    return text.toString()
        .replace(u',', u' ')
        .replace(u'/', u' ')
        .simplified()
        .split(u' ', Qt::SkipEmptyParts);
}

std::optional<QColor> parseHexColour(QStringView digits)
{
    bool isValid = false;
    const uint value = digits.toUInt(&isValid, 16);
    const bool isShort = digits.size() == 3 || digits.size() == 4;
    if (!isValid || (!isShort && digits.size() != 6 && digits.size() != 8))
        return std::nullopt;
    const int bits = isShort ? 4 : 8;
    const int count = int(digits.size()) * 4 / bits;
    const auto channel = [&](int index) {
        const int part = int(value >> (count - 1 - index) * bits) & ((1 << bits) - 1);
        return isShort ? part * 17 : part;
    };
    return QColor(channel(0), channel(1), channel(2), count == 4 ? channel(3) : 255);
}

std::optional<QColor> parseColourFunction(QStringView name, QStringView arguments)
{
    const QStringList parts = splitAtSpacesAndCommas(arguments);
    if (parts.size() != 3 && parts.size() != 4)
        return std::nullopt;
    const auto alpha = float(parts.size() == 4 ? parseFraction(parts[3]).value_or(1) : 1);
    const auto part = [&](int index, double full) {
        return float(std::clamp(parseLength(parts[index], full).value_or(0) / full, 0.0, 1.0));
    };
    if (name.startsWith(u"rgb", Qt::CaseInsensitive))
        return QColor::fromRgbF(part(0, 255), part(1, 255), part(2, 255), alpha);
    if (!name.startsWith(u"hsl", Qt::CaseInsensitive))
        return std::nullopt;
    const double turns = NumberScanner(parts[0]).number().value_or(0) / 360;
    return QColor::fromHslF(float(turns - std::floor(turns)), part(1, 100), part(2, 100), alpha).toRgb();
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
    if (!number || scanner.atEnd())
        return number;
    const std::pair<QStringView, double> units[] = {{u"px", 1},         {u"%", hundredPercent / 100},
                                                    {u"em", fontSize},  {u"ex", fontSize / 2},
                                                    {u"rem", 16},       {u"pt", 96.0 / 72},
                                                    {u"pc", 16},        {u"in", 96},
                                                    {u"cm", 96 / 2.54}, {u"mm", 96 / 25.4}};
    for (const auto& [unit, pixels] : units) {
        if (scanner.rest().trimmed().compare(unit, Qt::CaseInsensitive) == 0)
            return *number * pixels;
    }
    return std::nullopt;
}

QList<double> parseLengths(QStringView text, double hundredPercent, double fontSize)
{
    QList<double> lengths;
    if (text.isEmpty())
        return lengths;
    for (const QString& part : splitAtSpacesAndCommas(text)) {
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

std::optional<QColor> parseColour(QStringView text)
{
    text = text.trimmed();
    if (text.startsWith(u'#'))
        return parseHexColour(text.mid(1));
    if (const qsizetype open = text.indexOf(u'('); open > 0 && text.endsWith(u')'))
        return parseColourFunction(text.left(open), text.mid(open + 1).chopped(1));
    const QColor named = QColor::fromString(text);
    return named.isValid() ? std::optional(named) : std::nullopt;
}

QString parseReference(QStringView text)
{
    text = text.trimmed();
    const qsizetype close = text.indexOf(u')');
    if (!text.startsWith(u"url(") || close < 0)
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
        const auto next = transformFunction(name, parseNumbers(text.mid(open + 1, close - open - 1)));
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
    for (const QStringView part : text.tokenize(u';')) {
        const qsizetype colon = part.indexOf(u':');
        if (colon < 0)
            continue;
        const QStringView value = part.mid(colon + 1, longestValue);
        const qsizetype mark = value.indexOf(u'!');
        declarations.append({.property = part.left(colon).trimmed().toString().toLower(),
                             .value = (mark < 0 ? value : value.left(mark)).trimmed().toString(),
                             .isImportant = mark >= 0});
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
