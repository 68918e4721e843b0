#pragma once

#include "projects/files/storage/package.h"

#include <QImage>

namespace windfall::sb2 {

// Reads Scratch 2's costumes and sounds, whose files are numbered instead of named by their content.
class AssetConverter {
public:
    AssetConverter(Package& package, Loading& loading) : m_package(package), m_loading(loading) {}

    Costume costume(Json json, bool isBackdrop);
    Sound sound(Json json);

private:
    Asset asset(Json number, Json md5, QString (*knownFormat)(const QString&));
    Asset upgraded(const Asset& base, const Asset& textLayer);
    Asset withTextLayer(const Asset& base, const Asset& textLayer);
    QImage decode(const Asset& asset);

    Package& m_package;
    Loading& m_loading;
    QHash<QString, Asset> m_upgraded;
};

} // namespace windfall::sb2
