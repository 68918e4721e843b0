#pragma once

#include <QByteArrayList>

// Small sound files of each kind. Zips have checksums that hide changes from the reader behind them, so
// there is bare JSON too.

namespace windfall::fuzzing {

QByteArrayList sb3Seeds();
QByteArrayList sb2Seeds();
QByteArrayList sbSeeds();
QByteArrayList spriteSeeds();
QByteArrayList exerciseSeeds();
QByteArrayList scriptTextSeeds();
QByteArrayList rosterSeeds();
QByteArrayList tableSeeds();
QByteArrayList notebookSeeds();
QByteArrayList inputFileSeeds();
QByteArrayList svgSeeds();
QByteArrayList imageSeeds();
QByteArrayList soundSeeds();

} // namespace windfall::fuzzing
