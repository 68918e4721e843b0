#include "sprites/drawing/stage_painter.h"

#include "sprites/drawing/bubble_painter.h"
#include "sprites/drawing/card_sampler.h"
#include "sprites/drawing/picture.h"
#include "sprites/touching/touching.h"

#include <QPainter>
#include <QSet>

#include <QBuffer>
#include <span>

namespace windfall {
namespace {

// Here and below, the transform starts from the picture as a square from 0 to 1.
void paintVector(QPainter& painter, const Picture& picture, const QTransform& transform)
{
    painter.setTransform(QTransform::fromScale(1 / picture.size().width(), 1 / picture.size().height())
                         * transform);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(QRectF({0, 0}, picture.size()));
    picture.paint(painter);
}

void paintImage(QPainter& painter, const QImage& image, const QTransform& transform, bool isSmooth)
{
    painter.setTransform(QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) * transform);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
    painter.drawImage(QPointF(0, 0), image);
}

std::span<QRgb> rowOf(QImage& image, int row)
{
    return {reinterpret_cast<QRgb*>(image.scanLine(row)), size_t(image.width())};
}

void paintDistorted(QImage& layer, const Figure& figure, const QTransform& layerToStage)
{
    for (int row = 0; row < layer.height(); ++row) {
        const QPointF first = layerToStage.map(QPointF(0.5, row + 0.5));
        int column = 0;
        for (QRgb& pixel : rowOf(layer, row))
            pixel = figure.drawnColourAt(first.x() + column++ * layerToStage.m11(), first.y());
    }
}

void tintLayer(QImage& layer, const Effects& effects)
{
    if (!effects.changeColours())
        return;
    // Most pictures have few colours, so a small table of recent ones saves nearly all the work.
    constexpr int tableBits = 10;
    std::array<std::pair<QRgb, QRgb>, 1 << tableBits> tints = {};
    for (int row = 0; row < layer.height(); ++row) {
        for (QRgb& pixel : rowOf(layer, row)) {
            auto& [plain, tinted] = tints[(pixel * 0x9E3779B1U) >> (32 - tableBits)];
            if (std::exchange(plain, pixel) != pixel)
                tinted = effects.tint(pixel);
            pixel = tinted;
        }
    }
}

// Draws targets on a canvas that shows the whole stage.
class TargetPainter {
public:
    TargetPainter(const World& world, QImage& canvas, CardQuad::Surface surface, const QRect& area)
        : m_world(world), m_canvas(canvas), m_surface(surface), m_area(area),
          m_zoom(double(canvas.width()) / stageWidth),
          m_stageToCanvas(m_zoom, 0, 0, -double(canvas.height()) / stageHeight, canvas.width() / 2.0,
                          canvas.height() / 2.0)
    {
    }

    // Pictures that do not all fit into the cache would each be decoded again in every frame. So then they
    // are drawn from copies that are only as sharp as the canvas, or less sharp still.
    void fitIntoCache()
    {
        constexpr qint64 mostBytes = Picture::mostCachedBytes * 3 / 4;
        constexpr double leastSharpness = 1.0 / 256;
        while (neededBytes() > mostBytes && m_sharpness.value_or(1) > leastSharpness)
            m_sharpness = m_sharpness ? *m_sharpness / 2 : 1;
    }

    void paintTarget(const Target& target)
    {
        const std::optional<Source> source = sourceOf(target);
        if (!source)
            return;
        const Placement& placement = m_world.placementOf(target);
        const QTransform toCanvas = placement.pictureToStage() * m_stageToCanvas;
        const QRect area = (toCanvas.mapRect(QRectF(0, 0, 1, 1)) & QRectF(m_area)).toAlignedRect();
        if (area.isEmpty())
            return;
        const Effects& effects = target.effects;
        // A vector picture's shapes would show through each other if each were painted as a ghost.
        if (!effects.changeShape() && !effects.changeColours()
            && !(source->isPaintedAfresh && effects.opacity() < 1)) {
            paintPlain(m_canvas, area, *source, toCanvas, effects.opacity());
            return;
        }
        QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
        const QTransform canvasToLayer = QTransform::fromTranslate(-area.left(), -area.top());
        if (effects.changeShape()) {
            paintDistorted(layer, {*source->picture, source->detail, placement, effects},
                           (m_stageToCanvas * canvasToLayer).inverted());
        } else {
            layer.fill(Qt::transparent);
            paintPlain(layer, layer.rect(), *source, toCanvas * canvasToLayer, 1);
        }
        tintLayer(layer, effects);
        QPainter painter(&m_canvas);
        painter.setOpacity(effects.opacity());
        painter.drawImage(area.topLeft(), layer);
    }

    void paintPenLayer()
    {
        if (const QImage& image = m_world.penLayer().image(); !image.isNull()) {
            QPainter painter(&m_canvas);
            paintImage(painter, image, Placement::ofStage().pictureToStage() * m_stageToCanvas, m_zoom != 1);
        }
    }

