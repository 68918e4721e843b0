#include "projects/files/project_warnings.h"
#include "sprites/audio/sound_file.h"
#include "tests/support/aac_fixtures.h"
#include "tests/support/file_fixtures.h"
#include "tests/support/random_project.h"

#include <QTest>

using namespace windfall;
using namespace windfall::fixtures;

class Sb3Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsScripts_data();
    void readsScripts();
    void readsValuesAsJavaScriptDoes();
    void mendsReferences();
    void namesAndLayersSprites();
    void bitmapWithoutResolutionIsFine();
    void monitorFollowsItsVariable();
    void saveKeepsWhatWindfallDoesNotKnow();
    void oddValueInAnUnknownPartLosesNoOther_data();
    void oddValueInAnUnknownPartLosesNoOther();
    void saveKeepsScriptOrderAgainstNumericIds();
    void saveGivesScratchWhatItsEditorNeeds();
    void saveSuitsScratchsValidator();
    void randomProjectsSurviveASave();
    void importedSpriteFitsIn();
    void warningsAreNamedOnce();
    void soundsWithoutALengthAreMeasured();
};

void Sb3Test::readsScripts_data()
{
    QTest::addColumn<QByteArray>("blocks");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const QByteArray& blocks, const QString& expected) {
        QTest::newRow(name) << blocks << expected;
    };
    const auto say = [](const QByteArray& input) {
        return "'s':{'opcode':'looks_say','topLevel':true,'inputs':{'MESSAGE':" + input + "}}";
    };
    row("whole-number ids come first, the rest as in the file",
        "'z':{'opcode':'z','topLevel':true},'10':{'opcode':'ten','topLevel':true},"
        "'a':{'opcode':'a','topLevel':true},'9':{'opcode':'nine','topLevel':true},"
        "'01':{'opcode':'one','topLevel':true}",
        "nine | ten | z | a | one");
    row("inputs keep their order",
        "'g':{'opcode':'go','topLevel':true,'inputs':{'Y':[1,[4,2]],'X':[1,[4,'1']]}}", "go(Y=2 X=1)");
    row("a repeated key has its first place and last value",
        "'a':{'opcode':'old','topLevel':true},'b':{'opcode':'b','topLevel':true},'a':{'opcode':'new','"
        "topLevel':true}",
        "new | b");
    row("an empty input stays", say("[1,null]"), "looks_say(MESSAGE)");
    row("the shadow under a lost reporter does not count", say("[3,null,[10,'hi']]"), "looks_say(MESSAGE)");
    row("a variable covers a shadow", say("[3,[12,'v','id'],[10,'hi']]"),
        "looks_say(MESSAGE=hi{data_variable(VARIABLE:v)})");
    row("a top-level shadow is no script",
        say("[1,'m']") + ",'m':{'opcode':'menu','shadow':true,'topLevel':true,'fields':{'F':['x']}}",
        "looks_say(MESSAGE=x)");
    row("an argument marked as a shadow still runs",
        say("[1,'m']") + ",'m':{'opcode':'argument_reporter_boolean','shadow':true,'fields':{'VALUE':['x']}}",
        "looks_say(MESSAGE{argument_reporter_boolean(VALUE:x)})");
    row("a loose reporter is an array", "'r':[13,'xs','id',5,6]", "data_listcontents(LIST:xs)");
}

void Sb3Test::readsScripts()
{
    QFETCH(QByteArray, blocks);
    QFETCH(QString, expected);
    const OpenedProject result = opened(sb3WithBlocks(blocks));
    QCOMPARE(outline(result.project.sprites[1]), expected);
    QCOMPARE(result.warnings, QStringList());
    QCOMPARE(outline(opened(*writeProject(result.project)).project.sprites[1]), expected);
}

