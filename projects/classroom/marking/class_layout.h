#pragma once

#include "projects/classroom/marking/marked_file.h"
#include "projects/classroom/marking/roster.h"

// Whose each file of a class is, from how Moodle, Canvas, Teams, Google Classroom and people name them.

namespace windfall {

struct Sender {
    QString name;       // Empty if nothing tells.
    QString id;         // The platform's.
    qint64 version = 0; // The platform's count of attempts.
    int copy = 0;       // The number in "Ada (2).sb3".
    bool isDraft = false;
};

// One for each file. `titles` are the exercise's, which are nobody's name.
QList<Sender> sendersOf(const QList<MarkedFile>& files, const Roster& roster, const QStringList& titles);

// Also a damaged one. Almost any text can be read as script text, so that must have the task's sprites.
bool isMeantAsProject(const MarkedFile& file);

} // namespace windfall
