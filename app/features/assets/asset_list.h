#pragma once

#include "app/features/assets/tile_view.h"

class QMenu;

namespace windfall {

// A column of numbered costumes or sounds above an Add button. It only shows and asks: its owner edits
// the project on each signal, and then calls setTiles().
class AssetList : public QFrame {
    Q_OBJECT

public:
    // `title` is for screen readers: "Costumes".
    explicit AssetList(const QString& title, QWidget* parent = nullptr);

    // Sends no signal. `current` may be -1.
    void setTiles(const QList<AssetTile>& tiles, int current);
    void setCurrent(int index);
    int current() const;
    int count() const;
    // Whether the only tile that is left may be deleted. At first it may.
    void setKeepsLast(bool keepsLast);
    // The Add button's menu, to be filled with the ways of adding.
    QMenu& addMenu() { return *m_addMenu; }

    // Lets tiles be dragged to other sprites, and put in the backpack. The courier must outlive us.
    void sendWith(Courier& courier, Parcel::Kind kind, const std::function<Parcel(int index)>& parcelAt);

    // For tests, which send mouse events to its viewport().
    TileView& view() { return *m_view; }

Q_SIGNALS:
    void chosen(int index);
    void moveRequested(int from, int to); // As for QList::move().
    void duplicateRequested(int index);
    void exportRequested(int index);
    void deleteRequested(int index);

private:
    QAction* addTileAction(const QString& icon, const QString& text, void (AssetList::*request)(int));
    void showMenu(QPoint position);
    void updateActions();

    TileView* m_view;
    QMenu* m_addMenu;
    QAction* m_delete = nullptr;

    bool m_isBeingSet = false;
    bool m_keepsLast = false;
};

} // namespace windfall
