#include "app/cli/command.h"
#include "app/cli/output_file.h"
#include "app/cli/output_guard.h"
#include "app/cli/shared_options.h"
#include "interpreter/measuring/measurement_table.h"
#include "projects/files/limits.h"
#include "projects/files/open_project.h"
#include "projects/files/project_warnings.h"
#include "projects/headless/state_line.h"
#include "sprites/drawing/gif_encoder.h"
#include "sprites/drawing/stage_painter.h"

namespace windfall::cli {
namespace {

struct RunRequest {
    QString project;
    QString encoding;
    std::optional<qint64> frames;
    quint32 seed = 1;
    QString input;
    QString trace;
    QString state;
    QString screenshot;
    QString gif;
    QString csv;
    CsvStyle csvStyle = CsvStyle::DecimalPoint;
    QStringList watches;
    Units units;
};

Result<> readMeasuringOptions(const QCommandLineParser& given, RunRequest& request)
{
    request.csv = given.value("csv");
    request.watches = given.values("watch");
    if (request.csv.isEmpty() != request.watches.isEmpty())
        return Error{
            CommandText::tr("--csv and --watch need each other, as in --csv fall.csv --watch Player.y.")};
    const Result<CsvStyle> style = csvStyleIn(given);
    if (!style)
        return style.error();
    request.csvStyle = *style;
    if (!given.isSet("scale"))
        return {};
    if (request.csv.isEmpty())
        return Error{CommandText::tr("--scale needs --csv and --watch.")};
    const double scale = given.value("scale").toDouble();
    if (std::isnan(scale) || scale < Units::smallestScale || scale > Units::largestScale) {
        return Error{CommandText::tr("--scale needs the pixels in a metre, from %1 to %2, not \"%3\".")
                         .arg(QString::number(Units::smallestScale), QString::number(Units::largestScale),
                              given.value("scale"))};
    }
    request.units.pixelsPerMetre = scale;
    return {};
}

Result<RunRequest> readRunRequest(const QCommandLineParser& given)
{
    RunRequest request{.project = given.positionalArguments().constFirst(),
                       .input = given.value("input"),
                       .trace = given.value("trace"),
                       .state = given.value("state"),
                       .screenshot = given.value("screenshot"),
                       .gif = given.value("gif")};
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
    if (const Result<> read = readMeasuringOptions(given, request); !read)
        return read.error();
    const Result<QString> encoding = encodingIn(given);
    if (!encoding)
        return encoding.error();
    request.encoding = *encoding;
    const Result<> safe =
        checkOutputs({request.project, request.input}, {{request.trace, OutputKind::States},
                                                        {request.state, OutputKind::States},
                                                        {request.screenshot, OutputKind::Picture},
                                                        {request.gif, OutputKind::Animation},
                                                        {request.csv, OutputKind::Table}});
    if (!safe)
        return safe.error();
    return request;
}

// The CSV file of --watch, written as the frames go by. It does nothing unless one was asked for.
class WatchLog {
public:
    Result<> open(const RunRequest& request, const Project& project, Console& console)
    {
        if (request.csv.isEmpty())
            return {};
        const Result<QList<Watch>> watches = findWatches(project, request.watches);
        if (!watches)
            return watches.error();
        m_table.emplace(project, *watches, request.units, request.csvStyle);
        const Result<> opened = m_file.emplace(request.csv, console).open();
        return opened ? m_file->write(m_table->take()) : opened;
    }

    Result<> addFrame(const Runtime& runtime)
    {
        if (!m_table || !m_file)
            return {};
        m_table->measureFrame(runtime.frame(), runtime.world());
        return m_file->write(m_table->take());
    }

    Result<> finish()
    {
        if (!m_table || !m_file)
            return {};
        m_table->finish();
        const Result<> written = m_file->write(m_table->take());
        return written ? m_file->finish() : written;
    }

private:
    std::optional<MeasurementTable> m_table;
    std::optional<OutputFile> m_file;
};

// The same for the file of --gif.
class GifLog {
public:
    Result<> open(const RunRequest& request, Console& console)
    {
        return request.gif.isEmpty() ? Result<>() : m_file.emplace(request.gif, console).open();
    }

    Result<> addFrame(const Runtime& runtime)
    {
        if (!m_file)
            return {};
        m_hasFrame = true;
        m_encoder.addFrame(stagePicture(runtime.world()));
        return m_file->write(m_encoder.take());
    }

