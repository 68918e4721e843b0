#pragma once

#include "app/features/editor/scene/block_view.h"
#include "app/ui/notice.h"

namespace windfall {

class CommentLayer;
class StepMarker;

// The scripts of the document's current sprite, on a sheet that scrolls and zooms.
class WorkspaceView : public BlockView {
    Q_OBJECT

public:
    struct Vantage {
        QPointF topLeft;
        double zoom = usualZoom;

        bool operator==(const Vantage&) const = default;
    };
    using Vantages = QHash<SpriteId, Vantage>;

    WorkspaceView(Document& document, const BlockStyle& style, QWidget* parent = nullptr);

    const Scripts& scripts() const { return document().currentSprite().scripts; }
    CommentLayer& comments() const { return *m_comments; }
    const StepMarker& stepMarker() const { return *m_stepMarker; }

    // One undo step, in which comments keep up with their blocks.
    void editScripts(const QString& title, const std::function<void(Project&, Scripts&)>& change,
                     const QString& mergeKey = {});
    void setValue(const Spot& spot, const Choice& choice, const QString& mergeKey = {}) override;
    // Shows these in place of the sprite's scripts, until endPreview() or the next edit.
    void preview(const Scripts& scripts);
    void endPreview() { preview(scripts()); }

    // Goes to the sprite, scrolls to the block, outlines it and puts the cursor on it.
    void reveal(const SpriteId& sprite, const BlockId& block);
    // Room for new blocks: where the background was last clicked, or else in view if there is any.
    QPointF freePositionFor(QSizeF size) const;
    // To the right of a block's script, for what an edit pushes out of it.
    QPointF positionBeside(const BlockId& block) const;

    void zoomBy(double factor);
    void resetZoom() { zoomBy(usualZoom / zoom()); }
    void zoomToFit();
    void showFirstScript();
    // Each sprite opens with those of these blocks in view that it has.
    void setNotedBlocks(const QList<BlockId>& blocks);
    // Scrolls, past the end of the sheet if need be.
    void scrollFurther(QPoint pixels);
    // How each sprite's scripts were last looked at.
    Vantages vantages() const;
    void setVantages(const Vantages& vantages);

Q_SIGNALS:
    void noticed(windfall::NoticeKind kind, const QString& title, const QStringList& lines);
    // A key asks for a new block at the cursor. `typed` starts its name.
    void insertWanted(const QString& typed);

protected:
    std::optional<Pickup> pickUp(const Hit& hit, QPoint movement) const override;
    bool handleCursorKey(const QKeyEvent& event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void showSprite();
    void followEdit();
    void addZoomButtons();
    void zoomAround(QPointF scenePos, double factor);
    Vantage vantage() const { return {scenePosAt(m_startCorner), zoom()}; }
    Vantage openingVantage() const;
    Vantage withNotedBlocksInView(Vantage vantage) const;
    void lookFrom(const Vantage& vantage);
    QRectF contentBounds() const;
    void fitSheetAround(const QRectF& visible);

    CommentLayer* m_comments;
    StepMarker* m_stepMarker;
    QList<BlockId> m_notedBlocks;
    SpriteId m_shownSprite;
    Vantages m_vantages;
    // In the viewport, the top corner at which lines start, as it was before any change of size.
    QPoint m_startCorner;
    std::optional<QPointF> m_clickedAt; // Until the next edit.
    // Until the first edit. While the view is still there, it follows the size.
    std::optional<Vantage> m_opening;
};

} // namespace windfall
