#include "app/cli/console.h"

#include <QCoreApplication>

namespace windfall::cli {

void Console::warn(const QStringList& warnings)
{
    for (const QString& warning : warnings)
        report(QCoreApplication::translate("CommandLine", "warning: %1").arg(warning));
}

ExitStatus Console::fail(const Error& error, ExitStatus status)
{
    report(error.message);
    return status;
}

void Console::report(const QString& message)
{
    // A name from a project must not break the line or send commands to the terminal.
    constexpr qsizetype longestLine = 1000;
    QString line = message.size() > longestLine ? message.left(longestLine) + u'…' : message;
    for (QChar& letter : line) {
        if (letter.category() == QChar::Other_Control)
            letter = u' ';
    }
    m_errors.write("windfall: " + line.toUtf8() + '\n');
}

} // namespace windfall::cli
