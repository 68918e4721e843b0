#pragma once

#include "sprites/audio/samples.h"

#include <QByteArray>

namespace windfall {

// At the highest bit rate that fits in `mostBytes`. A low bit rate brings a lower sample rate with it.
// Empty if the sound is too long for any.
QByteArray encodeMp3(const Samples& samples, qsizetype mostBytes);

} // namespace windfall
