#include "app/cli/command.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/exercise_file.h"

namespace windfall::cli {
namespace {

ExitStatus copyExercise(const QStringList& arguments, Console& console)
{
    if (!isExercisePath(arguments.value(1))) {
        return console.fail({CommandText::tr("After the exercise, name a file that ends in .exercise.")},
                            ExitStatus::BadCommand);
    }
    const Result<Exercise> exercise = openAnyExercise(arguments.first());
    if (!exercise)
        return console.fail(exercise.error());
    const Result<> saved = saveExercise(*exercise, arguments.last());
    return saved ? ExitStatus::Done : console.fail(saved.error());
}

ExitStatus listExercises(const QCommandLineParser& given, Console& console)
{
    if (!given.positionalArguments().isEmpty())
        return copyExercise(given.positionalArguments(), console);
    const QStringList names = bundledExerciseNames();
    const qsizetype width = std::ranges::max(names, {}, &QString::size).size();
    for (const QString& name : names) {
        const Exercise exercise = bundledExerciseTexts(name);
        console.print(name.leftJustified(width) + "  " + exercise.say(exercise.summary, commandLanguage())
                      + u'\n');
    }
    return ExitStatus::Done;
}

} // namespace

Command exercisesCommand()
{
    return {.name = "exercises",
            .arguments = "[NAME FILE]",
            .mostArguments = 2,
            .summary = CommandText::tr("Lists the bundled exercises."),
            .details = CommandText::tr(
                "With NAME and FILE, saves the teacher's copy of one, to change in the editor."),
            .run = listExercises};
}

} // namespace windfall::cli
