#include "sprites/audio/voices.h"

#include <algorithm>

namespace windfall {

SampleVoice::SampleVoice(QByteArray file, int outputRate) : m_file(std::move(file)), m_outputRate(outputRate)
{
}

bool SampleVoice::render(std::span<StereoFrame> frames, double speed)
{
    std::ranges::fill(frames, StereoFrame());
    if (!m_reader)
        m_reader.emplace(m_file);
    if (!m_reader->facts())
        return false;
    const double step = speed * m_reader->facts()->rate / m_outputRate;
    for (StereoFrame& frame : frames) {
        frame = m_resampler.next(step, [this] { return readFrame(); });
        if (m_framesPastEnd > Resampler::framesAhead)
            return false;
    }
    return true;
}

StereoFrame SampleVoice::readFrame()
{
    if (m_framesPastEnd == 0 && m_nextInPiece * m_piece.channels == m_piece.values.size()) {
        m_piece = m_reader->readPiece();
        m_nextInPiece = 0;
    }
    if (!m_piece.values.isEmpty())
        return m_piece.frame(m_nextInPiece++);
    ++m_framesPastEnd;
    return {};
}

ToneVoice::ToneVoice(const QList<Tone>& tones, int outputRate)
{
    for (const Tone& tone : tones)
        m_generators.emplace_back(tone, outputRate);
}

bool ToneVoice::render(std::span<StereoFrame> frames, double /*speed*/)
{
    m_sum.assign(frames.size(), 0);
    for (ToneGenerator& generator : m_generators)
        generator.addTo(m_sum.data(), qsizetype(m_sum.size()));
    std::ranges::transform(m_sum, frames.begin(), [](float value) { return StereoFrame{value, value}; });
    return !std::ranges::all_of(m_generators, &ToneGenerator::isFinished);
}

} // namespace windfall
