#pragma once

#include <QByteArray>
#include <QString>

namespace windfall {

// Writes CSV that a spreadsheet opens cleanly: UTF-8 with a byte order mark, so that Chinese survives, and
// no cell that would run as a formula.
//
//     CsvWriter csv;
//     csv.addText(name);
//     csv.addNumber(score);
//     csv.endRow();
//     writeFile(path, csv.take());
class CsvWriter {
public:
    // Text that begins like a formula gets an apostrophe in front.
    void addText(const QString& text);
    // With every digit that it has. What is not finite leaves the cell empty.
    void addNumber(double number);
    void endRow();

    // What was written since the last call.
    QByteArray take() { return std::exchange(m_bytes, {}); }

private:
    void addCell(const QString& cell);

    QByteArray m_bytes = "\xEF\xBB\xBF";
    bool m_isInRow = false;
};

} // namespace windfall
