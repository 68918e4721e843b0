// Runs random projects on Windfall and on Scratch's virtual machine, and compares every frame.
// Start it with the script `run` in this folder, which fetches Scratch.

#include "app/platform/disk.h"
#include "blocks/number_text.h"
#include "projects/files/project_file.h"
#include "projects/files/text/project_text.h"
#include "projects/headless/state_line.h"
#include "tests/interpreter/differential/shrink.h"
#include "tests/support/input_script_writer.h"
#include "tests/support/random_project.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

using namespace windfall;

namespace {

constexpr int framesOfATrial = 40;

// Ends early once the trace is long: hundreds of clones would keep Scratch busy for minutes.
Trace windfallTrace(const Trial& trial)
{
    constexpr qsizetype enoughBytes = 400'000;
    HeadlessRun run(trial.project, trial.input, {.seed = trial.seed});
    run.recordSpeech();
    Trace trace;
    for (qsizetype bytes = 0; trace.size() < trial.frames && bytes < enoughBytes;) {
        run.runFrame();
        const QByteArray line = *stateLine(run.runtime(), run.takeSpeech());
        trace.append(QJsonDocument::fromJson(line).object());
        bytes += line.size();
    }
    return trace;
}

QString shown(const QJsonValue& value)
{
    constexpr qsizetype longest = 200;
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).left(longest);
}

// JavaScript leaves the last bit of sin, log and their kin to each engine.
bool differInLastBits(const QJsonValue& scratch, const QJsonValue& ours)
{
    constexpr double tolerance = 1e-9;
    const double expected = scratch.isString() ? textToNumber(scratch.toString()) : scratch.toDouble(qQNaN());
    const double actual = ours.isString() ? textToNumber(ours.toString()) : ours.toDouble(qQNaN());
    return expected != actual && std::isfinite(expected)
           && std::abs(expected - actual) <= tolerance * std::max(1.0, std::abs(expected));
}

std::optional<QString> findDifference(const QJsonValue& scratch, const QJsonValue& ours, const QString& path)
{
    if (scratch == ours || differInLastBits(scratch, ours))
        return std::nullopt;
    for (const QString& key : scratch.toObject().keys()) {
        if (auto difference = findDifference(scratch[key], ours[key], path + u'.' + key))
            return difference;
    }
    for (qsizetype index = 0; index < scratch.toArray().size(); ++index) {
        if (auto difference = findDifference(scratch[index], ours[index], path + QString("[%1]").arg(index)))
            return difference;
    }
    const bool hasSameParts = (scratch.isObject() && scratch.toObject().keys() == ours.toObject().keys())
                              || (scratch.isArray() && scratch.toArray().size() == ours.toArray().size());
    if (hasSameParts && scratch.type() == ours.type())
        return std::nullopt;
    return QString("%1 is %2 in Scratch and %3 here").arg(path, shown(scratch), shown(ours));
}

struct Difference {
    int frame = 0; // Zero if Scratch could not run the project.
    QString text;
};

std::optional<Difference> compare(Trial trial, ScratchProcess& scratch)
{
    const Trace ours = windfallTrace(trial);
    trial.frames = int(ours.size());
    const Result<Trace> expected = scratch.run(trial);
    if (!expected)
        return Difference{.text = expected.error().message};
    for (int frame = 1; frame <= trial.frames; ++frame) {
        const QJsonObject state = expected->value(frame - 1);
        if (state.isEmpty())
            return Difference{.text = "Scratch's trace cannot be read."};
        if (const auto difference = findDifference(state, ours[frame - 1], QString("frame %1: ").arg(frame)))
            return Difference{frame, *difference};
    }
    return std::nullopt;
}

void explain(Trial trial, const Difference& difference, ScratchProcess& scratch, QTextStream& out)
{
    trial.frames = difference.frame;
    trial = shrink(trial, [&](const Trial& smaller) {
        return compare(smaller, scratch).value_or(Difference()).frame > 0;
    });
    const QString path = QString("seed-%1.sb3").arg(trial.seed);
    out << "Shrunk: " << compare(trial, scratch).value_or(difference).text << '\n'
        << writeProjectText(trial.project) << "\nInput: " << writeInputScript(trial.input) << '\n';
    const Result<QByteArray> bytes = writeProject(trial.project);
    const Result<> saved = bytes ? saveFile(path, *bytes) : bytes.error();
    out << (saved ? "Saved as " + path : saved.error().message) << Qt::endl;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    options.addOptions({{"server", "The script that runs Scratch.", "FILE"},
                        {"first", "The first seed.", "N", "1"},
                        {"count", "How many projects.", "N", "500"},
                        {"shrink", "Cut each project that differs down to what matters, and print it."}});
    options.process(application);
    const quint32 first = options.value("first").toUInt();
    const quint32 count = options.value("count").toUInt();
    if (count == 0 || !options.isSet("server"))
        options.showHelp(2);

    QTextStream out(stdout);
    ScratchProcess scratch(options.value("server"));
    quint32 agreeing = 0;
    for (quint32 seed = first; seed - first < count; ++seed) {
        const Trial trial{randomProject(seed), randomInput(seed, framesOfATrial), seed, framesOfATrial};
        const std::optional<Difference> difference = compare(trial, scratch);
        if (!difference) {
            ++agreeing;
            continue;
        }
        out << "seed " << seed << ": " << difference->text << Qt::endl;
        if (options.isSet("shrink") && difference->frame > 0)
            explain(trial, *difference, scratch, out);
    }
    out << agreeing << " of " << count << " projects agree." << Qt::endl;
    return agreeing == count ? 0 : 1;
}
