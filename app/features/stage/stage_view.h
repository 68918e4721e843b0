#pragma once

#include "app/document/document.h"
#include "app/features/stage/stage_canvas.h"

#include <QWidget>

namespace windfall {

class AnswerBox;
class MonitorLayer;

// The stage with its monitors and answer box. It hands the mouse, and its window's unused keys, to the
// project. Give it a size with the stage's proportions.
class StageView : public QWidget {
    Q_OBJECT

public:
    explicit StageView(Document& document, QWidget* parent = nullptr);

    // While playing, as in full screen, only draggable sprites can be dragged, and monitors stay put.
    void setEditable(bool editable);

    // Paints over the sprites and under the monitors, after every change of the run or update(). The painter
    // is in the widget's coordinates. Scripts cannot sense what it draws. An empty function removes it.
    using Overlay = std::function<void(QPainter& painter, const QTransform& stageToView)>;
    void setOverlay(Overlay overlay);

    // From stage coordinates, where y points up.
    QTransform stageToView() const;
    MonitorLayer& monitors() { return *m_monitors; }

    QSize sizeHint() const override { return {stageWidth, stageHeight}; }

Q_SIGNALS:
    // While editing, the mouse has gone down on this sprite, clone or stage.
    void targetPressed(windfall::TargetId target);
    // A key of a keyboard has gone to the project.
    void realKeyPressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        TargetId target = noTarget;
        SpriteId sprite;
        QPointF from; // The sprite's position and layer before.
        int fromLayer = 0;
        QPointF offset; // From the pointer to the sprite.
    };

    void followRun();
    void paintFrame(QPainter& painter) const;
    QPointF stagePosOf(QPointF viewPos) const;
    void movePointer(QPointF viewPos);
    void beginDrag(QPointF stagePos);
    bool isDragAlive() const;
    void endDrag(QPointF stagePos);

    Document& m_document;
    StageCanvas m_canvas;
    MonitorLayer* m_monitors;
    AnswerBox* m_answerBox;
    Overlay m_overlay;
    std::optional<QPointF> m_pressPos; // Until the pointer has gone far enough for a drag.
    std::optional<Drag> m_drag;
    QPoint m_pointer; // As last told to the project.
    bool m_isEditable = true;
};

} // namespace windfall
