#pragma once

#include <QBuffer>
#include <QImageReader>

namespace windfall {

// The one way in for bitmap files: PNG, JPEG, GIF, BMP and WebP, known by their content.
// None of Qt's other image plug-ins ever sees the bytes. Its SVG reader, for one, would open other files.
class BitmapReader {
public:
    static constexpr qint64 mostPixels = 8192 * 8192;

    enum class Problem {
        None,
        Damaged, // Or no picture at all.
        TooBig,
        OtherKind, // A picture, in the format that otherKind() names.
    };

    // Reads only the header.
    explicit BitmapReader(const QByteArray& bytes);
    Q_DISABLE_COPY_MOVE(BitmapReader)

    // Such as "jpg", without the dot.
    static QStringList fileEndings();

    // Damage past the header shows only after read().
    Problem problem() const { return m_problem; }
    // Such as "TIFF" or "SVG".
    const QString& otherKind() const { return m_otherKind; }
    // Upright, as a camera's note on how it was held says.
    QSize size() const { return m_size; }
    int frameCount() const { return std::max(1, m_reader.imageCount()); }

    // The next frame, upright and in sRGB, as a browser shows it. Null if there is a problem.
    QImage read() { return read(m_size); }
    // Smoothly scaled to `size`. A photograph then never takes the memory of its full size.
    QImage read(QSize size);

private:
    bool isTurned() const;

    QBuffer m_buffer;
    QImageReader m_reader;
    QSize m_size;
    Problem m_problem = Problem::None;
    QString m_otherKind;
};

} // namespace windfall
