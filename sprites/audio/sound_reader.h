#pragma once

#include "blocks/memory_room.h"
#include "blocks/result.h"
#include "sprites/audio/samples.h"

#include <QByteArray>

#include <memory>

// What a sound file is, and its rate, are taken from its bytes and never from its name or its project.
// Errors are clauses ("the sound file is damaged") for a sentence that names the file.

namespace windfall {

// 40 minutes of mono or 20 of stereo at 48 kHz, which take 460 MB once decoded.
constexpr qsizetype mostSoundValues = qsizetype(40) * 60 * 48000;
constexpr qsizetype mostSoundFileBytes = byMemory(250, 100) << 20;

Error damagedSound();
Error overlongSound();

struct SoundFacts {
    // Scratch plays all but the last.
    enum class Kind { Mp3, PcmWav, AdpcmWav, Other };

    int rate = 0;
    int channels = 0; // More than two are mixed into one.
    qsizetype frameCount = 0;
    Kind kind = Kind::Other;
};

// Decodes a sound file a little at a time, so that a long one takes no more memory than a short one.
class SoundReader {
public:
    explicit SoundReader(QByteArray bytes);
    ~SoundReader();

    // Found without decoding, but for a FLAC or Ogg file that does not give its length.
    const Result<SoundFacts>& facts() const { return m_facts; }
    // The next few milliseconds. Empty at the end, which comes early in a file that is cut short.
    Samples readPiece();

private:
    class File;

    std::unique_ptr<File> m_file;
    Result<SoundFacts> m_facts;
    qsizetype m_framesRead = 0;
};

} // namespace windfall
