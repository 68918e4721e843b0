#include "sprites/audio/sound_draft.h"

#include "sprites/audio/sound_file.h"

namespace windfall {

Result<> SoundDraft::open(const Asset& file)
{
    m_file = file;
    m_hasLostDetail = m_stepsTo.contains(file.id);
    m_samples = {}; // Two long sounds must not be in memory at once.
    Result<Samples> decoded = decodeSound(file.bytes);
    if (!decoded)
        return decoded.error();
    m_samples = std::move(*decoded);
    return {};
}

bool SoundDraft::isSlow(SoundEdit edit, FrameRange range, const Samples& pasted) const
{
    return m_hasLostDetail
           || !fitsInWav(framesAfterEdit(edit, m_samples, range, pasted) * m_samples.channels);
}

Result<SoundDraft::Outcome> SoundDraft::apply(SoundEdit edit, FrameRange range, const Samples& pasted)
{
    if (m_hasLostDetail)
        range = regainLostDetail(range);
    if (isOverlong(m_samples.rate, m_samples.channels, framesAfterEdit(edit, m_samples, range, pasted)))
        return overlongSound();
    EditedSound edited = applyEdit(edit, std::move(m_samples), range, pasted);
    m_samples = std::move(edited.samples);
    const Result<Sound> sound = soundForScratch({}, m_samples);
    if (!sound) {
        static_cast<void>(open(m_file));
        return sound.error();
    }
    if (sound->asset.format == u"mp3") {
        if (m_file != m_origin && !m_stepsTo.contains(m_file.id)) {
            m_origin = m_file;
            m_stepsTo.clear();
        }
        m_stepsTo.insert(sound->asset.id, m_stepsTo.value(m_file.id) << Step{edit, range, pasted});
    }
    m_file = sound->asset;
    return Outcome{*sound, edited.range};
}

FrameRange SoundDraft::regainLostDetail(FrameRange range)
{
    const qint64 framesOfMp3 = m_samples.frameCount();
    m_samples = {};
    m_samples = std::move(*decodeSound(m_origin.bytes));
    for (const Step& step : m_stepsTo.value(m_file.id))
        m_samples = applyEdit(step.edit, std::move(m_samples), step.range, step.pasted).samples;
    m_hasLostDetail = false;
    const auto moved = [&](qint64 frame) { return qsizetype(frame * m_samples.frameCount() / framesOfMp3); };
    return {moved(range.first), moved(range.end)};
}

} // namespace windfall
