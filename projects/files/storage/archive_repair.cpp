#include "projects/files/storage/archive_repair.h"

#include <QtEndian>

namespace windfall {
namespace {

// Places in an entry's local header, from the zip format's specification (APPNOTE 4.3.7).
constexpr qsizetype zipVersionAt = 4;
constexpr qsizetype zipFlagsAt = 6;
constexpr qsizetype zipPackedSizeAt = 18;
constexpr qsizetype zipNameSizeAt = 26;
constexpr qsizetype zipExtraSizeAt = 28;
constexpr qsizetype zipHeaderSize = 30;
constexpr quint16 zipSizesComeLater = 0x08;

template <typename Number>
Number readLittleEndian(QByteArrayView bytes, qsizetype at)
{
    return qFromLittleEndian<Number>(bytes.data() + at);
}

template <typename Number>
QByteArray littleEndian(qsizetype number)
{
    QByteArray bytes(sizeof(Number), Qt::Uninitialized);
    qToLittleEndian(Number(number), bytes.data());
    return bytes;
}

// Of the entry that `rest` starts with, header included. Zero if it is not whole or does not say.
qsizetype zipEntrySize(QByteArrayView rest)
{
    if (rest.size() < zipHeaderSize || !rest.startsWith("PK\x03\x04")
        || (readLittleEndian<quint16>(rest, zipFlagsAt) & zipSizesComeLater))
        return 0;
    const qint64 size = zipHeaderSize + readLittleEndian<quint16>(rest, zipNameSizeAt)
                        + readLittleEndian<quint16>(rest, zipExtraSizeAt)
                        + qint64(readLittleEndian<quint32>(rest, zipPackedSizeAt));
    return size <= rest.size() ? size : 0;
}

QByteArray zipDirectoryRecord(QByteArrayView entry, qsizetype offset)
{
    constexpr qsizetype madeByVersion = 20;
    constexpr qsizetype unusedBytes = 12; // Extra field, comment, disk and attributes.
    return QByteArray("PK\x01\x02")
        .append(littleEndian<quint16>(madeByVersion))
        .append(entry.first(zipExtraSizeAt).sliced(zipVersionAt))
        .append(unusedBytes, '\0')
        .append(littleEndian<quint32>(offset))
        .append(entry.sliced(zipHeaderSize, readLittleEndian<quint16>(entry, zipNameSizeAt)));
}

} // namespace

QByteArray withRebuiltDirectory(const QByteArray& zipBytes)
{
    constexpr qsizetype mostEntries = 0xFFFF;
    QByteArray directory;
    qsizetype count = 0;
    qsizetype offset = 0;
    for (; count < mostEntries; ++count) {
        const QByteArrayView rest = QByteArrayView(zipBytes).sliced(offset);
        const qsizetype size = zipEntrySize(rest);
        if (size == 0)
            break;
        directory += zipDirectoryRecord(rest, offset);
        offset += size;
    }
    if (count == 0)
        return {};
    return zipBytes.first(offset) + directory + "PK\x05\x06" + littleEndian<quint32>(0)
           + littleEndian<quint16>(count) + littleEndian<quint16>(count)
           + littleEndian<quint32>(directory.size()) + littleEndian<quint32>(offset)
           + littleEndian<quint16>(0);
}

} // namespace windfall
