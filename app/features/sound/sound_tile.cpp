#include "app/features/sound/sound_tile.h"

#include "app/features/sound/waveform.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "sprites/audio/sound_file.h"

namespace windfall {

// A long sound would take too long to decode for a picture this small.
QImage soundPicture(const QByteArray& bytes, QSize box)
{
    constexpr qint64 mostFramesDrawn = 1'000'000;
    const Result<SoundFacts> facts = inspectSound(bytes);
    if (!facts)
        return themeIcon("warning", themeColours().warning).pixmap(box * 0.6, 1).toImage();
    if (facts->frameCount <= mostFramesDrawn) {
        if (const Result<Samples> samples = decodeSound(bytes))
            return Waveform(*samples).picture(box, themeColours().accent);
    }
    return themeIcon("sound", themeColours().accent).pixmap(box * 0.6, 1).toImage();
}

AssetTile soundTile(const Sound& sound)
{
    return {.name = sound.name,
            .detail = lengthText(sound.lengthMs() / 1000),
            .pictureKey = sound.asset.id,
            .picture = [bytes = sound.asset.bytes](QSize box) { return soundPicture(bytes, box); }};
}

} // namespace windfall
