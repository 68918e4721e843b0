#include "sprites/drawing/bitmap_reader.h"

#include <QColorSpace>
#include <QMimeDatabase>

#include <algorithm>

namespace windfall {
namespace {

constexpr const char* bitmapFormats[] = {"png", "jpeg", "gif", "bmp", "webp"};

// Scratch sees a picture after the browser has applied its colour profile.
void convertToSrgb(QImage& image)
{
    const QColorSpace stated = image.colorSpace();
    // Chromium takes a PNG for sRGB if it states only a gamma, of about 2.2. A profile has a description.
    const bool isNearlySrgb = stated.primaries() == QColorSpace::Primaries::SRgb
                              && stated.description().isEmpty() && std::abs(stated.gamma() / 2.2 - 1) < 0.05;
    if (!isNearlySrgb)
        image.convertToColorSpace(QColorSpace::SRgb);
    image.setColorSpace({});
}

} // namespace

BitmapReader::BitmapReader(const QByteArray& bytes)
{
    constexpr int mostBytesPerPixel = 8; // A PNG with 16 bits to a channel.
    QImageReader::setAllocationLimit(int((mostPixels * mostBytesPerPixel) >> 20));
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    m_reader.setAutoDetectImageFormat(false);
    m_reader.setAutoTransform(true);
    const bool isAllowed = std::ranges::any_of(bitmapFormats, [this](const char* format) {
        m_buffer.reset();
        m_reader.setDevice(&m_buffer); // Drops the reader of the format before.
        m_reader.setFormat(format);
        return m_reader.canRead();
    });
    if (!isAllowed) {
        const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
        const QString ending = type.preferredSuffix();
        if (type.name().startsWith(u"image/") && !fileEndings().contains(ending))
            m_otherKind = ending.toUpper();
        m_problem = m_otherKind.isEmpty() ? Problem::Damaged : Problem::OtherKind;
        return;
    }
    m_size = isTurned() ? m_reader.size().transposed() : m_reader.size();
    if (m_size.isEmpty())
        m_problem = Problem::Damaged;
    else if (qint64(m_size.width()) * m_size.height() > mostPixels)
        m_problem = Problem::TooBig;
}

QStringList BitmapReader::fileEndings()
{
    return QStringList(std::begin(bitmapFormats), std::end(bitmapFormats)) << "jpg";
}

bool BitmapReader::isTurned() const
{
    return m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
}

QImage BitmapReader::read(QSize size)
{
    if (m_problem != Problem::None)
        return {};
    QImage image;
    if (m_reader.format() == "jpeg" && size != m_size) {
        m_reader.setScaledSize(isTurned() ? size.transposed() : size);
    } else if (m_reader.format() == "bmp") {
        // Qt leaves the missing rows of a BMP that is cut short as it finds them in memory.
        image = QImage(m_size, m_reader.imageFormat());
        image.fill(0);
    }
    if (!m_reader.read(&image)) {
        m_problem = Problem::Damaged;
        return {};
    }
    image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    convertToSrgb(image);
    return image;
}

} // namespace windfall
