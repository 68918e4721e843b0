#pragma once

#include "sprites/audio/samples.h"

namespace windfall {

// Frames from `first` up to but not including `end`.
struct FrameRange {
    qsizetype first = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - first; }
    bool operator==(const FrameRange&) const = default;
};

enum class SoundEdit : quint8 { Trim, Cut, Louder, Softer, Faster, Slower, FadeIn, FadeOut, Reverse, Echo };

struct EditedSound {
    Samples samples;
    FrameRange range; // Where the edited part now lies. Empty after Trim and Cut.
};

Samples partOf(const Samples& samples, FrameRange range);
// Trim keeps only `range` and Cut removes it. The others change it and leave the rest alone.
EditedSound applyEdit(SoundEdit edit, const Samples& samples, FrameRange range);

} // namespace windfall
