#pragma once

#include <QSize>

#include <functional>
#include <memory>

class QObject;

// How the editor begins and ends.

namespace windfall {

// Whether Qt would find no screen, and abort the program. Ask before there is an application.
bool lacksDisplay();

// Has the editor drawn smaller than the system's setting asks, if it would not fit the screen otherwise.
// Call it before there is an application.
void fitScaleToScreen(QSize smallestWindow);

// Handles events until the last window is closed, lets go of `editor`, and gives the exit status.
// In a browser it never returns.
int runEventLoop(std::shared_ptr<void> editor);

// Has `keepWork` called when the system is about to end the program without waiting for the user, as at a
// logout or when a page is hidden. The program may be gone as soon as it returns. Call this once.
void beforeShutdown(QObject* context, const std::function<void()>& keepWork);

} // namespace windfall
