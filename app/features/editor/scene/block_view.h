#pragma once

#include "app/document/document.h"
#include "app/features/editor/names/choices.h"
#include "app/features/editor/scene/cursor_stops.h"
#include "app/features/editor/scene/script_scene.h"

#include <QGraphicsView>

namespace windfall {

// Blocks that the pointer has taken hold of.
struct Pickup {
    Stack copy;    // New blocks, or else
    BlockId taken; // the first of those that leave their script.
    QPointF grip;  // The pointer's place on the first block.
    QPoint globalPos;
    bool leavesTail = false; // The blocks below `taken` stay, and close up.
};

// What the palette and the workspace have in common. It shows scripts, tells clicks from drags, runs
// what is clicked, and keeps a cursor. The cursor is hidden, and the arrow keys are left to the running
// project, until the user turns to the keyboard.
class BlockView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double usualZoom = 0.7;

    Document& document() const { return m_document; }
    const BlockStyle& blockStyle() const { return m_style; }
    ScriptScene& scriptScene() const { return *m_scene; }
    double zoom() const { return transform().m22(); }

    // In the viewport. Null if there is no such block.
    QRect viewRectOf(const Spot& spot) const;
    QPointF scenePosAt(QPointF viewPos) const { return viewportTransform().inverted().map(viewPos); }
    QRectF visibleArea() const { return mapToScene(viewport()->rect()).boundingRect(); }
    void scrollTo(const Spot& spot);
    // Positive is to the right and down.
    void scrollBy(QPoint pixels);

    const Spot& cursorSpot() const { return m_cursor; }
    void setCursorSpot(const Spot& spot);
    bool isKeyboardEditing() const { return m_isKeyboardEditing; }
    void setKeyboardEditing(bool on);
    const QList<CursorStop>& cursorStops() const;
    // What a screen reader says.
    QString spokenName(const Spot& spot) const;

    // Gives a field or slot another value. Changes in a row with one `mergeKey` are one undo step.
    virtual void setValue(const Spot& spot, const Choice& choice, const QString& mergeKey = {}) = 0;
    // Starts or stops the block's script, or shows a reporter's value.
    void run(const BlockId& id);

Q_SIGNALS:
    void pickedUp(const windfall::Pickup& pickup);
    // `typed` replaces the field's text, unless it is empty.
    void fieldChosen(const windfall::Spot& spot, const QString& typed);
    void valueReported(const windfall::Spot& spot, const QString& text);
    // For the background if the spot is empty.
    void menuWanted(const windfall::Spot& spot, QPoint globalPos);
    void backgroundClicked(QPointF scenePos);
    void cursorChanged();
    // Blocks may have changed or moved on the screen.
    void blocksMoved();
    // The view has been hidden, or shows another sprite: whatever is open on it should close.
    void interrupted();

protected:
    BlockView(Document& document, const BlockStyle& style, QWidget* parent);

    void setZoom(double zoom);

    void showBlocks(const Scripts& scripts);
    void startAfresh();
    // In the viewport, while a button is down.
    QPoint pressPos() const { return m_press ? m_press->pos : QPoint(); }
    // None: the move scrolls instead.
    virtual std::optional<Pickup> pickUp(const Hit& hit, QPoint movement) const = 0;
    // Returns whether the key was used. Called only while editing by keyboard.
    virtual bool handleCursorKey(const QKeyEvent& event);

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Press {
        Hit hit;
        QPoint pos;
        bool isScrolling = false;
    };

    void showCursor();
    void showRunningScripts();
    void hover(QPoint pos);

    Document& m_document;
    const BlockStyle& m_style;
    ScriptScene* m_scene;
    std::optional<Press> m_press;
    Spot m_cursor;
    bool m_isKeyboardEditing = false;
    mutable std::optional<QList<CursorStop>> m_stops;
};

// One line that says what the block does.
QString helpFor(const Catalogue& catalogue, const Block& block);

} // namespace windfall
