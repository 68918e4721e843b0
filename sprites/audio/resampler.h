#pragma once

#include "sprites/audio/samples.h"

#include <array>

namespace windfall {

// Goes through a sound at any speed, on a smooth curve through its frames. It asks for each frame once, in
// order, and before it gives any that lies past it. So it can read a stream, or write over what it has read.
class Resampler {
public:
    static constexpr int framesAhead = 2; // Of the last one that it has reached.

    // `speed` is how many frames of the input to move on afterwards.
    template <typename ReadFrame>
    StereoFrame next(double speed, const ReadFrame& read)
    {
        while (m_position >= 1) {
            m_frames = {m_frames[1], m_frames[2], m_frames[3], read()};
            m_position -= 1;
        }
        const StereoFrame frame{valueOf(&StereoFrame::left), valueOf(&StereoFrame::right)};
        m_position += speed;
        return frame;
    }

private:
    // A Catmull-Rom spline.
    float valueOf(float StereoFrame::*side) const
    {
        const float before = m_frames[0].*side;
        const float from = m_frames[1].*side;
        const float to = m_frames[2].*side;
        const float after = m_frames[3].*side;
        const auto t = float(m_position);
        const float cubic = 3 * (from - to) + after - before;
        const float square = 2 * before - 5 * from + 4 * to - after;
        return from + t / 2 * (to - before + t * (square + t * cubic));
    }

    std::array<StereoFrame, 4> m_frames{};
    double m_position = 1 + framesAhead; // Past the second of them.
};

} // namespace windfall
