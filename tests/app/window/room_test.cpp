#include "app/features/lab/plot/plot_view.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/notes_panel.h"
#include "app/ui/panel_grip.h"
#include "tests/support/editing_fixture.h"

#include <QToolButton>

using namespace windfall;
using namespace windfall::gestures;

// How the workbench shares out its room.
class RoomTest : public EditingFixture {
    Q_OBJECT

    void resizeTo(QSize size)
    {
        m_window->resize(size);
        settle();
        settle();
    }

    void dragGrip(const QString& name, QPoint way)
    {
        auto* grip = m_window->findChild<PanelGrip*>(name);
        drag(grip, grip->rect().center(), grip->rect().center() + way);
    }

    QList<int> panelSizes()
    {
        settle();
        return {workbench().stagePanel().width(), workbench().stagePanel().view().height(),
                workbench().notes().height(), user().palette().width()};
    }

    // Clicks the first line of the last column.
    void clickFirstThingToTry()
    {
        QList<QLabel*> columns = workbench().notes().findChildren<QLabel*>();
        columns.removeIf([](const QLabel* label) { return !label->wordWrap(); });
        click(columns.last(), {20, 8});
    }

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void taskPlotAndTwelveBlocksAreSeenTogether_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("the whole screen") << QSize(1366, 768);
        QTest::newRow("less a task bar and a title") << QSize(1366, 700);
    }

    void taskPlotAndTwelveBlocksAreSeenTogether()
    {
        QFETCH(QSize, size);
        launch();
        resizeTo(size);
        must(m_window->classroom().beginBundledLesson("fall-steady"));
        reactivate(m_window.get());
        paste("when flag clicked" + QString("\nchange y by (-1)").repeated(11));
        user().workspace().showFirstScript();
        press(Qt::Key_L, Qt::ControlModifier);
        for (const Block& block : user().workspace().scripts().constLast().blocks)
            QVERIFY(isInView(block.id));
        QVERIFY(user().palette().isVisible());
        QVERIFY(EditorDriver::shown<QLabel>("stepText")->visibleRegion()
                == EditorDriver::shown<QLabel>("stepText")->rect());
        QCOMPARE_GE(EditorDriver::shown<PlotView>()->height(), 200);
    }

    void paletteFoldsAndStaysFolded()
    {
        launch("gravity-direct");
        const int before = user().workspace().width();
        click(*m_window, "foldPalette");
        QCOMPARE_GT(user().workspace().width(), before + 200);
        launch("gravity-direct");
        QVERIFY(!user().palette().isVisible());
        auto* categories = m_window->findChild<QListWidget*>("categories");
        click(categories->viewport(), categories->visualItemRect(categories->item(4)).center());
        QVERIFY(user().palette().isVisible());
        QCOMPARE(user().palette().currentCategory(), "control");
        press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(!user().palette().isVisible());
    }

    void onASmallScreenAnExampleFoldsThePaletteAndANewProjectDoesNot()
    {
        launch("projectile");
        resizeTo({1024, 570});
        QVERIFY(!user().palette().isVisible());
        const TileView& sprites = workbench().spritePane().spriteList();
        QVERIFY(sprites.viewport()->rect().contains(sprites.tileRect(5)));
        press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE_GE(user().workspace().viewport()->width(), 440);
        QCOMPARE_GE(user().workspace().viewport()->height(), 280);
        QVERIFY(workbench().notes().isVisible());
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user().palette().isVisible());
    }

    void aLongBlockIsWholeInThePaletteAndOneLineOutsideIt()
    {
        launch("gravity-newton");
        const BlockId call = user().palette().blockFor("procedures_call");
        QVERIFY(user().palette().spokenName({call}).startsWith("add a body of mass"));
        QCOMPARE_LT(user().palette().viewRectOf({call}).right(), user().palette().viewport()->width());
        user().workspace().scrollFurther({4000, 0});
        const BlockId added = user().add("procedures_call", user().workspace().visibleArea().center());
        QCOMPARE(user().workspace().scriptScene().find(added).layout->size.height(), metrics::blockHeight);
    }

    void panelsAreResizedAndRememberIt()
    {
        launch("gravity-direct");
        const QList<int> usual = panelSizes();
        dragGrip("sideGrip", {-60, 0});
        dragGrip("stageGrip", {0, -60});
        dragGrip("readingGrip", {0, -40});
        dragGrip("paletteGrip", {-30, 0});
        const QList<int> dragged = panelSizes();
        QCOMPARE(dragged[0], usual[0] + 60);
        QCOMPARE_LT(dragged[1], usual[1]);
        QCOMPARE(dragged[2], usual[2] + 40);
        QCOMPARE_LT(dragged[3], usual[3]);
        launch("gravity-direct");
        QCOMPARE(panelSizes(), dragged);

        m_window->findChild<PanelGrip*>("readingGrip")->setFocus();
        press(Qt::Key_Up);
        QCOMPARE(panelSizes()[2], dragged[2] + 20);
        for (PanelGrip* grip : m_window->findChildren<PanelGrip*>())
            doubleClick(grip, grip->rect().center());
        QCOMPARE(panelSizes(), usual);
    }

    void noPanelCanBeDraggedAway()
    {
        launch("gravity-direct");
        dragGrip("sideGrip", {-800, 0});
        dragGrip("readingGrip", {0, -500});
        dragGrip("stageGrip", {0, 300});
        QCOMPARE_GE(workbench().codeEditor().width(), 520);
        QCOMPARE_GE(workbench().codeEditor().height(), 220);
        QCOMPARE_GE(workbench().spritePane().height(), 170);
    }

    void zoomButtonsCoverNoScript()
    {
        launch("projectile");
        const WorkspaceView& workspace = user().workspace();
        for (const QToolButton* button : workspace.findChildren<QToolButton*>())
            QVERIFY(!workspace.viewport()->geometry().intersects(
                {button->mapTo(&workspace, QPoint()), button->size()}));
        const double zoom = workspace.zoom();
        click(*m_window, "zoom-in");
        QCOMPARE_GT(workspace.zoom(), zoom);
    }

    void besideThePlotTheSpritesAreStillThere()
    {
        launch("gravity-direct");
        press(Qt::Key_L, Qt::ControlModifier);
        const TileView& rail = workbench().spritePane().railList();
        user().click(pointOnTile(rail, rail.count() - 1));
        QVERIFY(document().currentSprite().isStage);
        user().click(pointOnTile(rail, 0));
        QCOMPARE(document().currentSprite().name, rail.tiles().first().name);
        QVERIFY(user().chooseFromMenu(pointOnTile(rail, 0), {"Rename"}));
        QVERIFY(EditorDriver::shown<QLineEdit>("spriteName"));
        click(*m_window, "spriteDetails");
        QVERIFY(EditorDriver::shown<PlotView>());
    }

    void everyExampleOpensOnTheBlockOfItsFirstNote()
    {
        launch();
        resizeTo({1024, 570});
        for (const Example& example : bundledExamples()) {
            must(m_window->files().readExample(example.name));
            settle();
            QList<BlockId> blocks = example.triedBlocks + example.watchedBlocks;
            blocks.removeAll(BlockId());
            QVERIFY2(isInView(blocks.value(0)), qPrintable(example.name));
            for (const BlockId& block : std::as_const(blocks))
                QVERIFY2(workbench().revealBlock(block), qPrintable(example.name));
            QVERIFY(example.triedBlocks.isEmpty()
                    || example.triedBlocks.size() == example.toTry.in("en").count(u'\n') + 1);
        }
    }

    void aClickOnANoteGoesToItsBlockEvenAfterAnEdit()
    {
        launch("gravity-velocity");
        const BlockId gravity = findExample("gravity-velocity").value().triedBlocks.constFirst();
        user().enter({gravity, "VALUE"}, "-0.3");
        document().setCurrentSprite(SpriteId(document().project().stage().id));
        press(Qt::Key_2, Qt::ControlModifier);
        clickFirstThingToTry();
        QCOMPARE(workbench().tab(), Workbench::Tab::Code);
        QVERIFY(isInView(gravity));
        QCOMPARE(user().workspace().scriptScene().mark(ScriptScene::Mark::Found).block, gravity);
        QVERIFY(user().chooseFromMenu(user().pointOn({gravity}), {"Delete Block"}));
        clickFirstThingToTry();
        QVERIFY(toast().contains("not in the project"));
    }
};

QTEST_MAIN(RoomTest)
#include "room_test.moc"
