#include "app/features/paint/artwork/bitmap_art.h"

#include "app/features/paint/artwork/pixels.h"
#include "app/features/paint/artwork/vector_art.h"
#include "sprites/drawing/picture.h"

#include <QPainter>
#include <QtMath>

namespace windfall::paint {
namespace {

constexpr int longestBitmapSide = 4096;

QImage colouredMask(const QImage& mask, const QBrush& brush)
{
    QImage image = mask.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), brush);
    painter.end();
    return image;
}

} // namespace

BitmapArt::BitmapArt(const Mount& mount) : Artwork(mount), m_image(clearImage({1, 1})), m_origin(mount.centre)
{
}

BitmapArt::BitmapArt(const Costume& costume, const Mount& mount)
    : Artwork(mount), m_origin(mount.centre - costume.pivot())
{
    const Picture& picture = costume.picture();
    m_image =
        rasterise({{0, 0}, picture.size()}, resolution, [&](QPainter& painter) { picture.paint(painter); });
}

std::unique_ptr<BitmapArt> BitmapArt::pictureOf(const Artwork& artwork)
{
    BitmapArt bitmap(artwork.mount());
    // Room for the points of sharp corners, which bounds() leaves out.
    constexpr double margin = 50;
    const QRectF area = artwork.bounds().adjusted(-margin, -margin, margin, margin);
    if (!artwork.mount().isBackdrop && !artwork.bounds().isNull())
        bitmap.reframe({bitmap.pixelsOf(area).center(), QSize(1, 1)});
    bitmap.paintOn(area, [&](QPainter& painter) { artwork.paint(painter); });
    return std::make_unique<BitmapArt>(bitmap.cropped());
}

void BitmapArt::paint(QPainter& painter) const
{
    const auto draw = [&](const QImage& image, const QTransform& placement) {
        painter.save();
        painter.setTransform(placement, true);
        const bool isShrunk = std::abs(painter.deviceTransform().determinant()) < 0.99;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, isShrunk);
        painter.drawImage(0, 0, image);
        painter.restore();
    };
    draw(m_image, fromPixels());
    if (m_patch)
        draw(m_patch->image, m_patch->placement);
}

QRectF BitmapArt::bounds() const
{
    return fromPixels().mapRect(QRectF(inkedRect(m_image))) | selectionBounds().value_or(QRectF());
}

bool BitmapArt::hasPictureOf(const Artwork& other) const
{
    const auto* bitmap = dynamic_cast<const BitmapArt*>(&other);
    if (!bitmap)
        return false;
    constexpr double rounding = 1e-3;
    const BitmapArt ours = cropped();
    const BitmapArt theirs = bitmap->cropped();
    return ours.m_image == theirs.m_image
           && ((ours.m_origin - theirs.m_origin).manhattanLength() < rounding || ours.bounds().isNull());
}

Costume BitmapArt::toCostume(const Costume& earlier) const
{
    const BitmapArt flat = cropped();
    return earlier.repainted(flat.m_image, (mount().centre - flat.m_origin) * resolution);
}

void BitmapArt::add(const Mark& mark)
{
    const double margin = mark.colours.outlineWidth + 1;
    paintOn(mark.shape.bounds().grown(margin).rect(), [&](QPainter& painter) { mark.paint(painter); });
}

void BitmapArt::erase(const Mark& trail)
{
    paintOn({}, [&](QPainter& painter) {
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        trail.paint(painter);
    });
}

void BitmapArt::fillAt(QPointF point, const Paint& paint)
{
    deselect();
    // A fill that leaks out of the drawing ends at the edge of the stage.
    reframe((inkedRect(m_image) | pixelsOf(mount().stageRect())) & usablePixels());
    const QPointF pixel = fromPixels().inverted().map(point);
    const QPoint seed(qFloor(pixel.x()), qFloor(pixel.y()));
    if (!m_image.valid(seed))
        return;
    const QImage mask = floodMask(m_image, seed);
    const bool wasClear = m_image.pixelColor(seed).alpha() == 0;
    QPainter painter(&m_image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    const QImage hole = colouredMask(mask, Qt::black);
    painter.drawImage(0, 0, hole);
    if (!paint.isValid())
        return;
    // Going a little under a soft edge leaves no pale seam along it.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.drawImage(0, 0,
                      colouredMask(wasClear ? grownMask(mask) : mask, paint.brushIn(inkedRect(hole), pixel)));
}

