#include "app/features/classroom/classroom.h"

#include "app/ui/theme.h"
#include "interpreter/primitives/primitives.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/exercise_file.h"

#include <QScopedValueRollback>
#include <QStandardPaths>

namespace windfall {

Classroom::Classroom(Document& document, ProjectStarter startProject)
    : m_document(document), m_startProject(std::move(startProject)),
      m_store(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/exercises")
{
}

void Classroom::start(const Project& project, const Exercise& exercise)
{
    const QScopedValueRollback starting(m_isStarting, true);
    m_startProject(project, exercise.say(exercise.title, interfaceLanguage()));
}

Result<> Classroom::beginLesson(const Exercise& exercise, From from)
{
    Exercise own = exercise.forLearners(); // It may be the present lesson's.
    leave();
    const Result<> reset = from == From::Starter ? m_store.setWork(own.id, own.starter) : Result<>();
    const Result<std::optional<Project>> kept =
        from == From::KeptWork ? m_store.work(own.id) : std::optional<Project>();
    start(kept ? kept->value_or(own.starter) : own.starter, own);
    m_lesson = std::make_unique<Lesson>(m_document, m_store, std::move(own));
    if (from == From::Starter)
        m_lesson->setStep(0);
    Q_EMIT modeChanged();
    if (!kept)
        return Error{tr("Your earlier work on this exercise is damaged, so you begin again. %1")
                         .arg(kept.error().message)};
    return reset;
}

void Classroom::beginDraft(const Exercise& exercise, const QString& path)
{
    leave();
    // The check blocks do nothing in the editor's own run.
    m_document.setBlockSet(checkCatalogue(), std::make_shared<const Primitives>(checkCatalogue()));
    start(Draft::shownProject(exercise), exercise);
    m_draft = std::make_unique<Draft>(m_document, exercise, path);
    if (path.isEmpty())
        m_document.undoStack().resetClean();
    Q_EMIT modeChanged();
}

Result<> Classroom::open(const QString& path)
{
    Result<Exercise> exercise = openExercise(path);
    if (!exercise)
        return exercise.error();
    // A changed copy of a bundled exercise must not share its progress.
    if (bundledExerciseNames().contains(exercise->id))
        exercise->id += u"-copy";
    if (exercise->answer) {
        beginDraft(*exercise, path);
        return {};
    }
    if (exercise->checks().isEmpty())
        return Error{tr("This exercise has no checks. Ask your teacher for a new copy.")};
    // If this fails, so does keeping the work, and the lesson says so.
    static_cast<void>(m_store.keepExercise(*exercise));
    return beginLesson(*exercise);
}

void Classroom::leave()
{
    if (m_isStarting || (!m_lesson && !m_draft))
        return;
    if (m_lesson)
        m_lesson->keepWork();
    // They go only after their widgets have.
    const std::unique_ptr<Lesson> lesson = std::move(m_lesson);
    const std::unique_ptr<Draft> draft = std::move(m_draft);
    m_document.setBlockSet(Catalogue::standard(), nullptr);
    Q_EMIT modeChanged();
}

} // namespace windfall
