// What names and ids mean after a project is opened or converted, and after blocks or sprites are added.

#include "projects/files/open_project.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/project_text.h"
#include "tests/support/file_fixtures.h"

#include <QTest>

using namespace windfall;
using namespace windfall::fixtures;

class NamesTest : public QObject {
    Q_OBJECT

    static Project afterImport(const Project& project, const Sprite& sprite)
    {
        return importSprite(project, *writeSprite(sprite), "sprite.sprite3")->project;
    }

    static bool hasDistinctIds(const Project& project)
    {
        QStringList ids;
        for (const Sprite& sprite : project.sprites) {
            for (const Variable& variable : sprite.variables)
                ids.append(variable.id);
            for (const List& list : sprite.lists)
                ids.append(list.id);
        }
        return ids.removeDuplicates() == 0;
    }

    static const Field& firstField(const Sprite& sprite, qsizetype script = 0)
    {
        return sprite.scripts[script].blocks[0].fields[0];
    }

private Q_SLOTS:
    void messagesThatDifferOnlyInCaseAreOne()
    {
        const ProjectReading reading =
            *readProjectText(u"//@ sprite Cat\nbroadcast (go v)\n//@ sprite Dog\nwhen I receive [Go v]");
        QCOMPARE(namesOf(reading.project.messages), QStringList{"go"});
        QCOMPARE(firstField(reading.project.sprites[2]).value, "go");
        QCOMPARE(firstField(reading.project.sprites[2]).id, reading.project.messages[0].id);
        QVERIFY(reading.notices.last().message.contains("“Go” was read as “go”"));
    }

    void anImportedSpriteJoinsTheMessageOfAnotherCase()
    {
        const Project project = afterImport(*projectFromText(u"broadcast (go v)"),
                                            projectFromText(u"when I receive [GO v]")->sprites[1]);
        QCOMPARE(namesOf(project.messages), QStringList{"go"});
        QCOMPARE(firstField(project.sprites[2]).value, "go");
    }

    void openingRenamesNothingThatScratchKeeps()
    {
        Project project = *projectFromText(u"//@ variable n\n//@ backdrop next backdrop\n"
                                           u"//@ sprite _mouse_\n//@ variable n\nwhen I receive [go v]\n"
                                           u"//@ sprite Cat\ngo to (Cat v)\n//@ sprite Twin\nshow");
        project.sprites[3].name = "Cat";
        project.sprites[1].scripts.append({.blocks = withNewIds(project.sprites[1].scripts[0].blocks)});
        project.sprites[1].scripts[1].blocks[0].fields[0] = {"BROADCAST_OPTION", "Go", "lost"};

        const Project reopened = opened(*writeProject(project)).project;
        QCOMPARE(namesOf(reopened.sprites), QStringList({"Stage", "_mouse_", "Cat", "Cat2"}));
        QCOMPARE(reopened.stage().costumes[0].name(), "next backdrop");
        QCOMPARE(namesOf(reopened.sprites[1].variables), QStringList{"n"});
        QCOMPARE(namesOf(reopened.messages), QStringList({"go", "Go"}));
        QVERIFY(writeProjectText(reopened).contains("go to (Cat v)"));
    }

