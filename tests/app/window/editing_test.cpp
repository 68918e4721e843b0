#include "app/features/editor/workspace/comment_layer.h"
#include "tests/support/editing_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::gestures;

// What a practised Scratcher expects of the editor, in the real window.
class EditingTest : public EditingFixture {
    Q_OBJECT

    void insert(const QString& words)
    {
        user().key(Qt::Key_Space, Qt::ControlModifier);
        user().type(words);
        user().key(Qt::Key_Return);
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        launch();
        click(*m_window, "newProject");
    }
    void cleanup() { m_window.reset(); }

    void undoGoesToTheTabAndThePlace()
    {
        const BlockId move = user().add("motion_movesteps", {60, 60});
        user().enter({move, "STEPS"}, "25");
        document().editSprite("Paint", [](Sprite& sprite) { sprite.costumes.removeLast(); });
        user().workspace().scrollFurther({3000, 3000});
        user().key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_window->workbench().tab(), Workbench::Tab::Costumes);
        QCOMPARE(toast(), "Undone: Paint");
        user().key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_window->workbench().tab(), Workbench::Tab::Code);
        QCOMPARE(toast(), "Undone: Change Value");
        QVERIFY(isInView(move));

        user().workspace().scrollFurther({3000, 3000});
        user().key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user().workspace().visibleArea().contains(60, 60));
        m_window->workbench().setTab(Workbench::Tab::Sounds);
        user().key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(toast(), "Done again: Add Blocks");
    }

    void undoTakesAPastesNoticeAway()
    {
        paste("this is no block");
        QVERIFY(EditorDriver::shown<NoticeBar>());
        user().key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!EditorDriver::shown<NoticeBar>());
    }

    void pastedCommentsCanAllBeRead()
    {
        paste("when flag clicked // one\nshow // two\nglide (1) secs to x: (100) y: (100) // three\nhide // "
              "four\n"
              "next costume // five\n\nshow // of the next script");
        const WorkspaceView& workspace = user().workspace();
        QList<QRectF> comments;
        QList<QRectF> rows;
        forEachBlock(workspace.scripts(), [&](const Block& block) {
            comments.append(workspace.comments().itemOf(block.comment.value().id)->rect());
            rows.append(workspace.scriptScene().find(block.id).firstRow());
        });
        QCOMPARE(comments.size(), 6);
        for (const QRectF& comment : std::as_const(comments))
            QCOMPARE(std::ranges::count_if(comments + rows,
                                           [&](const QRectF& other) { return other.intersects(comment); }),
                     1);
    }

    void blocksThatWeLackShowWords_data()
    {
        QTest::addColumn<QString>("opcode");
        QTest::addColumn<QString>("words");
        QTest::newRow("Scratch's own") << "translate_getTranslate"
                                       << "translate hello to fr";
        QTest::newRow("anybody's") << "myRobot_sayTwice"
                                   << "my robot say twice fr hello";
    }

    void blocksThatWeLackShowWords()
    {
        QFETCH(QString, opcode);
        QFETCH(QString, words);
        const Block block{.id = "lacking",
                          .opcode = opcode,
                          .inputs = {{"LANGUAGE", Shadow{"text", {"TEXT", "fr"}}},
                                     {"WORDS", Shadow{"text", {"TEXT", "hi"}}}}};
        document().editSprite("Add", [&](Sprite& sprite) { sprite.scripts.append({{50, 50}, {block}}); });
        user().enter({"lacking", "WORDS"}, "hello");
        QCOMPARE(user().workspace().spokenName({"lacking"}), words);
    }

    void spaceGoesToTheProjectAfterASave()
    {
        const QTemporaryDir folder;
        const QList<QLineEdit*> fields = m_window->workbench().findChildren<QLineEdit*>();
        retype(*std::ranges::find(fields, "x", &QObject::objectName), "20");
        press(Qt::Key_Return);
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        answerFileDialog(folder.filePath("a.sb3"));
        reactivate(m_window.get());
        press(Qt::Key_Space);
        QVERIFY(m_window->workbench().isVisible());
        QCOMPARE(m_window->focusWidget(), m_window->workbench().focusProxy());
    }

    void normalSizeAfterShowAllKeepsTheScriptsInView()
    {
        paste(QString("when flag clicked\nforever\nmove (1) steps\nend\n\n").repeated(12));
        user().key(Qt::Key_9, Qt::ControlModifier);
        user().key(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(isInView(user().block("event_whenflagclicked")));
    }

    void ctrlDragsOneBlockOutOfAStack()
    {
        paste("show\nmove (1) steps\nhide");
        QWindow* window = m_window->windowHandle();
        for (const auto& [opcode, wanted] : {std::pair("motion_movesteps", "show / hide // move (1) steps"),
                                             std::pair("looks_show", "hide // move (1) steps // show")}) {
            const QPoint from = user().pointOn({user().block(opcode)});
            const QPoint to = from + QPoint(0, 150 * int(document().currentSprite().scripts.size()));
            EditorDriver hand = user();
            hand.press(from);
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, Qt::ControlModifier,
                              from + QPoint(30, 0));
            hand.moveTo(to);
            hand.release();
            QCOMPARE(user().text(), wanted);
        }
    }

    void aTypedBlockLandsWhereTheClickWas()
    {
        paste("set [vx v] to (1)");
        const QPointF spot = user().workspace().visibleArea().center().toPoint();
        user().click(user().pointAt(spot));
        insert("change x by vx * 2");
        QCOMPARE(user().text(), "set [vx v] to (1) // change x by ((vx) * (2))");
        QVERIFY(QLineF(document().currentSprite().scripts.last().position, spot).length() < 3);
    }

    void typedSumsNestAsInArithmetic_data()
    {
        QTest::addColumn<QString>("wanted");
        QTest::newRow("move 1 + vx * 2 - 3") << "move (((1) + ((vx) * (2))) - (3)) steps";
        QTest::newRow("wait until y position < vx / 2") << "wait until <(y position) < ((vx) / (2))>";
        QTest::newRow("set vx to vx * -0.5") << "set [vx v] to ((vx) * (-0.5))";
        QTest::newRow("vx * 2 + 1") << "(((vx) * (2)) + (1))";
    }
    void typedSumsNestAsInArithmetic()
    {
        QFETCH(QString, wanted);
        paste("set [vx v] to (1)");
        user().click(user().pointAt(user().workspace().visibleArea().center()));
        insert(QTest::currentDataTag());
        QCOMPARE(user().text().section(" // ", 1), wanted);
    }

    void aVariableChangesBetweenOneSpriteAndAll()
    {
        paste("change [vx v] by (7)\n\n(vx)");
        user().click(user().pointOn({user().block("data_changevariableby")}));
        document().player().runFrames(2);
        const auto choose = [&](const QString& item) {
            return user().chooseFromMenu(user().pointOn({user().block("data_variable")}), {item});
        };
        QVERIFY(choose("Make it for this sprite only"));
        QVERIFY(document().project().stage().variables.isEmpty());
        user().click(user().pointOn({user().block("data_changevariableby")}));
        document().player().runFrames(2);
        QCOMPARE(document().snapshot().sprites[1].variables.first().value.toNumber(), 14);
        QVERIFY(choose("Make it for all sprites"));
        QCOMPARE(document().snapshot().stage().variables.first().value.toNumber(), 14);

        document().setCurrentSprite(document().project().spriteNamed("Ground")->id);
        reactivate(m_window.get());
        paste("(vx)");
        QVERIFY(choose("Make it for this sprite only"));
        QVERIFY(EditorDriver::shown<QMessageBox>()->text().contains("Pip"));
        QCOMPARE(document().project().stage().variables.size(), 1);
    }
};

QTEST_MAIN(EditingTest)
#include "app/features/editor/workspace/comment_layer.h"
#include "editing_test.moc"
#include "tests/support/editing_fixture.h"
