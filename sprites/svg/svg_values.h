#pragma once

#include "sprites/svg/number_scanner.h"

#include <QList>
#include <QTransform>

// The small languages of SVG's attributes. What cannot be read gives nothing, and never an error.

namespace windfall::svg {

// Of any value but geometry and images. What goes past it is cut off, since one value may be read very often.
constexpr qsizetype longestValue = 2048;

// Up to the first thing that is not a number.
QList<double> parseNumbers(QStringView text, Precision precision = Precision::Exact);
// In pixels, from "12", "3mm", "1.2em", "50%" or "calc(50% - 2px)".
std::optional<double> parseLength(QStringView text, double hundredPercent = 1, double fontSize = 16);
QList<double> parseLengths(QStringView text, double hundredPercent = 1, double fontSize = 16);
// An opacity or a gradient's offset, from 0 to 1.
std::optional<double> parseFraction(QStringView text);
// The id in "url(#id)". Empty for anything else, such as another file.
QString parseReference(QStringView text);
// A `transform` attribute. The identity if any part is faulty.
QTransform parseTransform(QStringView text);
std::optional<QRectF> parseViewBox(QStringView text);
// Takes `viewBox` to `viewport` as a `preserveAspectRatio` attribute asks.
QTransform fitViewBox(const QRectF& viewBox, const QRectF& viewport, QStringView preserveAspectRatio = {});

struct CssProperty {
    QString property;
    QString value;
    bool isImportant = false;
};

// A `style` attribute, or what stands between a CSS rule's braces.
QList<CssProperty> parseDeclarations(QStringView text);

// Rounded to four places, without needless zeros.
void appendNumber(QString& text, double number);
// The shortest text that reads back as the same number.
QString exactNumberText(double number);
QString transformText(const QTransform& transform);

// What a browser keeps of a coordinate.
double singlePrecision(double number);
// The root of the mean square: how SVG makes one length of two.
double meanLength(double first, double second);

} // namespace windfall::svg
