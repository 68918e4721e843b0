#pragma once

#include <cstddef>

// As much of POSIX's iconv as decodeText() needs, on Windows' own code pages: all of a text at once, to
// UTF-8.

using iconv_t = void*;

iconv_t iconv_open(const char* toUtf8, const char* from);
size_t iconv(iconv_t converter, char** in, size_t* inLeft, char** out, size_t* outLeft);
int iconv_close(iconv_t converter);
