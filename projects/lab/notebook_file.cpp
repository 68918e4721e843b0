#include "projects/lab/notebook_file.h"

#include "interpreter/timeline.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {
namespace {

struct NotebookText {
    Q_DECLARE_TR_FUNCTIONS(Notebook)
};

constexpr int notebookFormat = 1;
constexpr QLatin1String notebookKey("windfallLab");
constexpr QLatin1String notebookEntry("lab.json");
constexpr QLatin1String dataEntry("lab-data.txt");
constexpr qsizetype mostNotebookBytes = 40 << 20;
constexpr qsizetype mostTracks = 40;
constexpr qsizetype mostSketches = 100;
constexpr std::array pageNames = {"time", "against", "lists", "experiment"};
constexpr std::array outcomeNames = {"last", "highest", "lowest", "duration"};

template <typename Enum, size_t count>
Enum namedIn(const std::array<const char*, count>& names, const QJsonValue& json)
{
    const auto found =
        std::ranges::find(names, json.toString(), [](const char* name) { return QString(name); });
    return Enum(found == names.end() ? 0 : found - names.begin());
}

template <typename Items, typename Write>
QJsonArray arrayOfEach(const Items& items, Write write)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(write(item));
    return array;
}

template <typename Read>
auto eachIn(const QJsonValue& json, qsizetype most, Read read)
{
    const QJsonArray array = json.toArray();
    QList<decltype(read(json))> items;
    for (qsizetype index = 0; index < std::min(array.size(), most); ++index)
        items.append(read(array[index]));
    return items;
}

double boundedNumber(const QJsonValue& json, double usual, double lowest, double highest)
{
    return std::clamp(json.toDouble(usual), lowest, highest);
}

// What is not measured is written as null.
QJsonValue pointJson(QPointF point)
{
    return QJsonArray{point.x(), point.y()};
}

QPointF pointIn(const QJsonValue& json)
{
    return {json[0].toDouble(), json[1].toDouble(notMeasured)};
}

QJsonValue watchJson(const Watch& watch)
{
    QJsonObject json = {{"sprite", watch.spriteName}, {"quantity", quantityName(watch.quantity)}};
    if (!watch.isMeasured())
        json.insert(u"name", watch.variableName);
    if (watch.quantity == Quantity::Distance)
        json.insert(u"to", watch.otherName);
    if (watch.clone > 0)
        json.insert(u"clone", watch.clone);
    return json;
}

// Ids are not saved. Its names stand in for them, so that watches that differ stay different.
Watch watchIn(const QJsonValue& json)
{
    Watch watch{.spriteName = json["sprite"].toString(),
                .variableName = json["name"].toString(),
                .clone = std::max(0, json["clone"].toInt()),
                .otherName = json["to"].toString()};
    for (int index = 0; index <= int(Quantity::List); ++index) {
        if (json["quantity"] == quantityName(Quantity(index)))
            watch.quantity = Quantity(index);
    }
    watch.sprite = watch.spriteName;
    watch.variableId = watch.variableName;
    watch.otherSprite = watch.otherName;
    return watch;
}

QJsonValue optionalWatchJson(const std::optional<Watch>& watch)
{
    return watch ? watchJson(*watch) : QJsonValue();
}

std::optional<Watch> optionalWatchIn(const QJsonValue& json)
{
    return json.isObject() ? std::optional(watchIn(json)) : std::nullopt;
}

QJsonValue sketchJson(const Sketch& sketch)
{
    QJsonArray points;
    for (const auto& [x, y] : sketch.points.asKeyValueRange())
        points.append(pointJson({x, y}));
    return QJsonObject{{"page", pageNames.at(size_t(sketch.page))},
                       {"of", watchJson(sketch.watch)},
                       {"against", optionalWatchJson(sketch.against)},
                       {"points", points}};
}

Sketch sketchIn(const QJsonValue& json)
{
    Sketch sketch{namedIn<PlotPage>(pageNames, json["page"]), watchIn(json["of"]),
                  optionalWatchIn(json["against"])};
    for (const QPointF point : eachIn(json["points"], Timeline::Limits().frames * 2, pointIn))
        sketch.points.insert(point.x(), point.y());
    return sketch;
}

