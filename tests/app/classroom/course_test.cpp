#include "app/features/classroom/worksheet.h"
#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/lab/plot/plot_view.h"
#include "app/features/window/coach_panel.h"
#include "projects/classroom/course.h"
#include "projects/classroom/marking/reports.h"
#include "projects/files/disk.h"
#include "tests/app/classroom/classroom_rig.h"

#include "sprites/drawing/stage_painter.h"
#include <QPushButton>

using namespace windfall;
using namespace windfall::gestures;

class CourseTest : public QObject, ClassroomRig {
    Q_OBJECT

    void begin(const QString& name)
    {
        launch();
        must(m_window->classroom().beginBundledLesson(name));
        reactivate(m_window.get());
    }

    void watchRun()
    {
        clickButton("greenFlag");
        document().player().runFrames(160);
        settle();
    }

    QString coachWords() { return EditorDriver::shown<QLabel>("coachWords")->text(); }

    QString savedWorksheet(const QString& item)
    {
        const QString path = m_folder->filePath(QString::number(item.size()) + ".html");
        chooseFromMenuBar(*m_window, 4, {item});
        answerFileDialog(path);
        reactivate(m_window.get());
        return must(readFile(path));
    }

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void theFirstLessonTicksItselfOffFromTheFirstBlockToTheLastQuestion()
    {
        beginFirstLesson();
        EditorDriver user = editor();
        const BlockId flag = user.add("event_whenflagclicked", {40, 40});
        QVERIFY(lesson().isStepDone(0));
        QCOMPARE(user.palette().pointedAt(), user.palette().blockFor("motion_gotoxy"));
        const BlockId start = user.add("motion_gotoxy", user.below(flag));
        user.enter({start, "Y"}, "110");
        const BlockId loop = user.add("control_repeat_until", user.below(start));
        const BlockId move = user.add("motion_changeyby", user.inside({loop, "SUBSTACK"}));
        QCOMPARE(lesson().step(), 3);
        user.enter({move, "DY"}, "-5");
        QCOMPARE(lesson().step(), 4);
        stopAtGround(loop);
        reactivate(m_window.get());
        checkWork();
        clickButton("goOn");

        clickButton("answer3");
        watchRun();
        QVERIFY(!lesson().isStepDone(7)); // The lab is still closed.
        clickButton("lab");
        watchRun();
        QVERIFY(lessonText().contains("Done. Click Next."));
        clickButton("nextStep");
        clickButton("answer1");
        QVERIFY(lessonText().contains("A flat line would mean") && !lesson().isStepDone(8));
        clickButton("answerAgain");
        clickButton("answer2");
        QVERIFY(lessonText().contains("You predicted \"A curve that gets steeper\""));
        const ExerciseProgress progress = m_window->classroom().store().progress("fall-steady");
        QCOMPARE(progress.doneSteps.size(), 9);
        QCOMPARE(progress.answers, (QMap<int, int>{{6, 2}, {8, 1}}));

        clickButton("moreExercises");
        QVERIFY(EditorDriver::shown<QAbstractButton>("steady-motion")
                    ->accessibleDescription()
                    .endsWith("You are here"));
        clickButton("gravity-direct");
        QCOMPARE(m_window->session().work().origin().example.value().name, "gravity-direct");
        clickButton("course");
        QVERIFY(EditorDriver::shown<QAbstractButton>("steady-motion"));
    }

    void aDragAcrossThePlotTicksAFit()
    {
        begin("measure-g");
        watchRun();
        clickButton("nextStep");
        clickButton("lab");
        watchRun();
        clickButton("nextStep");
        QVERIFY(lesson().isStepDone(0) && lesson().isStepDone(1));
        auto* plot = EditorDriver::shown<PlotView>();
        drag(plot, {plot->width() * 0.3, plot->height() * 0.5}, {plot->width() * 0.5, plot->height() * 0.5});
        QCOMPARE(lesson().step(), 3);
    }

    void theModelAnswerHasWhatEachBuildingStepWaitsFor()
    {
        launch();
        for (const QString& name : bundledExerciseNames()) {
            must(m_window->classroom().beginBundledLesson(name));
            const Exercise exercise = must(loadBundledExercise(name));
            document().edit("Answer",
                            [&](Project& project) { project.sprites = exercise.answer.value().sprites; });
            for (int step = 0; step < exercise.steps.size(); ++step)
                QVERIFY2(lesson().isStepDone(step) == (exercise.steps[step].goal == StepGoal::Blocks),
                         qPrintable(name + QString::number(step + 1)));
        }
    }

    void theCourseHasEveryMethodAndEveryQuestionOneRightAnswer()
    {
        QStringList examples;
        for (const CourseLesson& part : courseLessons()) {
            int minutes = 0;
            for (const CourseStop& stop : part.stops) {
                examples += stop.isExample ? QStringList{stop.name} : QStringList();
                minutes += stop.isExample ? findExample(stop.name).value().minutes
                                          : bundledExerciseTexts(stop.name).teaching.minutes;
            }
            QVERIFY(minutes >= 40 && minutes <= 60);
        }
        QCOMPARE(examples.filter("gravity-").size(), 5);
        for (const QString& name : bundledExerciseNames()) {
            const QList<ExerciseStep> steps = bundledExerciseTexts(name).steps;
            const auto question = std::ranges::find(steps, StepGoal::Question, &ExerciseStep::goal);
            QVERIFY(question != steps.end());
            QCOMPARE(std::ranges::count_if(steps[stepWithAnswersFor(steps, question - steps.begin())].answers,
                                           &StepAnswer::isRight),
                     1);
        }
    }

