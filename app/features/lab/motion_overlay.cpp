#include "app/features/lab/motion_overlay.h"

#include "app/features/lab/plot/data_placing.h"
#include "app/features/lab/plot/traces.h"
#include "app/ui/theme.h"
#include "sprites/drawing/picture.h"

#include "sprites/drawing/stage_painter.h"
#include <QCoreApplication>
#include <QPainter>
#include <QtMath>

namespace windfall {
namespace {

constexpr qint64 trailFrames = 120;
constexpr double longestArrow = 120;
constexpr QColor velocityArrowColour(0x0E, 0x8A, 0x3C);
constexpr QColor accelerationArrowColour(0xD9, 0x23, 0x4B);

bool isNearStage(QPointF pos)
{
    return std::abs(pos.x()) < stageWidth && std::abs(pos.y()) < stageHeight; // Not so if it is NaN.
}

QPointF measuredPair(const Lab& lab, const Watch& watch, Quantity x, Quantity y)
{
    return {lab.valueNow(watch.with(x)), lab.valueNow(watch.with(y))};
}

// Stamps one small picture, since filling hundreds of circles in a frame is too much for a slow computer.
class DotStamp {
public:
    DotStamp(QPainter& painter, const QColor& colour, double radius)
        : m_painter(painter), m_density(painter.device()->devicePixelRatioF()),
          m_reach(int(std::ceil(radius * m_density))),
          m_picture(2 * m_reach + 1, 2 * m_reach + 1, QImage::Format_ARGB32_Premultiplied)
    {
        m_picture.fill(Qt::transparent);
        QPainter dot(&m_picture);
        dot.setRenderHint(QPainter::Antialiasing);
        dot.setPen(Qt::NoPen);
        dot.setBrush(colour);
        dot.drawEllipse(QRectF(m_picture.rect()).center(), radius * m_density, radius * m_density);
        dot.end();
        m_picture.setDevicePixelRatio(m_density);
    }

