#pragma once

#include "app/features/stage/monitors/monitor_view.h"

namespace windfall {

// One value on the stage: after its label, alone and large, or above a slider.
class ValueMonitor final : public MonitorView {
    Q_OBJECT

public:
    using MonitorView::MonitorView;

    const QString& text() const { return m_text; }
    // Where the middle of the slider's knob can go, in stage pixels from the monitor's corner.
    QLineF track() const;

protected:
    bool readValue() override;
    QSizeF contentSize() const override;
    void paintContent(QPainter& painter) override;
    void fillMenu(QMenu& menu) override;
    bool takePress(QPointF pos) override;
    void dragContent(QPointF pos) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool isVariable() const { return monitor().opcode == u"data_variable"; }
    bool isLarge() const { return monitor().mode == Monitor::Mode::Large; }
    bool hasSlider() const { return monitor().mode == Monitor::Mode::Slider && isVariable(); }
    QFont shownFont() const;
    double labelWidth() const;
    void paintSlider(QPainter& painter) const;
    void setMode(Monitor::Mode mode);
    void askForRange();

    QString m_text;
    double m_number = 0;
    QLineF m_heldTrack;
};

} // namespace windfall
