#pragma once

#include "projects/classroom/learners.h"

#include <QObject>

namespace windfall {

class MainWindow;

// Finds out who is at the computer, and gives them their own work. Nobody is asked until there are names, or
// an exercise begins.
class LearnerCommands : public QObject {
    Q_OBJECT

public:
    LearnerCommands(Learners& learners, MainWindow& window);

    // For a launch. Calls `then` once it is known who is here.
    void greet(const std::function<void()>& then);
    void ask(const std::function<void()>& then = {});

Q_SIGNALS:
    // Another learner is present, or has another name.
    void changed();

private:
    void change(const Learner& learner, bool takesUnnamedExercises);
    void setPresent(const Learner& learner, bool takesUnnamedExercises);

    Learners& m_learners;
    MainWindow& m_window;
    bool m_hasAsked = false;
};

} // namespace windfall
