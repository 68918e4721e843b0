#include "projects/classroom/exercise_file.h"

#include "blocks/language/interface_language.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"
#include "projects/files/project_file.h"
#include "projects/files/storage/archive.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace windfall {
namespace {

constexpr QLatin1String formatName("windfall-exercise");
constexpr QLatin1String textsPart("exercise.json");

// In any folder and letter case, as it may be after a teacher has unzipped and zipped the file.
qsizetype indexOfPart(const Archive& archive, const QString& name)
{
    return archive.names().indexOf(QRegularExpression("(.*/)?" + QRegularExpression::escape(name),
                                                      QRegularExpression::CaseInsensitiveOption));
}

class ExerciseReader {
    Q_DECLARE_TR_FUNCTIONS(ExerciseFile)

public:
    ExerciseReader(const Archive& archive, QString fileName)
        : m_archive(archive), m_fileName(std::move(fileName))
    {
    }

    static Error notAnExercise(const QString& fileName)
    {
        return {tr("\"%1\" is not a Windfall exercise, or it is damaged. Ask for a new copy.").arg(fileName)};
    }

    Result<Exercise> read() const
    {
        constexpr qsizetype mostTextBytes = 4 * limits::megabyte;
        const QJsonObject json = QJsonDocument::fromJson(entry(textsPart, mostTextBytes)).object();
        const int version = json[u"version"].toInt();
        if (json[u"format"].toString() != formatName || version < 1 || m_archive.wasCutShort())
            return notAnExercise(m_fileName);
        if (version > exerciseFormatVersion)
            return Error{
                tr("\"%1\" was made by a newer Windfall. Update Windfall to open it.").arg(m_fileName)};

        Exercise exercise = textsOf(json);
        const Result<Project> starter = project("starter.sb3");
        const Result<Project> checks = project("checks.sb3");
        if (!starter || !checks)
            return (starter ? checks : starter).error();
        if (exercise.id.isEmpty() || checks->sprites.size() != 2)
            return notAnExercise(m_fileName);
        exercise.starter = *starter;
        exercise.checker = checks->sprites.last();
        if (indexOfPart(m_archive, "answer.sb3") >= 0) {
            const Result<Project> answer = project("answer.sb3");
            if (!answer)
                return answer.error();
            exercise.answer = *answer;
        }
        return exercise;
    }

private:
    static Exercise textsOf(const QJsonObject& json)
    {
        Exercise exercise{.id = json[u"id"].toString()};
        readOwnTexts(exercise, json, [](const QJsonValue& text) { return text.toString(); });
        exercise.stillInAnswer = json[u"stillSprites"].toVariant().toStringList();
        const QJsonObject translations = json[u"translations"].toObject();
        for (const QString& text : translations.keys())
            exercise.translations.insert(text, LocalisedText::fromJson(translations[text]));
        return exercise;
    }

    QByteArray entry(const QString& name, qsizetype mostBytes) const
    {
        const qsizetype index = indexOfPart(m_archive, name);
        if (index < 0)
            return {};
        const Archive::Content content = m_archive.read(index, mostBytes);
        return content.fault == Archive::Fault::None ? content.bytes : QByteArray();
    }

    Result<Project> project(const QString& name) const
    {
        const QByteArray bytes = entry(name, limits::fileBytes);
        if (bytes.isEmpty())
            return Error{tr("\"%1\" has lost its part \"%2\". Ask for a new copy.").arg(m_fileName, name)};
        const Result<OpenedProject> opened = readProject(bytes, m_fileName + u'/' + name);
        if (!opened)
            return opened.error();
        return opened->project;
    }

    const Archive& m_archive;
    QString m_fileName;
};

QJsonObject exerciseJson(const Exercise& exercise)
{
    QJsonArray steps;
    for (const ExerciseStep& step : exercise.steps)
        steps.append(step.toJson());
    QJsonObject translations;
    for (const QString& text : exercise.translations.keys()) {
        QJsonObject versions;
        for (const QString& language : interfaceLanguages()) {
            if (exercise.translations[text].has(language))
                versions.insert(language, exercise.say(text, language));
        }
        translations.insert(text, versions);
    }
    return {{"format", formatName},
            {"version", exerciseFormatVersion},
            {"id", exercise.id},
            {"title", exercise.title},
            {"summary", exercise.summary},
            {"steps", steps},
            {"plot", QJsonArray::fromStringList(exercise.plot)},
            {"teaching", QJsonObject{{"minutes", exercise.teaching.minutes},
                                     {"aims", exercise.teaching.aims},
                                     {"mistakes", exercise.teaching.mistakes}}},
            {"translations", translations},
            {"stillSprites", QJsonArray::fromStringList(exercise.stillSprites())}};
}

} // namespace

bool isExercisePath(const QString& path)
{
    return QFileInfo(path).suffix().compare(exerciseEnding, Qt::CaseInsensitive) == 0;
}

bool isExerciseFile(const UserFile& file)
{
    const Result<Archive> archive = Archive::open(file.bytes);
    return (archive && indexOfPart(*archive, textsPart) >= 0) || isExercisePath(file.name);
}

Result<Exercise> readExercise(const QByteArray& bytes, const QString& fileName)
{
    const Result<Archive> archive = Archive::open(bytes);
    if (!archive)
        return ExerciseReader::notAnExercise(fileName);
    return ExerciseReader(*archive, fileName).read();
}

Result<Exercise> openExercise(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    return readExercise(*bytes, QFileInfo(path).fileName());
}

Result<Exercise> openAnyExercise(const QString& pathOrName)
{
    if (QFileInfo(pathOrName).isFile())
        return openExercise(pathOrName);
    if (bundledExerciseNames().contains(pathOrName))
        return loadBundledExercise(pathOrName);
    return Error{QCoreApplication::translate("ExerciseFile", "There is no exercise called \"%1\". "
                                                             "\"windfall exercises\" lists the bundled ones.")
                     .arg(pathOrName)};
}

Exercise withOwnId(Exercise exercise, const UserFile& file)
{
    if (bundledExerciseNames().contains(exercise.id)) {
        const QUuid ofThisFile = QUuid::createUuidV5({}, exercise.id + file.place + file.name);
        exercise.id = exercise.answer ? ofThisFile.toString(QUuid::WithoutBraces) : exercise.id + "-copy";
    }
    return exercise;
}

Result<QByteArray> writeExercise(const Exercise& exercise)
{
    QList<std::pair<QString, Project>> projects = {{"starter.sb3", exercise.starter},
                                                   {"checks.sb3", projectAround(exercise.checker)}};
    if (exercise.answer)
        projects.append({"answer.sb3", *exercise.answer});
    QList<Archive::Entry> entries = {{textsPart, QJsonDocument(exerciseJson(exercise)).toJson()}};
    for (const auto& [name, project] : std::as_const(projects)) {
        const Result<QByteArray> bytes = writeProject(project);
        if (!bytes)
            return bytes.error();
        entries.append({name, *bytes});
    }
    return Archive::pack(entries);
}

} // namespace windfall
