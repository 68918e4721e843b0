#include "projects/bundled/library/library.h"

#include "projects/files/disk.h"
#include "sprites/audio/sound_recipe.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <algorithm>

namespace windfall {
namespace {

QString libraryPath(const QString& file)
{
    return QStringLiteral(":/library/") + file;
}

QJsonDocument libraryJson(const QString& file)
{
    const Result<QByteArray> bytes = readFile(libraryPath(file));
    return bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
}

QJsonArray libraryIndex(LibraryKind kind)
{
    switch (kind) {
    case LibraryKind::Sprite:
        return libraryJson("sprites.json").array();
    case LibraryKind::Backdrop:
        return libraryJson("backdrops.json").array();
    case LibraryKind::Sound:
        return libraryJson("sounds.json").array();
    }
    return {};
}

Result<QJsonObject> libraryEntry(LibraryKind kind, const QString& id)
{
    const QJsonArray index = libraryIndex(kind);
    for (const QJsonValue entry : index) {
        if (entry["id"] == id)
            return entry.toObject();
    }
    return Error{QCoreApplication::translate("Library", "The library has nothing called \"%1\".").arg(id)};
}

QString libraryName(const QJsonObject& entry, const QString& language)
{
    return LocalisedText::fromJson(entry["name"]).in(language);
}

bool hasEveryWord(const LibraryItem& item, const QStringList& words)
{
    const QString known = (item.name.inEveryLanguage() + item.tags.inEveryLanguage()).join(u' ');
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return known.contains(word, Qt::CaseInsensitive); });
}

Result<Costume> libraryCostume(const QString& name, const QString& file, const QJsonArray& centre = {})
{
    const Result<QByteArray> bytes = readFile(libraryPath(file + ".svg"));
    if (!bytes)
        return bytes.error();
    std::optional<QPointF> rotationCentre;
    if (!centre.isEmpty())
        rotationCentre = QPointF(centre[0].toDouble(), centre[1].toDouble());
    return Costume(name, Asset::fromBytes(*bytes, "svg"), rotationCentre);
}

// A sprite with one costume is one file. Otherwise it is a folder with a file for each costume.
Result<QList<Costume>> libraryCostumes(const QJsonObject& entry, const QString& language)
{
    const QString path = "sprites/" + entry["id"].toString();
    QList<std::pair<QString, QString>> namesAndFiles;
    const QJsonObject names = libraryJson("costume_names.json").object();
    for (const QString& stem : entry["costumes"].toVariant().toStringList())
        namesAndFiles.append({LocalisedText::fromJson(names[stem]).in(language), path + u'/' + stem});
    if (namesAndFiles.isEmpty())
        namesAndFiles.append({libraryName(entry, language), path});

    QList<Costume> costumes;
    for (const auto& [name, file] : namesAndFiles) {
        const Result<Costume> costume = libraryCostume(name, file, entry["centre"].toArray());
        if (!costume)
            return costume.error();
        costumes.append(*costume);
    }
    return costumes;
}

} // namespace

QList<LibraryItem> libraryItems(LibraryKind kind, const QString& search)
{
    const QStringList words = search.simplified().split(u' ', Qt::SkipEmptyParts);
    const QJsonArray index = libraryIndex(kind);
    QList<LibraryItem> items;
    for (const QJsonValue entry : index) {
        const LibraryItem item = {.kind = kind,
                                  .id = entry["id"].toString(),
                                  .name = LocalisedText::fromJson(entry["name"]),
                                  .tags = LocalisedText::fromJson(entry["tags"])};
        if (hasEveryWord(item, words))
            items.append(item);
    }
    // Enter takes the first, so a name counts for more than a tag.
    std::stable_partition(items.begin(), items.end(), [&](const LibraryItem& item) {
        return item.name.inEveryLanguage().contains(words.join(u' '), Qt::CaseInsensitive);
    });
    return items;
}

QString anyLibraryItem(LibraryKind kind)
{
    const QList<LibraryItem> items = libraryItems(kind);
    return items[QRandomGenerator::global()->bounded(int(items.size()))].id;
}

Result<Sprite> librarySprite(const QString& id, const QString& language)
{
    const Result<QJsonObject> entry = libraryEntry(LibraryKind::Sprite, id);
    if (!entry)
        return entry.error();
    const Result<QList<Costume>> costumes = libraryCostumes(*entry, language);
    if (!costumes)
        return costumes.error();

    Sprite sprite = {.name = libraryName(*entry, language), .costumes = *costumes};
    sprite.pose.y = entry->value("y").toDouble();
    for (const QString& soundId : entry->value("sounds").toVariant().toStringList()) {
        const Result<Sound> sound = librarySound(soundId, language);
        if (!sound)
            return sound.error();
        sprite.sounds.append(*sound);
    }
    return sprite;
}

Result<Costume> libraryBackdrop(const QString& id, const QString& language)
{
    const Result<QJsonObject> entry = libraryEntry(LibraryKind::Backdrop, id);
    if (!entry)
        return entry.error();
    return libraryCostume(libraryName(*entry, language), "backdrops/" + id);
}

Result<Sound> librarySound(const QString& id, const QString& language)
{
    const Result<QJsonObject> entry = libraryEntry(LibraryKind::Sound, id);
    if (!entry)
        return entry.error();
    return soundFromRecipe(libraryName(*entry, language), libraryJson("sounds/" + id + ".json").object());
}

Project newProject()
{
    // The library is compiled in, so these cannot be missing.
    const Sprite stage = {.name = "Stage", .isStage = true, .costumes = {*libraryBackdrop("orchard")}};
    Sprite ground = *librarySprite("ground");
    ground.layer = 1;
    Sprite pip = *librarySprite("pip");
    pip.layer = 2;
    pip.pose.y = 60;
    return {.sprites = {stage, pip, ground}};
}

QString applicationIconPath()
{
    return libraryPath("icon.svg");
}

QString mascotPicturePath()
{
    return libraryPath("sprites/pip/stand.svg");
}

} // namespace windfall
