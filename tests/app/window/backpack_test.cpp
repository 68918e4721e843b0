#include "app/features/assets/asset_list.h"
#include "app/features/stage/sprites/sprite_chooser.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "app/platform/disk.h"
#include "projects/files/disk.h"
#include "tests/support/editing_fixture.h"

#include <QToolButton>

using namespace windfall;
using namespace windfall::gestures;

namespace {

const QString lander = R"(
//@ variable gravity: -2
//@ variable unused: 1
//@ sprite Lander
//@ variable vy: 7
//@ list log: 1, 2
//@ sound burn: 0.5
//@ sound unheard: 0.25
when flag clicked
fall

define fall
change [vy v] by (gravity)
note it

define note it
add (vy) to [log v]
start sound (burn v)
broadcast (fell v)

define never called
hide
//@ sprite Pad
)";

QStringList namesOf(const auto& things)
{
    QStringList names;
    for (const auto& thing : things)
        names.append(thing.name);
    return names;
}

} // namespace

// Things on their way between sprites and projects.
class BackpackTest : public EditingFixture {
    Q_OBJECT

    TileView& backpack() { return workbench().backpack().view(); }
    TileView& spriteTiles() { return workbench().spritePane().spriteList(); }
    static TileView& assetTiles() { return EditorDriver::shown<AssetList>()->view(); }
    QPoint onBackpackButton() { return user().pointIn(*m_window->findChild<QToolButton*>("backpack")); }

    void verifyWorkingCopyOfScript()
    {
        const Sprite& sprite = document().currentSprite();
        QCOMPARE(user().text().remove(" :: custom"),
                 "when @greenFlag clicked / fall // define fall / change [vy v] by (gravity) / note it // "
                 "define note it / add (vy) to [log v] / start sound (burn v) / broadcast (fell v)");
        QCOMPARE(namesOf(sprite.variables), QStringList{"vy"});
        QCOMPARE(sprite.lists.value(0).items.size(), 2);
        QCOMPARE(namesOf(sprite.sounds), QStringList{"burn"});
        QCOMPARE(namesOf(document().project().stage().variables), QStringList{"gravity"});
        click(*m_window, "greenFlag");
        document().player().runFrames(2);
        QCOMPARE(document().snapshot().sprite(sprite.id)->variables[0].value.toText(), "5");
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        launch();
        openText(lander);
    }
    void cleanup() { m_window.reset(); }

