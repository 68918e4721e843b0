#pragma once

#include <functional>

class QObject;

namespace windfall {

struct FontNews {
    // A font has come for letters that the interface has already shown as boxes.
    std::function<void()> onArrived;
    // One could not be had. It is said once.
    std::function<void()> onMissing;
};

// Only a system that fetches its fonts as they are needed has such news. It comes from the event loop.
void followFonts(QObject* context, const FontNews& news);

} // namespace windfall
