#include "app/classroom/class_table.h"

#include "app/theme/icons.h"
#include "app/theme/theme.h"
#include "app/theme/widgets.h"

#include <QHeaderView>

namespace windfall {
namespace {

enum ClassColumn { FileColumn, ScoreColumn, FirstCheckColumn };
constexpr int sortKeyRole = Qt::UserRole;

class ClassRow : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return data(column, sortKeyRole).toDouble() < other.data(column, sortKeyRole).toDouble();
    }
};

} // namespace

ClassTable::ClassTable(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("The class"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({18, 18});
    setSortingEnabled(true);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
}

void ClassTable::startClass(const Exercise& exercise, const QList<Submission>& submissions)
{
    m_rows.clear();
    clear();
    m_checks = exercise.checks();
    QStringList headings = {tr("File"), tr("Score out of %1").arg(shortNumber(exercise.totalMarks()))};
    for (const Check& check : std::as_const(m_checks))
        headings.append(exercise.say(check.name, interfaceLanguage()));
    setColumnCount(int(headings.size()));
    setHeaderLabels(headings);
    header()->setMinimumSectionSize(90);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(FileColumn, QHeaderView::Interactive);
    header()->resizeSection(FileColumn, 250);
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
    const ThemeColours& colours = themeColours();
    QTreeWidgetItem& row = *m_rows[submission];
    row.setText(ScoreColumn, shortNumber(verdict.score(m_checks)));
    row.setData(ScoreColumn, sortKeyRole, verdict.score(m_checks));
    row.setFont(ScoreColumn, interfaceFont(13, QFont::Bold));
    if (verdict.problem != Problem::None) {
        row.setIcon(FileColumn, themeIcon("warning", colours.danger));
        row.setToolTip(FileColumn, plainToolTip(verdict.problemText()));
    }
    for (int check = 0; check < m_checks.size(); ++check) {
        const bool passed = verdict.results[check].passed;
        const int column = FirstCheckColumn + check;
        row.setIcon(column,
                    passed ? themeIcon("check", colours.success) : themeIcon("close", colours.danger));
        row.setData(column, Qt::AccessibleTextRole, passed ? tr("Passed") : tr("Missed"));
        row.setData(column, sortKeyRole, int(passed));
    }
}

} // namespace windfall
