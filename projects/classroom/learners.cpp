#include "projects/classroom/learners.h"

#include "projects/classroom/marking/person_name.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace windfall {
namespace {

constexpr int learnerFormatVersion = 1;
constexpr QLatin1String learnersGroup("learners");
constexpr QLatin1String learnerFile("learner.json");
constexpr QLatin1String unnamedExercises("exercises");
constexpr QLatin1String onlyUserKey("settings/learners/onlyUser");
constexpr QLatin1String unnamedUser("unnamed");

QString prefixOf(const Learner& learner)
{
    return learner.id.isEmpty() ? QString() : learnersGroup + u'/' + learner.id + u'/';
}

} // namespace

QList<Learner> Learners::all() const
{
    QList<Learner> learners;
    for (const Entry& entry : m_shared.list(learnersGroup)) {
        if (entry.key.section(u'/', 2) != learnerFile)
            continue;
        const Result<QByteArray> bytes = m_shared.read(entry.key);
        const QString id = entry.key.section(u'/', 1, 1);
        // The work is worth having even if the name is lost.
        learners.append({id, bytes ? QJsonDocument::fromJson(*bytes)[u"name"].toString(id) : id});
    }
    std::ranges::sort(learners, {}, [](const Learner& learner) { return sortingKey(learner.name); });
    return learners;
}

std::optional<Learner> Learners::named(const QString& name) const
{
    for (const Learner& learner : all()) {
        if (sortingKey(learner.name.simplified()) == sortingKey(name.simplified()))
            return learner;
    }
    return std::nullopt;
}

Result<Learner> Learners::add(const QString& name)
{
    const Learner learner{QString::number(QRandomGenerator::global()->generate64(), 36), name.simplified()};
    const Result<> written = rename(learner, name);
    return written ? Result<Learner>(learner) : written.error();
}

Result<> Learners::rename(const Learner& learner, const QString& name)
{
    const QJsonObject json = {{"version", learnerFormatVersion}, {"name", name.simplified()}};
    Result<> written = m_shared.write(prefixOf(learner) + learnerFile, QJsonDocument(json).toJson());
    if (written && m_present.id == learner.id)
        m_present.name = name.simplified();
    return written;
}

void Learners::forget(const Learner& learner)
{
    for (const Entry& entry : m_shared.list(learnersGroup + u'/' + learner.id))
        m_shared.remove(entry.key);
    m_shared.remove(settings + prefixOf(learner).chopped(1));
}

bool Learners::hasUnnamedExercises() const
{
    return std::ranges::any_of(m_shared.list(unnamedExercises),
                               [](const Entry& entry) { return entry.key.endsWith(u".sb3"); });
}

Result<> Learners::handUnnamedExercisesTo(const Learner& learner)
{
    const QList<Entry> entries = m_shared.list(unnamedExercises);
    for (const Entry& entry : entries) {
        const Result<QByteArray> bytes = m_shared.read(entry.key);
        if (Result<> written = bytes ? m_shared.write(prefixOf(learner) + entry.key, *bytes) : bytes.error();
            !written)
            return written;
    }
    for (const Entry& entry : entries)
        m_shared.remove(entry.key);
    return {};
}

std::optional<Learner> Learners::onlyUser() const
{
    const Result<QByteArray> id = m_shared.read(onlyUserKey);
    if (id && *id == unnamedUser.data())
        return Learner();
    for (const Learner& learner : id && !id->isEmpty() ? all() : QList<Learner>()) {
        if (learner.id.toUtf8() == *id)
            return learner;
    }
    return std::nullopt;
}

// A setting that cannot be kept only makes Windfall ask again.
void Learners::setOnlyUser(const std::optional<Learner>& learner)
{
    if (learner)
        static_cast<void>(
            m_shared.write(onlyUserKey, (learner->id.isEmpty() ? unnamedUser : learner->id).toUtf8()));
    else
        m_shared.remove(onlyUserKey);
}

QString Learners::ownKey(const QString& key) const
{
    return key.startsWith(settings) ? settings + prefixOf(m_present) + key.sliced(settings.size())
                                    : prefixOf(m_present) + key;
}

QList<Store::Entry> Learners::list(const QString& group) const
{
    QList<Entry> entries = m_shared.list(ownKey(group));
    for (Entry& entry : entries)
        entry.key.remove(0, prefixOf(m_present).size());
    return entries;
}

qint64 Learners::roomForRestorePoints() const
{
    constexpr int shares = 4; // A whole class may use one computer.
    return m_shared.roomForRestorePoints() / (m_present.id.isEmpty() ? 1 : shares);
}

} // namespace windfall
