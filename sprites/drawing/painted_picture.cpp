#include "sprites/drawing/painted_picture.h"

#include "blocks/script.h"

#include <QBuffer>
#include <QCache>
#include <QSet>

#include <cmath>
#include <cstring>

namespace windfall {
namespace {

constexpr int paintedTileSide = 64;
constexpr qsizetype paintedPixelBytes = sizeof(QRgb);

// Where a run ends depends on its last tag alone, so a change in one place moves no cut in another.
bool endsRunOfTags(QByteArrayView tag)
{
    constexpr int usualTagsInRun = 8;
    constexpr qsizetype longTag = 4096; // Such as an embedded photograph.
    return tag.size() > longTag || tag.startsWith("<svg") || qChecksum(tag) % usualTagsInRun == 0;
}

// Inserting a piece into this gives back the one that is there already, if any.
QSet<QByteArray> knownPiecesOf(const PaintedPicture* earlier)
{
    return earlier ? QSet(earlier->pieces().begin(), earlier->pieces().end()) : QSet<QByteArray>();
}

} // namespace

PaintedPicture::PaintedPicture(const QImage& pixels, QPointF shift, const PaintedPicture* earlier)
    : m_id(newId()), m_size(pixels.size())
{
    const QPointF corner = earlier ? earlier->m_gridCorner + shift : QPointF();
    const auto atOrBeforeZero = [](double place) {
        return (qRound(std::fmod(place, paintedTileSide)) - paintedTileSide) % paintedTileSide;
    };
    m_gridCorner = {atOrBeforeZero(corner.x()), atOrBeforeZero(corner.y())};

    const QImage image = pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QSet<QByteArray> known = knownPiecesOf(earlier);
    for (const QRect& tile : tiles()) {
        const QImage part = image.copy(tile);
        const QByteArray piece(reinterpret_cast<const char*>(part.constBits()), part.sizeInBytes());
        m_pieces.append(*known.insert(piece));
    }
}

PaintedPicture::PaintedPicture(const QByteArray& svg, const PaintedPicture* earlier) : m_id(newId())
{
    QSet<QByteArray> known = knownPiecesOf(earlier);
    qsizetype run = 0;
    for (qsizetype tag = 0; tag < svg.size();) {
        const qsizetype found = svg.indexOf('<', tag + 1);
        const qsizetype next = found < 0 ? svg.size() : found;
        if (found < 0 || endsRunOfTags(QByteArrayView(svg).sliced(tag, next - tag))) {
            m_pieces.append(*known.insert(svg.sliced(run, next - run)));
            run = next;
        }
        tag = next;
    }
}

QList<QRect> PaintedPicture::tiles() const
{
    QList<QRect> tiles;
    for (int top = m_gridCorner.y(); top < m_size.height(); top += paintedTileSide) {
        for (int left = m_gridCorner.x(); left < m_size.width(); left += paintedTileSide)
            tiles.append(QRect(left, top, paintedTileSide, paintedTileSide) & QRect({0, 0}, m_size));
    }
    return tiles;
}

QImage PaintedPicture::pixels() const
{
    QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
    auto piece = m_pieces.begin();
    for (const QRect& tile : tiles()) {
        const qsizetype rowBytes = tile.width() * paintedPixelBytes;
        for (int row = 0; row < tile.height(); ++row) {
            std::memcpy(image.scanLine(tile.top() + row) + tile.left() * paintedPixelBytes,
                        piece->constData() + row * rowBytes, size_t(rowBytes));
        }
        ++piece;
    }
    return image;
}

Asset PaintedPicture::file() const
{
    if (isVector())
        return Asset::fromBytes(svg(), QStringLiteral("svg"));
    // Kept in the picture, the file of every step that was ever saved would stay as long as its undo.
    constexpr qsizetype mostRememberedBytes = qsizetype(64) << 20;
    thread_local QCache<QString, Asset> remembered(mostRememberedBytes);
    if (const Asset* known = remembered.object(m_id))
        return *known;
    Asset made = pngAssetOf(pixels());
    remembered.insert(m_id, new Asset(made), std::min(made.bytes.size(), mostRememberedBytes));
    return made;
}

Asset pngAssetOf(const QImage& image)
{
    constexpr int quality = 75;
    QBuffer buffer;
    image.save(&buffer, "png", quality);
    return Asset::fromBytes(buffer.data(), QStringLiteral("png"));
}

} // namespace windfall
