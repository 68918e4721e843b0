#pragma once

#include <QFile>

namespace windfall {

// Empty if the file is missing.
inline QString textOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

// The lines of a file of expected output in the source tree. With WINDFALL_REWRITE_EXPECTED=1, the file is
// first made to hold `actual`, for the change to be reviewed as a diff.
inline QStringList expectedLines(const QString& path, const QStringList& actual)
{
    if (qEnvironmentVariableIntValue("WINDFALL_REWRITE_EXPECTED") == 1) {
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(actual.join(u'\n').toUtf8() + '\n') < 0)
            qFatal("%s: %s", qPrintable(path), qPrintable(file.errorString()));
    }
    return textOfFile(path).trimmed().split(u'\n');
}

} // namespace windfall
