#include "app/features/classroom/class_table.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace windfall {
namespace {

enum ClassColumn { FileColumn, ScoreColumn, FirstCheckColumn };
constexpr int sortKeyRole = Qt::UserRole;
constexpr int passedRole = Qt::UserRole + 1;

class ClassRow : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return data(column, sortKeyRole).toDouble() < other.data(column, sortKeyRole).toDouble();
    }
};

// A style sheet would draw an item's own icon twice.
class TickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant passed = index.data(passedRole); passed.isValid())
            (passed.toBool() ? m_tick : m_cross)
                .paint(painter, {option.rect.x() + 8, option.rect.center().y() - 8, 18, 18});
    }

private:
    QIcon m_tick = themeIcon("check", themeColours().success);
    QIcon m_cross = themeIcon("close", themeColours().danger);
};

} // namespace

ClassTable::ClassTable(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("The class"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setItemDelegate(new TickDelegate(this));
    setHeaderHidden(true);
    setSortingEnabled(true);
    header()->setSectionsMovable(false);
}

void ClassTable::startClass(const Exercise& exercise, const QList<Submission>& submissions)
{
    m_rows.clear();
    clear();
    m_checks = exercise.checks();
    QStringList headings = {tr("File"), tr("Score out of %1").arg(shortNumber(exercise.totalMarks()))};
    for (const Check& check : std::as_const(m_checks))
        headings.append(exercise.say(check.name, interfaceLanguage()));
    headings.append(tr("Problem"));
    setHeaderHidden(false);
    setColumnCount(int(headings.size()));
    setHeaderLabels(headings);
    header()->setMinimumSectionSize(90);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(FileColumn, QHeaderView::Interactive);
    header()->setSectionResizeMode(columnCount() - 1, QHeaderView::Interactive);
    header()->resizeSection(FileColumn, 200);
    sortByColumn(FileColumn, Qt::AscendingOrder);

    for (const Submission& submission : submissions) {
        auto* row = new ClassRow(QStringList{submission.name.simplified()});
        row->setData(FileColumn, sortKeyRole, m_rows.size());
        row->setToolTip(FileColumn, plainToolTip(submission.name));
        row->setSizeHint(FileColumn, {0, 28});
        m_rows.append(row);
    }
    addTopLevelItems(m_rows);
}

void ClassTable::showVerdict(qsizetype submission, const Verdict& verdict)
{
    QTreeWidgetItem& row = *m_rows[submission];
    row.setText(ScoreColumn, shortNumber(verdict.score(m_checks)));
    row.setData(ScoreColumn, sortKeyRole, verdict.score(m_checks));
    row.setFont(ScoreColumn, interfaceFont(13, QFont::Bold));
    if (const QString remarks = verdict.remarks().join(u'\n'); !remarks.isEmpty()) {
        const int column = columnCount() - 1;
        row.setText(column, remarks.simplified());
        row.setForeground(column, themeColours().danger);
        row.setForeground(FileColumn, themeColours().danger); // The last column may be out of view.
        row.setToolTip(column, plainToolTip(remarks));
        row.setData(column, sortKeyRole, 1 + int(verdict.problem));
    }
    for (int check = 0; check < m_checks.size(); ++check) {
        const bool passed = verdict.results[check].passed;
        const int column = FirstCheckColumn + check;
        row.setData(column, passedRole, passed);
        row.setData(column, Qt::AccessibleTextRole, passed ? tr("Passed") : tr("Missed"));
        row.setData(column, sortKeyRole, int(passed));
    }
}

} // namespace windfall