    void theStageGetsNoNameThatASpriteHas_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isDropped");
        QTest::newRow("a dropped variable") << "set [foo v] to (foo)" << true;
        QTest::newRow("a pasted variable") << "set [foo v] to (foo)" << false;
        QTest::newRow("a dropped list") << "add (foo :: list) to [foo v]" << true;
        QTest::newRow("a pasted list") << "add (foo :: list) to [foo v]" << false;
    }

    void theStageGetsNoNameThatASpriteHas()
    {
        QFETCH(QString, script);
        QFETCH(bool, isDropped);
        Project project =
            *projectFromText(QString("//@ sprite Cat\n//@ variable foo\n//@ list foo\n" + script));
        const Sprite cat = project.sprites[1];
        const SpriteId stage = project.stage().id;
        for (int time = 0; time < 2; ++time) {
            const Paste paste =
                isDropped ? pasteScript(project, stage, scriptParcel(project, cat.id, cat.scripts[0].blocks))
                          : pasteText(project, stage, script);
            QVERIFY(paste.notices.first().message.contains("“Stage: foo”"));
            paste.addTo(project, stage);
        }
        QCOMPARE(namesOf(project.stage().variables) + namesOf(project.stage().lists),
                 QStringList{"Stage: foo"});
        QSet<QString> ids;
        forEachBlock(project.stage().scripts, [&](const Block& block) {
            QCOMPARE(block.fields[0].value, "Stage: foo");
            ids.insert(block.fields[0].id);
        });
        QCOMPARE(ids.size(), 1);
    }

    void textThatDefinesABlockTwiceGetsAWarning_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("bare scripts") << "define hop (h)\n\ndefine hop (words)";
        QTest::newRow("a declared sprite") << "//@ sprite Cat\ndefine hop (h)\n\ndefine hop (words)";
        QTest::newRow("a sprite in two parts")
            << "//@ sprite Cat\ndefine hop (h)\n//@ sprite Dog\n//@ sprite Cat\ndefine hop (words)";
    }

    void textThatDefinesABlockTwiceGetsAWarning()
    {
        QFETCH(QString, text);
        const QStringList warnings = openProjectFile({"scripts.txt", text.toUtf8()})->warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].contains("already has a block “hop ( )”"));
    }

    void aSpriteImportedTwiceSharesNoIds()
    {
        const Sprite cat =
            projectFromText(u"//@ sprite Cat\n//@ variable n\n//@ list bag\ndelete all of [bag v]")
                ->sprites[1];
        const Project project = afterImport(afterImport(*projectFromText(u"show"), cat), cat);
        QVERIFY(hasDistinctIds(project));
        QVERIFY(project.sprites[2].scripts[0].id() != project.sprites[3].scripts[0].id());
        for (const Sprite& sprite : project.sprites.mid(2))
            QCOMPARE(firstField(sprite).id, sprite.lists[0].id);
    }

    void aVariableMadeForAnImportTakesNoOthersId()
    {
        const Project home = *projectFromText(u"//@ sprite Cat\n//@ variable own");
        Sprite dog = projectFromText(u"set [shared v] to (1)\n\nset [shared v] to (2)")->sprites[1];
        for (Script& script : dog.scripts)
            script.blocks[0].fields[0].id = home.sprites[1].variables[0].id;
        const Project project = afterImport(home, dog);
        QVERIFY(hasDistinctIds(project));
        QCOMPARE(project.sprites[1].variables[0].id, home.sprites[1].variables[0].id);
        QCOMPARE(namesOf(project.stage().variables), QStringList{"shared"});
        QCOMPARE(firstField(project.sprites[2], 1).id, project.stage().variables[0].id);
    }

    void openingPartsSharedIds()
    {
        const QByteArray bag = "'lists':{'b':['bag',[]]},'blocks':{'a':[13,'bag','b',0,0]}";
        const QByteArray monitor = "{'id':'b','opcode':'data_listcontents','params':{'LIST':'bag'},";
        const QByteArray file = sb3(projectJson(
            {target("Stage", "'variables':{'b':['n',0]}"), target("Cat", bag), target("Dog", bag)},
            "'monitors':[" + monitor + "'spriteName':'Cat'}," + monitor + "'spriteName':'Dog'}]"));
        const Project project = opened(file).project;
        QVERIFY(hasDistinctIds(project));
        for (const int sprite : {1, 2}) {
            QCOMPARE(firstField(project.sprites[sprite]).id, project.sprites[sprite].lists[0].id);
            QCOMPARE(project.monitors[sprite - 1].id, project.sprites[sprite].lists[0].id);
        }
        QCOMPARE(*writeProject(opened(file).project), *writeProject(project));
    }

    void anImportedSpritesBlocksFollowWhatIsRenamed()
    {
        const Sprite cat =
            projectFromText(u"//@ sprite Cat\n//@ variable hp\nsay ([hp v] of (Cat v))")->sprites[1];
        const Project project = afterImport(*projectFromText(u"//@ variable hp\n//@ sprite Cat"), cat);
        QVERIFY(writeProjectText(project).contains("say ([Cat2: hp v] of (Cat2 v))"));
    }

    void anImportedSpriteTakesNoNameOfAMenusItem()
    {
        const Sprite mouse = projectFromText(u"//@ sprite _mouse_\ngo to (mouse-pointer v)")->sprites[1];
        const Project project = afterImport(*projectFromText(u"show"), mouse);
        QCOMPARE(project.sprites[2].name, "_mouse_2");
        QCOMPARE(project.sprites[2].scripts[0].blocks[0].inputs[0].shadow->field.value, "_mouse_");
    }
};

QTEST_MAIN(NamesTest)
#include "names_test.moc"
