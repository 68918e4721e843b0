#include "interpreter/measuring/series.h"

namespace windfall {

std::optional<LineFit> fitLine(const Series& series)
{
    // Welford's running sums, which keep their digits where values are large and change little.
    LineFit line;
    double count = 0;
    double frameSpread = 0;
    double sharedSpread = 0;
    for (qint64 frame = series.firstFrame; frame <= series.frames().last; ++frame) {
        const double value = series.at(frame);
        if (std::isnan(value))
            continue;
        ++count;
        const double frameOffset = double(frame) - line.middleFrame;
        line.middleFrame += frameOffset / count;
        line.middleValue += (value - line.middleValue) / count;
        frameSpread += frameOffset * (double(frame) - line.middleFrame);
        sharedSpread += frameOffset * (value - line.middleValue);
    }
    if (count < 2)
        return std::nullopt;
    line.slopePerFrame = sharedSpread / frameSpread;
    return std::isfinite(line.slopePerFrame) ? std::optional(line) : std::nullopt;
}

} // namespace windfall