    void stampAt(QPointF centre) const
    {
        const QPoint pixel(qFloor(centre.x() * m_density), qFloor(centre.y() * m_density));
        m_painter.drawImage(QPointF(pixel - QPoint(m_reach, m_reach)) / m_density, m_picture);
    }

private:
    QPainter& m_painter;
    double m_density;
    int m_reach; // In the screen's own pixels.
    QImage m_picture;
};

void paintTrail(QPainter& painter, const QTransform& stageToView, const Lab& lab, const PlottedWatch& plotted)
{
    const Stretch frames{lab.frame() - trailFrames + 1, lab.frame()};
    const Series xs = lab.recording().series(plotted.watch.with(Quantity::X), frames);
    const Series ys = lab.recording().series(plotted.watch.with(Quantity::Y), frames);
    const auto paintDots = [&](const QColor& colour, double radius) {
        const DotStamp dot(painter, colour, radius);
        for (qint64 frame = frames.first; frame <= frames.last; ++frame) {
            const QPointF pos(xs.at(frame), ys.at(frame));
            const bool isCoveredByNext = pos.x() == xs.at(frame + 1) && pos.y() == ys.at(frame + 1);
            if (!isNearStage(pos) || isCoveredByNext)
                continue;
            painter.setOpacity(std::min(1.0, 3.0 * double(frame - frames.first + 1) / trailFrames));
            dot.stampAt(stageToView.map(pos));
        }
    };
    paintDots(Qt::white, 3); // So that the dots show on any backdrop.
    paintDots(lineColour(plotted.colour), 2.1);
    painter.setOpacity(1);
}

struct MotionArrow {
    QLineF shaft; // On the window. Null if there is nothing to show.
    QString name;
    QColor colour;
    double halfWidth = 0;
};

QLineF arrowShaft(const QTransform& stageToView, QPointF from, QPointF vector, double length)
{
    constexpr double shortestArrow = 4;
    if (!std::isfinite(length) || length < shortestArrow)
        return {};
    const QPointF reach = vector * std::min(length, longestArrow) / std::hypot(vector.x(), vector.y());
    return stageToView.map(QLineF(from, from + reach));
}

// Beside the tip: on the left for a side of 1, on the right for -1.
void paintArrowName(QPainter& painter, const MotionArrow& arrow, double side)
{
    painter.setFont(interfaceFont(11, QFont::Bold));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(arrow.name) + 10, 16);
    const QPointF across = QPointF(arrow.shaft.dy(), -arrow.shaft.dx()) * side / arrow.shaft.length();
    tag.moveCenter(arrow.shaft.p2()
                   + QPointF(across.x() * (tag.width() / 2 + 10), across.y() * (tag.height() / 2 + 10)));
    const QRectF room = QRectF(painter.window()).adjusted(3, 3, -3, -3);
    tag.moveTo(std::max(room.left(), std::min(tag.left(), room.right() - tag.width())),
               std::max(room.top(), std::min(tag.top(), room.bottom() - tag.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 225));
    painter.drawRoundedRect(tag, 8, 8);
    painter.setPen(arrow.colour);
    painter.drawText(tag, Qt::AlignCenter, arrow.name);
}

void paintArrowShape(QPainter& painter, const MotionArrow& arrow)
{
    const QLineF& shaft = arrow.shaft;
    const double halfWidth = arrow.halfWidth;
    const double length = shaft.length();
    const double head = std::min(11.0, length);
    const double neck = length - head;
    const double barb = head * 0.55;
    const QPolygonF outline({{0, -halfWidth},
                             {neck, -halfWidth},
                             {neck, -barb},
                             {length, 0},
                             {neck, barb},
                             {neck, halfWidth},
                             {0, halfWidth}});
    const QPolygonF placed =
        QTransform::fromTranslate(shaft.x1(), shaft.y1()).rotate(-shaft.angle()).map(outline);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(arrow.colour);
    painter.drawPolygon(placed);
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(placed);
}

void paintArrows(QPainter& painter, const QTransform& stageToView, const Lab& lab, const Watch& watch,
                 bool isNamed)
{
    const QPointF pos = measuredPair(lab, watch, Quantity::X, Quantity::Y);
    if (!isNearStage(pos))
        return;
    // A velocity reaches as far as the sprite would go in twelve frames. Accelerations range from a
    // hundredth in an orbit to tens in a bounce, so their arrows grow with the square root.
    const QPointF velocity = measuredPair(lab, watch, Quantity::XVelocity, Quantity::YVelocity);
    const QPointF gain = measuredPair(lab, watch, Quantity::XAcceleration, Quantity::YAcceleration);
    const std::array arrows = {
        MotionArrow{arrowShaft(stageToView, pos, velocity, 12 * std::hypot(velocity.x(), velocity.y())),
                    QCoreApplication::translate("MotionOverlay", "velocity"), velocityArrowColour, 2.2},
        MotionArrow{arrowShaft(stageToView, pos, gain, 120 * std::sqrt(std::hypot(gain.x(), gain.y()))),
                    QCoreApplication::translate("MotionOverlay", "acceleration"), accelerationArrowColour,
                    1.4}};
    // Each name goes on the side away from the other arrow.
    double side = velocity.x() * gain.y() - velocity.y() * gain.x() > 0 ? -1 : 1;
    for (const MotionArrow& arrow : arrows) {
        if (!arrow.shaft.isNull())
            paintArrowShape(painter, arrow);
        if (!arrow.shaft.isNull() && isNamed)
            paintArrowName(painter, arrow, side);
        side = -side;
    }
}

// The sprite, pale and in a dotted ring, where the real thing was at this moment.
void paintGhost(QPainter& painter, const QTransform& stageToView, const Lab& lab, const Watch& watch)
{
    const World& world = lab.document().world();
    const Target* target = watchedTarget(watch, world);
    Points path = ghostPositions(lab, {lab.frame() - trailFrames + 1, lab.frame()});
    if (!target || path.isEmpty())
        return;
    const DotStamp dot(painter, themeColours().text, 1.6);
    for (const QPointF place : lab.notebook().showsTrail ? path : Points()) {
        if (isNearStage(place))
            dot.stampAt(stageToView.map(place));
    }
    if (!isNearStage(path.last()))
        return;
    const Bounds bounds =
        Placement(world.costumeOf(*target).picture(), world.costumeOf(*target).pivot(), target->pose)
            .bounds();
    const QRectF box =
        stageToView.mapRect(QRectF(bounds.left, bounds.bottom, bounds.width(), bounds.height())
                                .translated(path.last() - QPointF(target->pose.x, target->pose.y)));
    const QImage costume = world.costumeOf(*target).picture().thumbnail(
        box.size().toSize().boundedTo({400, 400}).expandedTo({1, 1}));
    QRectF place({}, QSizeF(costume.size()).scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    painter.setOpacity(0.45);
    painter.drawImage(place, costume);
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 3), QPen(themeColours().text, 1.5, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawEllipse(box.adjusted(-4, -4, 4, 4));
    }
}

// The first watch of each sprite that can be seen.
QList<PlottedWatch> spritesToMark(const Lab& lab)
{
    QList<PlottedWatch> marked;
    for (const PlottedWatch& plotted : lab.notebook().plotted) {
        const Target* target = watchedTarget(plotted.watch, lab.document().world());
        const auto isSameSprite = [&](const PlottedWatch& other) {
            return other.watch.hasSameOwnerAs(plotted.watch);
        };
        if (target && !target->isStage() && target->pose.visible
            && std::ranges::none_of(marked, isSameSprite))
            marked.append(plotted);
    }
    return marked;
}

// A costume whose centre lies far outside it would have its marks where nothing is seen.
QTransform shiftedToPicture(const QTransform& stageToView, const Lab& lab, const Watch& watch)
{
    const World& world = lab.document().world();
    const Target& target = *watchedTarget(watch, world);
    const Bounds bounds =
        Placement(world.costumeOf(target).picture(), world.costumeOf(target).pivot(), target.pose).bounds();
    const QPointF toMiddle(bounds.left + bounds.width() / 2 - target.pose.x,
                           bounds.bottom + bounds.height() / 2 - target.pose.y);
    const bool isOutside =
        std::abs(toMiddle.x()) > bounds.width() / 2 + 10 || std::abs(toMiddle.y()) > bounds.height() / 2 + 10;
    return isOutside ? QTransform::fromTranslate(toMiddle.x(), toMiddle.y()) * stageToView : stageToView;
}

} // namespace

QImage markedStagePicture(const Lab& lab)
{
    QImage picture = stagePicture(lab.document().world(), QSize(stageWidth, stageHeight) * 2);
    if (!lab.isOpen())
        return picture;
    picture.setDevicePixelRatio(2);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(0, 0, stageWidth, stageHeight);
    paintMotionOverlay(painter, QTransform(1, 0, 0, -1, stageWidth / 2.0, stageHeight / 2.0), lab);
    painter.end();
    return picture;
}

void paintMotionOverlay(QPainter& painter, const QTransform& stageToView, const Lab& lab)
{
    const QList<PlottedWatch> marked = spritesToMark(lab);
    for (const PlottedWatch& plotted : marked) {
        if (lab.notebook().showsTrail)
            paintTrail(painter, shiftedToPicture(stageToView, lab, plotted.watch), lab, plotted);
    }
    if (const std::optional<RealData>& data = lab.notebook().data; data && lab.notebook().showsData())
        paintGhost(painter, stageToView, lab, data->watch);
    for (const PlottedWatch& plotted : marked) {
        if (lab.notebook().showsArrows)
            paintArrows(painter, shiftedToPicture(stageToView, lab, plotted.watch), lab, plotted.watch,
                        &plotted == &marked.first());
    }
}

} // namespace windfall
