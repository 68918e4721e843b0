#include "app/features/classroom/classroom.h"

#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/hand_in.h"

namespace windfall {

// A window that begins its own lesson anew hands the claim on.
std::shared_ptr<Store::Claim> Classroom::claim(const QString& id) const
{
    const Lesson* present = lesson();
    return present && present->id() == id && present->claim() ? present->claim() : m_store.claim(id);
}

std::unique_ptr<Lesson> Classroom::ownLesson(const Exercise& exercise, std::shared_ptr<Store::Claim> claim,
                                             Origin origin) const
{
    // If this fails, so does keeping the work, and the lesson says so.
    if (!bundledExerciseNames().contains(exercise.id))
        static_cast<void>(m_store.keepExercise(exercise));
    return std::make_unique<Lesson>(m_session.document(), exercise.forLearners(), m_learners.present().name,
                                    Lesson::Keeping{m_store, std::move(claim)}, std::move(origin));
}

Result<> Classroom::beginLesson(const Exercise& exercise, From from)
{
    std::shared_ptr<Store::Claim> held = claim(exercise.id);
    if (!held)
        return Error{tr("This exercise is open in another window. Carry on there, or close that one first.")};
    m_session.work().keep();

    Result<> outcome;
    Project project = exercise.starter;
    if (from == From::Starter) {
        outcome = m_store.setWork(exercise.id, project);
    } else if (const Result<std::optional<Project>> kept = m_store.work(exercise.id)) {
        project = kept->value_or(project);
    } else if (m_store.work(exercise.id)) {
        outcome = Error{tr("Your earlier work on this exercise is damaged, so you begin again. %1")
                            .arg(kept.error().message)};
    } else {
        return kept.error(); // It could not be set aside, and new work would replace it.
    }
    // Copied first, since it may be the exercise of the lesson that now ends.
    const auto opener = [this, exercise] { return beginLesson(exercise); };
    m_session.start(project, ownLesson(exercise, std::move(held)));
    m_lessonOpener = opener;
    if (from == From::Starter)
        lesson()->beginAgain();
    return outcome;
}

Result<> Classroom::beginBundledLesson(const QString& name)
{
    if (!bundledExerciseNames().contains(name))
        return Error{tr("There is no exercise called \"%1\".").arg(name)};
    const Result<Exercise> exercise = loadBundledExercise(name);
    return exercise ? beginLesson(*exercise) : exercise.error();
}

void Classroom::beginDraft(const Exercise& exercise, Origin origin)
{
    m_session.start(Draft::shownProject(exercise),
                    std::make_unique<Draft>(m_session.document(), exercise, std::move(origin)));
}

Result<> Classroom::open(const UserFile& file)
{
    Result<Exercise> exercise = readExercise(file.bytes, file.name);
    if (!exercise)
        return exercise.error();
    *exercise = withOwnId(*exercise, file);
    if (exercise->answer) {
        beginDraft(*exercise, {.file = KnownFile::of(file)});
        return {};
    }
    if (exercise->checks().isEmpty())
        return Error{tr("This exercise has no checks. Ask your teacher for a new copy.")};
    return beginLesson(*exercise);
}

void Classroom::openProject(const Project& project, Origin origin)
{
    const std::optional<HandInLabel> label = labelOn(project);
    if (!label)
        return m_session.startProject(project, std::move(origin));
    const Result<Exercise> exercise = label->exercise();
    if (!exercise || exercise->checks().isEmpty()) {
        origin.warnings.append(tr("Its exercise could not be opened, so it cannot be checked here."));
        return m_session.startProject(project, std::move(origin));
    }

    const Project work = withoutLabel(project);
    const bool isOwn = label->learner.isEmpty() || m_learners.named(label->learner) == m_learners.present();
    if (const std::shared_ptr<Store::Claim> held = isOwn ? claim(exercise->id) : nullptr) {
        // The teacher may have handed out a corrected copy since.
        const Exercise latest = m_store.keptExercise(exercise->id).value_or(*exercise);
        saveKeptWorkAsRestorePoint(latest, held);
        m_session.start(work, ownLesson(latest, held, origin));
    } else {
        m_session.start(work, std::make_unique<Lesson>(m_session.document(), exercise->forLearners(),
                                                       label->learner, std::nullopt, origin));
    }
    m_lessonOpener = [this, project, origin] {
        openProject(project, origin);
        return Result<>();
    };
}

// The first change to a file's work will take its place.
void Classroom::saveKeptWorkAsRestorePoint(const Exercise& exercise,
                                           const std::shared_ptr<Store::Claim>& claim)
{
    m_session.work().keep();
    if (const Result<std::optional<Project>> kept = m_store.work(exercise.id); kept && *kept) {
        m_session.start(kept->value(), ownLesson(exercise, claim));
        Q_EMIT m_session.edited();
    }
}

} // namespace windfall
