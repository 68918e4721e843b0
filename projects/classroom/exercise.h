#pragma once

#include "projects/bundled/library/localised_text.h"
#include "projects/classroom/step.h"
#include "sprites/model/project.h"

namespace windfall {

// For the teacher's copy of a worksheet.
struct TeachingNotes {
    int minutes = 0;
    QString aims;
    QString mistakes; // The usual ones.

    bool operator==(const TeachingNotes&) const = default;
};

// One script under a `check` or `condition` hat.
struct Check {
    BlockId hat;
    QString name;
    double marks = 0;
    bool isCondition = false; // It earns nothing, and no marks count without it.
};

// A task that marks itself. Its texts, those in its checks too, are in the author's language.
struct Exercise {
    QString id; // Progress is kept under it. A bundled exercise's is its name.
    QString title;
    QString summary;
    QList<ExerciseStep> steps;
    QStringList plot; // What the lab shows at first: see findWatch().
    Project starter;
    std::optional<Project> answer; // Absent from the copy for learners.
    Sprite checker;                // Holds the checks, with their own variables and custom blocks.
    QMap<QString, LocalisedText> translations; // By the author's text.
    TeachingNotes teaching;                    // Absent from the copy for learners.
    QStringList stillInAnswer;                 // Stands in for the answer: see stillSprites().

    // From the top of the workspace down.
    QList<Check> checks() const;
    double totalMarks() const;
    // One of the exercise's texts in `language`, or as it was written.
    QString say(const QString& text, const QString& language) const;
    // All that say() may be asked for, each once.
    QStringList texts() const;
    // Those of them that are not in its checks. Some may be empty.
    void forEachOwnText(const std::function<void(QString&)>& visit);
    // The scenery: sprites that the model answer does not move.
    QStringList stillSprites() const;
    Exercise forLearners() const;
};

// From an exercise.json. `readText` turns each text into the author's.
void readOwnTexts(Exercise& exercise, const QJsonObject& json,
                  const std::function<QString(const QJsonValue&)>& readText);
// The title, task, steps, teaching notes and translations.
bool haveSameTexts(const Exercise& one, const Exercise& other);

// A hidden sprite without scripts.
Sprite newChecker();
QList<Check> checksIn(const Sprite& checker);
// Whether a script of its own could change its place or direction.
bool hasMovingBlocks(const Sprite& sprite);
// The checker alone on a bare stage.
Project projectAround(const Sprite& checker);

} // namespace windfall
