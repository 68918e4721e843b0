#include "sprites/drawing/bitmap_reader.h"
#include "sprites/svg/scene/node.h"

#include <utility>

namespace windfall::svg {

std::shared_ptr<const EmbeddedImage> EmbeddedImage::fromLink(const QString& link)
{
    const qsizetype comma = link.indexOf(u',');
    if (!link.startsWith(u"data:") || comma < 0)
        return nullptr;
    QByteArray bytes = QStringView(link).mid(comma + 1).toLatin1();
    if (bytes.contains('%'))
        bytes = QByteArray::fromPercentEncoding(bytes);
    if (QStringView(link).left(comma).endsWith(u"base64"))
        bytes = QByteArray::fromBase64(bytes);
    const QSize size = BitmapReader(bytes).size();
    return size.isEmpty() ? nullptr : std::make_shared<const EmbeddedImage>(bytes, size);
}

EmbeddedImage::EmbeddedImage(QByteArray bytes, QSize size) : m_bytes(std::move(bytes)), m_size(size) {}

const QImage& EmbeddedImage::pixels() const
{
    if (!m_bytes.isEmpty()) {
        m_pixels = BitmapReader(std::exchange(m_bytes, {})).read();
        m_pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    return m_pixels;
}

} // namespace windfall::svg
