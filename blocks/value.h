#pragma once

#include <QList>
#include <QString>

#include <cmath>
#include <optional>
#include <utility>

namespace windfall {

// What a variable, a list item or an input holds: a number, text or a boolean, with Scratch's casts.
//
// Every value carries a "quick number": its exact numeric meaning, or NaN for "ask the slow way".
// So the machine can add or compare any two values first and look at their kinds only if the answer
// is NaN, and text such as "10" is as fast as the number 10. A number owns nothing. Text is shared
// between copies and counted without locks, so a value and its copies belong to one thread.
class Value {
public:
    // Undefined is what JavaScript makes of an empty slot or of a reporter that does nothing.
    enum class Kind : quint8 { Number, Text, Boolean, Undefined };

    Value() = default;
    Value(double number) : m_quickNumber(number) {}
    Value(int number) : m_quickNumber(number) {}
    Value(bool truth) : Value(truth ? 1 : 0, truth ? &s_true : &s_false) {}
    Value(QString text);
    Value(const char* text) : Value(QString::fromUtf8(text)) {}
    static Value undefined();
    // One UTF-16 unit as text. ASCII letters are made only once.
    static Value letter(QChar unit);

    Value(const Value& other) : m_quickNumber(other.m_quickNumber), m_text(other.m_text) { retain(); }
    Value(Value&& other) noexcept
        : m_quickNumber(other.m_quickNumber), m_text(std::exchange(other.m_text, nullptr))
    {
    }
    Value& operator=(const Value& other) // NOLINT(bugprone-unhandled-self-assignment): retains first.
    {
        // No shortcut for equal text: in a list that would be a guess, made after a cache miss.
        Text* const text = other.m_text;
        m_quickNumber = other.m_quickNumber;
        other.retain();
        release();
        m_text = text;
        return *this;
    }
    Value& operator=(Value&& other) noexcept
    {
        m_quickNumber = other.m_quickNumber;
        Text* const text = std::exchange(other.m_text, nullptr);
        release();
        m_text = text;
        return *this;
    }
    ~Value() { release(); }

    void setNumber(double number)
    {
        m_quickNumber = number;
        if (m_text) [[unlikely]] {
            release();
            m_text = nullptr;
        }
    }
    // The text of one followed by that of the other.
    static Value joined(const Value& head, const Value& tail);
    // Becomes this value's text followed by `tail`, in place if no copy shares the text.
    void append(const Value& tail);

    Kind kind() const { return m_text ? m_text->kind : Kind::Number; }
    bool isNumber() const { return !m_text; }
    bool isText() const { return kind() == Kind::Text; }
    bool isBlank() const;

    double quickNumber() const { return m_quickNumber; }
    // JavaScript's Number(value), which may be NaN.
    double toNumberOrNaN() const { return std::isnan(m_quickNumber) ? slowNumber() : m_quickNumber; }
    // Scratch's cast, in which NaN counts as 0.
    double toNumber() const
    {
        const double number = toNumberOrNaN();
        return std::isnan(number) ? 0 : number;
    }
    bool toBoolean() const;
    QString toText() const;
    QString toLowerText() const;
    // The text without a copy. Not for numbers, which have none until they are cast.
    const QString& text() const { return m_text->spelling; }

    // Scratch's order: numeric if both sides are numbers, else by text, ignoring case.
    static int compare(const Value& left, const Value& right);
    static bool equal(const Value& left, const Value& right)
    {
        if (!std::isunordered(left.m_quickNumber, right.m_quickNumber))
            return left.m_quickNumber == right.m_quickNumber;
        if (left.m_text && right.m_text && left.m_text->wordHash && right.m_text->wordHash
            && left.m_text->wordHash != right.m_text->wordHash)
            return false;
        return equalSlowly(left, right);
    }

    // The same kind and content. For Scratch's `=`, see equal().
    bool operator==(const Value& other) const;

    // Roughly the memory that text may take up: of this length, this value's, and all of this thread's.
    static constexpr qsizetype textBytesFor(qsizetype letters)
    {
        constexpr qsizetype bytesPerText = 128;
        constexpr qsizetype bytesPerLetter = 2 * sizeof(QChar); // As it is spelt, and in lower case.
        return bytesPerText + bytesPerLetter * letters;
    }
    qsizetype textBytes() const { return m_text && !m_text->isPermanent ? textBytesFor(text().size()) : 0; }
    static qsizetype textBytesInUse();

private:
    struct Text {
        Kind kind = Kind::Text;
        bool isPermanent = false;
        // Set once the text is known to spell no number: equal words have equal hashes.
        quint32 wordHash = 0;
        qsizetype owners = 1;
        QString spelling;
        std::optional<QString> lowerCase;
        std::optional<double> number;
    };

    Value(double quickNumber, Text* permanent) : m_quickNumber(quickNumber), m_text(permanent) {}
    // These two are in nearly every instruction of the machine, which is too large for the compiler's own
    // rules.
    Q_ALWAYS_INLINE void retain() const
    {
        if (m_text && !m_text->isPermanent)
            ++m_text->owners;
    }
    Q_ALWAYS_INLINE void release()
    {
        if (m_text && !m_text->isPermanent && --m_text->owners == 0) [[unlikely]]
            destroy(m_text);
    }
    static void destroy(Text* text);
    static Text permanentText(Kind kind, const QString& spelling, double number);
    static bool equalSlowly(const Value& left, const Value& right);
    double slowNumber() const;
    double comparableNumber() const;
    const QString& lowerText() const;

    static Text s_true;
    static Text s_false;

    double m_quickNumber = 0;
    Text* m_text = nullptr;
};

// Scratch sends halves up (-2.5 gives -2), where std::round sends them away from zero.
// floor(x + 0.5) is no substitute: the sum itself rounds, so 0.49999999999999994 would give 1.
// It has no branch, since every move is rounded and no processor can guess which way.
inline double roundHalfUp(double x)
{
    const double nearestOrEven = std::rint(x);
    return std::copysign(nearestOrEven + double(x - nearestOrEven >= 0.5), x);
}

// Wraps into [lowest, highest + 1), as Scratch does for directions and costume numbers.
inline double wrapInto(double x, double lowest, double highest)
{
    const double range = highest - lowest + 1;
    return x - std::floor((x - lowest) / range) * range;
}

} // namespace windfall

Q_DECLARE_TYPEINFO(windfall::Value, Q_RELOCATABLE_TYPE);