void Sb3Test::readsValuesAsJavaScriptDoes()
{
    const QByteArray items =
        R"([1e21,'1e21',true,0.1,12345678901234567890,'\ud83d','\u91cd\n力\\','a\bc',1e999])";
    const Project project =
        opened(sb3(projectJson({target("Stage", "'lists':{'id':['xs'," + items + "]}")}))).project;
    ValueList expected = {1e21,       "1e21", true,  0.1, 12345678901234567000.0, QString(QChar(0xD83D)),
                          "重\n力\\", "ac",   qInf()};
    QVERIFY(project.stage().lists.first().items == expected);

    expected.replace(expected.size() - 1, "Infinity");
    QVERIFY(opened(*writeProject(project)).project.stage().lists.first().items == expected);
}

void Sb3Test::mendsReferences()
{
    const Project project =
        opened(sb3(projectJson({target("Stage", "'variables':{'g':['score',1]}"),
                                target("Dog", "'variables':{'d':['lives',3]}"),
                                target("Cat", "'variables':{'c':['own',0]},'broadcasts':{'m':'go'},'blocks':{"
                                              "'a':[12,'old name','g',0,0],'b':[12,'score','gone',0,0],"
                                              "'c':[12,'lives','gone too',0,0],'d':[12,'own',null,0,0],"
                                              "'e':{'opcode':'event_broadcast','topLevel':true,"
                                              "'inputs':{'BROADCAST_INPUT':[1,[11,'stop','new']]}}}")})))
            .project;
    QStringList references;
    for (const Script& script : project.sprites[2].scripts.first(4))
        references.append(script.blocks[0].fields[0].id + u'/' + script.blocks[0].fields[0].value);
    QCOMPARE(references, QStringList({"g/score", "g/score", "gone too/lives2", "c/own"}));
    QCOMPARE(namesOf(project.stage().variables), QStringList({"score", "lives2"}));
    QCOMPARE(namesOf(project.messages), QStringList({"go", "stop"}));
}

void Sb3Test::namesAndLayersSprites()
{
    const Project project =
        opened(sb3(projectJson({target("Cat1", "'layerOrder':70,'direction':270,'currentCostume':9"),
                                target("Stage"), target("Cat1", "'layerOrder':5")})))
            .project;
    QCOMPARE(namesOf(project.sprites), QStringList({"Stage", "Cat1", "Cat2"}));
    QCOMPARE(project.sprites[1].layer, 2);
    QCOMPARE(project.sprites[2].layer, 1);
    QCOMPARE(project.sprites[1].pose.direction, -90);
    QCOMPARE(project.sprites[1].pose.costume, 0);
}

void Sb3Test::bitmapWithoutResolutionIsFine()
{
    const QByteArray costume = "{'name':'a','md5ext':'0123456789abcdef0123456789abcdef.png'";
    const QByteArray costumes = "'costumes':[" + costume + "}," + costume + ",'bitmapResolution':1}]";
    const Sprite stage = opened(sb3(projectJson({target("Stage", costumes)}))).project.stage();
    QCOMPARE(stage.costumes[0].bitmapResolution(), 2);
    QCOMPARE(stage.costumes[1].bitmapResolution(), 1);
    QCOMPARE(stage.costumes[0].asset().fileName(), "0123456789abcdef0123456789abcdef.png");
}

void Sb3Test::monitorFollowsItsVariable()
{
    const QByteArray variable = "'variables':{'v':['speed',4]}";
    const QByteArray monitor =
        "{'opcode':'data_variable','params':{'VARIABLE':'old'},'mode':'slider','sliderMax':7,";
    const Project project =
        opened(
            sb3(projectJson({target("Stage"), target("Cat", variable), target("Copy", variable)},
                            "'monitors':[" + monitor + "'id':'v','spriteName':'Copy','x':5,'y':6}," + monitor
                                + "'id':'v','spriteName':'Renamed'}," + monitor + "'id':'gone'}]")))
            .project;
    QCOMPARE(project.monitors.size(), 3);
    QCOMPARE(project.monitors[0].sprite, project.sprites[2].id);
    QCOMPARE(project.monitors[0].parameters.value("VARIABLE"), "speed");
    QCOMPARE(project.monitors[1].sprite, project.sprites[1].id);
    QVERIFY(!project.monitors[1].position);

    const QJsonValue saved = savedJson(project).value("monitors")[0];
    QCOMPARE(saved["spriteName"], "Copy");
    QCOMPARE(saved["mode"], "slider");
    QCOMPARE(saved["sliderMax"], 7);
    QCOMPARE(saved["y"], 6);
}

