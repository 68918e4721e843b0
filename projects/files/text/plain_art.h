#pragma once

#include "sprites/model/asset.h"

#include <QSizeF>

// The costumes of a project that was written as text.

namespace windfall {

struct PlainShape {
    QSizeF size = {40, 40};
    bool isRound = true;
    QString colour = QStringLiteral("#e5484d");
};

Costume plainCostume(const QString& name, const PlainShape& shape);

// What a sprite, or the stage, wears when nothing else is said.
PlainShape defaultShape(bool isStage);
Costume defaultCostume(bool isStage);

} // namespace windfall
