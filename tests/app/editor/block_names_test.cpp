// Blocks keep their meaning when names are typed, copied, renamed and deleted.

#include "app/document/renaming.h"
#include "app/features/editor/commands/find_bar.h"
#include "blocks/edits/signatures.h"
#include "projects/files/text/project_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/other_sprite_courier.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QTest>

using namespace windfall;

class BlockNamesTest : public QObject {
    Q_OBJECT

    static void dropOn(EditorRig& rig, const QString& opcode, qsizetype sprite)
    {
        const OtherSpriteCourier courier(rig, rig.document.project().sprites[sprite].id);
        rig.user.drag(rig.user.pointOn({rig.user.block(opcode)}), {1100, 300});
    }

    static void goTo(EditorRig& rig, qsizetype sprite)
    {
        rig.document.setCurrentSprite(SpriteId(rig.document.project().sprites[sprite].id));
    }

    static bool chooseForVariable(EditorRig& rig, const QString& item)
    {
        return rig.user.chooseFromMenu(rig.user.pointOnPalette("data_variable"), {item});
    }

private Q_SLOTS:
    void aTypedNameIsItsReporter_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("inserted");
        const auto row = [](const char* name, const char* typed, const char* inserted) {
            QTest::newRow(name) << typed << inserted;
        };
        row("a variable", "fuel > 0", "<(fuel) > (0)>");
        row("in other capitals", "FUEL > 0", "<(fuel) > (0)>");
        row("in a slot for numbers", "change x by fuel", "change x by (fuel)");
        row("of several words", "fall speed * fuel", "((fall speed) * (fuel))");
        row("a menu comes first", "set fall speed to fuel", "set [fall speed v] to (fuel)");
        row("not the start of a word", "move s", "move (s) steps");
        row("a word of the label comes first", "set x to x", "set x to (x)");
        row("so does a menu's own word", "when timer > 5", "when [timer v] > (5)");
        row("which elsewhere is a reporter", "timer > 5", "<(timer) > (5)>");
        row("a list", "say bag", "say (bag :: list)");
        row("one of Scratch's reporters", "y position < 5", "<(y position) < (5)>");
        row("any other word is text", "say fuels", "say [fuels]");
    }

    void aTypedNameIsItsReporter()
    {
        QFETCH(QString, typed);
        QFETCH(QString, inserted);
        EditorRig rig("//@ variable fuel\n//@ variable fall speed\n//@ variable s\n//@ variable x\n"
                      "//@ list bag\n//@ sprite Ball");
        rig.user.key(Qt::Key_Space, Qt::ControlModifier);
        rig.user.type(typed);
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.user.text(), inserted);
    }

    void aTypedParameterComesBeforeAVariable()
    {
        EditorRig rig("//@ variable h\n//@ sprite Ball\ndefine hop (h)\nshow");
        rig.user.click(rig.user.pointOn({rig.user.block("looks_show")}));
        rig.user.key(Qt::Key_Space, Qt::ControlModifier);
        rig.user.type("say h");
        rig.user.key(Qt::Key_Return);
        QVERIFY(!rig.user.block("argument_reporter_string_number").isEmpty());
    }

    void aDropOnTheStageLeavesOneVariableOfEachName()
    {
        EditorRig rig("//@ sprite Cat\n//@ variable foo\nset [foo v] to (1)");
        dropOn(rig, "data_setvariableto", 0);
        QCOMPARE(rig.document.project().stage().variables.first().name, "Stage: foo");
        goTo(rig, 0);
        QCOMPARE(rig.user.text(), "set [Stage: foo v] to (1)");
    }

    void aSecondDefinitionIsPointedOutAndEditedByItself()
    {
        EditorRig rig(
            "//@ sprite Cat\ndefine hop (h)\nhop (h)\n//@ sprite Dog\ndefine hop (words)\nshow\n\nhop (1)");
        dropOn(rig, "procedures_definition", 2);
        const auto* notice = EditorDriver::shown<NoticeBar>();
        QVERIFY(notice && notice->lines().value(0).contains("already has a block “hop ( )”"));

        goTo(rig, 2);
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOn({rig.user.block("procedures_definition", 1)}),
                                        {"Edit Block…"}));
        rig.user.type("leap");
        QVERIFY(rig.user.clickButton("OK"));
        QCOMPARE(rig.user.text(),
                 "define hop (words) / show // hop (1) :: custom // define leap (h) / leap (h)");
    }

    void anOfBlockIsAUseOfAVariable()
    {
        EditorRig rig("//@ sprite Cat\n//@ variable hp\n//@ sprite Dog\n//@ variable hp\n"
                      "say ([hp v] of (Cat v))\nthink ([hp v] of (Dog v))");
        QVERIFY(chooseForVariable(rig, "List Uses"));
        QCOMPARE(EditorDriver::shown<FindBar>()->findChild<QListWidget*>()->count(), 1);
        QVERIFY(chooseForVariable(rig, "Delete the “hp” variable"));
        QVERIFY(rig.user.clickButton("Delete"));
        goTo(rig, 2);
        QCOMPARE(rig.user.text(), "say [Hello!] / think ([hp v] of (Dog v))");
    }

    void aVariableThatAnOfBlockReadsTakesNoPropertysName()
    {
        EditorRig rig("//@ sprite Cat\n//@ variable hp\n//@ sprite Dog\nsay ([hp v] of (Cat v))");
        QVERIFY(chooseForVariable(rig, "Rename variable…"));
        rig.user.type("size");
        QVERIFY(EditorDriver::shown<QLabel>("problem")->text().contains("“size”"));
        rig.user.type("s");
        rig.user.key(Qt::Key_Return);
        goTo(rig, 2);
        QCOMPARE(rig.user.text(), "say ([sizes v] of (Cat v))");
    }

    void aPropertyDoesNotFollowAVariableOfItsName()
    {
        EditorRig rig("//@ sprite Cat\n//@ variable size\n//@ sprite Dog\nsay ([size v] of (Cat v))");
        QVERIFY(chooseForVariable(rig, "Rename variable…"));
        rig.user.type("bulk");
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.document.currentSprite().variables.first().name, "bulk");
        goTo(rig, 2);
        QCOMPARE(rig.user.text(), "say ([size v] of (Cat v))");
    }

    void aMessageIsRenamedInAllItsSpellings()
    {
        Project project = *projectFromText(u"when I receive [go v]\nbroadcast (other v)");
        project.messages[1].name = "GO";
        project.sprites[1].scripts[0].blocks[1].inputs[0].shadow->field.value = "GO";
        EditorRig rig(project);
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOn({rig.user.block("event_whenbroadcastreceived")}),
                                        {"Rename message…"}));
        rig.user.type("run");
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.user.text(), "when I receive [run v] / broadcast (run v)");
        QCOMPARE(rig.document.project().messages.size(), 1);
    }

    void aMenusOwnItemKeepsItsMeaning_data()
    {
        QTest::addColumn<int>("sprite");
        QTest::addColumn<QString>("name");
        QTest::newRow("next backdrop") << 0 << "next backdrop";
        QTest::newRow("random backdrop") << 0 << "random backdrop";
        QTest::newRow("previous costume") << 1 << "previous costume";
    }

    void aMenusOwnItemKeepsItsMeaning()
    {
        QFETCH(int, sprite);
        QFETCH(QString, name);
        const QString block = QString("switch %1 to (%2 v)").arg(name.section(u' ', 1), name);
        Project project = *projectFromText(block);
        const SpriteId id = project.sprites[sprite].id;
        renameCostume(project, Catalogue::standard(), id, 0, name);
        QCOMPARE(project.sprites[sprite].costumes[0].name(), name + '2');
        renameCostume(project, Catalogue::standard(), id, 0, "last");
        QVERIFY(writeProjectText(project).contains(block));
    }

    void theMousePointerDoesNotFollowASpriteOfItsName()
    {
        Project project = *projectFromText(u"//@ sprite _mouse_\ngo to (mouse-pointer v)");
        renameSprite(project, Catalogue::standard(), SpriteId(project.sprites[1].id), "Mouse");
        QVERIFY(writeProjectText(project).contains("go to (mouse-pointer v)"));
    }

    void thePaletteFollowsEveryEditThatConcernsIt()
    {
        EditorRig rig("//@ variable n\n//@ list xs\n//@ sprite Ball\n//@ sound pop\nbroadcast (go v)");
        const std::function<void(Project&)> edits[] = {
            [](Project& project) { project.sprites[0].variables[0].name = "m"; },
            [](Project& project) { project.sprites[0].lists[0].id = "other"; },
            [](Project& project) { project.sprites[0].costumes[0].setName("night"); },
            [](Project& project) { project.sprites[1].sounds[0].name = "bang"; },
            [](Project& project) { project.sprites[1].pose.x = 7; },
            [](Project& project) {
                project.sprites[1].scripts.append({{}, {makeDefinition({"hop"})}});
            },
            [](Project& project) { project.messages[0].name = "stop"; },
            [](Project& project) { project.extensions.append("pen"); },
        };
        for (const auto& edit : edits) {
            const Scripts before = rig.user.palette().scriptScene().scripts();
            rig.document.edit("Edit", edit);
            QVERIFY2(rig.user.palette().scriptScene().scripts() != before, QByteArray::number(&edit - edits));
        }
        const Scripts before = rig.user.palette().scriptScene().scripts();
        rig.user.add("looks_show", {300, 300});
        QVERIFY(rig.user.palette().scriptScene().scripts().isSharedWith(before));
    }

    void onlyTheVariablesInViewHaveCheckBoxes()
    {
        QString text;
        for (int number = 1000; number < 1300; ++number)
            text += QString("//@ variable v%1\n").arg(number);
        EditorRig rig(text + "//@ monitor v1299\n//@ sprite Ball");
        const QString last = "palette/data_variable/" + rig.document.project().stage().variables.last().id;
        rig.user.palette().scrollTo({last});
        QVERIFY(rig.editor->findChildren<QCheckBox*>().size() < 50);
        QVERIFY(EditorDriver::shown<QCheckBox>(last)->isChecked());
        QVERIFY(rig.user.clickButton(last));
        QVERIFY(!rig.document.project().monitors.first().visible);
    }
};

QTEST_MAIN(BlockNamesTest)
#include "block_names_test.moc"