void Sb3Test::saveKeepsWhatWindfallDoesNotKnow()
{
    const QByteArray blocks =
        "'a':{'opcode':'robot_dance','topLevel':true,'x':1.5,'y':-2,'mutation':{'steps':[1,2]},'inputs':{'"
        "HOW':[1,'b']}},"
        "'b':{'opcode':'robot_pad','shadow':true,'fields':{'X':[1],'Y':['2']}},'c':[12,'v','v',0,0]";
    const QByteArray comments =
        "'comments':{'one':{'blockId':'c','text':'on a variable','x':1,'y':2,'minimized':true},"
        "'two':{'blockId':'gone','text':'left behind','width':50,'height':60}}";
    const Project before =
        opened(
            sb3(projectJson({target("Stage", "'videoState':'off','tempo':90,'variables':{'v':['v',1,true]}"),
                             target("Cat", "'blocks':{" + blocks + "}," + comments)},
                            "'extensions':['pen'],'fonts':[3],'meta':{'origin':'school'}")))
            .project;
    const Project after = opened(*writeProject(before)).project;
    QVERIFY(after.sprites[1].scripts == before.sprites[1].scripts);
    QCOMPARE(after.sprites[1].scripts[0].position, QPointF(1.5, -2));
    QCOMPARE(after.sprites[1].scripts[0].blocks[0].mutation["steps"][1], 2);
    QCOMPARE(outline(after.sprites[1].scripts[0].blocks), "robot_dance(HOW{robot_pad(X:1 Y:2)})");
    QCOMPARE(after.sprites[1].scripts[1].blocks[0].comment->text, "on a variable");
    QCOMPARE(after.sprites[1].comments.first().size, QSizeF(50, 60));
    QCOMPARE(after.sprites[1].costumes[0].asset().bytes, squareSvg);
    QCOMPARE(after.extensions, QStringList({"pen", "robot"}));
    QCOMPARE(after.extras["meta"]["origin"], "school");
    QCOMPARE(after.extras["fonts"][0], 3);
    QCOMPARE(after.stage().extras["videoState"], "off");
    QCOMPARE(after.tempo, 90);
    QVERIFY(after.stage().variables[0].isCloud);
}

void Sb3Test::oddValueInAnUnknownPartLosesNoOther_data()
{
    QTest::addColumn<QByteArray>("spelling");
    QTest::addColumn<QJsonValue>("kept");
    QTest::newRow("NaN") << QByteArray("NaN") << QJsonValue("NaN");
    QTest::newRow("an infinity") << QByteArray("-Infinity") << QJsonValue("-Infinity");
    QTest::newRow("too large a number") << QByteArray("1e999") << QJsonValue("Infinity");
    QTest::newRow("leading zeros") << QByteArray("007") << QJsonValue(7);
    QTest::newRow("a byte that is not UTF-8") << QByteArray("'caf\xE9'") << QJsonValue("caf\uFFFD");
}

void Sb3Test::oddValueInAnUnknownPartLosesNoOther()
{
    QFETCH(QByteArray, spelling);
    const QByteArray members = "'odd':[{'deep':" + spelling + "}],'plain':true";
    const QJsonValue saved = savedJson(opened(projectJson({target("Stage", members)}, members)).project);
    for (const QJsonValue& owner : {saved, saved["targets"][0]}) {
        QCOMPARE(owner["plain"], true);
        QTEST(owner["odd"][0]["deep"], "kept");
    }
}

