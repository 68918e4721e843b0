#pragma once

#include "projects/classroom/exercise.h"

class QDataStream;

namespace windfall {

// A sprite that the checks name, as the starter has it. A learner's sprite of another name may play it.
struct Part {
    QString name;
    QStringList pictures; // See Costume::pictureKey().
    QStringList costumeNames;
    double aspect = 0;    // Its width for each step of height. Zero if the starter lacks it.
    bool isStill = false; // Where a check puts it, it is held.
    bool isShown = true;
};

// All of an exercise that marking needs.
struct MarkingScheme {
    Sprite checker;
    QList<Part> parts;
    QStringList starterNames; // Of all its sprites.
    QStringList starterPictures;
    QString exerciseId;
    QString exerciseTitle;

    const Part* part(const QString& name) const;
};

MarkingScheme schemeOf(const Exercise& exercise);

// Of a sprite's picture as it stands, whether it is shown or not.
double aspectOf(const Project& project, qsizetype sprite);

QDataStream& operator<<(QDataStream& stream, const MarkingScheme& scheme);
QDataStream& operator>>(QDataStream& stream, MarkingScheme& scheme);

} // namespace windfall
