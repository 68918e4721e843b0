#pragma once

#include "app/document/document.h"

#include <QFrame>

class QBoxLayout;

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
    QWidget* makeSpriteWell();
    QWidget* makeStageColumn();
    void showMenu(QPoint pos);
    void choose(int index);
    void followRun();
    void refresh();

    Document& m_document;
    SpriteCommands* m_commands;
    TileView* m_sprites;
    TileView* m_stage;
    SpriteFields* m_fields = nullptr;
    QBoxLayout* m_stageLayout = nullptr;
    QAction* m_delete = nullptr;
    bool m_isRefreshing = false;
};

} // namespace windfall
