#include "sprites/audio/mp3_decoder.h"

#include "sprites/audio/memory_file.h"

#include <mpg123.h>

#include <algorithm>

namespace windfall {
namespace {

constexpr long mostRubbishBytes = 1 << 20; // In one stretch.
// Fewer frames of another format in a row are rubbish that happens to look like a frame.
constexpr int framesOfAnotherFormat = 4;

class Mp3Decoder final : public SoundDecoder {
public:
    explicit Mp3Decoder(QByteArrayView bytes) : m_file(bytes)
    {
        if (!m_library || !setUp() || !openAtStart())
            return;
        mpg123_frameinfo first{};
        mpg123_info(m_library.get(), &first);
        // The older layers are too easily found in any bytes, so they must be at the very start.
        if (first.layer != 3 && !bytes.startsWith('\xFF'))
            return;
        m_format = currentFormat();
        m_format.kind = first.layer == 3 ? SoundFacts::Kind::Mp3 : SoundFacts::Kind::Other;
        m_format.frameCount = measure();
        if (!openAtStart())
            m_format = {};
    }

    Format format() const override { return m_format; }

    qsizetype read(std::span<float> values) override
    {
        size_t filled = 0;
        while (filled < values.size() && (!m_decoded.empty() || decodeNext())) {
            const size_t count = std::min(m_decoded.size(), values.size() - filled);
            std::ranges::copy(m_decoded.first(count), values.subspan(filled).begin());
            m_decoded = m_decoded.subspan(count);
            filled += count;
        }
        return qsizetype(filled) / m_format.channels;
    }

private:
    bool setUp()
    {
        mpg123_handle* library = m_library.get();
        mpg123_param(library, MPG123_FLAGS,
                     MPG123_QUIET | MPG123_GAPLESS | MPG123_SKIP_ID3V2 | MPG123_FORCE_FLOAT, 0);
        mpg123_param(library, MPG123_RESYNC_LIMIT, mostRubbishBytes, 0);
        const auto readBytes = [](void* file, void* destination, size_t count) {
            return mpg123_ssize_t(MemoryFile::at(file).read(destination, qint64(count)));
        };
        const auto seek = [](void* file, off_t offset, int whence) {
            return off_t(MemoryFile::at(file).seek(offset, whence));
        };
        return mpg123_replace_reader_handle(library, readBytes, seek, nullptr) == MPG123_OK;
    }

    bool openAtStart()
    {
        m_file.seek(0, SEEK_SET);
        return mpg123_open_handle(m_library.get(), &m_file) == MPG123_OK && currentFormat().channels > 0;
    }

    Format currentFormat() const
    {
        long rate = 0;
        int channels = 0;
        int encoding = 0;
        const bool isKnown = mpg123_getformat(m_library.get(), &rate, &channels, &encoding) == MPG123_OK;
        return isKnown && encoding == MPG123_ENC_FLOAT_32 ? Format{int(rate), channels} : Format();
    }

    bool isInFirstFormat() const
    {
        const Format current = currentFormat();
        return current.rate == m_format.rate && current.channels == m_format.channels;
    }

    // Walks over the frames without decoding them.
    qint64 measure()
    {
        qint64 end = 0;
        int others = 0;
        for (int status = MPG123_OK; status == MPG123_OK || status == MPG123_NEW_FORMAT;
             status = mpg123_framebyframe_next(m_library.get())) {
            others = isInFirstFormat() ? 0 : others + 1;
            if (others == 0)
                end = qint64(mpg123_tell(m_library.get())) + mpg123_spf(m_library.get());
            if (others == framesOfAnotherFormat || end > mostSoundValues)
                return end;
        }
        // Only now has the encoder's padding been taken off the end.
        return others == 0 ? std::max<qint64>(mpg123_tell(m_library.get()), 0) : end;
    }

    bool decodeNext()
    {
        unsigned char* audio = nullptr;
        size_t bytes = 0;
        const int status = mpg123_decode_frame(m_library.get(), nullptr, &audio, &bytes);
        if (status == MPG123_OK && isInFirstFormat())
            m_decoded = {reinterpret_cast<const float*>(audio), bytes / sizeof(float)};
        return status == MPG123_OK || status == MPG123_NEW_FORMAT;
    }

    MemoryFile m_file;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> m_library{mpg123_new(nullptr, nullptr),
                                                                       mpg123_delete};
    Format m_format;
    std::span<const float> m_decoded; // What is left of the library's last frame.
};

} // namespace

std::unique_ptr<SoundDecoder> openMp3(QByteArrayView bytes)
{
    return std::make_unique<Mp3Decoder>(bytes);
}

} // namespace windfall
