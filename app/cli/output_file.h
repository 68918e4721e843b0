#pragma once

#include "app/cli/console.h"
#include "app/platform/disk.h"

namespace windfall::cli {

// Where a command writes a result piece by piece: a file, or standard output if its path is "-".
// A file that is there already stays as it is until finish() succeeds.
class OutputFile {
public:
    OutputFile(QString path, Console& console);

    // Opening before a long run shows a wrong path at once.
    Result<> open();
    Result<> write(const QByteArray& bytes);
    Result<> finish();

private:
    Console& m_console;
    QString m_path;
    std::unique_ptr<FileSaver> m_file; // Null for standard output.
};

// Writes a whole result at once.
Result<> writeResult(const QString& path, const QByteArray& bytes, Console& console);

} // namespace windfall::cli
