#include "iconv.h"

#include <QHash>
#include <QRegularExpression>

#include <windows.h>

namespace {

constexpr UINT utf16Page = 1200; // Windows has this number for it, but no converter.

// Zero if there is none.
UINT codePageNamed(const char* encoding)
{
    constexpr UINT beforeIsoPages = 28590;
    static const QHash<QString, UINT> pages = {
        {"utf8", CP_UTF8}, {"utf16le", utf16Page}, {"ascii", 20127}, {"latin1", 28591},  {"latin2", 28592},
        {"big5", 950},     {"gbk", 936},           {"gb2312", 936},  {"gb18030", 54936}, {"shiftjis", 932},
        {"sjis", 932},     {"eucjp", 20932},       {"euckr", 949},   {"koi8r", 20866},   {"koi8u", 21866},
        {"tis620", 874},   {"macintosh", 10000}};
    const QString name = QString::fromLatin1(encoding).toLower().remove(QRegularExpression("[-_ ]"));
    const QRegularExpressionMatch numbered =
        QRegularExpression(R"(^(?:(iso8859)|windows|cp|ibm)(\d+)$)").match(name);
    if (!numbered.hasMatch())
        return pages.value(name);
    const UINT page = numbered.captured(2).toUInt() + (numbered.hasCaptured(1) ? beforeIsoPages : 0);
    return IsValidCodePage(page) ? page : 0;
}

} // namespace

iconv_t iconv_open(const char*, const char* from)
{
    const UINT page = codePageNamed(from);
    return iconv_t(page != 0 ? qintptr(page) : -1);
}

size_t iconv(iconv_t converter, char** in, size_t* inLeft, char** out, size_t* outLeft)
{
    const auto page = UINT(qintptr(converter));
    QString text(qsizetype(*inLeft), Qt::Uninitialized);
    if (page == utf16Page) {
        text = QString(reinterpret_cast<const QChar*>(*in), text.size() / 2);
    } else {
        text.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, *in, int(*inLeft),
                                        reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    }
    const QByteArray utf8 = text.toUtf8();
    if ((text.isEmpty() && *inLeft > 0) || size_t(utf8.size()) > *outLeft)
        return size_t(-1);
    *in += std::exchange(*inLeft, 0);
    *out = std::ranges::copy(utf8, *out).out;
    *outLeft -= size_t(utf8.size());
    return 0;
}

int iconv_close(iconv_t)
{
    return 0;
}
