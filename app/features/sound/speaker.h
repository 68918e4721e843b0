#pragma once

#include "sprites/audio/audio_output.h"

class QWidget;

namespace windfall {

// The computer's speaker. When it does not work, that is said in the window of `owner`.
std::unique_ptr<AudioOutput> speakerFor(QWidget* owner);

} // namespace windfall
