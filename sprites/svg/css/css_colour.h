#pragma once

#include <QColor>

#include <optional>

namespace windfall::svg {

// Any colour that Chromium reads, with eight bits to a channel. One that sRGB lacks is cut to fit.
// `current` is what "currentColor" stands for.
std::optional<QColor> parseColour(QStringView text, const QColor& current = Qt::black);

} // namespace windfall::svg
