#pragma once

#include "blocks/notation/notice.h"
#include "blocks/result.h"

namespace windfall {

struct DecodedText {
    QString text;
    TextNotices notices; // Says so if the encoding had to be guessed.
};

// The text of a script file in UTF-8, UTF-16, or an older encoding of Windows (Big5, GBK, Western).
// Fails if the bytes are not text, or if nothing in them tells the older encodings apart.
Result<DecodedText> decodeScriptText(const QByteArray& bytes);

} // namespace windfall
