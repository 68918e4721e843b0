#include "sprites/audio/webm_opus.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace windfall {
namespace {

// WebM is elements in elements, each of which begins with its id and its size. Ids are without their length
// bit.
enum class WebmId : quint32 {
    Segment = 0x08538067,
    Tracks = 0x0654AE6B,
    Track = 0x2E,
    TrackNumber = 0x57,
    CodecSetup = 0x23A2,
    Cluster = 0x0F43B675,
    BlockGroup = 0x20,
    Block = 0x21,
    SimpleBlock = 0x23,
};

// The first bit that is set says how many bytes the number has.
quint64 takeWebmNumber(QByteArrayView& bytes)
{
    const int length = bytes.isEmpty() ? 1 : std::countl_zero(quint8(bytes.front())) + 1;
    if (length > 8 || length > bytes.size()) {
        bytes = {};
        return 0;
    }
    quint64 number = quint8(bytes.front()) & 0xFF >> length;
    for (const char byte : bytes.sliced(1, length - 1))
        number = number << 8 | quint8(byte);
    bytes = bytes.sliced(length);
    return number;
}

// It steps into what holds tracks and blocks without a look at its size, which a recorder leaves unknown.
template <typename Visit>
void forEachWebmElement(QByteArrayView bytes, const Visit& visit)
{
    constexpr std::array holders = {WebmId::Segment, WebmId::Tracks, WebmId::Track, WebmId::Cluster,
                                    WebmId::BlockGroup};
    while (!bytes.isEmpty()) {
        const auto id = WebmId(takeWebmNumber(bytes));
        const quint64 size = takeWebmNumber(bytes);
        if (std::ranges::find(holders, id) != holders.end())
            continue;
        if (size > quint64(bytes.size()))
            return;
        visit(id, bytes.first(qsizetype(size)));
        bytes = bytes.sliced(qsizetype(size));
    }
}

// At 48 kHz. The first byte gives a mode, which has a length of frame, and how many such frames there are.
int framesInOpusPacket(QByteArrayView packet)
{
    constexpr std::array ofSpeech = {480, 960, 1920, 2880};
    const int mode = quint8(packet.front()) >> 3;
    const int length = mode < 12   ? ofSpeech.at(size_t(mode % 4))
                       : mode < 16 ? 480 << mode % 2
                                   : 120 << mode % 4;
    const int code = packet.front() & 3;
    return length * (code == 0 ? 1 : code < 3 ? 2 : packet.size() > 1 ? packet[1] & 0x3F : 0);
}

quint32 oggChecksum(QByteArrayView page)
{
    static constexpr std::array table = [] {
        std::array<quint32, 256> remainders = {};
        for (quint32 byte = 0; quint32 & remainder : remainders) {
            remainder = byte++ << 24;
            for (int bit = 0; bit < 8; ++bit)
                remainder = remainder << 1 ^ (remainder >> 31) * 0x04C11DB7;
        }
        return remainders;
    }();
    quint32 sum = 0;
    for (const char byte : page)
        sum = sum << 8 ^ table.at(sum >> 24 ^ quint8(byte));
    return sum;
}

// A page for each packet. The newest is held back, since the last page says that it is the last.
class OggWriter {
public:
    void add(QByteArrayView packet, int frames)
    {
        if (packet.size() >= segmentBytes * segmentBytes || m_file.size() > mostBytes)
            return;
        if (!m_held.isEmpty())
            writePage(m_pageCount == 0 ? FirstPage : MiddlePage);
        m_held = packet;
        m_frames += frames;
    }

    QByteArray finish()
    {
        if (m_pageCount > 0)
            writePage(LastPage);
        return std::move(m_file);
    }

private:
    enum PageKind : char { MiddlePage = 0, FirstPage = 2, LastPage = 4 };
    enum PageField : quint8 { KindAt = 5, FramesAt = 6, NumberAt = 18, ChecksumAt = 22, SegmentCountAt = 26 };
    static constexpr qsizetype segmentBytes = 255;
    static constexpr qsizetype mostBytes = 100 << 20; // Far more than the longest sound takes.

    void writePage(PageKind kind)
    {
        const qsizetype fullSegments = m_held.size() / segmentBytes;
        QByteArray page = QByteArray("OggS").leftJustified(SegmentCountAt, 0);
        page[KindAt] = kind;
        qToLittleEndian(m_frames, page.data() + FramesAt);
        qToLittleEndian(m_pageCount++, page.data() + NumberAt);
        page.append(char(fullSegments + 1)).append(fullSegments, char(segmentBytes));
        page.append(char(m_held.size() % segmentBytes)).append(m_held);
        qToLittleEndian(oggChecksum(page), page.data() + ChecksumAt);
        m_file.append(page);
    }

    QByteArray m_file;
    QByteArrayView m_held;
    qint64 m_frames = 0;
    quint32 m_pageCount = 0;
};

} // namespace

QByteArray oggOfWebmOpus(QByteArrayView file)
{
    constexpr QByteArrayView noTags("OpusTags\0\0\0\0\0\0\0\0", 16);
    constexpr qsizetype timeAndFlagsBytes = 3;
    if (!file.startsWith("\x1A\x45\xDF\xA3"))
        return {};
    OggWriter ogg;
    quint64 latestTrack = 0;
    quint64 opusTrack = 0;
    forEachWebmElement(file, [&](WebmId id, QByteArrayView content) {
        if (id == WebmId::TrackNumber && !content.isEmpty()) {
            latestTrack = quint8(content.back());
        } else if (id == WebmId::CodecSetup && opusTrack == 0 && content.startsWith("OpusHead")) {
            opusTrack = latestTrack;
            ogg.add(content, 0);
            ogg.add(noTags, 0);
        } else if ((id == WebmId::Block || id == WebmId::SimpleBlock) && opusTrack != 0
                   && takeWebmNumber(content) == opusTrack && content.size() > timeAndFlagsBytes) {
            const QByteArrayView packet = content.sliced(timeAndFlagsBytes);
            ogg.add(packet, framesInOpusPacket(packet));
        }
    });
    return ogg.finish();
}

} // namespace windfall
