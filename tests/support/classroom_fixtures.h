#pragma once

#include "app/platform/desktop/marking_process.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/files/project_file.h"

#include <QApplication>
#include <QTest>

namespace windfall {

template <typename T>
T must(const Result<T>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *result;
}

inline QString classroomTestFile(const QString& name)
{
    return QStringLiteral(CLASSROOM_TESTS_DIR "/") + name;
}

// The starter of `fall-steady` with these scripts in Player.
inline Project fallingPlayer(const QString& scripts)
{
    return must(
        withScripts(must(loadBundledExercise("fall-steady")).starter, "//@ sprite Player\n" + scripts));
}

// Puts `bytes` in the place of an entry's name, without the mark that says UTF-8, as Windows Explorer does.
inline QByteArray withUnmarkedName(QByteArray zip, const QByteArray& name, const QByteArray& bytes)
{
    constexpr qsizetype markInEntry = -23;
    constexpr qsizetype markInDirectory = -37;
    zip[zip.indexOf(name) + markInEntry] = 0;
    zip[zip.lastIndexOf(name) + markInDirectory] = 0;
    return zip.replace(name, bytes);
}

// Marking starts the running program again, so a test's main() answers as Windfall's does.
template <typename Test>
int runMarkingTest(int argc, char** argv)
{
    if (argc == 3 && QLatin1String(argv[1]) == markingProcessArgument) {
        const QGuiApplication application(argc, argv);
        return serveMarkingJob();
    }
    const QApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace windfall
