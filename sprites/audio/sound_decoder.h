#pragma once

#include "sprites/audio/sound_reader.h"

#include <span>

namespace windfall {

// One library's way through one file. The bytes that it was opened on must outlive it.
class SoundDecoder {
public:
    struct Format {
        int rate = 0;
        int channels = 0;
        qint64 frameCount = 0;
        SoundFacts::Kind kind = SoundFacts::Kind::Other;
    };

    SoundDecoder() = default;
    virtual ~SoundDecoder() = default;
    Q_DISABLE_COPY_MOVE(SoundDecoder)

    // With no channels if the file makes no sense.
    virtual Format format() const = 0;
    // Fills `values` with the next frames, and says how many there were.
    virtual qsizetype read(std::span<float> values) = 0;
};

} // namespace windfall
