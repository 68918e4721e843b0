#pragma once

#include "projects/classroom/checks/verdict.h"

// An author edits the checks as one more sprite of the starter or of the model answer.

namespace windfall {

// The project with the checker as its last sprite.
Project withChecker(Project project, Sprite checker);

struct SeparatedChecks {
    Project project;
    Sprite checker; // Without scripts, if the author has deleted it.
};

// The reverse. Checks that were built in another sprite go to the checker, and so do the variables that
// only checks use, so that nothing of them is left for a learner to find.
SeparatedChecks withoutChecker(Project project, const SpriteId& checkerId);

// With its texts in this language, and the others as their translations.
Exercise writtenIn(const Exercise& exercise, const QString& language);

// What an author should know before handing the exercise out, a sentence each.
QStringList authorWarnings(const Exercise& exercise, const Verdict& ofStarter, const Verdict& ofAnswer);

} // namespace windfall
