#include "projects/files/sb/form_decoder.h"

#include "projects/files/sb/byte_cursor.h"
#include "sprites/drawing/bitmap_reader.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>

namespace windfall::sb {
namespace {

enum FormField : quint8 { FormWidth, FormHeight, FormDepth, FormOffset, FormBits, FormColours };

constexpr int bitsInWord = 32;
constexpr QRgb opaque = 0xFF000000;

// Zero unless it is from 1 to `most`.
int countUpTo(Object number, qint64 most)
{
    const double count = number.toNumber();
    return count >= 1 && count <= double(most) ? int(count) : 0;
}

// One, two or five bytes long.
quint32 readPackedCount(ByteCursor& cursor)
{
    constexpr quint32 firstOfTwoBytes = 224;
    const quint32 first = cursor.number(1);
    if (first < firstOfTwoBytes)
        return first;
    return first < 0xFF ? (first - firstOfTwoBytes) << 8 | cursor.number(1) : cursor.number(4);
}

void readWords(ByteCursor& cursor, std::span<quint32> words)
{
    std::ranges::generate(words, [&] { return cursor.number(4); });
}

// Runs of words, each after a count whose last two bits say how it is stored.
bool unpackWords(ByteCursor& cursor, std::span<quint32> words)
{
    enum Run : quint8 { Zeros, RepeatedByte, RepeatedWord, Words };
    words = words.first(std::min<size_t>(readPackedCount(cursor), words.size()));
    while (!words.empty() && !cursor.hasOverrun()) {
        const quint32 count = readPackedCount(cursor);
        const std::span<quint32> run = words.first(std::min<size_t>(count >> 2, words.size()));
        if (const auto kind = Run(count & 3); kind == Words)
            readWords(cursor, run);
        else if (kind != Zeros)
            std::ranges::fill(run, kind == RepeatedByte ? cursor.number(1) * 0x01010101 : cursor.number(4));
        if (run.empty())
            return false;
        words = words.subspan(run.size());
    }
    return !cursor.hasOverrun();
}

std::optional<std::vector<quint32>> wordsOf(Object bits, size_t count)
{
    std::vector<quint32> words(count);
    ByteCursor cursor(bits.bytes());
    if (bits.is(ObjectClass::Bitmap))
        readWords(cursor, words);
    else if (!unpackWords(cursor, words))
        return std::nullopt;
    return words;
}

// Squeak's own 256: the pure colours, greys in eighths and then in 32nds, and a cube of six shades a side.
QList<QRgb> standardColours()
{
    const auto grey = [](int thirtySeconds) {
        const int level = (255 * thirtySeconds + 16) / 32;
        return qRgb(level, level, level);
    };
    QList<QRgb> colours = {0, grey(0), grey(32), grey(16)};
    for (const QRgb pure : {0xFF0000U, 0x00FF00U, 0x0000FFU, 0x00FFFFU, 0xFFFF00U, 0xFF00FFU})
        colours.append(opaque | pure);
    for (const int eighths : {1, 2, 3, 5, 6, 7})
        colours.append(grey(4 * eighths));
    for (int thirtySeconds = 1; thirtySeconds < 32; ++thirtySeconds) {
        if (thirtySeconds % 4 != 0)
            colours.append(grey(thirtySeconds));
    }
    constexpr int shade = 255 / 5;
    for (int place = 0; place < 6 * 6 * 6; ++place)
        colours.append(qRgb(place / 36 * shade, place % 6 * shade, place / 6 % 6 * shade));
    return colours;
}

QList<QRgb> paletteOf(Object ownColours, int depth)
{
    if (!ownColours.isCollection())
        return depth == 1 ? QList<QRgb>{qRgb(255, 255, 255), qRgb(0, 0, 0)} : standardColours();
    QList<QRgb> colours(256);
    for (qsizetype index = 0; index < colours.size(); ++index)
        colours[index] = ownColours[index].toColour();
    return colours;
}

// Without a palette, zero is clear and all else is solid.
QRgb colourOfPixel(quint32 pixel, int depth, const QList<QRgb>& palette)
{
    if (depth <= 8)
        return palette.at(qsizetype(pixel));
    if (pixel == 0)
        return 0;
    const auto fiveBits = [pixel](int shift) { return int(pixel >> shift & 0x1F) << 3; };
    return depth == 16 ? qRgb(fiveBits(10), fiveBits(5), fiveBits(0)) : opaque | pixel;
}

} // namespace

QSize Form::size() const
{
    constexpr qint64 longestSideOfPng = 1'000'000; // For libpng, which prints a complaint.
    const int width = countUpTo(m_form[FormWidth], longestSideOfPng);
    const qint64 mostRows = std::min(BitmapReader::mostPixels / std::max(width, 1), longestSideOfPng);
    return {width, countUpTo(m_form[FormHeight], mostRows)};
}

int Form::depth() const
{
    return countUpTo(m_form[FormDepth], bitsInWord);
}

Object Form::bits() const
{
    return m_form[FormBits];
}

QImage Form::decode() const
{
    const int bitsInPixel = depth();
    if (size().isEmpty() || !std::has_single_bit(unsigned(bitsInPixel)))
        return {};
    const int pixelsInWord = bitsInWord / bitsInPixel;
    const auto wordsInRow = size_t((size().width() + pixelsInWord - 1) / pixelsInWord);
    const std::optional<std::vector<quint32>> words = wordsOf(bits(), wordsInRow * size_t(size().height()));
    if (!words)
        return {};

    const QList<QRgb> palette = paletteOf(m_form[FormColours], bitsInPixel);
    QImage image(size(), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        const quint32* row = words->data() + size_t(y) * wordsInRow;
        const std::span pixels(reinterpret_cast<QRgb*>(image.scanLine(y)), size_t(image.width()));
        for (int x = 0; QRgb & pixel : pixels) {
            const quint32 fromThisOn = row[x / pixelsInWord] << (x % pixelsInWord * bitsInPixel);
            pixel = colourOfPixel(fromThisOn >> (bitsInWord - bitsInPixel), bitsInPixel, palette);
            ++x;
        }
    }
    return image;
}

} // namespace windfall::sb
