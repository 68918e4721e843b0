#pragma once

#include "projects/files/sb/object_table.h"
#include "projects/files/storage/json_writer.h"
#include "projects/files/storage/loading.h"

namespace windfall::sb {

// The field of a sprite or the stage that has its name.
constexpr qsizetype nameField = 6;

// Writes a sprite's scripts as Scratch 2 spelt them, into the open object's "scripts" and "scriptComments".
void rewriteScripts(Object scripts, JsonWriter& json, Loading& loading);

// Once the JSON is too long this refuses the file, since any number of things may share one long text.
void writeValue(Object value, JsonWriter& json, Loading& loading);

} // namespace windfall::sb
