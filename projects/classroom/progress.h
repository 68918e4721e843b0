#pragma once

#include "projects/classroom/exercise.h"
#include "projects/restore/store.h"
#include <QSet>

namespace windfall {

struct ExerciseProgress {
    bool isBegun = false;
    int step = 0;
    double bestScore = 0;
    double outOf = 0;        // Zero until the work has been checked.
    bool isHandedIn = false; // It has been saved as a file.
    bool isChangedSinceHandIn = false;
    QSet<int> doneSteps;
    QMap<int, int> answers; // The one that was last chosen, by step.

    bool isComplete() const { return outOf > 0 && bestScore >= outOf; }
    bool operator==(const ExerciseProgress&) const = default;
};

// A learner's progress and work, kept between launches. Each exercise has a progress.json, which has a
// version, and a work.sb3. One from a teacher also has its copy there, so it stays in the list.
class ProgressStore {
public:
    explicit ProgressStore(Store& store) : m_store(&store) {}

    // Whoever writes for an exercise has this first. Null while another window has it.
    std::unique_ptr<Store::Claim> claim(const QString& id) const;

    // What cannot be read counts as not begun.
    ExerciseProgress progress(const QString& id) const;
    // It refuses to write over what a newer Windfall has kept.
    Result<> setProgress(const QString& id, const ExerciseProgress& progress) const;

    // Work that is damaged is set aside as work.damaged, and is an error this once.
    Result<std::optional<Project>> work(const QString& id) const;
    Result<> setWork(const QString& id, const Project& project) const;

    Result<> keepExercise(const Exercise& exercise) const;
    std::optional<Exercise> keptExercise(const QString& id) const;
    // By title.
    QList<Exercise> keptExercises() const;

private:
    Result<> write(const QString& id, const QString& name, const Result<QByteArray>& bytes) const;

    Store* m_store;
};

} // namespace windfall
