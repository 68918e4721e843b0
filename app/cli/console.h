#pragma once

#include "blocks/result.h"

#include <QIODevice>
#include <QStringList>

namespace windfall::cli {

enum class ExitStatus { Done = 0, BadInput = 1, BadCommand = 2 };

// Standard output for results, and standard error for everything else. Tests hand in buffers.
class Console {
public:
    Console(QIODevice& output, QIODevice& errors) : m_output(output), m_errors(errors) {}

    QIODevice& output() { return m_output; }
    void print(const QString& text) { m_output.write(text.toUtf8()); }

    // Each message takes one line, whatever the names in it hold.
    void warn(const QStringList& warnings);
    ExitStatus fail(const Error& error, ExitStatus status = ExitStatus::BadInput);

private:
    void report(const QString& message);

    QIODevice& m_output;
    QIODevice& m_errors;
};

} // namespace windfall::cli
