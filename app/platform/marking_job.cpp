#include "app/platform/marking_job.h"

#include "projects/classroom/checks/checker.h"
#include "projects/classroom/hand_in.h"

#include "projects/coach/coach.h"
#include <QCoreApplication>
#include <QDataStream>

namespace windfall {
namespace {

// An adapted copy has another id, so the title must differ too.
QStringList remarksOn(const HandInLabel& label, const MarkingScheme& scheme)
{
    if (label.exerciseId == scheme.exerciseId || label.exerciseTitle == scheme.exerciseTitle)
        return {};
    return {QCoreApplication::translate("HandIn", "This was handed in for another exercise: \"%1\".")
                .arg(label.exerciseTitle)};
}

} // namespace

QByteArray packedScheme(const MarkingScheme& scheme)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << scheme;
    return bytes;
}

QByteArray markingJob(const QByteArray& packedScheme, const UserFile& file, MarkingLimits limits)
{
    QByteArray job;
    QDataStream(&job, QIODevice::WriteOnly) << limits.seconds << limits.megabytes << file.name << file.bytes;
    return job + packedScheme;
}

void doMarkingJob(const QByteArray& job, const MarkingHelper& helper)
{
    MarkingLimits limits;
    MarkingScheme scheme;
    UserFile file;
    QDataStream input(job);
    input >> limits.seconds >> limits.megabytes >> file.name >> file.bytes >> scheme;
    if (input.status() != QDataStream::Ok)
        return;
    QStringList warnings;
    QString learner;
    const auto send = [&](Verdict verdict) {
        verdict.warnings += warnings;
        verdict.learner = learner;
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << verdict;
        helper.addToAnswer(bytes);
    };

    helper.limit(limits);
    const qsizetype checkCount = checksIn(scheme.checker).size();
    const Result<OpenedProject> opened = openSubmission(file);
    if (!opened)
        return send(Verdict::ofProblem(checkCount, Problem::Unreadable, opened.error().message));
    warnings = opened->warnings;
    if (const std::optional<HandInLabel> label = labelOn(opened->project)) {
        learner = label->learner;
        warnings += remarksOn(*label, scheme);
    }
    // This one stands if the checks end the helper, and so the warnings are not lost with it.
    send(Verdict::ofProblem(checkCount, Problem::Crash));
    Verdict verdict = checkProject(scheme, opened->project, StagePicture::With);
    send(verdict);
    // Only now, so that the coach's work can cost no marks.
    if (verdict.problem == Problem::None && !verdict.isPerfect()) {
        verdict.advice = adviseOn(opened->project);
        send(verdict);
    }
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
