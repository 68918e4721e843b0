#pragma once

#include <QByteArray>
#include <QtEndian>

// AAC at 44.1 kHz, in packets of 1024 frames, with only what is needed to measure it.

namespace windfall::fixtures {

inline QByteArray silentAdts(int packets)
{
    return QByteArray::fromHex("fff15040017ffc 01182007").repeated(packets);
}

inline QByteArray mp4Numbers(std::initializer_list<int> numbers)
{
    QByteArray bytes(4 * qsizetype(numbers.size()), 0);
    qToBigEndian<qint32>(numbers.begin(), qsizetype(numbers.size()), bytes.data());
    return bytes;
}

inline QByteArray mp4Box(const QByteArray& name, const QByteArray& content)
{
    return mp4Numbers({int(content.size()) + 8}) + name + content;
}

// The first packet is skipped. Two fragments follow the movie.
inline QByteArray emptyM4a(int packetsInMovie, int packetsInFragment)
{
    const QByteArray tables = mp4Box("stsd", mp4Numbers({0, 1}) + mp4Box("mp4a", "codec"))
                              + mp4Box("stts", mp4Numbers({0, 1, packetsInMovie, 1024}));
    const QByteArray track =
        mp4Box("tkhd", mp4Numbers({0, 0, 0, 1})) + mp4Box("edts", mp4Box("elst", mp4Numbers({0, 1, 0, 1024})))
        + mp4Box("mdia",
                 mp4Box("mdhd", mp4Numbers({0, 0, 0, 44100})) + mp4Box("minf", mp4Box("stbl", tables)));
    const QByteArray part =
        mp4Box("tfhd", mp4Numbers({8, 1, 1024})) + mp4Box("trun", mp4Numbers({0, packetsInFragment}));
    return mp4Box("ftyp", "M4A ") + mp4Box("moov", mp4Box("trak", track))
           + mp4Box("moof", mp4Box("traf", part)).repeated(2);
}

} // namespace windfall::fixtures
