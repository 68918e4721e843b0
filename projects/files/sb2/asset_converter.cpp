#include "projects/files/sb2/asset_converter.h"

#include "projects/files/storage/json_values.h"
#include "sprites/drawing/bitmap_reader.h"
#include "sprites/model/project.h"
#include "sprites/svg/scratch2_svg.h"

#include <QBuffer>
#include <QPainter>

namespace windfall::sb2 {

Asset AssetConverter::asset(Json number, Json md5, QString (*knownFormat)(const QString&))
{
    const QString fileName = md5.toText();
    const QString ending = fileName.contains(u'.') ? fileName.section(u'.', 1) : knownFormat({});
    return m_package.asset({number.toText() + u'.' + ending, fileName}, fileName.section(u'.', 0, 0),
                           knownFormat(ending));
}

Costume AssetConverter::costume(Json json, bool isBackdrop)
{
    const double declared = json["bitmapResolution"].toNumber();
    const double resolution = declared == 0 ? 1 : declared;
    const Asset base = asset(json["baseLayerID"], json["baseLayerMD5"], costumeFormat);
    const bool hasText = !json["textLayerMD5"].toText().isEmpty();
    const Asset textLayer =
        hasText ? asset(json["textLayerID"], json["textLayerMD5"], costumeFormat) : Asset();
    const std::optional<QPointF> centre = isBackdrop
                                              ? QPointF(stageWidth, stageHeight) / 2 * resolution
                                              : readPoint(json["rotationCenterX"], json["rotationCenterY"]);
    return m_package.costume(json["costumeName"].toText(), upgraded(base, textLayer), centre, resolution);
}

Sound AssetConverter::sound(Json json)
{
    return {.name = json["soundName"].toText(),
            .asset = asset(json["soundID"], json["md5"], soundFormat),
            .rate = json["rate"].toNumber(),
            .sampleCount = json["sampleCount"].toNumber(),
            .encoding = json["format"].toText()};
}

Asset AssetConverter::upgraded(const Asset& base, const Asset& textLayer)
{
    const bool isVector = base.format == u"svg";
    if (base.bytes.isEmpty() || (!isVector && textLayer.bytes.isEmpty()))
        return base;
    const QString key = base.fileName() + (isVector ? QString() : textLayer.id);
    if (!m_upgraded.contains(key))
        m_upgraded.insert(key, isVector ? Asset::fromBytes(upgradeScratch2Svg(base.bytes), "svg")
                                        : withTextLayer(base, textLayer));
    return m_upgraded.value(key);
}

// Scratch 1 kept a costume's lettering in a picture of its own.
Asset AssetConverter::withTextLayer(const Asset& base, const Asset& textLayer)
{
    QImage image = decode(base).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return base;
    QPainter(&image).drawImage(0, 0, decode(textLayer));
    QBuffer file;
    return image.save(&file, "png") ? Asset::fromBytes(file.data(), "png") : base;
}

QImage AssetConverter::decode(const Asset& asset)
{
    constexpr qsizetype bytesPerPixel = 4;
    BitmapReader reader(asset.bytes);
    const QSize size = reader.size();
    if (reader.problem() != BitmapReader::Problem::None
        || !m_loading.allow(Loading::Limit::UnpackedBytes, bytesPerPixel * size.width() * size.height()))
        return {};
    return reader.read();
}

} // namespace windfall::sb2
