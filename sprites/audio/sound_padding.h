#pragma once

#include <QByteArrayView>

namespace windfall {

// A sound file from past the ID3 tags and zero bytes that may come before any format.
inline QByteArrayView withoutPadding(QByteArrayView file)
{
    constexpr qsizetype tagHeaderBytes = 10;
    while (!file.isEmpty()) {
        qsizetype padding = 1;
        if (file.size() >= tagHeaderBytes && file.startsWith("ID3")) {
            qsizetype tagBytes = 0;
            for (const char sevenBits : file.sliced(tagHeaderBytes - 4, 4))
                tagBytes = tagBytes << 7 | (sevenBits & 0x7F);
            // A tag that claims the whole file is wrong, and may have sound inside it.
            padding = tagHeaderBytes + (tagHeaderBytes + tagBytes < file.size() ? tagBytes : 0);
        } else if (file.front() != 0) {
            break;
        }
        file = file.sliced(padding);
    }
    return file;
}

} // namespace windfall
