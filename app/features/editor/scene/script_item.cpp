#include "app/features/editor/scene/script_item.h"

#include "app/features/editor/layout/block_painter.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace windfall {

ScriptItem::ScriptItem(const BlockStyle& style) : m_style(style)
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void ScriptItem::setScript(const Script& script, ScriptLayout layout)
{
    prepareGeometryChange();
    m_script = script;
    m_layout = std::move(layout);
    update();
}

void ScriptItem::setGlowing(bool isGlowing)
{
    if (std::exchange(m_isGlowing, isGlowing) != isGlowing)
        update();
}

void ScriptItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    if (m_isGlowing) {
        const QColor rim = m_style.isHighContrast() ? QColor(Qt::black) : QColor(0xFFF6B0);
        paintHalo(*painter, m_layout, option->exposedRect, rim, 8);
        paintHalo(*painter, m_layout, option->exposedRect, QColor(0xFFE81F), 5);
    }
    paintScript(*painter, m_style, m_layout, option->exposedRect);
}

} // namespace windfall
