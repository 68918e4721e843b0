#pragma once

#include "app/features/editor/layout/block_layout.h"

#include <QWidget>

namespace windfall {

// The blocks in the user's hand. It floats over the whole window, so it can cross the palette and the stage.
class DragPicture : public QWidget {
public:
    DragPicture(const BlockStyle& style, const StackLayout& stack, QPointF grip, double zoom,
                QWidget* window);

    // Faded blocks are about to be deleted.
    void follow(QPoint globalPos, bool isFaded);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_picture;
    QPoint m_grip;
    bool m_isFaded = false;
};

} // namespace windfall
