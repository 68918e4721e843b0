#pragma once

#include "projects/lab/notebook.h"

// A notebook travels inside the project's file, as files that Scratch passes over. See docs/files.md.

namespace windfall {

bool hasNotebook(const Project& project);
// Its watches are still to be looked up in the project, by their names.
Result<Notebook> notebookIn(const Project& project);
// In place of the one that it had.
Project withNotebook(Project project, const Notebook& notebook);

} // namespace windfall
