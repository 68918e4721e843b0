// Undo, the keyboard, finding, the clipboard, comments and the look of the workspace.

#include "app/features/editor/commands/find_bar.h"
#include "app/features/editor/workspace/comment_layer.h"
#include "app/ui/theme.h"
#include "tests/support/editor_driver.h"

#include <QAccessible>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

class BlockCommandsTest : public QObject {
    Q_OBJECT

    static void insertByName(EditorDriver& user, const QString& name)
    {
        user.key(Qt::Key_Space, Qt::ControlModifier);
        user.type(name);
        user.key(Qt::Key_Return);
    }

    static void paste(EditorDriver& user, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        user.key(Qt::Key_V, Qt::ControlModifier);
    }

    static const QListWidget& foundRows()
    {
        return *EditorDriver::shown<FindBar>()->findChild<QListWidget*>();
    }

private Q_SLOTS:
    void undoGoesAcrossSpritesDeletedOnesIncluded()
    {
        EditorRig rig("//@ sprite Ball\n//@ sprite Moon");
        const Project start = rig.document.snapshot();
        rig.user.add("looks_show", {100, 100});
        rig.document.setCurrentSprite(start.sprites[2].id);
        rig.user.add("looks_hide", {100, 100});
        rig.document.edit("Delete Sprite", [](Project& project) { project.sprites.removeLast(); });
        const auto undo = [&] {
            return rig.user.chooseFromMenu(rig.user.pointIn(*rig.user.workspace().viewport()), {"Undo"});
        };
        QVERIFY(undo());
        QCOMPARE(rig.user.text(), "hide");
        QVERIFY(undo());
        QCOMPARE(rig.user.text(), "");
        QVERIFY(undo());
        QCOMPARE(rig.document.currentSprite().name, "Ball");
        QVERIFY(rig.document.snapshot() == start);
        QVERIFY(rig.user.workspace().scriptScene().scripts().isEmpty());
    }

