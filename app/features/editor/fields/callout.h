#pragma once

#include "app/features/editor/scene/block_view.h"

#include <QPointer>

namespace windfall {

// A bubble that points at a block or a field, and stays with it. It lies inside the window instead of
// being a pop-up, so it leaves the focus and the input method alone. It deletes itself on Escape or a
// click elsewhere.
class Callout : public QWidget {
public:
    Callout(BlockView& view, Spot spot, const QColor& fill, const QColor& edge);

    // Takes the content over, and appears.
    void present(QWidget* content);
    // A click on this widget does not count as one elsewhere.
    void setCompanion(QWidget* companion) { m_companion = companion; }
    // Call it when the content wants another size.
    void place();
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent*) override {}
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    BlockView& m_view;
    Spot m_spot;
    QColor m_fill;
    QColor m_edge;
    QPointer<QWidget> m_companion;
    int m_tipX = 0;
    bool m_isAbove = false;
};

// Shows a reporter's value, or a block's help.
void showTextCallout(BlockView& view, const Spot& spot, const QString& text);

} // namespace windfall
