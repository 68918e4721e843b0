#pragma once

#include "app/features/lab/lab.h"
#include "projects/files/text/project_text.h"

#include <QCoreApplication>

// Small projects and helpers that the lab's tests share.

namespace windfall::fixtures {

inline Project projectOf(const QString& text)
{
    const Result<Project> project = projectFromText(text);
    if (!project)
        qFatal("%s", qPrintable(project.error().message));
    return *project;
}

// In frame n the sprite moves by (3, gravity * n), so its y is 100 + gravity * n * (n + 1) / 2.
inline QString fallingText(const QString& sprite = "Ball", const QString& gravity = "-0.25")
{
    return QStringLiteral("//@ variable g: %2\n//@ sprite %1\n//@ variable v: 0\n"
                          "when flag clicked\ngo to x: (-200) y: (100)\nset [v v] to (0)\n"
                          "forever\nchange [v v] by (g)\nchange x by (3)\nchange y by (v)\nend\n")
        .arg(sprite, gravity);
}

inline void waitForHistory(const Lab& lab)
{
    while (lab.isCatchingUp())
        QCoreApplication::processEvents();
}

// For files without quoted cells.
inline QList<QByteArrayList> csvRows(const QByteArray& csv)
{
    QList<QByteArrayList> rows;
    for (const QByteArray& line : csv.mid(3).trimmed().split('\n'))
        rows.append(line.trimmed().split(','));
    return rows;
}

} // namespace windfall::fixtures
