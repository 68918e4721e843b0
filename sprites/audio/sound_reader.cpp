#include "sprites/audio/sound_reader.h"

#include <QCoreApplication>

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

SoundFacts::Kind soundKindOf(const SF_INFO& info)
{
    switch (info.format & (SF_FORMAT_TYPEMASK | SF_FORMAT_SUBMASK)) {
    case SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III:
        return SoundFacts::Kind::Mp3;
    case SF_FORMAT_WAV | SF_FORMAT_PCM_16:
    case SF_FORMAT_WAV | SF_FORMAT_PCM_U8:
        return SoundFacts::Kind::PcmWav;
    case SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM:
        // Scratch's own ADPCM decoder knows only one channel.
        return info.channels == 1 ? SoundFacts::Kind::AdpcmWav : SoundFacts::Kind::Other;
    default:
        return SoundFacts::Kind::Other;
    }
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

// libsndfile, reading from bytes in memory.
class SoundReader::File {
public:
    explicit File(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        SF_VIRTUAL_IO io{.get_filelen = size, .seek = seek, .read = read, .tell = tell};
        if (hasKnownSignature())
            m_file = sf_open_virtual(&io, SFM_READ, &m_info, this);
    }
    ~File()
    {
        if (m_file)
            sf_close(m_file);
    }
    Q_DISABLE_COPY_MOVE(File)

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
        return SoundFacts{.rate = m_info.samplerate,
                          .channels = m_info.channels == 2 ? 2 : 1,
                          .frameCount = qsizetype(m_info.frames),
                          .kind = soundKindOf(m_info)};
    }

    QList<float> readValues(qsizetype frames, int channels)
    {
        std::vector<float> raw(frames * m_info.channels);
        QList<float> values(qsizetype(sf_readf_float(m_file, raw.data(), frames)) * channels);
        const int merged = m_info.channels / channels;
        const float* next = raw.data();
        for (float& value : values) {
            const float mean = std::accumulate(next, next + merged, 0.0F) / float(merged);
            value = std::isnan(mean) ? 0 : std::clamp(mean, -1.0F, 1.0F);
            next += merged;
        }
        return values;
    }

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

    static File& self(void* reader) { return *static_cast<File*>(reader); }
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

SoundReader::SoundReader(QByteArray bytes)
    : m_file(std::make_unique<File>(std::move(bytes))), m_facts(m_file->facts())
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
