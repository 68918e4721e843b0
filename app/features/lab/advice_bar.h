#pragma once

#include "app/features/lab/lab.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace windfall {

// The line under the plot: what it shows or what to do next, with the buttons for what is going on now.
class AdviceBar : public QWidget {
    Q_OBJECT

public:
    explicit AdviceBar(Lab& lab, QWidget* parent = nullptr);

    // For a low panel: a mere hint is left out.
    void setBrief(bool isBrief);

private:
    QToolButton* makeModelButton(const char* name, const QString& label, FitModel model);
    void showWords();
    void showButtons();

    Lab& m_lab;
    QLabel* m_words;
    bool m_showsFinding = false;
    bool m_isBrief = false;
    QToolButton* m_line;
    QToolButton* m_parabola;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_done;
};

} // namespace windfall