// A run follows every sprite and variable, and only those that are or were plotted are worth their bytes.
QJsonValue runJson(const PastRun& run, const Notebook& notebook, const Project& project)
{
    QList<Watch> wanted = run.watches;
    for (const PlottedWatch& plotted : notebook.plotted)
        wanted.append(run.recording.counterpartOf(plotted.watch).value_or(plotted.watch));
    if (notebook.against)
        wanted.append(run.recording.counterpartOf(*notebook.against).value_or(*notebook.against));
    const bool needsAllMovers = std::ranges::any_of(wanted, &Watch::needsGravity);
    const Recording needed(
        wanted + (needsAllMovers ? run.recording.movers().mid(0, mostTracks / 2) : QList<Watch>()));
    // A sprite may have been renamed since.
    const auto presentJson = [&](const Watch& watch) { return watchJson(watch.in(project).value_or(watch)); };
    QJsonArray tracks;
    for (const Recording::Track& track : run.recording.tracks()) {
        const auto partJson = [](const Series& part) { return arrayOfEach(part.values, std::identity()); };
        if (needed.covers(track.watch))
            tracks.append(
                QJsonObject{{"of", presentJson(track.watch)}, {"parts", arrayOfEach(track.parts, partJson)}});
    }
    return QJsonObject{{"name", run.name},
                       {"colour", run.colour},
                       {"otherProject", run.isOfOtherProject},
                       {"movedToStart", run.isMovedToStart},
                       {"plotted", arrayOfEach(run.watches, presentJson)},
                       {"firstFrame", run.recording.frames().first},
                       {"tracks", tracks}};
}

PastRun runIn(const QJsonValue& json)
{
    const qint64 first = std::max(1, json["firstFrame"].toInt());
    Stretch frames{first, first - 1};
    const auto partIn = [&](const QJsonValue& part) {
        const QList<double> values = eachIn(part, Timeline::Limits().frames + 1, [](const QJsonValue& value) {
            return value.toDouble(notMeasured);
        });
        frames.last = std::max<qint64>(frames.last, first + values.size() - 1);
        return Series{first, {values.begin(), values.end()}};
    };
    const QList<Recording::Track> tracks = eachIn(json["tracks"], mostTracks, [&](const QJsonValue& track) {
        return Recording::Track{watchIn(track["of"]), eachIn(track["parts"], 3, partIn)};
    });
    return {.name = json["name"].toString(),
            .recording = Recording::ofTracks(frames, tracks),
            .watches = eachIn(json["plotted"], Notebook::mostWatches, watchIn),
            .isOfOtherProject = json["otherProject"].toBool(),
            .isMovedToStart = json["movedToStart"].toBool(),
            .colour = std::clamp(json["colour"].toInt(), 0, Notebook::mostRuns - 1)};
}

QJsonObject dataJson(const RealData& data)
{
    const RealData::Choices& choices = data.choices;
    return {{"name", data.name},
            {"of", watchJson(data.watch)},
            {"timeColumn", choices.timeColumn},
            {"valueColumn", choices.valueColumn},
            {"sidewaysColumn", choices.sidewaysColumn},
            {"startRow", choices.startRow},
            {"secondsPerUnit", choices.secondsPerUnit},
            {"metresPerUnit", choices.metresPerUnit},
            {"shift", choices.shift ? pointJson(*choices.shift) : QJsonValue()}};
}

Result<RealData> dataIn(const QJsonValue& json, const QByteArray& bytes)
{
    Result<RealData> data = RealData::read(json["name"].toString(), bytes);
    if (!data)
        return data;
    const int last = int(data->table.columns.size()) - 1;
    data->watch = watchIn(json["of"]);
    data->choices = {.timeColumn = std::clamp(json["timeColumn"].toInt(), 0, last),
                     .valueColumn = std::clamp(json["valueColumn"].toInt(), 0, last),
                     .sidewaysColumn = std::clamp(json["sidewaysColumn"].toInt(-1), -1, last),
                     .startRow = std::max(0, json["startRow"].toInt()),
                     .secondsPerUnit = boundedNumber(json["secondsPerUnit"], 1, 1e-9, 1e9),
                     .metresPerUnit = boundedNumber(json["metresPerUnit"], 1, -1e9, 1e9)};
    if (const QPointF shift = pointIn(json["shift"]); isMeasured(shift))
        data->choices.shift = shift;
    return data;
}

QJsonObject experimentJson(const Experiment& experiment)
{
    return {{"variable", watchJson(experiment.variable)},
            {"from", experiment.from},
            {"to", experiment.to},
            {"step", experiment.step},
            {"observed", watchJson(experiment.observed)},
            {"outcome", outcomeNames.at(size_t(experiment.outcome))},
            {"seconds", experiment.seconds},
            {"results", arrayOfEach(experiment.results, pointJson)}};
}

Experiment experimentIn(const QJsonValue& json)
{
    return {.variable = watchIn(json["variable"]),
            .from = json["from"].toDouble(),
            .to = json["to"].toDouble(),
            .step = json["step"].toDouble(1),
            .observed = watchIn(json["observed"]),
            .outcome = namedIn<Experiment::Outcome>(outcomeNames, json["outcome"]),
            .seconds = boundedNumber(json["seconds"], 10, 0.1, Experiment::longestSeconds),
            .results = eachIn(json["results"], Experiment::mostRuns, pointIn)};
}

