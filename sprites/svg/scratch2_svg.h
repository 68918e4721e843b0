#pragma once

#include <QByteArray>

namespace windfall {

// Rewrites a costume from an .sb2 so that it looks as it did in Scratch 2, as Scratch 3 does on opening
// one. Its rotation centre stays as it is. Bytes that are no SVG come back unchanged.
QByteArray upgradeScratch2Svg(const QByteArray& bytes);

} // namespace windfall
