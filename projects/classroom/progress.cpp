#include "projects/classroom/progress.h"

#include "projects/classroom/exercise_file.h"
#include "projects/files/project_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace windfall {
namespace {

constexpr int progressVersion = 1;
constexpr QLatin1String progressGroup("exercises");
constexpr QLatin1String progressFile("progress.json");
constexpr QLatin1String workFile("work.sb3");
constexpr QLatin1String keptExerciseFile("task.exercise");

// An id comes from a file, so only a harmless one is used in a key.
QString groupOfExercise(const QString& id)
{
    const bool isHarmless = QRegularExpression("\\A[a-z]+-[a-z-]{1,40}\\z").match(id).hasMatch();
    const QString name =
        isHarmless ? id : QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha1).toHex();
    return progressGroup + u'/' + name;
}

QString keyInExercise(const QString& id, const QString& name)
{
    return groupOfExercise(id) + u'/' + name;
}

QJsonObject progressJson(const Store& store, const QString& id)
{
    const Result<QByteArray> bytes = store.read(keyInExercise(id, progressFile));
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

} // namespace

std::unique_ptr<Store::Claim> ProgressStore::claim(const QString& id) const
{
    return m_store->claim(groupOfExercise(id));
}

Result<> ProgressStore::write(const QString& id, const QString& name, const Result<QByteArray>& bytes) const
{
    if (!bytes)
        return bytes.error();
    if (progressJson(*m_store, id)[u"version"].toInt() > progressVersion) {
        return Error{QCoreApplication::translate("Progress",
                                                 "A newer Windfall has kept your work on this exercise. "
                                                 "Use that one, or save your project as a file.")};
    }
    return m_store->write(keyInExercise(id, name), *bytes);
}

ExerciseProgress ProgressStore::progress(const QString& id) const
{
    const QJsonObject json = progressJson(*m_store, id);
    if (json[u"version"].toInt() != progressVersion)
        return {};
    ExerciseProgress progress{.isBegun = json[u"begun"].toBool(),
                              .step = std::max(json[u"step"].toInt(), 0),
                              .bestScore = json[u"bestScore"].toDouble(),
                              .outOf = json[u"outOf"].toDouble(),
                              .isHandedIn = json[u"handedIn"].toBool(),
                              .isChangedSinceHandIn = json[u"changedSinceHandIn"].toBool()};
    for (const auto& step : json[u"doneSteps"].toArray())
        progress.doneSteps.insert(step.toInt());
    const QJsonObject answers = json[u"answers"].toObject();
    for (const QString& step : answers.keys())
        progress.answers.insert(step.toInt(), answers[step].toInt());
    return progress;
}

Result<> ProgressStore::setProgress(const QString& id, const ExerciseProgress& progress) const
{
    QJsonArray doneSteps;
    for (const int step : progress.doneSteps)
        doneSteps.append(step);
    QJsonObject answers;
    for (const auto& [step, answer] : progress.answers.asKeyValueRange())
        answers.insert(QString::number(step), answer);
    const QJsonObject json = {{"version", progressVersion},
                              {"begun", progress.isBegun},
                              {"step", progress.step},
                              {"doneSteps", doneSteps},
                              {"answers", answers},
                              {"bestScore", progress.bestScore},
                              {"outOf", progress.outOf},
                              {"handedIn", progress.isHandedIn},
                              {"changedSinceHandIn", progress.isChangedSinceHandIn}};
    return write(id, progressFile, QJsonDocument(json).toJson());
}

Result<std::optional<Project>> ProgressStore::work(const QString& id) const
{
    const QString key = keyInExercise(id, workFile);
    const Result<QByteArray> bytes = m_store->read(key);
    if (!bytes)
        return bytes.error();
    if (bytes->isEmpty())
        return std::optional<Project>();
    const Result<OpenedProject> opened = readProject(*bytes, workFile);
    if (opened)
        return std::optional(opened->project);
    if (m_store->write(keyInExercise(id, "work.damaged"), *bytes))
        m_store->remove(key);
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

std::optional<Exercise> ProgressStore::keptExercise(const QString& id) const
{
    const Result<QByteArray> bytes = m_store->read(keyInExercise(id, keptExerciseFile));
    const Result<Exercise> exercise = bytes ? readExercise(*bytes, keptExerciseFile) : bytes.error();
    return exercise ? std::optional(*exercise) : std::nullopt;
}

QList<Exercise> ProgressStore::keptExercises() const
{
    QList<Exercise> exercises;
    for (const Store::Entry& entry : m_store->list(progressGroup)) {
        if (entry.key.section(u'/', 2) != keptExerciseFile)
            continue;
        const Result<QByteArray> bytes = m_store->read(entry.key);
        if (const Result<Exercise> exercise = bytes ? readExercise(*bytes, keptExerciseFile) : bytes.error())
            exercises.append(*exercise);
    }
    std::ranges::sort(exercises, {}, [](const Exercise& one) { return std::tie(one.title, one.id); });
    return exercises;
}

} // namespace windfall
