#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <algorithm>
#include <cstdio>

namespace windfall {

// Bytes in memory, as C libraries read a file. A head can be put before them without copying them.
class MemoryFile {
public:
    explicit MemoryFile(QByteArrayView body, QByteArray head = {}) : m_head(std::move(head)), m_body(body) {}

    // From what a library hands back to its callbacks.
    static MemoryFile& at(void* address) { return *static_cast<MemoryFile*>(address); }

    qint64 size() const { return m_head.size() + m_body.size(); }
    qint64 position() const { return m_position; }

    qint64 seek(qint64 offset, int whence)
    {
        const qint64 base = whence == SEEK_CUR ? m_position : whence == SEEK_END ? size() : 0;
        return m_position = base + std::clamp(offset, -base, size() - base);
    }

    qint64 read(void* destination, qint64 wanted)
    {
        const qint64 count = std::clamp<qint64>(wanted, 0, size() - m_position);
        const qint64 ofHead = std::clamp<qint64>(m_head.size() - m_position, 0, count);
        char* output = static_cast<char*>(destination);
        if (ofHead > 0)
            std::copy_n(m_head.constData() + m_position, ofHead, output);
        if (count > ofHead)
            std::copy_n(m_body.data() + (m_position + ofHead - m_head.size()), count - ofHead,
                        output + ofHead);
        m_position += count;
        return count;
    }

private:
    QByteArray m_head;
    QByteArrayView m_body;
    qint64 m_position = 0;
};

} // namespace windfall
