#pragma once

#include <QImage>

namespace windfall {

// One sprite's pen. The four parts of its colour run from 0 to 100, as in the blocks.
struct Pen {
    bool isDown = false;
    double size = 1;
    double hue = 66.66;
    double saturation = 100;
    double brightness = 100;
    double transparency = 0;
    double shade = 50;          // Only Scratch 2's blocks use it.
    QRgb ink = qRgb(0, 0, 255); // What the hue, saturation and brightness came to when last mixed.

    void mixInk();
};

// What all pens have drawn: one bitmap of the stage's size, shared between copies until written.
class PenLayer {
public:
    // Null while nothing has been drawn.
    const QImage& image() const { return m_image; }
    QImage& canvas();

    void clear();
    // Between stage positions, with round ends.
    void drawLine(QPointF from, QPointF to, const Pen& pen);

private:
    QImage m_image;
};

} // namespace windfall
