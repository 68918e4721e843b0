#pragma once

#include "blocks/script.h"

#include <QGraphicsItem>

namespace windfall {

// A yellow note, with a thread to its block if it has one.
class CommentItem final : public QGraphicsItem {
public:
    enum class Zone { None, Bar, Fold, Close, Text, Corner };

    static constexpr double barHeight = 32;
    static constexpr QSizeF leastSize = {112, 72};
    static constexpr QRgb paperColour = 0xFEF49C;
    static constexpr QRgb inkColour = 0x3D4460;

    CommentItem();

    const Comment& comment() const { return m_comment; }
    void setComment(const Comment& comment);
    void setAnchor(std::optional<QPointF> anchor);

    static QSizeF sizeOf(const Comment& comment);
    QRectF rect() const;
    QRectF rectOf(Zone zone) const;
    Zone zoneAt(QPointF point) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintControls(QPainter& painter) const;

    Comment m_comment;
    std::optional<QPointF> m_anchor;
};

} // namespace windfall
