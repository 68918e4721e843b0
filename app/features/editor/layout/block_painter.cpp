#include "app/features/editor/layout/block_painter.h"

#include "app/features/editor/layout/block_icons.h"
#include "app/features/editor/layout/block_outline.h"
#include "app/features/editor/layout/block_parts.h"
#include "app/features/editor/layout/layout_search.h"
#include "app/features/editor/layout/mirror.h"

#include <QPainter>
#include <QPainterPath>

namespace windfall {
namespace {

// Paints single blocks, each at the painter's origin.
class BlockBrush {
public:
    BlockBrush(QPainter& painter, const BlockStyle& style)
        : m_painter(painter), m_style(style), m_isMirrored(style.language().isRightToLeft()),
          m_scale(std::abs(painter.worldTransform().m11()))
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(style.font());
    }

    void paintBlock(const BlockLayout& block)
    {
        if (block.block.id == silhouetteId) {
            if (!block.isInSlot)
                m_painter.fillPath(outlineOf(block), QColor(0, 0, 0, m_style.isHighContrast() ? 110 : 51));
            return;
        }
        paintShape(outlineOf(block), block.colours.fill, block.colours.edge);
        if (m_scale < leastScaleForParts)
            return;
        for (const BlockPart& part : block.parts)
            paintPart(part, block.colours);
    }

private:
    static constexpr double leastScaleForParts = 0.12;
    static constexpr double leastScaleForText = 0.24;

    void paintShape(const QPainterPath& outline, const QColor& fill, const QColor& edge)
    {
        // A hairline is drawn several times as fast as any wider line.
        const bool isHairline = m_scale * m_painter.device()->devicePixelRatio() < 1.6;
        m_painter.setPen(QPen(edge, isHairline ? 0 : 1));
        m_painter.setBrush(fill);
        m_painter.drawPath(outline);
    }

    void paintText(const QString& text, double x, const QRectF& rect, const QColor& colour)
    {
        if (text.isEmpty() || m_scale < leastScaleForText)
            return;
        m_painter.setPen(colour);
        const QStaticText& prepared = m_style.preparedText(text);
        const Unmirrored unmirrored(m_painter, {x, 0, m_isMirrored ? m_style.textWidth(text) : 0, 0});
        m_painter.drawStaticText(QPointF(x, rect.center().y() - m_style.textHeight() / 2), prepared);
    }

    void paintIcon(const QString& name, const QRectF& square, const QColor& colour)
    {
        const Unmirrored unmirrored(m_painter, square);
        paintBlockIcon(m_painter, name, square, colour);
    }

    void paintMenu(const BlockPart& part, const BlockColours& colours)
    {
        const bool isRound = part.kind == BlockPart::Kind::Menu;
        const double padding = isRound ? 11 : 8;
        paintShape(outlineOf(part), isRound ? colours.menu : colours.fill, colours.edge);
        paintText(part.text, part.rect.left() + padding, part.rect, colours.text);
        const QRectF arrow(part.rect.right() - padding - 18, part.rect.center().y() - 12, 24, 24);
        paintBlockIcon(m_painter, QStringLiteral("arrow"), arrow, colours.text);
    }

    void paintPart(const BlockPart& part, const BlockColours& colours)
    {
        const QRectF& rect = part.rect;
        switch (part.kind) {
        case BlockPart::Kind::Note:
            paintShape(outlineOf(part), colours.menu, colours.menu);
            return paintText(part.text, rect.left() + 10, rect, colours.text);
        case BlockPart::Kind::Words:
            // The mark turns a lone "<" round, as its two sides have changed places.
            return paintText(m_isMirrored ? u'\u200F' + part.text : part.text, rect.left(), rect,
                             colours.text);
        case BlockPart::Kind::Icon:
            return paintIcon(part.text, rect, colours.text);
        case BlockPart::Kind::Emblem:
            m_painter.fillRect(QRectF(rect.right() - 2, rect.top(), 1, rect.height()), colours.edge);
            return paintIcon(part.text, QRectF(rect.left() + 1, rect.top() + 3, 29, 29), colours.text);
        case BlockPart::Kind::Prototype:
            return paintShape(outlineOf(part), colours.menu, colours.edge);
        case BlockPart::Kind::Parameter:
            m_painter.translate(rect.topLeft());
            paintBlock(*part.inner);
            return m_painter.translate(-rect.topLeft());
        case BlockPart::Kind::Dropdown:
        case BlockPart::Kind::Menu:
            return paintMenu(part, colours);
        case BlockPart::Kind::Typed:
            paintShape(outlineOf(part), Qt::white, colours.edge);
            return paintText(part.text, rect.center().x() - m_style.textWidth(part.text) / 2, rect,
                             m_style.isHighContrast() ? Qt::black : QColor(fieldTextColour));
        case BlockPart::Kind::Colour:
            return paintShape(outlineOf(part), colourOfValue(part.text), Qt::white);
        case BlockPart::Kind::EmptyBoolean:
            return paintShape(outlineOf(part), colours.edge, colours.edge);
        case BlockPart::Kind::Covered:
            return;
        }
    }

    QPainter& m_painter;
    const BlockStyle& m_style;
    bool m_isMirrored;
    double m_scale;
};

} // namespace

void paintScript(QPainter& painter, const BlockStyle& style, const ScriptLayout& script, const QRectF& area)
{
    BlockBrush brush(painter, style);
    const QTransform base = painter.worldTransform();
    visitBlocks(script, area.adjusted(-2, -2, 2, 2), [&](const BlockLayoutPtr& block, QPointF origin) {
        painter.setWorldTransform(QTransform(base).translate(origin.x(), origin.y()));
        brush.paintBlock(*block);
    });
    painter.setWorldTransform(base);
}

void paintShadow(QPainter& painter, const ScriptLayout& script, const QRectF& area)
{
    painter.setRenderHint(QPainter::Antialiasing);
    visitBlocks(script, area, [&](const BlockLayoutPtr& block, QPointF origin) {
        if (!block->isInSlot)
            painter.fillPath(outlineOf(*block).translated(origin + QPointF(4, 6)), QColor(0, 0, 0, 48));
    });
}

void paintHalo(QPainter& painter, const ScriptLayout& script, const QRectF& area, const QColor& colour,
               double width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen pen(colour, 2 * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    visitBlocks(script, area.adjusted(-width, -width, width, width),
                [&](const BlockLayoutPtr& block, QPointF origin) {
                    if (!block->isInSlot)
                        painter.strokePath(outlineOf(*block).translated(origin), pen);
                });
}

QImage stackPicture(const BlockStyle& style, const Stack& stack, double scale)
{
    constexpr double mostPixels = 40e6;
    constexpr double longestSide = 32'000;
    const ScriptLayout script{{}, Layouter(style).layOut(stack)};
    const Shape top = script.stack.rows.first().block->shape;
    const QRectF area = QRectF({}, script.stack.size)
                            .adjusted(-2, top == Shape::Hat ? -metrics::hatRise - 2 : -2, 2,
                                      isValueShape(top) ? 2 : metrics::notchDepth + 2);
    scale = std::min({scale, std::sqrt(mostPixels / (area.width() * area.height())),
                      longestSide / std::max(area.width(), area.height())});
    QImage image(int(std::ceil(area.width() * scale)), int(std::ceil(area.height() * scale)),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QTransform transform = scriptTransform(style, scale);
    painter.translate(-transform.mapRect(area).topLeft());
    painter.setWorldTransform(transform, true);
    paintScript(painter, style, script, area);
    return image;
}

} // namespace windfall
