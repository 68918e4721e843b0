#include "app/features/window/step_watcher.h"

#include "app/features/classroom/lesson.h"
#include "app/features/lab/lab.h"

namespace windfall {

StepWatcher::StepWatcher(Lesson& lesson, Lab& lab, QObject* parent)
    : QObject(parent), m_lesson(lesson), m_lab(lab), m_keptRuns(lab.notebook().runs.size()),
      m_hadSelection(lab.selection().has_value())
{
    // The lesson may end before the panel that owns this is deleted.
    const Player& player = lab.document().player();
    const QList<QMetaObject::Connection> connections = {
        connect(&player, &Player::historyRestarted, this,
                [this] {
                    m_stepOfRun = m_lesson.step();
                    m_framesWatched = 0;
                }),
        connect(&player, &Player::frameFinished, this, &StepWatcher::followFrame),
        connect(&lab, &Lab::changed, this, &StepWatcher::followLab)};
    connect(&lesson, &QObject::destroyed, this, [connections] {
        for (const QMetaObject::Connection& connection : connections)
            disconnect(connection);
    });
}

void StepWatcher::followFrame()
{
    constexpr qint64 longEnough = 30;
    if (m_stepOfRun != m_lesson.step() || m_lesson.isReplaying())
        return;
    const bool isRunning = m_lab.document().player().runtime().isRunning();
    m_framesWatched += int(isRunning);
    if (m_framesWatched == 0 || (isRunning && m_framesWatched < longEnough))
        return;
    const StepGoal goal = m_lesson.exercise().steps.value(m_stepOfRun).goal;
    if (goal == StepGoal::Run || (goal == StepGoal::Plot && m_lab.isOpen() && !m_lab.watches().isEmpty()))
        m_lesson.notice(goal);
}

void StepWatcher::followLab()
{
    const Notebook& notebook = m_lab.notebook();
    const bool hasSelection = m_lab.selection().has_value();
    const bool isSketching = m_lab.tool() == Lab::Tool::Sketch;
    if (!std::exchange(m_hadSelection, hasSelection) && hasSelection)
        m_lesson.notice(StepGoal::Fit);
    if (std::exchange(m_keptRuns, notebook.runs.size()) < notebook.runs.size())
        m_lesson.notice(StepGoal::KeepRun);
    if (std::exchange(m_wasSketching, isSketching) && !isSketching && !notebook.sketches.isEmpty())
        m_lesson.notice(StepGoal::Sketch);
    if (std::exchange(m_wasExperimenting, m_lab.isExperimenting()) && !m_lab.isExperimenting())
        m_lesson.notice(StepGoal::Experiment);
}

} // namespace windfall
