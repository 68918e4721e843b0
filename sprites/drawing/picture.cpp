#include "sprites/drawing/picture.h"

#include "sprites/drawing/bitmap_reader.h"
#include "sprites/drawing/effects.h"
#include "sprites/drawing/painted_picture.h"
#include "sprites/drawing/raster.h"
#include "sprites/svg/svg_drawing.h"
#include "sprites/touching/convex_hull.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <map>

namespace windfall {
namespace {

// Scratch treats every bitmap as having two texels to a stage pixel, and doubles those that have one.
constexpr int bitmapTexelsPerPixel = 2;
constexpr int coarsestDetail = -8;
constexpr double longestSideToMagnify = 2048;
constexpr double longestVectorSide = 1 << 20;
// As large as Scratch's own, since its size shows in fencing and touching.
constexpr QSizeF placeholderSize(128, 128);

void paintPlaceholder(QPainter& painter)
{
    painter.fillRect(QRectF({0, 0}, placeholderSize), QColor(0xCC, 0xCC, 0xCC));
    QPainterPath questionMark({44, 48});
    questionMark.cubicTo(44, 20, 86, 20, 86, 47);
    questionMark.cubicTo(86, 63, 64, 62, 64, 80);
    painter.setPen(QPen(Qt::white, 12, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(questionMark);
    painter.drawPoint(64, 101);
}

Result<QImage> readBitmap(const QByteArray& bytes)
{
    BitmapReader reader(bytes);
    QImage image = reader.read();
    if (reader.problem() == BitmapReader::Problem::TooBig)
        return Error{QCoreApplication::translate("Picture", "the picture is too big")};
    if (image.isNull())
        return Error{QCoreApplication::translate("Picture", "the picture file is damaged")};
    return image;
}

// A bitmap too large to double stays as it is. Only its edge, in touching, could tell.
Raster bitmapRaster(const QImage& bitmap, QSizeF size)
{
    const QSize texels = (size * bitmapTexelsPerPixel).toSize();
    return Raster(qint64(texels.width()) * texels.height() > BitmapReader::mostPixels / 4
                      ? bitmap
                      : bitmap.scaled(texels));
}

// A browser's canvas cuts off a fraction of a texel, and the rest is stretched to fit.
Raster vectorRaster(const Picture& picture, int detail)
{
    const double scale = std::ldexp(1, detail);
    const QSize texels(int(picture.size().width() * scale), int(picture.size().height() * scale));
    return {texels, [&picture, scale](QPainter& painter) {
                painter.scale(scale, scale);
                picture.paint(painter);
            }};
}

} // namespace

struct Picture::Facts {
    QString problem;
    bool isVector = true;
    QRectF fileRect = {{0, 0}, placeholderSize};
    double pixelsPerUnit = 1;
    std::map<int, ConvexHull> outlines;
};

struct Picture::Content {
    std::unique_ptr<SvgDrawing> drawing;
    QImage bitmap;
    std::map<int, Raster> rasters;
    qint64 bytes = 0; // Roughly.
};

// What was used longest ago drops out first.
class Picture::Cache {
public:
    // It is never destroyed, since a static picture may go after it.
    static Cache& ofThisThread()
    {
        thread_local auto* const cache = new Cache;
        return *cache;
    }

    std::shared_ptr<Content> find(const Picture* picture) const
    {
        const std::shared_ptr<Content>* found = m_contents.object(picture);
        return found ? *found : nullptr;
    }
    // Also after the content has grown.
    void keep(const Picture* picture, const std::shared_ptr<Content>& content)
    {
        m_contents.insert(picture, new std::shared_ptr(content), std::min(content->bytes, mostCachedBytes));
    }
    void drop(const Picture* picture) { m_contents.remove(picture); }
    qint64 bytes() const { return m_contents.totalCost(); }

private:
    QCache<const Picture*, std::shared_ptr<Content>> m_contents{mostCachedBytes};
};

Picture::Picture(Asset asset, double bitmapResolution)
    : m_asset(std::move(asset)), m_bitmapResolution(bitmapResolution)
{
}

Picture::Picture(std::shared_ptr<const PaintedPicture> painted, double bitmapResolution)
    : m_painted(std::move(painted)), m_bitmapResolution(bitmapResolution)
{
}

Picture::~Picture()
{
    if (m_facts)
        Cache::ofThisThread().drop(this);
}

qint64 Picture::cachedBytes()
{
    return Cache::ofThisThread().bytes();
}

Result<> Picture::decode(Facts& facts, Content& content) const
{
    if (!m_painted && m_asset.bytes.isEmpty())
        return Error{QCoreApplication::translate("Picture", "the picture file is missing")};
    if (m_painted ? m_painted->isVector() : m_asset.format.compare(u"svg", Qt::CaseInsensitive) == 0) {
        auto svg = SvgDrawing::read(m_painted ? m_painted->svg() : m_asset.bytes);
        if (!svg)
            return svg.error();
        const QRectF viewBox = (*svg)->viewBox();
        if (!(viewBox.width() <= longestVectorSide && viewBox.height() <= longestVectorSide))
            return Error{QCoreApplication::translate("Picture", "the picture is too big")};
        content.drawing = std::move(*svg);
        content.bytes = content.drawing->roughBytes();
        facts.fileRect = viewBox;
        return {};
    }
    Result<QImage> image = m_painted ? m_painted->pixels() : readBitmap(m_asset.bytes);
    if (!image)
        return image.error();
    content.bitmap = std::move(*image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    content.bytes = content.bitmap.sizeInBytes();
    facts.isVector = false;
    facts.fileRect = content.bitmap.rect();
    facts.pixelsPerUnit = m_bitmapResolution == 1 ? 1 : 1.0 / bitmapTexelsPerPixel;
    return {};
}

std::shared_ptr<Picture::Content> Picture::content() const
{
    Cache& cache = Cache::ofThisThread();
    std::shared_ptr<Content> content = cache.find(this);
    if (!content) {
        content = std::make_shared<Content>();
        if (!m_facts)
            m_facts = std::make_unique<Facts>();
        if (const Result<> decoded = decode(*m_facts, *content); !decoded)
            m_facts->problem = decoded.error().message;
        cache.keep(this, content);
    }
    return content;
}

Picture::Facts& Picture::facts() const
{
    if (!m_facts)
        content();
    return *m_facts;
}

QString Picture::problem() const
{
    return facts().problem;
}

bool Picture::isVector() const
{
    return facts().isVector;
}

QSizeF Picture::size() const
{
    return facts().fileRect.size() * facts().pixelsPerUnit;
}

QRectF Picture::fileRect() const
{
    return facts().fileRect;
}

QPointF Picture::pivotOf(QPointF rotationCentre) const
{
    const Facts& known = facts();
    if (!known.problem.isEmpty())
        return known.fileRect.center();
    if (known.fileRect.isEmpty())
        return {0, 0};
    return (rotationCentre - known.fileRect.topLeft()) * known.pixelsPerUnit;
}

void Picture::paint(QPainter& painter) const
{
    const std::shared_ptr<const Content> shown = content();
    painter.save();
    if (shown->drawing)
        shown->drawing->paint(painter);
    else if (!shown->bitmap.isNull())
        painter.drawImage(QRectF({0, 0}, size()), shown->bitmap);
    else
        paintPlaceholder(painter);
    painter.restore();
}

QImage Picture::thumbnail(QSize box) const
{
    const QSize fitted = size().scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    if (!isVector())
        return content()->bitmap.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const Raster raster(size().isEmpty() ? QSize(1, 1) : fitted, [&](QPainter& painter) {
        if (size().isEmpty())
            return;
        painter.scale(fitted.width() / size().width(), fitted.height() / size().height());
        paint(painter);
    });
    return raster.image();
}

int Picture::detailFor(double scale) const
{
    if (!isVector())
        return 0;
    if (scale > 0.5 && scale <= 1) // The usual size.
        return 0;
    const double longestSide = std::max(1.0, std::ceil(std::max(size().width(), size().height())));
    int detail = coarsestDetail;
    for (double texelsPerPixel = std::ldexp(1, detail); texelsPerPixel < scale; texelsPerPixel *= 2) {
        if (detail >= 0 && longestSide * texelsPerPixel * 2 > longestSideToMagnify)
            break;
        ++detail;
    }
    return detail;
}

int Picture::detailInOnePiece(int detail) const
{
    while (isVector()
           && std::ldexp(size().width() * size().height(), 2 * detail) > Raster::mostTexelsInOnePiece)
        --detail;
    return detail;
}

std::shared_ptr<const Raster> Picture::raster(int detail) const
{
    const std::shared_ptr<Content> kept = content();
    auto found = kept->rasters.find(detail);
    if (found == kept->rasters.end()) {
        found = kept->rasters
                    .try_emplace(detail, isVector() ? vectorRaster(*this, detail)
                                                    : bitmapRaster(kept->bitmap, size()))
                    .first;
        if (found->second.image().constBits() != kept->bitmap.constBits() || isVector())
            kept->bytes += found->second.mostBytes();
        Cache::ofThisThread().keep(this, kept);
    }
    return {kept, &found->second};
}

const ConvexHull& Picture::outline(int detail) const
{
    const auto [entry, isNew] = facts().outlines.try_emplace(detail);
    if (isNew)
        entry->second = traceConvexHull(*raster(detail), size(), {});
    return entry->second;
}

} // namespace windfall
