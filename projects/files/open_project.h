#pragma once

#include "projects/files/project_file.h"
#include "projects/files/user_file.h"

namespace windfall {

// Whether the path ends in .txt, in any case. That decides only what is written to it.
bool isScriptTextPath(const QString& path);

// Whether there is a file or else a bundled example of this name.
bool namesProject(const QString& pathOrExample);

// Opens an .sb3, an .sb2, a bare project.json or script text, known by its content and not by its ending.
// `encoding` is that of script text, as decodeText() takes it. Errors name the file's place, if it has one.
Result<OpenedProject> openProjectFile(const UserFile& file, const QString& encoding = {});

// The same for a path, or else a bundled example. A file wins over an example of its name.
Result<OpenedProject> openProjectOrExample(const QString& pathOrExample, const QString& encoding = {});

} // namespace windfall
