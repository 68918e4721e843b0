#include "projects/files/limits.h"
#include "projects/files/open_project.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/project_folder.h"
#include "projects/files/text/project_text.h"
#include "sprites/drawing/picture.h"
#include "tests/support/sketch.h"

#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

namespace {

Project twoSprites()
{
    return *projectFromText(u"//@ variable Score: 3\n"
                            u"//@ sprite Cat\n"
                            u"//@ variable lives: 9\n"
                            u"define hop (height)\n"
                            u"land\n"
                            u"change [lives v] by (height)\n"
                            u"\n"
                            u"define land\n"
                            u"broadcast (landed v)\n"
                            u"\n"
                            u"when flag clicked\n"
                            u"hop (Score)\n"
                            u"//@ sprite Dog\n");
}

void writeFileAt(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

} // namespace

class ProjectTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pasteMakesWhatIsMissing()
    {
        Project project = twoSprites();
        const SpriteId dog = project.spriteNamed("Dog")->id;
        const Paste paste = pasteText(project, dog,
                                      u"set [speed v] to (score)\nadd (lives) to [xs v]\nbroadcast (go "
                                      u"v)\nbark (2) :: custom\npen down");
        QCOMPARE(project.stage().variables.size(), 1);
        paste.addTo(project, dog);

        const Stack& blocks = project.sprite(dog)->scripts.first().blocks;
        QCOMPARE(project.stage().variables.last().name, "speed");
        QCOMPARE(blocks[0].fields[0].id, project.stage().variables.last().id);
        QCOMPARE(blocks[0].inputs[0].blocks[0].fields[0].id, project.stage().variables.first().id);
        // Cat has its own "lives", so a global one is not allowed.
        QCOMPARE(project.sprite(dog)->variables.first().name, "lives");
        QCOMPARE(blocks[1].fields[0].id, project.stage().lists.first().id);
        QCOMPARE(blocks[2].inputs[0].shadow->field.id, project.messages.last().id);
        const Block& definition = project.sprite(dog)->scripts.last().blocks.first();
        QCOMPARE(definition.procedure->code, "bark %s");
        QCOMPARE(blocks[3].inputs[0].name, definition.procedure->parameters[0].id);
        QCOMPARE(project.extensions, QStringList{"pen"});
    }

    void pasteUsesWhatIsThere()
    {
        const Project project = twoSprites();
        const Sprite& cat = *project.spriteNamed("Cat");
        const Paste paste = pasteText(project, cat.id, u"hop (lives)\nbroadcast (join [a] [b])");
        QVERIFY(paste.notices.isEmpty());
        QCOMPARE(paste.scripts.size(), 1);
        QCOMPARE(paste.scripts[0].blocks[0].inputs[0].name,
                 cat.scripts[0].blocks[0].procedure->parameters[0].id);
        QCOMPARE(paste.scripts[0].blocks[1].inputs[0].shadow->field.id, project.messages[0].id);
    }

    void pastePointsOutProblems()
    {
        const Project project = twoSprites();
        const auto onlyNotice = [&](const Sprite& sprite, QStringView text) {
            const TextNotices notices = pasteText(project, sprite.id, text).notices;
            return notices.size() == 1 ? notices.first().message : QString();
        };
        QVERIFY(onlyNotice(project.sprites[1], u"define land").contains("already has"));
        QVERIFY(
            onlyNotice(project.sprites[1], u"switch costume to (hat v)").contains("no costume called “hat”"));
        QVERIFY(onlyNotice(project.stage(), u"move (1) steps").contains("only in a sprite"));
    }

    void onlyPastingMendsTheCaseOfNames()
    {
        const Project project = twoSprites();
        const Paste paste = pasteText(project, project.sprites[1].id, u"go to (DOG v)");
        QCOMPARE(sketch(paste.scripts), "motion_goto(TO:Dog)");
        QCOMPARE(paste.notices.size(), 1);
        QCOMPARE(sketch(projectFromText(u"//@ sprite Dog\ngo to (DOG v)")->sprites[1].scripts),
                 "motion_goto(TO:DOG)");
    }

