#pragma once

#include "app/cli/command.h"
#include "interpreter/measuring/csv.h"
#include "projects/headless/input_script.h"

// Options that mean the same to several commands.

namespace windfall::cli {

Option encodingOption();
// Empty if none was given. Fails for one that is not known.
Result<QString> encodingIn(const QCommandLineParser& given);

Option inputOption();
// Empty without a path.
Result<InputScript> openInputScript(const QString& path);

Result<qint64> wholeNumberOption(const QCommandLineParser& given, const QString& name, qint64 lowest,
                                 qint64 highest);

Option decimalCommaOption();
// Fails if the option is given without a table to write.
Result<CsvStyle> csvStyleIn(const QCommandLineParser& given);

} // namespace windfall::cli
