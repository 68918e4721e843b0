#pragma once

#include "blocks/result.h"

#include <QByteArray>
#include <QStringList>

#include <array>
#include <optional>
#include <string>
#include <vector>

// The one reader and the one writer of tables, for measurements, lists, rosters and gradebooks.

namespace windfall {

// A spreadsheet that writes 9,81 cannot part its cells with commas too.
enum class CsvStyle { DecimalPoint, DecimalComma };
constexpr char separatorOf(CsvStyle style)
{
    return style == CsvStyle::DecimalComma ? ';' : ',';
}

constexpr qsizetype mostTableRows = 1'000'000;
// From the least to the most likely to stand inside a cell.
inline constexpr std::array<char, 3> cellSeparators = {'\t', ';', ','};

// The text of a table's file, with plain line feeds and none at the end. A file that is not Unicode is taken
// to be in `otherEncoding`, or refused without one. Errors call the file "it".
Result<QString> tableText(const QByteArray& bytes, const QString& otherEncoding = {},
                          qsizetype mostRows = mostTableRows);
Error tooManyRows(qsizetype mostRows = mostTableRows);

// The first of cellSeparators that parts most of the first rows. None if no row has any.
std::optional<QChar> likeliestSeparator(QStringView text);

// Reads a table as spreadsheets write it, a row at a time. Quotation marks protect separators and line
// breaks.
class CsvReader {
public:
    // The text must outlive the reader.
    CsvReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    // Whether there was another.
    bool readRow();
    qsizetype cellCount() const { return qsizetype(m_cellEnds.size()); }
    // Valid until the next row is read.
    QStringView cell(qsizetype index) const;
    QStringList cells() const;
    // On which the row begins, from 1.
    qsizetype line() const { return m_line; }

private:
    void readQuoted();

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_line = 0;
    qsizetype m_linesPassed = 0;
    std::u16string m_letters; // Of all the row's cells.
    std::vector<qsizetype> m_cellEnds;
};

QList<QStringList> readTable(QStringView text, QChar separator);

// Writes CSV that a spreadsheet opens cleanly: UTF-8 with a byte order mark, so that Chinese survives, and
// no cell that would run as a formula.
//
//     CsvWriter csv;
//     csv.addText(name);
//     csv.addNumber(score);
//     csv.endRow();
//     const QByteArray bytes = csv.take();
class CsvWriter {
public:
    explicit CsvWriter(CsvStyle style = CsvStyle::DecimalPoint) : m_style(style) {}

    // Text that begins like a formula gets an apostrophe in front.
    void addText(const QString& text);
    // With every digit that it has. What is not finite leaves the cell empty.
    void addNumber(double number);
    void endRow();

    // What was written since the last call.
    QByteArray take() { return std::exchange(m_bytes, {}); }

private:
    void addCell(const QString& cell);

    CsvStyle m_style;
    QByteArray m_bytes = "\xEF\xBB\xBF";
    bool m_isInRow = false;
};

} // namespace windfall
