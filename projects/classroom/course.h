#pragma once

#include "projects/bundled/library/localised_text.h"

// The path through the bundled exercises and examples, from bundled/exercises/course.json.

namespace windfall {

struct CourseStop {
    QString name;
    bool isExample = false; // Or else an exercise.
};

// About 45 minutes of work.
struct CourseLesson {
    LocalisedText title;
    QList<CourseStop> stops;
};

QList<CourseLesson> courseLessons();

} // namespace windfall
