#include "app/document/document.h"
#include "app/document/renaming.h"
#include "tests/support/projects_in_text.h"

#include <QSignalSpy>
#include <QTest>

using namespace windfall;

class DocumentTest : public QObject {
    Q_OBJECT

    static Project walker()
    {
        return projectOf({"//@ variable n: 0", "//@ sprite Sprite1", "when flag clicked", "forever",
                          "change x by (1)", "change [n v] by (1)", "end", "//@ sprite Other"});
    }

private Q_SLOTS:
    void undoLeavesWhatScriptsDid()
    {
        Document document(walker());
        Player& player = document.player();
        player.useManualClock();
        player.post(GreenFlag{});
        for (const double size : {50.0, 55.0}) {
            document.editSprite(
                "Size", [&](Sprite& sprite) { sprite.pose.size = size; }, "size");
            player.runFrames(3);
        }
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QCOMPARE(firstPose(player.runtime()).size, 100.0);
        QCOMPARE(firstPose(player.runtime()).x, 6.0);
        QCOMPARE(globalText(player.runtime(), "n"), "6");
    }

    void undoBringsBackADeletedSpriteAsItStood()
    {
        Document document(walker());
        document.player().useManualClock();
        document.player().post(GreenFlag{});
        document.player().runFrames(5);
        const Project saved = document.snapshot();
        QSignalSpy restarts(&document.player(), &Player::historyRestarted);
        document.edit("Delete", [](Project& project) { project.sprites.removeAt(1); });
        QCOMPARE(document.currentSprite().name, "Other");
        document.undoStack().undo();
        QCOMPARE(document.currentSprite().name, "Sprite1");
        QVERIFY(document.snapshot() == saved);
        QCOMPARE(restarts.count(), 2);
    }

    void anEditThatChangesNothingIsNoStep()
    {
        Document document(walker());
        document.editSprite("Nothing", [](Sprite&) {});
        QCOMPARE(document.undoStack().count(), 0);
    }

    void aKeyHeldInThePastIsLetGoWhenPlayGoesOn()
    {
        Document document(walker());
        Player& player = document.player();
        player.useManualClock();
        player.post(GreenFlag{});
        player.post(KeyChange{"a", true});
        player.runFrames(5);
        player.post(KeyChange{"a", false});
        player.runFrames(5);
        player.seek(3);
        QCOMPARE(player.runtime().keysDown(), {"A"});
        player.setPaused(false);
        player.runFrames(1);
        QVERIFY(player.runtime().keysDown().isEmpty());
        QCOMPARE(firstPose(player.runtime()).x, 4.0);
    }

    void renamingUpdatesTheBlocksThatNameTheThing()
    {
        Project project =
            projectOf({"//@ sprite Ball", "//@ variable speed: 1", "//@ costume red: circle 9 #ff0000",
                       "switch costume to [red v]", "say [red]", "change [speed v] by (1)", "//@ sprite Bat",
                       "go to [Ball v]", "say ([speed v] of [Ball v])"});
        const SpriteId ball = project.sprites[1].id;
        changeName(project, {NameKind::Variable, project.sprites[1].variables[0].id, "speed", ball}, "pace");
        renameCostume(project, Catalogue::standard(), ball, 0, "pink");
        renameSprite(project, Catalogue::standard(), ball, "Bat");
        const QString text = writeProjectText(project);
        for (const char* line : {"costume to (pink v)", "say [red]", "change [pace v]", "go to (Bat2 v)",
                                 "[pace v] of (Bat2 v)"})
            QVERIFY2(text.contains(line), qPrintable(text));
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
