#include "app/cli/command.h"
#include "app/cli/output_file.h"
#include "app/cli/output_guard.h"
#include "app/cli/shared_options.h"
#include "projects/files/open_project.h"
#include "projects/files/project_warnings.h"
#include "projects/files/text/project_text.h"

namespace windfall::cli {
namespace {

ExitStatus convertProject(const QCommandLineParser& given, Console& console)
{
    const QStringList paths = given.positionalArguments();
    const QString& output = paths.last();
    const bool wantsText = output == u"-" || isScriptTextPath(output);
    if (!wantsText && !output.endsWith(u".sb3", Qt::CaseInsensitive))
        return console.fail({CommandText::tr("The name \"%1\" must end in .sb3 or .txt.").arg(output)},
                            ExitStatus::BadCommand);

    const Result<QString> encoding = encodingIn(given);
    if (!encoding)
        return console.fail(encoding.error(), ExitStatus::BadCommand);
    if (const Result<> safe = wantsText ? checkOutputs({}, {{output, OutputKind::ScriptText}}) : Result<>();
        !safe)
        return console.fail(safe.error(), ExitStatus::BadCommand);

    const Result<OpenedProject> opened = openProjectOrExample(paths.first(), *encoding);
    if (!opened)
        return console.fail(opened.error());
    const QStringList warnings = opened->warnings + missingAssets(opened->project);
    console.warn(warnings);
    if (!warnings.isEmpty() && isSameFile(paths.first(), output)) {
        return console.fail(
            {CommandText::tr(
                 "\"%1\" was not read whole, so it is not replaced. Pick another name for the new file.")
                 .arg(output)});
    }

    const Result<QByteArray> bytes =
        wantsText ? writeProjectText(opened->project).toUtf8() : writeProject(opened->project);
    const Result<> written = bytes ? writeResult(output, *bytes, console) : bytes.error();
    return written ? ExitStatus::Done : console.fail(written.error());
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .arguments = "IN OUT",
            .fewestArguments = 2,
            .mostArguments = 2,
            .summary = CommandText::tr("Saves a project as .sb3 or as script text."),
            .details = CommandText::tr("IN is an .sb3, .sb2, .sb or .txt file, or the name of an example.\n"
                                       "OUT ends in .sb3 or .txt. \"-\" prints the text."),
            .options = {encodingOption()},
            .run = convertProject};
}

} // namespace windfall::cli
