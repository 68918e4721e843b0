#pragma once

#include "projects/classroom/exercise.h"

#include <QWidget>

class QVBoxLayout;

namespace windfall {

class StepEditor;

// An exercise's steps for editing.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(const QList<ExerciseStep>& steps, QWidget* parent = nullptr);

    // Without the empty ones.
    QList<ExerciseStep> steps() const;

private:
    struct Row {
        QWidget* widget = nullptr;
        StepEditor* editor = nullptr;
    };

    void addRow(const ExerciseStep& step);
    qsizetype indexOf(const QWidget* widget) const;
    void moveUp(const QWidget* widget);

    QVBoxLayout* m_column;
    QList<Row> m_rows;
};

} // namespace windfall
