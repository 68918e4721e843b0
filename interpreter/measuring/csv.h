#pragma once

#include <QByteArray>
#include <QStringList>

namespace windfall {

// A spreadsheet that writes 9,81 cannot part its cells with commas too.
enum class CsvStyle { DecimalPoint, DecimalComma };
constexpr char separatorOf(CsvStyle style)
{
    return style == CsvStyle::DecimalComma ? ';' : ',';
}

// The rows of a table as spreadsheets write it. Quotation marks protect separators and line breaks.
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
