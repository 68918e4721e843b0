#include "blocks/notation/text_encoding.h"

#include "blocks/notation/lines.h"
#include "blocks/notation/phrasebook.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace windfall {
namespace {

std::optional<QString> decodedStrictly(QStringDecoder decoder, const QByteArray& bytes)
{
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder.decode(bytes);
    return decoder.hasError() || text.contains(QChar::Null) ? std::nullopt : std::optional(text);
}

std::optional<QString> decodedAsUnicode(const QByteArray& bytes)
{
    constexpr auto flags = QStringConverter::Flag::Stateless;
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return decodedStrictly(QStringDecoder(*marked, flags), bytes);
    if (!bytes.contains('\0'))
        return decodedStrictly(QStringDecoder(QStringConverter::Utf8, flags), bytes);
    // UTF-16 without its mark shows itself by the zero half of each ASCII character.
    qsizetype zeros[2] = {0, 0};
    for (qsizetype at = 0; at < bytes.size(); ++at)
        zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 10 < bytes.size())
        return std::nullopt;
    return decodedStrictly(
        QStringDecoder(zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE, flags),
        bytes);
}

// Read in the wrong encoding, Chinese labels turn into other characters.
bool hasChineseBlocks(const QString& text)
{
    const notation::Phrasebook phrasebook(Catalogue::standard());
    return std::ranges::any_of(splitLines(text), [&](QStringView line) {
        // Only the start of the line, since a script may have lost its line breaks.
        const QString start = notation::parseLine(line).piece.key().left(2);
        const bool isChinese =
            std::ranges::any_of(start, [](QChar letter) { return letter.script() == QChar::Script_Han; });
        return isChinese && (phrasebook.startsKey(start) || phrasebook.defineLength(start) > 0);
    });
}

// Western text has accents among plain letters, where Chinese has long runs of high bytes.
bool looksWestern(const QByteArray& bytes)
{
    qsizetype high = 0;
    qsizetype highAfterHigh = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (quint8(bytes[at]) >= 0x80) {
            ++high;
            highAfterHigh += at > 0 && quint8(bytes[at - 1]) >= 0x80 ? 1 : 0;
        }
    }
    return highAfterHigh * 4 < high;
}

DecodedText guessedAs(const QString& text, const char* encoding)
{
    const QString message = QCoreApplication::translate(
        "Notation", "The file is not in UTF-8, so it was read as %1. Check its names and text.");
    return {text, {{.message = message.arg(QLatin1String(encoding))}}};
}

} // namespace

Result<DecodedText> decodeScriptText(const QByteArray& bytes)
{
    if (const auto text = decodedAsUnicode(bytes))
        return DecodedText{*text};
    if (bytes.contains('\0'))
        return Error{QCoreApplication::translate(
            "Notation",
            "This is not a text file, or it is damaged. Save your scripts as plain text in UTF-8.")};
    for (const char* encoding : {"Big5", "GBK"}) {
        const auto text = decodedStrictly(QStringDecoder(encoding), bytes);
        if (text && hasChineseBlocks(*text))
            return guessedAs(*text, encoding);
    }
    if (looksWestern(bytes)) {
        if (const auto text = decodedStrictly(QStringDecoder("Windows-1252"), bytes))
            return guessedAs(*text, "Windows-1252");
    }
    return Error{QCoreApplication::translate(
        "Notation", "The letters in this file are in an old encoding that cannot be told for sure. Open it "
                    "in your text editor, choose Save As, and pick UTF-8.")};
}

} // namespace windfall
