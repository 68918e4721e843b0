// Blocks that need a network or a camera. They have no rows and show grey, but do what Scratch does when
// it is offline, so that scripts around them keep their timing.

#include "interpreter/primitives/categories.h"

namespace windfall {

void registerOnlineServices(Primitives& primitives)
{
    primitives.addCommand("text2speech_speakAndWait", [](BlockCall&) { return Flow::Sleep; });
    // The inputs are LANGUAGE and WORDS.
    primitives.addReporter("translate_getTranslate", [](BlockCall& call) { return call.value(1); });
    primitives.addReporter("translate_getViewerLanguage", [](BlockCall&) { return "English"; });
    primitives.addReporter("videoSensing_videoOn", [](BlockCall&) { return 0; });
}

} // namespace windfall
