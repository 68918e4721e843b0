#pragma once

#include "app/features/editor/code_editor.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/editor/workspace/workspace_view.h"

#include <QApplication>

namespace windfall {

// Works a CodeEditor as a user does, with mouse and key events sent to its window, which must be shown.
// Points are in that window's coordinates.
class EditorDriver {
public:
    explicit EditorDriver(CodeEditor& editor);

    CodeEditor& editor() const { return m_editor; }
    WorkspaceView& workspace() const { return m_editor.workspace(); }
    PaletteView& palette() const { return m_editor.paletteView(); }
    Document& document() const { return workspace().document(); }

    // The nth block with this opcode in the current sprite, or an empty id.
    BlockId block(const QString& opcode, int nth = 0) const;
    // The current sprite's scripts in English, with " / " between lines and " // " between scripts.
    QString text() const;

    QPoint pointAt(QPointF workspacePos) const;
    // The middle of a field or slot, or a place on a block that is neither. Scrolls there first.
    QPoint pointOn(const Spot& spot) const;
    QPoint pointOnPalette(const QString& opcode, const QString& argument = {}) const;
    QPoint pointIn(const QWidget& widget, std::optional<QPoint> pos = {}) const;
    // In the workspace, where the corner of a dragged block belongs to join there.
    QPointF originOf(const BlockId& block) const;
    QPointF below(const BlockId& block) const;
    QPointF inside(const Spot& slotOrMouth) const;

    void press(QPoint point);
    void moveTo(QPoint point);
    void release();
    void click(QPoint point);
    void drag(QPoint from, QPoint to);

    // These take hold of a block and leave the button down.
    void pickUp(const BlockId& block);
    void pickUpFromPalette(const QString& opcode);
    // Brings the held block's corner to a place in the workspace.
    void carryTo(QPointF workspacePos);
    void move(const BlockId& block, QPointF workspacePos);
    // Returns the new block's id.
    BlockId add(const QString& opcode, QPointF workspacePos);

    // Keys go to whichever window is active.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    // Clicks a field, types, and presses Enter. In a menu, that takes the best match.
    void enter(const Spot& field, const QString& text);

    // Right-clicks, and clicks the item with each text in turn. Returns whether they were all there.
    [[nodiscard]] bool chooseFromMenu(QPoint point, const QStringList& path);
    // Clicks a button or check box that is showing, in any window. Returns whether there was one.
    [[nodiscard]] bool clickButton(const QString& textOrName);

    // The last such widget that is showing, in any window.
    template <typename Widget>
    static Widget* shown(const QString& objectName = {})
    {
        Widget* found = nullptr;
        for (QWidget* window : QApplication::topLevelWidgets()) {
            for (QWidget* widget : QList{window} + window->findChildren<QWidget*>()) {
                auto* wanted = dynamic_cast<Widget*>(widget);
                if (wanted && widget->isVisible()
                    && (objectName.isEmpty() || widget->objectName() == objectName))
                    found = wanted;
            }
        }
        return found;
    }

private:
    QPoint pointOn(BlockView& view, const Spot& spot) const;
    void takeHold(BlockView& view, const BlockId& block);
    void settle() const;

    CodeEditor& m_editor;
    QPoint m_pointer;
    QPointF m_grip;
};

// A themed window with an editor on a project's text, whose clock stands still. There is bare room to
// the editor's right.
class EditorRig {
public:
    explicit EditorRig(const QString& projectText = "//@ sprite Ball");
    explicit EditorRig(const Project& project);

    Document document;
    QWidget window;
    CodeEditor* editor;
    EditorDriver user;
};

} // namespace windfall
