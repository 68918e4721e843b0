#include "app/platform/desktop/marking_process.h"

#include "app/platform/desktop/process_limits.h"
#include "projects/classroom/checks/checker.h"

#include <QDataStream>
#include <QEventLoop>
#include <QFile>

namespace windfall {

QByteArray markingJob(const QByteArray& checks, const UserFile& file, MarkingLimits limits)
{
    QByteArray job;
    QDataStream(&job, QIODevice::WriteOnly)
        << limits.seconds << limits.megabytes << checks << file.name << file.bytes;
    return job;
}

int serveMarkingJob()
{
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return EXIT_FAILURE;
    MarkingLimits limits;
    QByteArray checks;
    UserFile file;
    QDataStream(input.readAll()) >> limits.seconds >> limits.megabytes >> checks >> file.name >> file.bytes;
    const Result<OpenedProject> checksProject = readProject(checks, {});
    if (!checksProject)
        return EXIT_FAILURE;
    const Sprite& checker = checksProject->project.sprites.last();
    const auto send = [&output](Verdict verdict, const QStringList& warnings) {
        verdict.warnings = warnings;
        QDataStream stream(&output);
        stream << verdict;
        return output.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
    };

    limitProcess(limits);
    const qsizetype checkCount = checksIn(checker).size();
    const Result<OpenedProject> opened = openSubmission(file);
    if (!opened)
        return send(Verdict::ofProblem(checkCount, Problem::Unreadable, opened.error().message), {});
    // This one stands if the checks end the process, and so the warnings are not lost with it.
    send(Verdict::ofProblem(checkCount, Problem::Crash), opened->warnings);
    return send(checkProject(checker, opened->project, StagePicture::With), opened->warnings);
}

QList<MarkedFile> markClass(const Sprite& checker, const QList<Submission>& submissions, MarkingLimits limits)
{
    QList<MarkedFile> rows(submissions.size());
    const auto note = [&](qsizetype index, const Verdict& verdict) {
        rows[index] = {submissions[index].name, verdict};
    };
    QEventLoop loop;
    const Marker marker(checker, submissions, {note, [&loop] { loop.quit(); }}, limits);
    loop.exec();
    return rows;
}

} // namespace windfall