    void aCopiedStackBringsItsDefinitionsAndVariables()
    {
        const Project project = twoSprites();
        const Sprite& cat = *project.spriteNamed("Cat");
        const Paste paste = pasteScript(project, project.spriteNamed("Dog")->id,
                                        scriptParcel(project, cat.id, cat.scripts[2].blocks));
        QCOMPARE(sketch(paste.scripts), sketch(Scripts{cat.scripts[2], cat.scripts[0], cat.scripts[1]}));
        QVERIFY(paste.scripts[1].id() != cat.scripts[0].id());
        QCOMPARE(paste.spriteVariables.size(), 1);
        QCOMPARE(paste.spriteVariables[0].value.toText(), "9");
        QVERIFY(paste.spriteVariables[0].id != cat.variables[0].id);
        QCOMPARE(paste.scripts[1].blocks[2].fields[0].id, paste.spriteVariables[0].id);
        QVERIFY(paste.stageVariables.isEmpty() && paste.messages.isEmpty());
    }

    void bareScriptsGetASprite()
    {
        const Project project =
            *projectFromText(u"when flag clicked // a\nrepeat (2) // b\nhide\nend\n\nshow");
        QCOMPARE(project.sprites.size(), 2);
        const Sprite& sprite = project.sprites[1];
        QCOMPARE(sprite.costumes.first().picture().size(), QSizeF(40, 40));
        QVERIFY(sprite.scripts[1].position.y() >= sprite.scripts[0].position.y() + 5 * 48);
        const Comment& first = *sprite.scripts[0].blocks[0].comment;
        QVERIFY(sprite.scripts[0].blocks[1].comment->position.y()
                >= first.position.y() + first.size.height());
    }

    void declarationsGoToTextAndBack()
    {
        const QString text =
            "//@ stage: tempo 90\n"
            "//@ backdrop sky\n"
            "//@ variable \"a: b\": \"7\"\n"
            "//@ monitor \"a: b\": x 5, y 6, slider 0 1.0\n"
            "//@ list things: 1.5, two words, \"x, \\\"y\\\"\\n\", \"\", true, \"true\", -Infinity\n"
            "\n"
            "//@ sprite Ball: x -3.25, y 100, direction 45, size 50, costume 2, layer 4, left-right, hidden, "
            "draggable\n"
            "//@ costume one\n"
            "//@ costume two\n"
            "//@ sound pop\n"
            "//@ variable own: 0, cloud\n"
            "\n"
            "// A note\n"
            "\n"
            "say (own)\n";
        const Project project = *projectFromText(text);
        const ValueList items = {1.5, "two words", "x, \"y\"\n", "", true, "true", -qInf()};
        QVERIFY(project.stage().lists[0].items == items);
        QVERIFY(project.stage().variables[0].value == Value("7"));
        QVERIFY(!project.monitors[0].isDiscrete);
        QCOMPARE(project.sprites[1].pose.x, -3.25);
        QCOMPARE(project.sprites[1].pose.costume, 1);
        QCOMPARE(writeProjectText(project), text);
    }

    void costumesAndSoundsHaveTheirSizes()
    {
        const Project project =
            *projectFromText(u"//@ sprite A\n//@ costume floor: box 480 20 #00ff00\n//@ sound hum: 0.5");
        QCOMPARE(project.sprites[1].costumes[0].picture().size(), QSizeF(480, 20));
        QCOMPARE(project.sprites[1].costumes[0].picture().thumbnail({48, 2}).pixelColor(9, 1),
                 QColor(Qt::green));
        QCOMPARE(project.sprites[1].sounds[0].lengthMs(), 500);
    }

