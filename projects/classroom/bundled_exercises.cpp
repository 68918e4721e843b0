#include "projects/classroom/bundled_exercises.h"

#include "projects/classroom/checks/check_blocks.h"
#include "projects/files/disk.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/project_folder.h"

#include "projects/classroom/course.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

// These errors are for whoever writes a bundled exercise, so they are not translated.

namespace windfall {
namespace {

QString bundledPath(const QString& name)
{
    return QStringLiteral(":/exercises/") + name;
}

QByteArray bundledFile(const QString& name)
{
    const Result<QByteArray> bytes = readFile(bundledPath(name));
    return bytes ? *bytes : QByteArray();
}

Result<> addScriptText(Project& project, const SpriteId& sprite, const QString& text)
{
    const Paste paste = pasteText(project, sprite, text, checkCatalogue());
    for (const TextNotice& notice : paste.notices) {
        if (notice.kind == TextNotice::Kind::Unread)
            return Error{notice.toString()};
    }
    paste.addTo(project, sprite);
    return {};
}

// Returns the English, which the other languages are filed under.
QString addTranslated(Exercise& exercise, const QJsonValue& json)
{
    const LocalisedText text = LocalisedText::fromJson(json);
    exercise.translations.insert(text.in("en"), text);
    return text.in("en");
}

Result<> addChecks(Exercise& exercise)
{
    const Sprite checker = newChecker();
    Project project = projectAround(checker);
    if (Result<> added = addScriptText(project, checker.id, bundledFile(exercise.id + "/checks.txt")); !added)
        return added;
    exercise.checker = project.sprites.last();
    exercise.checker.variables = project.stage().variables;

    const QJsonObject words = QJsonDocument::fromJson(bundledFile("words.json")).object();
    const auto isKey = [&](const Input& input) {
        return input.shadow && words.contains(input.shadow->field.value);
    };
    changeBlocks(
        exercise.checker.scripts,
        [&](const Block& block) { return std::ranges::any_of(block.inputs, isKey); },
        [&](Block& block) {
            for (Input& input : block.inputs) {
                if (isKey(input))
                    input.shadow->field.value = addTranslated(exercise, words[input.shadow->field.value]);
            }
        });
    return {};
}

} // namespace

QStringList bundledExerciseNames()
{
    QStringList names;
    for (const CourseLesson& lesson : courseLessons()) {
        for (const CourseStop& stop : lesson.stops) {
            if (!stop.isExample)
                names.append(stop.name);
        }
    }
    return names;
}

Exercise bundledExerciseTexts(const QString& name)
{
    const QJsonObject json = QJsonDocument::fromJson(bundledFile(name + "/exercise.json")).object();
    Exercise exercise{.id = name};
    readOwnTexts(exercise, json, [&](const QJsonValue& text) { return addTranslated(exercise, text); });
    return exercise;
}

Result<Exercise> loadBundledExercise(const QString& name)
{
    const Result<Project> starter = readProjectFolder(bundledPath(name));
    if (!starter)
        return starter.error();
    const Result<Project> answer = withScripts(*starter, bundledFile(name + "/answer.txt"));
    if (!answer)
        return answer.error();
    Exercise exercise = bundledExerciseTexts(name);
    exercise.starter = *starter;
    exercise.answer = *answer;
    if (const Result<> added = addChecks(exercise); !added)
        return added.error();
    return exercise;
}

Result<Project> withScripts(Project project, const QString& text)
{
    const QRegularExpression ownVariable("^//@ variable (.+)\n", QRegularExpression::MultilineOption);
    for (const QString& part : text.split("//@ sprite ").sliced(1)) {
        const QString name = part.section(u'\n', 0, 0);
        if (!project.spriteNamed(name))
            return Error{QStringLiteral("There is no sprite \"%1\".").arg(name)};
        const SpriteId id = project.spriteNamed(name)->id;
        project.sprite(id)->scripts.clear();
        QString scripts = part.section(u'\n', 1);
        for (const QRegularExpressionMatch& match : ownVariable.globalMatch(scripts)) {
            const auto isNamesake = [&](const Variable& other) { return other.name == match.captured(1); };
            project.sprites.first().variables.removeIf(isNamesake);
            project.sprite(id)->variables.append({newId(), match.captured(1)});
        }
        if (const Result<> added = addScriptText(project, id, scripts.remove(ownVariable)); !added)
            return added.error();
    }
    return project;
}

} // namespace windfall
