#include "sprites/drawing/picture.h"

#include "sprites/drawing/bitmap_reader.h"
#include "sprites/drawing/cached.h"
#include "sprites/drawing/effects.h"
#include "sprites/drawing/painted_picture.h"
#include "sprites/drawing/raster.h"
#include "sprites/svg/svg_drawing.h"
#include "sprites/touching/convex_hull.h"
#include "sprites/touching/solid_mask.h"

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
constexpr qint64 mostTexelsInOnePiece = 2048 * 2048;
constexpr qsizetype mostMaskBytes = 64 << 20;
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

// These two are never destroyed, since a static picture may go after them.
ByteCache& decodedCache()
{
    static auto* const cache = new ByteCache(Picture::mostCachedBytes);
    return *cache;
}

// Apart, so that decoded pictures never push out what touching needs.
ByteCache& maskCache()
{
    static auto* const cache = new ByteCache(mostMaskBytes);
    return *cache;
}

qint64 texelsIn(QSize size)
{
    return qint64(size.width()) * size.height();
}

Error pictureTooBig()
{
    return {QCoreApplication::translate("Picture", "the picture is too big")};
}

} // namespace

struct Picture::Level {
    Cached<Raster> raster{decodedCache()};
    Cached<SolidMask> mask{maskCache()};
    std::optional<ConvexHull> outline;
};

struct Picture::Facts {
    QString problem;
    svg::UndrawnSet undrawn;
    bool isVector = true;
    QRectF fileRect = {{0, 0}, placeholderSize};
    double pixelsPerUnit = 1;
    int fileDetail = 0; // At which a bitmap has the texels of its file.
    qint64 drawingBytes = 0;
    Cached<SvgDrawing> drawing{decodedCache()};
    std::map<int, Level> levels; // By detail.
};

Picture::Picture(Asset asset, double bitmapResolution)
    : m_asset(std::move(asset)), m_bitmapResolution(bitmapResolution)
{
}

Picture::Picture(std::shared_ptr<const PaintedPicture> painted, double bitmapResolution)
    : m_painted(std::move(painted)), m_bitmapResolution(bitmapResolution)
{
}

Picture::~Picture() = default;

void Picture::forgetPixels() const
{
    if (!m_facts)
        return;
    m_facts->drawing.drop();
    m_facts->levels.clear();
}

qint64 Picture::cachedBytes()
{
    return decodedCache().totalCost();
}

Picture::Facts& Picture::facts() const
{
    if (m_facts)
        return *m_facts;
    m_facts = std::make_unique<Facts>();
    const bool isSvg =
        m_painted ? m_painted->isVector() : m_asset.format.compare(u"svg", Qt::CaseInsensitive) == 0;
    if (!m_painted && m_asset.bytes.isEmpty())
        m_facts->problem = QCoreApplication::translate("Picture", "the picture file is missing");
    else if (const Result<> learnt = isSvg ? learnVector() : learnBitmap(); !learnt)
        m_facts->problem = learnt.error().message;
    return *m_facts;
}

Result<std::unique_ptr<SvgDrawing>> Picture::readDrawing() const
{
    return SvgDrawing::read(m_painted ? m_painted->svg() : m_asset.bytes);
}

Result<> Picture::learnVector() const
{
    auto svg = readDrawing();
    if (!svg)
        return svg.error();
    const QRectF viewBox = (*svg)->viewBox();
    if (!(viewBox.width() <= longestVectorSide && viewBox.height() <= longestVectorSide))
        return pictureTooBig();
    m_facts->fileRect = viewBox;
    m_facts->undrawn = (*svg)->undrawn();
    m_facts->drawingBytes = (*svg)->mostBytes();
    m_facts->drawing.keep(std::move(*svg));
    return {};
}

// Only decoding the whole file shows whether it is damaged.
Result<> Picture::learnBitmap() const
{
    std::optional<BitmapReader> file;
    auto decoded =
        std::make_shared<const Raster>(m_painted ? m_painted->pixels() : file.emplace(m_asset.bytes).read());
    if (file && file->problem() == BitmapReader::Problem::TooBig)
        return pictureTooBig();
    if (decoded->image().isNull())
        return Error{QCoreApplication::translate("Picture", "the picture file is damaged")};
    m_facts->isVector = false;
    m_facts->fileRect = decoded->image().rect();
    m_facts->pixelsPerUnit = m_bitmapResolution == 1 ? 1 : 1.0 / bitmapTexelsPerPixel;
    // A bitmap too large to double stays as it is. Only its edge, in touching, could tell.
    if (m_bitmapResolution == 1
        && texelsIn(decoded->image().size() * bitmapTexelsPerPixel) <= BitmapReader::mostPixels / 4)
        m_facts->fileDetail = -1;
    level(m_facts->fileDetail).raster.keep(std::move(decoded));
    return {};
}

