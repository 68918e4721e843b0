#pragma once

#include "app/document/document.h"

#include <QWidget>

class QAction;

namespace windfall {

class BlockCommands;
class BlockStyle;
class Courier;
class FindBar;
class PaletteView;
class PanelGrip;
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

    // For blocks that are dropped outside the editor. It must outlive us.
    void setCourier(Courier* courier);

    // Checked while the palette is shown.
    QAction* paletteAction() const { return m_paletteAction; }
    PanelGrip& paletteGrip() { return *m_paletteGrip; }
    // 0: whatever suits the editor's width.
    void setPaletteWidth(int width);
    // Whether an open palette leaves too little room to read a script in, at this width of the editor.
    static bool isCrampedAt(int width);

    // Scrolls the palette to a block and shows an arrow there. An empty opcode takes the arrow away.
    void pointAtPaletteBlock(const QString& opcode);

    PaletteView& paletteView() { return *m_palette; }
    WorkspaceView& workspace() { return *m_workspace; }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeViews();
    void makePaletteFoldable();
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
    QAction* m_paletteAction;
    PanelGrip* m_paletteGrip = nullptr;
    int m_paletteWidth = 0;
    Courier* m_courier = nullptr;
};

} // namespace windfall
