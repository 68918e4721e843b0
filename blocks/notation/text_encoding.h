#pragma once

#include "blocks/result.h"

namespace windfall {

// The text of a file. With no `encoding` it is in that of its byte order mark, or else in UTF-8; the name
// of any other goes to iconv as it is. Bytes that do not fit are refused, in a sentence that calls the file
// "it".
Result<QString> decodeText(const QByteArray& bytes, const QString& encoding = {});

// Whether decodeText() knows it.
Result<> checkEncoding(const QString& encoding);

} // namespace windfall
