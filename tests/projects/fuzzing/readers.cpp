#include "tests/projects/fuzzing/readers.h"

#include "app/features/assets/costume_import.h"
#include "app/features/paint/artwork/artwork.h"
#include "projects/bundled/examples/examples.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/gradebook.h"
#include "projects/files/open_project.h"
#include "projects/files/project_warnings.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/project_text.h"
#include "projects/headless/state_line.h"
#include "projects/lab/notebook_file.h"
#include "sprites/audio/sound_file.h"
#include "sprites/drawing/picture.h"
#include "sprites/drawing/stage_painter.h"
#include "tests/projects/fuzzing/seeds.h"
#include "tests/support/engine_comparison.h"
#include "tests/support/file_fixtures.h"
#include "tests/support/hot_scripts.h"
#include "tests/support/input_script_writer.h"
#include "tests/support/random_project.h"

namespace windfall::fuzzing {
namespace {

constexpr QSize smallStage(48, 36);

class HastyPacer final : public Pacer {
public:
    bool allowsPass(int passesInFrame) override { return passesInFrame < 3; }
    bool allowsMoreSteps(qint64) override { return false; }
};

template <typename T>
T promised(const Result<T>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *result;
}

Result<> useProject(const Project& project)
{
    projectWarnings(project);
    writeProjectText(project);
    Runtime runtime(project);
    runtime.apply(GreenFlag{});
    HastyPacer pacer;
    for (int frame = 1; frame <= 2; ++frame) {
        runtime.beginFrame(frameTimeMs(frame));
        runtime.continueFrame(pacer);
    }
    for (const Monitor& monitor : project.monitors)
        runtime.monitorValue(monitor);
    stagePicture(runtime.world(), smallStage);
    promised(readProject(promised(writeProject(runtime.world().snapshot())), "saved.sb3"));
    return {};
}

Result<> useProjectFile(const QByteArray& bytes)
{
    const Result<OpenedProject> opened = readProject(bytes, "fuzz.sb3");
    return opened ? useProject(opened->project) : opened.error();
}

Result<> useSpriteFile(const QByteArray& bytes)
{
    static const Project host =
        promised(projectFromText(u"//@ variable score: 1\n//@ list xs\n//@ sprite A"));
    const Result<ImportedSprite> imported = importSprite(host, bytes, "fuzz.sprite3");
    return imported ? useProject(imported->project) : imported.error();
}

// Bare JSON takes the place of the checks, if it has sprites, or else of the description.
QByteArray asExerciseFile(const QByteArray& bytes)
{
    if (Archive::looksLikeZip(bytes))
        return bytes;
    static const QByteArray checks = promised(writeProject(projectAround(newChecker())));
    static const QByteArray starter =
        promised(writeProject(promised(projectFromText(u"//@ sprite Player\n//@ sprite Ground: y -100"))));
    const QByteArray description = fixtures::json("{'format':'windfall-exercise','version':1,'id':'a'}");
    const bool holdsChecks = bytes.contains("targets");
    return fixtures::zipped({{"exercise.json", holdsChecks ? description : bytes},
                             {"checks.sb3", holdsChecks ? bytes : checks},
                             {"starter.sb3", starter}});
}

Result<> useExerciseFile(const QByteArray& bytes)
{
    const Result<Exercise> exercise = readExercise(asExerciseFile(bytes), "fuzz.exercise");
    if (!exercise)
        return exercise.error();
    exercise->totalMarks();
    exercise->say(exercise->title, "zh_TW");
    promised(readExercise(promised(writeExercise(*exercise)), "saved.exercise"));
    return {};
}

Result<> useScriptText(const QByteArray& bytes)
{
    const Result<OpenedProject> reading = openProjectFile({"fuzz.txt", bytes});
    if (!reading)
        return reading.error();
    Project project = reading->project;
    const SpriteId sprite = project.sprites.last().id;
    pasteText(project, sprite, QString::fromUtf8(bytes.right(400))).addTo(project, sprite);
    return useProject(project);
}

Result<> useRoster(const QByteArray& bytes)
{
    const Result<Roster> roster = readRoster({"fuzz.csv", bytes});
    if (!roster)
        return roster.error();
    gradebookOf({}, {}, *roster);
    return {};
}

Result<> useTable(const QByteArray& bytes)
{
    const Result<RealData> data = RealData::read("fuzz.csv", bytes);
    if (!data)
        return data.error();
    const DataOverlay overlay(*data);
    overlay.gapTo(overlay.values());
    fitSmoothPiece(overlay.values(), -1e9, 1e9, std::nullopt);
    return {};
}

Result<> useNotebook(const QByteArray& bytes)
{
    static const Project host = promised(projectFromText(u"//@ variable g: 1\n//@ sprite Ball"));
    Project project = host;
    project.extraFiles = {{"lab.json", bytes}, {"lab-data.txt", tableSeeds().constFirst()}};
    const Result<Notebook> notebook = notebookIn(project);
    if (!notebook)
        return notebook.error();
    for (const PastRun& run : notebook->runs) {
        for (const Watch& watch : run.watches)
            run.recording.series(watch, run.recording.frames(), notebook->units());
    }
    if (const std::optional<RealData>& data = notebook->data)
        DataOverlay(*data).shiftOver({});
    promised(notebookIn(withNotebook(project, *notebook)));
    return {};
}

Result<> useInputFile(const QByteArray& bytes)
{
    const Result<InputScript> input = readInputScript(bytes, "fuzz.json");
    if (!input)
        return input.error();
    static const Project project = promised(projectFromText(
        u"when [any v] key pressed\ngo to [mouse-pointer v]\n\nwhen this sprite clicked\nask [?] and wait"));
    HeadlessRun run(project, promised(readInputScript(writeInputScript(*input), "saved.json")));
    run.runFrames(5);
    promised(stateLine(run.runtime()));
    return {};
}

void useCostume(const Costume& costume)
{
    const Picture& picture = costume.picture();
    picture.thumbnail(smallStage);
    if (const auto artwork = paint::Artwork::open(costume, {}); artwork && picture.isVector())
        (*artwork)->toCostume({});
}

// A project's costume is drawn whether or not an import would have accepted it.
Result<> usePicture(const QByteArray& bytes, const QString& format)
{
    useCostume({"fuzz", Asset::fromBytes(bytes, format), std::nullopt});
    const auto imported = importCostumeFiles({{.name = "fuzz." + format, .bytes = bytes}});
    return imported ? Result<>() : imported.error();
}

// Not a reader of its own, but the way to fuzz the bytecode and the machine code.
Result<> useEveryEngine(const QByteArray& bytes)
{
    const Result<Project> project = projectFromText(QString::fromUtf8(bytes));
    if (!project)
        return project.error();
    if (const QString difference = firstDifferenceOfEngines(*project, 2, 300); !difference.isEmpty())
        qFatal("%s", qPrintable(difference));
    return {};
}

QByteArrayList hotSeeds()
{
    QByteArrayList seeds;
    for (quint32 seed = 1; seed <= 12; ++seed)
        seeds.append(hotProjectText(seed).toUtf8());
    return seeds;
}

Result<> useSoundFile(const QByteArray& bytes)
{
    measureSound(bytes);
    static_cast<void>(decodeSound(bytes));
    const Result<Sound> sound = importSound("fuzz", bytes);
    if (!sound)
        return sound.error();
    promised(inspectSound(sound->asset.bytes));
    return {};
}

} // namespace

QList<Reader> allReaders()
{
    return {{"sb3", useProjectFile, sb3Seeds},
            {"sb2", useProjectFile, sb2Seeds},
            {"sb", useProjectFile, sbSeeds},
            {"sprite3", useSpriteFile, spriteSeeds},
            {"exercise", useExerciseFile, exerciseSeeds},
            {"script-text", useScriptText, scriptTextSeeds},
            {"engines", useEveryEngine, hotSeeds},
            {"roster", useRoster, rosterSeeds},
            {"table", useTable, tableSeeds},
            {"notebook", useNotebook, notebookSeeds},
            {"input-file", useInputFile, inputFileSeeds},
            {"svg", [](const QByteArray& bytes) { return usePicture(bytes, "svg"); }, svgSeeds},
            {"image", [](const QByteArray& bytes) { return usePicture(bytes, "png"); }, imageSeeds},
            {"sound", useSoundFile, soundSeeds}};
}

} // namespace windfall::fuzzing
