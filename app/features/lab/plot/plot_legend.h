#pragma once

#include "app/features/lab/plot/traces.h"

#include <QScrollArea>

class QLabel;

namespace windfall {

// A row for each line of the plot, with its reading and the buttons that belong to it.
class PlotLegend : public QScrollArea {
    Q_OBJECT

public:
    explicit PlotLegend(Lab& lab, QWidget* parent = nullptr);

    // Large, it stands under the plot and has its rows side by side.
    void setLarge(bool isLarge);

private:
    void followSetUp();
    void rebuild();
    QWidget* makeRow(const Trace& line);
    QWidget* makeName(const Trace& line);
    QList<QWidget*> makeButtons(const Trace& line);
    void showReadings();

    Lab& m_lab;
    bool m_isLarge = false;
    QList<Trace> m_lines;
    QList<QLabel*> m_readings; // One for each line.
};

} // namespace windfall