    void aMissNamesItsCauseAndPassesOverHintsForWhatIsDone()
    {
        beginFirstLesson();
        const BlockId loop = buildEndlessFall();
        editor().add("sensing_touchingobject", editor().inside({loop, "CONDITION"}));
        reactivate(m_window.get());
        checkWork();
        clickButton("hint");
        const QString text = lessonText();
        QVERIFY(text.contains("touching the mouse-pointer")
                && text.indexOf("Likely cause") < text.indexOf("Hint:"));
        QVERIFY(!text.contains("Put it inside a loop"));

        const QList<MarkedFile> rows(2, {{"a.sb3"}, lesson().verdict().value()});
        QVERIFY(htmlReport(lesson().exercise(), rows, "en")
                    .contains("Found in 2: &quot;Touching&quot; left on the mouse pointer"));
    }

    void theCoachSpeaksWhenAskedAndShowsTheFrame()
    {
        launch();
        m_window->session().startProject(must(loadBundledExercise("thin-floor")).starter, {});
        reactivate(m_window.get());
        watchRun();
        QVERIFY(m_window->findChild<CoachPanel*>()->isHidden());
        clickButton("coach");
        QVERIFY(coachWords().contains("Ball goes 46 steps at once and jumps right over Floor"));
        QCOMPARE(m_window->workbench().codeEditor().workspace().cursorSpot().block,
                 editor().block("motion_changeyby"));
        clickButton("coachShowMe");
        QVERIFY(m_window->lab().isOpen());
        QVERIFY(coachWords().contains(QString("In frame %1,").arg(m_window->lab().frame())));

        editor().enter({editor().block("motion_changeyby"), "DY"}, "-4");
        reactivate(m_window.get());
        clickButton("coachAgain");
        QVERIFY(coachWords().contains("found none of the mistakes"));
    }

    void theCoachPlaysTheLearnersOwnKeys()
    {
        launch();
        const QString scripts = "//@ sprite Player\nwhen flag clicked\nset [a v] to (0)\nwait until <key (q "
                                "v) pressed?>\nchange y by ((5) / (a))";
        m_window->session().startProject(
            must(withScripts(must(loadBundledExercise("fall-steady")).starter, scripts)), {});
        reactivate(m_window.get());
        clickButton("greenFlag");
        document().player().runFrames(10);
        press(Qt::Key_F4);
        QVERIFY(coachWords().contains("found none"));
        document().player().post(KeyChange{"q", true});
        document().player().runFrames(5);
        press(Qt::Key_F4);
        QVERIFY(coachWords().contains("divides by 0"));
    }

    void onlyTheTeachersWorksheetHasTheAnswers()
    {
        begin("parachute");
        const QString learners = savedWorksheet("Save a Worksheet…");
        const QString teachers = savedWorksheet("Save a Worksheet with Answers…");
        QVERIFY(learners.contains("☐ They are equal") && learners.contains("class=\"script\"")
                && learners.contains("class=\"line\""));
        for (const char* secret :
             {"☑ They are equal", "Usual mistakes", "About 15 minutes", "(velocity) * (0.9)"})
            QVERIFY2(teachers.contains(secret) && !learners.contains(secret), secret);

        Exercise exercise = lesson().exercise();
        exercise.steps.first().text = exercise.steps.first().answers.first().text = exercise.teaching.aims =
            "<i>";
        QVERIFY(!worksheetOf(exercise, WorksheetCopy::Teachers).contains("<i>"));
    }

    void aMethodsNotesSayWhatIsRealAndPrint()
    {
        launch();
        clickButton("gravity-direct");
        clickButton("isItReal");
        const QList<QLabel*> labels = m_window->workbench().findChildren<QLabel*>();
        const auto trick = std::ranges::find_if(
            labels, [](const QLabel* label) { return label->text().contains("There is no acceleration"); });
        QVERIFY(trick != labels.end() && (*trick)->isVisible()
                && (*trick)->textInteractionFlags().testFlag(Qt::TextSelectableByMouse));
        QVERIFY(savedWorksheet("Save a Worksheet with Answers…").contains("four times as fast"));
    }

    void theSavedStageHasTheTrailWhereTheSpriteIsSeen()
    {
        launch();
        clickButton("gravity-rotation");
        clickButton("plotSuggestion");
        clickButton("greenFlag");
        document().player().post(KeyChange{"up arrow", true});
        document().player().runFrames(25);
        const QString path = m_folder->filePath("stage.png");
        chooseFromMenuBar(*m_window, 0, {"Save a Picture of the Stage…"});
        answerFileDialog(path);
        const QImage marked = QImage(path).convertToFormat(QImage::Format_RGB32);
        const QImage plain =
            stagePicture(document().world(), marked.size()).convertToFormat(QImage::Format_RGB32);
        const QRect planet(400, 280, 160, 160);
        QVERIFY(marked != plain);
        QCOMPARE(marked.copy(planet), plain.copy(planet));
        QVERIFY(m_window->lab().valueNow(m_window->lab().watches().first()) > 30);
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<CourseTest>(argc, argv);
}
#include "course_test.moc"
