#include "app/lab/plot_marks.h"

#include "app/theme/theme.h"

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

} // namespace

void paintPlotTitles(QPainter& painter, const Plot& plot)
{
    painter.setFont(interfaceFont(11, QFont::Bold));
    painter.setPen(themeColours().mutedText);
    const auto write = [&](const QRectF& rect, const QString& text) {
        painter.drawText(rect, Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, int(rect.width())));
    };
    for (const Lane& lane : plot.lanes)
        write({lane.area.topLeft() - QPointF(0, Plot::titleHeight - 1), lane.area.topRight()}, lane.title);
    write({0, plot.area.bottom() + 6, plot.area.left() - 12, 16}, plot.timeTitle);
}

void paintPlotSelection(QPainter& painter, const Plot& plot, const Lab& lab)
{
    const std::optional<PlotSelection>& selection = lab.selection();
    if (!selection)
        return;
    QColor wash = themeColours().highlight;
    wash.setAlpha(70);
    const double left = plot.xOf(double(selection->frames.first));
    const double right = plot.xOf(double(selection->frames.last));
    for (const Lane& lane : plot.lanes) {
        painter.save();
        painter.setClipRect(lane.area, Qt::IntersectClip);
        painter.fillRect(QRectF(left, lane.area.top(), right - left, lane.area.height()), wash);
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
