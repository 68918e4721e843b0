#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/window/top_bar.h"
#include "tests/app/classroom/classroom_rig.h"

#include <QPushButton>
#include <QScrollArea>

using namespace windfall;
using namespace windfall::gestures;

class LessonTest : public QObject, ClassroomRig {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void eachStepPointsAtItsBlock()
    {
        beginFirstLesson();
        const PaletteView& palette = editor().palette();
        QCOMPARE(palette.pointedAt(), palette.blockFor("event_whenflagclicked"));
        clickButton("nextStep");
        QCOMPARE(palette.pointedAt(), palette.blockFor("motion_gotoxy"));
        clickButton("task");
        QVERIFY(m_window->workbench().spritePane().isVisible());
        clickButton("task");
        QVERIFY(lessonText().contains("Drag \"go to x: y:\""));
    }

    void aMissIsExplainedHintedAndShown()
    {
        beginFirstLesson();
        checkWork();
        QVERIFY(lessonText().contains("Player moves step by step after the green flag")
                && lessonText().contains("Player did not move"));
        for (int hints = 0; hints < 3; ++hints) {
            QCOMPARE(lessonText().count("Hint:"), hints);
            clickButton("hint");
        }
        QVERIFY(!EditorDriver::shown<QPushButton>("hint")->isEnabled());

        buildEndlessFall();
        reactivate(m_window.get());
        QVERIFY(!EditorDriver::shown<QPushButton>("showMe")->isEnabled());
        checkWork();
        const auto groundY = [this] { return document().world().spriteNamed("Ground")->pose.y; };
        const double ownY = groundY();
        const Watch chosen = Watch::ofMotion(*document().project().spriteNamed("Ground"), Quantity::X);
        m_window->lab().addWatch(chosen);
        clickButton("showMe");
        QVERIFY(m_window->lab().isOpen());
        QCOMPARE(m_window->lab().frame(), lesson().verdict()->results.last().frame);
        QCOMPARE(m_window->lab().watches().value(0), chosen);
        QCOMPARE(m_window->lab().watches().value(1).name(), "Player.y");
        QVERIFY(groundY() != ownY);
        clickButton("greenFlag");
        QCOMPARE(groundY(), ownY);
        QVERIFY(document().player().runtime().isRunning());
    }

    void workAndProgressOutlastTheLaunch()
    {
        beginFirstLesson();
        const BlockId loop = buildEndlessFall();
        reactivate(m_window.get());
        checkWork();
        stopAtGround(loop);
        const QString scripts = editor().text();
        QVERIFY(m_window->close());

        beginFirstLesson();
        QCOMPARE(editor().text(), scripts);
        QCOMPARE(m_window->classroom().store().progress("fall-steady").bestScore, 2);
        chooseFromClassroom("Start This Exercise Again…");
        answerMessage("Start Again");
        QCOMPARE(editor().text(), "");
    }

    void aLessonGoesOnInAnotherLanguage()
    {
        beginFirstLesson();
        checkWork();
        Preferences(*m_store).setLanguage("zh_TW");
        Q_EMIT m_window->topBar().preferencesChanged();
        reactivate(m_window.get());
        clickButton("hint");
        QVERIFY(lessonText().contains("Player 沒有移動") && lessonText().contains("當綠旗被點擊"));
    }

    void twentyChecksLeaveRoomForTheScoreAndTheMiss()
    {
        Exercise exercise = must(loadBundledExercise("fall-steady"));
        exercise.checker.scripts = Scripts(20, exercise.checker.scripts.first());
        for (Script& script : exercise.checker.scripts)
            script.blocks = withNewIds(script.blocks);
        launch();
        must(m_window->classroom().beginLesson(exercise));
        checkWork();
        const QWidget* body = EditorDriver::shown<LessonPanel>()->findChild<QScrollArea*>()->viewport();
        QCOMPARE(body->findChildren<QToolButton*>().size(), 20);
        for (const QWidget* part : body->findChildren<QWidget*>()) {
            const QRect place(part->mapTo(body, QPoint()), part->size());
            const auto* label = qobject_cast<const QLabel*>(part);
            QVERIFY(place.right() <= body->width());
            if (label && (label->text() == u"0 out of 20" || label->text() == u"Falls"))
                QVERIFY(body->rect().contains(place) && place.width() >= label->sizeHint().width());
        }
        QVERIFY(lessonText().contains("0 out of 20"));
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<LessonTest>(argc, argv);
}
#include "lesson_test.moc"
