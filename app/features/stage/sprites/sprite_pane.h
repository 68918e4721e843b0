#pragma once

#include "app/document/courier.h"
#include "app/document/document.h"

#include <QFrame>

class QMenu;
class QToolButton;

namespace windfall {

class SpriteCommands;
class SpriteFields;
class TileView;

// The current sprite's fields above the list of sprites and the stage's tile. Pictures and sprite files can
// be dropped on it.
class SpritePane : public QFrame {
    Q_OBJECT

public:
    explicit SpritePane(Document& document, QWidget* parent = nullptr);

    SpriteCommands& commands() { return *m_commands; }
    TileView& spriteList() { return *m_sprites; }
    TileView& stageTile() { return *m_stage; }
    // The same sprites and the stage in a narrow column, for when the pane has to make way. The caller places
    // it.
    QWidget* rail() { return m_rail; }
    TileView& railList() { return *m_rows; }
    // The rail's button. It is checked while the whole pane is wanted all the same.
    QAction* detailsAction() const { return m_details; }
    // Lets sprites be put in the backpack. The courier must outlive us.
    void sendWith(Courier& courier);

    // The sprite or stage whose tile is at this point of the screen. Empty if there is none.
    SpriteId spriteAt(QPoint globalPos) const;
    // Marks the tile that something is about to be dropped on. An empty id marks none.
    void highlight(const SpriteId& sprite);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeActions();
    QMenu* makeSpriteMenu();
    QMenu* makeBackdropMenu();
    QWidget* makeSpriteWell();
    QWidget* makeStageColumn();
    void makeRail();
    void showMenu(TileView& view, QPoint pos);
    // In the project. -1 for no row.
    int indexOf(const TileView& view, int row) const;
    void choose(int index);
    void followRun();
    void refresh();

    Document& m_document;
    SpriteCommands* m_commands;
    TileView* m_sprites;
    TileView* m_stage;
    TileView* m_rows;
    SpriteFields* m_fields = nullptr;
    QWidget* m_rail = nullptr;
    QList<QToolButton*> m_addButtons;
    QAction* m_details = nullptr;

    QAction* m_delete = nullptr;
    bool m_isRefreshing = false;
};

} // namespace windfall
