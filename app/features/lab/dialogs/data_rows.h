#pragma once

#include "projects/lab/data_table.h"

#include <QAbstractTableModel>

namespace windfall {

// A table of measurements for a view, with its numbers as they were understood.
class DataRows : public QAbstractTableModel {
public:
    DataRows(DataTable table, QObject* parent) : QAbstractTableModel(parent), m_table(std::move(table)) {}

    // The others are drawn pale.
    void markColumns(const QList<qsizetype>& columns);

    int rowCount(const QModelIndex& = {}) const override { return int(m_table.rowCount()); }
    int columnCount(const QModelIndex& = {}) const override { return int(m_table.columns.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    DataTable m_table;
    QList<qsizetype> m_marked;
};

} // namespace windfall