    void aScriptBringsWhatItNeedsByTheClipboard()
    {
        QVERIFY(user().chooseFromMenu(user().pointOn({user().block("event_whenflagclicked")}), {"Copy"}));
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "when @greenFlag clicked\nfall :: custom");
        openText("//@ sprite Ball");
        reactivate(m_window.get());
        user().key(Qt::Key_V, Qt::ControlModifier);
        const QString notice = EditorDriver::shown<NoticeBar>()->lines().join(u' ');
        for (const char* name : {"“fall”", "“note it”", "“vy”", "“gravity”", "“log”", "“burn”", "“fell”"})
            QVERIFY2(notice.contains(name), name);
        verifyWorkingCopyOfScript();
    }

    void aScriptInTheBackpackOutlastsTheWindow()
    {
        const Scripts before = user().workspace().scripts();
        user().drag(user().pointOn({user().block("event_whenflagclicked")}), onBackpackButton());
        QVERIFY(toast().contains("in your backpack"));
        QVERIFY(user().workspace().scripts() == before);
        launch();
        openText("//@ sprite Ball");
        click(*m_window, "backpack");
        const QPointF wanted = user().workspace().visibleArea().center().toPoint();
        user().drag(pointOnTile(backpack(), 0), user().pointAt(wanted));
        QCOMPARE_LT((user().workspace().scripts().first().position - wanted).manhattanLength(), 5);
        verifyWorkingCopyOfScript();
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().currentSprite().sounds.isEmpty());
    }

    void spritesCostumesAndSoundsGoInAndComeOut()
    {
        click(*m_window, "backpack");
        user().drag(pointOnTile(spriteTiles(), 0), user().pointIn(workbench().backpack()));
        press(Qt::Key_2, Qt::ControlModifier);
        user().drag(pointOnTile(assetTiles(), 0), user().pointIn(workbench().backpack()));
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(user().chooseFromMenu(pointOnTile(assetTiles(), 1), {"Put in Backpack"}));
        QCOMPARE(backpack().count(), 3);

        openText("//@ sprite Ball");
        user().click(pointOnTile(backpack(), 0));
        QCOMPARE(namesOf(document().currentSprite().sounds), QStringList{"unheard"});
        QCOMPARE(workbench().tab(), Workbench::Tab::Sounds);
        user().click(pointOnTile(backpack(), 1));
        QCOMPARE(document().currentSprite().costumes.size(), 2);
        user().click(pointOnTile(backpack(), 2));
        QCOMPARE(document().currentSprite().name, "Lander");
        QCOMPARE(document().project().stage().variables.value(0).value.toText(), "-2");
    }

    void aCostumeOrSoundDraggedOntoASpriteIsCopied()
    {
        document().editSprite("Add", [](Sprite& sprite) {
            sprite.costumes.append(sprite.costumes.first());
            sprite.costumes.last().setName("second");
        });
        const Sprite before = document().currentSprite();
        for (const Qt::Key tab : {Qt::Key_2, Qt::Key_3}) {
            press(tab, Qt::ControlModifier);
            user().drag(pointOnTile(assetTiles(), 0), pointOnTile(spriteTiles(), 1));
            QCOMPARE(toast(), "Copied to “Pad”.");
        }
        QCOMPARE(document().project().spriteNamed("Pad")->costumes.size(), 2);
        QCOMPARE(namesOf(document().project().spriteNamed("Pad")->sounds), QStringList{"burn"});
        QVERIFY(document().currentSprite().costumes == before.costumes);
        QVERIFY(document().currentSprite().sounds == before.sounds);
    }

    void eachLearnerHasTheirOwn()
    {
        Learners& learners = m_window->learners();
        const auto countFor = [&](const Learner& learner) {
            learners.setPresent(learner);
            Q_EMIT m_window->learnerCommands().changed();
            return backpack().count();
        };
        const Learner ada = must(learners.add("Ada"));
        click(*m_window, "backpack");
        QCOMPARE(countFor(ada), 0);
        QVERIFY(user().chooseFromMenu(user().pointOn({user().block("event_whenflagclicked")}),
                                      {"Put in Backpack"}));
        QCOMPARE(countFor(must(learners.add("Bo"))), 0);
        QCOMPARE(countFor(ada), 1);
    }

    void throwingAwayAsksFirstAndTakesADamagedThingToo()
    {
        must(m_store->write("backpack/1-bad.sb3", "no project"));
        click(*m_window, "backpack");
        user().click(pointOnTile(backpack(), 0));
        QVERIFY(messageText().contains("damaged"));
        answerMessage("OK");
        for (const QString answer : {"Cancel", "Throw Away"}) {
            QCOMPARE(backpack().count(), 1);
            QVERIFY(user().chooseFromMenu(pointOnTile(backpack(), 0), {"Throw Away…"}));
            answerMessage(answer);
        }
        QVERIFY(m_store->list("backpack").isEmpty());
    }

    void aFullBackpackSaysSoAndLosesNothing()
    {
        for (int number = 1; number <= Backpack::mostThings; ++number)
            must(m_store->write(QStringLiteral("backpack/%1-x.sb3").arg(number), "x"));
        QVERIFY(user().chooseFromMenu(pointOnTile(spriteTiles(), 0), {"Put in Backpack"}));
        QVERIFY(messageText().contains("The backpack is full"));
        QCOMPARE(m_store->list("backpack").size(), Backpack::mostThings);
    }

    void version1Opens()
    {
        must(m_store->write("backpack/1-5a5f3280.sb3",
                            must(readFile(WINDOW_TESTS_DIR "/backpack-version-1.sb3"))));
        openText("//@ sprite Ball");
        click(*m_window, "backpack");
        user().click(pointOnTile(backpack(), 0));
        verifyWorkingCopyOfScript();
    }

    void spritesAreTakenFromAnotherProjectsFile()
    {
        Project other = document().snapshot();
        must(saveFile(m_folder->filePath("old.sb3"), must(writeProject(other))));
        // Here the same id means another variable.
        other.sprites.resize(1);
        other.sprites[0].variables = {{other.stage().variables[0].id, "score", 10.0}};
        m_window->session().startProject(other, {});
        settle();
        click(*m_window, "addSprite");
        chooseFromMenu("Take One from Another Project…");
        reactivate(m_window.get());
        answerFileDialog(m_folder->filePath("old.sb3"));
        auto* tiles = openDialog<SpriteChooser>()->findChild<TileView*>();
        for (const int index : {0, 0, 1})
            click(tiles->viewport(), tiles->tileRect(index).center());
        QCOMPARE(namesOf(document().project().sprites), (QStringList{"Stage", "Lander", "Pad"}));
        QCOMPARE(namesOf(document().project().stage().variables), (QStringList{"score", "gravity"}));
        QCOMPARE(document().project().stage().variables[1].value.toText(), "-2");
    }

    void surpriseAddsOneOfTheLibrarys()
    {
        click(*m_window, "addSprite");
        chooseFromMenu("Surprise Me");
        QCOMPARE(document().project().sprites.size(), 4);
    }
};

QTEST_MAIN(BackpackTest)
#include "backpack_test.moc"
