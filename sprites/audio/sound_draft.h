#pragma once

#include "blocks/result.h"
#include "sprites/audio/sound_edits.h"
#include "sprites/model/asset.h"

#include <QHash>

namespace windfall {

// The sound that is being edited, with the one copy of its samples.
//
// A long sound is stored as an MP3, which loses a little each time it is made. So an edit starts from the
// samples as they were before that. After an undo it gets them back by doing the earlier edits again.
class SoundDraft {
public:
    // After a failure there are no samples.
    Result<> open(const Asset& file);
    const Samples& samples() const { return m_samples; }

    struct Outcome {
        Sound sound; // It suits Scratch, and has no name.
        FrameRange range;
    };
    // Whether apply() may take seconds.
    bool isSlow(SoundEdit edit, FrameRange range, const Samples& pasted = {}) const;
    // Fails, and changes nothing that can be heard, if the sound would be too long.
    Result<Outcome> apply(SoundEdit edit, FrameRange range, const Samples& pasted = {});

private:
    struct Step {
        SoundEdit edit;
        FrameRange range;
        Samples pasted;
    };

    // Gives where `range` then lies, as the MP3 may have had another rate.
    FrameRange regainLostDetail(FrameRange range);

    Asset m_file;
    Samples m_samples;
    bool m_hasLostDetail = false;          // Whether the samples were decoded from one of those MP3s.
    Asset m_origin;                        // Of the last sound that became an MP3.
    QHash<QString, QList<Step>> m_stepsTo; // From the origin to each MP3, by its id.
};

} // namespace windfall
