#pragma once

#include "projects/files/storage/json_writer.h"
#include "projects/headless/input_script.h"

namespace windfall {

// What readInputScript() reads. Events of other kinds than its three are left out.
inline QByteArray writeInputScript(const InputScript& script)
{
    JsonWriter json;
    json.beginArray();
    for (const ScriptedEvent& scripted : script) {
        const auto begin = [&]() -> JsonWriter& {
            return json.beginObject().key(u"frame").number(double(scripted.frame));
        };
        if (const auto* key = std::get_if<KeyChange>(&scripted.event)) {
            begin().key(u"key").text(key->key).key(u"down").boolean(key->isDown).endObject();
        } else if (const auto* mouse = std::get_if<MouseChange>(&scripted.event)) {
            begin()
                .key(u"mouse")
                .beginArray()
                .number(mouse->stagePos.x())
                .number(mouse->stagePos.y())
                .endArray();
            if (mouse->isDown)
                json.key(u"down").boolean(*mouse->isDown);
            json.endObject();
        } else if (const auto* answer = std::get_if<Answer>(&scripted.event)) {
            begin().key(u"answer").text(answer->text).endObject();
        }
    }
    return json.endArray().bytes();
}

} // namespace windfall
