#include "blocks/value.h"

#include "blocks/number_text.h"

#include <algorithm>
#include <limits>

namespace windfall {
namespace {

constexpr double askSlowly = std::numeric_limits<double>::quiet_NaN();

// Whether the number's own spelling is this text. A double keeps any 15 digits.
bool isUsualSpelling(QStringView text, double number)
{
    constexpr qsizetype mostDigits = 15;
    constexpr double leastWithoutExponent = 1e-6;
    const QStringView digits = text.startsWith(u'-') ? text.sliced(1) : text;
    if (!(std::abs(number) >= leastWithoutExponent) || digits.size() > mostDigits)
        return false;
    const auto isDigitOrPoint = [](QChar unit) { return unit == u'.' || (unit >= u'0' && unit <= u'9'); };
    const bool startsWell = std::abs(number) < 1 ? digits.startsWith(u"0.") : !digits.startsWith(u'0');
    const bool endsWell = !digits.contains(u'.') || !(digits.endsWith(u'0') || digits.endsWith(u'.'));
    return startsWell && endsWell && std::ranges::all_of(digits, isDigitOrPoint);
}

void spellOnto(QString& text, const Value& value)
{
    if (!value.isSpelt())
        text += NumberSpelling(value.quickNumber()).text();
    else if (value.spelling().size() == 1)
        text += value.spelling().front();
    else
        text += value.spelling();
}

thread_local qsizetype textBytesOfThread = 0;

} // namespace

// Long text is mostly neither counted with nor compared, so it is read only when it must be.
double Value::quickNumberOf(QStringView text)
{
    constexpr qsizetype longestReadAtOnce = 24;
    if (text.size() > longestReadAtOnce)
        return askSlowly;
    const char16_t first = text.isEmpty() ? u'a' : text.front().unicode();
    const bool startsLikeWord = first >= u'A' && first < 0x80 && first != u'I'; // As "Infinity" does not.
    const double number =
        startsLikeWord || withoutOuterSpace(text).isEmpty() ? askSlowly : textToNumber(text);
    return std::isnan(number) ? quickNumberOfWord(text) : number;
}

double Value::quickNumberOfWord(QStringView word)
{
    const auto keyOfText = [](QStringView text) {
        return std::bit_cast<double>(wordKey::of({text.utf16(), size_t(text.size())}));
    };
    const bool isAscii = std::ranges::all_of(word, [](QChar unit) { return unit.unicode() < 0x80; });
    return isAscii ? keyOfText(word) : keyOfText(word.toString().toLower());
}

Value::PlainTexts Value::s_plainTexts = makePlainTexts();

// Every cache is filled here, so that any thread may read the result.
Value::PlainTexts Value::makePlainTexts()
{
    const auto make = [](Kind kind, const QString& spelling, double number) {
        return Text{.kind = kind, .spelling = spelling, .lowerCase = spelling.toLower(), .number = number};
    };
    PlainTexts texts;
    texts[size_t(Code::False)] = make(Kind::Boolean, QStringLiteral("false"), 0);
    texts[size_t(Code::True)] = make(Kind::Boolean, QStringLiteral("true"), 1);
    texts[size_t(Code::Undefined)] = make(Kind::Undefined, QStringLiteral("undefined"), askSlowly);
    texts[size_t(Code::Empty)] = make(Kind::Text, QStringLiteral(""), 0);
    texts[size_t(Code::FalseText)] = make(Kind::Text, QStringLiteral("false"), askSlowly);
    texts[size_t(Code::TrueText)] = make(Kind::Text, QStringLiteral("true"), askSlowly);
    for (size_t unit = 0; unit < asciiLetters; ++unit) {
        const QString spelling = QChar(char16_t(unit));
        texts[size_t(Code::FirstLetter) + unit] = make(Kind::Text, spelling, textToNumber(spelling));
    }
    return texts;
}

Value::Value(QString text) : m_quickNumber(quickNumberOf(text))
{
    if (text.size() == 1)
        *this = letter(text.front());
    else if (text.isEmpty())
        m_tag = quintptr(Code::Empty);
    else if (isUsualSpelling(text, m_quickNumber))
        m_tag = quintptr(Code::Numeral);
    else if (text == u"true" || text == u"false")
        m_tag = quintptr(text == u"true" ? Code::TrueText : Code::FalseText);
    else
        takeText(std::move(text));
}

void Value::takeText(QString text)
{
    textBytesOfThread += textBytesFor(text.size());
    m_tag = std::bit_cast<quintptr>(new Text{.spelling = std::move(text)});
}

Value Value::counted(QString text)
{
    Value value = quickNumberOf(text);
    value.takeText(std::move(text));
    return value;
}

Value Value::undefined()
{
    return {askSlowly, Code::Undefined};
}

void Value::destroy(Text* text)
{
    textBytesOfThread -= textBytesFor(text->spelling.size());
    delete text;
}

qsizetype Value::textBytesInUse()
{
    return textBytesOfThread;
}

// Never a numeral, since text that was joined is likely to be joined or spelt out again.
Value Value::joined(const Value& head, const Value& tail)
{
    // Words are built up from nothing, and a letter is there already.
    if (head.code() == Code::Empty && tail.isText())
        return tail;
    if (tail.code() == Code::Empty && head.isText())
        return head;
    constexpr qsizetype lettersOfWord = 11; // Room for a number, or to grow in place.
    const auto lettersOf = [](const Value& value) { return value.isSpelt() ? value.spelling().size() : 0; };
    QString text;
    text.reserve(std::max(lettersOf(head) + lettersOf(tail), lettersOfWord));
    spellOnto(text, head);
    spellOnto(text, tail);
    return counted(std::move(text));
}

void Value::append(const Value& tail)
{
    if (isPlain() || countedText()->owners > 1 || tail.m_tag == m_tag) {
        *this = joined(*this, tail);
        return;
    }
    Text& text = *countedText();
    text.lowerCase.reset();
    text.number.reset();
    const qsizetype oldBytes = textBytes();
    spellOnto(text.spelling, tail);
    textBytesOfThread += textBytes() - oldBytes;
    m_quickNumber = quickNumberOf(text.spelling);
}

bool Value::isBlank() const
{
    return isSpelt() && withoutOuterSpace(spelling()).isEmpty();
}

bool Value::truthOfCounted() const
{
    const QString& text = spelling();
    return !(text.isEmpty() || text == u"0" || (text.size() == 5 && lowerText() == u"false"));
}

QString Value::toText() const
{
    return isSpelt() ? spelling() : numberToText(m_quickNumber);
}

QString Value::toLowerText() const
{
    return isSpelt() ? lowerText() : numberToText(m_quickNumber).toLower();
}

const QString& Value::lowerText() const
{
    Text& text = spelt();
    if (!text.lowerCase)
        text.lowerCase = text.spelling.toLower();
    return *text.lowerCase;
}

double Value::slowNumber() const
{
    if (!isSpelt())
        return m_quickNumber;
    Text& text = spelt();
    if (!text.number)
        text.number = textToNumber(text.spelling);
    return *text.number;
}

// Blank text is 0 in arithmetic, but compares as text.
double Value::comparableNumber() const
{
    const double number = toNumberOrNaN();
    return number == 0 && isBlank() ? askSlowly : number;
}

int Value::compare(const Value& left, const Value& right)
{
    const double a = left.comparableNumber();
    const double b = right.comparableNumber();
    if (!std::isunordered(a, b))
        return int(a > b) - int(a < b);
    if (left.isSpelt() && right.isSpelt())
        return left.lowerText().compare(right.lowerText());
    return left.toLowerText().compare(right.toLowerText());
}

bool Value::equalSlowly(const Value& left, const Value& right)
{
    if (left.isSpelt() && left.m_tag == right.m_tag)
        return true;
    if (isOfWord(left.m_quickNumber) && isOfWord(right.m_quickNumber))
        return left.lowerText() == right.lowerText();
    // A finite number is spelt as a number, so it cannot match a word.
    const auto areNumberAndWord = [](const Value& number, const Value& word) {
        return !number.isSpelt() && std::isfinite(number.m_quickNumber) && isOfWord(word.m_quickNumber);
    };
    if (areNumberAndWord(left, right) || areNumberAndWord(right, left))
        return false;
    return compare(left, right) == 0;
}

bool Value::operator==(const Value& other) const
{
    if (m_tag == other.m_tag)
        return isSpelt() || m_quickNumber == other.m_quickNumber
               || (std::isnan(m_quickNumber) && std::isnan(other.m_quickNumber));
    return isText() && other.isText() && toText() == other.toText();
}

} // namespace windfall
