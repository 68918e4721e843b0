#pragma once

#include "sprites/audio/sound_decoder.h"

#include <memory>

namespace windfall {

// MPEG audio, by mpg123. Its length is that of the frames that are there, whatever a header says, and rubbish
// before and between them is passed over. As in Chromium, it ends where its rate or channels change for good.
std::unique_ptr<SoundDecoder> openMp3(QByteArrayView bytes);

} // namespace windfall
