#include "app/features/lab/plot_marks.h"

#include "app/ui/theme.h"

#include <QPainter>

namespace windfall {
namespace {

// The fitted line, as the long side of a triangle of run and rise.
void paintSlopeTriangle(QPainter& painter, const Plot& plot, const Lane& lane, const LineFit& line,
                        Stretch frames)
{
    const auto pointAt = [&](qint64 frame) {
        return QPointF(plot.xOf(double(frame)), lane.yOf(line.at(double(frame))));
    };
    const QPointF start = pointAt(frames.first);
    const QPointF end = pointAt(frames.last);
    painter.setPen(QPen(themeColours().mutedText, 1, Qt::DashLine));
    painter.drawPolyline(QPolygonF({start, {end.x(), start.y()}, end}));
    painter.setPen(QPen(themeColours().text, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, end);
}

void paintLaneTitle(QPainter& painter, const Lane& lane)
{
    const QString title =
        painter.fontMetrics().elidedText(lane.title, Qt::ElideRight, int(lane.area.width()) - 16);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(title) + 8, 15);
    if (lane.holdsTitle) {
        // On the right, where the lines arrive last.
        box.moveTopRight(lane.area.topRight() + QPointF(-1, 2));
        QColor veil = themeColours().surface;
        veil.setAlpha(215);
        painter.fillRect(box, veil);
    } else {
        box.moveBottomLeft(lane.area.topLeft() - QPointF(4, 1));
    }
    painter.setPen(themeColours().mutedText);
    painter.drawText(box, Qt::AlignCenter, title);
}

} // namespace

void paintPlotTitles(QPainter& painter, const Plot& plot)
{
    painter.setFont(interfaceFont(11, QFont::Bold));
    for (const Lane& lane : plot.lanes)
        paintLaneTitle(painter, lane);
    painter.setPen(themeColours().mutedText);
    painter.drawText(QRectF(0, plot.area.bottom() + 5, plot.area.left(), 16), Qt::AlignVCenter,
                     plot.timeTitle);
}

void paintPlotSelection(QPainter& painter, const Plot& plot, const Lab& lab)
{
    const std::optional<PlotSelection>& selection = lab.selection();
    if (!selection)
        return;
    constexpr QColor wash(0xFF, 0xEB, 0xB0);
    const double left = plot.xOf(double(selection->frames.first));
    const double right = plot.xOf(double(selection->frames.last));
    for (const Lane& lane : plot.lanes) {
        painter.save();
        painter.setClipRect(lane.area, Qt::IntersectClip);
        painter.setCompositionMode(QPainter::CompositionMode_Darken); // The lines keep their colours.
        painter.fillRect(QRectF(left, lane.area.top(), right - left, lane.area.height()), wash);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        const bool isChosen =
            std::ranges::find(lane.lines, selection->watch, &PlotLine::watch) != lane.lines.end();
        if (const std::optional<LineFit> line = isChosen ? lab.selectedLine(selection->watch) : std::nullopt)
            paintSlopeTriangle(painter, plot, lane, *line, selection->frames);
        painter.restore();
    }
}

void paintPlotCursor(QPainter& painter, const Plot& plot, qint64 frame)
{
    if (!plot.frames.contains(frame))
        return;
    const double x = std::round(plot.xOf(double(frame))) + 0.5;
    for (const Lane& lane : plot.lanes) {
        painter.setPen(QPen(themeColours().accent, 1));
        painter.drawLine(QLineF(x, lane.area.top(), x, lane.area.bottom()));
        painter.setPen(QPen(themeColours().surface, 1.5));
        for (const PlotLine& line : lane.lines) {
            const double value = line.series.at(frame);
            if (std::isnan(value))
                continue;
            painter.setBrush(line.colour);
            painter.drawEllipse(QPointF(x, std::clamp(lane.yOf(value), lane.area.top(), lane.area.bottom())),
                                4.5, 4.5);
        }
    }
    const double bottom = plot.area.bottom();
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColours().accent);
    painter.drawPolygon(QPolygonF({{x, bottom - 1}, {x + 6, bottom + 7}, {x - 6, bottom + 7}}));
}

} // namespace windfall
