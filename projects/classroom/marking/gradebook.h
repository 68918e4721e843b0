#pragma once

#include "projects/classroom/marking/marked_file.h"
#include "projects/classroom/marking/roster.h"
#include "projects/classroom/marking/teachers_notes.h"

namespace windfall {

enum class Standing {
    HandedIn, // Also if it is no project, or nobody's name is on it.
    Missing,
    Stray, // A file that is neither a project nor anybody's.
};

struct GradebookRow {
    Standing standing = Standing::HandedIn;
    QString learner; // As the roster spells it, if it has the learner.
    QString id;
    QString key;         // The same each time the class is marked, with or without a roster.
    qsizetype file = -1; // The attempt that counts.
    QList<qsizetype> otherFiles;
    QStringList problems;
    std::optional<double> checkedScore; // None if the checks could not judge it.
    std::optional<double> teachersScore;
    QString comment;

    std::optional<double> score() const { return teachersScore ? teachersScore : checkedScore; }
};

// A row for each learner, and every file in some row.
struct Gradebook {
    QList<MarkedFile> files;
    QList<GradebookRow> rows; // The roster's, then other learners by name, then files without a name.

    const MarkedFile* fileOf(const GradebookRow& row) const
    {
        return row.file < 0 ? nullptr : &files[row.file];
    }
    QStringList otherFilesOf(const GradebookRow& row) const;
    // The learner's name, or else the file's.
    QString labelOf(const GradebookRow& row) const;
    TeachersNote noteOf(const GradebookRow& row) const;
};

Gradebook gradebookOf(const Exercise& exercise, const QList<MarkedFile>& files, const Roster& roster,
                      const QList<TeachersNote>& notes = {});

} // namespace windfall
