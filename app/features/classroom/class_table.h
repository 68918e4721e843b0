#pragma once

#include "projects/classroom/checks/verdict.h"
#include "projects/classroom/marking/submissions.h"

#include <QTreeWidget>

namespace windfall {

// A row for each submission, with its score and a tick or cross for each check. A click on a heading sorts.
class ClassTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ClassTable(QWidget* parent = nullptr);

    void startClass(const Exercise& exercise, const QList<Submission>& submissions);
    void showVerdict(qsizetype submission, const Verdict& verdict);
    // An index into the submissions, or -1.
    qsizetype chosenSubmission() const { return m_rows.indexOf(currentItem()); }

private:
    QList<Check> m_checks;
    QList<QTreeWidgetItem*> m_rows;
};

} // namespace windfall
