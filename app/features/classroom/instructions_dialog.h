#pragma once

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace windfall {

class Draft;

// Where a teacher writes an exercise's title, task and steps.
class InstructionsDialog : public QDialog {
    Q_OBJECT

public:
    InstructionsDialog(Draft& draft, QWidget* parent);

private:
    QStringList texts() const;
    void apply();

    Draft& m_draft;
    QLineEdit* m_title;
    QLineEdit* m_summary;
    QPlainTextEdit* m_steps;
};

} // namespace windfall
