#pragma once

#include "blocks/result.h"
#include "projects/classroom/exercise.h"

// The exercises in bundled/. Each folder is the starter, as a bundled project, with answer.txt, checks.txt
// and exercise.json. Texts in the checks are keys of bundled/words.json, which has them in every language.

namespace windfall {

// In the order of the course.
QStringList bundledExerciseNames();

Result<Exercise> loadBundledExercise(const QString& name);
// Only the id, title, summary, steps and translations, which is quick.
Exercise bundledExerciseTexts(const QString& name);

// The project with other scripts for each sprite that has a line `//@ sprite NAME`. Under it,
// `//@ variable NAME` makes a variable that sprite's own. A line that cannot be read is an error.
Result<Project> withScripts(Project project, const QString& text);

} // namespace windfall
