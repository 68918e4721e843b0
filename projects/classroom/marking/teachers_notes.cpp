#include "projects/classroom/marking/teachers_notes.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace windfall {
namespace {

constexpr int notesFormatVersion = 1;

} // namespace

TeachersNotes::TeachersNotes(Store& store, const QString& exerciseId)
    : m_store(&store),
      m_key("marks/" + QCryptographicHash::hash(exerciseId.toUtf8(), QCryptographicHash::Sha1).toHex()
            + "/notes.json")
{
}

Result<QList<TeachersNote>> TeachersNotes::read() const
{
    const Result<QByteArray> bytes = m_store->read(m_key);
    if (!bytes)
        return bytes.error();
    const QJsonDocument json = QJsonDocument::fromJson(*bytes);
    if (!bytes->isEmpty() && json[u"version"].toInt() != notesFormatVersion) {
        return Error{QCoreApplication::translate("TeachersNotes",
                                                 "The marks that you changed for this exercise are "
                                                 "damaged, or were kept by a newer Windfall.")};
    }
    QList<TeachersNote> notes;
    for (const QJsonValue item : json[u"notes"].toArray()) {
        notes.append({item[u"learner"].toString(), item[u"fileMd5"].toString().toLatin1(),
                      item[u"score"].isDouble() ? std::optional(item[u"score"].toDouble()) : std::nullopt,
                      item[u"comment"].toString()});
    }
    return notes;
}

Result<> TeachersNotes::keep(const TeachersNote& note) const
{
    // Read afresh, since another window may have added some.
    Result<QList<TeachersNote>> notes = read();
    if (!notes)
        return notes.error();
    notes->removeIf([&](const TeachersNote& old) {
        return old.learner == note.learner && old.fingerprint == note.fingerprint;
    });
    QJsonArray items;
    for (const TeachersNote& kept : *notes << note) {
        items.append(QJsonObject{{"learner", kept.learner},
                                 {"fileMd5", QString::fromLatin1(kept.fingerprint)},
                                 {"score", kept.score ? QJsonValue(*kept.score) : QJsonValue()},
                                 {"comment", kept.comment}});
    }
    return m_store->write(
        m_key, QJsonDocument(QJsonObject{{"version", notesFormatVersion}, {"notes", items}}).toJson());
}

} // namespace windfall
