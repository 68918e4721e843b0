#pragma once

#include "projects/coach/advice.h"

#include <QFrame>

class QAction;
class QLabel;
class QPushButton;

namespace windfall {

class Document;
class Lab;
class Workbench;

// "What went wrong?", under the scripts: one piece of the coach's advice at a time. It shows only when asked.
class CoachPanel : public QFrame {
    Q_OBJECT

public:
    explicit CoachPanel(Workbench& workbench);

    QAction* action() const { return m_action; }
    // Goes to its sprite, and outlines its block.
    void pointAt(const Advice& advice);

private:
    void ask();
    void showAdvice(qsizetype index);
    void replay();
    void followEdit();

    Lab& m_lab;
    Document& m_document;
    Workbench& m_workbench;
    QAction* m_action;
    QLabel* m_words;
    QPushButton* m_showMe;
    QPushButton* m_another;
    QPushButton* m_askAgain;
    Project m_examined;
    QList<Advice> m_advice;
    qsizetype m_shown = 0;
};

} // namespace windfall
