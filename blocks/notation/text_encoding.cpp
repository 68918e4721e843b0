#include "blocks/notation/text_encoding.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace windfall {

Result<QString> decodeText(const QByteArray& bytes, const QString& encoding)
{
    // Stateless, so that a letter cut off by the end of the file is an error too.
    constexpr auto flags = QStringConverter::Flag::Stateless;
    QStringDecoder decoder =
        encoding.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8), flags)
            : QStringDecoder(encoding.toUtf8().constData(), flags);
    if (!decoder.isValid())
        return Error{
            QCoreApplication::translate("Notation", "There is no encoding called \"%1\".").arg(encoding)};
    const QString text = decoder.decode(bytes);
    // Zeros are valid UTF-8, but come only from pictures and the like, or from UTF-16 without its mark.
    if (!decoder.hasError() && !text.contains(QChar::Null))
        return text;
    return Error{QCoreApplication::translate("Notation", "Its letters cannot be read: if it is text, open it "
                                                         "in a text editor, choose Save As and pick UTF-8.")};
}

} // namespace windfall
