#include "tests/projects/fuzzing/seeds.h"

#include "projects/bundled/examples/examples.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"
#include "projects/files/text/project_text.h"
#include "sprites/audio/sound_file.h"
#include "tests/support/file_fixtures.h"
#include "tests/support/input_script_writer.h"
#include "tests/support/random_project.h"
#include "tests/support/sb_writer.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

namespace windfall::fuzzing {
namespace {

constexpr quint32 randomSeedCount = 8;

QByteArrayList filesInSeeds(const QString& pattern)
{
    QByteArrayList files;
    for (const QFileInfo& file : QDir(FUZZING_TESTS_DIR "/seeds").entryInfoList({pattern}))
        files.append(*readFile(file.filePath()));
    return files;
}

QByteArray firstEntryOf(const QByteArray& zip)
{
    return Archive::open(zip)->read(0, limits::jsonBytes).bytes;
}

QByteArray sbWithScripts()
{
    fixtures::SbWriter sb;
    const auto number = fixtures::SbWriter::real(2.5);
    const auto dog =
        sb.sprite({.name = "Dog", .lists = {sb.text("xs"), sb.list("xs", {sb.utf8("ż"), number})}});
    const auto change =
        sb.block("changeVariable", {sb.text("n"), sb.text("changeVar:by:"), sb.block("abs", {number})});
    const auto body =
        sb.array({change, sb.block("pointTowards:", {dog}), sb.block("penColor:", {sb.colour(0x1020FF)})});
    const auto script =
        sb.script({sb.block("EventHatMorph", {sb.text("Scratch-StartClicked")}),
                   sb.block("doForeverIf", {sb.block("touching:", {sb.text("edge")}), body})});
    const auto comment = sb.script({sb.block("scratchComment", {sb.text("Try it")})});
    return sb.file({.variables = {sb.text("n"), number}}, {sb.sprite({.scripts = {script, comment}}), dog});
}

QByteArray sbWithMedia()
{
    fixtures::SbWriter sb;
    const QByteArray packed = QByteArray::fromHex("06 04 05 6c 0a 00123456 0b 7c0003e0 001f0000");
    QByteArrayList media = {sb.costume("palette", sb.form(3, 2, 2, sb.words("abcdefgh"), {sb.colour(0xFF)})),
                            sb.plainSound("plain", packed, 11025)};
    for (const int depth : {1, 2, 4, 8, 16, 32})
        media.append(sb.costume("packed", sb.form(3, 2, depth, sb.bytes(packed))));
    for (const int bits : {2, 3, 4, 5})
        media.append(sb.packedSound("packed", packed, bits, 22050));
    return sb.file({}, {sb.sprite({.media = media})});
}

} // namespace

QByteArrayList sb3Seeds()
{
    QByteArrayList seeds = {*writeProject(*loadExample("gravity-velocity")),
                            fixtures::zipped({{"a/b.sb3", fixtures::sb3WithBlocks({})}})};
    seeds.append(firstEntryOf(seeds.first()));
    for (quint32 seed = 1; seed <= randomSeedCount; ++seed)
        seeds.append(firstEntryOf(*writeProject(randomProject(seed))));
    return seeds;
}

QByteArrayList sb2Seeds()
{
    const QByteArray description = filesInSeeds("scratch-2.json").first();
    return {description, fixtures::zipped({{"project.json", description}, {"0.svg", fixtures::squareSvg}})};
}

QByteArrayList sbSeeds()
{
    return {sbWithScripts(), sbWithMedia()};
}

QByteArrayList spriteSeeds()
{
    const QJsonObject oldProject = QJsonDocument::fromJson(sb2Seeds().first()).object();
    QByteArrayList seeds = {*writeSprite(randomProject(1).sprites.last()),
                            QJsonDocument(oldProject[u"children"][0].toObject()).toJson()};
    for (quint32 seed = 1; seed <= randomSeedCount; ++seed)
        seeds.append(firstEntryOf(*writeSprite(randomProject(seed).sprites.last())));
    return seeds;
}

QByteArrayList exerciseSeeds()
{
    QByteArrayList seeds;
    for (const QString& name : bundledExerciseNames().first(3)) {
        const Exercise exercise = *loadBundledExercise(name);
        const QByteArray file = *writeExercise(exercise.forLearners());
        seeds.append(
            {file, firstEntryOf(file), firstEntryOf(*writeProject(projectAround(exercise.checker)))});
    }
    return seeds;
}

QByteArrayList scriptTextSeeds()
{
    QByteArrayList seeds = {writeProjectText(*loadExample("gravity-newton")).toUtf8()};
    for (quint32 seed = 1; seed <= randomSeedCount; ++seed) {
        const auto& languages = BlockLanguage::all();
        seeds.append(writeProjectText(randomProject(seed), languages[seed % languages.size()]).toUtf8());
    }
    return seeds;
}

QByteArrayList rosterSeeds()
{
    return {"Class 7B\n\nFirst name;Last name;ID\nAda;\"O'Birch\";1\n小明;王;2\n", "Birch, Ada\nEze, Bo\n"};
}

QByteArrayList tableSeeds()
{
    return {"mass_A;;\nt;x;y\n(s);(m);(m)\n0,0;1,5E+2;NaN\n0,1;\"1.234,5\";-2\n0,2;3 m;.5\n0,3;4;1\n",
            "Time (s) Run #1,Position (m) Run #1\n0,1\n1,4\n2,9\n3,16\n4,2\n"};
}

QByteArrayList notebookSeeds()
{
    return {*readFile(CLASSROOM_TESTS_DIR "/../lab/notebook-1.json"), R"({"format": 1})"};
}

QByteArrayList inputFileSeeds()
{
    return {writeInputScript(randomInput(1, 20)), writeInputScript(randomInput(2, 40))};
}

QByteArrayList svgSeeds()
{
    return filesInSeeds("*.svg") << fixtures::squareSvg;
}

QByteArrayList imageSeeds()
{
    QImage image(9, 5, QImage::Format_ARGB32);
    image.fill(QColor(200, 40, 90, 128));
    QByteArrayList seeds = filesInSeeds("*.gif");
    for (const char* format : {"png", "jpeg", "bmp"}) {
        QBuffer file;
        image.save(&file, format);
        seeds.append(file.data());
    }
    return seeds;
}

QByteArrayList soundSeeds()
{
    return filesInSeeds("tone.*") << filesInSeeds("tone-*");
}

} // namespace windfall::fuzzing
