#include "app/cli/command.h"
#include "app/platform/disk.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/text/project_text.h"

#include <QFileInfo>

namespace windfall::cli {
namespace {

// Ids are left out, since each copy has its own.
bool holdsTheSame(const Project& first, const Project& second)
{
    const auto haveSameAssets = [](const Sprite& one, const Sprite& other) {
        return one.costumes == other.costumes && one.sounds == other.sounds;
    };
    return writeProjectText(first) == writeProjectText(second)
           && std::ranges::equal(first.sprites, second.sprites, haveSameAssets);
}

bool isUnchangedCopy(const QString& path, const QByteArray& freshBytes)
{
    const Result<Exercise> old = openExercise(path);
    const Result<Exercise> fresh = readExercise(freshBytes, path);
    return old && fresh && old->id == fresh->id && haveSameTexts(*old, *fresh)
           && holdsTheSame(old->starter, fresh->starter)
           && holdsTheSame(projectAround(old->checker), projectAround(fresh->checker))
           && (!old->answer || (fresh->answer && holdsTheSame(*old->answer, *fresh->answer)));
}

ExitStatus copyExercise(const QStringList& arguments, Console& console)
{
    if (!isExercisePath(arguments.value(1))) {
        return console.fail({CommandText::tr("After the exercise, name a file that ends in .exercise.")},
                            ExitStatus::BadCommand);
    }
    const Result<Exercise> exercise = openAnyExercise(arguments.first());
    if (!exercise)
        return console.fail(exercise.error());
    const Result<QByteArray> bytes = writeExercise(*exercise);
    if (!bytes)
        return console.fail(bytes.error());
    const QString& path = arguments.last();
    if (const QFileInfo old(path); old.isFile() && old.size() > 0 && !isUnchangedCopy(path, *bytes)) {
        return console.fail(
            {CommandText::tr("\"%1\" holds work that would be lost. Pick another name, or delete it first.")
                 .arg(path)});
    }
    const Result<> saved = saveFile(path, *bytes);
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
        console.print(name.leftJustified(width) + "  " + exercise.say(exercise.summary, interfaceLanguage())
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
