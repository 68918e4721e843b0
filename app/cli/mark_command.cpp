#include "app/cli/command.h"
#include "app/cli/output_file.h"
#include "app/cli/output_guard.h"
#include "app/cli/shared_options.h"
#include "app/platform/desktop/marking_process.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/class_folder.h"
#include "projects/classroom/marking/reports.h"

namespace windfall::cli {
namespace {

void printScores(const Exercise& exercise, const QList<MarkedFile>& rows, Console& console)
{
    constexpr int scoreWidth = 7;
    for (const MarkedFile& row : rows) {
        const QString score =
            shortNumber(row.verdict.score(exercise.checks())) + u'/' + shortNumber(exercise.totalMarks());
        QString line = score.leftJustified(scoreWidth) + u' ' + row.name;
        for (const QString& remark : row.verdict.remarks())
            line += "  " + remark;
        // A learner's text must not steer the terminal.
        std::ranges::replace_if(
            line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
        console.print(line + u'\n');
    }
}

ExitStatus markSubmissions(const QCommandLineParser& given, Console& console)
{
    const QStringList arguments = given.positionalArguments();
    const QString csv = given.value("csv");
    const QString html = given.value("html");
    if (csv == u"-" && html == u"-")
        return console.fail({CommandText::tr("Only one report can go to standard output.")},
                            ExitStatus::BadCommand);
    const Result<CsvStyle> csvStyle = csvStyleIn(given);
    if (!csvStyle)
        return console.fail(csvStyle.error(), ExitStatus::BadCommand);
    if (const Result<> safe = checkOutputs(arguments, {{csv, OutputKind::Table}, {html, OutputKind::Page}});
        !safe)
        return console.fail(safe.error(), ExitStatus::BadCommand);
    const Result<Exercise> exercise = openAnyExercise(arguments.first());
    if (!exercise)
        return console.fail(exercise.error());
    if (exercise->checks().isEmpty())
        return console.fail({CommandText::tr("The exercise \"%1\" has no checks.").arg(arguments.first())});
    const Result<QList<Submission>> submissions = findSubmissions(arguments.sliced(1));
    if (!submissions)
        return console.fail(submissions.error());
    if (submissions->isEmpty())
        return console.fail({CommandText::tr("There is nothing to mark in \"%1\".").arg(arguments.at(1))});

    const QList<MarkedFile> rows = markClass(exercise->checker, *submissions);
    if (csv != u"-" && html != u"-")
        printScores(*exercise, rows, console);
    ExitStatus status = ExitStatus::Done;
    const auto write = [&](const QString& path, const QByteArray& report) {
        if (const Result<> written = writeResult(path, report, console); !written)
            status = console.fail(written.error());
    };
    if (!csv.isEmpty())
        write(csv, csvReport(*exercise, rows, interfaceLanguage(), *csvStyle));
    if (!html.isEmpty())
        write(html, htmlReport(*exercise, rows, interfaceLanguage()));
    return status;
}

} // namespace

Command markCommand()
{
    return {.name = "mark",
            .arguments = "EXERCISE FILE_OR_FOLDER...",
            .fewestArguments = 2,
            .mostArguments = Command::anyNumber,
            .summary = CommandText::tr("Marks submissions."),
            .details = CommandText::tr("EXERCISE is an .exercise file or the name of a bundled one.\n"
                                       "A zip of submissions counts as a folder."),
            .options = {{"csv", "FILE", CommandText::tr("Writes the marks for a spreadsheet.")},
                        {"html", "FILE", CommandText::tr("Writes a report with a picture of each stage.")},
                        decimalCommaOption()},
            .run = markSubmissions};
}

} // namespace windfall::cli
