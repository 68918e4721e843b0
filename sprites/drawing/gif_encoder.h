#pragma once

#include <QImage>

#include <utility>

struct GifFileType;

namespace windfall {

// Makes a GIF that loops, out of the frames of a run. Each frame holds only the pixels that have changed, in
// 255 colours of its own.
class GifEncoder {
public:
    GifEncoder(QSize size, int framesPerSecond);
    ~GifEncoder();
    Q_DISABLE_COPY_MOVE(GifEncoder)

    // Opaque, and of that size.
    void addFrame(const QImage& frame);
    // After at least one frame.
    void finish();
    // What has been written since the last call.
    QByteArray take() { return std::exchange(m_bytes, {}); }

private:
    void writeHeldFrame();

    int m_framesPerSecond;
    QByteArray m_bytes;
    GifFileType* m_file;
    QImage m_written; // The last frame that was written, as it was given.
    QImage m_held;    // It waits to learn how long it lasts.
    qint64 m_heldSince = 0;
    qint64 m_frames = 0;
};

} // namespace windfall
