#include "projects/files/storage/json.h"

#include "blocks/number_text.h"
#include "projects/files/storage/json_writer.h"

#include <QJsonDocument>

#include <algorithm>

namespace windfall {
namespace {

char16_t escapedLetter(char letter)
{
    switch (letter) {
    case 'b':
        return u'\b';
    case 'f':
        return u'\f';
    case 'n':
        return u'\n';
    case 'r':
        return u'\r';
    case 't':
        return u'\t';
    default:
        return letter;
    }
}

QString withoutEscapes(QByteArrayView text)
{
    QString plain;
    for (qsizetype slash = 0; (slash = text.indexOf('\\')) >= 0;) {
        plain += QString::fromUtf8(text.first(slash));
        const bool isCode = text[slash + 1] == 'u';
        const char16_t unit =
            isCode ? text.sliced(slash + 2, 4).toUShort(nullptr, 16) : escapedLetter(text[slash + 1]);
        if (unit != u'\b') // Scratch drops backspaces as it opens a file.
            plain += unit;
        text = text.sliced(slash + (isCode ? 6 : 2));
    }
    return plain + QString::fromUtf8(text);
}

double parseJsonNumber(QByteArrayView text)
{
    constexpr qsizetype exactDigits = 15;
    const bool isWhole =
        std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (!isWhole || text.size() > exactDigits)
        return textToNumber(QString::fromLatin1(text));
    double number = 0;
    for (const char digit : text)
        number = number * 10 + (digit - '0');
    return number;
}

// A repeated key keeps its first place and takes its last value.
void mergeRepeatedKeys(std::vector<Json::Member>& members)
{
    if (members.size() < 2)
        return;
    QHash<QString, size_t> places;
    places.reserve(qsizetype(members.size()));
    size_t kept = 0;
    for (const Json::Member& member : members) {
        const size_t place = places.value(member.key, kept);
        if (place == kept)
            places.insert(member.key, kept++);
        members[place] = member;
    }
    members.resize(kept);
}

} // namespace

Json::Iterator& Json::Iterator::operator++()
{
    m_node = m_document->m_nodes[m_node].nextSibling;
    return *this;
}

template <typename Visit>
void Json::forEachMember(Visit visit) const
{
    if (!isObject())
        return;
    const auto& nodes = m_document->m_nodes;
    for (quint32 key = m_node + 1; key < nodes[m_node].nextSibling; key = nodes[key + 1].nextSibling)
        visit(Json(m_document, key), Json(m_document, key + 1));
}

Json::Type Json::type() const
{
    return m_document ? m_document->m_nodes[m_node].type : Type::Missing;
}

QByteArrayView Json::source() const
{
    if (!m_document)
        return {};
    const JsonDocument::Node& node = m_document->m_nodes[m_node];
    return {m_document->m_text.constData() + node.begin, qsizetype(node.end - node.begin)};
}

bool Json::spells(QByteArrayView text) const
{
    if (!isString())
        return false;
    if (m_document->m_nodes[m_node].hasEscapes)
        return toText().toUtf8() == text;
    return source().sliced(1).chopped(1) == text;
}

bool Json::toBool(bool fallback) const
{
    if (type() == Type::True || spells("true"))
        return true;
    if (type() == Type::False || spells("false"))
        return false;
    return isNumber() ? toNumber() != 0 : fallback;
}

double Json::toNumber(double fallback) const
{
    if (!isNumber() && !isString())
        return fallback;
    const double number = toValue().toNumberOrNaN();
    return std::isfinite(number) ? number : fallback;
}

QString Json::toText() const
{
    if (!isString())
        return toValue().toText();
    const QByteArrayView text = source().sliced(1).chopped(1);
    if (m_document->m_nodes[m_node].hasEscapes)
        return withoutEscapes(text);
    return QString::fromUtf8(text);
}

Value Json::toValue() const
{
    switch (type()) {
    case Type::Number:
        return parseJsonNumber(source());
    case Type::String:
        return toText();
    case Type::True:
        return true;
    case Type::False:
        return false;
    default:
        return QString();
    }
}

// The parser takes NaN, 007 and stray bytes, for any of which QJsonDocument would refuse all the rest.
QByteArray Json::strictSource() const
{
    const auto& nodes = m_document->m_nodes;
    QByteArray text;
    const char* copied = source().begin();
    for (quint32 node = m_node; node < nodes[m_node].nextSibling; ++node) {
        if (const Json part(m_document, node); part.isString() || part.isNumber()) {
            text.append(QByteArrayView(copied, part.source().begin()));
            text.append(JsonWriter().value(part.toValue()).bytes());
            copied = part.source().end();
        }
    }
    return text.append(QByteArrayView(copied, source().end()));
}

QJsonObject Json::otherMembers(std::initializer_list<QByteArrayView> known) const
{
    // Through text, because inserting into a QJsonObject is quadratic.
    QByteArray text;
    forEachMember([&](Json key, Json value) {
        if (std::ranges::none_of(known, [&](QByteArrayView name) { return key.spells(name); }))
            text += (text.isEmpty() ? '{' : ',') + key.strictSource() + ':' + value.strictSource();
    });
    return text.isEmpty() ? QJsonObject() : QJsonDocument::fromJson(text + '}').object();
}

Json::Iterator Json::begin() const
{
    return isArray() ? Iterator(m_document, m_node + 1) : end();
}

Json::Iterator Json::end() const
{
    return {m_document, m_document ? m_document->m_nodes[m_node].nextSibling : 0};
}

qsizetype Json::size() const
{
    qsizetype count = 0;
    for ([[maybe_unused]] const Json item : *this)
        ++count;
    forEachMember([&](Json, Json) { ++count; });
    return count;
}

Json Json::at(qsizetype index) const
{
    for (const Json item : *this) {
        if (index-- == 0)
            return item;
    }
    return {};
}

Json Json::operator[](QByteArrayView key) const
{
    Json found;
    forEachMember([&](Json name, Json value) {
        if (name.spells(key))
            found = value;
    });
    return found;
}

std::vector<Json::Member> Json::members() const
{
    std::vector<Member> members;
    bool hasIndices = false;
    forEachMember([&](Json key, Json value) {
        members.push_back({key.toText(), value});
        hasIndices = hasIndices || isArrayIndex(members.back().key);
    });
    mergeRepeatedKeys(members);
    if (hasIndices) {
        const auto firstWord = std::stable_partition(
            members.begin(), members.end(), [](const Member& member) { return isArrayIndex(member.key); });
        std::ranges::sort(members.begin(), firstWord, {},
                          [](const Member& member) { return member.key.toUInt(); });
    }
    return members;
}

bool isArrayIndex(QStringView key)
{
    constexpr qulonglong firstNonIndex = 0xFFFF'FFFF;
    if (key.isEmpty() || key.size() > 10 || (key.size() > 1 && key.front() == u'0'))
        return false;
    return std::ranges::all_of(key, [](QChar letter) { return letter >= u'0' && letter <= u'9'; })
           && key.toULongLong() < firstNonIndex;
}

} // namespace windfall
