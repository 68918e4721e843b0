#include "app/features/classroom/authoring/author_bar.h"
#include "app/features/classroom/authoring/instructions_dialog.h"
#include "app/ui/notice.h"
#include "blocks/notation/writer.h"
#include "projects/classroom/exercise_file.h"
#include "tests/app/classroom/classroom_rig.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTabBar>
#include <QToolButton>

using namespace windfall;
using namespace windfall::gestures;

class AuthoringTest : public QObject, ClassroomRig {
    Q_OBJECT

    Draft& draft() { return *m_window->classroom().draft(); }

    void adapt(const QString& name)
    {
        launch();
        chooseFromClassroom("Adapt a Bundled Exercise…");
        clickButton(name);
    }

    QString awaitNotice()
    {
        if (!QTest::qWaitFor([this] { return !draft().isRehearsing(); }, patienceMs))
            return {};
        const Notice notice =
            EditorDriver::shown<AuthorBar>()->findChild<NoticeBar*>()->notice().value_or(Notice());
        return notice.title + u'\n' + notice.lines.join(u'\n');
    }

    static void addStep(QDialog& dialog)
    {
        QWidget* button = dialog.findChild<QWidget*>("addStep");
        for (QScrollArea* scroller : dialog.findChildren<QScrollArea*>())
            scroller->ensureWidgetVisible(button);
        click(button);
    }

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void tryingTheChecksNamesWhatTheyMisjudge()
    {
        adapt("fall-steady");
        QVERIFY(draft().id() != u"fall-steady");
        clickButton("tryChecks");
        QString said = awaitNotice();
        QVERIFY2(said.contains("gets 4 and the starter gets 0") && said.contains("rightly: 8 of 8"),
                 qPrintable(said));
        QVERIFY(said.contains("What learners read at first: Expected: Player moves"));

        document().editSprite({}, [](Sprite& checker) { checker.scripts.resize(1); });
        clickButton("tryChecks");
        said = awaitNotice();
        QVERIFY2(said.contains("rightly: 8 of 8"), qPrintable(said));
        document().editSprite({}, [](Sprite& checker) { checker.scripts.first().blocks.removeLast(); });
        clickButton("tryChecks");
        QVERIFY(awaitNotice().contains("without \"change y by (-5)\" still gets full marks"));
    }

    void checkBlocksAnswerAClick()
    {
        adapt("fall-steady");
        EditorDriver user = editor();
        const BlockId measured = user.add("checks_measure", {500, 20});
        user.enter({measured, "SPRITE"}, "Player");
        user.enter({measured, "QUANTITY"}, "y velocity");
        reactivate(m_window.get());
        clickButton("greenFlag");
        document().player().runFrames(5);
        QSignalSpy reported(&user.workspace(), &BlockView::valueReported);
        user.click(user.pointOn({measured}));
        QCOMPARE(reported.value(0).value(1).toString(), "-5");

        user.key(Qt::Key_Escape);
        user.click(user.pointOn({user.block("checks_check")}));
        QCOMPARE(awaitNotice(), "The model answer passes \"Falls\".\n");
        clickButton("starter");
        user.click(user.pointOn({user.block("checks_lands")}));
        QVERIFY(awaitNotice().startsWith("The starter misses \"Stops on the ground\".\nExpected:"));
    }

    void aTeacherAddsAQuestion()
    {
        adapt("thin-floor");
        clickButton("instructions");
        auto* dialog = openDialog<InstructionsDialog>();
        addStep(*dialog);
        type("Why?");
        press(Qt::Key_Tab);
        press(Qt::Key_End);
        press(Qt::Key_Up);
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        type("Steps");
        press(Qt::Key_Tab);
        press(Qt::Key_Space);
        press(Qt::Key_Tab);
        type("Yes.");
        clickButton("keepInstructions");
        const Exercise saved = must(readExercise(must(draft().packer(draft().id())()), "a"));
        QCOMPARE(
            saved.steps.last(),
            (ExerciseStep{.text = "Why?", .goal = StepGoal::Question, .answers = {{"Steps", "Yes.", true}}}));
        QCOMPARE(saved.steps.first(4), must(loadBundledExercise("thin-floor")).steps);
        QCOMPARE(saved.teaching.minutes, 15);
        QVERIFY(saved.forLearners().teaching == TeachingNotes());
    }

    void stepsPointersAndTranslationsAreEdited()
    {
        adapt("fall-faster");
        clickButton("instructions");
        auto* dialog = openDialog<InstructionsDialog>();
        addStep(*dialog);
        type("Look at y.");
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        type("turn");
        for (int stop = 0; stop < 4; ++stop)
            press(Qt::Key_Tab);
        QCOMPARE(dialog->focusWidget()->objectName(), "addStep");
        click(dialog->findChildren<QToolButton*>("moveStepUp").last());
        auto* tabs = dialog->findChild<QTabBar*>();
        click(tabs, tabs->tabRect(2).center());
        settle();
        const QList<QPlainTextEdit*> fields = dialog->findChildren<QPlainTextEdit*>("translation");
        QVERIFY(!fields.first()->toPlainText().isEmpty());
        (*std::ranges::find(fields, "Look at y.", &QWidget::accessibleName))->setFocus();
        type("Y!");
        clickButton("keepInstructions");

        const Exercise saved = must(readExercise(must(draft().packer(draft().id())()), "a"));
        QCOMPARE(saved.steps.size(), 8);
        QCOMPARE(saved.steps[6], (ExerciseStep{"Look at y.", "motion_turnright", StepGoal::Blocks}));
        QCOMPARE(saved.say("Look at y.", "es"), "Y!");
        QCOMPARE(saved.say("Look at y.", "zh_TW"), "Look at y.");
    }

    void aReadyMadeCheckBeginsWithTwoDifferentSprites()
    {
        adapt("fall-faster");
        editor().add("checks_lands", {500, 40});
        QCOMPARE(
            writeScripts(document().currentSprite().scripts, BlockLanguage::english(), document().catalogue())
                .count("(Player v) to land [on v] (Ground v)"),
            2);
    }

    void handOutSparesTheTeachersOwnCopy()
    {
        const QString own = m_folder->filePath("spared.exercise");
        adapt("fall-steady");
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(own);
        click(m_window->findChild<QLabel*>("toast")); // It lies over the button.
        clickButton("handOut");
        QTRY_VERIFY_WITH_TIMEOUT(openDialog<QFileDialog>(), patienceMs);
        answerFileDialog(m_folder->filePath("spared"));
        QVERIFY(messageText().contains("your own copy"));
        QVERIFY(must(openExercise(own)).answer);
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<AuthoringTest>(argc, argv);
}
#include "authoring_test.moc"
