#pragma once

#include "app/features/classroom/marking/class_marking.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;

namespace windfall {

class RunViewer;
class ScriptViewer;

// One learner's work: a check's run beside the scripts, what the checks found, and the teacher's own mark and
// comment.
class ReviewPane : public QFrame {
    Q_OBJECT

public:
    explicit ReviewPane(ClassMarking& marking, QWidget* parent = nullptr);

    // Of the gradebook, or -1.
    void showRow(qsizetype row);

Q_SIGNALS:
    void stepRequested(int direction);
    void openRequested(const windfall::Project& project, const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* makeHeader();
    QBoxLayout* makeTeachersRow();
    const GradebookRow& row() const { return m_marking.gradebook().rows[m_row]; }
    const MarkedFile* file() const { return m_marking.gradebook().fileOf(row()); }
    void fitColumn();
    void showCheck(qsizetype check);
    void showFindings();
    void addCheck(QBoxLayout& column, qsizetype check);
    void takeTeachersWord();

    ClassMarking& m_marking;
    qsizetype m_row = -1;
    qsizetype m_check = 0; // The one whose run is shown.
    std::optional<Project> m_project;
    QLabel* m_name;
    QLabel* m_fileName;
    QPushButton* m_open;
    RunViewer* m_run;
    ScriptViewer* m_scripts;
    QScrollArea* m_findings;
    QLineEdit* m_mark;
    QLabel* m_outOf;
    QPlainTextEdit* m_comment;
};

} // namespace windfall
