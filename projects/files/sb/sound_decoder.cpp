#include "projects/files/sb/sound_decoder.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <limits>

namespace windfall::sb {
namespace {

enum SoundMediaField : quint8 { PlainSound = 1, PackedRate = 4, PackedBitsInValue = 5, PackedData = 6 };
enum SampledSoundField : quint8 { PlainData = 3, PlainRate = 4 };

constexpr int plainBits = 16;
constexpr float fullScale = 32768;

// IMA's ADPCM as one run with no blocks. Each code is a sign and then a share of the current step.
class AdpcmDecoder {
public:
    static constexpr int fewestBits = 2;
    static constexpr int mostBits = 5;

    explicit AdpcmDecoder(int bitsInCode) : m_bitsInCode(bitsInCode) {}

    int next(int code)
    {
        const int signBit = 1 << (m_bitsInCode - 1);
        int step = steps.at(size_t(m_stepIndex));
        int change = 0;
        for (int bit = signBit >> 1; bit > 0; bit >>= 1, step >>= 1)
            change += (code & bit) != 0 ? step : 0;
        change += step;
        m_value = std::clamp(m_value + ((code & signBit) != 0 ? -change : change), -32768, 32767);
        m_stepIndex = std::clamp(m_stepIndex + stepChange(code & (signBit - 1)), 0, int(steps.size()) - 1);
        return m_value;
    }

private:
    // The smaller half of the codes shrink the step, and the others grow it.
    int stepChange(int magnitude) const
    {
        constexpr std::array growthOfFiveBits = {1, 2, 4, 6, 8, 10, 13, 16};
        const int pastHalf = magnitude - (1 << (m_bitsInCode - 2));
        if (pastHalf < 0)
            return -1;
        return m_bitsInCode == mostBits ? growthOfFiveBits.at(size_t(pastHalf)) : 2 * (pastHalf + 1);
    }

    static constexpr std::array steps = {
        7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
        31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
        130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
        544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
        2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
        9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

    int m_bitsInCode;
    int m_value = 0;
    int m_stepIndex = 0;
};

// Codes are packed from the high bit down, and may cross from one byte into the next.
int codeAt(QByteArrayView bytes, qint64 index, int bitsInCode)
{
    const qint64 firstBit = index * bitsInCode;
    const auto byte = qsizetype(firstBit / 8);
    const int pair = quint8(bytes[byte]) << 8 | (byte + 1 < bytes.size() ? quint8(bytes[byte + 1]) : 0);
    return pair >> (16 - firstBit % 8 - bitsInCode) & ((1 << bitsInCode) - 1);
}

// Zero unless it is from `least` to `most`.
int wholeNumberWithin(Object number, int least, int most)
{
    const double value = number.toNumber();
    return value >= least && value <= most ? int(value) : 0;
}

} // namespace

SoundMedia::SoundMedia(Object media)
{
    const Object plain = media[PlainSound];
    const bool isPacked = media[PackedData].is(ObjectClass::Bytes);
    m_data = isPacked ? media[PackedData] : plain[PlainData];
    m_bitsInValue = isPacked ? wholeNumberWithin(media[PackedBitsInValue], AdpcmDecoder::fewestBits,
                                                 AdpcmDecoder::mostBits)
                             : plainBits;
    const Object rate = plain[PlainData].bytes().isEmpty() ? media[PackedRate] : plain[PlainRate];
    m_rate = wholeNumberWithin(rate, 1, std::numeric_limits<int>::max() / plainBits);
}

qint64 SoundMedia::sampleCount() const
{
    return m_bitsInValue == 0 ? 0 : qint64(m_data.bytes().size()) * 8 / m_bitsInValue;
}

Samples SoundMedia::decode() const
{
    Samples samples{.rate = m_rate, .values = QList<float>(qsizetype(sampleCount()))};
    const QByteArrayView bytes = m_data.bytes();
    AdpcmDecoder decoder(m_bitsInValue);
    for (qsizetype index = 0; float& value : samples.values) {
        value = float(m_bitsInValue == plainBits ? qFromBigEndian<qint16>(bytes.data() + 2 * index)
                                                 : decoder.next(codeAt(bytes, index, m_bitsInValue)))
                / fullScale;
        ++index;
    }
    return samples;
}

} // namespace windfall::sb
