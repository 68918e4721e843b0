#pragma once

#include <QColor>
#include <QPointF>
#include <QStringList>

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace windfall::svg {

// Each of red, green and blue becomes a mix of the three, plus `lift`. All are from 0 to 1.
struct Recolouring {
    std::array<double, 9> mix = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    double lift = 0;
    double opacity = 1;
};

struct Blur {
    double deviation = 0;

    // How far it spreads a point.
    double reach() const { return 3 * deviation; }
};

struct DropShadow {
    QPointF offset;
    Blur blur;
    QColor colour;
};

using Filter = std::variant<Recolouring, Blur, DropShadow>;

struct FilterList {
    std::vector<Filter> filters; // In the order in which they are applied.
    QStringList references;      // The ids in url().
};

// The value of `filter`.
std::optional<FilterList> parseFilters(QStringView value, const QColor& currentColour = Qt::black,
                                       double fontSize = 16);
// How far from a point the filters can take its colour, in any direction.
double reachOf(const std::vector<Filter>& filters);

} // namespace windfall::svg
