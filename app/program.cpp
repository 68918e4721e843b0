#include "app/program.h"

#include "app/cli/command_line.h"
#include "app/features/window/run_editor.h"
#include "app/features/window/translations.h"
#include "app/platform/desktop/marking_process.h"
#include "app/platform/desktop/program_start.h"
#include "blocks/language/interface_language.h"

#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace windfall {
namespace {

QStringList startProgram(int argc, char** argv)
{
    QCoreApplication::setApplicationName("Windfall");
    QCoreApplication::setApplicationVersion(WINDFALL_VERSION);
    return programArguments(argc, argv);
}

// Qt's remarks about the desktop or a PNG's colour profile would break the rule of one line for one fault.
void showOnlyQtErrors()
{
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
}

// Programs read what the command line writes, so that does not change with the system's language.
QString commandLineLanguage(const QStringList& arguments)
{
    const bool marksForAnother = arguments.value(0) == markingProcessArgument;
    return nearestLanguage(
        {marksForAnother ? arguments.value(1) : qEnvironmentVariable("WINDFALL_LANGUAGE")});
}

int runWithoutWindow(char** argv, const QStringList& arguments)
{
    // Costumes with text need fonts, and fonts need a platform. A desktop's theme would need a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    showOnlyQtErrors();
    int programNameOnly = 1;
    const QGuiApplication application(programNameOnly, argv);
    const Translations translations(commandLineLanguage(arguments));

    usePlainStandardStreams();
    QFile output;
    QFile errors;
    output.open(stdout, QIODevice::WriteOnly);
    errors.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered);
    cli::Console console(output, errors);
    return int(cli::runCommandLine(arguments, console));
}

} // namespace

Q_DECL_EXPORT int runProgram(int argc, char** argv)
{
    const QStringList arguments = startProgram(argc, argv);
    if (cli::wantsEditor(arguments))
        return runEditor(argc, argv, {.pathOrExample = arguments.value(0)});
    return runWithoutWindow(argv, arguments);
}

Q_DECL_EXPORT int runProgramWithoutConsole(int argc, char** argv)
{
    const QStringList arguments = startProgram(argc, argv);
    if (arguments.value(0) == markingProcessArgument)
        return runWithoutWindow(argv, arguments);
    return runEditor(argc, argv, {.pathOrExample = arguments.value(0)});
}

} // namespace windfall
