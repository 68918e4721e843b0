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

    enum class Shape {
        Beside,
        Under, // With each row on one line.
        Large, // Under the plot, with its rows side by side.
    };
    // Under the plot it is no taller than `mostHeight`, and scrolls.
    void setShape(Shape shape, int mostHeight);

private:
    void followSetUp();
    void rebuild();
    void fitSize();
    QWidget* makeRow(const Trace& line);
    QWidget* makeName(const Trace& line);
    QList<QWidget*> makeButtons(const Trace& line);
    void showReadings();

    Lab& m_lab;
    Shape m_shape = Shape::Beside;
    int m_mostHeight = 0;
    QList<Trace> m_lines;
    QList<QLabel*> m_readings; // One for each line.
};

} // namespace windfall
