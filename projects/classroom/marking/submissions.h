#pragma once

#include "blocks/result.h"
#include "sprites/model/project.h"

#include <QStringList>

#include <functional>

namespace windfall {

// A file that was handed in. It is read only when its turn comes, so a class need not fit in memory.
struct Submission {
    QString name; // Its path within the folder or zip.
    std::function<Result<QByteArray>()> read;
};

// Takes files, folders with all that is below them, and zips of submissions, which may hold further zips.
// Every file counts except what computers leave behind, such as hidden files, and exercises and reports.
// Each path's submissions are sorted by name. It fails only for a path that does not exist.
Result<QList<Submission>> findSubmissions(const QStringList& paths);

// An .sb3, an .sb2 or script text.
Result<Project> readSubmittedProject(const QByteArray& bytes, const QString& fileName);

} // namespace windfall
