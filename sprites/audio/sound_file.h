#pragma once

#include "sprites/audio/aac_length.h"
#include "sprites/audio/sound_reader.h"
#include "sprites/model/asset.h"

// Whole sound files in memory. Errors are clauses, as in sound_reader.h.

namespace windfall {

// Seldom has to decode, so it is a cheap way to ask whether a sound is missing, damaged or too long.
Result<SoundFacts> inspectSound(const QByteArray& bytes);
// A file that is cut short gives what it has.
Result<Samples> decodeSound(const QByteArray& bytes);
// Also of AAC, which cannot be decoded. Zero if the file makes no sense.
SoundLength measureSound(const QByteArray& bytes);

// 16-bit PCM.
QByteArray encodeWav(const Samples& samples, FrameRange range);
QByteArray encodeWav(const Samples& samples);
// As a WAV, whatever its size.
Sound soundFromSamples(const QString& name, const Samples& samples);

// Scratch's website takes no larger file.
constexpr qsizetype mostScratchSoundBytes = 10'000'000;

// Whether Scratch can play this file, and its website takes it.
bool suitsScratch(const QByteArray& bytes);
// Whether so many values are few enough for a WAV that suits Scratch.
bool fitsInWav(qsizetype values);
// Whether a sound is more than Windfall holds, or than fits in any file that suits Scratch.
bool isOverlong(int rate, int channels, qsizetype frames);
// A sound that suits Scratch: a WAV if that fits, or else the best MP3 that does, which takes seconds.
Result<Sound> soundForScratch(const QString& name, const Samples& samples);

// A file that suits Scratch keeps its bytes. Anything else that can be decoded is made to suit it.
Result<Sound> importSound(const QString& name, const QByteArray& bytes);

} // namespace windfall
