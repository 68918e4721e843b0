#pragma once

#include "projects/classroom/marking/submissions.h"

namespace windfall {

// The submissions in files, zips and folders on a disk. Each path's are sorted by name. Whatever cannot be
// read gets a row that says why, so this fails only for a path that does not exist.
Result<QList<Submission>> findSubmissions(const QStringList& paths, const QString& namesIn = {});

} // namespace windfall
