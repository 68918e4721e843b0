#pragma once

#include "blocks/word_key.h"

#include <QList>
#include <QString>

#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

namespace windfall {

// What a variable, a list item or an input holds: a number, text or a boolean, with Scratch's casts.
//
// Every value carries a "quick number": its exact numeric meaning, or NaN for "ask the slow way".
// So the machine can add or compare any two values first and look at their kinds only if the answer
// is NaN, and text such as "10" is as fast as the number 10. The NaN of a short word holds its key.
//
// Most values are plain: a quick number and a one-byte code say all about them. Other text is shared
// between copies and counted without locks, so a value and its copies belong to one thread.
class Value {
public:
    // Undefined is what JavaScript makes of an empty slot or of a reporter that does nothing.
    enum class Kind : quint8 { Number, Text, Boolean, Undefined };
    enum class Code : quint8 {
        Number,
        Numeral, // Text that spells its number as Scratch would, which is what most typed-in values are.
        False,
        True,
        Undefined,
        Empty,
        FalseText,
        TrueText,    // From here on, what has no quick number is true.
        FirstLetter, // The 128 of ASCII.
        Counted = 255,
    };

    Value() = default;
    Value(double number) : m_quickNumber(number) {}
    Value(int number) : m_quickNumber(number) {}
    Value(bool truth) : Value(truth ? 1 : 0, truth ? Code::True : Code::False) {}
    Value(QString text);
    Value(const char* text) : Value(QString::fromUtf8(text)) {}
    // From the two parts of a plain value.
    Value(double quickNumber, Code code) : m_quickNumber(quickNumber), m_tag(quintptr(code)) {}
    static Value undefined();
    static Value empty() { return {std::bit_cast<double>(wordKey::of({})), Code::Empty}; }
    // One UTF-16 unit as text.
    static Value letter(QChar unit)
    {
        const char16_t code = unit.unicode();
        if (code >= asciiLetters)
            return counted(QString(unit));
        const bool isDigit = code >= u'0' && code <= u'9';
        return {isDigit ? double(code - u'0') : std::bit_cast<double>(wordKey::of({&code, 1})),
                Code(int(Code::FirstLetter) + code)};
    }

    Value(const Value& other) : m_quickNumber(other.m_quickNumber), m_tag(other.m_tag) { retain(); }
    Value(Value&& other) noexcept : m_quickNumber(other.m_quickNumber), m_tag(std::exchange(other.m_tag, 0))
    {
    }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it retains first.
    Q_ALWAYS_INLINE Value& operator=(const Value& other)
    {
        other.retain();
        replaceBy(other.m_quickNumber, other.m_tag);
        return *this;
    }
    Q_ALWAYS_INLINE Value& operator=(Value&& other) noexcept
    {
        replaceBy(other.m_quickNumber, std::exchange(other.m_tag, 0));
        return *this;
    }
    ~Value() { release(); }

    void setNumber(double number) { replaceBy(number, 0); }
    // The text of one followed by that of the other.
    static Value joined(const Value& head, const Value& tail);
    // Becomes this value's text followed by `tail`, in place if no copy shares the text.
    void append(const Value& tail);

    bool isPlain() const { return m_tag < quintptr(Code::Counted); }
    Code code() const { return isPlain() ? Code(m_tag) : Code::Counted; }
    Kind kind() const { return isNumber() ? Kind::Number : isSpelt() ? spelt().kind : Kind::Text; }
    bool isNumber() const { return m_tag == 0; }
    bool isText() const { return kind() == Kind::Text; }
    // Whether it is exactly this text, which must not be a number.
    bool isWord(QStringView word) const { return isSpelt() && isText() && spelling() == word; }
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
    bool toBoolean() const { return isPlain() ? truthOfPlain(m_quickNumber, Code(m_tag)) : truthOfCounted(); }
    static bool truthOfPlain(double quickNumber, Code code)
    {
        return std::isnan(quickNumber) ? code >= Code::TrueText : quickNumber != 0;
    }
    QString toText() const;
    QString toLowerText() const;
    // The text without a copy. Numbers and numerals have none until they are cast.
    bool isSpelt() const { return m_tag > quintptr(Code::Numeral); }
    const QString& spelling() const { return spelt().spelling; }

