#include "projects/classroom/hand_in.h"

#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/exercise_file.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr QLatin1String metaKey("meta");
constexpr QLatin1String labelKey("windfall");
constexpr QLatin1String enclosedExercise("task.exercise");
constexpr qsizetype longestLabelText = 200;

} // namespace

Result<HandInLabel> HandInLabel::of(const Exercise& exercise, const QString& learner)
{
    const Result<QByteArray> file =
        bundledExerciseNames().contains(exercise.id) ? QByteArray() : writeExercise(exercise.forLearners());
    if (!file)
        return file.error();
    return HandInLabel{learner, exercise.id, exercise.title, *file};
}

Result<Exercise> HandInLabel::exercise() const
{
    if (!exerciseFile.isEmpty())
        return readExercise(exerciseFile, enclosedExercise);
    if (bundledExerciseNames().contains(exerciseId))
        return loadBundledExercise(exerciseId);
    return Error{QCoreApplication::translate("HandIn", "This Windfall does not have the exercise \"%1\".")
                     .arg(exerciseTitle)};
}

std::optional<HandInLabel> labelOn(const Project& project)
{
    const QJsonValue label = project.extras[metaKey][labelKey];
    const auto textOf = [&](QStringView key) {
        return label[key].toString().left(longestLabelText).simplified();
    };
    if (textOf(u"exercise").isEmpty())
        return std::nullopt;
    return HandInLabel{textOf(u"learner"), textOf(u"exercise"), textOf(u"title"),
                       project.extraFiles.value(enclosedExercise)};
}

Project withLabel(Project project, const HandInLabel& label)
{
    QJsonObject json = {
        {"learner", label.learner}, {"exercise", label.exerciseId}, {"title", label.exerciseTitle}};
    if (!label.exerciseFile.isEmpty()) {
        json.insert(u"file", enclosedExercise);
        project.extraFiles.insert(enclosedExercise, label.exerciseFile);
    }
    QJsonObject meta = project.extras[metaKey].toObject();
    meta.insert(labelKey, json);
    project.extras.insert(metaKey, meta);
    return project;
}

Project withoutLabel(Project project)
{
    QJsonObject meta = project.extras.take(metaKey).toObject();
    meta.remove(labelKey);
    if (!meta.isEmpty())
        project.extras.insert(metaKey, meta);
    project.extraFiles.remove(enclosedExercise);
    return project;
}

} // namespace windfall
