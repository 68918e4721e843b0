#pragma once

#include "app/document/document.h"

#include <QWidget>

class QAction;

namespace windfall {

class BlockCommands;
class BlockStyle;
class FindBar;
class PaletteView;
class WorkspaceView;
struct Pickup;

// The Code tab: the categories, the palette and the workspace of the document's current sprite.
class CodeEditor : public QWidget {
    Q_OBJECT

public:
    explicit CodeEditor(Document& document, QWidget* parent = nullptr);
    ~CodeEditor() override;

    // For the window's menus, with separators among them. Undo and redo are the window's own.
    // Their shortcuts are already set up, and act only while the editor is shown.
    QList<QAction*> editActions() const { return m_editActions; }
    QList<QAction*> viewActions() const { return m_viewActions; }

    // Answers which sprite's thumbnail is at a point of the screen, or else with an empty id.
    using SpriteFinder = std::function<SpriteId(QPoint globalPos)>;
    void setSpriteFinder(SpriteFinder finder) { m_spriteFinder = std::move(finder); }

    // Scrolls the palette to a block and shows an arrow there. An empty opcode takes the arrow away.
    void pointAtPaletteBlock(const QString& opcode);

    PaletteView& paletteView() { return *m_palette; }
    WorkspaceView& workspace() { return *m_workspace; }

Q_SIGNALS:
    // Dragged blocks have come over a sprite's thumbnail, or have left it if the id is empty.
    void spriteHovered(const windfall::SpriteId& sprite);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void arrangeViews();
    void connectViews();
    void startDrag(const Pickup& pickup);

    Document& m_document;
    std::unique_ptr<BlockStyle> m_style;
    PaletteView* m_palette = nullptr;
    WorkspaceView* m_workspace = nullptr;
    FindBar* m_findBar = nullptr;
    BlockCommands* m_commands = nullptr;
    QList<QAction*> m_editActions;
    QList<QAction*> m_viewActions;
    SpriteFinder m_spriteFinder;
};

} // namespace windfall
