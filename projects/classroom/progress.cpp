#include "projects/classroom/progress.h"

#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "projects/files/project_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace windfall {
namespace {

constexpr int progressVersion = 1;
constexpr QLatin1String progressFile("progress.json");
constexpr QLatin1String workFile("work.sb3");
constexpr QLatin1String keptExerciseFile("task.exercise");

QJsonObject progressJson(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

} // namespace

// An id comes from a file, so only a harmless one is used as a folder's name.
QString ProgressStore::pathOf(const QString& id, const QString& file) const
{
    const bool isHarmless = QRegularExpression("\\A[a-z]+-[a-z-]{1,40}\\z").match(id).hasMatch();
    const QString name =
        isHarmless ? id : QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha1).toHex();
    return m_folder + u'/' + name + u'/' + file;
}

Result<> ProgressStore::write(const QString& id, const QString& file, const Result<QByteArray>& bytes) const
{
    if (!bytes)
        return bytes.error();
    if (progressJson(pathOf(id, progressFile))[u"version"].toInt() > progressVersion) {
        return Error{QCoreApplication::translate("Progress",
                                                 "A newer Windfall has kept your work on this exercise. "
                                                 "Use that one, or save your project as a file.")};
    }
    QDir().mkpath(pathOf(id, {}));
    return writeFile(pathOf(id, file), *bytes);
}

ExerciseProgress ProgressStore::progress(const QString& id) const
{
    const QJsonObject json = progressJson(pathOf(id, progressFile));
    if (json[u"version"].toInt() != progressVersion)
        return {};
    return {.isBegun = json[u"begun"].toBool(),
            .step = std::max(json[u"step"].toInt(), 0),
            .bestScore = json[u"bestScore"].toDouble(),
            .outOf = json[u"outOf"].toDouble()};
}

Result<> ProgressStore::setProgress(const QString& id, const ExerciseProgress& progress) const
{
    const QJsonObject json = {{"version", progressVersion},
                              {"begun", progress.isBegun},
                              {"step", progress.step},
                              {"bestScore", progress.bestScore},
                              {"outOf", progress.outOf}};
    return write(id, progressFile, QJsonDocument(json).toJson());
}

Result<std::optional<Project>> ProgressStore::work(const QString& id) const
{
    const QString path = pathOf(id, workFile);
    if (!QFile::exists(path))
        return std::optional<Project>();
    const Result<OpenedProject> opened = openProject(path);
    if (opened)
        return std::optional(opened->project);
    const QString aside = pathOf(id, "work.damaged");
    QFile::remove(aside);
    QFile::rename(path, aside);
    return opened.error();
}

Result<> ProgressStore::setWork(const QString& id, const Project& project) const
{
    return write(id, workFile, writeProject(project));
}

Result<> ProgressStore::keepExercise(const Exercise& exercise) const
{
    return write(exercise.id, keptExerciseFile, writeExercise(exercise.forLearners()));
}

QList<Exercise> ProgressStore::keptExercises() const
{
    QList<Exercise> exercises;
    for (const QFileInfo& folder : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const Result<Exercise> exercise = openExercise(folder.filePath() + u'/' + keptExerciseFile))
            exercises.append(*exercise);
    }
    std::ranges::sort(exercises, {}, &Exercise::title);
    return exercises;
}

} // namespace windfall
