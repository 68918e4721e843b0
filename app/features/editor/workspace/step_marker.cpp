#include "app/features/editor/workspace/step_marker.h"

#include "app/features/editor/layout/mirror.h"
#include "app/ui/theme.h"

#include <QPainter>

namespace windfall {
namespace {

bool isSameStep(const std::optional<NextBlock>& left, const std::optional<NextBlock>& right)
{
    if (!left || !right)
        return !left && !right;
    return left->target == right->target && left->block == right->block && left->inputs == right->inputs;
}

// Six decimals, as a monitor shows.
QString tagText(const Value& value)
{
    const bool isRoundable =
        value.isNumber() && std::abs(value.toNumber()) > 1e-3 && std::abs(value.toNumber()) < 1e9;
    return (isRoundable ? Value(std::round(value.toNumber() * 1e6) / 1e6) : value).toText();
}

} // namespace

StepMarker::StepMarker(BlockView& view) : QObject(&view), m_view(view)
{
    connect(&view.document().player(), &Player::changed, this, &StepMarker::followRun);
    connect(&view, &BlockView::blocksMoved, this, [this] {
        const bool isHere = m_next && m_next->sprite == m_view.document().currentSpriteId();
        m_view.scriptScene().setMark(ScriptScene::Mark::Step, {isHere ? m_next->block : BlockId()});
    });
}

void StepMarker::followRun()
{
    std::optional<NextBlock> next = m_view.document().player().runtime().nextBlock();
    if (isSameStep(next, m_next))
        return;
    m_next = std::move(next);
    const Spot spot{m_next ? m_next->block : BlockId()};
    if (m_next)
        m_view.document().setCurrentSprite(m_next->sprite);
    m_view.scriptScene().setMark(ScriptScene::Mark::Step, spot);
    m_view.scrollTo(spot);
    m_view.viewport()->update();
}

QMap<QString, QString> StepMarker::shownValues() const
{
    const PlacedBlock placed =
        m_view.scriptScene().find(m_view.scriptScene().mark(ScriptScene::Mark::Step).block);
    if (!placed || !m_next)
        return {};
    QMap<QString, QString> values;
    for (const auto& input : m_next->inputs) {
        if (const BlockPart* part = placed.layout->part(input.first); part && part->inner)
            values.insert(input.first, tagText(input.second));
    }
    return values;
}

void StepMarker::paint(QPainter& painter) const
{
    const QMap<QString, QString> values = shownValues();
    if (values.isEmpty())
        return;
    const PlacedBlock placed = m_view.scriptScene().find(m_next->block);
    const QFont font = interfaceFont(17, QFont::Bold);
    const QFontMetricsF measure(font);
    painter.setFont(font);
    painter.setBrush(themeColours().text);
    for (auto value = values.begin(); value != values.end(); ++value) {
        const QRectF slot = placed.rectOf(value.key());
        const QString text =
            measure.elidedText(value->left(100), Qt::ElideRight, std::max(slot.width(), 90.0));
        QRectF tag(0, 0, std::max(measure.horizontalAdvance(text) + 18, 32.0), 28);
        const QPointF tip(slot.center().x(), slot.top() + 3);
        tag.moveCenter(tip - QPointF(0, 22));
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(tag, 8, 8);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-8, -9), tip + QPointF(8, -9)}));
        painter.setPen(themeColours().surface);
        const Unmirrored unmirrored(painter, tag);
        painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, text);
    }
}

} // namespace windfall
