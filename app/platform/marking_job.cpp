#include "app/platform/marking_job.h"

#include "projects/classroom/checks/checker.h"

#include <QDataStream>

namespace windfall {

QByteArray markingJob(const QByteArray& checks, const UserFile& file, MarkingLimits limits)
{
    QByteArray job;
    QDataStream(&job, QIODevice::WriteOnly)
        << limits.seconds << limits.megabytes << checks << file.name << file.bytes;
    return job;
}

void doMarkingJob(const QByteArray& job, const MarkingHelper& helper)
{
    MarkingLimits limits;
    QByteArray checks;
    UserFile file;
    QDataStream(job) >> limits.seconds >> limits.megabytes >> checks >> file.name >> file.bytes;
    const Result<OpenedProject> checksProject = readProject(checks, {});
    if (!checksProject)
        return;
    const Sprite& checker = checksProject->project.sprites.last();
    const auto send = [&helper](Verdict verdict, const QStringList& warnings) {
        verdict.warnings = warnings;
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << verdict;
        helper.addToAnswer(bytes);
    };

    helper.limit(limits);
    const qsizetype checkCount = checksIn(checker).size();
    const Result<OpenedProject> opened = openSubmission(file);
    if (!opened)
        return send(Verdict::ofProblem(checkCount, Problem::Unreadable, opened.error().message), {});
    // This one stands if the checks end the helper, and so the warnings are not lost with it.
    send(Verdict::ofProblem(checkCount, Problem::Crash), opened->warnings);
    send(checkProject(checker, opened->project, StagePicture::With), opened->warnings);
}

// The last whole verdict counts.
Verdict verdictInAnswer(const QByteArray& answer, qsizetype checkCount, Problem ifCutShort)
{
    Verdict verdict = Verdict::ofProblem(checkCount, Problem::Crash);
    for (QDataStream stream(answer); stream.status() == QDataStream::Ok;) {
        Verdict later;
        stream >> later;
        if (stream.status() == QDataStream::Ok && later.results.size() == checkCount)
            verdict = later;
    }
    if (verdict.problem == Problem::Crash)
        verdict.problem = ifCutShort;
    return verdict;
}

} // namespace windfall
