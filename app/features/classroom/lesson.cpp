#include "app/features/classroom/lesson.h"

#include "app/platform/marker.h"
#include "projects/classroom/checks/checker.h"
#include "projects/files/project_file.h"

#include <QRandomGenerator>

namespace windfall {

Lesson::Lesson(Document& document, const ProgressStore& store, Exercise exercise)
    : m_document(document), m_store(store), m_exercise(std::move(exercise)),
      m_progress(store.progress(m_exercise.id))
{
    constexpr int quietMsBeforeKeeping = 1500;
    m_progress.step = std::min(m_progress.step, std::max(int(m_exercise.steps.size()) - 1, 0));
    m_keepTimer.setSingleShot(true);
    m_keepTimer.setInterval(quietMsBeforeKeeping);
    connect(&m_keepTimer, &QTimer::timeout, this, &Lesson::keepWork);
    connect(&document, &Document::changed, this, &Lesson::followEdit);
    connect(&document.player(), &Player::historyRestarted, this, &Lesson::followRestart);
}

void Lesson::setStep(int step)
{
    if (step < 0 || step >= m_exercise.steps.size())
        return;
    m_progress.step = step;
    keepProgress();
    Q_EMIT changed();
}

// With the sprites where the learner left them, not where a replayed check put them.
Project Lesson::work() const
{
    Project project = m_document.snapshot();
    for (Sprite& sprite : project.sprites) {
        if (const Sprite* own = m_isReplaying ? m_checkedWork.sprite(sprite.id) : nullptr) {
            sprite.pose.x = own->pose.x;
            sprite.pose.y = own->pose.y;
            sprite.pose.direction = own->pose.direction;
        }
    }
    return project;
}

void Lesson::followEdit()
{
    m_hasWorkToKeep = true;
    m_keepTimer.start();
    if (!std::exchange(m_isEditedSinceCheck, true))
        Q_EMIT changed();
}

void Lesson::keepWork()
{
    if (!m_hasWorkToKeep)
        return;
    m_keepTimer.stop();
    if (!report(m_store.setWork(m_exercise.id, work())))
        return;
    m_hasWorkToKeep = false;
    keepProgress();
    m_document.undoStack().setClean();
}

void Lesson::keepProgress()
{
    m_progress.isBegun = true;
    report(m_store.setProgress(m_exercise.id, m_progress));
}

bool Lesson::report(const Result<>& kept)
{
    if (!kept && !std::exchange(m_hasReportedFailure, true))
        Q_EMIT keepingFailed(kept.error().message);
    return bool(kept);
}

void Lesson::check()
{
    if (isChecking())
        return;
    endReplay();
    keepWork();
    m_checkedWork = work();
    m_isEditedSinceCheck = false;
    const Submission submission{"work.sb3", [this] { return writeProject(m_checkedWork); }};
    m_marker = new Marker(m_exercise.checker, {submission},
                          {.onMarked = [this](qsizetype, const Verdict& verdict) { receive(verdict); }});
    m_marker->setParent(this);
    Q_EMIT changed();
}

void Lesson::receive(const Verdict& verdict)
{
    std::exchange(m_marker, nullptr)->deleteLater();
    m_verdict = verdict;
    const auto firstMiss = std::ranges::find(verdict.results, false, &CheckResult::passed);
    m_chosenCheck = firstMiss == verdict.results.end() ? 0 : int(firstMiss - verdict.results.begin());
    // The teacher may have handed out another version, with other marks.
    const double earlierBest = m_progress.outOf == m_exercise.totalMarks() ? m_progress.bestScore : 0;
    m_progress.bestScore = std::max(earlierBest, verdict.score(m_exercise.checks()));
    m_progress.outOf = m_exercise.totalMarks();
    keepProgress();
    Q_EMIT changed();
}

void Lesson::backToSteps()
{
    endReplay();
    m_verdict.reset();
    Q_EMIT changed();
}

void Lesson::chooseCheck(int index)
{
    m_chosenCheck = index;
    Q_EMIT changed();
}

QStringList Lesson::hintsGiven() const
{
    return chosenResult().hints.mid(0, m_hintCounts.value(chosenResult().expected));
}

bool Lesson::hasMoreHints() const
{
    return hintsGiven().size() < chosenResult().hints.size();
}

void Lesson::giveHint()
{
    ++m_hintCounts[chosenResult().expected];
    Q_EMIT changed();
}

bool Lesson::canReplay() const
{
    return m_verdict && !isChecking() && !m_isEditedSinceCheck && !chosenResult().expected.isEmpty();
}

void Lesson::replay()
{
    std::unique_ptr<Timeline> run = replayCheck(m_exercise.checker, m_chosenCheck, m_checkedWork);
    m_isReplaying = false;
    m_document.player().adopt(std::move(run));
    m_isReplaying = true;
    Q_EMIT replayed(watchesFor(chosenResult()), chosenResult().frame);
}

void Lesson::endReplay()
{
    if (!m_isReplaying)
        return;
    const RunOptions options{.seed = QRandomGenerator::global()->generate(),
                             .dateAtTimeZero = QDateTime::currentDateTime()};
    auto fresh = std::make_unique<Timeline>(work(), options);
    m_isReplaying = false;
    m_document.player().adopt(std::move(fresh));
    m_document.player().setPaused(false);
}

// Queued, since the player is still telling its other listeners.
void Lesson::followRestart()
{
    if (!m_isReplaying)
        return;
    const auto restart = [this] {
        const bool wasFlagClicked = m_isReplaying && !m_document.player().isPaused();
        endReplay();
        if (wasFlagClicked)
            m_document.player().post(GreenFlag{});
    };
    QMetaObject::invokeMethod(this, restart, Qt::QueuedConnection);
}

} // namespace windfall
