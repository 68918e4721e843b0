// Fields, the palette, and the dialogs for variables, messages and custom blocks.

#include "app/document/renaming.h"
#include "app/features/editor/fields/choice_menu.h"
#include "app/features/editor/fields/pickers.h"
#include "app/features/editor/fields/stage_dropper.h"
#include "app/features/editor/fields/text_field.h"
#include "app/ui/colour_picker.h"
#include "tests/support/editor_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QInputMethodEvent>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QTest>

using namespace windfall;

class BlockFieldsTest : public QObject {
    Q_OBJECT

    static QStringList menuRows()
    {
        const QListWidget& list = EditorDriver::shown<ChoiceMenu>()->list();
        QStringList rows;
        for (int row = 0; row < list.count(); ++row)
            rows.append(list.item(row)->text());
        return rows;
    }

    static void chooseRow(EditorDriver& user, const Spot& field, const QString& text)
    {
        user.click(user.pointOn(field));
        const QListWidget& list = EditorDriver::shown<ChoiceMenu>()->list();
        user.click(user.pointIn(*list.viewport(),
                                list.visualItemRect(list.item(int(menuRows().indexOf(text)))).center()));
    }

private Q_SLOTS:
    void numbersAndTextEditInPlaceAndTabMovesOn()
    {
        EditorRig rig("go to x: (0) y: (0)\nsay [hi]");
        rig.user.click(rig.user.pointOn({rig.user.block("motion_gotoxy"), "X"}));
        rig.user.type("-1a2.5");
        rig.user.key(Qt::Key_Tab);
        rig.user.type("7");
        rig.user.key(Qt::Key_Tab);
        rig.user.type("two words");
        rig.user.key(Qt::Key_Backtab, Qt::ShiftModifier);
        rig.user.type("8");
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.user.text(), "go to x: (-12.5) y: (8) / say [two words]");
        QCOMPARE(rig.document.undoStack().count(), 4);
        QVERIFY(!EditorDriver::shown<TextField>());
    }

    void escapeTakesTypingBack()
    {
        EditorRig rig("say [hi]");
        rig.user.click(rig.user.pointOn({rig.user.block("looks_say"), "MESSAGE"}));
        rig.user.type("oops");
        rig.user.key(Qt::Key_Escape);
        QCOMPARE(rig.user.text(), "say [hi]");
        QVERIFY(!rig.document.undoStack().canUndo());
    }

    void inputMethodsWork()
    {
        EditorRig rig("say [hi] for (2) seconds");
        const BlockId say = rig.user.block("looks_sayforsecs");
        rig.user.click(rig.user.pointOn({say, "MESSAGE"}));
        QVERIFY(QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent composing("ㄓㄨㄥˋ", {});
        QCoreApplication::sendEvent(QApplication::focusWidget(), &composing);
        QVERIFY(!rig.user.text().contains("ㄓ"));
        rig.user.type("重力");
        rig.user.enter({say, "SECS"}, "１。５");
        QCOMPARE(rig.user.text(), "say [重力] for (1.5) seconds");
    }

    void dropDownsListTheProjectsOwnNames_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("sprites") << "point towards (Moon v)"
                                 << "TOWARDS" << QStringList{"mouse-pointer", "random direction", "Moon"};
        QTest::newRow("costumes") << "switch costume to (red v)"
                                  << "COSTUME" << QStringList{"red", "blue"};
        QTest::newRow("sounds") << "start sound (pop v)"
                                << "SOUND_MENU" << QStringList{"pop"};
        QTest::newRow("variables") << "show variable [g v]"
                                   << "VARIABLE"
                                   << QStringList{"g", "speed", "Rename variable…",
                                                  "Make it for this sprite only", "Delete the “g” variable"};
        QTest::newRow("messages") << "broadcast (go v)"
                                  << "BROADCAST_INPUT"
                                  << QStringList{"go", "New message…", "Rename message…"};
        QTest::newRow("properties") << "([size v] of (Moon v))"
                                    << "PROPERTY"
                                    << QStringList{"x position",   "y position", "direction", "costume #",
                                                   "costume name", "size",       "volume",    "mass"};
    }

    void dropDownsListTheProjectsOwnNames()
    {
        QFETCH(QString, script);
        QFETCH(QString, argument);
        QFETCH(QStringList, rows);
        EditorRig rig(
            "//@ variable g: 1\n//@ sprite Ball\n//@ variable speed: 0\n//@ costume red: circle 20 #ff0000\n"
            "//@ costume blue: circle 20 #0000ff\n//@ sound pop: 0.1\n"
            + script + "\n//@ sprite Moon\n//@ variable mass: 1");
        rig.user.click(rig.user.pointOn({rig.user.workspace().scripts().first().id(), argument}));
        QCOMPARE(menuRows(), rows);
    }

    void dropDownsFilterAsOneTypes()
    {
        EditorRig rig("([abs v] of (9))");
        rig.user.click(rig.user.pointOn({rig.user.block("operator_mathop"), "OPERATOR"}));
        rig.user.type("si");
        QCOMPARE(menuRows(), QStringList({"sin", "asin"}));
        rig.user.key(Qt::Key_Down);
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.user.text(), "([asin v] of (9))");
    }

    void aStopThatBecomesACapSetsItsTailFree()
    {
        EditorRig rig("stop [other scripts in sprite v]\nshow");
        rig.user.enter({rig.user.block("control_stop"), "STOP_OPTION"}, "all");
        QCOMPARE(rig.user.text(), "stop [all v] // show");
    }

    void directionHasADial()
    {
        EditorRig rig("point in direction (90)");
        rig.user.click(rig.user.pointOn({rig.user.block("motion_pointindirection"), "DIRECTION"}));
        const auto* dial = EditorDriver::shown<DirectionDial>();
        rig.user.drag(rig.user.pointIn(*dial, QPoint(120, 68)), rig.user.pointIn(*dial, QPoint(28, 28)));
        QCOMPARE(rig.user.text(), "point in direction (-45)");
        rig.user.type("0");
        QCOMPARE(rig.user.text(), "point in direction (-450)");
        QCOMPARE(rig.document.undoStack().count(), 1);
    }

    void notesHaveAKeyboard()
    {
        EditorRig rig("play note (60) for (0.25) beats");
        rig.user.click(rig.user.pointOn({rig.user.block("music_playNoteForBeats"), "NOTE"}));
        const auto* keys = EditorDriver::shown<NoteKeyboard>();
        rig.user.click(rig.user.pointIn(*keys, QPoint(90, 115)));
        QCOMPARE(rig.user.text(), "play note (64) for (0.25) beats");
        QVERIFY(rig.document.player().runtime().isRunning());
        rig.user.click(rig.user.pointIn(*keys, QPoint(275, 12)));
        rig.user.click(rig.user.pointIn(*keys, QPoint(36, 50)));
        QCOMPARE(rig.user.text(), "play note (73) for (0.25) beats");
    }

    void colourHasAPickerWithADropper()
    {
        EditorRig rig(
            "//@ sprite Ball: x 100, y 50\n//@ costume c: box 40 40 #12ab34\n<touching color [#ff0000] ?>");
        rig.user.click(rig.user.pointOn({rig.user.block("sensing_touchingcolor"), "COLOR"}));
        rig.user.key(Qt::Key_Tab);
        rig.user.key(Qt::Key_Home);
        QCOMPARE(rig.user.text(), "<touching color [#ffffff]?>");
        QVERIFY(rig.user.clickButton("Pick from the stage"));
        rig.user.click(rig.user.pointIn(*EditorDriver::shown<StageDropper>(), QPoint(340, 130)));
        QCOMPARE(rig.user.text(), "<touching color [#12ab34]?>");

        const auto* picker = EditorDriver::shown<ColourPicker>();
        QCOMPARE(picker->findChild<QAbstractSlider*>()->value(), 37);
        const QList<Swatch*> swatches = picker->findChildren<Swatch*>();
        QVERIFY(std::ranges::all_of(swatches, &QColor::isValid, &Swatch::colour));
        rig.user.click(rig.user.pointIn(*swatches[10], swatches[10]->rect().center()));
        QCOMPARE(rig.user.text(), "<touching color [#f5424b]?>");
    }

    void renamingUpdatesEveryBlock()
    {
        EditorRig rig(
            "//@ sprite Ball\nset [g v] to (g)\nadd (g) to [xs v]\nbroadcast (go v)\n//@ sprite Moon\n"
            "when I receive [go v]\nsay (xs :: list)\nmove (g) steps");
        const auto rename = [&](const Spot& field, const QString& command, const QString& name) {
            chooseRow(rig.user, field, command);
            rig.user.type(name);
            rig.user.key(Qt::Key_Return);
        };
        rename({rig.user.block("data_setvariableto"), "VARIABLE"}, "Rename variable…", "pull");
        rename({rig.user.block("data_addtolist"), "LIST"}, "Rename list…", "log");
        rename({rig.user.block("event_broadcast"), "BROADCAST_INPUT"}, "Rename message…", "drop");
        QCOMPARE(rig.user.text(), "set [pull v] to (pull) / add (pull) to [log v] / broadcast (drop v)");
        rig.document.setCurrentSprite(rig.document.project().sprites[2].id);
        QCOMPARE(rig.user.text(), "when I receive [drop v] / say (log :: list) / move (pull) steps");
    }

    void renamedSpritesCostumesAndSoundsShowOnBlocksAndInMenus()
    {
        EditorRig rig(
            "//@ sprite Ball\n//@ costume red: circle 20 #ff0000\n//@ sound pop: 0.1\n"
            "point towards (Moon v)\nswitch costume to (red v)\nstart sound (pop v)\n//@ sprite Moon");
        rig.document.edit("Rename", [&](Project& project) {
            renameSprite(project, Catalogue::standard(), project.sprites[2].id, "Mars");
            renameCostume(project, Catalogue::standard(), project.sprites[1].id, 0, "rosy");
            renameSound(project, Catalogue::standard(), project.sprites[1].id, 0, "bang");
        });
        QCOMPARE(rig.user.workspace().spokenName({rig.user.block("looks_switchcostumeto")}),
                 "switch costume to rosy");
        QCOMPARE(rig.user.workspace().spokenName({rig.user.block("sound_play")}), "start sound bang");
        rig.user.click(rig.user.pointOn({rig.user.block("motion_pointtowards"), "TOWARDS"}));
        QCOMPARE(menuRows().last(), "Mars");
        QVERIFY(rig.user.text().startsWith("point towards (Mars v)"));
    }

    void makesVariablesForAllSpritesOrThisOne()
    {
        EditorRig rig;
        QVERIFY(rig.user.clickButton("Make a Variable"));
        rig.user.type("speed");
        QVERIFY(rig.user.clickButton("For this sprite only"));
        QVERIFY(rig.user.clickButton("OK"));
        QCOMPARE(rig.document.currentSprite().variables.first().name, "speed");
        QCOMPARE(rig.document.project().monitors.first().sprite, rig.document.currentSpriteId());

        QVERIFY(rig.user.clickButton("Make a Variable"));
        rig.user.type("speed");
        rig.user.key(Qt::Key_Return);
        QCOMPARE(EditorDriver::shown<QLabel>("problem")->text(),
                 "There is already a variable called “speed”.");
        rig.user.type("2");
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.document.project().stage().variables.first().name, "speed2");

        QVERIFY(rig.user.clickButton("Make a List"));
        rig.user.type("log");
        rig.user.key(Qt::Key_Return);
        const BlockId add = rig.user.add("data_addtolist", {100, 100});
        QCOMPARE(findBlock(rig.user.workspace().scripts(), add)->field(u"LIST")->id,
                 rig.document.project().stage().lists.first().id);
    }

    void deletingAVariableCountsItsUses()
    {
        EditorRig rig("show\nset [g v] to [1]\nmove (g) steps");
        QVERIFY(
            rig.user.chooseFromMenu(rig.user.pointOnPalette("data_variable"), {"Delete the “g” variable"}));
        const auto* question = EditorDriver::shown<QMessageBox>();
        QVERIFY((question->text() + question->informativeText()).contains("2 blocks use it"));
        QVERIFY(rig.user.clickButton("Delete"));
        QVERIFY(rig.user.block("data_variable").isEmpty() && rig.user.block("data_setvariableto").isEmpty());
        QVERIFY(rig.user.text().startsWith("show / move ("));
        QVERIFY(rig.user.palette().blockFor("data_variable").isEmpty());
    }

    void messagesAreMadeWhenNeeded()
    {
        EditorRig rig;
        const BlockId broadcast = rig.user.add("event_broadcast", {100, 100});
        QCOMPARE(rig.document.project().messages.first().name, "message1");
        chooseRow(rig.user, {broadcast, "BROADCAST_INPUT"}, "New message…");
        rig.user.type("land");
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.user.text(), "broadcast (land v)");
        QCOMPARE(rig.document.project().messages.size(), 2);
        rig.document.undoStack().undo();
        QCOMPARE(rig.user.text(), "broadcast (message1 v)");
        QCOMPARE(rig.document.project().messages.size(), 1);
    }

    void checkBoxesShowMonitors()
    {
        EditorRig rig;
        const QString box = rig.user.palette().blockFor("motion_yposition");
        rig.user.palette().scrollTo({box});
        QVERIFY(rig.user.clickButton(box));
        QCOMPARE(rig.document.project().monitors.first().opcode, "motion_yposition");
        QVERIFY(rig.document.project().monitors.first().visible);
        rig.document.undoStack().undo();
        QVERIFY(!rig.editor->findChild<QCheckBox*>(box)->isChecked());
    }

    void paletteValuesGoWithTheBlockAndAreNoEdit()
    {
        EditorRig rig;
        rig.user.click(rig.user.pointOnPalette("motion_movesteps", "STEPS"));
        rig.user.type("55");
        QCOMPARE(rig.document.undoStack().count(), 0);
        rig.user.add("motion_movesteps", {100, 100});
        QCOMPARE(rig.user.text(), "move (55) steps");
    }

    void categoriesJumpAndTheStageHasNoMotion()
    {
        EditorRig rig;
        const auto* strip = EditorDriver::shown<QListWidget>("categories");
        rig.user.click(rig.user.pointIn(*strip->viewport(), strip->visualItemRect(strip->item(4)).center()));
        QCOMPARE(rig.user.palette().currentCategory(), "control");
        rig.document.setCurrentSprite(rig.document.project().stage().id);
        QCOMPARE(rig.user.palette().currentCategory(), "control");
        QVERIFY(rig.user.palette().blockFor("motion_movesteps").isEmpty());
        QVERIFY(!rig.user.palette().blockFor("event_whenstageclicked").isEmpty());
    }

    void extensionsAreAddedByChoiceOrByUse()
    {
        EditorRig rig;
        QVERIFY(rig.user.palette().blockFor("music_setTempo").isEmpty());
        QVERIFY(rig.user.clickButton("addExtension"));
        QVERIFY(rig.user.clickButton("music"));
        QCOMPARE(rig.user.palette().currentCategory(), "music");

        rig.editor->pointAtPaletteBlock("pen_stamp");
        QVERIFY(rig.user.palette().viewport()->rect().contains(
            rig.user.palette().viewRectOf({rig.user.palette().pointedAt()})));
        rig.user.add("pen_stamp", {100, 100});
        QCOMPARE(rig.document.project().extensions, QStringList({"music", "pen"}));
    }

    void makesACustomBlock()
    {
        EditorRig rig;
        QVERIFY(rig.user.clickButton("Make a Block"));
        rig.user.type("jump");
        const std::pair<const char*, const char*> parts[] = {{"Add an input\nnumber or text", "height"},
                                                             {"Add a label\nmore words", "% if"},
                                                             {"Add an input\ntrue or false", "height"}};
        for (const auto& part : parts) {
            QVERIFY(rig.user.clickButton(part.first));
            rig.user.type(part.second);
        }
        QVERIFY(EditorDriver::shown<QLabel>("problem")->text().startsWith("Two inputs"));
        rig.user.type("2");
        QVERIFY(rig.user.clickButton("Run without screen refresh"));
        QVERIFY(rig.user.clickButton("OK"));
        const Procedure made = *rig.user.workspace().scripts().first().blocks.first().procedure;
        QCOMPARE(made.code, "jump %s \\% if %b");
        QCOMPARE(made.parameters.last().name, "height2");
        QVERIFY(made.warp);
        const BlockId call = rig.user.add("procedures_call", {100, 300});
        QCOMPARE(rig.user.workspace().spokenName({call}), "jump ( ) % if < >");
    }

    void editingACustomBlockKeepsItsCalls()
    {
        EditorRig rig("define hop (up) (wait)\nchange y by (up)\n\nhop [5] (timer)");
        QVERIFY(
            rig.user.chooseFromMenu(rig.user.pointOn({rig.user.block("procedures_call")}), {"Edit Block…"}));
        rig.user.type("leap");
        rig.user.key(Qt::Key_Tab);
        rig.user.type("height");
        rig.user.key(Qt::Key_Tab);
        QVERIFY(rig.user.clickButton("delete"));
        QVERIFY(rig.user.clickButton("OK"));
        QCOMPARE(rig.user.workspace().spokenName({rig.user.block("procedures_call")}), "leap 5");
        QVERIFY(rig.user.text().startsWith("define leap (height) / change y by (height)"));
        QVERIFY(rig.user.text().endsWith("// (timer)"));
        rig.user.click(rig.user.pointOn({rig.user.block("procedures_call")}));
        rig.document.player().runFrames(1);
        QCOMPARE(rig.document.world().original(1).pose.y, 5);
    }
};

QTEST_MAIN(BlockFieldsTest)
#include "block_fields_test.moc"