QJsonObject notebookJson(const Notebook& notebook, const Project& project)
{
    const auto plottedJson = [](const PlottedWatch& plotted) {
        return QJsonObject{{"of", watchJson(plotted.watch)}, {"colour", plotted.colour}};
    };
    const EnergyBasis& energy = notebook.energy;
    const ReportWords& words = notebook.words;
    return {{"format", notebookFormat},
            {"plotted", arrayOfEach(notebook.plotted, plottedJson)},
            {"page", pageNames.at(size_t(notebook.page))},
            {"against", optionalWatchJson(notebook.against)},
            {"againstList", optionalWatchJson(notebook.againstList)},
            {"metres", notebook.usesMetres},
            {"pixelsPerMetre", notebook.pixelsPerMetre},
            {"energy", QJsonObject{{"mass", energy.mass},
                                   {"gravity", energy.gravity.value_or(notMeasured)},
                                   {"groundY", energy.groundY}}},
            {"trail", notebook.showsTrail},
            {"arrows", notebook.showsArrows},
            {"sketches", arrayOfEach(notebook.sketches, sketchJson)},
            {"runs",
             arrayOfEach(notebook.runs, [&](const PastRun& run) { return runJson(run, notebook, project); })},
            {"data", notebook.data ? dataJson(*notebook.data) : QJsonValue()},
            {"experiment", notebook.experiment ? experimentJson(*notebook.experiment) : QJsonValue()},
            {"report", QJsonObject{{"title", words.title},
                                   {"author", words.author},
                                   {"question", words.question},
                                   {"prediction", words.prediction},
                                   {"findings", words.findings}}}};
}

Notebook notebookWithoutDataIn(const QJsonDocument& json)
{
    const auto plottedIn = [](const QJsonValue& plotted) {
        return PlottedWatch{.watch = watchIn(plotted["of"]),
                            .colour = std::clamp(plotted["colour"].toInt(), 0, Notebook::mostWatches - 1)};
    };
    const QJsonValue energy = json["energy"];
    const QJsonValue words = json["report"];
    return {
        .plotted = eachIn(json["plotted"], Notebook::mostWatches, plottedIn),
        .page = namedIn<PlotPage>(pageNames, json["page"]),
        .against = optionalWatchIn(json["against"]),
        .againstList = optionalWatchIn(json["againstList"]),
        .usesMetres = json["metres"].toBool(),
        .pixelsPerMetre =
            boundedNumber(json["pixelsPerMetre"], 10, Units::smallestScale, Units::largestScale),
        .energy = {energy["mass"].toDouble(1),
                   energy["gravity"].isDouble() ? std::optional(energy["gravity"].toDouble()) : std::nullopt,
                   energy["groundY"].toDouble(EnergyBasis().groundY)},
        .showsTrail = json["trail"].toBool(true),
        .showsArrows = json["arrows"].toBool(true),
        .sketches = eachIn(json["sketches"], mostSketches, sketchIn),
        .runs = eachIn(json["runs"], Notebook::mostRuns, runIn),
        .experiment =
            json["experiment"].isObject() ? std::optional(experimentIn(json["experiment"])) : std::nullopt,
        .words = {words["title"].toString(), words["author"].toString(), words["question"].toString(),
                  words["prediction"].toString(), words["findings"].toString()}};
}

} // namespace

bool hasNotebook(const Project& project)
{
    return project.extraFiles.contains(notebookEntry);
}

Result<Notebook> notebookIn(const Project& project)
{
    const QByteArray bytes = project.extraFiles.value(notebookEntry);
    const QJsonDocument json =
        bytes.size() > mostNotebookBytes ? QJsonDocument() : QJsonDocument::fromJson(bytes);
    if (json["format"].toInt() > notebookFormat)
        return Error{NotebookText::tr("Its lab was saved by a newer Windfall. Update Windfall to see it.")};
    const Error damaged{NotebookText::tr("What its lab had saved is damaged, so the lab starts empty.")};
    if (json["format"] != notebookFormat)
        return damaged;
    Notebook notebook = notebookWithoutDataIn(json);
    if (json["data"].isObject()) {
        const Result<RealData> data = dataIn(json["data"], project.extraFiles.value(dataEntry));
        if (!data)
            return damaged;
        notebook.data = *data;
    }
    return notebook;
}

Project withNotebook(Project project, const Notebook& notebook)
{
    project.extraFiles.insert(notebookEntry,
                              QJsonDocument(notebookJson(notebook, project)).toJson(QJsonDocument::Compact));
    QJsonArray entries = {notebookEntry};
    if (notebook.data) {
        project.extraFiles.insert(dataEntry, notebook.data->bytes);
        entries.append(dataEntry);
    } else {
        project.extraFiles.remove(dataEntry);
    }
    QJsonObject meta = project.extras.value(u"meta").toObject();
    meta.insert(notebookKey, entries);
    project.extras.insert(u"meta", meta);
    return project;
}

} // namespace windfall
