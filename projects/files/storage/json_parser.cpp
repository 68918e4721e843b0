#include "projects/files/limits.h"
#include "projects/files/storage/json.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <cctype>

namespace windfall {

// Checks a document's text and lists its nodes. It relies on the zero that ends every QByteArray.
class JsonParser {
    Q_DECLARE_TR_FUNCTIONS(JsonParser)

public:
    explicit JsonParser(JsonDocument& document)
        : m_nodes(document.m_nodes), m_start(document.m_text.constData()),
          m_end(m_start + document.m_text.size()), m_at(m_start)
    {
    }

    Result<> parse()
    {
        if (values() && next() == 0 && m_at == m_end)
            return {};
        return m_overLimit ? *m_overLimit : syntaxError();
    }

private:
    // An array or object whose end is still to come.
    struct Container {
        size_t node = 0;
        qsizetype keys = 0;
    };

    // Scratch 2 spends two arrays on each level of blocks.
    static constexpr size_t deepest = 2 * limits::nesting + 20;

    static bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

    char next()
    {
        while (*m_at == ' ' || *m_at == '\n' || *m_at == '\r' || *m_at == '\t')
            ++m_at;
        return *m_at;
    }

    bool take(char expected)
    {
        if (next() != expected)
            return false;
        ++m_at;
        return true;
    }

    bool refuse(const QString& reason)
    {
        m_overLimit = Error{reason};
        return false;
    }

    bool isInObject() const { return m_nodes[m_open.back().node].type == Json::Type::Object; }
    char closer() const { return isInObject() ? '}' : ']'; }

    // The one value of the text, and all that it holds.
    bool values()
    {
        do {
            const size_t depth = m_open.size();
            if ((depth > 0 && isInObject() && !key()) || !beginValue())
                return false;
            if (m_open.size() > depth && next() != closer())
                continue;
            for (; !m_open.empty() && take(closer()); m_open.pop_back())
                endValue(m_open.back().node);
            if (!m_open.empty() && !take(','))
                return false;
        } while (!m_open.empty());
        return true;
    }

    bool key()
    {
        if (++m_open.back().keys > limits::jsonKeys)
            return refuse(tr("One of its tables has more than %L1 entries.").arg(limits::jsonKeys));
        return next() == '"' && beginValue() && take(':');
    }

    // An array or object is left open. Any other value is read to its end.
    bool beginValue()
    {
        if (m_open.size() > deepest)
            return refuse(tr("Its blocks are nested more than %1 deep.").arg(limits::nesting));
        if (qsizetype(m_nodes.size()) >= limits::jsonValues)
            return refuse(tr("It holds more than %L1 values.").arg(limits::jsonValues));
        next();
        const size_t index = m_nodes.size();
        m_nodes.push_back({.begin = quint32(m_at - m_start)});
        const Json::Type type = content();
        m_nodes[index].type = type;
        if (type == Json::Type::Array || type == Json::Type::Object)
            m_open.push_back({index});
        else
            endValue(index);
        return type != Json::Type::Missing;
    }

    void endValue(size_t index)
    {
        m_nodes[index].end = quint32(m_at - m_start);
        m_nodes[index].nextSibling = quint32(m_nodes.size());
    }

    Json::Type content()
    {
        using enum Json::Type;
        switch (*m_at) {
        case '"':
            return string() ? String : Missing;
        case '[':
            ++m_at;
            return Array;
        case '{':
            ++m_at;
            return Object;
        case 't':
            return word("true") ? True : Missing;
        case 'f':
            return word("false") ? False : Missing;
        case 'n':
            return word("null") ? Null : Missing;
        default:
            return number() ? Number : Missing;
        }
    }

    bool string()
    {
        for (++m_at; m_at < m_end && *m_at != '"'; ++m_at) {
            if (*m_at == '\\' && !escape())
                return false;
        }
        return take('"');
    }

    bool escape()
    {
        m_nodes.back().hasEscapes = true;
        if (*++m_at != 'u')
            return std::string_view(R"("\/bfnrt)").find(*m_at) != std::string_view::npos;
        for (int digit = 0; digit < 4; ++digit) {
            if (!std::isxdigit(uchar(*++m_at)))
                return false;
        }
        return true;
    }

    bool word(QByteArrayView expected)
    {
        if (!QByteArrayView(m_at, m_end).startsWith(expected))
            return false;
        m_at += expected.size();
        return true;
    }

    bool digits()
    {
        const char* const first = m_at;
        while (isDigit(*m_at))
            ++m_at;
        return m_at > first;
    }

    bool number()
    {
        m_at += *m_at == '-';
        // Scratch 2 wrote these two although JSON does not have them.
        if (!digits())
            return word("Infinity") || word("NaN");
        if (*m_at == '.') {
            ++m_at;
            if (!digits())
                return false;
        }
        if (*m_at != 'e' && *m_at != 'E')
            return true;
        ++m_at;
        m_at += *m_at == '+' || *m_at == '-';
        return digits();
    }

    Error syntaxError() const
    {
        if (m_start == m_end)
            return {tr("It is empty.")};
        if (m_at >= m_end)
            return {tr("Its JSON text stops before the end.")};
        const QByteArrayView before(m_start, m_at);
        const qsizetype lineStart = before.lastIndexOf('\n') + 1;
        constexpr qsizetype quotedBytes = 16;
        const QString quoted =
            QString::fromUtf8(m_at, std::min<qsizetype>(m_end - m_at, quotedBytes)).simplified();
        return {tr("Its JSON text has a mistake in line %1, column %2, where it says: %3")
                    .arg(before.count('\n') + 1)
                    .arg(QString::fromUtf8(before.sliced(lineStart)).size() + 1)
                    .arg(quoted)};
    }

    std::vector<JsonDocument::Node>& m_nodes;
    const char* m_start;
    const char* m_end;
    const char* m_at;
    std::vector<Container> m_open;
    std::optional<Error> m_overLimit;
};

Result<JsonDocument> JsonDocument::parse(QByteArray text)
{
    if (text.size() > limits::jsonBytes) {
        return Error{QCoreApplication::translate("JsonParser", "Its JSON text is longer than %1 MB.")
                         .arg(limits::jsonBytes / limits::megabyte)};
    }
    if (const auto marked = QStringConverter::encodingForData(text))
        text = QString(QStringDecoder(*marked).decode(text)).toUtf8();
    text.detach(); // A view of raw data has no closing zero.

    JsonDocument document;
    document.m_text = std::move(text);
    if (const Result<> parsed = JsonParser(document).parse(); !parsed)
        return parsed.error();
    return document;
}

} // namespace windfall
