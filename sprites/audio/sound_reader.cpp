#include "sprites/audio/sound_reader.h"

#include "sprites/audio/aac_length.h"
#include "sprites/audio/mp3_decoder.h"
#include "sprites/audio/sndfile_decoder.h"
#include "sprites/audio/sound_padding.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace windfall {
namespace {

constexpr int lowestSoundRate = 1000;
constexpr int highestSoundRate = 384000;

// An MP3 need have no signature, so whatever has none is tried as one.
std::unique_ptr<SoundDecoder> openDecoder(QByteArrayView file)
{
    const QByteArrayView bytes = withoutPadding(file);
    if (const std::optional<WavChunks> wav = WavChunks::of(bytes))
        return wav->holdsMpeg() ? openMp3(wav->data()) : openWav(*wav);
    std::unique_ptr<SoundDecoder> decoder = openBySignature(bytes);
    return decoder ? std::move(decoder) : openMp3(bytes);
}

} // namespace

Error damagedSound()
{
    return {
        QCoreApplication::translate("SoundFile", "the sound file is damaged, or is not a WAV or MP3 file")};
}

Error overlongSound()
{
    return {QCoreApplication::translate("SoundFile", "the sound is too long")};
}

// The bytes and their decoder, held to the limits.
class SoundReader::File {
public:
    explicit File(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    Result<SoundFacts> open()
    {
        if (m_bytes.isEmpty())
            return Error{QCoreApplication::translate("SoundFile", "the sound file is missing or empty")};
        if (m_bytes.size() > mostSoundFileBytes)
            return overlongSound();
        if (aacLength(m_bytes))
            return Error{QCoreApplication::translate("SoundFile",
                                                     "the sound is in the AAC (M4A) format, not WAV or MP3")};
        m_decoder = openDecoder(m_bytes);
        const SoundDecoder::Format format = m_decoder->format();
        if (format.channels < 1 || format.rate < lowestSoundRate || format.rate > highestSoundRate)
            return damagedSound();
        if (format.frameCount > mostSoundValues / format.channels)
            return overlongSound();
        return SoundFacts{.rate = format.rate,
                          .channels = format.channels == 2 ? 2 : 1,
                          .frameCount = qsizetype(format.frameCount),
                          .kind = format.kind};
    }

    QList<float> readValues(qsizetype frames, int channels)
    {
        const int channelsInFile = m_decoder->format().channels;
        std::vector<float> raw(frames * channelsInFile);
        QList<float> values(m_decoder->read(raw) * channels);
        const int merged = channelsInFile / channels;
        const float* next = raw.data();
        for (float& value : values) {
            const float mean = std::accumulate(next, next + merged, 0.0F) / float(merged);
            value = std::isnan(mean) ? 0 : std::clamp(mean, -1.0F, 1.0F);
            next += merged;
        }
        return values;
    }

private:
    const QByteArray m_bytes;
    std::unique_ptr<SoundDecoder> m_decoder;
};

SoundReader::SoundReader(QByteArray bytes)
    : m_file(std::make_unique<File>(std::move(bytes))), m_facts(m_file->open())
{
}

SoundReader::~SoundReader() = default;

Samples SoundReader::readPiece()
{
    constexpr qsizetype pieceFrames = 2048;
    if (!m_facts || m_framesRead == m_facts->frameCount)
        return {};
    const qsizetype frames = std::min(pieceFrames, m_facts->frameCount - m_framesRead);
    Samples piece{m_facts->rate, m_facts->channels, m_file->readValues(frames, m_facts->channels)};
    m_framesRead += piece.frameCount();
    return piece;
}

} // namespace windfall
