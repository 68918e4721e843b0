#pragma once

#include "blocks/result.h"
#include "blocks/value.h"

#include <QByteArrayView>
#include <QCoreApplication>
#include <QRgb>

#include <vector>

// Scratch 1.4 was written in Squeak, and its file is a table of Squeak's objects that point at one another.

namespace windfall::sb {

class ByteCursor;
class ObjectTable;

// The number that the file gives to each class. From FirstOfScratch on, an object says how many fields it
// has.
enum class ObjectClass : quint8 {
    Nil = 1,
    True = 2,
    False = 3,
    Integer = 4,
    ShortInteger = 5,
    LargePositive = 6,
    LargeNegative = 7,
    Float = 8,
    String = 9,
    Symbol = 10,
    Bytes = 11,
    SoundBuffer = 12,
    Bitmap = 13,
    Utf8 = 14,
    Array = 20,
    OrderedCollection = 21,
    Set = 22,
    IdentitySet = 23,
    Dictionary = 24,
    IdentityDictionary = 25,
    Colour = 30,
    TranslucentColour = 31,
    Point = 32,
    Rectangle = 33,
    Form = 34,
    ColourForm = 35,
    Reference = 99,
    FirstOfScratch = 100,
    SampledSound = 109,
    Sprite = 124,
    Stage = 125,
    ImageMedia = 162,
    SoundMedia = 164,
    ListWatcher = 175,
};

// An object in a table, which must outlive it. What is not there is nil, and what is of the wrong class
// gives zero or nothing, so a damaged file needs no checks at each step. Objects may hold themselves.
class Object {
public:
    Object() = default;
    Object(const ObjectTable* table, quint32 node) : m_table(table), m_node(node) {}

    ObjectClass objectClass() const;
    bool is(ObjectClass wanted) const { return objectClass() == wanted; }
    bool isCollection() const;
    bool isForm() const { return is(ObjectClass::Form) || is(ObjectClass::ColourForm); }
    // The same for every way of reaching this object.
    quint32 identity() const { return m_node; }

    // Its fields or items. A dictionary has each key and then its value.
    qsizetype size() const;
    Object operator[](qsizetype field) const;

    // The content of anything that has no fields, as the file spells it.
    QByteArrayView bytes() const;
    double toNumber() const;
    QString toText() const;
    QRgb toColour() const;
    // A colour is a number. Anything but that, a number, text or a boolean is empty text.
    Value toValue() const;

private:
    bool isText() const;

    const ObjectTable* m_table = nullptr;
    quint32 m_node = 0;
};

class ObjectTable {
    Q_DECLARE_TR_FUNCTIONS(ObjectTable)

public:
    // The table that holds the project of an .sb. The bytes must outlive it.
    static Result<ObjectTable> read(QByteArrayView file);

    qsizetype size() const { return std::ssize(m_objects); }
    Object operator[](qsizetype index) const;

private:
    friend class Object;

    // The fields of an object are the nodes that follow its own.
    struct Node {
        ObjectClass objectClass = ObjectClass::Nil;
        quint32 fieldCount = 0;
        QByteArrayView content;
    };

    static Error damaged();
    Result<> readObject(ByteCursor& cursor);

    std::vector<Node> m_nodes;
    std::vector<quint32> m_objects; // The node of each.
};

} // namespace windfall::sb
