#pragma once

#include "app/features/editor/palette/palette_contents.h"
#include "app/features/editor/scene/block_view.h"

class QCheckBox;

namespace windfall {

// Every block that the current sprite can use, in one scrolling column under the categories' headings.
class PaletteView : public BlockView {
    Q_OBJECT

public:
    static constexpr int usualWidth = 252;

    PaletteView(Document& document, const BlockStyle& style, QWidget* parent = nullptr);

    // Blocks that would be wider are broken into lines.
    void setWidth(int width);

    const QList<const Category*>& categories() const { return m_categories; }
    // The one whose heading was last scrolled past.
    QString currentCategory() const;
    void scrollToCategory(const QString& id);

    // Empty if there is none.
    BlockId blockFor(const QString& opcode) const;
    // An empty opcode takes the arrow away.
    void pointAt(const QString& opcode);
    BlockId pointedAt() const { return blockFor(m_pointedOpcode); }

    // The value lasts until another sprite is shown. It is no edit of the project.
    void setValue(const Spot& spot, const Choice& choice, const QString& mergeKey = {}) override;

Q_SIGNALS:
    void categoriesChanged();
    void buttonPressed(windfall::PaletteEntry::Kind kind);
    // With Enter.
    void blockChosen(const windfall::Block& block);

protected:
    std::optional<Pickup> pickUp(const Hit& hit, QPoint movement) const override;
    bool handleCursorKey(const QKeyEvent& event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        PaletteEntry entry;
        QRectF rect;
    };

    void showSprite();
    void followEdit(const Project& before);
    const Pose& currentPose() const;
    void refresh();
    void refreshInPlace();
    void applyOwnValues(Block& block) const;
    Scripts arrangeRows(const QList<PaletteEntry>& entries);
    void fitSheet();
    QWidget* makeButton(const PaletteEntry& entry);
    QCheckBox* makeCheckBox(const BlockId& reporter);
    void placeControls();
    void toggleMonitor(const Block& reporter);

    QList<const Category*> m_categories;
    QList<Row> m_rows;
    Pose m_pose; // That the rows were made for.
    QMap<PaletteEntry::Kind, QWidget*> m_buttons;
    QHash<BlockId, QCheckBox*> m_boxes; // Of the rows in view: a project may have thousands of variables.
    QHash<BlockId, QMap<QString, Choice>> m_ownValues;
    QList<Monitor> m_monitors;
    QString m_pointedOpcode;
};

} // namespace windfall
