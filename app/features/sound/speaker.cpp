#include "app/features/sound/speaker.h"

#include "app/platform/sound_devices.h"
#include "app/ui/notice.h"

#include <QCoreApplication>

namespace windfall {

std::unique_ptr<AudioOutput> speakerFor(QWidget* owner)
{
    return systemSpeaker([owner] {
        showToast(
            owner,
            QCoreApplication::translate(
                "Speaker", "The computer's sound is not working. Check its speaker and its sound settings."));
    });
}

} // namespace windfall
