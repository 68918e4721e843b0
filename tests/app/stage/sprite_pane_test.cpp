#include "app/features/assets/library_dialog.h"
#include "app/features/assets/tile_view.h"
#include "app/features/stage/sprites/sprite_commands.h"
#include "app/platform/disk.h"
#include "tests/support/stage_rig.h"

#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::gestures;

namespace {

QStringList spriteNamesIn(const StageRig& rig)
{
    QStringList names;
    for (const Sprite& sprite : rig.document.project().sprites.mid(1))
        names.append(sprite.name);
    return names;
}

QPoint tileCentre(StageRig& rig, int index)
{
    return rig.pane->spriteList().tileRect(index).center();
}

QWidget* tilesOf(StageRig& rig)
{
    return rig.pane->spriteList().viewport();
}

void enterInField(StageRig& rig, const QString& field, const QString& text)
{
    retype(rig.window.findChild<QLineEdit*>(field), text);
    press(Qt::Key_Return);
}

void chooseFirstInLibrary(StageRig& rig)
{
    auto* dialog = openDialog<LibraryDialog>();
    QVERIFY(dialog);
    activate(*dialog);
    click(dialog->view().viewport(), dialog->view().tileRect(0).center());
    reactivate(&rig.window);
}

} // namespace

class SpritePaneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void clickOnATileSelectsAndLeavesTheKeysToTheProject()
    {
        StageRig rig({"//@ sprite A", "when [left arrow v] key pressed", "change x by (-5)", "//@ sprite B"});
        click(tilesOf(rig), tileCentre(rig, 1));
        QCOMPARE(rig.document.currentSprite().name, "B");
        press(Qt::Key_Left);
        rig.run();
        QCOMPARE(rig.pose("A").x, -5);
        QCOMPARE(rig.document.currentSprite().name, "B");

        click(rig.pane->stageTile().viewport(), {30, 30});
        QVERIFY(rig.document.currentSprite().isStage);
        QVERIFY(!rig.window.findChild<QLineEdit*>("x")->isEnabled());
        click(tilesOf(rig), tileCentre(rig, 1));
        QCOMPARE(rig.document.currentSprite().name, "B");
        QCOMPARE(rig.pane->spriteAt(tilesOf(rig)->mapToGlobal(tileCentre(rig, 0))),
                 rig.document.project().sprites[1].id);
    }

    void fieldsSetThePoseWithinScratchsLimits()
    {
        StageRig rig({"//@ sprite Ball", "//@ costume red: box 40 40 #ff0000"});
        const Project before = rig.document.snapshot();
        enterInField(rig, "x", "9999");
        enterInField(rig, "y", "-12.5");
        enterInField(rig, "direction", "270");
        enterInField(rig, "size", "150");
        enterInField(rig, "size", "big");
        click(rig.window, "visibility");
        click(rig.window, "rotationStyle");
        chooseFromMenu("Left and Right Only");
        const Pose expected{.x = 245,
                            .y = -12.5,
                            .direction = -90,
                            .size = 150,
                            .rotationStyle = RotationStyle::LeftRight,
                            .visible = false};
        QCOMPARE(rig.pose("Ball"), expected);
        QCOMPARE(rig.window.findChild<QLineEdit*>("size")->text(), "150");
        rig.document.undoStack().setIndex(0);
        QCOMPARE(rig.document.snapshot(), before);
    }

    void fieldsFollowTheRunExceptWhileTypedIn()
    {
        StageRig rig(
            {"//@ sprite Ball", "when flag clicked", "forever", "change x by (1.2)", "change y by (2)"});
        auto* x = rig.window.findChild<QLineEdit*>("x");
        auto* y = rig.window.findChild<QLineEdit*>("y");
        rig.start();
        retype(y, "-5");
        rig.run(2);
        QCOMPARE(x->text(), "4");
        QCOMPARE(y->text(), "-5");
        press(Qt::Key_Escape);
        QCOMPARE(y->text(), "6");
    }

    void whatIsBeingTypedGoesToTheSpriteItWasTypedFor()
    {
        StageRig rig({"//@ sprite A", "//@ sprite B"});
        retype(rig.window.findChild<QLineEdit*>("x"), "50");
        click(tilesOf(rig), tileCentre(rig, 1));
        QCOMPARE(rig.pose("A").x, 50);
        QCOMPARE(rig.pose("B").x, 0);
        QCOMPARE(rig.document.currentSprite().name, "B");
    }

    void renamingUpdatesBlocksAndAvoidsClashes()
    {
        StageRig rig({"//@ sprite A", "//@ sprite B", "go to (A v)"});
        chooseFromContextMenu(tilesOf(rig), tileCentre(rig, 0), "Rename");
        type("B");
        press(Qt::Key_Return);
        QCOMPARE(spriteNamesIn(rig), (QStringList{"B2", "B"}));
        QVERIFY(writeProjectText(rig.document.project()).contains("go to (B2 v)"));
    }

    void duplicateHasVariablesOfItsOwn()
    {
        StageRig rig(
            {"//@ sprite Ball", "//@ variable n: 1", "when flag clicked", "change [n v] by (x position)"});
        chooseFromContextMenu(tilesOf(rig), tileCentre(rig, 0), "Duplicate");
        QCOMPARE(rig.document.currentSprite().name, "Ball2");
        rig.start();
        const Project project = rig.document.snapshot();
        QVERIFY(project.sprites[1].variables[0].id != project.sprites[2].variables[0].id);
        QCOMPARE(project.sprites[1].variables[0].value.toText(), "1");
        QCOMPARE(project.sprites[2].variables[0].value.toText(), "37");
    }

    void reorderAndDeleteCanBeUndone()
    {
        StageRig rig(
            {"//@ sprite A", "//@ variable n: 1", "//@ monitor n: x 5, y 5", "//@ sprite B", "//@ sprite C"});
        const Project before = rig.document.snapshot();
        drag(tilesOf(rig), tileCentre(rig, 0), tileCentre(rig, 2) + QPoint(30, 0));
        QCOMPARE(spriteNamesIn(rig), (QStringList{"B", "C", "A"}));
        click(rig.window, "deleteSprite");
        QCOMPARE(spriteNamesIn(rig), (QStringList{"B", "C"}));
        QVERIFY(!rig.stage->monitors().find("A: n"));
        rig.document.undoStack().undo();
        QCOMPARE(rig.document.currentSprite().name, "A");
        QVERIFY(rig.stage->monitors().find("A: n"));
        rig.document.undoStack().undo();
        QCOMPARE(rig.document.snapshot(), before);
    }

    void addsFromTheLibraryAndByPainting()
    {
        StageRig rig({"//@ sprite A"});
        const Project before = rig.document.snapshot();
        click(rig.window, "addSprite");
        chooseFromMenu("Choose a Sprite…");
        chooseFirstInLibrary(rig);
        QCOMPARE(rig.document.currentSprite().name, libraryItems(LibraryKind::Sprite).first().name.in("en"));
        click(rig.window, "addSprite");
        chooseFromMenu("Paint a Sprite");
        QCOMPARE(rig.pane->spriteList().count(), 3);
        click(rig.window, "addBackdrop");
        chooseFromMenu("Choose a Backdrop…");
        chooseFirstInLibrary(rig);
        QCOMPARE(rig.document.world().stage().pose.costume, 1);
        rig.document.undoStack().setIndex(0);
        QCOMPARE(rig.document.snapshot(), before);
    }

    void exportedSpriteComesBack()
    {
        const QTemporaryDir folder;
        StageRig rig({"//@ sprite Ball: x 20", "when flag clicked", "change y by (3)"});
        chooseFromContextMenu(tilesOf(rig), tileCentre(rig, 0), "Export…");
        answerFileDialog(folder.filePath("ball"));
        click(rig.window, "addSprite");
        chooseFromMenu("Import a Sprite…");
        answerFileDialog(folder.filePath("ball.sprite3"));
        QCOMPARE(spriteNamesIn(rig), (QStringList{"Ball", "Ball2"}));
        rig.start();
        QCOMPARE(rig.pose("Ball2").y, 3);
    }

    void droppedPictureBecomesASpriteOrABackdrop()
    {
        const QTemporaryDir folder;
        QImage picture(20, 20, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QVERIFY(picture.save(folder.filePath("Moon.png")));
        QVERIFY(saveFile(folder.filePath("torn.png"), "not a picture"));
        StageRig rig({"//@ sprite A"});
        dropFile(rig.pane, {100, 150}, folder.filePath("Moon.png"));
        dropFile(rig.pane, rig.pane->stageTile().mapTo(rig.pane, QPoint(30, 30)),
                 folder.filePath("Moon.png"));
        QCOMPARE(spriteNamesIn(rig), (QStringList{"A", "Moon"}));
        QCOMPARE(rig.document.project().stage().costumes.last().name(), "Moon");

        dropFile(rig.pane, {100, 150}, folder.filePath("torn.png"));
        QVERIFY(messageText().contains("torn.png"));
        QCOMPARE(rig.document.undoStack().count(), 2);
    }

    void aPictureTakesNoNameOfAMenusItem()
    {
        const QByteArray picture = R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)";
        StageRig rig({"//@ sprite A"});
        rig.pane->commands().importSprites({{"_edge_.svg", picture}, {"next costume.svg", picture}});
        QCOMPARE(spriteNamesIn(rig), (QStringList{"A", "_edge_2", "next costume"}));
        QCOMPARE(rig.document.currentSprite().costumes.first().name(), "next costume2");
        rig.pane->commands().importBackdrops({{"next backdrop.svg", picture}});
        QCOMPARE(rig.document.project().stage().costumes.last().name(), "next backdrop2");
    }
};

QTEST_MAIN(SpritePaneTest)
#include "sprite_pane_test.moc"