void Sb3Test::saveKeepsScriptOrderAgainstNumericIds()
{
    Project project =
        opened(sb3WithBlocks("'1':{'opcode':'one','topLevel':true},'2':{'opcode':'two','topLevel':true}"))
            .project;
    std::ranges::reverse(project.sprites[1].scripts);
    QCOMPARE(outline(opened(*writeProject(project)).project.sprites[1]), "two | one");
}

void Sb3Test::saveGivesScratchWhatItsEditorNeeds()
{
    Project project = opened(sb3WithBlocks({})).project;
    const Procedure jump{
        .code = "jump %s if %b", .parameters = {{"h", "height"}, {"ok", "ready", "false"}}, .warp = true};
    project.sprites[1].scripts.append(
        {.blocks = {{.id = "define", .opcode = "procedures_definition", .procedure = jump},
                    {.id = "stop",
                     .opcode = "control_stop",
                     .fields = {{"STOP_OPTION", "other scripts in sprite"}}}}});
    project.monitors.append(
        {.id = newId(), .opcode = "sensing_current", .parameters = {{"CURRENTMENU", "YEAR"}}});

    const QJsonValue saved = savedJson(project);
    const QJsonValue blocks = saved["targets"][1]["blocks"];
    const QJsonValue prototype = blocks[blocks["define"]["inputs"]["custom_block"][1].toString()];
    QCOMPARE(prototype["parent"], "define");
    QCOMPARE(prototype["mutation"]["argumentnames"], R"(["height","ready"])");
    QCOMPARE(blocks[prototype["inputs"]["ok"][1].toString()]["opcode"], "argument_reporter_boolean");
    QCOMPARE(blocks["stop"]["mutation"]["hasnext"], "true");
    QCOMPARE(saved["monitors"][0]["id"], "current_year");
    QVERIFY(opened(*writeProject(project)).project.sprites[1].scripts == project.sprites[1].scripts);
}

void Sb3Test::saveSuitsScratchsValidator()
{
    Project project =
        opened(
            sb3WithBlocks(
                "'p':{'opcode':'pen_setPenColorToColor','topLevel':true,'inputs':{'COLOR':[1,[9,'red']]}}"))
            .project;
    Sprite& cat = project.sprites[1];
    cat.pose.x = qQNaN();
    cat.costumes.append(cat.costumes.first());
    cat.comments.append({.id = "long", .text = QString(8001, u'a')});

    const QJsonValue saved = savedJson(project).value("targets")[1];
    QCOMPARE(saved["x"], 0);
    QVERIFY(saved["costumes"][0] != saved["costumes"][1]);
    QVERIFY(saved["blocks"]["p"]["inputs"]["COLOR"][1].isString());
    QCOMPARE(saved["comments"]["long"]["text"].toString().size(), 8000);
    QCOMPARE(saved["comments"].toObject().size(), 2);
}

void Sb3Test::randomProjectsSurviveASave()
{
    // A variable reporter is saved without its id.
    const auto withoutIds = [](Sprite sprite) {
        sprite.id.clear();
        changeBlocks(
            sprite.scripts, [](const Block&) { return true; }, [](Block& block) { block.id.clear(); });
        return sprite;
    };
    for (quint32 seed = 1; seed <= 50; ++seed) {
        const Project before = randomProject(seed);
        const QByteArray file = *writeProject(before);
        const OpenedProject after = opened(file);
        QCOMPARE(after.warnings, QStringList());
        QCOMPARE(after.project.sprites.size(), before.sprites.size());
        for (qsizetype index = 0; index < before.sprites.size(); ++index)
            QVERIFY2(withoutIds(after.project.sprites[index]) == withoutIds(before.sprites[index]),
                     QByteArray::number(seed));
        QCOMPARE(*writeProject(after.project), file);
    }
}

