#pragma once

#include "projects/classroom/progress.h"

#include <QDialog>

class QBoxLayout;

namespace windfall {

class CourseCard;
struct Example;

// The exercises from the learner's teacher, and the map of the course, which shows where the learner is.
// Nothing is locked.
class ExerciseList : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Doing, Adapting }; // Only the bundled ones have a model answer to adapt.

    ExerciseList(const ProgressStore& store, Purpose purpose, QWidget* parent);

Q_SIGNALS:
    void chosen(const windfall::Exercise& exercise);
    void exampleChosen(const QString& name);
    void fileRequested();

private:
    CourseCard* makeCard(const Exercise& exercise);
    CourseCard* makeCard(const Example& example);
    void addCourse(QBoxLayout& column, const QList<Exercise>& bundled);
    void addCards(QBoxLayout& column, const QList<QWidget*>& cards) const;

    const ProgressStore& m_store;
    Purpose m_purpose;
    CourseCard* m_nextCard = nullptr;
};

// Those from a teacher, then the bundled ones.
QList<Exercise> knownExercises(const ProgressStore& store);

} // namespace windfall
