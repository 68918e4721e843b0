#include "sprites/model/asset.h"

#include "sprites/drawing/painted_picture.h"
#include "sprites/drawing/picture.h"

#include <QCryptographicHash>

namespace windfall {

Asset Asset::fromBytes(QByteArray bytes, QString format)
{
    const QString id = QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
    return {.bytes = std::move(bytes), .format = std::move(format), .id = id};
}

Costume::Costume(QString name, Asset asset, std::optional<QPointF> rotationCentre, double bitmapResolution)
    : m_name(std::move(name)), m_asset(std::move(asset)),
      m_bitmapResolution(bitmapResolution > 0 ? bitmapResolution : 1),
      m_picture(std::make_shared<const Picture>(m_asset, m_bitmapResolution))
{
    m_rotationCentre = rotationCentre ? *rotationCentre : m_picture->fileRect().center();
}

Costume::Costume(QString name, std::shared_ptr<const PaintedPicture> painted, QPointF rotationCentre)
    : m_name(std::move(name)), m_asset{.id = painted->id()}, m_painted(std::move(painted)),
      m_rotationCentre(rotationCentre), m_bitmapResolution(m_painted->isVector() ? 1 : 2),
      m_picture(std::make_shared<const Picture>(m_painted, m_bitmapResolution))
{
}

Costume Costume::repainted(const QImage& pixels, QPointF rotationCentre) const
{
    const QPointF shift = rotationCentre - m_rotationCentre;
    return {m_name, std::make_shared<const PaintedPicture>(pixels, shift, painted()), rotationCentre};
}

Costume Costume::repainted(const QByteArray& svg, QPointF rotationCentre) const
{
    return {m_name, std::make_shared<const PaintedPicture>(svg, painted()), rotationCentre};
}

Asset Costume::asset() const
{
    return m_painted ? m_painted->file() : m_asset;
}

QPointF Costume::pivot() const
{
    return m_picture->pivotOf(m_rotationCentre);
}

bool Costume::operator==(const Costume& other) const
{
    return m_name == other.m_name && m_asset == other.m_asset && m_rotationCentre == other.m_rotationCentre
           && m_bitmapResolution == other.m_bitmapResolution;
}

} // namespace windfall
