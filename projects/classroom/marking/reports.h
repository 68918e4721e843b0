#pragma once

#include "interpreter/measuring/csv.h"
#include "projects/classroom/checks/verdict.h"

// A marked class for people to read. No text from a submission or an exercise becomes a formula or markup.

namespace windfall {

struct MarkedFile {
    QString name;
    Verdict verdict;
};

struct CommonMiss {
    QString expected; // In the exercise's own language.
    int count = 0;    // Of submissions.
};

// The most common first.
QList<CommonMiss> commonMisses(const QList<MarkedFile>& rows);

// The columns are file, score, out of, problem, and then the marks for each check.
QByteArray csvReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language,
                     CsvStyle style = CsvStyle::DecimalPoint);

// One file with its pictures inside it, and no scripts.
QByteArray htmlReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language);

} // namespace windfall
