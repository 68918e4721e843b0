#include "app/features/lab/experiment_job.h"

#include <QDeadlineTimer>

namespace windfall {
namespace {

// It counts as any run without a window does, so the results do not depend on the computer's speed.
class SlicingPacer final : public Pacer {
public:
    bool wantsBreak() override { return m_end.hasExpired(); }

private:
    QDeadlineTimer m_end{std::chrono::milliseconds(25)};
};

} // namespace

ExperimentJob::ExperimentJob(ExperimentRunner runner) : m_runner(std::move(runner))
{
    connect(&m_timer, &QTimer::timeout, this, &ExperimentJob::workSome);
    m_timer.start(0);
}

void ExperimentJob::workSome()
{
    const qsizetype resultsBefore = experiment().results.size();
    SlicingPacer pacer;
    m_runner.work(pacer);
    if (experiment().results.size() > resultsBefore)
        Q_EMIT progressed(experiment());
    if (m_runner.isDone()) {
        m_timer.stop();
        Q_EMIT finished();
    }
}

} // namespace windfall
