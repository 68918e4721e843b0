#pragma once

#include "blocks/result.h"

#include <QByteArray>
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
    static Result<Archive> open(QByteArray bytes);
    static Result<QByteArray> pack(const QList<Entry>& entries);

    bool wasCutShort() const { return m_wasCutShort; }
    // With forward slashes. An entry is known by its index here.
    const QStringList& names() const { return m_names; }
    // Never unpacks past the declared size: an entry that has more is damaged. Its bytes so far are given.
    Content read(qsizetype entry, qsizetype mostBytes) const;

private:
    struct Discard {
        void operator()(zip* handle) const;
    };

    bool attach(QByteArray bytes);

    QByteArray m_bytes;
    std::unique_ptr<zip, Discard> m_handle;
    QStringList m_names;
    bool m_wasCutShort = false;
};

} // namespace windfall
