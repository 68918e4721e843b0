#pragma once

#include "blocks/result.h"
#include "sprites/model/project.h"

// Projects and sprites from and to the bytes of their files. Every error names the file and the cause.
// Opening leaves pictures and sounds undecoded; projects/files/project_warnings.h looks into them.

namespace windfall {

struct OpenedProject {
    Project project;
    QStringList warnings; // What was damaged and could not be saved, one sentence each.
};

// Puts the name of the file before a sentence that calls it "it".
Error cannotOpen(const QString& fileName, const Error& cause);

// Reads an .sb3 or .sb2, known by its content and not by its ending. Afterwards the stage is first,
// sprite names are unique, and every field that names a variable, list or message has its id.
// `fileName` is only for messages.
Result<OpenedProject> readProject(const QByteArray& bytes, const QString& fileName);

// An .sb3. The same project always gives the same bytes. This copies no Value and decodes no picture, so
// another thread may do it for a copy of the project that the owning thread keeps alive.
Result<QByteArray> writeProject(const Project& project);

struct ImportedSprite {
    // The project with the sprite added last, in front, and with the variables and messages it needs.
    Project project;
    SpriteId sprite;
    QStringList warnings;
};

// Reads a .sprite3 or .sprite2, renaming the sprite and its variables where they clash with `project`.
Result<ImportedSprite> importSprite(const Project& project, const QByteArray& bytes, const QString& fileName);

// A .sprite3.
Result<QByteArray> writeSprite(const Sprite& sprite);

} // namespace windfall
