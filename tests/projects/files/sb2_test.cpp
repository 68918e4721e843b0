#include "sprites/drawing/picture.h"
#include "tests/support/file_fixtures.h"

#include <QBuffer>
#include <QTest>

using namespace windfall;
using namespace windfall::fixtures;

namespace {

QByteArray oldSprite(const QByteArray& name, const QByteArray& members)
{
    return "{'objName':'" + name
           + "','costumes':[{'costumeName':'square','baseLayerID':0,'baseLayerMD5':'SQUARE.svg',"
             "'rotationCenterX':3,'rotationCenterY':4}],"
           + members + "}";
}

OpenedProject openedSb2(const QByteArray& stageMembers, QList<Archive::Entry> files = {})
{
    files.append({{"project.json", json(oldSprite("Bühne", stageMembers))}, {"0.svg", squareSvg}});
    return opened(zipped(files));
}

OpenedProject withCat(const QByteArray& members)
{
    return openedSb2("'children':[" + oldSprite("Cat", members) + "]");
}

QByteArray pngOf(const QImage& image)
{
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

} // namespace

class Sb2Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void convertsBlocks_data();
    void convertsBlocks();
    void convertsCustomBlocks();
    void leavesOutUnknownBlocksAndCountsThemForComments();
    void ordersSpritesAndCentresBackdrops();
    void findsVariablesByName();
    void convertsMonitors();
    void mergesTextLayers();
    void importsSprite2();
};

void Sb2Test::convertsBlocks_data()
{
    QTest::addColumn<QString>("blocks");
    QTest::addColumn<QString>("expected");
    QTest::newRow("reporter over a number") << "['forward:',['xpos']]"
                                            << "motion_movesteps(STEPS=10{motion_xposition})";
    QTest::newRow("mouths") << "['doIfElse',false,[['show'],['hide']],null]"
                            << "control_if_else(CONDITION SUBSTACK{looks_show looks_hide} SUBSTACK2)";
    QTest::newRow("implied field") << "['goBackByLayers:',2]"
                                   << "looks_goforwardbackwardlayers(FORWARD_BACKWARD:backward NUM=2)";
    QTest::newRow("negative colour") << "['penColor:',-16776961]"
                                     << "pen_setPenColorToColor(COLOR=#0000ff)";
    QTest::newRow("day of week") << "['timeAndDate','day of week']"
                                 << "sensing_current(CURRENTMENU:DAYOFWEEK)";
    QTest::newRow("the stage by name") << "['getAttribute:of:','volume','Stage']"
                                       << "sensing_of(PROPERTY:volume OBJECT=_stage_)";
    QTest::newRow("video hat") << "['whenSensorGreaterThan','video motion',7]"
                               << "videoSensing_whenMotionGreaterThan(REFERENCE=7)";
    QTest::newRow("WeDo") << "['LEGO WeDo 2.0\\u001fsetLED',3]"
                          << "wedo2_setLightHue(HUE=3)";
    QTest::newRow("messages lose their case, and an empty one gets a name")
        << "['whenIReceive','Message1'],['broadcast:','']"
        << "event_whenbroadcastreceived(BROADCAST_OPTION:message1) event_broadcast(BROADCAST_INPUT=message2)";
    QTest::newRow("an argument in a boolean slot")
        << "['doWaitUntil',['getParam','x','r']]"
        << "control_wait_until(CONDITION{argument_reporter_boolean(VALUE:x)})";
}

void Sb2Test::convertsBlocks()
{
    QFETCH(QString, blocks);
    QFETCH(QString, expected);
    const Sprite cat = withCat("'scripts':[[10,10,[" + blocks.toUtf8() + "]]]").project.sprites[1];
    QCOMPARE(outline(cat), expected);
    QCOMPARE(cat.scripts[0].position, QPointF(15, 22));
}

void Sb2Test::convertsCustomBlocks()
{
    const QByteArray code = "'hop %n by 5%s \\\\%s %b'";
    const Stack blocks =
        withCat("'scripts':[[0,0,[['procDef'," + code + ",['far','ok'],[1,false],true],['call'," + code
                + ",4,['mousePressed']]]]]")
            .project.sprites[1]
            .scripts[0]
            .blocks;
    const QList<Parameter> parameters = {{"input0", "far", 1}, {"input1", "ok", false}};
    QVERIFY(blocks[0].procedure->parameters == parameters);
    QVERIFY(blocks[0].procedure->warp);
    QCOMPARE(outline(blocks.sliced(1)), "procedures_call(input0=4 input1{sensing_mousedown})");
}

void Sb2Test::leavesOutUnknownBlocksAndCountsThemForComments()
{
    const OpenedProject result =
        withCat("'scripts':[[0,0,[['say:',['xpos']],['fly',['ypos']]]],[0,0,[['hide']]]],"
                "'scriptComments':[[0,0,100,50,true,2,'on fly'],[0,0,100,50,false,3,'on hide'],"
                "[10,10,100,50,true,-1,'free']]");
    const Sprite& cat = result.project.sprites[1];
    QCOMPARE(outline(cat), "looks_say(MESSAGE={motion_xposition}) | looks_hide");
    QVERIFY(result.warnings.value(0).contains("\"fly\""));
    QCOMPARE(cat.scripts[1].blocks[0].comment->text, "on hide");
    QVERIFY(cat.scripts[1].blocks[0].comment->minimized);
    QCOMPARE(cat.comments.size(), 2);
    QCOMPARE(cat.comments[0].position, QPointF(15, 22));
    QCOMPARE(cat.comments[1].text, "on fly");
}

