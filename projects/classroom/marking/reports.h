#pragma once

#include "interpreter/measuring/csv.h"
#include "projects/classroom/marking/gradebook.h"

// A marked class for people to read. No text from a submission or an exercise becomes a formula or markup.

namespace windfall {

struct CommonMiss {
    Expectation expected;
    int count = 0; // Of submissions.
};

struct CommonCause {
    QString kind; // Of the coach's advice.
    int count = 0;
};

// The most common first.
QList<CommonMiss> commonMisses(const QList<MarkedFile>& rows);
QList<CommonCause> commonCauses(const QList<MarkedFile>& rows);

// The columns are file, score, out of, problem, and then the marks for each check.
QByteArray csvReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language,
                     CsvStyle style = CsvStyle::DecimalPoint);

// The columns are learner, id, score, out of, file, problem, comment, other files, and the marks for each
// check.
QByteArray csvGradebook(const Exercise& exercise, const Gradebook& gradebook, const QString& language,
                        CsvStyle style = CsvStyle::DecimalPoint);

// A zip with a page for each learner who has a file or a word from the teacher. No page tells of anyone else.
Result<QByteArray> feedbackPages(const Exercise& exercise, const Gradebook& gradebook,
                                 const QString& language);

// One file with its pictures inside it, and no scripts.
QByteArray htmlReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language);

} // namespace windfall
