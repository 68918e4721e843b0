#include "blocks/notation/text_encoding.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <iconv.h>
#include <optional>

namespace windfall {
namespace {

// Not Qt's decoders, which know Big5 and its like only where Qt was built with ICU.
using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, decltype(&iconv_close)>;

Converter converterFrom(const QString& encoding)
{
    iconv_t converter = iconv_open("UTF-8", qPrintable(encoding));
    return {qintptr(converter) == -1 ? nullptr : converter, iconv_close};
}

std::optional<QString> decodeNamed(QByteArray bytes, const Converter& converter)
{
    constexpr qsizetype mostGrowth = 4;
    QByteArray utf8(bytes.size() * mostGrowth, Qt::Uninitialized);
    char* in = bytes.data();
    char* out = utf8.data();
    auto inLeft = size_t(bytes.size());
    auto outLeft = size_t(utf8.size());
    if (iconv(converter.get(), &in, &inLeft, &out, &outLeft) == size_t(-1))
        return std::nullopt;
    return QString::fromUtf8(utf8.data(), out - utf8.data());
}

std::optional<QString> decodeUnicode(const QByteArray& bytes)
{
    // Stateless, so that a letter cut off by the end of the file is an error too.
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

} // namespace

Result<> checkEncoding(const QString& encoding)
{
    if (encoding.isEmpty() || converterFrom(encoding))
        return {};
    return Error{
        QCoreApplication::translate("Notation", "There is no encoding called \"%1\".").arg(encoding)};
}

Result<QString> decodeText(const QByteArray& bytes, const QString& encoding)
{
    if (const Result<> known = checkEncoding(encoding); !known)
        return known.error();
    const std::optional<QString> text =
        encoding.isEmpty() ? decodeUnicode(bytes) : decodeNamed(bytes, converterFrom(encoding));
    // Zeros are valid UTF-8, but come only from pictures and the like, or from UTF-16 without its mark.
    if (text && !text->contains(QChar::Null))
        return *text;
    return Error{QCoreApplication::translate("Notation", "Its letters cannot be read: if it is text, open it "
                                                         "in a text editor, choose Save As and pick UTF-8.")};
}

} // namespace windfall