void BitmapArt::write(const Lettering& lettering)
{
    VectorArt text(mount());
    text.write(lettering);
    paintOn(text.bounds().adjusted(-lettering.size, 0, lettering.size, 0),
            [&](QPainter& painter) { text.paint(painter); });
}

void BitmapArt::paste(const Artwork& other, QPointF offset)
{
    deselect();
    const auto picture = pictureOf(other);
    m_patch = {picture->m_image, picture->fromPixels()};
    const QPointF shift = mount().centre + offset - other.mount().centre;
    transformSelection(QTransform::fromTranslate(shift.x(), shift.y()));
}

std::optional<QRectF> BitmapArt::selectionBounds() const
{
    if (!m_patch)
        return std::nullopt;
    return m_patch->placement.mapRect(QRectF(m_patch->image.rect()));
}

bool BitmapArt::selectAt(QPointF point, double reach, bool)
{
    const auto selected = selectionBounds();
    if (!selected || !selected->adjusted(-reach, -reach, reach, reach).contains(point))
        deselect();
    return m_patch.has_value();
}

void BitmapArt::selectWithin(const QRectF& area, bool)
{
    deselect();
    const QRect wanted = pixelsOf(area) & m_image.rect();
    const QRect lifted =
        wanted.isEmpty() ? QRect() : inkedRect(m_image.copy(wanted)).translated(wanted.topLeft());
    if (lifted.isEmpty())
        return;
    m_patch = {m_image.copy(lifted), QTransform::fromTranslate(lifted.x(), lifted.y()) * fromPixels()};
    QPainter painter(&m_image);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(lifted, Qt::black);
}

void BitmapArt::deselect()
{
    const auto area = selectionBounds();
    const auto patch = std::exchange(m_patch, std::nullopt);
    if (!area || !patch)
        return;
    paintOn(*area, [&](QPainter& painter) {
        painter.setTransform(patch->placement, true);
        painter.drawImage(0, 0, patch->image);
    });
}

void BitmapArt::transformSelection(const QTransform& transform)
{
    if (!m_patch)
        return;
    // A corner goes on a corner of a pixel, so that moving and flipping blur and lose nothing.
    const QTransform inPixels = m_patch->placement * transform * fromPixels().inverted();
    const QTransform snap = QTransform::fromTranslate(std::round(inPixels.dx()) - inPixels.dx(),
                                                      std::round(inPixels.dy()) - inPixels.dy());
    m_patch->placement = inPixels * snap * fromPixels();
}

QTransform BitmapArt::fromPixels() const
{
    return {1.0 / resolution, 0, 0, 1.0 / resolution, m_origin.x(), m_origin.y()};
}

QRect BitmapArt::pixelsOf(const QRectF& area) const
{
    constexpr double farthest = 1 << 24;
    return (fromPixels().inverted().mapRect(area) & QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest))
        .toAlignedRect();
}

QRect BitmapArt::usablePixels() const
{
    QRect room(0, 0, longestBitmapSide, longestBitmapSide);
    room.moveCenter(m_image.rect().center());
    const QRect grown = m_image.rect() | (mount().isBackdrop ? pixelsOf(mount().stageRect()) : room);
    return qint64(grown.width()) * grown.height() > mostPixels ? m_image.rect() : grown;
}

void BitmapArt::reframe(const QRect& pixels)
{
    if (pixels.isEmpty() || pixels == m_image.rect())
        return;
    m_image = m_image.copy(pixels);
    m_origin += QPointF(pixels.topLeft()) / resolution;
}

void BitmapArt::paintOn(const QRectF& area, const std::function<void(QPainter&)>& painting)
{
    deselect();
    reframe((m_image.rect() | pixelsOf(area)) & usablePixels());
    QPainter painter(&m_image);
    painter.setTransform(fromPixels().inverted());
    painting(painter);
}

BitmapArt BitmapArt::cropped() const
{
    BitmapArt flat = *this;
    flat.deselect();
    const QRect inked = inkedRect(flat.m_image);
    flat.reframe(inked.isNull() ? QRect(flat.pixelsOf({mount().centre, QSizeF(1, 1)}).topLeft(), QSize(2, 2))
                                : inked);
    return flat;
}

} // namespace windfall::paint
