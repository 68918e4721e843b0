#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace windfall {

class Lab;
class LabPanel;
class Session;
class TimelineStrip;
class Workbench;

// Puts the lab into a workbench, which owns this: its button, its timeline and plot, its marks on the stage,
// and the clicks that choose what to plot.
class LabController : public QObject {
    Q_OBJECT

public:
    LabController(Lab& lab, Session& session, Workbench& workbench);

    // Checkable.
    QAction* action() const { return m_action; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons();
    void connectClicks();
    void followOpening();

    void fitPanel();

    Lab& m_lab;
    Session& m_session;
    Workbench& m_workbench;
    QAction* m_action;
    LabPanel* m_panel;
    TimelineStrip* m_strip;
    // The panel is in one or the other.
    QWidget* m_underStage;
    QWidget* m_besideStage;
};

} // namespace windfall
