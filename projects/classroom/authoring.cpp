#include "projects/classroom/authoring.h"

#include "projects/classroom/checks/check_blocks.h"
#include "sprites/model/mentions.h"

#include <QCoreApplication>
#include <QSet>

namespace windfall {
namespace {

struct AuthorText {
    Q_DECLARE_TR_FUNCTIONS(Authoring)
};

QSet<QString> idsNamedIn(const Scripts& scripts)
{
    QSet<QString> ids;
    forEachBlock(scripts, [&](const Block& block) {
        for (const Field& field : block.fields)
            ids.insert(field.id);
    });
    return ids;
}

// For variables and lists. One that both sides use is in both.
template <typename Item>
void handOver(QList<Item>& global, QList<Item>& own, const QSet<QString>& ofChecks,
              const QSet<QString>& ofOthers)
{
    for (const Item& item : std::as_const(global)) {
        if (ofChecks.contains(item.id))
            own.append(item);
    }
    global.removeIf(
        [&](const Item& item) { return ofChecks.contains(item.id) && !ofOthers.contains(item.id); });
}

template <typename Item>
void dropShared(QList<Item>& own, const QList<Item>& global)
{
    own.removeIf([&](const Item& item) { return std::ranges::count(global, item.id, &Item::id) > 0; });
}

bool expectsSomething(const Sprite& checker, const Check& check)
{
    const auto script = std::ranges::find(checker.scripts, check.hat, &Script::id);
    bool expects = false;
    forEachBlock(script->blocks, [&](const Block& block) {
        const BlockSpec* spec = checkCatalogue().find(block.opcode);
        expects =
            expects || (spec && spec->label.startsWith(u"expect")) || block.opcode == u"procedures_call";
    });
    return expects;
}

} // namespace

Project withChecker(Project project, Sprite checker)
{
    while (project.spriteNamed(checker.name))
        checker.name += u'+';
    dropShared(checker.variables, project.stage().variables);
    dropShared(checker.lists, project.stage().lists);
    checker.layer = std::ranges::max(project.sprites, {}, &Sprite::layer).layer + 1;
    project.sprites.append(std::move(checker));
    return project;
}

SeparatedChecks withoutChecker(Project project, const SpriteId& checkerId)
{
    const qsizetype index = project.indexOf(checkerId);
    Sprite checker = index < 0 ? newChecker() : project.sprites.takeAt(index);
    checker.id = checkerId;

    const auto isCheck = [](const Script& script) {
        return script.blocks.first().opcode.startsWith(checkCategoryId);
    };
    QSet<QString> ofOthers;
    for (Sprite& sprite : project.sprites) {
        std::ranges::copy_if(std::as_const(sprite.scripts), std::back_inserter(checker.scripts), isCheck);
        sprite.scripts.removeIf(isCheck);
        ofOthers.unite(idsNamedIn(sprite.scripts));
    }
    const QSet<QString> ofChecks = idsNamedIn(checker.scripts);
    handOver(project.sprites.first().variables, checker.variables, ofChecks, ofOthers);
    handOver(project.sprites.first().lists, checker.lists, ofChecks, ofOthers);
    project.monitors.removeIf([&](const Monitor& monitor) {
        return monitor.sprite == checkerId
               || (ofChecks.contains(monitor.id) && !ofOthers.contains(monitor.id));
    });
    return {std::move(project), std::move(checker)};
}

Exercise writtenIn(const Exercise& exercise, const QString& language)
{
    Exercise copy = exercise;
    const auto translate = [&](QString& text) { text = exercise.say(text, language); };
    copy.forEachOwnText(translate);
    changeFields(
        copy.checker.scripts,
        [&](const Field& field) {
            return field.name == u"TEXT" && exercise.translations.contains(field.value);
        },
        [&](Field& field) { translate(field.value); });
    copy.translations.clear();
    for (const auto& [text, versions] : exercise.translations.asKeyValueRange())
        copy.translations.insert(exercise.say(text, language), versions);
    return copy;
}

QStringList authorWarnings(const Exercise& exercise, const Verdict& ofStarter, const Verdict& ofAnswer)
{
    const QList<Check> checks = exercise.checks();
    if (checks.isEmpty())
        return {AuthorText::tr("There are no checks yet. Begin one with the first block of Checks.")};
    QStringList warnings;
    for (qsizetype index = 0; index < checks.size(); ++index) {
        if (!expectsSomething(exercise.checker, checks[index]))
            warnings.append(AuthorText::tr("The check \"%1\" expects nothing.").arg(checks[index].name));
        if (!ofAnswer.results.value(index).passed)
            warnings.append(
                AuthorText::tr("The model answer fails the check \"%1\".").arg(checks[index].name));
    }
    for (qsizetype index = 0; index < exercise.steps.size(); ++index) {
        const ExerciseStep& step = exercise.steps[index];
        const QList<StepAnswer>& answers = exercise.steps[stepWithAnswersFor(exercise.steps, index)].answers;
        if (step.goal == StepGoal::Question && std::ranges::none_of(answers, &StepAnswer::isRight))
            warnings.append(AuthorText::tr("The question in step %1 has no right answer.").arg(index + 1));
    }
    if (ofStarter.problem == Problem::MissingSprite)
        warnings.append(AuthorText::tr("The starter has no sprite called \"%1\".").arg(ofStarter.detail));
    if (ofStarter.isPerfect())
        return warnings << AuthorText::tr("The starter passes every check, so learners have nothing to do.");
    for (qsizetype index = 0; index < checks.size(); ++index) {
        if (ofStarter.marksFor(checks, index) > 0) {
            warnings.append(
                AuthorText::tr("The starter earns marks for \"%1\" with no work done. Put that check "
                               "under \"condition for all marks\".")
                    .arg(checks[index].name));
        }
    }
    return warnings;
}

} // namespace windfall
