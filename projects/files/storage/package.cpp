#include "projects/files/storage/package.h"

#include "projects/files/limits.h"
#include "projects/files/sb/sb_converter.h"
#include "sprites/drawing/picture.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringDecoder>

namespace windfall {
namespace {

QStringView entryBaseName(QStringView name)
{
    return name.sliced(name.lastIndexOf(u'/') + 1);
}

bool isMacExtra(QStringView name)
{
    return name.contains(u"__MACOSX/") || entryBaseName(name).startsWith(u"._");
}

bool looksLikeJsonObject(const QByteArray& bytes)
{
    static const QRegularExpression start(R"(^\s*\{\s*("|\}|$))");
    return start.match(openingText(bytes)).hasMatch();
}

bool looksLikeScratch1Sprite(const QByteArray& bytes)
{
    return bytes.startsWith("ObjS");
}

} // namespace

QString openingText(const QByteArray& bytes)
{
    constexpr qsizetype enoughBytes = 1024;
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return QStringDecoder(encoding).decode(bytes.left(enoughBytes));
}

bool Package::recognises(const QByteArray& bytes)
{
    return Archive::looksLikeZip(bytes) || looksLikeJsonObject(bytes) || sb::looksLikeProject(bytes)
           || looksLikeScratch1Sprite(bytes);
}

Result<Package> Package::open(const QByteArray& bytes, Kind kind, Loading& loading)
{
    Package package(loading);
    Result<QByteArray> text = package.unpackDescription(bytes, kind, true);
    if (!text)
        return text.error();
    Result<JsonDocument> description = JsonDocument::parse(std::move(*text));
    if (!description)
        return description.error();
    package.m_description = std::move(*description);
    return package;
}

Result<QByteArray> Package::unpackDescription(const QByteArray& bytes, Kind kind, bool mayBeWrapped)
{
    const bool wantsProject = kind == Kind::Project;
    const Error notScratch{wantsProject ? tr("It is not a Scratch project.")
                                        : tr("It is not a Scratch sprite.")};
    if (bytes.isEmpty())
        return Error{tr("The file is empty.")};
    if (looksLikeScratch1Sprite(bytes))
        return Error{
            tr("It is a single sprite from Scratch 1.4. Only whole projects from it can be opened.")};
    if (sb::looksLikeProject(bytes))
        return wantsProject ? convertScratch1(bytes)
                            : Error{tr("It is a whole project, not a single sprite.")};
    if (!Archive::looksLikeZip(bytes))
        return looksLikeJsonObject(bytes) ? Result<QByteArray>(bytes) : notScratch;

    Result<Archive> archive = Archive::open(bytes);
    if (!archive)
        return archive.error();
    m_archive = std::move(*archive);
    if (m_archive->wasCutShort())
        m_loading->warn(tr("The end of the file is missing, so some costumes and sounds may be lost."));

    const QList<qsizetype> projects = findEntries({"/project.json"});
    const QList<qsizetype> sprites = findEntries({"/sprite.json"});
    const QList<qsizetype> wanted = wantsProject ? projects : sprites;
    const QList<qsizetype> wrapped =
        wantsProject ? findEntries({".sb3", ".sb2", ".sb"}) : findEntries({".sprite3", ".sprite2"});
    if (wanted.size() == 1) {
        const QString& name = m_archive->names().at(wanted.first());
        indexAssets(QStringView(name).chopped(entryBaseName(name).size()));
        return unpack(wanted.first(), limits::jsonBytes);
    }
    if (wanted.size() > 1 || wrapped.size() > 1)
        return Error{tr("It holds more than one Scratch file. Unzip it and open the one you want.")};
    if (!sprites.isEmpty())
        return Error{tr("It is a single sprite. Open a project first, then add the sprite to it.")};
    if (!projects.isEmpty())
        return Error{tr("It is a whole project, not a single sprite.")};
    if (m_archive->wasCutShort())
        return Error{tr("The file is damaged or only part of it is there.")};
    if (wrapped.isEmpty() || !mayBeWrapped)
        return notScratch;
    const Result<QByteArray> inner = unpack(wrapped.first(), limits::unpackedBytes);
    return inner ? unpackDescription(*inner, kind, false) : inner;
}

// The files that it gives stand in for entries that have been unpacked.
Result<QByteArray> Package::convertScratch1(const QByteArray& bytes)
{
    const Result<sb::Scratch2Parts> parts = sb::convertToScratch2(bytes);
    if (!parts)
        return parts.error();
    for (const auto& [name, file] : parts->files.asKeyValueRange()) {
        const qsizetype entry = m_entries.size();
        m_entries.insert(name, entry);
        m_assets.insert(entry, Asset::fromBytes(file, {}));
    }
    return parts->description;
}

