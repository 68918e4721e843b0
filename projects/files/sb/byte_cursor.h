#pragma once

#include <QByteArrayView>

namespace windfall::sb {

// Reads bytes and big-endian numbers one after another. Past the end it gives nothing, or zero.
class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count)
    {
        m_hasOverrun |= count > m_rest.size();
        if (m_hasOverrun)
            return {};
        const QByteArrayView taken = m_rest.first(qsizetype(count));
        m_rest = m_rest.sliced(qsizetype(count));
        return taken;
    }

    // Of up to four bytes.
    quint32 number(int bytes)
    {
        quint32 value = 0;
        for (const char byte : take(bytes))
            value = value << 8 | quint8(byte);
        return value;
    }

    bool hasOverrun() const { return m_hasOverrun; }

private:
    QByteArrayView m_rest;
    bool m_hasOverrun = false;
};

} // namespace windfall::sb
