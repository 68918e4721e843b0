#include "app/features/classroom/draft.h"

#include "app/platform/marker.h"
#include "blocks/language/interface_language.h"
#include "interpreter/primitives/primitives.h"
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

QString newExerciseId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace

Draft::Draft(Document& document, Exercise exercise, Origin origin)
    : Work(document, std::move(origin), exercise.id), m_exercise(std::move(exercise))
{
}

QString Draft::name() const
{
    return m_exercise.title.isEmpty() ? Work::name() : m_exercise.say(m_exercise.title, interfaceLanguage());
}

Work::FileKind Draft::fileKind() const
{
    return {.title = tr("Save the Teacher's Copy"),
            .type = {tr("Exercises"), {exerciseEnding}},
            .suggestedName = tr("%1 (teacher)").arg(name()),
            .isSecret = true};
}

// Two files are two exercises, and a learner's work on one must not replace that on the other.
QString Draft::idForCopy() const
{
    return file() == KnownFile() ? id() : newExerciseId();
}

Work::Packer Draft::packer(const QString& id) const
{
    Exercise copy = exercise();
    copy.id = id;
    return [copy] { return writeExercise(copy); };
}

void Draft::show(const Project& project)
{
    // The check blocks do nothing in the editor's own run.
    document().setBlockSet(checkCatalogue(), std::make_shared<const Primitives>(checkCatalogue()));
    document().reset(project);
}

Exercise Draft::exerciseFrom(const Project& project, const QString& title)
{
    Sprite checker = newChecker();
    checker.scripts = {{.position = {24, 24},
                        .blocks = {checkBlockWithText(checkHatOpcode, "NAME", tr("It works")),
                                   checkBlockWithText("checks_hint", "TEXT", tr("Try a loop.")),
                                   checkBlockWithText("checks_expectEventually", "GOAL", tr("It lands"))}}};
    return {.id = newExerciseId(), .title = title, .starter = project, .answer = project, .checker = checker};
}

Project Draft::shownProject(const Exercise& exercise, Side side)
{
    return withChecker(side == Side::Answer ? exercise.answer.value_or(exercise.starter) : exercise.starter,
                       exercise.checker);
}

Exercise Draft::exercise() const
{
    const SeparatedChecks parts = withoutChecker(document().snapshot(), m_exercise.checker.id);
    Exercise exercise = m_exercise;
    exercise.id = id();
    exercise.checker = parts.checker;
    if (m_side == Side::Answer)
        exercise.answer = parts.project;
    else
        exercise.starter = parts.project;
    return exercise;
}

void Draft::showSide(Side side)
{
    if (side == m_side)
        return;
    if (!matchesFile())
        markUnsaved();
    const QString shownSprite = document().currentSprite().name;
    m_exercise = exercise();
    m_side = side;
    document().reset(shownProject(m_exercise, side));
    if (const Sprite* namesake = document().project().spriteNamed(shownSprite))
        document().setCurrentSprite(namesake->id);
    Q_EMIT changed();
}

void Draft::showChecks()
{
    if (!document().project().sprite(m_exercise.checker.id)) {
        Sprite checker = newChecker();
        checker.id = m_exercise.checker.id;
        document().edit(tr("Add Checks"), [&](Project& project) { project = withChecker(project, checker); });
    }
    document().setCurrentSprite(m_exercise.checker.id);
}

void Draft::setTexts(const QString& title, const QString& summary, const QList<ExerciseStep>& steps)
{
    if (title == m_exercise.title && summary == m_exercise.summary && steps == m_exercise.steps)
        return;
    m_exercise.title = title;
    m_exercise.summary = summary;
    m_exercise.steps = steps;
    markUnsaved();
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
        m_rehearsal = *rehearsal;
        Q_EMIT changed();
        if (listener)
            onDone(*rehearsal);
    };
    m_marker = new Marker(rehearsal->exercise.checker, both, {note, finish});
    m_marker->setParent(this);
    Q_EMIT changed();
}

} // namespace windfall
