#pragma once

#include "interpreter/state/run_state.h"

namespace windfall {

// A project run from its green flag by one engine, with few steps in a frame and frequent breaks.
class EngineRun {
public:
    EngineRun(const Project& project, Engine engine, qint64 stepsInTurn);

    // Up to the next break or the end of the frame. The run is copied each time, as rewind copies it.
    void goOn() { goOn(7); }
    // The same with no break.
    void finishFrame() { goOn(std::numeric_limits<int>::max()); }
    // Every bit of the run that scripts work on, a line for each part.
    QStringList fingerprint() const;
    RunState& state() { return m_run; }

private:
    void goOn(int questionsToBreak);
    RunState m_run;
    std::optional<RunState> m_kept;
    qint64 m_stepsInTurn;
    int m_questions = 0;
};

// Where a short cut first parts from Engine::Statements, or nothing if none does.
QString firstDifferenceOfEngines(const Project& project, int stops, qint64 stepsInTurn);

} // namespace windfall
