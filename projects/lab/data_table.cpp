#include "projects/lab/data_table.h"

#include "blocks/memory_room.h"
#include "interpreter/measuring/csv.h"
#include "interpreter/measuring/series.h"
#include "projects/lab/cell_number.h"

#include <QCoreApplication>
#include <QLocale>

namespace windfall {
namespace {

struct DataText {
    Q_DECLARE_TR_FUNCTIONS(DataTable)
};

using CellKind = CellNumber::Kind;

constexpr qsizetype mostColumns = 1000;
constexpr qsizetype mostCells = byMemory(40'000'000, 10'000'000);
constexpr qsizetype mostRowsAbove = 1000;

bool isComment(const CsvReader& row)
{
    return row.cell(0).startsWith(u'#') && CellNumber::of(row.cell(0)).kind != CellKind::Gap;
}

enum class RowKind { Empty, Remark, Names, Numbers };

// "Frames, 30" above a table is no row of it, and "ball, 0.1, 2" is one.
RowKind kindOfRow(const CsvReader& row)
{
    qsizetype numbers = 0;
    qsizetype words = 0;
    for (qsizetype column = 0; column < std::min(row.cellCount(), mostColumns); ++column) {
        const CellKind kind = CellNumber::of(row.cell(column)).kind;
        numbers += int(kind == CellKind::Number || kind == CellKind::Garbled);
        words += int(kind == CellKind::Word);
    }
    if (numbers == 0)
        return words == 0 ? RowKind::Empty : words == 1 ? RowKind::Remark : RowKind::Names;
    return !isComment(row) && (numbers > words || numbers >= 2) ? RowKind::Numbers : RowKind::Remark;
}

struct TableTop {
    QList<QStringList> rows;
    qsizetype firstLineOfNumbers = 0;
};

// A title may be a year or a date, so one row of numbers with names under it is not yet the table.
TableTop topOf(QStringView text, QChar separator)
{
    TableTop top;
    qsizetype rowsAbove = 0;
    for (CsvReader row(text, separator); top.rows.size() < mostRowsAbove && row.readRow();) {
        const RowKind kind = kindOfRow(row);
        if (kind == RowKind::Numbers && top.firstLineOfNumbers > 0)
            break;
        if (kind == RowKind::Numbers || (kind == RowKind::Names && !isComment(row))) {
            top.firstLineOfNumbers = kind == RowKind::Numbers ? row.line() : 0;
            rowsAbove = top.rows.size();
        }
        if (kind != RowKind::Empty)
            top.rows.append(row.cells().mid(0, mostColumns));
    }
    top.rows.resize(rowsAbove);
    return top;
}

struct Sighting {
    qsizetype line = 0;
    QString cell;

    void noteFirst(const CsvReader& row, qsizetype column)
    {
        if (line == 0)
            *this = {row.line(), row.cell(column).left(40).toString().simplified()};
    }
    QString fill(const QString& sentence, const Heading& heading) const
    {
        return sentence.arg(QString::number(line), cell, heading.text);
    }
};

// What the cells of a table or a column have shown of a comma or a point.
struct MarkUse {
    bool isDecimal = false;
    bool partsThousands = false;
    bool isSeen = false;
};

struct MarkUses {
    MarkUse comma;
    MarkUse point;

    MarkUse& of(QChar mark) { return mark == u',' ? comma : point; }
    void note(const CellNumber& number)
    {
        if (!number.decimalMark.isNull()) {
            of(number.decimalMark).isSeen = true;
            of(number.decimalMark).isDecimal |= !number.mayBeThousands;
        }
        if (number.thousandsMark == u',' || number.thousandsMark == u'.')
            of(number.thousandsMark).partsThousands = true;
    }
};

class ColumnReading {
public:
    bool hasNumbers() const { return m_hasNumbers; }
    const QString& unit() const { return m_unit; }

