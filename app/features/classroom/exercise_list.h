#pragma once

#include "projects/classroom/progress.h"

#include <QDialog>

class QBoxLayout;

namespace windfall {

// The exercises from the learner's teacher and the bundled ones, as cards with their progress. A card's
// object name is its exercise's id.
class ExerciseList : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Doing, Adapting }; // Only the bundled ones have a model answer to adapt.

    ExerciseList(const ProgressStore& store, Purpose purpose, QWidget* parent);

Q_SIGNALS:
    void chosen(const windfall::Exercise& exercise);
    void fileRequested();

private:
    void addCards(QBoxLayout& column, const QList<Exercise>& exercises);

    const ProgressStore& m_store;
    Purpose m_purpose;
};

// Those from a teacher, then the bundled ones.
QList<Exercise> knownExercises(const ProgressStore& store);

} // namespace windfall