    // A run of no frames gives a still.
    Result<> finish(const Runtime& runtime)
    {
        if (!m_file)
            return {};
        if (!m_hasFrame)
            m_encoder.addFrame(stagePicture(runtime.world()));
        m_encoder.finish();
        const Result<> written = m_file->write(m_encoder.take());
        return written ? m_file->finish() : written;
    }

private:
    GifEncoder m_encoder{{stageWidth, stageHeight}, int(Units::framesPerSecond)};
    std::optional<OutputFile> m_file;
    bool m_hasFrame = false;
};

// Runs the frames and writes the trace, the CSV and the GIF. Gives what was said, if the last state is
// wanted.
Result<QList<Speech>> playFrames(HeadlessRun& run, const RunRequest& request, Console& console)
{
    WatchLog log;
    if (const Result<> opened = log.open(request, run.runtime().world().project(), console); !opened)
        return opened.error();
    GifLog gif;
    if (const Result<> opened = gif.open(request, console); !opened)
        return opened.error();
    std::optional<OutputFile> trace;
    if (!request.trace.isEmpty()) {
        if (const Result<> opened = trace.emplace(request.trace, console).open(); !opened)
            return opened.error();
    }
    QList<Speech> saidInRun;
    while (request.frames ? run.runtime().frame() < *request.frames : !run.isOver()) {
        run.runFrame();
        if (const Result<> written = log.addFrame(run.runtime()); !written)
            return written.error();
        if (const Result<> written = gif.addFrame(run.runtime()); !written)
            return written.error();
        const QList<Speech> said = run.takeSpeech();
        if (!request.state.isEmpty())
            saidInRun += said;
        if (saidInRun.size() > limits::speeches)
            return stateTooBig();
        if (!trace)
            continue;
        const Result<QByteArray> line = stateLine(run.runtime(), said);
        if (const Result<> written = line ? trace->write(*line) : line.error(); !written)
            return written.error();
    }
    if (const Result<> finished = trace ? trace->finish() : Result<>(); !finished)
        return finished.error();
    if (const Result<> finished = log.finish(); !finished)
        return finished.error();
    if (const Result<> finished = gif.finish(run.runtime()); !finished)
        return finished.error();
    return saidInRun + run.takeSpeech();
}

Result<> playAndReport(const RunRequest& request, Console& console)
{
    const Result<InputScript> input = openInputScript(request.input);
    if (!input)
        return input.error();
    const Result<OpenedProject> opened = openProjectOrExample(request.project, request.encoding);
    if (!opened)
        return opened.error();
    console.warn(opened->warnings + projectWarnings(opened->project));

    HeadlessRun run(opened->project, *input, {.seed = request.seed});
    if (!request.trace.isEmpty() || !request.state.isEmpty())
        run.recordSpeech();
    const Result<QList<Speech>> said = playFrames(run, request, console);
    if (!said)
        return said.error();
    console.warn(run.runtime().problems());
    if (!request.frames && !run.hasEnded()) {
        console.warn(
            {CommandText::tr("The run was cut off after %1 frames. Give --frames for another length.")
                 .arg(HeadlessRun::usualFrameLimit)});
    }

    Result<> written;
    if (!request.state.isEmpty()) {
        const Result<QByteArray> line = stateLine(run.runtime(), *said);
        written = line ? writeResult(request.state, *line, console) : line.error();
    }
    if (written && !request.screenshot.isEmpty())
        written = writeResult(request.screenshot, pngBytes(stagePicture(run.runtime().world())), console);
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
        .options =
            {{"frames", "N",
              CommandText::tr("Run exactly N frames. Default: until scripts and input end, at most 9000.")},
             {"seed", "S", CommandText::tr("Seed of the random numbers. Default: 1.")},
             inputOption(),
             {"trace", "FILE", CommandText::tr("Write the state after every frame, as JSON Lines.")},
             {"state", "FILE", CommandText::tr("Write the state after the last frame.")},
             {"screenshot", "FILE", CommandText::tr("Write the stage after the last frame, as a PNG.")},
             {"gif", "FILE", CommandText::tr("Write the stage in every frame, as a GIF that loops.")},
             {"csv", "FILE", CommandText::tr("Write what is watched after every frame, for a spreadsheet.")},
             {"watch", "SPRITE.NAME",
              CommandText::tr("A variable, or x, y, \"y velocity\", speed, ... May be repeated."), true},
             {"scale", "PIXELS",
              CommandText::tr("Measure in metres and seconds, with this many pixels in a metre.")},
             decimalCommaOption(),
             encodingOption()},
        .run = runProject};
}

} // namespace windfall::cli