    void add(const CellNumber& number, qsizetype rowIndex, const CsvReader& row, qsizetype column)
    {
        if (number.kind == CellKind::Gap)
            return;
        if (!m_hasNumbers && number.kind == CellKind::Number)
            m_unit = number.unit;
        const bool hasOtherUnit = !number.unit.isEmpty() && !m_unit.isEmpty() && number.unit != m_unit;
        if (number.kind != CellKind::Number || hasOtherUnit) {
            m_odd.noteFirst(row, column);
            if (number.kind != CellKind::Word && ++m_garbledCount == 1)
                m_garbled.noteFirst(row, column);
            return;
        }
        m_hasNumbers = true;
        m_values.resize(rowIndex, notMeasured);
        m_values.append(number.value);
        if (number.mayBeThousands)
            (number.decimalMark == u',' ? m_commaRows : m_pointRows).append(rowIndex);
        if (number.mayBeThousands && number.decimalMark == u',')
            m_unclear.noteFirst(row, column);
    }

    DataColumn finish(qsizetype rowCount, const Heading& heading, const MarkUses& marks, QChar separator)
    {
        m_values.resize(rowCount, notMeasured);
        DataColumn column;
        if (marks.point.partsThousands && !marks.point.isDecimal)
            readAsThousands(m_pointRows);
        if (!marks.comma.isDecimal
            && (marks.comma.partsThousands || (marks.point.isSeen && separator == u',')))
            readAsThousands(m_commaRows);
        else if (!marks.comma.isDecimal && !m_commaRows.isEmpty()
                 && (marks.point.isSeen || separator == u','))
            column.doubt = {m_unclear.fill(
                DataText::tr("Line %1 has \"%2\" under \"%3\". That comma could mark thousands or a "
                             "fraction. Save the numbers without thousands marks, and with decimal points."),
                heading)};
        // One spoilt cell is a gap. More are a way of writing numbers that would be misread.
        if (!m_hasNumbers && m_garbledCount == 0)
            column.doubt = {DataText::tr("There are no numbers under \"%1\".").arg(heading.text)};
        else if (m_garbledCount > 1 || !m_hasNumbers)
            column.doubt = {m_garbled.fill(DataText::tr("Line %1 has \"%2\" under \"%3\". Write plain "
                                                        "numbers there, like -1.5, all in one unit."),
                                           heading)};
        if (m_odd.line > 0)
            column.remark = m_odd.fill(
                DataText::tr("Line %1 has \"%2\" under \"%3\". Rows without a number there are left out."),
                heading);
        column.values = std::move(m_values);
        return column;
    }

private:
    void readAsThousands(const QList<qsizetype>& rows)
    {
        for (const qsizetype row : rows)
            m_values[row] = std::round(m_values[row] * 1000);
    }

    QList<double> m_values;
    QList<qsizetype> m_commaRows; // Of numbers like 1,234.
    QList<qsizetype> m_pointRows;
    QString m_unit;
    Sighting m_odd;
    Sighting m_garbled;
    Sighting m_unclear;
    qsizetype m_garbledCount = 0;
    bool m_hasNumbers = false;
};

class TableReading {
public:
    Result<> add(const CsvReader& row)
    {
        if (isComment(row))
            return {};
        if (row.cellCount() > mostColumns)
            return Error{
                DataText::tr("It has more than %1 columns. Save only those that you need.").arg(mostColumns)};
        m_cells.clear();
        for (qsizetype column = 0; column < row.cellCount(); ++column)
            m_cells.push_back(CellNumber::of(row.cell(column)));
        const auto isNumeric = [](const CellNumber& cell) {
            return cell.kind == CellKind::Number || cell.kind == CellKind::Garbled;
        };
        if (std::ranges::none_of(m_cells, isNumeric))
            return {};
        m_columns.resize(std::max(m_columns.size(), m_cells.size()));
        for (size_t column = 0; column < m_cells.size(); ++column) {
            m_marks.note(m_cells[column]);
            m_columns[column].add(m_cells[column], m_rowCount, row, qsizetype(column));
        }
        if (++m_rowCount > mostTableRows)
            return tooManyRows();
        if (m_rowCount * qsizetype(m_columns.size()) > mostCells) {
            return Error{DataText::tr("It has more than %1 cells. Save only the columns that you need.")
                             .arg(QLocale().toString(mostCells))};
        }
        return {};
    }

