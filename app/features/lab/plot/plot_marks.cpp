#include "app/features/lab/plot/plot_marks.h"

#include "app/ui/theme.h"

#include "app/features/lab/plot/fit_reading.h"
#include <QCoreApplication>
#include <QPainter>

namespace windfall {
namespace {

void paintFit(QPainter& painter, const Plot& plot, const Lane& lane, const PieceFit& piece, const Fit& fit)
{
    const int segments = fit.model == FitModel::Line ? 1 : 48;
    QPolygonF curve;
    for (int index = 0; index <= segments; ++index) {
        const double x = std::lerp(piece.fromX, piece.toX, double(index) / segments);
        curve.append(plot.placeOf({x, fit.at(x)}, lane) + QPointF(0.5, 0.5));
    }
    if (fit.model == FitModel::Line) { // As the long side of a triangle of run and rise.
        painter.setPen(QPen(themeColours().mutedText, 1, Qt::DashLine));
        painter.drawPolyline(QPolygonF({curve.first(), {curve.last().x(), curve.first().y()}, curve.last()}));
    }
    painter.setPen(QPen(themeColours().text, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(curve);
}

void paintBreak(QPainter& painter, const Lane& lane, double x)
{
    constexpr double tooth = 5;
    QPolygonF tear;
    for (int index = 0; index * tooth < lane.area.height() + tooth; ++index)
        tear.append({x + (index % 2 == 0 ? -1.5 : 1.5), lane.area.top() + index * tooth});
    painter.setPen(QPen(themeColours().danger, 1.4));
    painter.drawPolyline(tear);
}

void washBetween(QPainter& painter, const Lane& lane, double left, double right, const QColor& colour)
{
    painter.setCompositionMode(QPainter::CompositionMode_Darken); // The lines keep their colours.
    painter.fillRect(QRectF(left, lane.area.top(), right - left, lane.area.height()), colour);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintHeldStretch(QPainter& painter, const Lane& lane, double left, double right)
{
    const QRectF band =
        QRectF(left, lane.area.top(), std::max(2.0, right - left), lane.area.height()) & lane.area;
    QColor hatching = themeColours().danger;
    hatching.setAlpha(110);
    painter.fillRect(band, QBrush(hatching, Qt::BDiagPattern));
    const QString words = QCoreApplication::translate("Plot", "held by the stage's edge");
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(words) + 10, 15);
    tag.moveCenter(band.center());
    if (tag.width() > band.width())
        return;
    painter.fillRect(tag, themeColours().surface);
    painter.setPen(themeColours().danger);
    painter.drawText(tag, Qt::AlignCenter, words);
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
    if (plot.page == PlotPage::Time) {
        painter.drawText(QRectF(0, plot.area.bottom() + 5, plot.area.left(), 16), Qt::AlignVCenter,
                         plot.bottom.title);
        return;
    }
    painter.drawText(QRectF(plot.area.left(), plot.area.bottom() + 20, plot.area.width(), 16),
                     Qt::AlignCenter,
                     painter.fontMetrics().elidedText(plot.bottom.title.simplified(), Qt::ElideRight,
                                                      int(plot.area.width())));
}

void paintHeldStretches(QPainter& painter, const Plot& plot)
{
    painter.setFont(interfaceFont(11, QFont::Bold));
    for (const Lane& lane : plot.lanes) {
        for (const Trace& trace : lane.traces) {
            if (trace.id.source != TraceId::Source::Present)
                continue;
            for (const Stretch held : trace.curve.held) {
                const auto [left, right] = std::minmax({plot.xOf(trace.curve.points[held.first].x()),
                                                        plot.xOf(trace.curve.points[held.last].x())});
                if (!std::isnan(left + right))
                    paintHeldStretch(painter, lane, left, right);
            }
        }
    }
}

void paintPlotSelection(QPainter& painter, const Plot& plot, const Lab& lab)
{
    const std::optional<PlotSelection>& selection = lab.selection();
    const std::optional<FitReading> reading = selectedFit(lab);
    if (!selection || !reading || plot.page != lab.notebook().page)
        return;
    constexpr QColor paleWash(0xFF, 0xF8, 0xE3);
    constexpr QColor wash(0xFF, 0xEB, 0xB0);
    const PieceFit& piece = reading->piece;
    const double left = plot.xOf(selection->from * plot.bottom.factor);
    const double right = plot.xOf(selection->to * plot.bottom.factor);
    for (const Lane& lane : plot.lanes) {
        painter.save();
        painter.setClipRect(lane.area, Qt::IntersectClip);
        washBetween(painter, lane, left, right, piece.breaks.isEmpty() ? wash : paleWash);
        washBetween(painter, lane, plot.xOf(piece.fromX), plot.xOf(piece.toX), wash);
        if (piece.fit && lane.watches.contains(selection->trace.watch)) {
            for (const QPointF point : piece.breaks)
                paintBreak(painter, lane, plot.xOf(point.x()));
            paintFit(painter, plot, lane, piece, *piece.fit);
        }
        painter.restore();
    }
}

void paintPlotCursor(QPainter& painter, const Plot& plot, qint64 frame)
{
    const bool hasLine = plot.page == PlotPage::Time && plot.frames.contains(frame);
    const double x = std::round(plot.xOfFrame(frame)) + 0.5;
    for (const Lane& lane : plot.lanes) {
        painter.setPen(QPen(themeColours().accent, 1));
        if (hasLine)
            painter.drawLine(QLineF(x, lane.area.top(), x, lane.area.bottom()));
        painter.setPen(QPen(themeColours().surface, 1.5));
        for (const Trace& trace : lane.traces) {
            if (!trace.now || !isMeasured(*trace.now))
                continue;
            const QPointF place = plot.placeOf(*trace.now, lane);
            painter.setBrush(trace.colour);
            painter.drawEllipse(
                QPointF(hasLine ? x : place.x(), std::clamp(place.y(), lane.area.top(), lane.area.bottom())),
                4.5, 4.5);
        }
    }
    if (!hasLine)
        return;
    const double bottom = plot.area.bottom();
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColours().accent);
    painter.drawPolygon(QPolygonF({{x, bottom - 1}, {x + 6, bottom + 7}, {x - 6, bottom + 7}}));
}

} // namespace windfall
