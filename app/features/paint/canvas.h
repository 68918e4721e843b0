#pragma once

#include "app/features/paint/tools/tool.h"

#include <QGraphicsView>

namespace windfall::paint {

// Shows the easel's artwork with its rotation centre, and hands the mouse and keys to the current tool.
// The scene's coordinates are the artwork's.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit Canvas(Easel& easel, QWidget* parent = nullptr);
    ~Canvas() override;

    ToolKind toolKind() const { return m_toolKind; }
    Tool& tool() { return *m_tool; }
    void setTool(ToolKind kind);
    // Gives up the gesture or the typing that is under way.
    void restartTool();

    double zoom() const { return transform().m11(); }
    void zoomBy(double factor);
    // Shows all of the drawing and its centre.
    void zoomToFit();

    struct Vantage {
        QPointF centre;
        double zoom = 1;
    };
    // None while the view fits itself to the drawing.
    std::optional<Vantage> vantage() const;
    void lookFrom(const Vantage& vantage);

Q_SIGNALS:
    void gestureEnded();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;
    bool takesCentre(const Pointer& pointer) const;
    void beginGesture(QMouseEvent* event, void (Tool::*begin)(const Pointer&));
    void scrollBy(QPoint way);
    void zoomAbout(double factor, QPoint position);
    void paintArtwork(QPainter& painter);
    void paintStageEdge(QPainter& painter) const;
    void veilOutsideStage(QPainter& painter, const QRectF& visible) const;
    void paintCentre(QPainter& painter) const;

    Easel& m_easel;
    ToolKind m_toolKind = ToolKind::Select;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Tool> m_centreTool; // For a drag of the centre while another tool is chosen.
    Tool* m_gestureTool = nullptr;      // One of those two, while the mouse is down.
    bool m_isMouseInText = false;
    std::optional<QPoint> m_panFrom;
    std::optional<QPointF> m_hover; // In the viewport.
    bool m_isFitted = true;         // Until the view or the picture is touched, a resize fits it again.

    // The artwork as it was last shown, so that a moving mouse costs no rendering.
    QImage m_picture;
    QTransform m_pictureTransform;
};

} // namespace windfall::paint
