#include "sprites/picture.h"

#include "sprites/effects.h"
#include "sprites/outline.h"
#include "sprites/raster.h"
#include "sprites/svg/svg_drawing.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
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
constexpr qint64 mostBitmapPixels = 8192 * 8192;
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

Result<QImage> readBitmap(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    // Qt's own SVG plug-in would bypass SvgDrawing and its refusal to open other files.
    const bool isBitmap = reader.canRead() && !reader.format().startsWith("svg");
    if (isBitmap && qint64(reader.size().width()) * reader.size().height() > mostBitmapPixels)
        return Error{QCoreApplication::translate("Picture", "the picture is too big")};
    QImage image = isBitmap ? reader.read() : QImage();
    if (image.isNull())
        return Error{QCoreApplication::translate("Picture", "the picture file is damaged")};
    return image;
}

} // namespace

struct Picture::Decoded {
    QString problem;
    std::unique_ptr<SvgDrawing> drawing;
    QImage bitmap;
    QRectF fileRect = {{0, 0}, placeholderSize};
    double pixelsPerUnit = 1;
    std::map<int, Raster> rasters;
    std::map<int, Outline> outlines;

    Result<> read(const Asset& asset, double bitmapResolution);
};

Result<> Picture::Decoded::read(const Asset& asset, double bitmapResolution)
{
    if (asset.bytes.isEmpty())
        return Error{QCoreApplication::translate("Picture", "the picture file is missing")};
    if (asset.format.compare(u"svg", Qt::CaseInsensitive) == 0) {
        auto svg = SvgDrawing::read(asset.bytes);
        if (!svg)
            return svg.error();
        const QRectF viewBox = (*svg)->viewBox();
        if (!(viewBox.width() <= longestVectorSide && viewBox.height() <= longestVectorSide))
            return Error{QCoreApplication::translate("Picture", "the picture is too big")};
        drawing = std::move(*svg);
        fileRect = viewBox;
        return {};
    }
    const auto image = readBitmap(asset.bytes);
    if (!image)
        return image.error();
    bitmap = image->convertToFormat(QImage::Format_ARGB32_Premultiplied);
    fileRect = bitmap.rect();
    pixelsPerUnit = bitmapResolution == 1 ? 1 : 1.0 / bitmapTexelsPerPixel;
    return {};
}

Picture::Picture(Asset asset, double bitmapResolution)
    : m_asset(std::move(asset)), m_bitmapResolution(bitmapResolution)
{
}

Picture::~Picture() = default;

Picture::Decoded& Picture::decoded() const
{
    if (!m_decoded) {
        m_decoded = std::make_unique<Decoded>();
        if (const auto result = m_decoded->read(m_asset, m_bitmapResolution); !result)
            m_decoded->problem = result.error().message;
    }
    return *m_decoded;
}

QString Picture::problem() const
{
    return decoded().problem;
}

bool Picture::isVector() const
{
    return decoded().bitmap.isNull();
}

QSizeF Picture::size() const
{
    const Decoded& content = decoded();
    return content.fileRect.size() * content.pixelsPerUnit;
}

QRectF Picture::fileRect() const
{
    return decoded().fileRect;
}

QPointF Picture::pivotOf(QPointF rotationCentre) const
{
    const Decoded& content = decoded();
    if (!content.problem.isEmpty())
        return content.fileRect.center();
    if (content.fileRect.isEmpty())
        return {0, 0};
    return (rotationCentre - content.fileRect.topLeft()) * content.pixelsPerUnit;
}

void Picture::paint(QPainter& painter) const
{
    const Decoded& content = decoded();
    painter.save();
    if (content.drawing)
        content.drawing->paint(painter);
    else if (!content.bitmap.isNull())
        painter.drawImage(QRectF({0, 0}, size()), content.bitmap);
    else
        paintPlaceholder(painter);
    painter.restore();
}

QImage Picture::thumbnail(QSize box) const
{
    const QSize fitted = size().scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    if (!isVector())
        return decoded().bitmap.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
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
    const double longestSide = std::max(1.0, std::ceil(std::max(size().width(), size().height())));
    int detail = coarsestDetail;
    for (double texelsPerPixel = std::ldexp(1, detail); texelsPerPixel < scale; texelsPerPixel *= 2) {
        if (detail >= 0 && longestSide * texelsPerPixel * 2 > longestSideToMagnify)
            break;
        ++detail;
    }
    return detail;
}

const Raster& Picture::raster(int detail) const
{
    Decoded& content = decoded();
    if (const auto found = content.rasters.find(detail); found != content.rasters.end())
        return found->second;
    if (!isVector()) {
        const QSize texels = (size() * bitmapTexelsPerPixel).toSize();
        return content.rasters.try_emplace(detail, content.bitmap.scaled(texels)).first->second;
    }
    // A browser's canvas cuts off a fraction of a texel, and the rest is stretched to fit.
    const double scale = std::ldexp(1, detail);
    const QSize texels(int(size().width() * scale), int(size().height() * scale));
    const auto painting = [this, scale](QPainter& painter) {
        painter.scale(scale, scale);
        paint(painter);
    };
    return content.rasters.try_emplace(detail, texels, painting).first->second;
}

const Outline& Picture::outline(int detail) const
{
    const auto [entry, isNew] = decoded().outlines.try_emplace(detail);
    if (isNew)
        entry->second = traceOutline(raster(detail), size(), {});
    return entry->second;
}

} // namespace windfall