    Result<DataTable> finish(const QList<QStringList>& rowsAbove, QChar separator)
    {
        // Separators at the ends of lines make columns of nothing.
        const auto isNamed = [&](size_t column) {
            return std::ranges::any_of(rowsAbove, [&](const QStringList& row) {
                return !row.value(qsizetype(column)).trimmed().isEmpty();
            });
        };
        while (!m_columns.empty() && !m_columns.back().hasNumbers() && !isNamed(m_columns.size() - 1))
            m_columns.pop_back();
        QList<Heading> headings = headingsIn(rowsAbove, qsizetype(m_columns.size()));
        // Bare decimal commas between bare commas make more cells than there are names, all of them whole.
        const qsizetype named = rowsAbove.isEmpty() ? mostColumns : rowsAbove.last().size();
        if (separator == u',' && !m_marks.point.isSeen && named < headings.size()
            && m_columns[size_t(named)].hasNumbers()) {
            return Error{
                DataText::tr("Its rows have more cells than it has headings. If its numbers have decimal "
                             "commas, save it with semicolons or tabs between the cells.")};
        }
        DataTable table;
        for (qsizetype index = 0; index < headings.size(); ++index) {
            ColumnReading& column = m_columns[size_t(index)];
            if (headings[index].unit.isEmpty())
                headings[index].unit = column.unit();
            table.headings.append(headings[index]);
            table.columns.append(column.finish(m_rowCount, headings[index], m_marks, separator));
        }
        return table;
    }

private:
    std::vector<CellNumber> m_cells; // Of the present row.
    std::vector<ColumnReading> m_columns;
    MarkUses m_marks;
    qsizetype m_rowCount = 0;
};

} // namespace

Result<Points> DataTable::pointsOf(qsizetype xColumn, qsizetype yColumn) const
{
    for (const qsizetype column : {xColumn, yColumn}) {
        if (const std::optional<Error>& doubt = columns[column].doubt)
            return *doubt;
    }
    Points points;
    for (qsizetype row = 0; row < rowCount(); ++row) {
        if (const QPointF point(columns[xColumn].values[row], columns[yColumn].values[row]);
            isMeasured(point))
            points.append(point);
    }
    return points;
}

Result<DataTable> readDataTable(const QByteArray& bytes, const QString& otherEncoding)
{
    const Result<QString> text =
        tableText(bytes, otherEncoding.isEmpty() ? QStringLiteral("ISO-8859-1") : otherEncoding);
    if (!text)
        return text.error();
    if (QStringView(*text).trimmed().isEmpty())
        return Error{DataText::tr("It is empty.")};
    const Error oneColumn{
        DataText::tr("It has only one column. Between the cells there must be commas, semicolons or tabs.")};
    const std::optional<QChar> separator = likeliestSeparator(*text);
    if (!separator)
        return oneColumn;
    const TableTop top = topOf(*text, *separator);
    if (top.firstLineOfNumbers == 0)
        return Error{DataText::tr("It has no rows of numbers.")};
    TableReading reading;
    for (CsvReader row(*text, *separator); row.readRow();) {
        if (const Result<> added = row.line() < top.firstLineOfNumbers ? Result<>() : reading.add(row);
            !added)
            return added.error();
    }
    Result<DataTable> table = reading.finish(top.rows, *separator);
    return table && table->columns.size() < 2 ? oneColumn : table;
}

} // namespace windfall
