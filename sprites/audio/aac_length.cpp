#include "sprites/audio/aac_length.h"

#include "sprites/audio/sound_padding.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <limits>

namespace windfall {
namespace {

// Big-endian, and zero past the end.
template <typename Number = quint32>
Number numberAt(QByteArrayView bytes, qint64 offset)
{
    return offset + qint64(sizeof(Number)) <= bytes.size() ? qFromBigEndian<Number>(bytes.data() + offset)
                                                           : 0;
}

QByteArrayView bytesFrom(QByteArrayView bytes, qint64 offset)
{
    return bytes.sliced(qsizetype(std::min<qint64>(offset, bytes.size())));
}

// An MP4 is boxes in boxes, each of which begins with its size and its name.
template <typename Visit>
void forEachBox(QByteArrayView boxes, QByteArrayView name, const Visit& visit)
{
    constexpr quint64 shortHeader = 8;
    constexpr quint64 longHeader = 16;
    while (quint64(boxes.size()) >= shortHeader) {
        const quint64 header = numberAt(boxes, 0) == 1 ? longHeader : shortHeader;
        const quint64 claimed =
            header == longHeader ? numberAt<quint64>(boxes, shortHeader) : numberAt(boxes, 0);
        const quint64 size = claimed == 0 ? boxes.size() : std::min<quint64>(claimed, boxes.size());
        if (size < header)
            return;
        if (boxes.sliced(4).startsWith(name))
            visit(boxes.first(qsizetype(size)).sliced(qsizetype(header)));
        boxes = boxes.sliced(qsizetype(size));
    }
}

// The content of the box at the end of a path of names. Null if there is none.
QByteArrayView boxAt(QByteArrayView boxes, std::initializer_list<QByteArrayView> path)
{
    for (const QByteArrayView name : path) {
        QByteArrayView found;
        forEachBox(boxes, name, [&](QByteArrayView content) { found = content; });
        boxes = found;
    }
    return boxes;
}

// A box of version 1 has times of eight bytes.
bool hasLongTimes(QByteArrayView box)
{
    return box.startsWith('\1');
}

// In a header it follows two times: ticks a second for the movie and for media, and a track's number.
quint32 fieldAfterTimes(QByteArrayView header)
{
    return numberAt(header, hasLongTimes(header) ? 20 : 12);
}

// A table of runs, each a count of packets and the ticks of one.
double ticksInTable(QByteArrayView table)
{
    double ticks = 0;
    for (qint64 run = 8; run + 8 <= table.size(); run += 8)
        ticks += double(numberAt(table, run)) * numberAt(table, run + 4);
    return ticks;
}

// The flags of these two boxes say which of their fields are there.
double ticksInFragmentRun(QByteArrayView run, double usualTicks)
{
    constexpr quint32 ownTicks = 0x100;
    const quint32 flags = numberAt(run, 0);
    const qint64 packets = numberAt(run, 4);
    if ((flags & ownTicks) == 0)
        return double(packets) * usualTicks;
    const qint64 first = 8 + qint64(4) * qPopulationCount(flags & 0x005);
    const qint64 stride = qint64(4) * qPopulationCount(flags & 0xF00);
    double ticks = 0;
    for (qint64 offset = first; offset < std::min<qint64>(first + packets * stride, run.size());
         offset += stride)
        ticks += numberAt(run, offset);
    return ticks;
}

double usualTicksInFragment(QByteArrayView header, double ofTrack)
{
    constexpr quint32 ownTicks = 0x8;
    const quint32 flags = numberAt(header, 0);
    return (flags & ownTicks) == 0 ? ofTrack : numberAt(header, 8 + 8 * (flags & 1) + 2 * (flags & 2));
}

// What was streamed has its packets in fragments after the movie's box.
double ticksInFragments(QByteArrayView file, quint32 track)
{
    double ofTrack = 0;
    forEachBox(boxAt(file, {"moov", "mvex"}), "trex", [&](QByteArrayView defaults) {
        if (numberAt(defaults, 4) == track)
            ofTrack = numberAt(defaults, 12);
    });
    double ticks = 0;
    const auto addPart = [&](QByteArrayView part) {
        const QByteArrayView header = boxAt(part, {"tfhd"});
        const double usual = usualTicksInFragment(header, ofTrack);
        if (numberAt(header, 4) == track)
            forEachBox(part, "trun", [&](QByteArrayView run) { ticks += ticksInFragmentRun(run, usual); });
    };
    forEachBox(file, "moof", [&](QByteArrayView fragment) { forEachBox(fragment, "traf", addPart); });
    return ticks;
}

// The first edit skips the silence that the encoder put at the start.
double ticksSkipped(QByteArrayView track)
{
    const QByteArrayView edits = boxAt(track, {"edts", "elst"});
    return std::max(0.0,
                    hasLongTimes(edits) ? double(numberAt<qint64>(edits, 16)) : numberAt<qint32>(edits, 12));
}

std::optional<SoundLength> mp4Length(QByteArrayView file)
{
    QByteArrayView track;
    forEachBox(boxAt(file, {"moov"}), "trak", [&](QByteArrayView candidate) {
        const QByteArrayView codecs = bytesFrom(boxAt(candidate, {"mdia", "minf", "stbl", "stsd"}), 8);
        if (track.isNull() && !boxAt(codecs, {"mp4a"}).isNull())
            track = candidate;
    });
    const quint32 ticksInSecond = fieldAfterTimes(boxAt(track, {"mdia", "mdhd"}));
    if (ticksInSecond == 0 || ticksInSecond > quint32(std::numeric_limits<int>::max()))
        return std::nullopt;
    const double ticks = ticksInTable(boxAt(track, {"mdia", "minf", "stbl", "stts"}))
                         + ticksInFragments(file, fieldAfterTimes(boxAt(track, {"tkhd"})))
                         - ticksSkipped(track);
    constexpr double mostTicks = 1e15;
    return SoundLength{int(ticksInSecond), qint64(std::clamp(ticks, 0.0, mostTicks))};
}

struct AdtsFrame {
    SoundLength length;
    qsizetype bytes = 0;
};

std::optional<AdtsFrame> adtsFrameAt(QByteArrayView bytes)
{
    constexpr std::array rates = {96000, 88200, 64000, 48000, 44100, 32000, 24000,
                                  22050, 16000, 12000, 11025, 8000,  7350};
    constexpr qsizetype headerBytes = 7;
    constexpr qint64 framesInBlock = 1024;
    if ((numberAt<quint16>(bytes, 0) & 0xFFF6) != 0xFFF0)
        return std::nullopt;
    const size_t rate = numberAt(bytes, 0) >> 10 & 0xF;
    const quint32 sizeAndBlocks = numberAt(bytes, 3);
    const auto size = qsizetype(sizeAndBlocks >> 13 & 0x1FFF);
    if (rate >= rates.size() || size < headerBytes || size > bytes.size())
        return std::nullopt;
    return AdtsFrame{{rates.at(rate), framesInBlock * ((sizeAndBlocks & 3) + 1)}, size};
}

std::optional<SoundLength> adtsLength(QByteArrayView bytes)
{
    const std::optional<AdtsFrame> first = adtsFrameAt(bytes);
    // One header may be chance, as in what is left of an MP3's first frame.
    if (!first || (first->bytes < bytes.size() && !adtsFrameAt(bytes.sliced(first->bytes))))
        return std::nullopt;
    SoundLength length{.rate = first->length.rate};
    while (!bytes.isEmpty()) {
        const std::optional<AdtsFrame> frame = adtsFrameAt(bytes);
        const bool counts = frame && frame->length.rate == length.rate;
        length.frameCount += counts ? frame->length.frameCount : 0;
        bytes = withoutPadding(bytes.sliced(counts ? frame->bytes : 1));
    }
    return length;
}

} // namespace

std::optional<SoundLength> aacLength(QByteArrayView file)
{
    const QByteArrayView bytes = withoutPadding(file);
    // The size of an MP4's first box begins with three zeros, which pass for padding.
    constexpr qsizetype zerosInSize = 3;
    const qsizetype boxStart = file.size() - bytes.size() - zerosInSize;
    if (boxStart >= 0 && bytesFrom(bytes, 1).startsWith("ftyp"))
        return mp4Length(file.sliced(boxStart));
    return adtsLength(bytes);
}

} // namespace windfall
