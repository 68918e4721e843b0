#pragma once

#include "projects/classroom/exercise.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QScrollArea;

namespace windfall {

class Draft;
class StepList;

// Where a teacher writes an exercise's title, task and steps, and translates all its texts.
class InstructionsDialog : public QDialog {
    Q_OBJECT

public:
    InstructionsDialog(Draft& draft, QWidget* parent);

private:
    QWidget* makeTaskPage();
    QWidget* makeTeachingPage();
    QWidget* makeTranslationPage();
    void listTranslations();
    Exercise edited() const;

    Exercise m_exercise; // With the translations as they are being typed.
    QLineEdit* m_title;
    QLineEdit* m_summary;
    StepList* m_steps;
    QComboBox* m_language;
    QScrollArea* m_translations;
};

} // namespace windfall
