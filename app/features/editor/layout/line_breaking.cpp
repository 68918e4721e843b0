#include "app/features/editor/layout/line_breaking.h"

#include "app/features/editor/layout/block_parts.h"

namespace windfall {
namespace {

constexpr double lineGap = 4;

QList<BlockPart> withWordsApart(const QList<BlockPart>& parts, const BlockStyle& style, double room)
{
    QList<BlockPart> pieces;
    for (const BlockPart& part : parts) {
        if (part.kind != BlockPart::Kind::Words || part.rect.width() <= room) {
            pieces.append(part);
            continue;
        }
        for (const QString& word : part.text.split(u' ', Qt::SkipEmptyParts))
            pieces.append(wordsPart(style, word));
    }
    return pieces;
}

void shortenPart(BlockPart& part, double room, const BlockStyle& style)
{
    if (part.rect.width() <= room || part.inner)
        return;
    const double padding = part.rect.width() - style.textWidth(part.text);
    part.text = QFontMetricsF(style.font()).elidedText(part.text, Qt::ElideRight, room - padding);
    part.rect.setWidth(std::min(room, std::ceil(style.textWidth(part.text) + padding)));
}

QSizeF fillLines(QList<BlockPart>& parts, Shape shape, double inset, double widest, const BlockStyle& style)
{
    QList<QList<BlockPart*>> lines;
    double x = widest;
    double right = 0;
    for (BlockPart& part : parts) {
        const bool isUnderNotch = lines.isEmpty() && part.isSlot() && !isValueShape(shape);
        const double start = isUnderNotch ? metrics::notchClearance : inset;
        shortenPart(part, widest - inset - start, style);
        if (x + part.rect.width() > widest - inset) {
            lines.emplace_back();
            x = start;
        }
        part.rect.moveLeft(x);
        lines.last().append(&part);
        right = std::max(right, part.rect.right());
        x = part.rect.right() + metrics::partGap;
    }
    const double margin = isValueShape(shape) ? lineGap : metrics::partGap;
    double y = margin;
    for (const QList<BlockPart*>& line : std::as_const(lines)) {
        double height = metrics::fieldHeight;
        for (const BlockPart* part : line)
            height = std::max(height, part->rect.height());
        for (BlockPart* part : line)
            part->rect.moveTop(y + (height - part->rect.height()) / 2);
        y += height + lineGap;
    }
    return {right + inset, y - lineGap + margin};
}

} // namespace

QSizeF arrangeInLines(QList<BlockPart>& parts, Shape shape, double widest, const BlockStyle& style)
{
    if (!isValueShape(shape)) {
        parts = withWordsApart(parts, style, widest - 2 * metrics::partGap);
        return fillLines(parts, shape, metrics::partGap, widest, style);
    }
    // The taller a reporter is, the further its ends reach in.
    const double reachPerLine = shape == Shape::Boolean ? 17 : 12;
    constexpr int mostLinesAllowedFor = 3;
    const QList<BlockPart> whole = parts;
    for (int lines = 1;; ++lines) {
        parts = whole;
        const QSizeF size = fillLines(parts, shape, lines * reachPerLine, widest, style);
        if (size.height() <= lines * metrics::reporterHeight || lines == mostLinesAllowedFor)
            return size;
    }
}

} // namespace windfall
