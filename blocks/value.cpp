#include "blocks/value.h"

#include "blocks/number_text.h"

#include <QHash>

#include <array>
#include <limits>

namespace windfall {
namespace {

constexpr double askSlowly = std::numeric_limits<double>::quiet_NaN();

// Most text is never used as a number, so only short text that starts like one is read at once.
double quickNumberOf(const QString& text)
{
    constexpr qsizetype longestReadAtOnce = 24;
    if (text.isEmpty() || text.size() > longestReadAtOnce)
        return askSlowly;
    const char16_t first = text.front().unicode();
    const bool startsLikeNumber = (first >= u'0' && first <= u'9') || first == u'-' || first == u'.';
    return startsLikeNumber ? textToNumber(text) : askSlowly;
}

thread_local qsizetype textBytesOfThread = 0;

quint32 hashOfWord(const QString& lowerCase)
{
    return quint32(qHash(lowerCase)) | 1U;
}

} // namespace

Value::Text Value::s_true = permanentText(Kind::Boolean, QStringLiteral("true"), 1);
Value::Text Value::s_false = permanentText(Kind::Boolean, QStringLiteral("false"), 0);

// Every cache is filled here, so that any thread may read the result.
Value::Text Value::permanentText(Kind kind, const QString& spelling, double number)
{
    const QString lowerCase = spelling.toLower();
    return {.kind = kind,
            .isPermanent = true,
            .wordHash = std::isnan(number) ? hashOfWord(lowerCase) : 0,
            .spelling = spelling,
            .lowerCase = lowerCase,
            .number = number};
}

Value::Value(QString text) : m_quickNumber(quickNumberOf(text)), m_text(new Text{.spelling = std::move(text)})
{
    textBytesOfThread += textBytes();
}

Value Value::undefined()
{
    static Text text = permanentText(Kind::Undefined, QStringLiteral("undefined"), askSlowly);
    return {askSlowly, &text};
}

Value Value::letter(QChar unit)
{
    static auto letters = [] {
        std::array<Text, 128> texts;
        for (size_t code = 0; code < texts.size(); ++code) {
            const QString spelling = QChar(char16_t(code));
            texts[code] = permanentText(Kind::Text, spelling, textToNumber(spelling));
        }
        return texts;
    }();
    const char16_t code = unit.unicode();
    if (code >= letters.size())
        return QString(unit);
    return {code >= u'0' && code <= u'9' ? double(code - u'0') : askSlowly, &letters[code]};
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

Value Value::joined(const Value& head, const Value& tail)
{
    if (head.isNumber() || tail.isNumber())
        return head.toText() + tail.toText();
    // Words are built up from nothing, and a letter is there already.
    if (head.text().isEmpty() && tail.isText())
        return tail;
    if (tail.text().isEmpty() && head.isText())
        return head;
    QString text;
    text.reserve(head.text().size() + tail.text().size());
    text.append(head.text()).append(tail.text());
    return text;
}

void Value::append(const Value& tail)
{
    // Empty text is left to joined(), so that what shares with what never depends on copies kept elsewhere.
    if (!m_text || m_text->isPermanent || m_text->owners > 1 || tail.m_text == m_text || text().isEmpty()) {
        *this = joined(*this, tail);
        return;
    }
    m_text->wordHash = 0;
    m_text->lowerCase.reset();
    m_text->number.reset();
    const qsizetype oldBytes = textBytes();
    if (tail.isNumber())
        m_text->spelling += tail.toText();
    else
        m_text->spelling += tail.text();
    textBytesOfThread += textBytes() - oldBytes;
    m_quickNumber = quickNumberOf(m_text->spelling);
}

bool Value::isBlank() const
{
    return isText() && withoutOuterSpace(text()).isEmpty();
}

bool Value::toBoolean() const
{
    if (!isText())
        return m_quickNumber != 0 && !std::isnan(m_quickNumber);
    const QString& spelling = text();
    return !(spelling.isEmpty() || spelling == u"0" || (spelling.size() == 5 && lowerText() == u"false"));
}

QString Value::toText() const
{
    return m_text ? m_text->spelling : numberToText(m_quickNumber);
}

QString Value::toLowerText() const
{
    return m_text ? lowerText() : numberToText(m_quickNumber).toLower();
}

const QString& Value::lowerText() const
{
    if (!m_text->lowerCase)
        m_text->lowerCase = m_text->spelling.toLower();
    return *m_text->lowerCase;
}

double Value::slowNumber() const
{
    if (!m_text)
        return m_quickNumber;
    if (!m_text->number)
        m_text->number = textToNumber(m_text->spelling);
    return *m_text->number;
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
    if (std::isunordered(a, b))
        return left.toLowerText().compare(right.toLowerText());
    return int(a > b) - int(a < b);
}

bool Value::equalSlowly(const Value& left, const Value& right)
{
    const auto markIfWord = [](const Value& value) {
        if (value.m_text && !value.m_text->wordHash && !value.m_text->isPermanent
            && std::isnan(value.comparableNumber()))
            value.m_text->wordHash = hashOfWord(value.lowerText());
        return value.m_text && value.m_text->wordHash;
    };
    const bool leftIsWord = markIfWord(left);
    const bool rightIsWord = markIfWord(right);
    if (leftIsWord && rightIsWord)
        return left.lowerText() == right.lowerText();
    // A finite number is spelt as a number, so it cannot match a word.
    if ((leftIsWord && right.isNumber() && std::isfinite(right.m_quickNumber))
        || (rightIsWord && left.isNumber() && std::isfinite(left.m_quickNumber)))
        return false;
    return compare(left, right) == 0;
}

bool Value::operator==(const Value& other) const
{
    if (kind() != other.kind())
        return false;
    if (m_text)
        return m_text == other.m_text || text() == other.text();
    return m_quickNumber == other.m_quickNumber
           || (std::isnan(m_quickNumber) && std::isnan(other.m_quickNumber));
}

} // namespace windfall
