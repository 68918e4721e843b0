#include "sprites/model/asset.h"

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
