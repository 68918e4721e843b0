#pragma once

#include "interpreter/measuring/fit.h"
#include "interpreter/measuring/series.h"

namespace windfall {

// Points in the order in which they came about, and what a fit has to know of them.
struct Curve {
    enum class Order {
        ByX,    // X is time, or counts.
        ByStep, // X is something else that changes from step to step.
        Loose,  // Each point stands for itself, so there are no breaks between them.
    };

    Points points;
    Order order = Order::ByX;
    QList<Stretch> held; // Of indices: where the stage's edge held the sprite.
    bool isReal = false; // Measured in the world, so even a rest is not quite level.
    double grain = 0;    // The last decimal place that real values were written to.

    // Between its points, for a curve in order of x. NaN outside them.
    double valueAt(double x) const;
};

// The stretches of indices, within `wanted`, that have no gap, jump, bounce, beginning of a rest or held
// point in them. Neighbours may share a point.
QList<Stretch> smoothPiecesOf(const Curve& curve, Stretch wanted);

// A fit to the one smooth piece that says most about a range of x.
struct PieceFit {
    std::optional<Fit> fit;
    double fromX = 0;
    double toX = 0;
    QList<QPointF> breaks; // The piece's ends, where the range goes on beyond them.
    bool meetsEdge = false;
};

// Without a model, the simplest that fits.
PieceFit fitSmoothPiece(const Curve& curve, double fromX, double toX, std::optional<FitModel> model);

} // namespace windfall