    void typeToInsert_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("inserted");
        QTest::newRow("a few letters") << "fore"
                                       << "forever / end";
        QTest::newRow("the starts of words") << "ch y"
                                             << "change y by (10)";
        QTest::newRow("numbers fill slots") << "go x 5 -7"
                                            << "go to x: (5) y: (-7)";
        QTest::newRow("a menu's choice") << "sin"
                                         << "([sin v] of ())";
        QTest::newRow("a sign") << "3 + 4"
                                << "((3) + (4))";
        QTest::newRow("the shorter of two") << "if"
                                            << "if <> then / end";
        QTest::newRow("a choice of two words") << "key up arrow pressed"
                                               << "<key (up arrow v) pressed?>";
        QTest::newRow("all of a block before the start of another") << "stop all"
                                                                    << "stop [all v]";
        QTest::newRow("a text of several words") << "say You win! for 3 seconds"
                                                 << "say [You win!] for (3) seconds";
        QTest::newRow("a new message") << "broadcast level won"
                                       << "broadcast (level won v)";
        QTest::newRow("no such block") << "zzz"
                                       << "";
    }

    void typeToInsert()
    {
        QFETCH(QString, typed);
        QFETCH(QString, inserted);
        EditorRig rig;
        insertByName(rig.user, typed);
        QCOMPARE(rig.user.text(), inserted);
    }

    void typedConditionsFillOneSlotAfterAnother()
    {
        EditorRig rig;
        for (const char* typed : {"wait until", "or", "mouse down", "key space"})
            insertByName(rig.user, typed);
        QCOMPARE(rig.user.text(), "wait until <<mouse down?> or <key (space v) pressed?>>");
    }

    void aClickedEmptyConditionTakesWhatIsTyped()
    {
        EditorRig rig("//@ sprite Ball\nif <<mouse down?> or <>> then\nend");
        rig.user.click(rig.user.pointOn({rig.user.block("operator_or"), "OPERAND2"}));
        insertByName(rig.user, "key space");
        QCOMPARE(rig.user.text(), "if <<mouse down?> or <key (space v) pressed?>> then / end");
    }

    void findGoesAcrossSprites()
    {
        EditorRig rig("//@ sprite Ball\nsay [Apple pie]\n//@ sprite Moon\nshow\nthink (join [apple] [s])");
        rig.user.key(Qt::Key_F, Qt::ControlModifier);
        rig.user.type("apple");
        QCOMPARE(foundRows().count(), 2);
        QCOMPARE(foundRows().item(1)->text(), "Moon: join apple s");
        rig.user.key(Qt::Key_Return);
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.document.currentSprite().name, "Moon");
        QCOMPARE(rig.user.workspace().scriptScene().mark(ScriptScene::Mark::Found).block,
                 rig.user.block("operator_join"));
        rig.user.key(Qt::Key_Escape);
        QVERIFY(!EditorDriver::shown<FindBar>());
    }

    void goesToADefinition()
    {
        EditorRig rig("hop\n" + QString("show\n").repeated(60) + "\ndefine hop");
        const BlockId definition = rig.user.block("procedures_definition");
        const auto isInView = [&] {
            return rig.user.workspace().visibleArea().contains(rig.user.originOf(definition));
        };
        QVERIFY(!isInView());
        rig.user.click(rig.user.pointOn({rig.user.block("procedures_call")}));
        rig.user.key(Qt::Key_F12);
        QVERIFY(isInView());
    }

    void listsAVariablesUses()
    {
        EditorRig rig("//@ sprite Ball\nset [g v] to [g]\nsay [g]\n//@ sprite Moon\nmove (g) steps");
        QVERIFY(
            rig.user.chooseFromMenu(rig.user.pointOn({rig.user.block("data_setvariableto")}), {"List Uses"}));
        QCOMPARE(foundRows().count(), 2);
        rig.user.click(rig.user.pointIn(*foundRows().viewport(),
                                        foundRows().visualItemRect(foundRows().item(1)).center()));
        QCOMPARE(rig.user.workspace().cursorSpot().block, rig.user.block("data_variable"));
    }

    void cutsCopiesAndPastesAsText()
    {
        EditorRig rig("show\nmove (5) steps\nhide");
        rig.user.click(rig.user.pointOn({rig.user.block("motion_movesteps")}));
        rig.user.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "move (5) steps\nhide");
        rig.user.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(rig.user.text(), "show");
        rig.user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.user.text(), "show // move (5) steps / hide");
        const QList<ScriptLayout>& shown = rig.user.workspace().scriptScene().layouts();
        QVERIFY(!shown[0].bounds().intersects(shown[1].bounds()));
    }

    void aPasteTellsOfUnreadLinesFirst()
    {
        EditorRig rig;
        paste(rig.user, "point towards [Nobody v]\nwobble about a bit");
        const QStringList lines = EditorDriver::shown<NoticeBar>()->lines();
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("Line 2: "));
        QVERIFY(lines[1].startsWith("Line 1: "));
    }

    void aPasteShowsItsNoticesAndMarksUnreadLines()
    {
        EditorRig rig;
        const Project start = rig.document.snapshot();
        paste(rig.user, "當 @greenflag 被點擊\n變數 [速度 v] 設為 (0)\nwobble about a bit\n下筆");
        QCOMPARE(rig.document.project().stage().variables.first().name, "速度");
        QCOMPARE(rig.document.project().extensions, {"pen"});
        QVERIFY(EditorDriver::shown<NoticeBar>()->lines().join(' ').contains("速度"));
        QVERIFY(rig.user.workspace()
                    .spokenName({rig.user.block("procedures_unread")})
                    .startsWith("wobble about a bit Line 3: "));
        rig.document.undoStack().undo();
        QVERIFY(rig.document.snapshot() == start);
    }

    void savesAScriptAsAPicture()
    {
        EditorRig rig("when flag clicked\nmove (10) steps");
        const QTemporaryDir folder;
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOn({rig.user.block("motion_movesteps")}),
                                        {"Save Script as Picture…"}));
        EditorDriver::shown<QFileDialog>()
            ->findChild<QLineEdit*>("fileNameEdit")
            ->setText(folder.filePath("walk"));
        rig.user.key(Qt::Key_Return);
        const QImage picture(folder.filePath("walk.png"));
        QCOMPARE(picture.height(), 2 * (17 + 48 + 48 + 8 + 4));
        QCOMPARE(picture.pixelColor(12, 200), QColor(0x4C97FF));
        QCOMPARE(picture.pixelColor(picture.width() - 1, 0).alpha(), 0);
    }

    void switchesABlockToItsRelatives_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("relative");
        QTest::addColumn<QString>("result");
        QTest::newRow("change to set") << "change x by (timer)"
                                       << "set y to …"
                                       << "set y to (timer)";
        QTest::newRow("less to greater") << "<(timer) < [5]>"
                                         << "… > …"
                                         << "<(timer) > (5)>";
        QTest::newRow("an else is set free") << "if <mouse down?> then\nshow\nelse\nhide\nend"
                                             << "if … then"
                                             << "if <mouse down?> then / show / end // hide";
        QTest::newRow("a cap sheds its tail") << "repeat (3)\nshow\nend\nhide"
                                              << "forever"
                                              << "forever / show / end // hide";
    }

    void switchesABlockToItsRelatives()
    {
        QFETCH(QString, script);
        QFETCH(QString, relative);
        QFETCH(QString, result);
        EditorRig rig(script);
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOn({rig.user.workspace().scripts().first().id()}),
                                        {"Switch To", relative}));
        QCOMPARE(rig.user.text(), result);
    }

    void aScriptIsBuiltChangedAndRunFromTheKeyboard()
    {
        EditorRig rig("//@ sprite Ball: y 50\n//@ sprite Ground: y -100");
        for (const char* name : {"when flag", "forever", "if", "not", "touching Ground", "change y -1"})
            insertByName(rig.user, name);
        QCOMPARE(rig.user.text(), "when @greenFlag clicked / forever / if <not <touching (Ground v)?>> then "
                                  "/ change y by (-1) / end / end");

        rig.user.key(Qt::Key_Right);
        rig.user.type("-3");
        rig.user.key(Qt::Key_Return);
        rig.user.key(Qt::Key_Left);
        rig.user.type("hide");
        rig.user.key(Qt::Key_Return);
        for (int move = 0; move < 2; ++move)
            rig.user.key(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(rig.user.text().contains("forever / hide / if"));
        rig.user.key(Qt::Key_Delete);
        QVERIFY(rig.user.text().contains("forever / if"));
        rig.user.key(Qt::Key_Home);
        rig.user.key(Qt::Key_Return);
        rig.document.player().runFrames(2);
        QCOMPARE(rig.document.world().original(1).pose.y, 44);
    }

    void thePaletteWorksFromTheKeyboard()
    {
        EditorRig rig;
        for (int tab = 0; tab < 20 && !rig.user.palette().isKeyboardEditing(); ++tab)
            rig.user.key(Qt::Key_Tab);
        rig.user.key(Qt::Key_Down);
        rig.user.key(Qt::Key_Return);
        QVERIFY(!rig.user.block("motion_turnright").isEmpty());
        QVERIFY(rig.user.workspace().hasFocus());
    }

    void keysAreLeftToTheProjectAfterAClick()
    {
        EditorRig rig("show\nhide");
        rig.user.click(rig.user.pointOn({rig.user.block("looks_show")}));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_A}) {
            QKeyEvent press(QEvent::KeyPress, key, {}, QKeySequence(key).toString());
            QCoreApplication::sendEvent(&rig.user.workspace(), &press);
            QVERIFY(!press.isAccepted());
        }
    }

    void blocksHaveNamesForAScreenReader()
    {
        EditorRig rig("when flag clicked\nrepeat (3)\nmove (timer) steps");
        rig.user.key(Qt::Key_K, Qt::ControlModifier);
        const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(&rig.user.workspace());
        QCOMPARE(list->childCount(), 6);
        for (const char* name : {"when green flag clicked", "repeat 3", "3, in: repeat 3", "inside: repeat 3",
                                 "move (timer) steps", "timer"}) {
            QCOMPARE(list->focusChild()->text(QAccessible::Name), name);
            rig.user.key(Qt::Key_Right);
        }
    }

    void everyBlockHasAHelpLine()
    {
        for (const auto& category : Catalogue::standard().categories()) {
            for (const BlockSpec& spec : category->blocks)
                QVERIFY2(!helpFor(Catalogue::standard(), makeBlock(spec)).isEmpty(), qPrintable(spec.opcode));
        }
        EditorRig rig;
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOnPalette("control_forever"),
                                        {"What Does This Block Do?"}));
        QCOMPARE(EditorDriver::shown<QLabel>("calloutText")->text(),
                 Catalogue::standard().find("control_forever")->help);
    }

    void cleansUpAndZoomsToFit()
    {
        EditorRig rig("show\n\n" + QString("hide\n").repeated(40));
        rig.user.move(rig.user.block("looks_show"), {400, 400});
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointAt({500, 50}), {"Clean Up Blocks"}));
        const Scripts scripts = rig.user.workspace().scripts();
        QCOMPARE(scripts[1].position, QPointF(0, 0));
        QCOMPARE(scripts[0].position, QPointF(0, 40 * 48 + 64));
        QVERIFY(rig.user.clickButton("zoom-fit"));
        QVERIFY(
            rig.user.workspace().visibleArea().contains(rig.user.workspace().scriptScene().scriptBounds()));
        rig.user.key(Qt::Key_0, Qt::ControlModifier);
        rig.user.key(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(rig.user.workspace().zoom(), 0.7 * 1.2);
    }

    void aSpriteOpensSmallerIfThatLetsItFitAcross()
    {
        EditorRig rig;
        const auto open = [&](double commentX) {
            Project project = rig.document.snapshot();
            project.sprites[1].scripts = {{{}, {Block{.id = "show", .opcode = "looks_show"}}}};
            project.sprites[1].comments = {{.id = "note", .position = {commentX, 0}, .size = {400, 100}}};
            rig.document.reset(project);
            return rig.user.workspace().zoom();
        };
        QCOMPARE(open(200), 0.7);
        QVERIFY(open(650) < 0.7);
        QVERIFY(rig.user.workspace().visibleArea().contains(QPointF(1050, 50)));
        QCOMPARE(open(880), 0.7);
    }

    void highContrastChineseBlocksFitASmallWindow()
    {
        QLocale::setDefault(QLocale("zh_TW"));
        applyTheme(Contrast::High);
        const auto restore = qScopeGuard([] {
            QLocale::setDefault(QLocale::c());
            applyTheme();
        });
        EditorRig rig;
        rig.editor->resize(560, 320);
        QVERIFY(rig.editor->minimumSizeHint().boundedTo({560, 320}) == rig.editor->minimumSizeHint());
        insertByName(rig.user, "移動 5");
        const PlacedBlock placed =
            rig.user.workspace().scriptScene().find(rig.user.block("motion_movesteps"));
        QCOMPARE(describe(*placed.layout), "移動 5 點");
        QCOMPARE(placed.layout->colours.text, QColor(Qt::black));
        QVERIFY(placed.layout->colours.fill.lightness() > 190);
    }

    void aCommentFollowsItsBlock()
    {
        EditorRig rig("show\nhide");
        const BlockId hide = rig.user.block("looks_hide");
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOn({hide}), {"Add Comment"}));
        rig.user.type("vanish");
        const auto comment = [&] { return *findBlock(rig.user.workspace().scripts(), hide)->comment; };
        QCOMPARE(comment().text, "vanish");
        const QPointF offset = comment().position - rig.user.originOf(hide);
        rig.user.move(hide, {100, 400});
        QCOMPARE(comment().position - rig.user.originOf(hide), offset);
        QCOMPARE(rig.document.undoStack().count(), 3);
    }

    void aFreeCommentIsMovedResizedFoldedAndDeleted()
    {
        using Zone = CommentItem::Zone;
        EditorRig rig;
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointAt({100, 100}), {"Add Comment"}));
        rig.user.key(Qt::Key_Escape);
        const auto comment = [&] { return rig.document.currentSprite().comments.first(); };
        const auto pointOn = [&](Zone zone) {
            return rig.user.pointAt(
                rig.user.workspace().comments().itemOf(comment().id)->rectOf(zone).center());
        };
        const Comment start = comment();
        rig.user.drag(pointOn(Zone::Bar), pointOn(Zone::Bar) + QPoint(70, 0));
        rig.user.drag(pointOn(Zone::Corner), pointOn(Zone::Corner) + QPoint(0, 70));
        QCOMPARE(comment().position, start.position + QPointF(100, 0));
        QCOMPARE(comment().size, start.size + QSizeF(0, 100));
        rig.user.click(pointOn(Zone::Fold));
        QVERIFY(comment().minimized);
        rig.user.click(pointOn(Zone::Close));
        QVERIFY(rig.document.currentSprite().comments.isEmpty());
    }

    void unknownBlocksShowTheirInputsAndMouths()
    {
        EditorRig rig;
        const Block unknown{.id = "robot",
                            .opcode = "robot_drive",
                            .inputs = {{"SPEED", Shadow{"math_number", {"NUM", "5"}}}, {"SUBSTACK"}}};
        rig.document.editSprite("Add", [&](Sprite& sprite) { sprite.scripts.append({{50, 50}, {unknown}}); });
        rig.user.enter({"robot", "SPEED"}, "9");
        rig.user.add("looks_show", rig.user.inside({"robot", "SUBSTACK"}));
        const PlacedBlock placed = rig.user.workspace().scriptScene().find("robot");
        QCOMPARE(describe(*placed.layout), "robot drive 9");
        QCOMPARE(blocksIn(placed.block(), u"SUBSTACK").size(), 1);
        QVERIFY(placed.layout->colours.fill.saturation() < 50);
    }

    void theEditorCanBeDestroyedInTheMiddleOfAnything()
    {
        for (const bool isDragging : {false, true}) {
            EditorRig rig("point in direction (90)");
            const BlockId block = rig.user.block("motion_pointindirection");
            if (isDragging)
                rig.user.pickUp(block);
            else
                rig.user.click(rig.user.pointOn({block, "DIRECTION"}));
            delete rig.editor;
            QTest::mouseRelease(rig.window.windowHandle(), Qt::LeftButton);
            rig.document.editSprite("Clear", [](Sprite& sprite) { sprite.scripts.clear(); });
            QVERIFY(rig.window.findChildren<QWidget*>().isEmpty());
            QVERIFY(!QGuiApplication::overrideCursor());
        }
    }
};

QTEST_MAIN(BlockCommandsTest)
#include "block_commands_test.moc"
