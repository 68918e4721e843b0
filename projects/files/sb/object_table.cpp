#include "projects/files/sb/object_table.h"

#include "projects/files/limits.h"
#include "projects/files/sb/byte_cursor.h"

#include <QtEndian>

#include <optional>

namespace windfall::sb {
namespace {

constexpr int referenceBytes = 3;

// Nothing if the class is not one that has bytes for its content.
std::optional<qint64> readContentSize(ObjectClass objectClass, ByteCursor& cursor)
{
    switch (objectClass) {
    case ObjectClass::Nil:
    case ObjectClass::True:
    case ObjectClass::False:
        return 0;
    case ObjectClass::ShortInteger:
        return 2;
    case ObjectClass::Reference:
        return referenceBytes;
    case ObjectClass::Integer:
    case ObjectClass::Colour:
        return 4;
    case ObjectClass::TranslucentColour:
        return 5;
    case ObjectClass::Float:
        return 8;
    case ObjectClass::LargePositive:
    case ObjectClass::LargeNegative:
        return cursor.number(2);
    case ObjectClass::String:
    case ObjectClass::Symbol:
    case ObjectClass::Bytes:
    case ObjectClass::Utf8:
        return cursor.number(4);
    case ObjectClass::SoundBuffer:
        return qint64(2) * cursor.number(4);
    case ObjectClass::Bitmap:
        return qint64(4) * cursor.number(4);
    default:
        return std::nullopt;
    }
}

// Nothing if the class is not one that has fields.
std::optional<qint64> readFieldCount(ObjectClass objectClass, ByteCursor& cursor)
{
    if (objectClass >= ObjectClass::FirstOfScratch) {
        cursor.take(1); // The version of the class, which only ever added fields.
        return cursor.number(1);
    }
    switch (objectClass) {
    case ObjectClass::Array:
    case ObjectClass::OrderedCollection:
    case ObjectClass::Set:
    case ObjectClass::IdentitySet:
        return cursor.number(4);
    case ObjectClass::Dictionary:
    case ObjectClass::IdentityDictionary:
        return qint64(2) * cursor.number(4);
    case ObjectClass::Point:
        return 2;
    case ObjectClass::Rectangle:
        return 4;
    case ObjectClass::Form:
        return 5;
    case ObjectClass::ColourForm:
        return 6;
    default:
        return std::nullopt;
    }
}

} // namespace

ObjectClass Object::objectClass() const
{
    return m_table ? m_table->m_nodes[m_node].objectClass : ObjectClass::Nil;
}

bool Object::isCollection() const
{
    return objectClass() >= ObjectClass::Array && objectClass() <= ObjectClass::IdentityDictionary;
}

bool Object::isText() const
{
    return is(ObjectClass::String) || is(ObjectClass::Symbol) || is(ObjectClass::Utf8);
}

qsizetype Object::size() const
{
    return m_table ? qsizetype(m_table->m_nodes[m_node].fieldCount) : 0;
}

Object Object::operator[](qsizetype field) const
{
    if (field < 0 || field >= size())
        return {};
    const Object found(m_table, m_node + 1 + quint32(field));
    if (!found.is(ObjectClass::Reference))
        return found;
    return (*m_table)[qsizetype(ByteCursor(found.bytes()).number(referenceBytes)) - 1];
}

QByteArrayView Object::bytes() const
{
    return m_table ? m_table->m_nodes[m_node].content : QByteArrayView();
}

// Scratch 3 also reads the large integers, those past a thousand million or so, as zero.
double Object::toNumber() const
{
    if (is(ObjectClass::Integer))
        return qFromBigEndian<qint32>(bytes().data());
    if (is(ObjectClass::ShortInteger))
        return qFromBigEndian<qint16>(bytes().data());
    return is(ObjectClass::Float) ? qFromBigEndian<double>(bytes().data()) : 0;
}

QString Object::toText() const
{
    if (!isText())
        return {};
    return is(ObjectClass::Utf8) ? QString::fromUtf8(bytes()) : QString::fromLatin1(bytes());
}

QRgb Object::toColour() const
{
    if (!is(ObjectClass::Colour) && !is(ObjectClass::TranslucentColour))
        return 0;
    const quint32 tenBitsEach = ByteCursor(bytes()).number(4);
    // Scratch 3 takes the first byte for the opacity, though it is in the last.
    const int alpha = is(ObjectClass::Colour) ? 0xFF : quint8(bytes().front());
    return qRgba(quint8(tenBitsEach >> 22), quint8(tenBitsEach >> 12), quint8(tenBitsEach >> 2), alpha);
}

Value Object::toValue() const
{
    if (is(ObjectClass::True) || is(ObjectClass::False))
        return is(ObjectClass::True);
    if (objectClass() >= ObjectClass::Integer && objectClass() <= ObjectClass::Float)
        return toNumber();
    if (is(ObjectClass::Colour) || is(ObjectClass::TranslucentColour))
        return double(toColour() & RGB_MASK);
    return toText();
}

Result<ObjectTable> ObjectTable::read(QByteArrayView file)
{
    constexpr QByteArrayView tableMark("ObjS\1Stch\1");
    ByteCursor cursor(file);
    const QByteArrayView version = cursor.take(QByteArrayView("ScratchV02").size());
    cursor.take(cursor.number(4)); // A first table has the author, notes and thumbnail.
    if ((version != QByteArrayView("ScratchV01") && version != QByteArrayView("ScratchV02"))
        || cursor.take(tableMark.size()) != tableMark)
        return damaged();

    ObjectTable table;
    for (quint32 left = cursor.number(4); left > 0; --left) {
        if (const Result<> object = table.readObject(cursor); !object)
            return object.error();
    }
    return table[0].is(ObjectClass::Stage) ? Result<ObjectTable>(std::move(table)) : damaged();
}

Object ObjectTable::operator[](qsizetype index) const
{
    return index >= 0 && index < size() ? Object(this, m_objects[size_t(index)]) : Object();
}

Error ObjectTable::damaged()
{
    return {tr("It is from Scratch 1.4, but it is damaged or only part of it is there.")};
}

Result<> ObjectTable::readObject(ByteCursor& cursor)
{
    const auto addContent = [&](ObjectClass objectClass) {
        const std::optional<qint64> size = readContentSize(objectClass, cursor);
        m_nodes.push_back({.objectClass = objectClass, .content = cursor.take(size.value_or(0))});
        return size && !cursor.hasOverrun();
    };
    const auto objectClass = ObjectClass(cursor.number(1));
    const std::optional<qint64> fieldCount = readFieldCount(objectClass, cursor);
    if (std::ssize(m_nodes) + fieldCount.value_or(0) >= limits::jsonValues)
        return Error{tr("It is made of more than %L1 parts.").arg(limits::jsonValues)};
    m_objects.push_back(quint32(m_nodes.size()));
    if (!fieldCount)
        return addContent(objectClass) ? Result<>() : damaged();

    m_nodes.push_back({.objectClass = objectClass, .fieldCount = quint32(*fieldCount)});
    for (qint64 field = 0; field < *fieldCount; ++field) {
        if (!addContent(ObjectClass(cursor.number(1))))
            return damaged();
    }
    return cursor.hasOverrun() ? damaged() : Result<>();
}

} // namespace windfall::sb
