#pragma once

#include "blocks/value.h"

#include <functional>

class QWidget;

// Lists to and from text files, one item a line.

namespace windfall {

// Asks for a file, and for a column if it is a table with several. A failure is shown.
void importListFile(QWidget* parent, const std::function<void(const QList<Value>&)>& onRead);
void exportListFile(QWidget* parent, const QString& name, const QList<Value>& items);

} // namespace windfall
