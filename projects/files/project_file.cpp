#include "projects/files/project_file.h"

#include "projects/files/limits.h"
#include "projects/files/normalise.h"
#include "projects/files/sb2/sb2_reader.h"
#include "projects/files/sb3/sb3_reader.h"
#include "projects/files/sb3/sb3_writer.h"
#include "projects/files/storage/package.h"

#include <QDir>

namespace windfall {
namespace {

struct ProjectFileText {
    Q_DECLARE_TR_FUNCTIONS(ProjectFile)
};

Result<Project> readAnyProject(const QByteArray& bytes, Loading& loading)
{
    Result<Package> package = Package::open(bytes, Package::Kind::Project, loading);
    if (!package)
        return package.error();
    if (package->description()["targets"].isArray())
        return sb3::readProject(*package, loading);
    if (package->description()["objName"].exists())
        return sb2::readProject(*package, loading);
    return Error{ProjectFileText::tr("It is not a Scratch project.")};
}

Result<Sprite> readAnySprite(const QByteArray& bytes, Loading& loading)
{
    Result<Package> package = Package::open(bytes, Package::Kind::Sprite, loading);
    if (!package)
        return package.error();
    if (package->description()["objName"].exists())
        return sb2::readSprite(*package, loading);
    if (package->description()["name"].exists())
        return sb3::readSprite(*package, loading);
    return Error{ProjectFileText::tr("It is not a Scratch sprite.")};
}

QList<Archive::Entry> entriesOf(const Archive::Entry& description, const Project& project)
{
    QList<Archive::Entry> entries;
    QSet<QString> names;
    const auto add = [&](const QString& name, const QByteArray& bytes) {
        if (!bytes.isEmpty() && !names.contains(name.toLower())) {
            names.insert(name.toLower());
            entries.append({name, bytes});
        }
    };
    add(description.name, description.bytes);
    for (const Sprite& sprite : project.sprites) {
        for (const Costume& costume : sprite.costumes)
            add(costume.asset().fileName(), costume.asset().bytes);
        for (const Sound& sound : sprite.sounds)
            add(sound.asset.fileName(), sound.asset.bytes);
    }
    for (const auto& [name, bytes] : project.extraFiles.asKeyValueRange())
        add(name, bytes);
    return entries;
}

// A file that could never be opened again must not take the place of one that can, so `read` tries it.
template <typename Read>
Result<QByteArray> packWithAssets(const QString& jsonName, const JsonWriter& json, const Project& project,
                                  Read read)
{
    if (json.isOverfull())
        return Error{
            ProjectFileText::tr("The project is too big to save. Empty its longest lists and try again.")};
    Loading trial;
    if (const auto readBack = read(json.bytes(), trial); !readBack || trial.refusal()) {
        //: %1 is a whole sentence that gives the cause.
        return Error{ProjectFileText::tr("The project is too big to save. %1 Take some away and try again.")
                         .arg((readBack ? *trial.refusal() : readBack.error()).message)};
    }

    const QList<Archive::Entry> entries = entriesOf({jsonName, json.bytes()}, project);
    qsizetype size = 0;
    for (const Archive::Entry& entry : entries)
        size += entry.bytes.size();
    if (size > limits::unpackedBytes)
        return Error{ProjectFileText::tr(
            "The project is too big to save. Delete some sounds or costumes and try again.")};
    return Archive::pack(entries);
}

} // namespace

Error cannotOpen(const QString& fileName, const Error& cause)
{
    //: %2 is a whole sentence that gives the cause.
    return {ProjectFileText::tr("\"%1\" cannot be opened. %2")
                .arg(QDir::toNativeSeparators(fileName), cause.message)};
}

Result<OpenedProject> readProject(const QByteArray& bytes, const QString& fileName)
{
    Loading loading;
    Result<Project> project = readAnyProject(bytes, loading);
    if (!project)
        return cannotOpen(fileName, project.error());
    if (loading.refusal())
        return cannotOpen(fileName, *loading.refusal());
    normaliseProject(*project, loading);
    return OpenedProject{std::move(*project), loading.warnings()};
}

Result<QByteArray> writeProject(const Project& project)
{
    return packWithAssets("project.json", sb3::describeProject(project), project, readAnyProject);
}

Result<ImportedSprite> importSprite(const Project& project, const QByteArray& bytes, const QString& fileName)
{
    Loading loading;
    Result<Sprite> sprite = readAnySprite(bytes, loading);
    if (!sprite)
        return cannotOpen(fileName, sprite.error());
    if (loading.refusal())
        return cannotOpen(fileName, *loading.refusal());
    ImportedSprite imported{.project = project, .sprite = sprite->id};
    normaliseNewSprite(imported.project, *sprite, loading);
    imported.warnings = loading.warnings();
    return imported;
}

Result<QByteArray> writeSprite(const Sprite& sprite)
{
    return packWithAssets("sprite.json", sb3::describeSprite(sprite), {.sprites = {sprite}}, readAnySprite);
}

} // namespace windfall
