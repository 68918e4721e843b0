#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QPushButton;

namespace windfall {

class AuthorBar;
class Classroom;
class CoachPanel;
class Lesson;
class LessonPanel;
class MainWindow;
struct Exercise;

// Puts the classroom into a window's widgets, whose workbench owns this: its menu, and under the editor the
// learner's panel, the coach and the author's bar.
class ClassroomController : public QObject {
    Q_OBJECT

public:
    ClassroomController(Classroom& classroom, MainWindow& window);

    QWidget* makeGalleryButton();
    // Checked while the lesson's panel is wanted.
    QAction* taskAction() const { return m_taskAction; }

private:
    void addCoach();
    void addMenu();
    void addLearnerButton();
    void followMode();
    void addLessonPanel(Lesson& lesson);
    void showTask();
    void showList();
    void showAdaptable();
    void chooseExercise();
    void beginLesson(const Exercise& exercise);
    void startAgain();
    void checkWork();
    void handIn();
    void saveWorksheet(bool isForTeacher);
    void makeExercise();
    void showChecks();
    void showMarking();

    Classroom& m_classroom;
    MainWindow& m_window;
    QAction* m_taskAction;
    QList<QAction*> m_lessonActions;
    QList<QAction*> m_worksheetActions;
    QPushButton* m_courseButton = nullptr;
    CoachPanel* m_coach = nullptr;
    QAction* m_makeAction = nullptr;
    QString m_pointedOpcode;
    QPointer<LessonPanel> m_lessonPanel;

    QPointer<AuthorBar> m_authorBar;
};

} // namespace windfall
