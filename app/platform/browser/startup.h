#pragma once

#include "blocks/result.h"
#include "projects/files/user_file.h"

#include <functional>
#include <optional>

// What main() needs in a page or a worker.

namespace windfall::browser {

struct Link {
    QString example;
    QString exercise;
    std::function<Result<UserFile>()> readFile; // Empty unless it names one.
    bool isForPlaying = false;
};
Link followedLink();

// Call it before any text is measured.
void fetchFontsOnDemand();

// The name of its locale. None in a page.
std::optional<QString> languageOfWorker();
// Makes a QGuiApplication that has fonts and pictures, but no windows.
void startWithoutScreen();
// Returns at once. The worker's script then hands in the jobs.
void serveMarkingJobs();

} // namespace windfall::browser
