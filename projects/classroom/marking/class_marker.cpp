#include "projects/classroom/marking/class_marker.h"

#include "projects/files/project_file.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QEventLoop>
#include <QProcess>
#include <QThread>
#include <QTimer>

namespace windfall {
namespace {

// The child limits its own processor time. The wall clock is for one that hangs, and for systems without
// such a limit, and leaves room for a busy computer.
constexpr int wallMsPerSecond = 12'000;
constexpr int mostProcesses = 8;

} // namespace

ClassMarker::ClassMarker(const Sprite& checker, QList<Submission> submissions, Callbacks callbacks,
                         MarkingLimits limits)
    : m_checks(writeProject(projectAround(checker))), m_checkCount(checksIn(checker).size()),
      m_submissions(std::move(submissions)), m_callbacks(std::move(callbacks)), m_limits(limits)
{
    QMetaObject::invokeMethod(
        this, [this] { startMore(); }, Qt::QueuedConnection);
}

ClassMarker::~ClassMarker()
{
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished();
    }
}

void ClassMarker::startMore()
{
    const int atOnce = std::clamp(QThread::idealThreadCount(), 2, mostProcesses);
    while (m_started < m_submissions.size() && m_started - m_marked < atOnce) {
        const qsizetype index = m_started++;
        const Result<QByteArray> file = m_checks ? m_submissions[index].read() : m_checks;
        if (file)
            launch(index, *file);
        else
            report(index, Verdict::ofProblem(m_checkCount, Problem::Unreadable, file.error().message));
    }
    if (m_marked == m_submissions.size() && m_callbacks.onFinished)
        std::exchange(m_callbacks.onFinished, {})();
}

void ClassMarker::launch(qsizetype index, const QByteArray& file)
{
    auto* process = new QProcess(this);
    auto* deadline = new QTimer(process);
    const auto finish = [this, index, process, deadline] {
        process->disconnect(this);
        process->deleteLater();
        report(index, verdictOf(*process, !deadline->isActive()));
        QMetaObject::invokeMethod(
            this, [this] { startMore(); }, Qt::QueuedConnection);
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
    process->start(QCoreApplication::applicationFilePath(), {markingProcessArgument});
    process->write(markingJob(*m_checks, m_submissions[index].name.section(u'/', -1), file, m_limits));
    process->closeWriteChannel();
}

Verdict ClassMarker::verdictOf(QProcess& process, bool wasTooSlow) const
{
    const bool hasExited = process.exitStatus() == QProcess::NormalExit;
    Verdict verdict;
    QDataStream output(process.readAllStandardOutput());
    output >> verdict;
    if (output.status() == QDataStream::Ok && verdict.results.size() == m_checkCount)
        return verdict;
    if (wasTooSlow || (hasExited && process.exitCode() == outOfTimeStatus))
        return Verdict::ofProblem(m_checkCount, Problem::OutOfTime);
    const bool ranOutOfMemory = hasExited && process.exitCode() == outOfMemoryStatus;
    return Verdict::ofProblem(m_checkCount, ranOutOfMemory ? Problem::OutOfMemory : Problem::Crash);
}

void ClassMarker::report(qsizetype index, const Verdict& verdict)
{
    ++m_marked;
    m_callbacks.onMarked(index, verdict);
}

QList<MarkedFile> markClass(const Sprite& checker, const QList<Submission>& submissions, MarkingLimits limits)
{
    QList<MarkedFile> rows(submissions.size());
    QEventLoop loop;
    const ClassMarker marker(checker, submissions,
                             {.onMarked =
                                  [&](qsizetype index, const Verdict& verdict) {
                                      rows[index] = {submissions[index].name, verdict};
                                  },
                              .onFinished = [&] { loop.quit(); }},
                             limits);
    loop.exec();
    return rows;
}

} // namespace windfall
