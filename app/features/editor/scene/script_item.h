#pragma once

#include "app/features/editor/layout/block_layout.h"

#include <QGraphicsItem>

namespace windfall {

// Shows one whole script. It paints only the blocks that are exposed, so its length does not matter.
class ScriptItem final : public QGraphicsItem {
public:
    explicit ScriptItem(const BlockStyle& style);

    const Script& script() const { return m_script; }
    const ScriptLayout& layout() const { return m_layout; }
    void setScript(const Script& script, ScriptLayout layout);
    bool isGlowing() const { return m_isGlowing; }
    void setGlowing(bool isGlowing);

    QRectF boundingRect() const override { return m_layout.bounds(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BlockStyle& m_style;
    Script m_script;
    ScriptLayout m_layout;
    bool m_isGlowing = false;
};

} // namespace windfall
