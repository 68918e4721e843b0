#pragma once

#include "projects/restore/store.h"

#include <optional>

namespace windfall {

// What a teacher has said of one learner's work.
struct TeachersNote {
    QString learner;        // See GradebookRow::key.
    QByteArray fingerprint; // Of the file that counted then. Empty if there was none.
    std::optional<double> score;
    QString comment;

    bool operator==(const TeachersNote&) const = default;
};

// The notes on one exercise, for all classes: `marks/HASH/notes.json`, which has a version.
class TeachersNotes {
public:
    TeachersNotes(Store& store, const QString& exerciseId);

    // The latest last.
    Result<QList<TeachersNote>> read() const;
    // It takes the place of any on the same learner and file. What cannot be read is never written over.
    Result<> keep(const TeachersNote& note) const;

private:
    Store* m_store;
    QString m_key;
};

} // namespace windfall
