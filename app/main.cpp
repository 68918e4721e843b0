#include "app/cli/command_line.h"
#include "app/features/window/run_editor.h"
#include "app/features/window/translations.h"
#include "app/platform/desktop/marking_process.h"

#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

QStringList argumentsOf(int argc, char** argv)
{
    // Only Qt knows how each system encodes them, and it wants an application for that.
    const QCoreApplication decoder(argc, argv);
    return QCoreApplication::arguments().sliced(1);
}

// Qt's remarks about the desktop or a PNG's colour profile would break the rule of one line for one fault.
void showOnlyQtErrors()
{
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
}

// Programs read what the command line writes, so that does not change with the system's language.
QString commandLineLanguage(const QStringList& arguments)
{
    const bool marksForAnother = arguments.value(0) == windfall::markingProcessArgument;
    return windfall::nearestLanguage(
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
    const windfall::Translations translations(commandLineLanguage(arguments));

    QFile output;
    QFile errors;
    output.open(stdout, QIODevice::WriteOnly);
    errors.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered);
    windfall::cli::Console console(output, errors);
    return int(windfall::cli::runCommandLine(arguments, console));
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("Windfall");
    QCoreApplication::setApplicationVersion(WINDFALL_VERSION);
    const QStringList arguments = argumentsOf(argc, argv);
    if (windfall::cli::wantsEditor(arguments))
        return windfall::runEditor(argc, argv, {.pathOrExample = arguments.value(0)});
    return runWithoutWindow(argv, arguments);
}
