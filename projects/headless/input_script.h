#pragma once

#include "blocks/result.h"
#include "interpreter/input.h"

namespace windfall {

// A key, mouse or answer event that applies just before its frame runs. Frames count from 1.
struct ScriptedEvent {
    qint64 frame = 1;
    InputEvent event;
};

// In any order of frames. The events of one frame apply in the order that they have here.
using InputScript = QList<ScriptedEvent>;

// Reads a JSON array such as [{"frame": 10, "key": "up arrow", "down": true}]; see docs/command-line.md.
// `fileName` is only for messages.
Result<InputScript> readInputScript(const QByteArray& bytes, const QString& fileName);

} // namespace windfall
