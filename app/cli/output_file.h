#pragma once

#include "app/cli/console.h"

#include <QFile>

namespace windfall::cli {

// Where a command writes a result piece by piece: a file, or standard output if its path is "-".
class OutputFile {
public:
    OutputFile(QString path, Console& console) : m_path(std::move(path)), m_console(console) {}

    // Opening before a long run shows a wrong path at once.
    Result<> open();
    Result<> write(const QByteArray& bytes);
    // Nothing is sure to be written until this has succeeded.
    Result<> finish();

private:
    QIODevice& device() { return m_path == u"-" ? m_console.output() : m_file; }

    QString m_path;
    Console& m_console;
    QFile m_file;
};

// Writes a whole result at once. A file is replaced atomically.
Result<> writeResult(const QString& path, const QByteArray& bytes, Console& console);

// Fails if an output would overwrite an input or another output. Empty paths and "-" are passed over.
Result<> checkOutputsAreApart(const QStringList& inputs, const QStringList& outputs);

} // namespace windfall::cli
