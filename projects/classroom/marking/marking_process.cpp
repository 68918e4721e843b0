#include "projects/classroom/marking/marking_process.h"

#include "projects/classroom/checks/checker.h"
#include "projects/classroom/marking/submissions.h"
#include "projects/files/project_file.h"

#include <QDataStream>
#include <QFile>

#include <csignal>
#include <new>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace windfall {
namespace {

void limitThisProcess([[maybe_unused]] MarkingLimits limits)
{
    std::set_new_handler([] { std::_Exit(outOfMemoryStatus); });
#ifdef Q_OS_UNIX
#ifndef WINDFALL_SANITIZED // The sanitizer's own tables are far past any limit.
    const rlim_t bytes = rlim_t(limits.megabytes) << 20;
    const rlimit memory{bytes, bytes};
    setrlimit(RLIMIT_DATA, &memory);
#endif
    const rlimit time{rlim_t(limits.seconds), rlim_t(limits.seconds) + 1};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CPU, &time);
    setrlimit(RLIMIT_CORE, &noCoreFile);
    static_cast<void>(std::signal(SIGXCPU, [](int) { std::_Exit(outOfTimeStatus); }));
#endif
}

Verdict verdictOn(const Sprite& checker, const QString& fileName, const QByteArray& file)
{
    const Result<Project> project = readSubmittedProject(file, fileName);
    if (!project)
        return Verdict::ofProblem(checksIn(checker).size(), Problem::Unreadable, project.error().message);
    return checkProject(checker, *project, StagePicture::With);
}

} // namespace

QByteArray markingJob(const QByteArray& checks, const QString& fileName, const QByteArray& file,
                      MarkingLimits limits)
{
    QByteArray job;
    QDataStream(&job, QIODevice::WriteOnly)
        << limits.seconds << limits.megabytes << checks << fileName << file;
    return job;
}

int serveMarkingJob()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    QFile input;
    QFile output;
    input.open(stdin, QIODevice::ReadOnly);
    output.open(stdout, QIODevice::WriteOnly);
    MarkingLimits limits;
    QByteArray checks;
    QString fileName;
    QByteArray file;
    QDataStream(input.readAll()) >> limits.seconds >> limits.megabytes >> checks >> fileName >> file;
    const Result<OpenedProject> checker = readProject(checks, {});
    if (!checker)
        return EXIT_FAILURE;

    limitThisProcess(limits);
    try {
        QDataStream verdict(&output);
        verdict << verdictOn(checker->project.sprites.last(), fileName, file);
    } catch (const std::bad_alloc&) {
        return outOfMemoryStatus;
    }
    return output.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace windfall
