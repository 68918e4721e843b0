#pragma once

#include "interpreter/primitives/primitives.h"
#include "projects/classroom/checks/trial.h"
#include "projects/classroom/checks/verdict.h"

namespace windfall {

// What the check blocks act on while one check runs: the learner's run, and the findings so far.
class Examination {
public:
    explicit Examination(const Project& project);

    // Starts over for another check.
    void reset();
    void startFreshRun();
    // The run as it is, and the run with its green flag clicked.
    Trial& trial() { return *m_trial; }
    Trial& running();

    // The sprite or clone that a block names. Null if it is not there, which for a sprite ends the check.
    const Target* subject(const QString& name);
    // The same, where being absent is no fault.
    const Target* find(const QString& name) const;
    static QString cloneName(const QString& sprite, int number);

    void observe(const Observation& observation);
    bool hasObservations() const { return !m_result.seen.isEmpty(); }
    void forgetObservations() { m_result.seen.clear(); }
    void addHint(const QString& hint);
    void noteExpectation() { m_areHintsUsed = true; }
    void miss(const QString& expected);
    void runFrame();
    void stopFor(Problem problem, const QString& detail = {});

    bool isOver() const { return m_hasMissed || m_problem != Problem::None; }
    CheckResult result() const;
    Problem problem() const { return m_problem; }
    const QString& problemDetail() const { return m_problemDetail; }

private:
    const Project& m_project;
    std::shared_ptr<const Primitives> m_standardPrimitives = std::make_shared<const Primitives>();
    std::optional<Trial> m_trial;
    CheckResult m_result;
    Problem m_problem = Problem::None;
    QString m_problemDetail;
    int m_framesRun = 0;
    bool m_hasMissed = false;
    bool m_areHintsUsed = false; // The next hint begins a new set.
};

// The behaviour of the check blocks. The examination must outlive the primitives.
void registerCheckCommands(Primitives& primitives, Examination& examination);
void registerCheckReporters(Primitives& primitives, Examination& examination);

} // namespace windfall
