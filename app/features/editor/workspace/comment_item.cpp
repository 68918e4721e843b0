#include "app/features/editor/workspace/comment_item.h"

#include "app/features/editor/layout/mirror.h"
#include "app/ui/theme.h"

#include <QPainter>

#include <limits>

namespace windfall {
namespace {

constexpr QRgb commentEdgeColour = 0xBCA903;
constexpr QRgb commentBarColour = 0xE9DF8A;
constexpr double foldedCommentWidth = 200;

} // namespace

CommentItem::CommentItem()
{
    setZValue(std::numeric_limits<double>::max());
    setAcceptedMouseButtons(Qt::NoButton);
}

void CommentItem::setComment(const Comment& comment)
{
    if (comment == m_comment)
        return;
    prepareGeometryChange();
    m_comment = comment;
}

void CommentItem::setAnchor(std::optional<QPointF> anchor)
{
    if (anchor == m_anchor)
        return;
    prepareGeometryChange();
    m_anchor = anchor;
}

QSizeF CommentItem::sizeOf(const Comment& comment)
{
    return comment.minimized ? QSizeF(foldedCommentWidth, barHeight) : comment.size.expandedTo(leastSize);
}

QRectF CommentItem::rect() const
{
    return {m_comment.position, sizeOf(m_comment)};
}

QRectF CommentItem::rectOf(Zone zone) const
{
    const QRectF whole = rect();
    switch (zone) {
    case Zone::Fold:
        return {whole.topLeft(), QSizeF(barHeight, barHeight)};
    case Zone::Close:
        return {whole.right() - barHeight, whole.top(), barHeight, barHeight};
    case Zone::Bar:
        return {whole.topLeft(), QSizeF(whole.width(), barHeight)};
    case Zone::Corner:
        return m_comment.minimized ? QRectF()
                                   : QRectF(whole.bottomRight() - QPointF(20, 20), whole.bottomRight());
    case Zone::Text:
        return m_comment.minimized ? QRectF() : whole.adjusted(0, barHeight, 0, 0);
    default:
        return {};
    }
}

CommentItem::Zone CommentItem::zoneAt(QPointF point) const
{
    for (const Zone zone : {Zone::Fold, Zone::Close, Zone::Bar, Zone::Corner, Zone::Text}) {
        if (rectOf(zone).contains(point))
            return zone;
    }
    return Zone::None;
}

QRectF CommentItem::boundingRect() const
{
    return (m_anchor ? rect() | QRectF(*m_anchor, QSizeF(1, 1)) : rect()).adjusted(-2, -2, 2, 2);
}

void CommentItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QPen edge(isHighContrast() ? QColor(Qt::black) : QColor(commentEdgeColour), 1.2);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    if (m_anchor)
        painter->drawLine(*m_anchor, rectOf(Zone::Bar).center());
    painter->setBrush(QColor(paperColour));
    painter->drawRoundedRect(rect(), 5, 5);
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(commentBarColour));
    painter->drawRoundedRect(rectOf(Zone::Bar).adjusted(1, 1, -1, -1), 4, 4);
    paintControls(*painter);

    // No more can show on a note of any sensible size, and a pasted novel would be slow to set.
    const QString text = m_comment.text.left(4000);
    QFont font = interfaceFont(16);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter->setFont(font);
    const Unmirrored unmirrored(*painter, rect());
    if (m_comment.minimized) {
        const QRectF room = rect().adjusted(barHeight, 0, -barHeight, 0);
        painter->drawText(room, Qt::AlignVCenter,
                          QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, room.width()));
    } else {
        painter->setClipRect(rectOf(Zone::Text).adjusted(0, 0, 0, -4), Qt::IntersectClip);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter->drawText(rectOf(Zone::Text).adjusted(10, 6, -10, 0), text, option);
    }
}

void CommentItem::paintControls(QPainter& painter) const
{
    painter.setPen(QPen(QColor(inkColour), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QPolygonF chevron =
        m_comment.minimized ? QPolygonF({{-2, -5}, {3, 0}, {-2, 5}}) : QPolygonF({{-5, -2}, {0, 3}, {5, -2}});
    painter.drawPolyline(chevron.translated(rectOf(Zone::Fold).center()));
    const QPointF cross = rectOf(Zone::Close).center();
    painter.drawLine(cross + QPointF(-4.5, -4.5), cross + QPointF(4.5, 4.5));
    painter.drawLine(cross + QPointF(-4.5, 4.5), cross + QPointF(4.5, -4.5));
    painter.setPen(QPen(QColor(inkColour), 1));
    if (m_comment.minimized)
        return;
    const QPointF corner = rect().bottomRight() - QPointF(4, 4);
    for (const double reach : {5.0, 10.0})
        painter.drawLine(corner - QPointF(reach, 0), corner - QPointF(0, reach));
}

} // namespace windfall
