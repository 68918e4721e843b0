#pragma once

#include "projects/bundled/examples/examples.h"

namespace windfall {

// A loaded example with its names, its comments and what its sprites say in this language. It runs as before.
Project exampleIn(const QString& language, Project example);

// The example's most telling watches, by the names that they have in whichever language it was opened in.
QStringList plotOf(const Example& example, const Project& opened);

} // namespace windfall
