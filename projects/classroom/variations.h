#pragma once

#include "projects/classroom/checks/verdict.h"

// Changed copies of a model answer, which try the checks as a class will.

namespace windfall {

struct Variation {
    QString change; // In the interface's language: "with a pause first".
    bool isHarmless = true;
    Project project;
};

// Harmless ones first. Broken ones each lack a block, or have a sign turned, of what the learner must write.
QList<Variation> variationsOf(const Exercise& exercise);

// What to tell the author if the checks have misjudged it. Empty if they have not.
QString misjudgement(const Exercise& exercise, const Variation& variation, const Verdict& verdict);

} // namespace windfall
