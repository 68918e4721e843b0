#pragma once

#include "projects/classroom/learners.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLineEdit;
class QScrollArea;

namespace windfall {

// Asks which of the learners on this login is here, or for a new one's name. It deletes itself.
class WhoDialog : public QDialog {
    Q_OBJECT

public:
    // `likelyName` is filled in, unless a learner has it already.
    WhoDialog(Learners& learners, const QString& likelyName, QWidget* parent);

Q_SIGNALS:
    void chosen(const windfall::Learner& learner, bool takesUnnamedExercises);

private:
    QBoxLayout* makeNewcomerRow();
    void listNames();
    QWidget* makeNameButtons(const Learner& learner);
    void addTypedName();
    void choose(const Learner& learner, bool takesUnnamedExercises = false);
    void askForNewName(const Learner& learner);
    void askToRemove(const Learner& learner);

    Learners& m_learners;
    QScrollArea* m_names;
    QLineEdit* m_newName;
    QCheckBox* m_takesUnnamed;
    QCheckBox* m_isAlone;
};

} // namespace windfall
