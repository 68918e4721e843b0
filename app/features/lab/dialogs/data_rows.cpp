#include "app/features/lab/dialogs/data_rows.h"

#include "app/features/lab/readings.h"
#include "app/ui/theme.h"

namespace windfall {

void DataRows::markColumns(const QList<qsizetype>& columns)
{
    m_marked = columns;
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::ForegroundRole});
}

QVariant DataRows::data(const QModelIndex& index, int role) const
{
    constexpr int digits = 7;
    if (role == Qt::DisplayRole)
        return amountText(m_table.columns[index.column()].values[index.row()], {}, digits);
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole)
        return m_marked.contains(index.column()) ? themeColours().text : themeColours().disabledText;
    return {};
}

QVariant DataRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_table.headings[section].text
                                                                    : QVariant();
}

} // namespace windfall
