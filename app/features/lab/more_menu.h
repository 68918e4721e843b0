#pragma once

#include "app/features/lab/lab.h"

#include <QMenu>

namespace windfall {

class PlotView;

// All that the lab can do besides plotting and fitting, kept out of a newcomer's sight until it is asked for.
class MoreMenu : public QMenu {
    Q_OBJECT

public:
    // Dialogs open over `panel`.
    MoreMenu(Lab& lab, PlotView& plot, QWidget* panel);

private:
    void addComparing();
    void addSaving();
    void enableActions();

    Lab& m_lab;
    PlotView& m_plot;
    QAction* m_sketch = nullptr;
    QAction* m_keep = nullptr;
    QAction* m_moveRuns = nullptr;
    QList<QAction*> m_exports;
};

} // namespace windfall
