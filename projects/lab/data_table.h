#pragma once

#include "interpreter/measuring/fit.h"
#include "projects/lab/data_headings.h"

namespace windfall {

struct DataColumn {
    QList<double> values; // One for each row of the table. NaN where there is no number.
    // Why its numbers cannot be trusted, if they cannot.
    std::optional<Error> doubt;
    // That a cell was taken for a gap though it is not empty. Empty if none was.
    QString remark;
};

// Measurements as Tracker, phyphox, Vernier, PASCO and spreadsheets save them.
struct DataTable {
    QList<Heading> headings;
    QList<DataColumn> columns;

    qsizetype rowCount() const { return columns.isEmpty() ? 0 : columns.first().values.size(); }
    // The rows in which both have a number.
    Result<Points> pointsOf(qsizetype xColumn, qsizetype yColumn) const;
};

// A file that is not Unicode is read as Latin-1 unless another encoding is named. Errors call the file "it".
Result<DataTable> readDataTable(const QByteArray& bytes, const QString& otherEncoding = {});

} // namespace windfall
