#include "sprites/audio/mp3_encoder.h"

#include <lame/lame.h>

#include <algorithm>
#include <array>
#include <memory>

namespace windfall {
namespace {

constexpr std::array mp3KilobitRates = {320, 256, 224, 192, 160, 128, 112, 96, 80, 64, 56, 48, 40, 32};
constexpr double mp3PaddingSeconds = 1; // More than the header and the silence at both ends.
constexpr int quickMp3Quality = 7;      // Twice as quick as the default.
constexpr qsizetype mp3PieceFrames = 4096;
constexpr int mp3PieceBytes = 64 * 1024; // Well over the worst case that lame.h gives.

} // namespace

QByteArray encodeMp3(const Samples& samples, qsizetype mostBytes)
{
    const double mostKilobits = double(mostBytes) * 8 / 1000 / (samples.seconds() + mp3PaddingSeconds);
    const auto kilobits =
        std::ranges::find_if(mp3KilobitRates, [mostKilobits](int rate) { return rate <= mostKilobits; });
    const std::unique_ptr<lame_global_flags, decltype(&lame_close)> lame(lame_init(), lame_close);
    if (kilobits == mp3KilobitRates.end() || !lame)
        return {};
    lame_set_in_samplerate(lame.get(), samples.rate);
    lame_set_num_channels(lame.get(), samples.channels);
    lame_set_brate(lame.get(), *kilobits);
    lame_set_quality(lame.get(), quickMp3Quality);
    if (lame_init_params(lame.get()) < 0)
        return {};

    QByteArray mp3;
    std::vector<uchar> piece(mp3PieceBytes);
    const auto keep = [&](int size) {
        if (size > 0)
            mp3.append(QByteArrayView(piece.data(), size));
        return size >= 0;
    };
    for (qsizetype first = 0; first < samples.frameCount(); first += mp3PieceFrames) {
        const float* values = samples.values.constData() + first * samples.channels;
        const int frames = int(std::min(mp3PieceFrames, samples.frameCount() - first));
        if (!keep(samples.channels == 2 ? lame_encode_buffer_interleaved_ieee_float(
                      lame.get(), values, frames, piece.data(), mp3PieceBytes)
                                        : lame_encode_buffer_ieee_float(lame.get(), values, values, frames,
                                                                        piece.data(), mp3PieceBytes)))
            return {};
    }
    if (!keep(lame_encode_flush(lame.get(), piece.data(), mp3PieceBytes)))
        return {};
    // The first frame was left blank for this header, by which a decoder drops the padding.
    const size_t headerBytes = lame_get_lametag_frame(lame.get(), piece.data(), piece.size());
    std::copy_n(piece.begin(), headerBytes, mp3.begin());
    mp3.squeeze();
    return mp3;
}

} // namespace windfall
