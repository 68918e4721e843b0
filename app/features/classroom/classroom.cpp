#include "app/features/classroom/classroom.h"

#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/exercise_file.h"

#include <QUuid>

namespace windfall {

// A window that begins its own lesson anew hands the claim on.
std::shared_ptr<Store::Claim> Classroom::claim(const QString& id) const
{
    const Lesson* present = lesson();
    return present && present->id() == id ? present->claim() : m_store.claim(id);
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
    m_session.start(project, std::make_unique<Lesson>(m_session.document(), m_store, exercise.forLearners(),
                                                      std::move(held)));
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
    // A changed copy of a bundled exercise must not share its progress, nor that of another such copy.
    const bool isBundled = bundledExerciseNames().contains(exercise->id);
    if (exercise->answer) {
        if (isBundled) {
            const QUuid ofThisFile = QUuid::createUuidV5({}, exercise->id + file.place + file.name);
            exercise->id = ofThisFile.toString(QUuid::WithoutBraces);
        }
        beginDraft(*exercise, {.file = KnownFile::of(file)});
        return {};
    }
    if (isBundled)
        exercise->id += u"-copy";
    if (exercise->checks().isEmpty())
        return Error{tr("This exercise has no checks. Ask your teacher for a new copy.")};
    // If this fails, so does keeping the work, and the lesson says so.
    static_cast<void>(m_store.keepExercise(*exercise));
    return beginLesson(*exercise);
}

} // namespace windfall
