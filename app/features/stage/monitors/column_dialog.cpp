#include "app/features/stage/monitors/column_dialog.h"

#include "app/ui/widgets.h"
#include "interpreter/measuring/csv.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QRadioButton>
#include <QTableWidget>

namespace windfall {
namespace {

constexpr qsizetype lettersShown = 20'000;
constexpr qsizetype rowsShown = 30;
constexpr qsizetype columnsShown = 200;

} // namespace

ColumnDialog::ColumnDialog(const QString& table, QWidget* parent)
    : QDialog(parent), m_start(table.left(lettersShown)), m_separators(new QButtonGroup(this)),
      m_rows(new QTableWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import List"));
    resize(600, 380);

    auto* choices = new QHBoxLayout;
    choices->addWidget(plainLabel(tr("Between the cells are"), this, Role::Muted));
    const QStringList names = {tr("Tabs"), tr("Semicolons ( ; )"), tr("Commas ( , )")};
    for (size_t index = 0; index < cellSeparators.size(); ++index) {
        auto* button = new QRadioButton(names[qsizetype(index)]);
        m_separators->addButton(button, cellSeparators[index]);
        choices->addWidget(button);
    }
    auto* nothing = new QRadioButton(tr("Nothing"));
    nothing->setToolTip(plainToolTip(tr("Each whole line becomes an item")));
    m_separators->addButton(nothing, '\n');
    choices->addWidget(nothing);
    choices->addStretch();
    m_separators->button(likeliestSeparator(m_start).value_or(u'\n').unicode())->setChecked(true);

    m_rows->setAccessibleName(tr("Columns"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionBehavior(QAbstractItemView::SelectColumns);
    m_rows->setSelectionMode(QAbstractItemView::SingleSelection);
    m_rows->setTabKeyNavigation(false);
    m_rows->verticalHeader()->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setRole(buttons->button(QDialogButtonBox::Ok), Role::Primary);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(tr("Click the column that should go into the list."), this, Role::Strong));
    layout->addWidget(m_rows);
    layout->addLayout(choices);
    layout->addWidget(buttons);

    connect(m_separators, &QButtonGroup::idClicked, this, &ColumnDialog::showRows);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showRows();
    m_rows->setFocus();
}

QChar ColumnDialog::separator() const
{
    return QChar(m_separators->checkedId());
}

int ColumnDialog::column() const
{
    return m_rows->currentColumn();
}

void ColumnDialog::showRows()
{
    QList<QStringList> rows;
    if (separator() == u'\n') {
        for (const QString& line : m_start.split(u'\n').mid(0, rowsShown))
            rows.append({line});
    } else {
        rows = readTable(m_start, separator()).mid(0, rowsShown);
    }
    m_rows->clear();
    m_rows->setRowCount(int(rows.size()));
    m_rows->setColumnCount(
        int(std::min(std::ranges::max(rows, {}, &QStringList::size).size(), columnsShown)));
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        for (int column = 0; column < m_rows->columnCount(); ++column)
            m_rows->setItem(row, column, new QTableWidgetItem(rows[row].value(column)));
    }
    m_rows->setCurrentCell(0, 0);
}

} // namespace windfall
