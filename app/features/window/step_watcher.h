#pragma once

#include <QObject>

namespace windfall {

class Lab;
class Lesson;

// Tells a lesson what the learner does on the stage and in the lab. Only what is done while a step is shown
// counts for it.
class StepWatcher : public QObject {
public:
    StepWatcher(Lesson& lesson, Lab& lab, QObject* parent);

private:
    void followFrame();
    void followLab();

    Lesson& m_lesson;
    Lab& m_lab;
    int m_stepOfRun = -1; // The step at which the present run began.
    qint64 m_framesWatched = 0;
    qsizetype m_keptRuns;
    bool m_hadSelection;
    bool m_wasSketching = false;
    bool m_wasExperimenting = false;
};

} // namespace windfall
