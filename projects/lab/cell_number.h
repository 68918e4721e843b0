#pragma once

#include <QString>

namespace windfall {

// What one cell of a table of measurements holds, in any of the ways that programs and people write numbers.
struct CellNumber {
    enum class Kind {
        Gap, // Empty, NaN, a dash, a spreadsheet's error.
        Word,
        Garbled, // It begins like a number: 12:30, (4.5), 3-.
        Number,
    };

    Kind kind = Kind::Gap;
    double value = 0;
    QChar decimalMark;   // Null if it has none.
    QChar thousandsMark; // Only where the cell leaves no doubt: 1,234.5 or 1,234,567.
    // 1,234 or 1.234. It is read as a fraction, and only the rest of the table can tell better.
    bool mayBeThousands = false;
    QString unit; // Typed after the number.

    static CellNumber of(QStringView cell);
};

} // namespace windfall
