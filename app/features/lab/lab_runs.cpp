// The part of Lab that keeps runs that are over.

#include "app/features/lab/lab.h"
#include "projects/lab/notebook_file.h"

namespace windfall {

PastRun Lab::pastRunOf(const Recording& recording) const
{
    return {.name = tr("Run %1").arg(m_runNumber), .recording = recording, .watches = watches()};
}

void Lab::endRun(const Recording& recording)
{
    if (std::exchange(m_isPresentRunKept, false)) {
        m_earlier.reset();
    } else {
        m_earlier = pastRunOf(recording);
        ++m_runNumber;
    }
    Q_EMIT setupChanged();
}

void Lab::forgetEarlierRun()
{
    m_earlier.reset();
    m_selection.reset();
    Q_EMIT setupChanged();
    Q_EMIT changed();
}

void Lab::keep(PastRun run)
{
    while (std::ranges::find(m_notebook.runs, run.colour, &PastRun::colour) != m_notebook.runs.end())
        ++run.colour;
    changeWork([&](Notebook& notebook) { notebook.runs.append(run); });
}

void Lab::keepEarlierRun()
{
    if (!m_earlier || !canKeepRun())
        return;
    const PastRun run = *m_earlier;
    forgetEarlierRun();
    keep(run);
}

void Lab::keepPresentRun()
{
    if (!canKeepRun())
        return;
    keep(pastRunOf(recording()));
    ++m_runNumber;
    m_isPresentRunKept = true;
}

void Lab::bringRunsAlong()
{
    if (!m_runsLeftBehind.isEmpty() && !hasNotebook(m_document.project()))
        changeSetUp([this](Notebook& notebook) { notebook.runs = std::exchange(m_runsLeftBehind, {}); });
}

} // namespace windfall
