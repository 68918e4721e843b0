#pragma once

#include "app/features/lab/lab.h"

#include <QScrollArea>

class QLabel;

namespace windfall {

// A row for each line of the plot, with its reading and a button to remove it, and one for the earlier run.
class PlotLegend : public QScrollArea {
    Q_OBJECT

public:
    explicit PlotLegend(Lab& lab, QWidget* parent = nullptr);

private:
    void rebuild();
    QWidget* makeWatchRow(const PlottedWatch& plotted);
    QWidget* makeEarlierRow();
    void showReadings();

    Lab& m_lab;
    QList<std::pair<Watch, QLabel*>> m_readings;
};

} // namespace windfall
