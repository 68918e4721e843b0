#pragma once

#include <QString>

namespace windfall {

// Makes the application, shows the main window until it is closed, and returns the exit status.
// With no project to open, it starts on the gallery.
int runEditor(int argc, char** argv, const QString& pathOrExample);

} // namespace windfall
