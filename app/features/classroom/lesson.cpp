#include "app/features/classroom/lesson.h"

#include "app/platform/marker.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/checks/checker.h"
#include "projects/files/project_file.h"

#include <QRandomGenerator>

namespace windfall {

Lesson::Lesson(Document& document, Exercise exercise, QString learner, std::optional<Keeping> keeping,
               Origin origin)
    : Work(document, std::move(origin), exercise.id), m_keeping(std::move(keeping)),
      m_learner(std::move(learner)), m_exercise(std::move(exercise)), m_scheme(schemeOf(m_exercise)),
      m_label(HandInLabel::of(m_exercise, {})),
      m_progress(m_keeping ? m_keeping->store.progress(id()) : ExerciseProgress())
{
    m_progress.step = std::min(m_progress.step, std::max(int(m_exercise.steps.size()) - 1, 0));
    m_hasWorkToKeep = this->origin().isUnsaved; // It comes from a restore point.
    if (file() != KnownFile())
        m_progress.isHandedIn = true;
    else if (m_progress.isChangedSinceHandIn)
        markUnsaved();
    connect(&document, &Document::changed, this, &Lesson::followEdit);
    connect(&document, &Document::enclosureEdited, this, [this] { m_hasWorkToKeep = true; });
    connect(&document.player(), &Player::historyRestarted, this, &Lesson::followRestart);
}

QString Lesson::name() const
{
    const QString title =
        m_exercise.title.isEmpty() ? Work::name() : m_exercise.say(m_exercise.title, interfaceLanguage());
    return m_keeping || m_learner.isEmpty() ? title : tr("%1, by %2").arg(title, m_learner);
}

Work::Status Lesson::status() const
{
    if (m_isKeepingFailing || !m_keeping)
        return Work::status();
    return m_progress.isHandedIn && !matchesFile() ? Status::Stale : Status::Safe;
}

Work::FileKind Lesson::fileKind() const
{
    FileKind kind = Work::fileKind();
    if (!origin().name.isEmpty())
        kind.suggestedName = origin().name;
    else if (m_keeping && !m_learner.isEmpty())
        kind.suggestedName += " - " + m_learner;
    return kind;
}

Work::Packer Lesson::packer(const QString&) const
{
    if (!m_label)
        return [failure = m_label.error()] { return Result<QByteArray>(failure); };
    HandInLabel label = *m_label;
    label.learner = m_learner;
    return [project = withLabel(ownProject(), label), enclose = document().enclosure()] {
        return writeProject(enclose(project));
    };
}

void Lesson::markSaved(const UserFile& file, const QString& id)
{
    m_progress.isHandedIn = true;
    Work::markSaved(file, id);
    keepProgress();
}

// The learner is never asked to save, so next to nothing may wait.
std::chrono::seconds Lesson::keepingDelay() const
{
    return std::chrono::seconds(2);
}

void Lesson::keep()
{
    if (!m_hasWorkToKeep || !m_keeping)
        return;
    m_hasWorkToKeep = !report(m_keeping->store.setWork(id(), document().enclosure()(ownProject())));
    if (!m_hasWorkToKeep)
        keepProgress();
    if (std::exchange(m_isKeepingFailing, m_hasWorkToKeep) != m_hasWorkToKeep)
        Q_EMIT statusChanged();
}

void Lesson::beginAgain()
{
    markUnsaved();
    m_progress.step = 0;
    m_progress.doneSteps.clear();
    m_progress.answers.clear();
    keepProgress();
    Q_EMIT changed();
}

// With the sprites where the learner left them, not where a replayed check put them.
Project Lesson::ownProject() const
{
    Project project = document().snapshot();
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
    tickBuiltSteps();
    if (!std::exchange(m_isEditedSinceCheck, true))
        Q_EMIT changed();
}

void Lesson::keepProgress()
{
    m_progress.isBegun = true;
    m_progress.isChangedSinceHandIn = m_progress.isHandedIn && !matchesFile();
    if (m_keeping)
        report(m_keeping->store.setProgress(id(), m_progress));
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
    keep();
    m_checkedWork = ownProject();
    m_isEditedSinceCheck = false;
    const Submission submission{"work.sb3", [this] { return writeProject(m_checkedWork); }};
    m_marker = new Marker(m_scheme, {submission},
                          {.onMarked = [this](qsizetype, const Verdict& verdict) { receive(verdict); }});
    m_marker->setParent(this);
    Q_EMIT changed();
}

void Lesson::receive(const Verdict& verdict)
{
    std::exchange(m_marker, nullptr)->deleteLater();
    m_verdict = verdict;
    m_chosenCheck = int(verdict.checkToExplain(m_exercise.checks()));
    // The teacher may have handed out another version, with other marks.
    const double earlierBest = m_progress.outOf == m_exercise.totalMarks() ? m_progress.bestScore : 0;
    m_progress.bestScore = std::max(earlierBest, verdict.score(m_exercise.checks()));
    m_progress.outOf = m_exercise.totalMarks();
    // Work with full marks is built, also if in another way than the steps say.
    for (int index = 0; index < m_exercise.steps.size() && verdict.isPerfect(); ++index) {
        if (const StepGoal goal = m_exercise.steps[index].goal;
            goal == StepGoal::Check || goal == StepGoal::Blocks)
            m_progress.doneSteps.insert(index);
    }
    keepProgress();
    Q_EMIT changed();
    if (!verdict.advice.isEmpty() && !m_isEditedSinceCheck)
        Q_EMIT advised(verdict.advice.first());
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
    return chosenResult().hints.mid(0, m_hintCounts.value(chosenGoal()));
}

bool Lesson::hasMoreHints() const
{
    return hintsGiven().size() < chosenResult().hints.size();
}

void Lesson::giveHint()
{
    ++m_hintCounts[chosenGoal()];
    Q_EMIT changed();
}

bool Lesson::canReplay() const
{
    return m_verdict && !isChecking() && !m_isEditedSinceCheck && chosenResult().expected;
}

void Lesson::replay()
{
    std::unique_ptr<Timeline> run =
        replayCheck(m_scheme, m_chosenCheck, m_checkedWork, m_verdict.value().cast);
    m_isReplaying = false;
    document().player().adopt(std::move(run));
    m_isReplaying = true;
    Q_EMIT replayed(watchesFor(chosenResult(), m_checkedWork, m_verdict.value().cast), chosenResult().frame);
}

void Lesson::endReplay()
{
    if (!m_isReplaying)
        return;
    const RunOptions options{.seed = QRandomGenerator::global()->generate(),
                             .dateAtTimeZero = QDateTime::currentDateTime()};
    auto fresh = std::make_unique<Timeline>(ownProject(), options);
    m_isReplaying = false;
    document().player().adopt(std::move(fresh));
    document().player().setPaused(false);
}

// Queued, since the player is still telling its other listeners.
void Lesson::followRestart()
{
    if (!m_isReplaying)
        return;
    const auto restart = [this] {
        const bool wasFlagClicked = m_isReplaying && !document().player().isPaused();
        endReplay();
        if (wasFlagClicked)
            document().player().post(GreenFlag{});
    };
    QMetaObject::invokeMethod(this, restart, Qt::QueuedConnection);
}

} // namespace windfall
