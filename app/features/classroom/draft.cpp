#include "app/features/classroom/draft.h"

#include "app/platform/marker.h"
#include "projects/classroom/authoring.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/project_file.h"

#include <QUuid>

namespace windfall {
namespace {

Block checkBlockWithText(const QString& opcode, const QString& input, const QString& text)
{
    Block block = makeBlock(*checkCatalogue().find(opcode));
    block.ensureInput(input).shadow.value().field.value = text;
    return block;
}

} // namespace

Draft::Draft(Document& document, Exercise exercise, QString path)
    : m_document(document), m_exercise(std::move(exercise)), m_path(std::move(path))
{
}

Exercise Draft::exerciseFrom(const Project& project, const QString& title)
{
    Sprite checker = newChecker();
    checker.scripts = {{.position = {24, 24},
                        .blocks = {checkBlockWithText(checkHatOpcode, "NAME", tr("It works")),
                                   checkBlockWithText("checks_hint", "TEXT", tr("Try a loop.")),
                                   checkBlockWithText("checks_expectEventually", "GOAL", tr("It lands"))}}};
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .title = title,
            .starter = project,
            .answer = project,
            .checker = checker};
}

Project Draft::shownProject(const Exercise& exercise, Side side)
{
    return withChecker(side == Side::Answer ? exercise.answer.value_or(exercise.starter) : exercise.starter,
                       exercise.checker);
}

Exercise Draft::exercise() const
{
    const SeparatedChecks parts = withoutChecker(m_document.snapshot(), m_exercise.checker.id);
    Exercise exercise = m_exercise;
    exercise.checker = parts.checker;
    if (m_side == Side::Answer)
        exercise.answer = parts.project;
    else
        exercise.starter = parts.project;
    return exercise;
}

Result<> Draft::saveTo(const QString& path)
{
    if (const Result<> saved = saveExercise(exercise(), path); !saved)
        return saved.error();
    m_path = path;
    m_document.undoStack().setClean();
    return {};
}

void Draft::showSide(Side side)
{
    if (side == m_side)
        return;
    const bool wasSaved = m_document.undoStack().isClean();
    const QString shownSprite = m_document.currentSprite().name;
    m_exercise = exercise();
    m_side = side;
    m_document.reset(shownProject(m_exercise, side));
    if (const Sprite* namesake = m_document.project().spriteNamed(shownSprite))
        m_document.setCurrentSprite(namesake->id);
    if (!wasSaved)
        m_document.undoStack().resetClean();
    Q_EMIT changed();
}

void Draft::showChecks()
{
    if (!m_document.project().sprite(m_exercise.checker.id)) {
        Sprite checker = newChecker();
        checker.id = m_exercise.checker.id;
        m_document.edit(tr("Add Checks"), [&](Project& project) { project = withChecker(project, checker); });
    }
    m_document.setCurrentSprite(m_exercise.checker.id);
}

void Draft::setTexts(const QString& title, const QString& summary, const QList<ExerciseStep>& steps)
{
    if (title == m_exercise.title && summary == m_exercise.summary && steps == m_exercise.steps)
        return;
    m_exercise.title = title;
    m_exercise.summary = summary;
    m_exercise.steps = steps;
    m_document.undoStack().resetClean();
    Q_EMIT retitled(title);
}

void Draft::rehearse(QObject* receiver, const std::function<void(const Rehearsal&)>& onDone)
{
    if (isRehearsing())
        return;
    const auto rehearsal = std::make_shared<Rehearsal>(Rehearsal{exercise()});
    const QList<Submission> both = {
        {"starter.sb3", [rehearsal] { return writeProject(rehearsal->exercise.starter); }},
        {"answer.sb3", [rehearsal] { return writeProject(rehearsal->exercise.answer.value()); }}};
    const auto note = [rehearsal](qsizetype index, const Verdict& verdict) {
        (index == 0 ? rehearsal->ofStarter : rehearsal->ofAnswer) = verdict;
    };
    const auto finish = [this, rehearsal, onDone, listener = QPointer(receiver)] {
        std::exchange(m_marker, nullptr)->deleteLater();
        Q_EMIT changed();
        if (listener)
            onDone(*rehearsal);
    };
    m_marker = new Marker(rehearsal->exercise.checker, both, {note, finish});
    m_marker->setParent(this);
    Q_EMIT changed();
}

} // namespace windfall
