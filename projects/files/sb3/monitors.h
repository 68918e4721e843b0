#pragma once

#include "projects/files/storage/json.h"
#include "projects/files/storage/json_writer.h"
#include "projects/files/storage/loading.h"
#include "sprites/model/project.h"

namespace windfall::sb3 {

// A monitor whose sprite or variable is gone is kept, as Scratch keeps it.
QList<Monitor> readMonitors(Json array, const Project& project, Loading& loading);
void writeMonitors(JsonWriter& json, const Project& project);

// The id that Scratch's palette looks for, to tick the check box of a reporter other than a variable.
QString monitorIdFor(const Monitor& monitor);

} // namespace windfall::sb3
