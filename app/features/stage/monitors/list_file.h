#pragma once

#include "blocks/value_list.h"

#include <functional>

class QWidget;

// Lists to and from text files, one item a line.

namespace windfall {

// Asks for a file, and for a column if it is a table with several. A failure is shown.
void importListFile(QWidget* parent, const std::function<void(const ValueList&)>& onRead);
void exportListFile(QWidget* parent, const QString& name, const ValueList& items);

} // namespace windfall
