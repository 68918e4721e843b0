#pragma once

#include "sprites/audio/sound_decoder.h"
#include "sprites/audio/wav_chunks.h"

#include <memory>

// The formats that libsndfile decodes. MP3 is kept from it: it would trust the header and print complaints.

namespace windfall {

std::unique_ptr<SoundDecoder> openWav(const WavChunks& chunks);
// Null unless the bytes begin as Ogg, FLAC, AIFF or WebM with Opus does.
std::unique_ptr<SoundDecoder> openBySignature(QByteArrayView bytes);

} // namespace windfall
