#pragma once

#include <QDialog>

class QButtonGroup;
class QTableWidget;

namespace windfall {

// Shows the start of a table, and asks what parts its cells and which column is wanted. Only the user can say
// whether `Erde;9,81` has a comma in a number or between two cells.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(const QString& table, QWidget* parent);

    // A line feed if whole lines are wanted.
    QChar separator() const;
    int column() const;

private:
    void showRows();

    QString m_start;
    QButtonGroup* m_separators;
    QTableWidget* m_rows;
};

} // namespace windfall