    void faultsNameTheirLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("a keyword") << "\n//@ sprit A"
                                   << "Line 2: After //@";
        QTest::newRow("a property") << "//@ sprite A: x ten"
                                    << "Line 1: “x ten”";
        QTest::newRow("a decimal comma") << "//@ variable a: 1,5"
                                         << "Line 1: A variable holds one value";
        QTest::newRow("an open quote") << "//@ list a: \"b"
                                       << "Line 1: The quotes";
        QTest::newRow("a monitor of nothing") << "//@ monitor a"
                                              << "Line 1: There is no variable";
        QTest::newRow("a block") << "//@ sprite A\nhide\n//@ sprite B\nfly"
                                 << "Line 4: Could not read";
        QTest::newRow("prose") << "Dear teacher,"
                               << "There are no scripts";
        QTest::newRow("nothing") << ""
                                 << "There are no scripts";
    }
    void faultsNameTheirLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, start);
        const Result<Project> project = projectFromText(text);
        QVERIFY(!project);
        QCOMPARE(project.error().message.left(start.size()), start);
    }

    void textPastALimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray declare = QByteArray("/") + "/@ ";
        QTest::newRow("bytes") << QByteArray(limits::textBytes + 1, ' ') << "50 MB";
        QTest::newRow("lines") << QByteArray("show\r").repeated(limits::textLines) << "000 lines";
        QTest::newRow("letters") << QByteArray(limits::scriptLetters + 1, 'a') << "000 letters";
        QTest::newRow("items") << declare + "list a: " + QByteArray("1,").repeated(limits::listItems)
                               << "000 items";
        QTest::newRow("sprites") << (declare + "stage\n").repeated(limits::sprites + 1) << "too long";
    }
    void textPastALimitIsRefused()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Result<OpenedProject> reading = openProjectFile({"long.txt", text});
        QVERIFY(!reading);
        QVERIFY2(reading.error().message.contains(cause), qPrintable(reading.error().message));
    }

    void endlessLineIsMarkedAndNotSplit()
    {
        const Result<ProjectReading> reading =
            readProjectText(QString("hide\n" + QString("顯示").repeated(200'000)));
        QCOMPARE(reading->project.sprites.last().scripts.first().blocks.size(), 2);
        QCOMPARE(firstUnread(reading->notices)->line, 2);
    }

    void readsAFolder()
    {
        const QTemporaryDir root;
        const QByteArray manifest =
            R"({"stage": {"variables": {"g": -1}}, "monitors": [{"variable": "g", "mode": "slider", "max": 5}],
            "sprites": [{"name": "Ball", "y": 7, "scripts": "ball.txt", "lists": {"xs": [1, "a"]},
                         "costumes": [{"name": "dot", "file": "../art/dot.svg", "centre": [1, 2]}],
                         "sounds": [{"name": "pop", "recipe": {"length": 0.1}}]}]})";
        writeFileAt(root.filePath("game/manifest.json"), manifest);
        writeFileAt(root.filePath("game/ball.txt"), "change y by (g)\nstart sound (pop v)");
        writeFileAt(root.filePath("art/dot.svg"),
                    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'/>");
        const Result<Project> project = readProjectFolder(root.filePath("game"));
        QCOMPARE(project ? QString() : project.error().message, QString());
        const Sprite& ball = project->sprites[1];
        QCOMPARE(ball.pose.y, 7);
        QCOMPARE(ball.costumes[0].rotationCentre(), QPointF(1, 2));
        QCOMPARE(ball.lists[0].items.at(1).toText(), "a");
        QCOMPARE(ball.scripts[0].blocks[0].inputs[0].blocks[0].fields[0].id, project->monitors[0].id);
        QCOMPARE(project->monitors[0].mode, Monitor::Mode::Slider);

        writeFileAt(root.filePath("game/ball.txt"), "start sound (bang v)");
        QVERIFY(readProjectFolder(root.filePath("game"))
                    .error()
                    .message.contains("ball.txt: Line 1: There is no sound"));
        writeFileAt(root.filePath("game/manifest.json"), QByteArray(manifest).replace("centre", "center"));
        QVERIFY(readProjectFolder(root.filePath("game")).error().message.contains("\"center\""));
    }
};

QTEST_MAIN(ProjectTextTest)
#include "project_text_test.moc"
