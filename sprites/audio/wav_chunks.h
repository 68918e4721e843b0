#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <optional>

namespace windfall {

// The two chunks of a WAV that matter, found as Chromium and Scratch find them. Recorders that were
// stopped early, or wrote to a pipe, leave the sizes in the header wrong.
class WavChunks {
public:
    // Nothing unless it is a WAV and has both.
    static std::optional<WavChunks> of(QByteArrayView file);

    QByteArrayView data() const { return m_data; }
    bool holdsMpeg() const;
    // With true sizes, to go right before the data.
    QByteArray header() const;
    // For the ADPCM that Scratch decodes itself, whose last block may be short.
    std::optional<qint64> adpcmFrameCount() const;

private:
    quint16 formatField(qsizetype offset) const;
    std::optional<int> adpcmBlockBytes() const;

    QByteArrayView m_format;
    QByteArrayView m_data;
};

} // namespace windfall
