#pragma once

#include "app/cli/command.h"
#include "interpreter/measuring/csv.h"

// Options that mean the same to several commands.

namespace windfall::cli {

Option encodingOption();
// Empty if none was given. Fails for one that is not known.
Result<QString> encodingIn(const QCommandLineParser& given);

Option decimalCommaOption();
// Fails if the option is given without a table to write.
Result<CsvStyle> csvStyleIn(const QCommandLineParser& given);

} // namespace windfall::cli
