#pragma once

#include <QWidget>

#include <optional>

namespace windfall {

// The gap along one edge of a panel, which is dragged, or moved with the arrow keys, to resize that panel.
// It only asks: the panel's owner sets the size.
class PanelGrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int thickness = 8;

    PanelGrip(const QWidget& panel, Qt::Edge edge, const QString& label);

    // For a gap inside a card, which needs a line to be seen.
    void setRuled() { m_isRuled = true; }

Q_SIGNALS:
    // In pixels. A double click asks for 0, which stands for the usual size.
    void dragged(int size);
    // With the last size that was asked for.
    void released(int size);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isUpright() const { return m_edge == Qt::LeftEdge || m_edge == Qt::RightEdge; }
    int sizeAfter(QSize before, QPoint movement) const;

    const QWidget& m_panel;
    Qt::Edge m_edge;
    bool m_isRuled = false;
    QPoint m_pressedAt; // On the screen.
    QSize m_sizeAtPress;
    std::optional<int> m_asked; // In the present drag.
};

} // namespace windfall
