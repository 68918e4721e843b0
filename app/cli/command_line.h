#pragma once

#include "app/cli/console.h"

// `arguments` never include the program's own name.

namespace windfall::cli {

// Whether the arguments are none, or just something to open. Anything else is for runCommandLine().
bool wantsEditor(const QStringList& arguments);

// Needs a QGuiApplication, for the fonts of costumes, but no display.
ExitStatus runCommandLine(const QStringList& arguments, Console& console);

} // namespace windfall::cli
