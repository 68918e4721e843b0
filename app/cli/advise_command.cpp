#include "app/cli/command.h"
#include "app/cli/shared_options.h"
#include "projects/coach/coach.h"
#include "projects/files/open_project.h"
#include "projects/files/project_warnings.h"
#include "projects/headless/headless_run.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace windfall::cli {
namespace {

QString adviceJsonLine(const Advice& advice)
{
    QJsonObject json = {{"kind", advice.kind}, {"sprite", advice.sprite}, {"message", advice.message()}};
    if (!advice.block.isEmpty())
        json.insert(u"block", advice.block);
    if (advice.frame > 0)
        json.insert(u"frame", advice.frame);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

ExitStatus adviseProject(const QCommandLineParser& given, Console& console)
{
    const Result<qint64> frames = given.isSet("frames")
                                      ? wholeNumberOption(given, "frames", 0, HeadlessRun::usualFrameLimit)
                                      : usualCoachFrames;
    const Result<QString> encoding = encodingIn(given);
    if (!frames || !encoding)
        return console.fail(frames ? encoding.error() : frames.error(), ExitStatus::BadCommand);
    const Result<InputScript> input = openInputScript(given.value("input"));
    if (!input)
        return console.fail(input.error());
    const Result<OpenedProject> opened =
        openProjectOrExample(given.positionalArguments().constFirst(), *encoding);
    if (!opened)
        return console.fail(opened.error());
    console.warn(opened->warnings + unsupportedBlocks(opened->project, Catalogue::standard()));
    for (const Advice& advice : adviseOn(opened->project, *input, *frames))
        console.print((given.isSet("json") ? adviceJsonLine(advice) : advice.kind + ": " + advice.message())
                      + u'\n');
    return ExitStatus::Done;
}

} // namespace

Command adviseCommand()
{
    return {.name = "advise",
            .arguments = "PROJECT",
            .fewestArguments = 1,
            .mostArguments = 1,
            .summary = CommandText::tr("Says what is likely to be wrong with a project's scripts."),
            .details = CommandText::tr(
                "It prints a line for each cause, the likeliest first, and nothing for a sound project."),
            .options = {inputOption(),
                        {"frames", "N", CommandText::tr("Watch N frames from the green flag. Default: 300.")},
                        {"json", {}, CommandText::tr("Print each line as a JSON object.")},
                        encodingOption()},
            .run = adviseProject};
}

} // namespace windfall::cli
