#pragma once

#include "projects/classroom/exercise.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QVBoxLayout;

namespace windfall {

// An exercise's steps for editing: each one's text, and the block that it points at.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(const QList<ExerciseStep>& steps, QWidget* parent = nullptr);

    // Without the empty ones.
    QList<ExerciseStep> steps() const;

private:
    struct Row {
        QWidget* widget = nullptr;
        QPlainTextEdit* text = nullptr;
        QComboBox* block = nullptr;
    };

    void addRow(const ExerciseStep& step);
    qsizetype indexOf(const QWidget* widget) const;
    void moveUp(const QWidget* widget);

    QVBoxLayout* m_column;
    QList<Row> m_rows;
};

// A field of two lines that Tab leaves.
QPlainTextEdit* sentenceField(const QString& text, const QString& accessibleName);

} // namespace windfall
