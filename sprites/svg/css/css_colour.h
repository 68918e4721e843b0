#pragma once

#include <QColor>

#include <optional>

namespace windfall::svg {

// Any colour that Chromium reads, with eight bits to a channel. One that sRGB lacks is cut to fit.
// `current` is what "currentColor" stands for.
std::optional<QColor> parseColour(QStringView text, const QColor& current = Qt::black);

// False for names, hex, rgb(), hsl() and hwb(). A gradient with any other colour is mixed in Oklab.
bool isModernColour(QStringView text);
// `share` is the second colour's.
QColor mixInOklab(const QColor& first, const QColor& second, double share);

} // namespace windfall::svg
