#pragma once

#include <QByteArray>
#include <QPointF>
#include <QString>

#include <memory>
#include <optional>

class QImage;

namespace windfall {

class PaintedPicture;
class Picture;

// The file of a costume or sound, exactly as it was opened.
struct Asset {
    QByteArray bytes; // Empty if the project lacked the file.
    QString format;   // "svg", "png", "wav", ...
    QString id;       // The MD5 of the bytes, or what the project claimed it was.

    static Asset fromBytes(QByteArray bytes, QString format);

    QString fileName() const { return id + u'.' + format; }
    bool operator==(const Asset& other) const { return id == other.id && format == other.format; }
};

// A costume or backdrop. Copies share the picture, which is decoded when first needed.
class Costume {
public:
    Costume() = default;
    // `rotationCentre` is in the file's own units: an SVG's coordinates, or a bitmap's pixels, of which
    // `bitmapResolution` make one stage pixel. Without one, the costume turns about its middle.
    Costume(QString name, Asset asset, std::optional<QPointF> rotationCentre, double bitmapResolution = 1);

    // With the same name, and sharing what is the same in the picture. `pixels` are two to a stage pixel.
    Costume repainted(const QImage& pixels, QPointF rotationCentre) const;
    Costume repainted(const QByteArray& svg, QPointF rotationCentre) const;

    const QString& name() const { return m_name; }
    void setName(QString name) { m_name = std::move(name); }
    // A repainted costume has to make its file first, so this is not for every edit or frame.
    Asset asset() const;
    // Costumes with the same key have the same file.
    QString pictureKey() const { return m_asset.fileName(); }
    // Null unless it was repainted.
    const PaintedPicture* painted() const { return m_painted.get(); }
    QPointF rotationCentre() const { return m_rotationCentre; }
    void setRotationCentre(QPointF centre) { m_rotationCentre = centre; }
    double bitmapResolution() const { return m_bitmapResolution; }

    const Picture& picture() const { return *m_picture; }
    // The rotation centre in stage pixels from the picture's top left corner.
    QPointF pivot() const;

    bool operator==(const Costume& other) const;

private:
    Costume(QString name, std::shared_ptr<const PaintedPicture> painted, QPointF rotationCentre);

    QString m_name;
    Asset m_asset; // Only an id if there is m_painted.
    std::shared_ptr<const PaintedPicture> m_painted;
    QPointF m_rotationCentre;
    double m_bitmapResolution = 1;
    std::shared_ptr<const Picture> m_picture;
};

struct Sound {
    QString name;
    Asset asset;
    // Scripts are timed by these two, so a sound lasts as long with or without a sound device.
    double rate = 0;
    double sampleCount = 0;
    QString encoding; // The file's "format": "adpcm" or empty. Decoding does not trust it.

    double lengthMs() const { return rate > 0 && sampleCount > 0 ? sampleCount * 1000 / rate : 0; }
    bool operator==(const Sound&) const = default;
};

} // namespace windfall
