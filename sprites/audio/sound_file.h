#pragma once

#include "blocks/result.h"
#include "sprites/audio/samples.h"
#include "sprites/model/asset.h"

// Sound files in memory. What a file is, and its rate, are taken from its bytes and never from its
// name or its project. Errors are clauses ("the sound file is damaged") for a sentence that names the file.

namespace windfall {

// 40 minutes of mono or 20 of stereo at 48 kHz, which take 460 MB once decoded.
constexpr qsizetype mostSoundValues = qsizetype(40) * 60 * 48000;
constexpr qsizetype mostSoundFileBytes = qsizetype(250) << 20;

struct SoundFacts {
    int rate = 0;
    int channels = 0;
    qint64 frameCount = 0;
};

// Reads only the header, so it is a cheap way to ask whether a sound is missing, damaged or too long.
Result<SoundFacts> inspectSound(const QByteArray& bytes);
// A file that is cut short gives what it has. More than two channels are mixed into one.
Result<Samples> decodeSound(const QByteArray& bytes);

// 16-bit PCM.
QByteArray encodeWav(const Samples& samples);
Sound soundFromSamples(const QString& name, const Samples& samples);

// A WAV or MP3 that Scratch can play keeps its bytes. Anything else that can be decoded becomes a WAV.
Result<Sound> importSound(const QString& name, const QByteArray& bytes);

} // namespace windfall
