#pragma once

#include "app/features/lab/lab.h"

#include <QFrame>

class QDoubleSpinBox;
class QLabel;
class QToolButton;

namespace windfall {

class PlotView;

// The plot with its legend and tools, shown while the lab is open. It stays empty until then.
class LabPanel : public QFrame {
    Q_OBJECT

public:
    explicit LabPanel(Lab& lab, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {770, 290}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTools();
    void followOpening(bool isOpen);
    void build();
    QLayout* makeTools();
    void makeUnitTools();
    void makeExportTool();
    void applySettings();
    void showSettings();
    void showAdvice();

    Lab& m_lab;
    PlotView* m_plot = nullptr;
    QLayout* m_tools = nullptr;
    QToolButton* m_trail = nullptr;
    QToolButton* m_arrows = nullptr;
    QToolButton* m_metres = nullptr;
    QDoubleSpinBox* m_scale = nullptr;
    QToolButton* m_export = nullptr;
    QLabel* m_advice = nullptr;
    bool m_showsSlope = false;
};

} // namespace windfall
