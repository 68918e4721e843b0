#include "interpreter/measuring/csv.h"

#include "blocks/number_text.h"

#include "blocks/memory_room.h"
#include "blocks/notation/text_encoding.h"
#include <QCoreApplication>
#include <QLocale>
#include <QStringConverter>
#include <algorithm>
#include <cmath>

namespace windfall {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(Table)
};

constexpr qsizetype mostTableMegabytes = byMemory(200, 50);
constexpr qsizetype roomForHeadings = 100;

// Spreadsheets skip white space first, and East Asian ones take the full-width signs too.
bool beginsLikeFormula(const QString& text)
{
    const auto first =
        std::ranges::find_if(text, [](QChar letter) { return letter.isPrint() && !letter.isSpace(); });
    return first != text.end() && QStringView(u"=+-@＝＋－＠").contains(*first);
}

} // namespace

Error tooManyRows(qsizetype mostRows)
{
    return {TableText::tr("It has more than %1 rows. Save a shorter part of it.")
                .arg(QLocale().toString(mostRows))};
}

Result<QString> tableText(const QByteArray& bytes, const QString& otherEncoding, qsizetype mostRows)
{
    if (std::max(bytes.count('\n'), bytes.count('\r')) > mostRows + roomForHeadings)
        return tooManyRows(mostRows);
    if (bytes.size() > mostTableMegabytes << 20)
        return Error{
            TableText::tr("It is larger than %1 MB. Save a shorter part of it.").arg(mostTableMegabytes)};
    if (bytes.startsWith("PK\x03\x04"))
        return Error{TableText::tr("It is a spreadsheet's own file. Open it there, and save it as CSV.")};
    const bool isUnicode = bytes.isValidUtf8() || QStringConverter::encodingForData(bytes);
    Result<QString> text = decodeText(bytes, isUnicode ? QString() : otherEncoding);
    if (!text)
        return text;
    text->replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    if (text->endsWith(u'\n'))
        text->chop(1);
    return text;
}

std::optional<QChar> likeliestSeparator(QStringView text)
{
    constexpr int rowsLookedAt = 500;
    std::array<int, cellSeparators.size()> rowsParted{};
    std::array<bool, cellSeparators.size()> isInRow{};
    bool isQuoted = false;
    int rows = 0;
    for (qsizetype at = 0; at < text.size() && rows < rowsLookedAt; ++at) {
        isQuoted ^= text[at] == u'"';
        if (text[at] == u'\n') {
            ++rows;
            isInRow = {};
            isQuoted = false;
        }
        for (size_t index = 0; index < cellSeparators.size() && !isQuoted; ++index) {
            if (text[at] == QLatin1Char(cellSeparators.at(index)) && !std::exchange(isInRow.at(index), true))
                ++rowsParted.at(index);
        }
    }
    // Decimal commas part as many rows as the true separator does, and a title may have a comma too.
    const int most = std::ranges::max(rowsParted);
    for (size_t index = 0; index < cellSeparators.size(); ++index) {
        if (2 * rowsParted.at(index) > most)
            return QLatin1Char(cellSeparators.at(index));
    }
    return std::nullopt;
}

bool CsvReader::readRow()
{
    if (m_at > m_text.size() || m_text.isEmpty())
        return false;
    m_letters.clear();
    m_cellEnds.clear();
    m_line = ++m_linesPassed;
    bool isBlank = true;
    for (; m_at < m_text.size() && m_text[m_at] != u'\n'; ++m_at) {
        const QChar letter = m_text[m_at];
        if (letter == m_separator) {
            m_cellEnds.push_back(qsizetype(m_letters.size()));
            isBlank = true;
        } else if (letter == u'"' && isBlank && m_text.indexOf(u'"', m_at + 1) >= 0) {
            m_letters.resize(m_cellEnds.empty() ? 0 : size_t(m_cellEnds.back()));
            readQuoted();
            isBlank = false;
        } else {
            m_letters += letter.unicode();
            isBlank = isBlank && letter == u' ';
        }
    }
    m_cellEnds.push_back(qsizetype(m_letters.size()));
    ++m_at;
    return true;
}

// From the opening mark to the closing one.
void CsvReader::readQuoted()
{
    for (++m_at; m_at < m_text.size(); ++m_at) {
        if (m_text[m_at] == u'"' && !m_text.sliced(m_at + 1).startsWith(u'"'))
            return;
        m_at += int(m_text[m_at] == u'"');
        m_linesPassed += int(m_text[m_at] == u'\n');
        m_letters += m_text[m_at].unicode();
    }
}

QStringView CsvReader::cell(qsizetype index) const
{
    const qsizetype start = index == 0 ? 0 : m_cellEnds[size_t(index - 1)];
    return QStringView(m_letters).sliced(start, m_cellEnds[size_t(index)] - start);
}

QStringList CsvReader::cells() const
{
    QStringList all;
    for (qsizetype index = 0; index < cellCount(); ++index)
        all.append(cell(index).toString());
    return all;
}

QList<QStringList> readTable(QStringView text, QChar separator)
{
    QList<QStringList> rows;
    for (CsvReader reader(text, separator); reader.readRow();)
        rows.append(reader.cells());
    return rows;
}

void CsvWriter::addText(const QString& text)
{
    // Where the semicolon parts cells, quotes count only at a cell's start. So a piece after a semicolon or
    // a line break may become a cell of its own, and is guarded like one.
    QString cell;
    qsizetype start = 0;
    for (qsizetype end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !QStringView(u";\t\r\n").contains(text[end]))
            continue;
        const QString piece = text.mid(start, end + 1 - start);
        cell += beginsLikeFormula(piece) ? u'\'' + piece : piece;
        start = end + 1;
    }
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar letter) { return QStringView(u",;\"\t\r\n").contains(letter); });
    addCell(needsQuotes ? u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"' : cell);
}

void CsvWriter::addNumber(double number)
{
    QString cell = std::isfinite(number) ? numberToText(number) : QString();
    addCell(m_style == CsvStyle::DecimalComma ? cell.replace(u'.', u',') : cell);
}

void CsvWriter::endRow()
{
    m_bytes += "\r\n";
    m_isInRow = false;
}

void CsvWriter::addCell(const QString& cell)
{
    if (std::exchange(m_isInRow, true))
        m_bytes += separatorOf(m_style);
    m_bytes += cell.toUtf8();
}

} // namespace windfall
