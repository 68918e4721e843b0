#include "sprites/audio/sndfile_decoder.h"

#include "sprites/audio/memory_file.h"
#include "sprites/audio/webm_opus.h"

#include <sndfile.h>

#include <algorithm>
#include <vector>

namespace windfall {
namespace {

SoundFacts::Kind soundKindOf(const SF_INFO& info)
{
    switch (info.format & (SF_FORMAT_TYPEMASK | SF_FORMAT_SUBMASK)) {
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

class SndfileDecoder final : public SoundDecoder {
public:
    explicit SndfileDecoder(MemoryFile file, std::optional<qint64> mostFrames = {}) : m_file(std::move(file))
    {
        const SF_INFO info = openAtStart();
        if (!m_library)
            return;
        m_format = {info.samplerate, info.channels, info.frames, soundKindOf(info)};
        if (info.frames == SF_COUNT_MAX) // The header does not say.
            m_format.frameCount = countByDecoding();
        m_format.frameCount = std::min(m_format.frameCount, mostFrames.value_or(m_format.frameCount));
    }

    Format format() const override { return m_format; }

    qsizetype read(std::span<float> values) override
    {
        return qsizetype(
            sf_readf_float(m_library.get(), values.data(), std::ssize(values) / m_format.channels));
    }

private:
    SF_INFO openAtStart()
    {
        SF_VIRTUAL_IO io{.get_filelen = [](void* file) -> sf_count_t { return MemoryFile::at(file).size(); },
                         .seek = [](sf_count_t offset, int whence, void* file) -> sf_count_t {
                             return MemoryFile::at(file).seek(offset, whence);
                         },
                         .read = [](void* destination, sf_count_t count, void* file) -> sf_count_t {
                             return MemoryFile::at(file).read(destination, count);
                         },
                         .tell = [](void* file) -> sf_count_t { return MemoryFile::at(file).position(); }};
        SF_INFO info{};
        m_library.reset();
        m_file.seek(0, SEEK_SET);
        m_library.reset(sf_open_virtual(&io, SFM_READ, &info, &m_file));
        return info;
    }

    // It gives up just past the limit.
    qint64 countByDecoding()
    {
        constexpr size_t framesAtOnce = 4096;
        std::vector<float> values(framesAtOnce * size_t(m_format.channels));
        qint64 frames = 0;
        for (qsizetype more = 1; more > 0 && frames * m_format.channels <= mostSoundValues; frames += more)
            more = read(values);
        openAtStart();
        return frames;
    }

    MemoryFile m_file;
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_library{nullptr, sf_close};
    Format m_format;
};

} // namespace

std::unique_ptr<SoundDecoder> openWav(const WavChunks& chunks)
{
    return std::make_unique<SndfileDecoder>(MemoryFile(chunks.data(), chunks.header()),
                                            chunks.adpcmFrameCount());
}

// Faced with anything else, libsndfile looks on the disk for a Macintosh resource fork.
std::unique_ptr<SoundDecoder> openBySignature(QByteArrayView bytes)
{
    if (const QByteArray ogg = oggOfWebmOpus(bytes); !ogg.isEmpty())
        return std::make_unique<SndfileDecoder>(MemoryFile({}, ogg));
    if (!bytes.startsWith("OggS") && !bytes.startsWith("fLaC") && !bytes.startsWith("FORM"))
        return nullptr;
    return std::make_unique<SndfileDecoder>(MemoryFile(bytes));
}

} // namespace windfall