void Sb3Test::importedSpriteFitsIn()
{
    const Project source =
        opened(
            sb3(projectJson({target("Stage", "'variables':{'g':['gravity',1],'w':['wind',1]}"),
                             target("Cat", "'variables':{'s':['score',5]},'blocks':{'a':[12,'score','s',0,0],"
                                           "'b':[12,'gravity','g',0,0],'c':[12,'wind','w',0,0]}")})))
            .project;
    const Project home =
        opened(sb3(projectJson(
                   {target("Stage", "'variables':{'1':['score',0],'2':['gravity',9]}"), target("Cat")})))
            .project;

    const Result<ImportedSprite> imported =
        importSprite(home, *writeSprite(source.sprites[1]), "cat.sprite3");
    QVERIFY(imported);
    const Sprite& added = *imported->project.sprite(imported->sprite);
    QCOMPARE(added.name, "Cat2");
    QCOMPARE(added.layer, 2);
    QCOMPARE(namesOf(added.variables), QStringList{"Cat2: score"});
    QCOMPARE(added.scripts[0].blocks[0].fieldValue(u"VARIABLE"), "Cat2: score");
    QCOMPARE(added.scripts[1].blocks[0].fields[0].id, "2");
    QCOMPARE(namesOf(imported->project.stage().variables), QStringList({"score", "gravity", "wind"}));

    QVERIFY(importSprite(home, *writeProject(home), "x").error().message.contains("whole project"));
    QVERIFY(refusalOf(*writeSprite(added)).contains("single sprite"));
}

void Sb3Test::warningsAreNamedOnce()
{
    Project project =
        opened(
            sb3WithBlocks(
                "'a':{'opcode':'ev3_beep','topLevel':true,'next':'b'},'b':{'opcode':'ev3_stop','next':'c'},"
                "'c':{'opcode':'looks_fly','next':'d'},'d':{'opcode':'looks_fly','next':'e'},"
                "'e':{'opcode':'pen_clear'}"))
            .project;
    project.sprites[1].costumes.append(Costume("torn", Asset::fromBytes("no picture", "png"), QPointF()));
    project.sprites[1].sounds.append({.name = "meow", .asset = {.format = "wav", .id = squareId()}});
    const QByteArray curvedText = "<svg><text><textPath>Hi</textPath></text></svg>";
    project.sprites[1].costumes.append(Costume("sign", Asset::fromBytes(curvedText, "svg"), QPointF()));

    const QStringList sentences = projectWarnings(project);
    QCOMPARE(sentences.size(), 5);
    QVERIFY(sentences[4].contains("\"sign\"") && sentences[4].endsWith("cannot draw: text along a curve."));
    QVERIFY(sentences[0].contains("LEGO MINDSTORMS EV3"));
    QVERIFY(sentences[1].contains("looks_fly"));
    QVERIFY(sentences[2].contains("\"meow\" of \"Cat\" is missing"));
    QVERIFY(sentences[3].contains("\"torn\" of \"Cat\" is damaged"));
}

void Sb3Test::soundsWithoutALengthAreMeasured()
{
    const QByteArray wav = encodeWav({.rate = 8000, .values = QList<float>(4000)});
    Project project = opened(sb3WithBlocks({})).project;
    project.sprites[1].sounds = {{.name = "hush", .asset = Asset::fromBytes(wav, "mp3")},
                                 {.name = "song", .asset = Asset::fromBytes(silentAdts(441), "mp3")}};
    project = opened(*writeProject(project)).project;
    QCOMPARE(project.sprites[1].sounds[0].lengthMs(), 500);
    QCOMPARE(project.sprites[1].sounds[1].lengthMs(), 10240);
    QCOMPARE(project.sprites[1].sounds[1].asset.bytes, silentAdts(441));
    QCOMPARE(damagedAssets(project), QStringList());
    QCOMPARE(unheardSounds(project).size(), 1);
    QVERIFY(unheardSounds(project).first().contains("\"song\" of \"Cat\" is in the AAC"));
}

QTEST_MAIN(Sb3Test)
#include "sb3_test.moc"
