#pragma once

#include "blocks/value.h"

#include <QSharedData>

#include <memory>
#include <vector>

namespace windfall {

// The items of a Scratch list. Copies share them until one is written, which is what makes rewind cheap.
//
// The quick numbers lie side by side, and so do the codes, so a list of plain values takes nine bytes an
// item and arithmetic reads it as an array of doubles. Only a list with counted text also keeps Values.
// Adding and removing take constant time at both ends. Places count from 0.
class ValueList {
public:
    class Iterator;

    ValueList() = default;
    ValueList(std::initializer_list<Value> items);
    ValueList(const ValueList& other);
    ValueList(ValueList&& other) noexcept { swap(other); }
    ValueList& operator=(ValueList other) noexcept
    {
        swap(other);
        return *this;
    }
    ~ValueList() = default;

    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    double quickNumberAt(qsizetype place) const { return m_numbers[place]; }
    Value::Code codeAt(qsizetype place) const { return m_codes[place]; }
    Value at(qsizetype place) const
    {
        Q_ASSERT(place >= 0 && place < m_size);
        return m_codes[place] == Value::Code::Counted ? m_storage->texts[slotOf(place)]
                                                      : Value(m_numbers[place], m_codes[place]);
    }
    // The item, without counting another owner of its text. A plain one is made in `spare`.
    const Value& peek(qsizetype place, Value& spare) const
    {
        if (m_codes[place] == Value::Code::Counted)
            return m_storage->texts[slotOf(place)];
        return spare = Value(m_numbers[place], m_codes[place]);
    }
    // The first place of an item that is Value::equal() to this, or -1.
    qsizetype find(const Value& wanted) const;
    Iterator begin() const;
    Iterator end() const;

    void reserve(qsizetype count);
    void replace(qsizetype place, Value item);
    void insert(qsizetype place, Value item);
    void append(Value item) { insert(m_size, std::move(item)); }
    void removeAt(qsizetype place);
    void clear();

    // The three below work only on a list of plain values that shares nothing, and only after this has found
    // it so. They return whether they did.
    void allowQuickWrites();
    bool replaceQuickly(qsizetype place, double quickNumber, Value::Code code)
    {
        if (place >= m_quickRoom)
            return false;
        m_numbers[place] = quickNumber;
        m_codes[place] = code;
        return true;
    }
    bool appendQuickly(double quickNumber, Value::Code code)
    {
        if (!replaceQuickly(m_size, quickNumber, code))
            return false;
        ++m_size;
        return true;
    }
    // At either end, as stacks and queues do it.
    bool removeQuickly(qsizetype place)
    {
        const bool isLast = place == m_size - 1;
        if ((!isLast && place != 0) || place >= m_quickRoom)
            return false;
        if (!isLast) {
            ++m_numbers;
            ++m_codes;
            --m_quickRoom;
        }
        --m_size;
        return true;
    }

    // The same for lists that share their items.
    const void* storageAddress() const { return m_storage.data(); }
    // Without the text itself.
    qint64 storageBytes() const;
    bool mayHoldCountedText() const { return m_storage && !m_storage->texts.empty(); }

    bool operator==(const ValueList& other) const;

private:
    friend struct MemoryLayout; // For machine code.

    struct Storage : QSharedData {
        explicit Storage(qsizetype capacity);

        qsizetype capacity;
        std::unique_ptr<double[]> numbers;
        std::unique_ptr<Value::Code[]> codes;
        std::vector<Value> texts; // None, or one for each slot: its counted text, or else 0.
        qsizetype textCount = 0;
    };

    void swap(ValueList& other) noexcept;
    size_t slotOf(qsizetype place) const { return size_t(m_numbers + place - m_storage->numbers.get()); }
    bool isShared() const { return m_storage && m_storage->ref.loadAcquire() != 1; }
    qsizetype roomInFront() const { return m_storage ? qsizetype(slotOf(0)) : 0; }
    qsizetype roomBehind() const { return m_storage ? m_storage->capacity - roomInFront() - m_size : 0; }
    void rehouse(qsizetype inFront, qsizetype behind);
    void moveStart(qsizetype places);
    void startOver();
    void shift(qsizetype first, qsizetype count, qsizetype by);
    void write(qsizetype place, Value item);

    QExplicitlySharedDataPointer<Storage> m_storage;
    double* m_numbers = nullptr;
    Value::Code* m_codes = nullptr;
    qsizetype m_size = 0;
    // How many places may be written quickly. Being copied sets it to 0.
    mutable qsizetype m_quickRoom = 0;
};

// It counts no owners, so another thread may read a copy of the list with it.
class ValueList::Iterator {
public:
    using value_type = Value;
    using difference_type = qsizetype;
    using iterator_category = std::input_iterator_tag;

    Iterator() = default;
    Iterator(const ValueList* list, qsizetype place) : m_list(list), m_place(place) {}

    const Value& operator*() const { return m_list->peek(m_place, m_spare); }
    Iterator& operator++()
    {
        ++m_place;
        return *this;
    }
    void operator++(int) { ++m_place; }
    bool operator==(const Iterator& other) const { return m_place == other.m_place; }

private:
    const ValueList* m_list = nullptr;
    qsizetype m_place = 0;
    mutable Value m_spare;
};

inline ValueList::Iterator ValueList::begin() const
{
    return {this, 0};
}

inline ValueList::Iterator ValueList::end() const
{
    return {this, m_size};
}

} // namespace windfall
