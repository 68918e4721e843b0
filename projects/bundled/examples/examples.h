#pragma once

#include "blocks/result.h"
#include "projects/bundled/library/localised_text.h"
#include "sprites/model/project.h"

// The bundled examples: ordinary projects, each with notes for the learner.

namespace windfall {

// What the gallery and the notes show of an example. Every text is plain, and is read with
// `title.in("zh_TW")`.
struct Example {
    QString name;             // "gravity-velocity", as on the command line.
    QString group;            // "gravity", "bouncing" or "further". A group's examples stand together.
    LocalisedText groupTitle; // A heading for the gallery.
    LocalisedText title;
    LocalisedText summary; // One line.
    LocalisedText toPress; // These three are the notes. Each line is one point.
    LocalisedText toWatch;
    LocalisedText toTry;
    // For each line of those two, the block that it speaks of in the loaded example, or an empty id.
    QList<BlockId> watchedBlocks;
    QList<BlockId> triedBlocks;
    LocalisedText physics; // Of a method: what is true to nature in it, what is a trick, and when to use it.
    // For a teacher. There is an answer for each line of `toTry`.
    int minutes = 0;
    LocalisedText aims;
    LocalisedText mistakes;
    LocalisedText answers;
    QStringList plot; // The most telling watches: "Player.y", "Player.Y Velocity", "Satellite.speed".
    std::optional<double> pixelsPerMetre; // Of an example that is in metres and seconds.
    QString picturePath;                  // Resource path of a 480 x 360 PNG of the stage in mid-play.
};

// In teaching order. This reads no scripts or pictures, so it is quick.
QList<Example> bundledExamples();
std::optional<Example> findExample(const QString& name);

Result<Project> loadExample(const QString& name);

} // namespace windfall
