#pragma once

#include "projects/files/project_file.h"

namespace windfall {

// Whether the path ends in .txt, in any case.
bool isScriptTextPath(const QString& path);

// Whether there is a file or else a bundled example of this name.
bool namesProject(const QString& pathOrExample);

// Opens an .sb3, an .sb2, script text or a bundled example. A file wins over an example of its name.
Result<OpenedProject> openProjectOrExample(const QString& pathOrExample);

} // namespace windfall
