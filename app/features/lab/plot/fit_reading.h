#pragma once

#include "app/features/lab/plot/traces.h"

namespace windfall {

// A fit to one line of the plot, over the selection, and what it means in words.
struct FitReading {
    PieceFit piece;
    QString name;
    Quantity quantity = Quantity::Variable;
    Dimension dimension = Dimension::Unknown;
    Bottom bottom;
    Units units;

    // "slope −2 m/s" or "acceleration −9.8 m/s²"
    QString figure() const;
    QString meaning() const;
    // How well it fits, and what had to be left out.
    QString caveats() const;
    // "y = 1.5 − 4.9 t²"
    QString formula() const;
};

// None without a selection.
std::optional<FitReading> fitOver(const Lab& lab, const TraceId& trace);
std::optional<FitReading> selectedFit(const Lab& lab);

} // namespace windfall
