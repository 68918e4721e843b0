#pragma once

#include <QByteArrayView>

#include <optional>

// Scratch plays AAC, which is often in a file named .mp3. Every decoder of it that Debian has would decide
// Windfall's licence, so such a sound is silent here, and is only measured so that scripts keep their timing.

namespace windfall {

struct SoundLength {
    int rate = 0;
    qint64 frameCount = 0;
};

// Nothing unless the file is AAC, in an MP4 container or as bare ADTS frames.
std::optional<SoundLength> aacLength(QByteArrayView file);

} // namespace windfall
