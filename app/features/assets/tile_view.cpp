#include "app/features/assets/tile_view.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace windfall {
namespace {

constexpr int tileMargin = 4;
constexpr int nameHeight = 18;
constexpr int detailHeight = 13;
constexpr int leastRoomyTileHeight = 70;

} // namespace

class TileView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(TileView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_view.m_tileSize;
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isLifted =
            m_view.m_drag && m_view.m_drag->hasStarted && m_view.m_drag->index == index.row();
        painter->save();
        painter->setOpacity(isLifted ? 0.3 : 1);
        m_view.paintTile(*painter, option.rect, index.row(), option.state.testFlag(QStyle::State_MouseOver));
        painter->restore();
    }

private:
    TileView& m_view;
};

TileView::TileView(Arrangement arrangement, QSize tileSize, QWidget* parent)
    : QListWidget(parent), m_arrangement(arrangement), m_tileSize(tileSize)
{
    setRole(this, Role::Bare);
    setItemDelegate(new Delegate(*this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(20);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    if (arrangement == Arrangement::Grid || arrangement == Arrangement::SortableGrid) {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
    }
}

void TileView::setTiles(const QList<AssetTile>& tiles)
{
    if (tiles.size() != m_tiles.size()) {
        m_drag.reset();
        endCarrying();
    }
    while (count() > tiles.size())
        delete takeItem(count() - 1);
    m_tiles = tiles;
    while (count() < tiles.size())
        addItem(QString());

    QHash<QString, QImage> stillUsed;
    for (int index = 0; index < count(); ++index) {
        const AssetTile& tile = tiles[index];
        item(index)->setText(tile.name);
        item(index)->setToolTip(plainToolTip(tile.name));
        if (m_pictures.contains(tile.pictureKey))
            stillUsed.insert(tile.pictureKey, m_pictures.value(tile.pictureKey));
    }
    m_pictures = stillUsed;
    viewport()->update();
}

void TileView::setTileSize(QSize size)
{
    if (std::exchange(m_tileSize, size) == size)
        return;
    m_pictures.clear();
    doItemsLayout();
}

void TileView::sendWith(Courier& courier, Parcel::Kind kind, std::function<Parcel(int)> parcelAt)
{
    letTilesLeave();
    connect(this, &TileView::carried, this,
            [&courier, kind](int, QPoint globalPos) { courier.hover(kind, globalPos); });
    connect(this, &TileView::carryEnded, this, [&courier] { courier.stopHovering(); });
    connect(this, &TileView::droppedOutside, this,
            [&courier, parcelAt = std::move(parcelAt)](int index, QPoint globalPos) {
                courier.deliver(parcelAt(index), globalPos);
            });
}

// Just above and below the view, a drag scrolls it.
bool TileView::isOutside(QPoint position) const
{
    return !rect().adjusted(-tileMargin, -nameHeight, tileMargin, nameHeight).contains(position);
}

void TileView::carryOutside(QPoint globalPos)
{
    if (!m_drag || !m_mayLeave)
        return;
    if (!m_carriedPicture) {
        const QSize size = tileRect(m_drag->index).size();
        QPixmap picture(size * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(0.8);
        paintTile(painter, {{}, size}, m_drag->index, true);
        painter.end();
        m_carriedPicture = new QLabel(window());
        m_carriedPicture->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_carriedPicture->setPixmap(picture);
        m_carriedPicture->show();
    }
    m_carriedPicture->move(window()->mapFromGlobal(globalPos) - m_drag->grip);
    Q_EMIT carried(m_drag->index, globalPos);
}

void TileView::endCarrying()
{
    if (m_carriedPicture) {
        delete m_carriedPicture;
        Q_EMIT carryEnded();
    }
}

void TileView::setHighlighted(int index)
{
    if (std::exchange(m_highlighted, index) != index)
        viewport()->update();
}

void TileView::mousePressEvent(QMouseEvent* event)
{
    m_wasClicked = true;
    const int index = indexAt(event->pos()).row();
    if (index < 0)
        return;
    if (event->button() == Qt::LeftButton)
        m_drag =
            Drag{.index = index, .grip = event->pos() - tileRect(index).topLeft(), .position = event->pos()};
    QListWidget::mousePressEvent(event);
}

void TileView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        if (event->buttons() == Qt::NoButton)
            QListWidget::mouseMoveEvent(event);
        return;
    }
    if (!isSortable() && !m_mayLeave)
        return;
    if (!m_drag->hasStarted
        && (event->pos() - m_drag->position).manhattanLength() < QApplication::startDragDistance())
        return;
    m_drag->hasStarted = true;
    m_drag->position = event->pos();
    viewport()->update();
    if (isOutside(event->pos()))
        return carryOutside(event->globalPosition().toPoint());
    endCarrying();
    const int y = event->pos().y();
    const int overshoot =
        y - std::clamp(y, nameHeight, std::max(nameHeight, viewport()->height() - nameHeight));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + overshoot / 2);
}

void TileView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (!drag || !drag->hasStarted) {
        QListWidget::mouseReleaseEvent(event);
        if (drag && !hasCurrent() && tileRect(drag->index).contains(event->pos()))
            Q_EMIT tileChosen(drag->index);
        return;
    }
    viewport()->update();
    endCarrying();
    if (isOutside(event->pos()))
        Q_EMIT droppedOutside(drag->index, event->globalPosition().toPoint());
    else if (const int to = placeAt(event->pos()); isSortable() && to != drag->index)
        Q_EMIT moveRequested(drag->index, to);
}

