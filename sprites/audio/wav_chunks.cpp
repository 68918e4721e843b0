#include "sprites/audio/wav_chunks.h"

#include <QtEndian>

#include <algorithm>

namespace windfall {
namespace {

constexpr qsizetype riffHeaderBytes = 12;
constexpr qsizetype chunkHeaderBytes = 8;
constexpr int adpcmBlockHeaderBytes = 4; // They hold the block's first value. Each later byte holds two.

// Offsets in the format chunk.
enum WavField : quint8 { WavEncoding = 0, WavChannels = 2, WavBlockBytes = 12, WavValuesInBlock = 18 };
enum WavEncodingNumber : quint8 { ImaAdpcm = 0x11, MpegLayer2 = 0x50, MpegLayer3 = 0x55 };

QByteArray chunkHeader(QByteArrayView name, qsizetype size)
{
    QByteArray header = name.toByteArray().leftJustified(chunkHeaderBytes);
    qToLittleEndian(quint32(size), header.data() + name.size());
    return header;
}

} // namespace

std::optional<WavChunks> WavChunks::of(QByteArrayView file)
{
    if (file.size() < riffHeaderBytes || !(file.startsWith("RIFF") || file.startsWith("RF64"))
        || !file.sliced(chunkHeaderBytes).startsWith("WAVE"))
        return std::nullopt;
    WavChunks chunks;
    for (QByteArrayView rest = file.sliced(riffHeaderBytes); rest.size() >= chunkHeaderBytes;) {
        const QByteArrayView after = rest.sliced(chunkHeaderBytes);
        const auto claimed = qFromLittleEndian<quint32>(rest.data() + 4);
        const QByteArrayView content = after.first(qsizetype(std::min<qint64>(claimed, after.size())));
        if (rest.startsWith("fmt "))
            chunks.m_format = content;
        else if (rest.startsWith("data"))
            chunks.m_data = claimed == 0 ? after : content;
        if (!chunks.m_format.isEmpty() && !chunks.m_data.isNull())
            return chunks;
        rest = after.sliced(content.size());
        // A chunk of odd size should be followed by a zero, which some programs leave out.
        if (content.size() % 2 != 0 && rest.startsWith('\0'))
            rest = rest.sliced(1);
    }
    return std::nullopt;
}

bool WavChunks::holdsMpeg() const
{
    return formatField(WavEncoding) == MpegLayer2 || formatField(WavEncoding) == MpegLayer3;
}

QByteArray WavChunks::header() const
{
    constexpr qsizetype longestFormat = 1024;
    QByteArray format = m_format.first(std::min(m_format.size() / 2 * 2, longestFormat)).toByteArray();
    if (const std::optional<int> blockBytes = adpcmBlockBytes())
        qToLittleEndian(quint16(*blockBytes), format.data() + WavBlockBytes);
    const QByteArray chunks =
        "WAVE" + chunkHeader("fmt ", format.size()) + format + chunkHeader("data", m_data.size());
    return chunkHeader("RIFF", chunks.size() + m_data.size()) + chunks;
}

std::optional<qint64> WavChunks::adpcmFrameCount() const
{
    const std::optional<int> blockBytes = adpcmBlockBytes();
    if (!blockBytes)
        return std::nullopt;
    const auto framesIn = [](qint64 bytes) {
        return bytes < adpcmBlockHeaderBytes ? 0 : 1 + 2 * (bytes - adpcmBlockHeaderBytes);
    };
    return m_data.size() / *blockBytes * framesIn(*blockBytes) + framesIn(m_data.size() % *blockBytes);
}

quint16 WavChunks::formatField(qsizetype offset) const
{
    return offset + 2 <= m_format.size() ? qFromLittleEndian<quint16>(m_format.data() + offset) : 0;
}

// Scratch works this out from the values in a block, and never looks at the field that gives it.
std::optional<int> WavChunks::adpcmBlockBytes() const
{
    if (formatField(WavEncoding) != ImaAdpcm || formatField(WavChannels) != 1
        || formatField(WavValuesInBlock) == 0)
        return std::nullopt;
    return (formatField(WavValuesInBlock) - 1) / 2 + adpcmBlockHeaderBytes;
}

} // namespace windfall
