#pragma once

#include "blocks/result.h"
#include "projects/files/user_file.h"

#include <functional>

namespace windfall {

// What the command line or a link asks the window to begin with: at most one of these, or else the gallery.
struct Launch {
    QString pathOrExample;
    QString example;
    QString exercise;                           // A bundled one.
    std::function<Result<UserFile>()> readFile; // Called once there is a language for its errors.

    bool isForPlaying = false; // Only the stage is shown.
};

} // namespace windfall
