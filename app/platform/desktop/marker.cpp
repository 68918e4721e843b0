#include "app/platform/marker.h"

#include "app/platform/desktop/marking_process.h"
#include "app/platform/desktop/process_limits.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QLocale>
#include <QProcess>
#include <QThread>
#include <QTimer>

namespace windfall {
namespace {

// The child limits its own processor time. The wall clock is for one that hangs, and leaves room for a busy
// computer.
constexpr int wallMsPerSecond = 12'000;
constexpr int mostProcesses = 8;

Verdict verdictOfProcess(QProcess& process, qsizetype checkCount, bool wasTooSlow)
{
    Verdict verdict = Verdict::ofProblem(checkCount, Problem::Crash);
    for (QDataStream output(process.readAllStandardOutput()); output.status() == QDataStream::Ok;) {
        Verdict later;
        output >> later;
        if (output.status() == QDataStream::Ok && later.results.size() == checkCount)
            verdict = later;
    }
    if (verdict.problem != Problem::Crash)
        return verdict;
    const int status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : EXIT_FAILURE;
    if (wasTooSlow || status == outOfTimeStatus)
        verdict.problem = Problem::OutOfTime;
    else if (status == outOfMemoryStatus)
        verdict.problem = Problem::OutOfMemory;
    return verdict;
}

} // namespace

// Each submission gets a process, and as many run at once as there are cores.
class Marker::Batch : public QObject {
public:
    Batch(const Sprite& checker, QList<Submission> submissions, Callbacks callbacks, MarkingLimits limits)
        : m_checks(writeProject(projectAround(checker))), m_checkCount(checksIn(checker).size()),
          m_submissions(std::move(submissions)), m_callbacks(std::move(callbacks)), m_limits(limits)
    {
        startMoreSoon();
    }

    ~Batch() override
    {
        for (QProcess* process : findChildren<QProcess*>()) {
            process->disconnect(this);
            process->kill();
            process->waitForFinished();
        }
    }

private:
    void startMoreSoon() { QMetaObject::invokeMethod(this, &Batch::startMore, Qt::QueuedConnection); }

    void startMore()
    {
        const int atOnce = std::clamp(QThread::idealThreadCount(), 2, mostProcesses);
        while (m_started < m_submissions.size() && m_started - m_marked < atOnce) {
            const qsizetype index = m_started++;
            const Result<QByteArray> file = m_checks ? m_submissions[index].read() : m_checks;
            if (file)
                launch(index, {m_submissions[index].name.section(u'/', -1), *file});
            else
                report(index, Verdict::ofProblem(m_checkCount, Problem::Unreadable, file.error().message));
        }
        if (m_marked == m_submissions.size() && m_callbacks.onFinished)
            std::exchange(m_callbacks.onFinished, {})();
    }

    void launch(qsizetype index, const UserFile& file)
    {
        auto* process = new QProcess(this);
        auto* deadline = new QTimer(process);
        const auto finish = [this, index, process, deadline] {
            process->disconnect(this);
            process->deleteLater();
            report(index, verdictOfProcess(*process, m_checkCount, !deadline->isActive()));
            startMoreSoon();
        };
        connect(process, &QProcess::finished, this, finish);
        connect(process, &QProcess::errorOccurred, this, [finish](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                finish();
        });
        connect(deadline, &QTimer::timeout, process, &QProcess::kill);
        deadline->setSingleShot(true);
        deadline->start(m_limits.seconds * wallMsPerSecond);
        process->setStandardErrorFile(QProcess::nullDevice());
        process->start(QCoreApplication::applicationFilePath(), {markingProcessArgument, QLocale().name()});
        process->write(markingJob(*m_checks, file, m_limits));
        process->closeWriteChannel();
    }

    void report(qsizetype index, const Verdict& verdict)
    {
        ++m_marked;
        m_callbacks.onMarked(index, verdict);
    }

    Result<QByteArray> m_checks;
    qsizetype m_checkCount;
    QList<Submission> m_submissions;
    Callbacks m_callbacks;
    MarkingLimits m_limits;
    qsizetype m_started = 0;
    qsizetype m_marked = 0;
};

Marker::Marker(const Sprite& checker, QList<Submission> submissions, Callbacks callbacks,
               MarkingLimits limits)
    : m_batch(std::make_unique<Batch>(checker, std::move(submissions), std::move(callbacks), limits))
{
}

Marker::~Marker() = default;

} // namespace windfall
