#include "app/features/window/run_editor.h"

#include "app/features/window/main_window.h"
#include "app/platform/application.h"
#include "app/platform/user_store.h"
#include "app/ui/touch.h"

#include <QApplication>

#include <cstdio>

namespace windfall {
namespace {

// On the heap, since some systems go on handling events after main() has returned.
struct RunningEditor {
    RunningEditor(int count, char** arguments) : argc(count), application(argc, arguments)
    {
        QApplication::setDesktopFileName(QStringLiteral("windfall"));
    }

    int argc; // The application refers to it.
    QApplication application;
    TouchGestures touch;
    std::unique_ptr<Store> store = openUserStore();
    MainWindow window{*store};
};

} // namespace

int runEditor(int argc, char** argv, const Launch& launch)
{
    if (lacksDisplay()) {
        std::fputs("windfall: The editor needs a screen, and there is none here. See \"windfall --help\" for "
                   "what works without one.\n",
                   stderr);
        return 2;
    }
    fitScaleToScreen(smallestEditor);
    auto editor = std::make_shared<RunningEditor>(argc, argv);
    MainWindow& window = editor->window;
    beforeShutdown(&window, [&window] { window.restoring().keepEverything(); });
    window.launch(launch);
    return runEventLoop(std::move(editor));
}

} // namespace windfall
