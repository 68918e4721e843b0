#pragma once

#include "interpreter/measuring/fit.h"
#include "interpreter/measuring/recording.h"
#include "interpreter/runtime.h"

namespace windfall {

// A question to a project: how does one result depend on one variable?
struct Experiment {
    enum class Outcome {
        Last,
        Highest,
        Lowest,
        Duration, // Until it first lands, bounces or stops.
    };
    static constexpr int mostRuns = 1000;
    static constexpr double longestSeconds = 180;

    Watch variable;
    double from = 0;
    double to = 10;
    double step = 1;
    Watch observed;
    Outcome outcome = Outcome::Last;
    double seconds = 10; // Of each run, unless its scripts end sooner.
    Points results;      // The outcome, in pixels and frames, against the variable. NaN where there was none.

    // Empty if they would be more than mostRuns.
    QList<double> values() const;
    Dimension dimension() const;
    // "Ball: y at its highest"
    QString outcomeLabel() const;
};

// Runs an experiment on copies of a project, each from the green flag with the same random numbers and no
// input. It works in slices, so a window can show progress and stop it.
//
//     ExperimentRunner runner(project, experiment, units.energy);
//     while (!runner.isDone())
//         runner.work(pacer);
class ExperimentRunner {
public:
    ExperimentRunner(Project project, Experiment experiment, const EnergyBasis& basis);

    // Goes on until the pacer wants a break.
    void work(Pacer& pacer);
    bool isDone() const { return m_experiment.results.size() == m_values.size(); }
    // With the results so far.
    const Experiment& experiment() const { return m_experiment; }

private:
    Runtime& presentRun();
    double outcomeOf(const Runtime& run) const;

    Project m_project;
    Experiment m_experiment;
    Units m_units;
    QList<double> m_values;
    std::optional<Runtime> m_run;
    Recording m_recording;
};

} // namespace windfall