void Sb2Test::ordersSpritesAndCentresBackdrops()
{
    const Project project =
        openedSb2("'scripts':[[0,0,[['whenClicked']]]],'children':["
                  + oldSprite("Back", "'indexInLibrary':2,'scale':0.5,'rotationStyle':'leftRight'") + ","
                  + oldSprite("Front", "'indexInLibrary':1") + "]")
            .project;
    QCOMPARE(namesOf(project.sprites), QStringList({"Stage", "Front", "Back"}));
    QCOMPARE(project.sprites[1].layer, 2);
    QCOMPARE(project.sprites[2].pose.size, 50);
    QCOMPARE(project.sprites[2].pose.rotationStyle, RotationStyle::LeftRight);
    QCOMPARE(project.sprites[2].costumes[0].rotationCentre(), QPointF(3, 4));
    QCOMPARE(project.stage().costumes[0].rotationCentre(), QPointF(240, 180));
    QCOMPARE(outline(project.stage()), "event_whenstageclicked");
}

void Sb2Test::findsVariablesByName()
{
    const Project project =
        openedSb2("'variables':[{'name':'a','value':1},{'name':'b','value':Infinity}],'children':["
                  + oldSprite("Cat", "'variables':[{'name':'a','value':2}],'scripts':[[0,0,["
                                     "['showVariable:','a'],['showVariable:','b'],['showVariable:','c']]]]")
                  + "]")
            .project;
    const Stack& blocks = project.sprites[1].scripts[0].blocks;
    QCOMPARE(namesOf(project.stage().variables), QStringList({"a", "b", "c"}));
    QCOMPARE(project.stage().variables[1].value.toText(), "Infinity");
    QCOMPARE(blocks[0].fields[0].id, project.sprites[1].variables[0].id);
    QCOMPARE(blocks[1].fields[0].id, project.stage().variables[1].id);
    QCOMPARE(blocks[2].fields[0].id, project.stage().variables[2].id);
}

void Sb2Test::convertsMonitors()
{
    const Project project =
        openedSb2(
            "'variables':[{'name':'a','value':1}],'children':["
            + oldSprite("Cat", "'lists':[{'listName':'xs','contents':[1]}]")
            + ",{'target':'Bühne','cmd':'getVar:','param':'a','mode':3,'sliderMax':9,'x':1,'y':2,'visible':"
              "true},"
              "{'listName':'xs','width':80,'height':90,'visible':false},{'target':'Cat','cmd':'costumeIndex'}"
              ","
              "{'target':'Bühne','cmd':'tempo','visible':false},{'target':'Cat','cmd':'senseVideoMotion'}]")
            .project;
    QCOMPARE(project.monitors.size(), 3);
    QCOMPARE(project.monitors[0].id, project.stage().variables[0].id);
    QCOMPARE(project.monitors[0].mode, Monitor::Mode::Slider);
    QCOMPARE(project.monitors[1].sprite, project.sprites[1].id);
    QCOMPARE(project.monitors[1].size, QSizeF(80, 90));
    QCOMPARE(project.monitors[2].parameters.value("NUMBER_NAME"), "number");
    QCOMPARE(project.extensions, QStringList());
}

void Sb2Test::mergesTextLayers()
{
    QImage base(2, 1, QImage::Format_ARGB32);
    base.fill(Qt::red);
    QImage lettering(2, 1, QImage::Format_ARGB32);
    lettering.fill(Qt::transparent);
    lettering.setPixelColor(1, 0, Qt::blue);
    const Costume costume =
        openedSb2("'costumes':[{'costumeName':'sign','baseLayerID':1,'baseLayerMD5':'a.png',"
                  "'textLayerID':2,'textLayerMD5':'b.png'}]",
                  {{"1.png", pngOf(base)}, {"2.png", pngOf(lettering)}})
            .project.stage()
            .costumes[0];
    const QImage merged = QImage::fromData(costume.asset().bytes);
    QCOMPARE(merged.pixelColor(0, 0), QColor(Qt::red));
    QCOMPARE(merged.pixelColor(1, 0), QColor(Qt::blue));
    QCOMPARE(costume.picture().size(), QSizeF(2, 1));
}

void Sb2Test::importsSprite2()
{
    const QByteArray file = zipped(
        {{"sprite.json", json(oldSprite("Dog", "'scripts':[[0,0,[['broadcast:','Bark'],['putPenDown']]]]"))},
         {"0.svg", squareSvg}});
    const Result<ImportedSprite> imported =
        importSprite(opened(sb3WithBlocks({})).project, file, "dog.sprite2");
    QVERIFY(imported);
    QCOMPARE(namesOf(imported->project.sprites), QStringList({"Stage", "Cat", "Dog"}));
    QCOMPARE(namesOf(imported->project.messages), QStringList{"Bark"});
    QCOMPARE(imported->project.extensions, QStringList{"pen"});
    QCOMPARE(imported->project.sprites[2].costumes[0].picture().problem(), QString());
}

QTEST_MAIN(Sb2Test)
#include "sb2_test.moc"
