#include "app/features/classroom/authoring/draft.h"

#include "app/platform/marker.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/authoring.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/checks/live_checks.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/hand_in.h"
#include "projects/classroom/variations.h"
#include "projects/files/project_file.h"

#include <QUuid>

namespace windfall {
namespace {

Block checkBlockWith(const QString& opcode, const QMap<QString, QString>& values)
{
    Block block = makeBlock(*checkCatalogue().find(opcode));
    for (const auto& [input, value] : values.asKeyValueRange())
        block.ensureInput(input).shadow.value().field.value = value;
    return block;
}

// Most new projects have one sprite that moves, and ground.
Block firstExpectation(const Project& project)
{
    const QString sprite = project.sprites.value(1).name;
    return project.sprites.size() > 2
               ? checkBlockWith("checks_lands", {{"SPRITE", sprite}, {"OTHER", project.sprites[2].name}})
               : checkBlockWith("checks_falls", {{"SPRITE", sprite}});
}

Submission submissionOf(const Project& project)
{
    return {"project.sb3", [project] { return writeProject(project); }};
}

QString newExerciseId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace

Draft::Draft(Document& document, Exercise exercise, Origin origin)
    : Work(document, std::move(origin), exercise.id), m_exercise(std::move(exercise))
{
    connect(&document, &Document::addedBlocksClicked, this, &Draft::tryStack);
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
    const auto timeline = [&player = document().player()]() -> const Timeline& { return player.timeline(); };
    document().setBlockSet(checkCatalogue(), liveCheckPrimitives(timeline));
    document().reset(project);
}

Exercise Draft::exerciseFrom(const Project& project, const QString& title)
{
    Sprite checker = newChecker();
    checker.scripts = {{.position = {24, 24},
                        .blocks = {checkBlockWith(checkHatOpcode, {{"NAME", tr("It works")}}),
                                   checkBlockWith("checks_hint", {{"TEXT", tr("Try a loop.")}}),
                                   firstExpectation(project)}}};
    const Project plain = withoutLabel(project);
    return {.id = newExerciseId(), .title = title, .starter = plain, .answer = plain, .checker = checker};
}

Exercise Draft::adapted(const Exercise& exercise)
{
    Exercise copy = writtenIn(exercise, interfaceLanguage());
    copy.id = newExerciseId();
    return copy;
}

Project Draft::shownProject(const Exercise& exercise, Side side)
{
    return withChecker(side == Side::Answer ? exercise.answer.value_or(exercise.starter) : exercise.starter,
                       exercise.checker);
}

Exercise Draft::exercise() const
{
    const SeparatedChecks parts =
        withoutChecker(document().enclosure()(document().snapshot()), m_exercise.checker.id);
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

void Draft::setTexts(const Exercise& edited)
{
    if (haveSameTexts(edited, m_exercise))
        return;
    m_exercise.title = edited.title;
    m_exercise.summary = edited.summary;
    m_exercise.steps = edited.steps;
    m_exercise.teaching = edited.teaching;
    m_exercise.translations = edited.translations;
    markUnsaved();
}

void Draft::rehearse(QObject* receiver, const std::function<void(const Rehearsal&)>& onDone)
{
    if (isRehearsing())
        return;
    const Exercise whole = exercise();
    const QList<Variation> variations = variationsOf(whole);
    QList<Submission> projects = {submissionOf(whole.starter), submissionOf(whole.answer.value())};
    for (const Variation& variation : variations)
        projects.append(submissionOf(variation.project));
    const auto verdicts = std::make_shared<QList<Verdict>>(projects.size());
    const auto finish = [this, whole, variations, verdicts, onDone, listener = QPointer(receiver)] {
        std::exchange(m_marker, nullptr)->deleteLater();
        Rehearsal rehearsal{whole, verdicts->takeFirst(), verdicts->takeFirst()};
        // If the answer itself fails, they tell nothing.
        rehearsal.variationCount = rehearsal.ofAnswer.isPerfect() ? variations.size() : 0;
        for (qsizetype index = 0; index < rehearsal.variationCount; ++index)
            rehearsal.misjudgements.append(misjudgement(whole, variations[index], verdicts->at(index)));
        rehearsal.misjudgements.removeAll(QString());
        m_rehearsal = rehearsal;
        Q_EMIT changed();
        if (listener)
            onDone(rehearsal);
    };
    m_marker = new Marker(
        schemeOf(whole), projects,
        {[verdicts](qsizetype index, const Verdict& verdict) { (*verdicts)[index] = verdict; }, finish});
    m_marker->setParent(this);
    Q_EMIT changed();
}

void Draft::tryStack(Stack stack)
{
    if (isRehearsing())
        return;
    if (checkCatalogue().find(stack.first().opcode)->shape != Shape::Hat)
        stack.prepend(checkBlockWith(checkHatOpcode, {{"NAME", tr("These blocks")}}));
    Exercise one = exercise();
    one.checker.scripts.removeIf(
        [](const Script& script) { return script.blocks.first().opcode != u"procedures_definition"; });
    one.checker.scripts.append({.blocks = withNewIds(stack)});
    const auto finish = [this, one](qsizetype, const Verdict& verdict) {
        std::exchange(m_marker, nullptr)->deleteLater();
        Q_EMIT changed();
        Q_EMIT tried(one, verdict);
    };
    m_marker = new Marker(
        schemeOf(one), {submissionOf(m_side == Side::Answer ? one.answer.value() : one.starter)}, {finish});
    m_marker->setParent(this);
    Q_EMIT changed();
}

} // namespace windfall
