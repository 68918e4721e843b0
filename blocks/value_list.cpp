#include "blocks/value_list.h"

#include <algorithm>
#include <cstring>

namespace windfall {

// The arrays are left unwritten, so that room for later takes no memory yet.
ValueList::Storage::Storage(qsizetype capacity)
    : capacity(capacity), numbers(new double[size_t(capacity)]), codes(new Value::Code[size_t(capacity)])
{
}

ValueList::ValueList(std::initializer_list<Value> items)
{
    reserve(std::ssize(items));
    for (const Value& item : items)
        append(item);
}

ValueList::ValueList(const ValueList& other)
    : m_storage(other.m_storage), m_numbers(other.m_numbers), m_codes(other.m_codes), m_size(other.m_size)
{
    // Only the lists of a run are written quickly. Others may be copied by two threads at once.
    if (other.m_quickRoom != 0)
        other.m_quickRoom = 0;
}

void ValueList::swap(ValueList& other) noexcept
{
    m_storage.swap(other.m_storage);
    std::swap(m_numbers, other.m_numbers);
    std::swap(m_codes, other.m_codes);
    std::swap(m_size, other.m_size);
    std::swap(m_quickRoom, other.m_quickRoom);
}

// The quick numbers alone rule out nearly every item.
qsizetype ValueList::find(const Value& wanted) const
{
    const auto firstUnless = [&](auto surelyDiffers) {
        Value spare;
        const double* const end = m_numbers + m_size;
        for (const double* next = m_numbers; (next = std::find_if_not(next, end, surelyDiffers)) != end;
             ++next) {
            if (Value::equal(peek(next - m_numbers, spare), wanted))
                return qsizetype(next - m_numbers);
        }
        return qsizetype(-1);
    };
    const double number = wanted.quickNumber();
    if (Value::isOfWord(number))
        return firstUnless([key = std::bit_cast<quint64>(number)](double item) {
            return Value::isOfWord(item) && std::bit_cast<quint64>(item) != key;
        });
    return firstUnless([number](double item) { return std::islessgreater(item, number); });
}

void ValueList::reserve(qsizetype count)
{
    if (count > m_size + roomBehind())
        rehouse(0, count - m_size);
}

void ValueList::replace(qsizetype place, Value item)
{
    Q_ASSERT(place >= 0 && place < m_size);
    if (isShared())
        rehouse(0, 0);
    write(place, std::move(item));
}

// Whichever side is shorter makes way.
void ValueList::insert(qsizetype place, Value item)
{
    Q_ASSERT(place >= 0 && place <= m_size);
    if (m_size == 0 && !isShared()) // A queue that has run empty has all its room in front.
        startOver();
    const qsizetype growth = m_size / 2 + 16;
    if (place < m_size / 2) {
        if (isShared() || roomInFront() == 0)
            rehouse(growth, std::min(roomBehind(), growth));
        moveStart(-1);
        shift(1, place, -1);
    } else {
        if (isShared() || roomBehind() == 0)
            rehouse(std::min(roomInFront(), m_size / 8), growth);
        shift(place, m_size - place, 1);
        ++m_size;
    }
    write(place, std::move(item));
}

void ValueList::removeAt(qsizetype place)
{
    replace(place, 0);
    if (place < m_size / 2) {
        shift(0, place, 1);
        moveStart(1);
    } else {
        --m_size;
        shift(place + 1, m_size - place, -1);
    }
}

// A list that is emptied is mostly filled again, so it keeps its room.
void ValueList::clear()
{
    if (isShared() || mayHoldCountedText())
        *this = {};
    else
        startOver();
}

void ValueList::allowQuickWrites()
{
    m_quickRoom = !m_storage || isShared() || m_storage->textCount > 0 ? 0 : m_size + roomBehind();
}

qint64 ValueList::storageBytes() const
{
    constexpr qint64 bytesPerItem = sizeof(double) + sizeof(Value::Code);
    return m_storage ? m_storage->capacity * bytesPerItem + qint64(m_storage->texts.size() * sizeof(Value))
                     : 0;
}

bool ValueList::operator==(const ValueList& other) const
{
    return m_size == other.m_size && (m_numbers == other.m_numbers || std::ranges::equal(*this, other));
}

void ValueList::rehouse(qsizetype inFront, qsizetype behind)
{
    ValueList moved;
    moved.m_storage.reset(new Storage(inFront + m_size + behind));
    moved.m_numbers = moved.m_storage->numbers.get() + inFront;
    moved.m_codes = moved.m_storage->codes.get() + inFront;
    moved.m_size = m_size;
    std::copy_n(m_numbers, m_size, moved.m_numbers);
    std::copy_n(m_codes, m_size, moved.m_codes);
    if (mayHoldCountedText()) {
        for (qsizetype place = 0; place < m_size; ++place) {
            if (m_codes[place] == Value::Code::Counted)
                moved.write(place, at(place));
        }
    }
    swap(moved);
}

void ValueList::moveStart(qsizetype places)
{
    m_numbers += places;
    m_codes += places;
    m_size -= places;
    m_quickRoom = 0;
}

void ValueList::startOver()
{
    moveStart(-roomInFront());
    m_size = 0;
}

// Moves items by one place, onto a slot without text.
void ValueList::shift(qsizetype first, qsizetype count, qsizetype by)
{
    if (count == 0)
        return;
    std::memmove(m_numbers + first + by, m_numbers + first, size_t(count) * sizeof(double));
    std::memmove(m_codes + first + by, m_codes + first, size_t(count) * sizeof(Value::Code));
    if (mayHoldCountedText()) {
        // A Value may be moved as bytes.
        Value* const from = &m_storage->texts[slotOf(first)];
        std::memmove(static_cast<void*>(from + by), static_cast<const void*>(from),
                     size_t(count) * sizeof(Value));
        std::construct_at(by > 0 ? from : from + count - 1);
    }
}

void ValueList::write(qsizetype place, Value item)
{
    m_numbers[place] = item.quickNumber();
    m_codes[place] = item.code();
    std::vector<Value>& texts = m_storage->texts;
    if (item.isPlain() && (texts.empty() || texts[slotOf(place)].isPlain()))
        return;
    texts.resize(size_t(m_storage->capacity));
    Value& text = texts[slotOf(place)];
    m_storage->textCount += int(!item.isPlain()) - int(!text.isPlain());
    text = item.isPlain() ? Value() : std::move(item);
    m_quickRoom = 0;
}

} // namespace windfall
