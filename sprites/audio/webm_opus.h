#pragma once

#include <QByteArray>
#include <QByteArrayView>

namespace windfall {

// Browsers record Opus in WebM, which libsndfile reads only in Ogg. This moves the packets over as they are.
// Empty unless the bytes are WebM with a track of Opus.
QByteArray oggOfWebmOpus(QByteArrayView file);

} // namespace windfall