// Of the entries with one of these endings, those that are in the fewest folders.
QList<qsizetype> Package::findEntries(const QStringList& endings) const
{
    QMap<qsizetype, QMap<QString, qsizetype>> byFolders;
    const QStringList& names = m_archive->names();
    for (qsizetype entry = 0; entry < names.size(); ++entry) {
        const QString path = u'/' + names[entry].toLower();
        const auto endsPath = [&](const QString& ending) { return path.endsWith(ending); };
        if (!isMacExtra(names[entry]) && std::ranges::any_of(endings, endsPath))
            byFolders[path.count(u'/')].insert(path, entry);
    }
    return byFolders.isEmpty() ? QList<qsizetype>() : byFolders.first().values();
}

Result<QByteArray> Package::unpack(qsizetype entry, qsizetype mostBytes)
{
    const QString name = entryBaseName(m_archive->names().at(entry)).toString();
    const Archive::Content content = m_archive->read(entry, mostBytes);
    if (content.fault == Archive::Fault::Locked)
        return Error{tr("It is locked with a password.")};
    if (content.fault == Archive::Fault::Damaged)
        return Error{tr("Its main part, %1, is damaged.").arg(name)};
    if (content.fault == Archive::Fault::TooLarge)
        return Error{tr("Its main part, %1, unpacks to more than %2 MB.")
                         .arg(name, QString::number(mostBytes / limits::megabyte))};
    if (!m_loading->allow(Loading::Limit::UnpackedBytes, content.bytes.size()))
        return *m_loading->refusal();
    return content.bytes;
}

// Files beside the description win over those of the same name elsewhere.
void Package::indexAssets(QStringView folder)
{
    const QStringList& names = m_archive->names();
    for (qsizetype entry = 0; entry < names.size(); ++entry) {
        const QStringView baseName = entryBaseName(names[entry]);
        const QString key = baseName.toString().toLower();
        const bool isBeside = QStringView(names[entry]).chopped(baseName.size()) == folder;
        if (!isMacExtra(names[entry]) && (isBeside || !m_entries.contains(key)))
            m_entries.insert(key, entry);
    }
}

const Asset& Package::unpackAsset(qsizetype entry)
{
    if (const auto known = m_assets.constFind(entry); known != m_assets.cend())
        return *known;
    const qsizetype left = m_loading->left(Loading::Limit::UnpackedBytes);
    const Archive::Content content = m_archive->read(entry, left);
    const qsizetype size = content.fault == Archive::Fault::TooLarge ? left + 1 : content.bytes.size();
    const bool isUsable =
        m_loading->allow(Loading::Limit::UnpackedBytes, size) && content.fault == Archive::Fault::None;
    return *m_assets.insert(entry, Asset::fromBytes(isUsable ? content.bytes : QByteArray(), {}));
}

Asset Package::asset(const QStringList& fileNames, const QString& claimedId, const QString& format)
{
    for (const QString& fileName : fileNames) {
        const qsizetype entry = m_entries.value(fileName.toLower(), -1);
        if (entry < 0 || m_loading->refusal())
            continue;
        if (const Asset& found = unpackAsset(entry); !found.bytes.isEmpty())
            return {.bytes = found.bytes, .format = format, .id = found.id};
    }
    static const QRegularExpression md5(QRegularExpression::anchoredPattern("[0-9a-fA-F]{32}"));
    const bool isValid = md5.match(claimedId).hasMatch();
    return {.format = format, .id = isValid ? claimedId : Asset::fromBytes(claimedId.toUtf8(), {}).id};
}

QMap<QString, QByteArray> Package::filesNamedIn(const QJsonValue& json)
{
    QMap<QString, QByteArray> files;
    for (QList<QJsonValue> values = {json}; !values.isEmpty() && !m_loading->refusal();) {
        const QJsonValue value = values.takeLast();
        for (const auto& member : value.toObject())
            values.append(member);
        for (const auto& item : value.toArray())
            values.append(item);
        const QString name = value.toString();
        if (const qsizetype entry = m_entries.value(name.toLower(), -1); entry >= 0 && !name.isEmpty()) {
            if (const QByteArray bytes = unpackAsset(entry).bytes; !bytes.isEmpty())
                files.insert(name, bytes);
        }
    }
    return files;
}

Costume Package::costume(const QString& name, const Asset& asset, std::optional<QPointF> rotationCentre,
                         double bitmapResolution)
{
    // Scratch knows two resolutions, and takes any bitmap that does not say 1 to be of the finer.
    const double resolution = asset.format == u"svg" || bitmapResolution == 1 ? 1 : 2;
    const QString key = asset.fileName() + QString::number(resolution);
    if (!m_costumes.contains(key))
        m_costumes.insert(key, Costume({}, asset, QPointF(), resolution));
    Costume costume = m_costumes.value(key);
    costume.setName(name);
    costume.setRotationCentre(rotationCentre ? *rotationCentre : costume.picture().fileRect().center());
    return costume;
}

QString costumeFormat(const QString& claimed)
{
    static const QStringList formats = {"png", "svg", "jpg", "jpeg", "bmp", "gif"};
    return formats.contains(claimed.toLower()) ? claimed.toLower() : formats.first();
}

QString soundFormat(const QString& claimed)
{
    return claimed.toLower() == u"mp3" ? "mp3" : "wav";
}

} // namespace windfall
