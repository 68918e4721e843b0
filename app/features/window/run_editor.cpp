#include "app/features/window/run_editor.h"

#include "app/features/window/main_window.h"

#include <QApplication>

#include <array>
#include <cstdio>

namespace windfall {
namespace {

// Qt would abort the program.
bool lacksDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

} // namespace

int runEditor(int& argc, char** argv, const QString& pathOrExample)
{
    if (lacksDisplay()) {
        std::fputs("windfall: The editor needs a screen, and there is none here. See \"windfall --help\" for "
                   "what works without one.\n",
                   stderr);
        return 2;
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Windfall"));
    QApplication::setDesktopFileName(QStringLiteral("windfall"));
    MainWindow window;
    window.launch(pathOrExample);
    return QApplication::exec();
}

} // namespace windfall
