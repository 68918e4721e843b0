#include "sprites/audio/sound_file.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QtEndian>

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <numeric>

namespace windfall {
namespace {

constexpr int lowestSoundRate = 1000;
constexpr int highestSoundRate = 384000;
constexpr float pcmFullScale = 32768;

Error damagedSound()
{
    return {
        QCoreApplication::translate("SoundFile", "the sound file is damaged, or is not a WAV or MP3 file")};
}

Error overlongSound()
{
    return {QCoreApplication::translate("SoundFile", "the sound is too long")};
}

// libsndfile, reading from bytes in memory.
class SoundReader {
public:
    explicit SoundReader(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        SF_VIRTUAL_IO io{.get_filelen = size, .seek = seek, .read = read, .tell = tell};
        if (hasKnownSignature())
            m_file = sf_open_virtual(&io, SFM_READ, &m_info, this);
    }
    ~SoundReader()
    {
        if (m_file)
            sf_close(m_file);
    }
    Q_DISABLE_COPY_MOVE(SoundReader)

    Result<SoundFacts> facts() const
    {
        if (m_bytes.isEmpty())
            return Error{QCoreApplication::translate("SoundFile", "the sound file is missing or empty")};
        if (m_bytes.size() > mostSoundFileBytes)
            return overlongSound();
        if (!m_file || m_info.samplerate < lowestSoundRate || m_info.samplerate > highestSoundRate)
            return damagedSound();
        if (m_info.frames > mostSoundValues / m_info.channels)
            return overlongSound();
        return SoundFacts{
            .rate = m_info.samplerate, .channels = m_info.channels, .frameCount = m_info.frames};
    }

    Result<Samples> decode()
    {
        const auto known = facts();
        if (!known)
            return known.error();
        Samples samples{.rate = known->rate, .channels = known->channels == 2 ? 2 : 1};
        samples.values.reserve(known->frameCount * samples.channels);
        constexpr int chunkFrames = 4096;
        std::vector<float> chunk(size_t(chunkFrames) * known->channels);
        while (samples.frameCount() < known->frameCount) {
            const sf_count_t frames = sf_readf_float(m_file, chunk.data(), chunkFrames);
            if (frames <= 0)
                break;
            append(samples, chunk.data(), frames);
        }
        if (samples.values.isEmpty() && known->frameCount > 0)
            return damagedSound();
        return samples;
    }

    int container() const { return m_info.format & SF_FORMAT_TYPEMASK; }
    int encoding() const { return m_info.format & SF_FORMAT_SUBMASK; }

private:
    // Faced with anything else, libsndfile looks on the disk for a Macintosh resource fork.
    bool hasKnownSignature() const
    {
        const auto opensWith = [this](const char* signature) { return m_bytes.startsWith(signature); };
        const bool isMpegFrame =
            m_bytes.size() > 1 && quint8(m_bytes[0]) == 0xFF && quint8(m_bytes[1]) >= 0xE0;
        return isMpegFrame
               || std::ranges::any_of(std::array{"RIFF", "ID3", "OggS", "fLaC", "FORM"}, opensWith);
    }

    void append(Samples& samples, const float* values, qsizetype frames) const
    {
        const int merged = m_info.channels / samples.channels;
        for (qsizetype i = 0; i < frames * samples.channels; ++i, values += merged) {
            const float value = std::accumulate(values, values + merged, 0.0F) / merged;
            samples.values.append(std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F));
        }
    }

    static SoundReader& self(void* reader) { return *static_cast<SoundReader*>(reader); }
    static sf_count_t size(void* reader) { return self(reader).m_bytes.size(); }
    static sf_count_t tell(void* reader) { return self(reader).m_position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* reader)
    {
        const sf_count_t base = whence == SEEK_CUR ? tell(reader) : whence == SEEK_END ? size(reader) : 0;
        return self(reader).m_position = base + std::clamp(offset, -base, size(reader) - base);
    }

    static sf_count_t read(void* destination, sf_count_t count, void* reader)
    {
        count = std::clamp<sf_count_t>(count, 0, size(reader) - tell(reader));
        std::memcpy(destination, self(reader).m_bytes.constData() + tell(reader), count);
        self(reader).m_position += count;
        return count;
    }

    const QByteArray m_bytes;
    sf_count_t m_position = 0;
    SF_INFO m_info{};
    SNDFILE* m_file = nullptr;
};

QByteArray wavHeader(const Samples& samples)
{
    const auto dataBytes = quint32(samples.values.size() * sizeof(qint16));
    const auto frameBytes = quint16(samples.channels * sizeof(qint16));
    constexpr quint16 pcm = 1;
    constexpr quint16 bitsPerValue = 16;
    QByteArray header;
    QDataStream stream(&header, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << 36 + dataBytes;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32(16) << pcm << quint16(samples.channels) << quint32(samples.rate)
           << quint32(samples.rate * frameBytes) << frameBytes << bitsPerValue;
    stream.writeRawData("data", 4);
    stream << dataBytes;
    return header;
}

} // namespace

Result<SoundFacts> inspectSound(const QByteArray& bytes)
{
    return SoundReader(bytes).facts();
}

Result<Samples> decodeSound(const QByteArray& bytes)
{
    return SoundReader(bytes).decode();
}

QByteArray encodeWav(const Samples& samples)
{
    QByteArray wav = wavHeader(samples);
    const qsizetype headerSize = wav.size();
    wav.resize(headerSize + samples.values.size() * qsizetype(sizeof(qint16)));
    char* output = wav.data() + headerSize;
    for (const float value : samples.values) {
        const float scaled = std::clamp(value * pcmFullScale, -pcmFullScale, pcmFullScale - 1);
        qToLittleEndian(qint16(std::lround(scaled)), output);
        output += sizeof(qint16);
    }
    return wav;
}

Sound soundFromSamples(const QString& name, const Samples& samples)
{
    return {.name = name,
            .asset = Asset::fromBytes(encodeWav(samples), QStringLiteral("wav")),
            .rate = double(samples.rate),
            .sampleCount = double(samples.frameCount())};
}

Result<Sound> importSound(const QString& name, const QByteArray& bytes)
{
    SoundReader reader(bytes);
    const auto samples = reader.decode();
    if (!samples)
        return samples.error();
    const bool isMp3 = reader.container() == SF_FORMAT_MPEG && reader.encoding() == SF_FORMAT_MPEG_LAYER_III;
    const bool isWav = reader.container() == SF_FORMAT_WAV;
    const bool isPcm =
        isWav && (reader.encoding() == SF_FORMAT_PCM_16 || reader.encoding() == SF_FORMAT_PCM_U8);
    // Scratch's own ADPCM decoder knows only one channel.
    const bool isAdpcm = isWav && reader.encoding() == SF_FORMAT_IMA_ADPCM && reader.facts()->channels == 1;
    if (!isMp3 && !isPcm && !isAdpcm)
        return soundFromSamples(name, *samples);
    return Sound{.name = name,
                 .asset = Asset::fromBytes(bytes, isMp3 ? QStringLiteral("mp3") : QStringLiteral("wav")),
                 .rate = double(samples->rate),
                 .sampleCount = double(samples->frameCount()),
                 .encoding = isAdpcm ? QStringLiteral("adpcm") : QString()};
}

} // namespace windfall
