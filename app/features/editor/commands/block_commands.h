#pragma once

#include "app/document/courier.h"
#include "blocks/edits/anatomy.h"

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;

namespace windfall {

class BlockView;
class FindBar;
class PaletteView;
class WorkspaceView;

// The editor's actions with their shortcuts, and the context menus that offer them.
// Actions work on the block at the workspace's cursor, which is also the one last clicked.
class BlockCommands : public QObject {
    Q_OBJECT

public:
    BlockCommands(WorkspaceView& workspace, PaletteView& palette, FindBar& findBar, QWidget* editor);

    const QList<QAction*>& editActions() const { return m_editActions; }
    const QList<QAction*>& viewActions() const { return m_viewActions; }

    // Takes blocks to the backpack.
    void setCourier(Courier* courier) { m_courier = courier; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);
    QAction* makeSeparator();
    void makeEditActions();
    void makeViewActions();
    void enableActions();
    BlockId selected() const;
    const Block* selectedBlock() const;

    void cut(const BlockId& id);
    void duplicate(const BlockId& id, std::optional<QPoint> pointer);
    void goToDefinition(const Block& block);
    void listUses(const Block& block);
    void showMenu(BlockView& view, const Spot& spot, QPoint globalPos);
    void fillSheetMenu(QMenu& menu, QPoint globalPos);
    void fillBlockMenu(QMenu& menu, const Block& block);
    void addSwitchMenu(QMenu& menu, const Block& block);
    void addNameItems(QMenu& menu, const Block& block);

    WorkspaceView& m_workspace;
    PaletteView& m_palette;
    FindBar& m_findBar;
    Courier* m_courier = nullptr;
    QActionGroup* m_all;
    QList<QAction*> m_editActions;
    QList<QAction*> m_viewActions;
    QList<QAction*> m_blockActions; // Those that need a block.
};

} // namespace windfall
