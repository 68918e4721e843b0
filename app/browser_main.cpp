#include "app/features/window/run_editor.h"
#include "app/features/window/translations.h"
#include "app/platform/browser/startup.h"
#include "blocks/language/interface_language.h"

#include <QCoreApplication>

// A page starts the editor with this, and its workers start their helpers for marking.
int main(int argc, char** argv)
{
    using namespace windfall;
    QCoreApplication::setApplicationName("Windfall");
    QCoreApplication::setApplicationVersion(WINDFALL_VERSION);
    browser::fetchFontsOnDemand();
    if (const std::optional<QString> language = browser::languageOfWorker()) {
        browser::startWithoutScreen();
        static const Translations translations(nearestLanguage({*language}));
        browser::serveMarkingJobs();
        return 0;
    }
    const browser::Link link = browser::followedLink();
    return runEditor(argc, argv,
                     {.example = link.example,
                      .exercise = link.exercise,
                      .readFile = link.readFile,
                      .isForPlaying = link.isForPlaying});
}
