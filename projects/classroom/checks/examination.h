#pragma once

#include "projects/classroom/checks/checked_run.h"
#include "projects/classroom/checks/scheme.h"
#include "projects/classroom/checks/trial.h"

namespace windfall {

// What the check blocks act on while one check runs: the learner's run, and the findings so far.
// Sprites go by the names that the checks use.
class Examination final : public CheckedRun {
public:
    // A pause at the start may be this long.
    static constexpr int framesOfPatience = 360;

    Examination(const MarkingScheme& scheme, const Project& project, Cast cast);

    // Starts over for another check.
    void reset();
    void startFreshRun();
    // The run as it is, and the run with its green flag clicked.
    Trial& trial() { return *m_trial; }
    Trial& running();
    void runFrame();

    const World& world() override { return running().world(); }
    qint64 frame() override { return running().frame(); }
    const Target* find(const QString& name) override;
    // A sprite that is not there ends the check.
    const Target* subject(const QString& name) override;
    QPointF positionAgo(const Target& target, int frames) override
    {
        return running().positionAgo(target, frames);
    }

    static QString cloneName(const QString& sprite, int number);
    // The number is 0 for the sprite itself.
    static std::pair<QString, int> splitCloneName(const QString& name);

    void put(const QString& name, QPointF stagePos);
    // `what` is an item of the menu of `set up`.
    void setUp(const QString& name, const QString& what, double value);
    // Of the stage or of any sprite, in any letter case.
    void setVariable(const QString& name, double value);
    // Lets frames pass until the sprite has taken a step. A lone jump is the learner's own "go to" after a
    // pause, and what the check had arranged is then arranged again.
    bool awaitMotion(const QString& name, int frames = framesOfPatience);
    void missMotion(const QString& name);

    void observe(const Observation& observation) override;
    bool hasObservations() const override { return !m_result.seen.isEmpty(); }
    void forgetObservations() { m_result.seen.clear(); }
    void noteMeasured(const Measured& measured) override;
    // While a block waits, these follow the one number that its condition measures.
    void widenRange(bool isFirstFrame);
    void observeRange();

    // An empty one has been passed over.
    void addHint(const QString& hint);
    void noteExpectation() { m_areHintsUsed = true; }
    void miss(const Expectation& expected);
    // Misses if a sprite that this run has measured could not be watched.
    void requireSeen();
    void stopFor(Problem problem, const QString& detail = {});

    bool isOver() const { return m_result.expected || m_problem != Problem::None; }
    CheckResult result() const;
    Problem problem() const { return m_problem; }
    const QString& problemDetail() const { return m_problemDetail; }

private:
    const Target* lookUp(const QString& name) const;
    void arrange(const QString& name, bool turns, const std::function<void(Trial&, const Target&)>& change);
    QStringList hiddenSubjects() const;

    const MarkingScheme& m_scheme;
    const Project& m_project;
    Cast m_cast;
    std::shared_ptr<const Primitives> m_standardPrimitives = std::make_shared<const Primitives>();
    qint64 m_stepsLeft;
    std::optional<Trial> m_trial;
    QStringList m_heldAgainstItsWill;
    CheckResult m_result;
    std::optional<std::pair<double, double>> m_range;
    Problem m_problem = Problem::None;
    QString m_problemDetail;
    int m_framesRun = 0;
    bool m_areHintsUsed = false; // The next hint begins a new set.
};

// The examination must outlive the primitives.
void registerCheckCommands(Primitives& primitives, Examination& examination);

} // namespace windfall
