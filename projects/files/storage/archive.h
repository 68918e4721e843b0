#pragma once

#include "blocks/result.h"

#include <QByteArray>
#include <QSet>
#include <QStringList>

#include <memory>

struct zip;

namespace windfall {

// A zip file in memory. Entries are never written to disk, so their names can do no harm.
class Archive {
public:
    struct Entry {
        QString name;
        QByteArray bytes;
    };
    enum class Fault { None, Damaged, Locked, TooLarge };
    struct Content {
        QByteArray bytes;
        Fault fault = Fault::None;
    };

    // Each record of a zip starts with "PK" and a small number, which text that starts so does not have.
    static bool looksLikeZip(const QByteArray& bytes)
    {
        return bytes.size() > 2 && bytes.startsWith("PK") && quint8(bytes[2]) < '\t';
    }
    // A file that has lost its end opens with the entries that are whole.
    // Names that are not marked as UTF-8 are read in the encoding `namesIn`, if there is one.
    static Result<Archive> open(QByteArray bytes, const QString& namesIn = {});
    static Result<QByteArray> pack(const QList<Entry>& entries);

    bool wasCutShort() const { return m_wasCutShort; }
    // With forward slashes. An entry is known by its index here.
    const QStringList& names() const { return m_names; }
    // Its bytes are in some old encoding, so its letters may be wrong.
    bool hasGuessedName(qsizetype entry) const { return m_guessedNames.contains(entry); }
    qint64 changedAt(qsizetype entry) const; // In seconds since 1970.
    // Never unpacks past the declared size: an entry that has more is damaged. Its bytes so far are given.
    Content read(qsizetype entry, qsizetype mostBytes) const;

private:
    struct Discard {
        void operator()(zip* handle) const;
    };

    bool attach(QByteArray bytes);
    void addName(qsizetype entry, const QString& namesIn);

    QByteArray m_bytes;
    std::unique_ptr<zip, Discard> m_handle;
    QStringList m_names;
    QSet<qsizetype> m_guessedNames;
    bool m_wasCutShort = false;
};

} // namespace windfall
