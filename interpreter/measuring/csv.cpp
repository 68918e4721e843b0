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
    addCell(std::isfinite(number) ? numberToText(number) : QString());
}

void CsvWriter::endRow()
{
    m_bytes += "\r\n";
    m_isInRow = false;
}

void CsvWriter::addCell(const QString& cell)
{
    if (std::exchange(m_isInRow, true))
        m_bytes += ',';
    m_bytes += cell.toUtf8();
}

} // namespace windfall
