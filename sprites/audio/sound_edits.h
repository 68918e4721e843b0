#pragma once

#include "sprites/audio/samples.h"

namespace windfall {

enum class SoundEdit : quint8 {
    Trim,
    Cut,
    Louder,
    Softer,
    Faster,
    Slower,
    FadeIn,
    FadeOut,
    Reverse,
    Echo,
    Mute,
    Robot,
    Paste
};

struct EditedSound {
    Samples samples;
    FrameRange range; // Where the edited part now lies. Empty after Trim and Cut.
};

Samples partOf(const Samples& samples, FrameRange range);
// Trim keeps only `range`, Cut removes it, and Paste puts `pasted` in its place. The others change it and
// leave the rest alone. Samples that are moved in are edited where they lie, with no second copy.
EditedSound applyEdit(SoundEdit edit, Samples samples, FrameRange range, const Samples& pasted = {});
// How long the whole sound would be after that.
qsizetype framesAfterEdit(SoundEdit edit, const Samples& samples, FrameRange range,
                          const Samples& pasted = {});

// The same sound at another rate.
Samples atRate(Samples samples, int rate);

} // namespace windfall
