#pragma once

#include "projects/files/sb/object_table.h"
#include "projects/files/storage/loading.h"

#include <QHash>

namespace windfall::sb {

// Turns the pictures and sounds of a table into PNG, JPEG and WAV files, one for all that are alike.
class MediaConverter {
public:
    // All is charged to `loading` before any is decoded, so a file past the limit is refused at once.
    MediaConverter(const ObjectTable& table, Loading& loading);

    // Of an ImageMedia or SoundMedia.
    QString fileName(Object media) const { return m_fileNames.value(media.identity()); }
    // By name. One that is damaged is left out.
    QHash<QString, QByteArray> convertAll() const;

private:
    // Each gives the name of the file.
    QString addPicture(Object media);
    QString addSound(Object media);
    QString addFile(Object media, const QString& likeness, QStringView ending, qint64 decodedBytes);
    QString digestOf(Object data);

    Loading& m_loading;
    QHash<quint32, QString> m_digests;   // By the identity of the data.
    QHash<quint32, QString> m_fileNames; // By the identity of the media.
    QHash<QString, Object> m_sources;    // The first media of each file.
};

} // namespace windfall::sb
