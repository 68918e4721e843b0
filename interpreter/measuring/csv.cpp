#include "interpreter/measuring/csv.h"

#include "blocks/number_text.h"

#include <algorithm>
#include <cmath>

namespace windfall {
namespace {

// Spreadsheets skip white space first, and East Asian ones take the full-width signs too.
bool beginsLikeFormula(const QString& text)
{
    const auto first =
        std::ranges::find_if(text, [](QChar letter) { return letter.isPrint() && !letter.isSpace(); });
    return first != text.end() && QStringView(u"=+-@＝＋－＠").contains(*first);
}

} // namespace

QList<QStringList> readTable(QStringView text, QChar separator)
{
    if (text.isEmpty())
        return {};
    QList<QStringList> rows = {{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        QString& cell = rows.last().last();
        if (letter == u'"' && isQuoted && text.sliced(at + 1).startsWith(u'"'))
            cell += text[++at];
        else if (letter == u'"' && (isQuoted || cell.isEmpty()))
            isQuoted = !isQuoted;
        else if (letter == separator && !isQuoted)
            rows.last().append(QString());
        else if (letter == u'\n' && !isQuoted)
            rows.append(QStringList{QString()});
        else
            cell += letter;
    }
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