void TileView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool goesBack = key == Qt::Key_Up || key == Qt::Key_Left;
    const bool isArrow = goesBack || key == Qt::Key_Down || key == Qt::Key_Right;
    const int from = currentRow();
    const int to = from + (goesBack ? -1 : 1);
    // After a click the arrows steer the running project. They are ours once Tab has led here.
    if (isSortable() && isArrow && event->modifiers().testFlag(Qt::AltModifier)) {
        if (from >= 0 && to >= 0 && to < count())
            Q_EMIT moveRequested(from, to);
    } else if (!hasCurrent() && from >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        Q_EMIT tileChosen(from);
    } else if (!hasCurrent() || (isArrow && !m_wasClicked)) {
        QListWidget::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void TileView::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_wasClicked = false;
    QListWidget::focusInEvent(event);
}

void TileView::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (!m_drag || !m_drag->hasStarted || isOutside(m_drag->position))
        return;
    const bool isColumn = m_arrangement == Arrangement::Column;
    QRect lifted = tileRect(m_drag->index);
    const QPoint corner = m_drag->position - m_drag->grip;
    lifted.moveTo(isColumn ? lifted.left() : corner.x(), corner.y());
    QPainter painter(viewport());
    painter.setOpacity(0.85);
    paintTile(painter, lifted, m_drag->index, true);

    const int place = placeAt(m_drag->position);
    if (place == m_drag->index || !isSortable())
        return;
    const QRectF taken = tileRect(place);
    const QRectF ends = taken.adjusted(8, 8, -8, -8);
    const QPointF side = place < m_drag->index ? taken.topLeft() : taken.bottomRight();
    painter.setOpacity(1);
    painter.setPen(QPen(themeColours().accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(isColumn ? QLineF(ends.left(), side.y(), ends.right(), side.y())
                              : QLineF(side.x(), ends.top(), side.x(), ends.bottom()));
}

int TileView::placeAt(QPoint position) const
{
    const QRect first = tileRect(0);
    int columns = 1;
    while (columns < count() && tileRect(columns).top() == first.top())
        ++columns;
    const int column = std::clamp((position.x() - first.left()) / first.width(), 0, columns - 1);
    const int row = std::max(0, (position.y() - first.top()) / first.height());
    return std::min(row * columns + column, count() - 1);
}

void TileView::paintTile(QPainter& painter, const QRect& rect, int index, bool isHovered) const
{
    const ThemeColours& colours = themeColours();
    const AssetTile& tile = m_tiles[index];
    const bool isCurrent = index == currentRow() && (hasCurrent() || hasFocus());
    const bool isSmall = rect.height() < leastRoomyTileHeight;
    const QRect card = rect.marginsRemoved(QMargins(1, 1, 1, 1) * (isSmall ? tileMargin / 2 : tileMargin));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isCurrent || isHovered ? colours.accent : colours.border, isCurrent ? 2 : 1));
    if (index == m_highlighted)
        painter.setPen(QPen(colours.highlight, 4));
    painter.setBrush(isCurrent ? colours.softAccent : colours.surface);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);

    const int captionHeight = nameHeight + (tile.detail.isEmpty() || isSmall ? 0 : detailHeight);
    const bool isRow = m_arrangement == Arrangement::Rows;
    const QRect inside = isSmall ? card.adjusted(3, 3, -3, isRow ? -3 : 0) : card.adjusted(6, 7, -6, -4);
    const QRect frame = isRow ? QRect(inside.topLeft(), QSize(inside.height(), inside.height()))
                              : inside.adjusted(2, 0, -2, -captionHeight - (isSmall ? 0 : 2));
    const QImage& picture = pictureOf(tile, frame.size());
    const QSizeF size = picture.deviceIndependentSize();
    painter.drawImage((QRectF(frame).center() - QPointF(size.width(), size.height()) / 2).toPoint(), picture);
    const int spare = inside.height() - captionHeight;
    paintCaption(
        painter,
        isRow ? inside.adjusted(frame.width() + 4, spare / 2, 0, 0) : inside.adjusted(0, spare, 0, 0), tile);
    if (m_arrangement != Arrangement::Column)
        return;

    const QString number = QString::number(index + 1);
    painter.setFont(interfaceFont(11, QFont::Bold));
    const QRect badge(card.left() + 3, card.top() + 3,
                      std::max(18, painter.fontMetrics().horizontalAdvance(number) + 8), 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCurrent ? colours.accent : colours.hover);
    painter.drawRoundedRect(badge, 9, 9);
    painter.setPen(isCurrent ? colours.onAccent : colours.text);
    painter.drawText(badge, Qt::AlignCenter, number);
}

void TileView::paintCaption(QPainter& painter, const QRect& area, const AssetTile& tile) const
{
    const auto paintLine = [&](const QString& text, const QRect& line) {
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
        const int alignment = m_arrangement == Arrangement::Rows ? Qt::AlignVCenter : Qt::AlignCenter;
        painter.drawText(line, alignment | Qt::TextSingleLine | Qt::TextDontClip, shown);
    };
    painter.setPen(themeColours().text);
    painter.setFont(interfaceFont(m_tileSize.height() < leastRoomyTileHeight ? 11 : 12, QFont::Bold));
    paintLine(tile.name, {area.topLeft(), QSize(area.width(), nameHeight)});
    painter.setPen(themeColours().mutedText);
    painter.setFont(interfaceFont(10));
    if (area.height() >= nameHeight + detailHeight)
        paintLine(tile.detail, area.adjusted(0, nameHeight, 0, 0));
}

const QImage& TileView::pictureOf(const AssetTile& tile, QSize box) const
{
    const double density = devicePixelRatioF();
    if (std::exchange(m_pictureDensity, density) != density)
        m_pictures.clear();
    QImage& picture = m_pictures[tile.pictureKey];
    if (picture.isNull() && tile.picture) {
        picture = tile.picture(box * density);
        picture.setDevicePixelRatio(density);
    }
    return picture;
}

} // namespace windfall
