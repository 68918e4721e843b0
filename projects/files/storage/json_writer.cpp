#include "projects/files/storage/json_writer.h"

#include "blocks/number_text.h"

#include <QJsonDocument>

namespace windfall {
namespace {

constexpr auto isPlainInJson = [](QChar unit) {
    return unit.unicode() >= 0x20 && unit.unicode() < 0x80 && unit != u'"' && unit != u'\\';
};

} // namespace

JsonWriter& JsonWriter::literal(QByteArrayView spelling)
{
    if (m_needsComma)
        m_bytes += ',';
    m_bytes.append(spelling);
    m_needsComma = true;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket)
{
    literal(QByteArrayView(&bracket, 1));
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    m_bytes += bracket;
    m_needsComma = true;
    return *this;
}

JsonWriter& JsonWriter::key(QStringView name)
{
    text(name);
    m_bytes += ':';
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::text(QStringView content)
{
    literal("\"");
    if (!isOverfull())
        appendEscaped(content);
    m_bytes += '"';
    return *this;
}

void JsonWriter::appendEscaped(QStringView content)
{
    // Most text is plain from end to end.
    const qsizetype plainLength = std::ranges::find_if_not(content, isPlainInJson) - content.begin();
    m_bytes.resize(m_bytes.size() + plainLength);
    std::ranges::transform(content.first(plainLength), m_bytes.end() - plainLength,
                           [](QChar unit) { return unit.toLatin1(); });
    for (qsizetype index = plainLength; index < content.size(); ++index) {
        const QChar unit = m_standIns.value(content[index], content[index]);
        if (unit == u'"' || unit == u'\\') {
            m_bytes.append('\\').append(unit.toLatin1());
        } else if (isPlainInJson(unit)) {
            m_bytes += unit.toLatin1();
        } else if (startsSurrogatePair(content.sliced(index))) {
            m_bytes += content.sliced(index++, 2).toUtf8();
        } else if (unit.unicode() < 0x20 || unit.isSurrogate() || unit == QChar::ByteOrderMark) {
            // `letter of` can split an emoji in two, and UTF-8 cannot hold a half.
            m_bytes.append("\\u").append(QByteArray::number(unit.unicode(), 16).rightJustified(4, '0'));
        } else {
            m_bytes += QStringView(&unit, 1).toUtf8();
        }
    }
}

JsonWriter& JsonWriter::number(double content)
{
    if (!std::isfinite(content))
        return text(numberToText(content));
    return literal(numberToText(content).toLatin1());
}

JsonWriter& JsonWriter::value(const Value& content)
{
    switch (content.kind()) {
    case Value::Kind::Number:
        return number(content.quickNumber());
    case Value::Kind::Boolean:
        return boolean(content.toBoolean());
    default:
        return text(content.toText());
    }
}

JsonWriter& JsonWriter::members(const QJsonObject& object)
{
    if (object.isEmpty())
        return *this;
    const QByteArray withBraces = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return literal(QByteArrayView(withBraces).sliced(1).chopped(1));
}

} // namespace windfall