    // Scratch's order: numeric if both sides are numbers, else by text, ignoring case.
    static int compare(const Value& left, const Value& right);
    static bool equal(const Value& left, const Value& right)
    {
        if (!std::isunordered(left.m_quickNumber, right.m_quickNumber))
            return left.m_quickNumber == right.m_quickNumber;
        const std::optional<bool> known =
            equalByKeys(left.m_quickNumber, left.code(), right.m_quickNumber, right.code());
        return known ? *known : equalSlowly(left, right);
    }
    // For two values of which one at least has no quick number. None if it takes more than this to tell.
    static std::optional<bool> equalByKeys(double left, Code leftCode, double right, Code rightCode)
    {
        const quint64 leftKey = keyOf(left, leftCode);
        const quint64 rightKey = keyOf(right, rightCode);
        const bool isKnown = wordKey::isExact(leftKey) || wordKey::isExact(rightKey)
                             || (wordKey::isKey(leftKey) && wordKey::isKey(rightKey) && leftKey != rightKey);
        return isKnown ? std::optional(leftKey == rightKey) : std::nullopt;
    }
    static quint64 keyOf(double quickNumber, Code code)
    {
        if (code == Code::False || code == Code::True)
            return code == Code::True ? wordKey::ofTrue : wordKey::ofFalse;
        return std::bit_cast<quint64>(quickNumber);
    }
    static bool isOfWord(double quickNumber) { return wordKey::isKey(std::bit_cast<quint64>(quickNumber)); }

    // The same kind and content. For Scratch's `=`, see equal().
    bool operator==(const Value& other) const;

    // Roughly the memory that text may take up: of this length, this value's, and all of this thread's.
    static constexpr qsizetype textBytesFor(qsizetype letters)
    {
        constexpr qsizetype bytesPerText = 128;
        constexpr qsizetype bytesPerLetter = 2 * sizeof(QChar); // As it is spelt, and in lower case.
        return bytesPerText + bytesPerLetter * letters;
    }
    qsizetype textBytes() const { return isPlain() ? 0 : textBytesFor(spelling().size()); }
    static qsizetype textBytesInUse();

private:
    friend struct MemoryLayout; // For machine code.

    struct Text {
        Kind kind = Kind::Text;

        qsizetype owners = 1;
        QString spelling;
        std::optional<QString> lowerCase;
        std::optional<double> number;
    };
    static constexpr size_t asciiLetters = 128;
    using PlainTexts = std::array<Text, size_t(Code::FirstLetter) + asciiLetters>;

    static double quickNumberOf(QStringView text);
    static double quickNumberOfWord(QStringView word);

    static Value counted(QString text);
    void takeText(QString text);
    Text* countedText() const { return std::bit_cast<Text*>(m_tag); }
    Text& spelt() const { return isPlain() ? s_plainTexts[m_tag] : *countedText(); }
    // These are in nearly every instruction of the machine, which is too large for the compiler's own rules.
    Q_ALWAYS_INLINE void retain() const
    {
        if (!isPlain()) [[unlikely]]
            ++countedText()->owners;
    }
    Q_ALWAYS_INLINE void release()
    {
        if (!isPlain() && --countedText()->owners == 0) [[unlikely]]
            destroy(countedText());
    }
    Q_ALWAYS_INLINE void replaceBy(double quickNumber, quintptr tag)
    {
        m_quickNumber = quickNumber;
        release();
        m_tag = tag;
    }
    static void destroy(Text* text);
    static PlainTexts makePlainTexts();
    static bool equalSlowly(const Value& left, const Value& right);
    double slowNumber() const;
    bool truthOfCounted() const;
    double comparableNumber() const;
    const QString& lowerText() const;

    static PlainTexts s_plainTexts; // By code.

    double m_quickNumber = 0;
    quintptr m_tag = 0; // A Code, or the address of counted text.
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
