#pragma once

#include "app/features/lab/lab.h"

#include <QFrame>

class QBoxLayout;
class QDoubleSpinBox;
class QToolButton;

namespace windfall {

class AdviceBar;
class PlotLegend;
class PlotView;

// The plot with its legend and tools, shown while the lab is open. It stays empty until then.
// A table that is dropped or pasted on it is taken for real data.
class LabPanel : public QFrame {
    Q_OBJECT

public:
    explicit LabPanel(Lab& lab, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {770, 290}; }
    // For a projector.
    void setLarge(bool isLarge);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTools();
    void fitBody();
    void followOpening(bool isOpen);
    void build();
    QLayout* makeTools();
    void makeUnitTools();
    void applySize();
    void applySettings();
    void showSettings();

    Lab& m_lab;
    PlotView* m_plot = nullptr;
    QLayout* m_tools = nullptr;
    QToolButton* m_choose = nullptr;
    QToolButton* m_trail = nullptr;
    QToolButton* m_arrows = nullptr;
    QToolButton* m_metres = nullptr;
    QDoubleSpinBox* m_scale = nullptr;
    QList<QToolButton*> m_zooms;
    QToolButton* m_backToTime = nullptr;
    QToolButton* m_more = nullptr;
    QToolButton* m_close = nullptr;
    PlotLegend* m_legend = nullptr;
    AdviceBar* m_advice = nullptr;
    QBoxLayout* m_body = nullptr;
    bool m_isLarge = false;
};

} // namespace windfall
