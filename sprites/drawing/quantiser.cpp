#include "sprites/drawing/quantiser.h"

#include <algorithm>

namespace windfall {
namespace {

// The pixels whose channels agree in their six highest bits.
struct ColourCell {
    qint64 red = 0;
    qint64 green = 0;
    qint64 blue = 0;
    qint64 count = 0;
    qint64 distance = 1 << 20; // Squared, to the nearest chosen colour.
    quint8 nearest = 0;
};

constexpr int colourCellKeys = 1 << 18;

int cellKeyOf(QRgb pixel)
{
    return (qRed(pixel) >> 2) << 12 | (qGreen(pixel) >> 2) << 6 | qBlue(pixel) >> 2;
}

} // namespace

Quantised quantise(const std::vector<QRgb>& pixels, int mostColours)
{
    std::vector<int> cellOfKey(colourCellKeys, -1);
    std::vector<ColourCell> cells;
    for (const QRgb pixel : pixels) {
        int& index = cellOfKey[cellKeyOf(pixel)];
        if (index < 0) {
            index = int(cells.size());
            cells.emplace_back();
        }
        cells[index].red += qRed(pixel);
        cells[index].green += qGreen(pixel);
        cells[index].blue += qBlue(pixel);
        ++cells[index].count;
    }
    for (ColourCell& cell : cells) {
        for (qint64* channel : {&cell.red, &cell.green, &cell.blue})
            *channel = (*channel + cell.count / 2) / cell.count;
    }

    // Each time, the cell that is served worst gets a colour of its own.
    Quantised result;
    while (std::ssize(result.colours) < std::min<qsizetype>(mostColours, std::ssize(cells))) {
        const ColourCell chosen =
            std::ranges::max(cells, {}, [](const ColourCell& cell) { return cell.count * cell.distance; });
        for (ColourCell& cell : cells) {
            const auto square = [](qint64 difference) { return difference * difference; };
            const qint64 distance = square(cell.red - chosen.red) + square(cell.green - chosen.green)
                                    + square(cell.blue - chosen.blue);
            if (distance < cell.distance) {
                cell.distance = distance;
                cell.nearest = quint8(result.colours.size());
            }
        }
        result.colours.push_back(qRgb(int(chosen.red), int(chosen.green), int(chosen.blue)));
    }
    result.indices.reserve(pixels.size());
    for (const QRgb pixel : pixels)
        result.indices.push_back(cells[cellOfKey[cellKeyOf(pixel)]].nearest);
    return result;
}

} // namespace windfall
