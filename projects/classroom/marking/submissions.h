#pragma once

#include "projects/files/project_file.h"
#include "projects/files/user_file.h"

#include <functional>

namespace windfall {

// A file that was handed in. It is read only when its turn comes, so a class need not fit in memory.
struct Submission {
    QString name; // Its path within the folder or zip.
    std::function<Result<QByteArray>()> read;
    qint64 changedAt = 0; // In seconds since 1970. Zero if that is not known.
    bool isPaper = false; // An exercise or a report that lies beside the work. Lists of files leave it out.
    bool hasGuessedName = false; // Its name is not UTF-8, and nobody has said what it is.

    // For what gets a row although it cannot be read.
    static Submission unreadable(const QString& name, const QString& why);
};

// Finds a class's files anew, taking names that are not marked as UTF-8 to be in this encoding, if any.
using ClassSource = std::function<Result<QList<Submission>>(const QString& namesIn)>;

// The submissions in a file that the teacher chose, sorted by name: those of a zip, or else the file itself.
QList<Submission> submissionsInFile(const Submission& file, const QString& namesIn = {});
// The same for a folder, given all the files below it. They may be zips, or parts of unpacked projects.
// Every file counts except what computers leave behind.
QList<Submission> submissionsInFolder(const QString& folderName, const QList<Submission>& files,
                                      const QString& namesIn = {});
// The same for several files. The name of a zip then goes before those that are in it.
QList<Submission> submissionsInFiles(const QList<UserFile>& files, const QString& namesIn = {});

// Its warnings tell of all that is damaged, missing or will not work.
Result<OpenedProject> openSubmission(const UserFile& file);

} // namespace windfall