Picture::Level& Picture::level(int detail) const
{
    return facts().levels[isVector() ? detail : std::min(detail, 0)];
}

// The file has been read once without a problem, and reading depends on nothing else.
std::shared_ptr<const SvgDrawing> Picture::drawing() const
{
    return facts().drawing.get([this] { return std::move(*readDrawing()); });
}

QString Picture::problem() const
{
    return facts().problem;
}

QStringList Picture::undrawnParts() const
{
    return svg::namesOf(facts().undrawn);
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

qint64 Picture::drawingBytes() const
{
    return facts().drawingBytes;
}

void Picture::paint(QPainter& painter) const
{
    painter.save();
    if (!problem().isEmpty())
        paintPlaceholder(painter);
    else if (isVector())
        drawing()->paint(painter);
    else
        painter.drawImage(QRectF({0, 0}, size()), raster(facts().fileDetail)->image());
    painter.restore();
}

QImage Picture::paintedPart(const QRect& part, QSizeF scale) const
{
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (image.isNull() || size().isEmpty())
        return image;
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-part.topLeft());
    painter.scale(scale.width(), scale.height());
    paint(painter);
    return image;
}

QImage Picture::thumbnail(QSize box) const
{
    const QSize fitted = size().scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    if (!isVector())
        return raster(facts().fileDetail)
            ->image()
            .scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return paintedPart({{0, 0}, size().isEmpty() ? QSize(1, 1) : fitted},
                       {fitted.width() / size().width(), fitted.height() / size().height()});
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
    while (isVector() && std::ldexp(size().width() * size().height(), 2 * detail) > mostTexelsInOnePiece)
        --detail;
    return detail;
}

int Picture::reducedDetailFor(double scale) const
{
    if (isVector())
        return detailInOnePiece(detailFor(scale));
    int detail = 0;
    while (detail > coarsestDetail && texelSize(detail - 1).width() >= std::floor(size().width() * scale))
        --detail;
    return detail;
}

// A browser's canvas cuts off a fraction of a texel, and the rest is stretched to fit.
QSize Picture::texelSize(int detail) const
{
    const QSizeF exact =
        fileRect().size() * std::ldexp(1, isVector() ? detail : std::min(detail, 0) - facts().fileDetail);
    const QSize whole(int(exact.width()), int(exact.height()));
    return isVector() ? whole : whole.expandedTo({1, 1});
}

bool Picture::isTiled(int detail) const
{
    return isVector() && texelsIn(texelSize(detail)) > mostTexelsInOnePiece;
}

PartPainter Picture::partPainter(int detail) const
{
    return [this, scale = std::ldexp(1, detail)](const QRect& part) {
        return paintedPart(part, {scale, scale});
    };
}

QImage Picture::bitmapTexels(int detail) const
{
    const QSize texels = texelSize(detail);
    if (std::min(detail, 0) > facts().fileDetail)
        return raster(facts().fileDetail)->image().scaled(texels);
    return m_painted ? m_painted->pixels().scaled(texels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     : BitmapReader(m_asset.bytes).read(texels);
}

std::shared_ptr<const Raster> Picture::raster(int detail) const
{
    return level(detail).raster.get([&] {
        if (isTiled(detail))
            return std::make_shared<const Raster>(texelSize(detail), partPainter(detail));
        return std::make_shared<const Raster>(isVector() ? partPainter(detail)({{0, 0}, texelSize(detail)})
                                                         : bitmapTexels(detail));
    });
}

std::shared_ptr<const SolidMask> Picture::solidMask(int detail) const
{
    return level(detail).mask.get([&] {
        return isTiled(detail) ? std::make_shared<const SolidMask>(texelSize(detail), partPainter(detail))
                               : std::make_shared<const SolidMask>(raster(detail)->image());
    });
}

const ConvexHull& Picture::outline(int detail) const
{
    std::optional<ConvexHull>& outline = level(detail).outline;
    if (!outline)
        outline = traceConvexHull(*solidMask(detail), size(), {});
    return *outline;
}

} // namespace windfall
