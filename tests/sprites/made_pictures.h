#pragma once

#include "sprites/model/project.h"

#include <QBuffer>
#include <QImage>

namespace windfall {

inline QByteArray fileOf(const QImage& image, const char* format = "png")
{
    QBuffer file;
    image.save(&file, format, 90);
    return file.data();
}

inline QImage filledImage(QSize size, QRgb colour, QImage::Format format = QImage::Format_ARGB32)
{
    QImage image(size, format);
    image.fill(colour);
    return image;
}

// A red frame around a clear middle, which is quick to decode at any size.
inline Asset frameAsset(QSize size)
{
    constexpr int thickness = 8;
    QImage image = filledImage(size, 1, QImage::Format_Indexed8);
    image.setColorTable({qRgba(0, 0, 0, 0), qRgb(255, 0, 0)});
    for (int y = thickness; y < size.height() - thickness; ++y)
        std::fill_n(image.scanLine(y) + thickness, size.width() - 2 * thickness, 0);
    return Asset::fromBytes(fileOf(image), "png");
}

inline Costume vectorCostume(const QByteArray& svg)
{
    return {"vector", Asset::fromBytes(svg, "svg"), std::nullopt};
}

// A sprite for each costume, in the middle of a stage with this backdrop.
inline Project projectWith(const QList<Costume>& costumes,
                           const Costume& backdrop = vectorCostume("<svg viewBox='0 0 2 2'/>"))
{
    Project project{.sprites = {{.name = "Stage", .isStage = true, .costumes = {backdrop}}}};
    for (const Costume& costume : costumes) {
        const int layer = int(project.sprites.size());
        project.sprites.append({.name = QString::number(layer), .costumes = {costume}, .layer = layer});
    }
    return project;
}

} // namespace windfall