    void paintBubbleOf(const Target& target)
    {
        QPainter painter(&m_canvas);
        painter.setTransform(QTransform::fromScale(1, -1) * m_stageToCanvas);
        paintBubble(painter, m_world, target);
    }

private:
    // What a target is drawn from.
    struct Source {
        const Picture* picture;
        int detail;
        bool isPaintedAfresh; // From the vector picture itself, with no raster.
        bool isSmooth;
    };

    // Only on a canvas of the stage's own size can the pixels be Scratch's. Qt turns a picture faster, and
    // on the screen nothing senses the difference.
    void paintPlain(QImage& image, const QRect& area, const Source& source, const QTransform& transform,
                    double opacity) const
    {
        const CardQuad quad(transform, m_surface);
        if (m_zoom == 1 && !source.isPaintedAfresh
            && (m_surface == CardQuad::Surface::Hidden || quad.gridIn(area))) {
            const std::shared_ptr<const Raster> raster = source.picture->raster(source.detail);
            paintAsCard(image, area, quad, raster->image(), source.isSmooth, opacity);
            return;
        }
        QPainter painter(&image);
        painter.setOpacity(opacity);
        if (source.isPaintedAfresh)
            paintVector(painter, *source.picture, transform);
        else
            paintImage(painter, source.picture->raster(source.detail)->image(), transform, source.isSmooth);
    }

    // None if nothing of the target would show.
    std::optional<Source> sourceOf(const Target& target) const
    {
        const Placement& placement = m_world.placementOf(target);
        if (target.effects.opacity() <= 0 || !placement.bounds().meets(Bounds::ofStage())
            || !std::isfinite(placement.scale()) || placement.pictureSize().isEmpty())
            return std::nullopt;
        const Picture& picture = m_world.costumeOf(target).picture();
        const double scale = placement.scale() * m_zoom;
        int detail = m_sharpness ? picture.reducedDetailFor(scale * *m_sharpness) : picture.detailFor(scale);
        if (target.effects.changeShape())
            detail = picture.detailInOnePiece(detail);
        if (picture.texelSize(detail).isEmpty())
            return std::nullopt;
        const bool isTooCoarse = picture.isVector() && m_zoom != 1 && scale > std::ldexp(1.5, detail);
        const bool mayPaintAfresh = !m_sharpness && !target.effects.changeShape();
        // On a zoomed stage only magnified bitmaps keep hard pixels, as pixel art should.
        const bool isSmooth = Figure::isSmoothed(picture, placement, target.effects)
                              || (m_zoom != 1 && (picture.isVector() || scale < 2));
        return Source{&picture, detail, mayPaintAfresh && (picture.isTiled(detail) || isTooCoarse), isSmooth};
    }

    qint64 neededBytes() const
    {
        QSet<std::pair<const Picture*, int>> counted;
        qint64 bytes = 0;
        for (const Target* target : m_world.backToFront()) {
            const std::optional<Source> source = target->pose.visible ? sourceOf(*target) : std::nullopt;
            if (!source || counted.contains({source->picture, source->detail}))
                continue;
            counted.insert({source->picture, source->detail});
            const QSize texels = source->picture->texelSize(source->detail);
            bytes += source->isPaintedAfresh ? source->picture->drawingBytes()
                                             : qint64(sizeof(QRgb)) * texels.width() * texels.height();
        }
        return bytes;
    }

    const World& m_world;
    QImage& m_canvas;
    CardQuad::Surface m_surface;
    QRect m_area; // Of the canvas.
    double m_zoom;
    QTransform m_stageToCanvas;
    std::optional<double> m_sharpness; // Texels to a pixel of the canvas, while memory is short.
};

} // namespace

void paintStage(const World& world, QImage& canvas)
{
    canvas.fill(Qt::white);
    TargetPainter painter(world, canvas, CardQuad::Surface::Screen, canvas.rect());
    painter.fitIntoCache();
    painter.paintTarget(world.stage());
    painter.paintPenLayer();
    for (const Layers::Layer& layer : world.layers().drawOrder()) {
        const Target& target = world.target(layer.target);
        if (layer.isBubble)
            painter.paintBubbleOf(target);
        else if (target.pose.visible)
            painter.paintTarget(target);
    }
}

QImage stagePicture(const World& world, QSize size)
{
    QImage canvas(size, QImage::Format_RGB32);
    if (!canvas.isNull())
        paintStage(world, canvas);
    return canvas;
}

void stamp(World& world, Target& target)
{
    const std::optional<Bounds> area = touchableArea(world, target);
    if (!area)
        return;
    world.noteDrawnAt(target, world.placementOf(target).scale());
    const QRect pixels(stageWidth / 2 + int(area->left), stageHeight / 2 - int(area->top), int(area->width()),
                       int(area->height()));
    TargetPainter(world, world.penLayer().canvas(), CardQuad::Surface::Hidden, pixels).paintTarget(target);
}

QByteArray pngBytes(const QImage& picture)
{
    QBuffer png;
    picture.save(&png, "png");
    return png.data();
}

} // namespace windfall
