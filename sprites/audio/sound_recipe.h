#pragma once

#include "blocks/result.h"
#include "sprites/model/asset.h"

#include <QJsonObject>

namespace windfall {

// Synthesises a sound from a few parameters, as a 16-bit WAV with the same bytes every time.
//
//     {"tones": [{"wave": "square", "notes": ["B5", "E6"], "step": 0.08, "length": 0.3, "decay": 0.25},
//                {"wave": "noise", "lowpass": [3000, 200], "length": 0.6, "volume": 0.3}]}
//
// The tones are added together. Their keys are the members of Tone (see tone.h), all optional:
//   wave                        "sine", "triangle", "square", "saw" or "noise"
//   pitch, lowpass, highpass    hertz, a note such as "C#5", or a list of these to glide through
//   start, length, attack, decay, release    seconds
//   volume, resonance           numbers
//   vibrato, tremolo            {"rate": 6, "depth": 0.5}
//   notes                       plays the tone once for each pitch of this list, with null for a rest
//   step                        the seconds from one of those notes to the next; `length` if left out
// A recipe with a single tone may be just that tone. A sum too loud to store is turned down as a whole.
Result<Sound> soundFromRecipe(const QString& name, const QJsonObject& recipe);

} // namespace windfall
