#include "app/features/sound/waveform.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace windfall {

Waveform::Waveform(const Samples& samples)
{
    constexpr qsizetype mostPeaks = 2048;
    const qint64 count = samples.values.size(); // Its products below pass 32 bits.
    m_peaks.resize(std::min(samples.values.size(), mostPeaks));
    for (qsizetype i = 0; i < m_peaks.size(); ++i) {
        const auto [lowest, highest] =
            std::minmax_element(samples.values.begin() + count * i / m_peaks.size(),
                                samples.values.begin() + count * (i + 1) / m_peaks.size());
        m_peaks[i] = std::max(-*lowest, *highest);
    }
}

void Waveform::paint(QPainter& painter, const QRectF& area, const QColor& colour) const
{
    const double pitch = std::clamp(std::floor(area.width() / 16), 2.0, 5.0);
    const int bars = int(area.width() / pitch);
    const double barWidth = pitch * 0.6;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int i = 0; i < bars; ++i) {
        // The root keeps quiet sounds visible, much as the ear does.
        const double loudness =
            std::sqrt(std::min(peakBetween(double(i) / bars, double(i + 1) / bars), 1.0F));
        const double height = std::max(loudness * area.height(), barWidth);
        const double left = area.left() + (area.width() - bars * pitch + pitch - barWidth) / 2 + i * pitch;
        painter.drawRoundedRect(QRectF(left, area.center().y() - height / 2, barWidth, height), barWidth / 2,
                                barWidth / 2);
    }
    painter.restore();
}

QImage Waveform::picture(QSize box, const QColor& colour) const
{
    QImage image(box.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    // Laid out at one width, so that the bars look the same at any density.
    constexpr double width = 80;
    const double scale = image.width() / width;
    const double height = image.height() / scale;
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, QRectF(0, height * 0.1, width, height * 0.8), colour);
    return image;
}

float Waveform::peakBetween(double from, double to) const
{
    if (m_peaks.isEmpty())
        return 0;
    const auto first = qsizetype(from * m_peaks.size());
    const auto end = std::clamp(qsizetype(to * m_peaks.size()), first + 1, m_peaks.size());
    return *std::max_element(m_peaks.begin() + first, m_peaks.begin() + end);
}

QString clockText(double seconds)
{
    const auto whole = qint64(std::min(seconds, 1e9));
    return QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QLatin1Char('0'));
}

QString lengthText(double seconds)
{
    return seconds < 60 ? QCoreApplication::translate("Waveform", "%1 s", "seconds").arg(seconds, 0, 'f', 2)
                        : clockText(seconds);
}

} // namespace windfall
