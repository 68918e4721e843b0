#include "projects/classroom/exercise.h"

#include "projects/classroom/checks/check_blocks.h"
#include "projects/files/disk.h"
#include "projects/files/text/plain_art.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace windfall {
namespace {

QString typedInto(const Block& block, QStringView name)
{
    const Input* input = block.input(name);
    return input && input->shadow ? input->shadow->field.value : QString();
}

} // namespace

QList<Check> checksIn(const Sprite& checker)
{
    constexpr double mostMarks = 1000;
    Scripts scripts = checker.scripts;
    std::ranges::stable_sort(scripts, {}, [](const Script& script) { return script.position.y(); });
    QList<Check> checks;
    for (const Script& script : std::as_const(scripts)) {
        if (const Block& hat = script.blocks.first(); hat.opcode == checkHatOpcode) {
            const double marks = Value(typedInto(hat, u"MARKS")).toNumber();
            checks.append({hat.id, typedInto(hat, u"NAME"), std::clamp(marks, 0.0, mostMarks)});
        } else if (hat.opcode == conditionHatOpcode) {
            checks.append({.hat = hat.id, .name = typedInto(hat, u"NAME"), .isCondition = true});
        }
    }
    return checks;
}

QList<Check> Exercise::checks() const
{
    return checksIn(checker);
}

double Exercise::totalMarks() const
{
    double total = 0;
    for (const Check& check : checks())
        total += check.marks;
    return total;
}

QString Exercise::say(const QString& text, const QString& language) const
{
    const LocalisedText translated = translations.value(text);
    return translated.has(language) ? translated.in(language) : text;
}

void Exercise::forEachOwnText(const std::function<void(QString&)>& visit)
{
    visit(title);
    visit(summary);
    for (ExerciseStep& step : steps) {
        visit(step.text);
        for (StepAnswer& choice : step.answers) {
            visit(choice.text);
            visit(choice.reply);
        }
    }
    visit(teaching.aims);
    visit(teaching.mistakes);
}

QStringList Exercise::texts() const
{
    QStringList all;
    Exercise(*this).forEachOwnText([&](const QString& text) { all.append(text); });
    forEachBlock(checker.scripts, [&](const Block& block) {
        // What is typed as an answer goes to the learner's project as it is.
        const bool isRead = block.opcode.startsWith(checkCategoryId) && block.opcode != u"checks_answer"
                            && block.opcode != u"checks_setVariable";
        for (const Input& input : block.inputs) {
            if (input.blocks.isEmpty() && input.shadow && input.shadow->opcode == u"text"
                && (isRead || translations.contains(input.shadow->field.value)))
                all.append(input.shadow->field.value);
        }
    });
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

bool hasMovingBlocks(const Sprite& sprite)
{
    bool moves = false;
    forEachBlock(sprite.scripts, [&](const Block& block) {
        const BlockSpec* spec = Catalogue::standard().find(block.opcode);
        moves = moves || (spec && spec->category == u"motion" && spec->shape == Shape::Stack);
    });
    return moves;
}

QStringList Exercise::stillSprites() const
{
    if (!answer)
        return stillInAnswer;
    QStringList names;
    for (const Sprite& sprite : answer->sprites) {
        if (!sprite.isStage && !hasMovingBlocks(sprite))
            names.append(sprite.name);
    }
    return names;
}

Exercise Exercise::forLearners() const
{
    Exercise copy = *this;
    copy.stillInAnswer = stillSprites();
    copy.answer.reset();
    copy.teaching = {};
    copy.translations.remove(teaching.aims);
    copy.translations.remove(teaching.mistakes);
    return copy;
}

void readOwnTexts(Exercise& exercise, const QJsonObject& json,
                  const std::function<QString(const QJsonValue&)>& readText)
{
    exercise.title = readText(json[u"title"]);
    exercise.summary = readText(json[u"summary"]);
    for (const auto& step : json[u"steps"].toArray())
        exercise.steps.append(ExerciseStep::fromJson(step.toObject(), readText));
    exercise.plot = json[u"plot"].toVariant().toStringList();
    const QJsonObject teaching = json[u"teaching"].toObject();
    exercise.teaching = {teaching[u"minutes"].toInt(), readText(teaching[u"aims"]),
                         readText(teaching[u"mistakes"])};
}

bool haveSameTexts(const Exercise& one, const Exercise& other)
{
    return one.title == other.title && one.summary == other.summary && one.steps == other.steps
           && one.teaching == other.teaching && one.translations == other.translations;
}

Sprite newChecker()
{
    const Result<QByteArray> picture = readFile(QStringLiteral(":/exercises/checker.svg"));
    const QString name = QCoreApplication::translate("Exercise", "Checks");
    Sprite checker{.name = name, .costumes = {Costume(name, Asset::fromBytes(*picture, "svg"), {})}};
    checker.pose.visible = false;
    return checker;
}

Project projectAround(const Sprite& checker)
{
    Project project{
        .sprites = {{.name = "Stage", .isStage = true, .costumes = {defaultCostume(true)}}, checker}};
    project.sprites.last().layer = 1;
    return project;
}

} // namespace windfall
