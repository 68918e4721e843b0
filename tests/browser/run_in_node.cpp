#include "app/cli/command_line.h"
#include "app/features/window/translations.h"
#include "app/platform/browser/startup.h"
#include "app/platform/desktop/marking_process.h"
#include "sprites/drawing/fonts.h"

#include <QFile>

// The browser's libraries behind the command line, so that their traces can be held to the desktop's.
// There are no helpers for marking here: the browser tests mark in the page.

int windfall::serveMarkingJob()
{
    return EXIT_FAILURE;
}

QList<windfall::MarkedFile> windfall::markClass(const MarkingScheme&, const QList<Submission>&, MarkingLimits)
{
    qFatal("This build does not mark.");
}

int main(int argc, char** argv)
{
    using namespace windfall;
    browser::startWithoutScreen();
    const Translations translations("en");
    readFontsWith([](const FontFile& font) {
        QFile file(WINDFALL_BUILD_DIR "/" + font.path.toString());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    });
    QFile output;
    QFile errors;
    if (!output.open(stdout, QIODevice::WriteOnly) || !errors.open(stderr, QIODevice::WriteOnly))
        return EXIT_FAILURE;
    cli::Console console(output, errors);
    const int status = int(cli::runCommandLine(QStringList(argv + 1, argv + argc), console));
    output.flush();
    errors.flush();
    std::fflush(nullptr);
    return status;
}
