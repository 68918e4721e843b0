#pragma once

#include "projects/classroom/checks/verdict.h"
#include "projects/classroom/marking/submissions.h"

namespace windfall {

struct MarkedFile : Submission {
    Verdict verdict;
};

inline QList<MarkedFile> withoutPapers(QList<MarkedFile> files)
{
    files.removeIf([](const MarkedFile& file) { return file.isPaper; });
    return files;
}

} // namespace windfall
