#pragma once

#include <QList>
#include <QStringView>

#include <optional>

// CSS's numbers with their units, and sums of them in calc(), min(), max() and clamp().

namespace windfall::svg {

struct Quantity {
    enum class Kind : quint8 { Number, Percentage, Length, Angle };

    double value = 0; // Finite. A length is in pixels and an angle in degrees.
    Kind kind = Kind::Number;
};

// What units and names refer to.
struct Measures {
    std::optional<double> wholeLength; // Makes a percentage a length.
    double fontSize = 16;
    QList<std::pair<QStringView, double>> names;
};

std::optional<Quantity> parseQuantity(QStringView text, const Measures& measures = {});
// Unlike an attribute, CSS wants a unit on any length or angle but zero.
std::optional<double> parseCssLength(QStringView text, std::optional<double> wholeLength, double fontSize);
std::optional<double> parseCssAngle(QStringView text);
// A number, or a percentage of `whole`.
std::optional<double> parseAmount(QStringView text, double whole = 1, const Measures& measures = {});

} // namespace windfall::svg
