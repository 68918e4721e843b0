#include "app/cli/command.h"
#include "app/cli/output_file.h"
#include "projects/any_project.h"
#include "projects/disk.h"
#include "projects/headless/state_line.h"
#include "projects/shortcomings.h"
#include "sprites/stage_painter.h"

#include <QBuffer>

namespace windfall::cli {
namespace {

struct RunRequest {
    QString project;
    std::optional<qint64> frames;
    quint32 seed = 1;
    QString input;
    QString trace;
    QString state;
    QString screenshot;
};

Result<qint64> wholeNumberOption(const QCommandLineParser& given, const QString& name, qint64 lowest,
                                 qint64 highest)
{
    bool isWhole = false;
    const qint64 number = given.value(name).toLongLong(&isWhole);
    if (isWhole && number >= lowest && number <= highest)
        return number;
    return Error{CommandText::tr("--%1 needs a whole number from %2 to %3, not \"%4\".")
                     .arg(name, QString::number(lowest), QString::number(highest), given.value(name))};
}

Result<RunRequest> readRunRequest(const QCommandLineParser& given)
{
    RunRequest request{.project = given.positionalArguments().constFirst(),
                       .input = given.value("input"),
                       .trace = given.value("trace"),
                       .state = given.value("state"),
                       .screenshot = given.value("screenshot")};
    if (given.isSet("frames")) {
        const Result<qint64> frames =
            wholeNumberOption(given, "frames", 0, std::numeric_limits<qint32>::max());
        if (!frames)
            return frames.error();
        request.frames = *frames;
    }
    if (given.isSet("seed")) {
        const Result<qint64> seed = wholeNumberOption(given, "seed", 0, std::numeric_limits<quint32>::max());
        if (!seed)
            return seed.error();
        request.seed = quint32(*seed);
    }
    const Result<> apart = checkOutputsAreApart({request.project, request.input},
                                                {request.trace, request.state, request.screenshot});
    if (!apart)
        return apart.error();
    return request;
}

Result<InputScript> openInputScript(const QString& path)
{
    if (path.isEmpty())
        return InputScript();
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? readInputScript(*bytes, path) : bytes.error();
}

// Runs the frames and writes the trace. Gives what was said, if the last state is wanted.
Result<QList<Speech>> playFrames(HeadlessRun& run, const RunRequest& request, Console& console)
{
    std::optional<OutputFile> trace;
    if (!request.trace.isEmpty()) {
        if (const Result<> opened = trace.emplace(request.trace, console).open(); !opened)
            return opened.error();
    }
    QList<Speech> saidInRun;
    while (request.frames ? run.runtime().frame() < *request.frames : !run.isOver()) {
        run.runFrame();
        if (!trace)
            continue;
        const QList<Speech> said = run.takeSpeech();
        if (const Result<> written = trace->write(stateLine(run.runtime(), said)); !written)
            return written.error();
        if (!request.state.isEmpty())
            saidInRun += said;
    }
    if (const Result<> finished = trace ? trace->finish() : Result<>(); !finished)
        return finished.error();
    return saidInRun + run.takeSpeech();
}

QByteArray screenshotPng(const World& world)
{
    QBuffer png;
    stagePicture(world).save(&png, "png");
    return png.data();
}

Result<> playAndReport(const RunRequest& request, Console& console)
{
    const Result<InputScript> input = openInputScript(request.input);
    if (!input)
        return input.error();
    const Result<OpenedProject> opened = openAnyProject(request.project);
    if (!opened)
        return opened.error();
    console.warn(opened->warnings + shortcomings(opened->project));

    HeadlessRun run(opened->project, *input, {.seed = request.seed});
    if (!request.trace.isEmpty() || !request.state.isEmpty())
        run.recordSpeech();
    const Result<QList<Speech>> said = playFrames(run, request, console);
    if (!said)
        return said.error();
    console.warn(run.runtime().problems());

    Result<> written;
    if (!request.state.isEmpty())
        written = writeResult(request.state, stateLine(run.runtime(), *said), console);
    if (written && !request.screenshot.isEmpty())
        written = writeResult(request.screenshot, screenshotPng(run.runtime().world()), console);
    return written;
}

ExitStatus runProject(const QCommandLineParser& given, Console& console)
{
    const Result<RunRequest> request = readRunRequest(given);
    if (!request)
        return console.fail(request.error(), ExitStatus::BadCommand);
    const Result<> played = playAndReport(*request, console);
    return played ? ExitStatus::Done : console.fail(played.error());
}

} // namespace

Command runCommand()
{
    return {
        .name = "run",
        .arguments = "PROJECT",
        .fewestArguments = 1,
        .mostArguments = 1,
        .summary = CommandText::tr("Runs a project without a window."),
        .details = CommandText::tr("The same project, seed and input always give the same result.\n"
                                   "\"-\" as an output file is standard output."),
        .options = {{"frames", "N",
                     CommandText::tr("Run exactly N frames. Default: until all scripts end, at most 9000.")},
                    {"seed", "S", CommandText::tr("Seed of the random numbers. Default: 1.")},
                    {"input", "FILE", CommandText::tr("Keys, mouse and answers, as JSON.")},
                    {"trace", "FILE", CommandText::tr("Write the state after every frame, as JSON Lines.")},
                    {"state", "FILE", CommandText::tr("Write the state after the last frame.")},
                    {"screenshot", "FILE",
                     CommandText::tr("Write the stage after the last frame, as a PNG.")}},
        .run = runProject};
}

} // namespace windfall::cli
