#pragma once

#include "projects/classroom/step.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace windfall {

// One step for editing: its text, what ticks it off, and the block, pattern or answers that go with that.
class StepEditor : public QWidget {
    Q_OBJECT

public:
    explicit StepEditor(const ExerciseStep& step);

    // Without the empty answers.
    ExerciseStep step() const;
    void setStep(const ExerciseStep& step);

private:
    struct AnswerRow {
        QCheckBox* isRight = nullptr;
        QLineEdit* text = nullptr;
        QLineEdit* reply = nullptr;
    };

    QWidget* makeAnswers();
    void showWhatGoalNeeds();

    QPlainTextEdit* m_text;
    QComboBox* m_goal;
    QComboBox* m_block;
    QPlainTextEdit* m_pattern;
    QList<AnswerRow> m_answerRows;
    QWidget* m_answers;
};

// A field of two lines that Tab leaves.
QPlainTextEdit* sentenceField(const QString& text, const QString& accessibleName);

} // namespace windfall
