#include "sprites/drawing/gif_encoder.h"

#include "sprites/drawing/quantiser.h"

#include <gif_lib.h>

#include <array>
#include <vector>

namespace windfall {
namespace {

constexpr int mostGifColours = 256;

// The pixels of a frame that differ from the one before, row by row.
struct FrameChanges {
    QRect bounds;
    std::vector<QPoint> places;
    std::vector<QRgb> colours;
};

FrameChanges changesBetween(const QImage& before, const QImage& after)
{
    FrameChanges changes;
    for (int y = 0; y < after.height(); ++y) {
        const auto* now = reinterpret_cast<const QRgb*>(after.constScanLine(y));
        const auto* was = before.isNull() ? nullptr : reinterpret_cast<const QRgb*>(before.constScanLine(y));
        const size_t firstInRow = changes.places.size();
        for (int x = 0; x < after.width(); ++x) {
            if (was && was[x] == now[x])
                continue;
            changes.places.emplace_back(x, y);
            changes.colours.push_back(now[x]);
        }
        if (changes.places.size() > firstInRow)
            changes.bounds |= QRect(changes.places[firstInRow], changes.places.back());
    }
    return changes;
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count)
{
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

// Writing to memory fails only when that runs out, so GIFLIB's results are not looked at.
GifEncoder::GifEncoder(QSize size, int framesPerSecond)
    : m_framesPerSecond(framesPerSecond), m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr))
{
    Q_CHECK_PTR(m_file);
    EGifSetGifVersion(m_file, true);
    EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr);
    constexpr std::string_view loopingExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver = {1, 0, 0};
    EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(m_file, loopingExtension.size(), loopingExtension.data());
    EGifPutExtensionBlock(m_file, forEver.size(), forEver.data());
    EGifPutExtensionTrailer(m_file);
}

GifEncoder::~GifEncoder()
{
    if (m_file)
        EGifCloseFile(m_file, nullptr);
}

void GifEncoder::addFrame(const QImage& frame)
{
    constexpr int longestSeconds = 600; // A frame's time has sixteen bits.
    const QImage picture = frame.convertToFormat(QImage::Format_RGB32);
    if (picture != m_held || m_frames - m_heldSince >= qint64(longestSeconds) * m_framesPerSecond) {
        writeHeldFrame();
        m_held = picture;
        m_heldSince = m_frames;
    }
    ++m_frames;
}

void GifEncoder::finish()
{
    writeHeldFrame();
    EGifCloseFile(std::exchange(m_file, nullptr), nullptr);
}

void GifEncoder::writeHeldFrame()
{
    if (m_held.isNull())
        return;
    const FrameChanges changes = changesBetween(m_written == m_held ? QImage() : m_written, m_held);
    const Quantised palette = quantise(changes.colours, mostGifColours - 1);
    const int unchanged = int(palette.colours.size());
    m_written = m_held;

    // A GIF counts in hundredths of a second. Rounding the ends, not the lengths, keeps the speed right.
    const auto hundredths = [this](qint64 frame) { return (200 * frame / m_framesPerSecond + 1) / 2; };
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = int(hundredths(m_frames) - hundredths(m_heldSince)),
                                       .TransparentColor = unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());

    const QRect& box = changes.bounds;
    std::vector<GifPixelType> pixels(size_t(box.width()) * box.height(), GifPixelType(unchanged));
    for (size_t pixel = 0; pixel < changes.places.size(); ++pixel) {
        const QPoint place = changes.places[pixel] - box.topLeft();
        pixels[size_t(place.y()) * box.width() + place.x()] = palette.indices[pixel];
    }
    std::array<GifColorType, mostGifColours> table{};
    std::ranges::transform(palette.colours, table.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const int bits = GifBitSize(unchanged + 1);
    const ColorMapObject colours{.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table.data()};
    EGifPutImageDesc(m_file, box.x(), box.y(), box.width(), box.height(), false, &colours);
    EGifPutLine(m_file, pixels.data(), int(pixels.size()));
}

} // namespace windfall
