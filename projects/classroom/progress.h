#pragma once

#include "blocks/result.h"
#include "projects/classroom/exercise.h"

namespace windfall {

struct ExerciseProgress {
    bool isBegun = false;
    int step = 0;
    double bestScore = 0;
    double outOf = 0; // Zero until the work has been checked.

    bool isComplete() const { return outOf > 0 && bestScore >= outOf; }
    bool operator==(const ExerciseProgress&) const = default;
};

// A learner's progress and work, kept between launches. Each exercise has a folder with progress.json, which
// has a version, and work.sb3. One from a teacher also has its copy there, so it stays in the list.
class ProgressStore {
public:
    explicit ProgressStore(QString folder) : m_folder(std::move(folder)) {}

    // What cannot be read counts as not begun.
    ExerciseProgress progress(const QString& id) const;
    // It refuses to write over what a newer Windfall has kept.
    Result<> setProgress(const QString& id, const ExerciseProgress& progress) const;

    // Work that cannot be read is set aside as work.damaged, and is an error this once.
    Result<std::optional<Project>> work(const QString& id) const;
    Result<> setWork(const QString& id, const Project& project) const;

    Result<> keepExercise(const Exercise& exercise) const;
    // By title.
    QList<Exercise> keptExercises() const;

private:
    QString pathOf(const QString& id, const QString& file) const;
    Result<> write(const QString& id, const QString& file, const Result<QByteArray>& bytes) const;

    QString m_folder;
};

} // namespace windfall
