#pragma once

#include "blocks/value.h"
#include "projects/files/limits.h"

#include <QHash>
#include <QJsonObject>

namespace windfall {

// Letters to be written in place of others, which are not ASCII letters and not parts of a surrogate pair.
using StandIns = QHash<QChar, QChar>;

inline bool startsSurrogatePair(QStringView text)
{
    return text.size() > 1 && text[0].isHighSurrogate() && text[1].isLowSurrogate();
}

// Writes compact JSON in the order given, with numbers spelt as JavaScript spells them.
class JsonWriter {
public:
    // A list may hold one long text many times over, so past `mostBytes` texts are left out.
    explicit JsonWriter(qsizetype mostBytes = limits::jsonBytes) : m_mostBytes(mostBytes) {}
    explicit JsonWriter(StandIns standIns) : m_standIns(std::move(standIns)) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }

    JsonWriter& key(QStringView name);
    JsonWriter& text(QStringView content);
    // JSON has no infinity or NaN, so they become text, which Scratch casts back.
    JsonWriter& number(double content);
    // For where only a number will do.
    JsonWriter& finiteNumber(double content) { return number(std::isfinite(content) ? content : 0); }
    JsonWriter& boolean(bool truth) { return literal(truth ? "true" : "false"); }
    JsonWriter& null() { return literal("null"); }
    JsonWriter& textOrNull(QStringView content) { return content.isEmpty() ? null() : text(content); }
    JsonWriter& value(const Value& content);
    // Adds these to the object that is open.
    JsonWriter& members(const QJsonObject& object);

    const QByteArray& bytes() const { return m_bytes; }
    const StandIns& standIns() const { return m_standIns; }
    bool isOverfull() const { return m_bytes.size() > m_mostBytes; }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& literal(QByteArrayView spelling);
    void appendEscaped(QStringView content);

    qsizetype m_mostBytes = limits::jsonBytes;
    StandIns m_standIns;
    QByteArray m_bytes;
    bool m_needsComma = false;
};

} // namespace windfall
