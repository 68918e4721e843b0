#include "sprites/stage_painter.h"

#include "sprites/bubble_painter.h"
#include "sprites/picture.h"
#include "sprites/touching.h"

#include <QPainter>

namespace windfall {
namespace {

// Draws targets on a canvas that shows the whole stage.
class TargetPainter {
public:
    TargetPainter(const World& world, QImage& canvas)
        : m_world(world), m_painter(&canvas), m_canvasRect(canvas.rect()),
          m_zoom(double(canvas.width()) / stageWidth),
          m_stageToCanvas(m_zoom, 0, 0, -double(canvas.height()) / stageHeight, canvas.width() / 2.0,
                          canvas.height() / 2.0)
    {
    }

    void paintTarget(const Target& target)
    {
        const Placement& placement = m_world.placementOf(target);
        if (target.effects.opacity() <= 0 || !placement.bounds().meets(Bounds::ofStage())
            || !std::isfinite(placement.scale()) || placement.pictureSize().isEmpty())
            return;
        const Picture& picture = m_world.costumeOf(target).picture();
        const double scale = placement.scale() * m_zoom;
        const int detail = picture.detailFor(scale);
        const Raster& raster = picture.raster(detail);
        if (raster.width() == 0)
            return;
        const QTransform toCanvas = placement.pictureToStage() * m_stageToCanvas;
        const Figure figure(raster, placement, target.effects, picture.isVector());
        const bool isPlain = !target.effects.changeShape() && !target.effects.changeColours();
        const bool isTooCoarse = picture.isVector() && m_zoom != 1 && scale > std::ldexp(1.5, detail);

        m_painter.setOpacity(target.effects.opacity());
        if (isPlain && target.effects.opacity() == 1 && (raster.image().isNull() || isTooCoarse)) {
            paintVector(picture, toCanvas);
        } else if (isPlain && !raster.image().isNull()) {
            // On a zoomed stage only magnified bitmaps keep hard pixels, as pixel art should.
            const bool isResampled = m_zoom != 1 && (picture.isVector() || scale < 2);
            paintImage(raster.image(), toCanvas, figure.isSmoothed() || isResampled);
        } else {
            paintPixelByPixel(figure, toCanvas);
        }
    }

    void paintPenLayer()
    {
        if (const QImage& image = m_world.penLayer().image(); !image.isNull()) {
            m_painter.setOpacity(1);
            paintImage(image, Placement::ofStage().pictureToStage() * m_stageToCanvas, m_zoom != 1);
        }
    }

    void paintBubbleOf(const Target& target)
    {
        m_painter.setOpacity(1);
        m_painter.setTransform(QTransform::fromScale(1, -1) * m_stageToCanvas);
        paintBubble(m_painter, m_world, target);
    }

private:
    void paintVector(const Picture& picture, const QTransform& toCanvas)
    {
        m_painter.setTransform(QTransform::fromScale(1 / picture.size().width(), 1 / picture.size().height())
                               * toCanvas);
        m_painter.save();
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_painter.setClipRect(QRectF({0, 0}, picture.size()));
        picture.paint(m_painter);
        m_painter.restore();
    }

    void paintImage(const QImage& image, const QTransform& toCanvas, bool smooth)
    {
        m_painter.setTransform(QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) * toCanvas);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        m_painter.drawImage(QPointF(0, 0), image);
    }

    void paintPixelByPixel(const Figure& figure, const QTransform& toCanvas)
    {
        const QRect area = (toCanvas.mapRect(QRectF(0, 0, 1, 1)) & QRectF(m_canvasRect)).toAlignedRect();
        if (area.isEmpty())
            return;
        const QTransform toStage = m_stageToCanvas.inverted();
        QImage part(area.size(), QImage::Format_ARGB32_Premultiplied);
        // Neighbours mostly share a colour, so the last tint is worth remembering.
        QRgb plain = 0;
        QRgb tinted = 0;
        for (int row = 0; row < area.height(); ++row) {
            auto* const pixels = reinterpret_cast<QRgb*>(part.scanLine(row));
            const QPointF first = toStage.map(QPointF(area.left() + 0.5, area.top() + row + 0.5));
            for (int column = 0; column < area.width(); ++column) {
                const QRgb colour = figure.drawnColourAt(first.x() + column * toStage.m11(), first.y());
                if (std::exchange(plain, colour) != colour)
                    tinted = figure.effects().tint(colour);
                pixels[column] = tinted;
            }
        }
        m_painter.resetTransform();
        m_painter.drawImage(area.topLeft(), part);
    }

    const World& m_world;
    QPainter m_painter;
    QRect m_canvasRect;
    double m_zoom;
    QTransform m_stageToCanvas;
};

} // namespace

void paintStage(const World& world, QImage& canvas)
{
    canvas.fill(Qt::white);
    TargetPainter painter(world, canvas);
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
    if (!touchableArea(world, target))
        return;
    world.noteDrawnAt(target, world.placementOf(target).scale());
    TargetPainter(world, world.penLayer().canvas()).paintTarget(target);
}

} // namespace windfall
