#pragma once

#include "projects/lab/experiment.h"

#include <QTimer>

namespace windfall {

// Works through an experiment in short slices, so that the window stays alive. Deleting it stops it.
class ExperimentJob : public QObject {
    Q_OBJECT

public:
    explicit ExperimentJob(ExperimentRunner runner);

    const Experiment& experiment() const { return m_runner.experiment(); }

Q_SIGNALS:
    // There are more results.
    void progressed(const windfall::Experiment& experiment);
    void finished();

private:
    void workSome();

    ExperimentRunner m_runner;
    QTimer m_timer;
};

} // namespace windfall
