#pragma once

#include "app/features/window/launch.h"

namespace windfall {

// Makes the application, shows the main window until it is closed, and returns the exit status.
int runEditor(int argc, char** argv, const Launch& launch);

} // namespace windfall
