#pragma once

#include "blocks/result.h"

#include <QByteArray>

// Whole files, with errors that name the file and say what to do.

namespace windfall {

// Refuses a file larger than limits::fileBytes.
Result<QByteArray> readFile(const QString& path);

// Atomic: after a failure or a crash the old file is whole.
Result<> writeFile(const QString& path, const QByteArray& bytes);

// The error for a write to `path` that has just failed with this `errno`.
Error writeFailure(const QString& path, int errorNumber);

} // namespace windfall
