#pragma once

#include "blocks/result.h"

#include <QByteArray>

namespace windfall {

// A whole file, or an error that names it and says what to do. One larger than limits::fileBytes is refused.
Result<QByteArray> readFile(const QString& path);

} // namespace windfall
