#pragma once

#include "blocks/result.h"
#include "projects/classroom/exercise.h"
#include "projects/files/user_file.h"

// An exercise as one file: a zip of exercise.json, starter.sb3, checks.sb3 and, in the teacher's copy,
// answer.sb3. See docs/teachers.md.

namespace windfall {

constexpr int exerciseFormatVersion = 2;
inline constexpr QLatin1String exerciseEnding("exercise");

bool isExercisePath(const QString& path);
// By its content, or else by its ending: a damaged one is still meant to be an exercise.
bool isExerciseFile(const UserFile& file);

// `fileName` is only for messages.
Result<Exercise> readExercise(const QByteArray& bytes, const QString& fileName);
Result<Exercise> openExercise(const QString& path);
// A file wins over a bundled exercise of its name.
Result<Exercise> openAnyExercise(const QString& pathOrName);

// A changed copy of a bundled exercise must not share its progress, nor that of another such copy.
Exercise withOwnId(Exercise exercise, const UserFile& file);

Result<QByteArray> writeExercise(const Exercise& exercise);

} // namespace windfall
