#pragma once

#include "blocks/result.h"
#include "projects/classroom/exercise.h"

// A handed-in file is an ordinary .sb3 that also says whose it is and what it is for, under `meta` in its
// project.json. Scratch opens it, and forgets that when it saves.

namespace windfall {

struct HandInLabel {
    QString learner; // Empty if none was given.
    QString exerciseId;
    QString exerciseTitle;
    QByteArray exerciseFile; // The copy for learners. Empty for a bundled exercise.

    static Result<HandInLabel> of(const Exercise& exercise, const QString& learner);
    // An error if it is damaged, or is a bundled one of a newer Windfall.
    Result<Exercise> exercise() const;
};

std::optional<HandInLabel> labelOn(const Project& project);
Project withLabel(Project project, const HandInLabel& label);
Project withoutLabel(Project project);

} // namespace windfall
