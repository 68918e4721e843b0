#pragma once

#include "app/document/document.h"

#include <QWidget>

class QMenu;

namespace windfall {

// What all monitors share: a place on the stage, dragging and a menu. Subclasses measure, paint and take
// the mouse in stage pixels from the monitor's top left corner, and this class scales that.
class MonitorView : public QWidget {
    Q_OBJECT

public:
    MonitorView(Document& document, QWidget* stage);

    // Takes over the monitor and its present value. Returns false if there is no such value any more.
    bool follow(const Monitor& monitor);
    // After a sprite or variable may have been renamed.
    void doubtLabel() { m_isLabelInDoubt = true; }
    void setScale(double scale);
    void setEditable(bool editable) { m_isEditable = editable; }

    // For a monitor that has no position of its own.
    bool needsPlace() const { return !m_monitor.position && !m_givenPlace; }
    void givePlace(QPointF position);

    const Monitor& monitor() const { return m_monitor; }
    const QString& label() const { return m_label; }
    // In stage pixels from the stage's top left corner.
    QRectF stageRect() const;

Q_SIGNALS:
    // While editing, and not on a slider or a list's items.
    void clicked(const windfall::Monitor& monitor);

protected:
    virtual bool readValue() = 0;
    virtual QSizeF contentSize() const = 0;
    virtual void paintContent(QPainter& painter) = 0;
    virtual void fillMenu(QMenu& menu) = 0;
    // A press that is not taken here drags the monitor. One that is gets the moves and the release.
    virtual bool takePress(QPointF pos) = 0;
    virtual void dragContent(QPointF pos) = 0;
    virtual void releaseContent() {}

    Document& document() const { return m_document; }
    double scale() const { return m_scale; }
    bool isEditable() const { return m_isEditable; }
    const QFont& valueFont() const { return m_valueFont; }
    const QFont& labelFont() const { return m_labelFont; }
    void editMonitor(const QString& title, const std::function<void(Monitor&)>& change);
    void updatePlace();
    void paintPanel(QPainter& painter) const;
    // A rounded patch in the block's colour. It leaves the painter's pen ready for text on it.
    void paintPatch(QPainter& painter, const QRectF& rect) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture { None, Content, Pressed, Moving };

    Document& m_document;
    Monitor m_monitor;
    QString m_label;
    bool m_isLabelInDoubt = true;
    QColor m_colour;
    QFont m_valueFont;
    QFont m_labelFont;
    std::optional<QPointF> m_givenPlace;
    double m_scale = 1;
    bool m_isEditable = true;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressPos;
    QPointF m_movedTo;
};

} // namespace windfall
