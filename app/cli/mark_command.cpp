#include "app/cli/command.h"
#include "app/cli/output_file.h"
#include "app/cli/output_guard.h"
#include "app/cli/shared_options.h"
#include "app/platform/desktop/marking_process.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/text_encoding.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/class_folder.h"
#include "projects/classroom/marking/reports.h"
#include "projects/files/disk.h"

namespace windfall::cli {
namespace {

void printScores(const Exercise& exercise, const QList<MarkedFile>& rows, Console& console)
{
    constexpr int scoreWidth = 7;
    for (const MarkedFile& row : rows) {
        const QString score =
            roundedText(row.verdict.score(exercise.checks())) + u'/' + roundedText(exercise.totalMarks());
        QString line = score.leftJustified(scoreWidth) + u' ' + row.name;
        for (const QString& remark : row.verdict.remarks())
            line += "  " + remark;
        // A learner's text must not steer the terminal.
        std::ranges::replace_if(
            line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
        console.print(line + u'\n');
    }
}

struct MarkRequest {
    QString csv;
    QString html;
    QString gradebook;
    QString roster;
    QString namesIn;
    CsvStyle csvStyle = CsvStyle::DecimalPoint;

    qsizetype reportsOnOutput() const { return QStringList{csv, html, gradebook}.count("-"); }
};

Result<MarkRequest> markRequestIn(const QCommandLineParser& given)
{
    MarkRequest request{given.value("csv"), given.value("html"), given.value("gradebook"),
                        given.value("roster"), given.value("names-in")};
    if (request.reportsOnOutput() > 1)
        return Error{CommandText::tr("Only one report can go to standard output.")};
    if (!request.roster.isEmpty() && request.gradebook.isEmpty())
        return Error{CommandText::tr("--roster needs --gradebook.")};
    const Result<CsvStyle> style = csvStyleIn(given);
    if (!style)
        return style.error();
    request.csvStyle = *style;
    Result<> sound = checkEncoding(request.namesIn);
    if (sound) {
        sound = checkOutputs(given.positionalArguments() << request.roster,
                             {{request.csv, OutputKind::Table},
                              {request.gradebook, OutputKind::Table},
                              {request.html, OutputKind::Page}});
    }
    return sound ? Result<MarkRequest>(request) : sound.error();
}

Result<Roster> rosterOf(const MarkRequest& request)
{
    if (request.roster.isEmpty())
        return Roster();
    const Result<QByteArray> bytes = readFile(request.roster);
    return bytes ? readRoster({.name = request.roster, .bytes = *bytes}, request.namesIn) : bytes.error();
}

ExitStatus markSubmissions(const QCommandLineParser& given, Console& console)
{
    const QStringList arguments = given.positionalArguments();
    const Result<MarkRequest> request = markRequestIn(given);
    if (!request)
        return console.fail(request.error(), ExitStatus::BadCommand);
    const Result<Exercise> exercise = openAnyExercise(arguments.first());
    if (!exercise)
        return console.fail(exercise.error());
    if (exercise->checks().isEmpty())
        return console.fail({CommandText::tr("The exercise \"%1\" has no checks.").arg(arguments.first())});
    const Result<Roster> roster = rosterOf(*request);
    if (!roster)
        return console.fail(roster.error());
    const Result<QList<Submission>> submissions = findSubmissions(arguments.sliced(1), request->namesIn);
    if (!submissions)
        return console.fail(submissions.error());
    if (std::ranges::all_of(*submissions, &Submission::isPaper))
        return console.fail({CommandText::tr("There is nothing to mark in \"%1\".").arg(arguments.at(1))});
    if (std::ranges::any_of(*submissions, &Submission::hasGuessedName)) {
        console.warn(
            {CommandText::tr("Some names are not UTF-8, so their letters may be wrong. Give their encoding "
                             "with --names-in, such as Big5, GBK or windows-1252.")});
    }

    const QList<MarkedFile> files = markClass(schemeOf(*exercise), *submissions);
    const QList<MarkedFile> rows = withoutPapers(files);
    if (request->reportsOnOutput() == 0)
        printScores(*exercise, rows, console);
    ExitStatus status = ExitStatus::Done;
    const auto write = [&](const QString& path, const QByteArray& report) {
        if (const Result<> written = writeResult(path, report, console); !written)
            status = console.fail(written.error());
    };
    const QString language = interfaceLanguage();
    if (!request->csv.isEmpty())
        write(request->csv, csvReport(*exercise, rows, language, request->csvStyle));
    if (!request->html.isEmpty())
        write(request->html, htmlReport(*exercise, rows, language));
    if (!request->gradebook.isEmpty())
        write(request->gradebook,
              csvGradebook(*exercise, gradebookOf(*exercise, files, *roster), language, request->csvStyle));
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
            .options = {{"gradebook", "FILE",
                         CommandText::tr("Writes a row for each learner, for a spreadsheet.")},
                        {"roster", "FILE",
                         CommandText::tr("The class's names, as CSV. It shows who is missing.")},
                        {"names-in", "ENCODING",
                         CommandText::tr("The encoding of names that are not UTF-8, such as Big5.")},
                        {"csv", "FILE", CommandText::tr("Writes a row for each file, for a spreadsheet.")},
                        {"html", "FILE", CommandText::tr("Writes a report with a picture of each stage.")},
                        decimalCommaOption()},
            .run = markSubmissions};
}

} // namespace windfall::cli
