#pragma once

#include "sprites/audio/tone.h"

// The Music extension's instruments and drums, synthesised. Both count from 0 in the order of its menus.

namespace windfall {

constexpr int instrumentCount = 21;
constexpr int drumCount = 18;

// The note is held for `seconds` and then dies away. Nothing for an instrument that does not exist.
QList<Tone> noteTones(int instrument, double midiNote, double seconds);
QList<Tone> drumTones(int drum);

} // namespace windfall
