#pragma once

#include "app/document/courier.h"

#include <QHash>
#include <QLabel>
#include <QListWidget>
#include <QPointer>

#include <functional>
#include <optional>

namespace windfall {

struct AssetTile {
    QString name;
    QString detail;     // A small second line: a size, or a length.
    QString pictureKey; // Tiles with the same key have the same picture, which is then drawn only once.
    // As large as fits into that many device pixels. It is asked for when the tile first comes into view.
    std::function<QImage(QSize)> picture;
};

// Pictures with names under them. A plain grid is for choosing from. In a sortable grid and in a column,
// which is numbered, one tile is the current one and tiles can be dragged to another place. Rows are low,
// with the picture beside the name, and one of them is current too.
class TileView : public QListWidget {
    Q_OBJECT

public:
    enum class Arrangement { Column, Grid, SortableGrid, Rows };

    TileView(Arrangement arrangement, QSize tileSize, QWidget* parent = nullptr);

    void setTiles(const QList<AssetTile>& tiles);
    void setTileSize(QSize size);
    const QList<AssetTile>& tiles() const { return m_tiles; }
    // Rings a tile, such as the one that something is about to be dropped on. -1 is none.
    void setHighlighted(int index);
    // In the viewport.
    QRect tileRect(int index) const { return visualItemRect(item(index)); }

    // Lets tiles be dragged out of the view, as things of this kind. The courier must outlive us.
    void sendWith(Courier& courier, Parcel::Kind kind, std::function<Parcel(int index)> parcelAt);
    // The same for an owner that listens to the signals itself.
    void letTilesLeave() { m_mayLeave = true; }

Q_SIGNALS:
    void moveRequested(int from, int to);
    // In a plain grid: by a click, or Enter.
    void tileChosen(int index);
    // A tile is being dragged outside the view. Points are on the screen.
    void carried(int index, QPoint globalPos);
    void carryEnded();
    void droppedOutside(int index, QPoint globalPos);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;
    struct Drag {
        int index = 0;
        QPoint grip; // Where in the tile it was taken.
        QPoint position;
        bool hasStarted = false;
    };

    void paintTile(QPainter& painter, const QRect& rect, int index, bool isHovered) const;
    void paintCaption(QPainter& painter, const QRect& area, const AssetTile& tile) const;
    const QImage& pictureOf(const AssetTile& tile, QSize box) const;
    bool hasCurrent() const { return m_arrangement != Arrangement::Grid; }
    bool isSortable() const { return hasCurrent() && m_arrangement != Arrangement::Rows; }
    bool isOutside(QPoint position) const;
    void carryOutside(QPoint globalPos);
    void endCarrying();
    // The place that a tile takes if it is dropped at `position`.
    int placeAt(QPoint position) const;

    Arrangement m_arrangement;
    QSize m_tileSize;
    QList<AssetTile> m_tiles;
    mutable QHash<QString, QImage> m_pictures;
    mutable double m_pictureDensity = 1;
    std::optional<Drag> m_drag;
    int m_highlighted = -1;
    bool m_wasClicked = false;
    bool m_mayLeave = false;
    QPointer<QLabel> m_carriedPicture;
};

} // namespace windfall
