#pragma once

#include "sprites/audio/samples.h"

#include <QImage>

class QPainter;

namespace windfall {

// How loud a sound is along its length, in little enough memory to draw at every frame.
class Waveform {
public:
    Waveform() = default;
    explicit Waveform(const Samples& samples);

    // As a row of rounded bars about the middle line of `area`.
    void paint(QPainter& painter, const QRectF& area, const QColor& colour) const;
    QImage picture(QSize box, const QColor& colour) const;

private:
    float peakBetween(double from, double to) const;

    QList<float> m_peaks;
};

// "3:07"
QString clockText(double seconds);
// "1.25 s", or "3:07" from a minute on.
QString lengthText(double seconds);

} // namespace windfall
