#include "sprites/svg/scene/node.h"

#include <QBuffer>
#include <QImageReader>

#include <utility>

namespace windfall::svg {
namespace {

// Naming the format keeps Qt from trying its other readers, whose SVG reader would open other files.
QByteArray bitmapFormatOf(const QByteArray& bytes)
{
    constexpr std::pair<const char*, const char*> signatures[] = {
        {"\x89PNG", "png"}, {"\xFF\xD8", "jpeg"}, {"GIF8", "gif"}, {"BM", "bmp"}, {"RIFF", "webp"}};
    for (const auto& [signature, format] : signatures) {
        if (bytes.startsWith(signature))
            return format;
    }
    return {};
}

// A QImageReader for bytes in memory that reads one format only.
struct BitmapReader {
    BitmapReader(const QByteArray& bytes, const QByteArray& format) : reader(&buffer, format)
    {
        buffer.setData(bytes);
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
    }

    QBuffer buffer;
    QImageReader reader;
};

} // namespace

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
    const QByteArray format = bitmapFormatOf(bytes);
    if (format.isEmpty())
        return nullptr;
    const BitmapReader header(bytes, format);
    const bool isTurned =
        format == "jpeg" && header.reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    const QSize size = isTurned ? header.reader.size().transposed() : header.reader.size();
    return size.isEmpty() ? nullptr : std::make_shared<const EmbeddedImage>(bytes, format, size);
}

EmbeddedImage::EmbeddedImage(QByteArray bytes, QByteArray format, QSize size)
    : m_bytes(std::move(bytes)), m_format(std::move(format)), m_size(size)
{
}

const QImage& EmbeddedImage::pixels() const
{
    if (!m_bytes.isEmpty()) {
        m_pixels = BitmapReader(std::exchange(m_bytes, {}), m_format).reader.read();
        m_pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    return m_pixels;
}

} // namespace windfall::svg
