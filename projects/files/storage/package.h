#pragma once

#include "projects/files/storage/archive.h"
#include "projects/files/storage/json.h"
#include "projects/files/storage/loading.h"
#include "sprites/model/asset.h"

#include <QHash>
#include <QMap>

namespace windfall {

// A Scratch file as a JSON description and the assets beside it, however people have repacked it:
// in a folder, with a Mac's extra entries, zipped once more, or as the bare JSON. An .sb is seen as an .sb2.
class Package {
    Q_DECLARE_TR_FUNCTIONS(Package)

public:
    enum class Kind { Project, Sprite };

    // Whether the bytes begin as a Scratch file does, though open() may yet refuse them.
    static bool recognises(const QByteArray& bytes);
    static Result<Package> open(const QByteArray& bytes, Kind kind, Loading& loading);

    // Valid while the package stays where it is.
    Json description() const { return m_description.root(); }

    // The first of `fileNames` that is there. If none is, the asset is empty and keeps `claimedId`.
    Asset asset(const QStringList& fileNames, const QString& claimedId, const QString& format);
    // The files that are named anywhere in `json`, by name.
    QMap<QString, QByteArray> filesNamedIn(const QJsonValue& json);
    // Costumes made of the same file share one picture, so it is decoded once.
    Costume costume(const QString& name, const Asset& asset, std::optional<QPointF> rotationCentre,
                    double bitmapResolution);

private:
    explicit Package(Loading& loading) : m_loading(&loading) {}

    Result<QByteArray> unpackDescription(const QByteArray& bytes, Kind kind, bool mayBeWrapped);
    Result<QByteArray> convertScratch1(const QByteArray& bytes);
    Result<QByteArray> unpack(qsizetype entry, qsizetype mostBytes);
    QList<qsizetype> findEntries(const QStringList& endings) const;
    void indexAssets(QStringView folder);
    const Asset& unpackAsset(qsizetype entry);

    Loading* m_loading;
    std::optional<Archive> m_archive;
    JsonDocument m_description;
    QHash<QString, qsizetype> m_entries; // By lower-case name without the folder.
    QHash<qsizetype, Asset> m_assets;
    QHash<QString, Costume> m_costumes;
};

// The first few lines of a file, for telling what kind it is.
QString openingText(const QByteArray& bytes);

// The formats that Scratch accepts. Anything else becomes the usual one; decoding goes by content.
QString costumeFormat(const QString& claimed);
QString soundFormat(const QString& claimed);

} // namespace windfall
