#pragma once

#include "blocks/result.h"
#include "blocks/value.h"

#include <QJsonObject>

#include <vector>

// JSON read as JavaScript reads it. QJsonDocument will not do: it sorts keys, whose order decides which
// script starts first, refuses a whole file for one bad letter, and has no bound on its memory.

namespace windfall {

class JsonDocument;

// A value inside a document, which must outlive it. Asking for what is not there gives Type::Missing,
// and asking for the wrong type gives the fallback, so a damaged file needs no checks at each step.
class Json {
public:
    enum class Type : quint8 { Missing, Null, False, True, Number, String, Array, Object };
    struct Member;

    // Walks the items of an array without copying them, for lists of millions.
    class Iterator {
    public:
        Iterator(const JsonDocument* document, quint32 node) : m_document(document), m_node(node) {}
        Json operator*() const { return {m_document, m_node}; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        const JsonDocument* m_document;
        quint32 m_node;
    };

    Json() = default;
    Json(const JsonDocument* document, quint32 node) : m_document(document), m_node(node) {}

    Type type() const;
    bool exists() const { return type() != Type::Missing; }
    bool isBool() const { return type() == Type::True || type() == Type::False; }
    bool isNumber() const { return type() == Type::Number; }
    bool isString() const { return type() == Type::String; }
    bool isArray() const { return type() == Type::Array; }
    bool isObject() const { return type() == Type::Object; }

    // These also take "true" and "12", which other programs write.
    bool toBool(bool fallback = false) const;
    double toNumber(double fallback = 0) const; // Always finite.
    // Text, or a number or boolean spelt out.
    QString toText() const;
    // Anything but a number, text or boolean is empty text.
    Value toValue() const;
    // The members that are not in `known`. A number that JSON cannot spell becomes text.
    QJsonObject otherMembers(std::initializer_list<QByteArrayView> known) const;
    // The value as the file spells it.
    QByteArrayView source() const;

    Iterator begin() const;
    Iterator end() const;
    // All three take time in proportion to the size.
    qsizetype size() const;
    Json at(qsizetype index) const;
    Json operator[](QByteArrayView key) const;
    // In JavaScript's order: keys that are whole numbers, ascending, then the rest as in the file.
    std::vector<Member> members() const;

private:
    template <typename Visit>
    void forEachMember(Visit visit) const;
    bool spells(QByteArrayView text) const;
    QByteArray strictSource() const;

    const JsonDocument* m_document = nullptr;
    quint32 m_node = 0;
};

struct Json::Member {
    QString key;
    Json value;
};

// A JSON text and where each value is in it. Strings and numbers are decoded only when asked for.
class JsonDocument {
public:
    // Takes UTF-8, or any Unicode with a byte order mark. The error says where the text goes wrong.
    static Result<JsonDocument> parse(QByteArray text);

    Json root() const { return {this, 0}; }

private:
    friend class Json;
    friend class JsonParser;

    // Nodes are in the order of the text, so what a container holds follows it. A key is a node too.
    struct Node {
        Json::Type type = Json::Type::Null;
        bool hasEscapes = false;
        quint32 begin = 0;
        quint32 end = 0;
        quint32 nextSibling = 0;
    };

    QByteArray m_text;
    std::vector<Node> m_nodes;
};

// Whether JavaScript moves this key ahead of the others.
bool isArrayIndex(QStringView key);

} // namespace windfall
