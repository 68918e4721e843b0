#pragma once

#include "blocks/result.h"
#include "projects/files/user_file.h"

#include <QMultiHash>

namespace windfall {

// Who is in a class.
class Roster {
public:
    struct Entry {
        QString name;
        QString id;

        bool operator==(const Entry&) const = default;
    };

    void add(const Entry& entry);
    const QList<Entry>& entries() const { return m_entries; }

    // The entries that have this whole name: as it is written, or else in another order, or else without
    // accents. The beginning of a name never matches, since that may be somebody else's.
    QList<qsizetype> named(const QString& name) const;
    // By the digits, since Moodle writes "Participant 123".
    QList<qsizetype> withId(const QString& id) const;

private:
    QList<Entry> m_entries;
    QMultiHash<QString, qsizetype> m_byName;
    QMultiHash<QString, qsizetype> m_byOrder;
    QMultiHash<QString, qsizetype> m_byPlainOrder;
    QMultiHash<QString, qsizetype> m_byId;
};

// From a table as a learning platform or a spreadsheet saves it, or a plain list of names. `namesIn` is the
// encoding of a file that is not Unicode.
Result<Roster> readRoster(const UserFile& file, const QString& namesIn = {});

} // namespace windfall
