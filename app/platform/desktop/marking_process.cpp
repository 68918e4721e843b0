#include "app/platform/desktop/marking_process.h"

#include "app/platform/desktop/process_limits.h"
#include "app/platform/desktop/program_start.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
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

class MarkingProcess final : public QObject {
public:
    MarkingProcess(const QByteArray& job, MarkingLimits limits, HelperEnded onEnded)
        : m_onEnded(std::move(onEnded))
    {
        connect(&m_process, &QProcess::finished, this, &MarkingProcess::finish);
        connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                finish();
        });
        connect(&m_deadline, &QTimer::timeout, &m_process, &QProcess::kill);
        m_deadline.setSingleShot(true);
        m_deadline.start(limits.seconds * wallMsPerSecond);
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(QCoreApplication::applicationFilePath(), {markingProcessArgument, QLocale().name()});
        m_process.write(job);
        m_process.closeWriteChannel();
    }

    ~MarkingProcess() override
    {
        m_process.disconnect(this);
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    void finish()
    {
        m_process.disconnect(this);
        m_onEnded(m_process.readAllStandardOutput(), whyItEnded());
    }

    Problem whyItEnded() const
    {
        const int status =
            m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : EXIT_FAILURE;
        if (!m_deadline.isActive() || status == outOfTimeStatus)
            return Problem::OutOfTime;
        return status == outOfMemoryStatus ? Problem::OutOfMemory : Problem::Crash;
    }

    HelperEnded m_onEnded;
    QProcess m_process;
    QTimer m_deadline;
};

} // namespace

int mostMarkingHelpers()
{
    return std::clamp(QThread::idealThreadCount(), 2, mostProcesses);
}

QObject* startMarkingHelper(const QByteArray& job, MarkingLimits limits, const HelperEnded& onEnded)
{
    return new MarkingProcess(job, limits, onEnded);
}

int serveMarkingJob()
{
    usePlainStandardStreams();
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return EXIT_FAILURE;
    const auto addToAnswer = [&output](const QByteArray& bytes) {
        output.write(bytes);
        output.flush();
    };
    doMarkingJob(input.readAll(), {.limit = limitProcess, .addToAnswer = addToAnswer});
    // Qt would read all the system's font settings only to tidy them away, a tenth of the time of marking.
    std::_Exit(EXIT_SUCCESS);
}

QList<MarkedFile> markClass(const MarkingScheme& scheme, const QList<Submission>& submissions,
                            MarkingLimits limits)
{
    QList<MarkedFile> rows(submissions.size());
    const auto note = [&](qsizetype index, const Verdict& verdict) {
        rows[index] = {submissions[index], verdict};
    };
    QEventLoop loop;
    const Marker marker(scheme, submissions, {note, [&loop] { loop.quit(); }}, limits);
    loop.exec();
    return rows;
}

} // namespace windfall
