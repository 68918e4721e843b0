#include "app/features/window/main_window.h"
#include "app/features/window/workbench.h"
#include "sprites/touching/touching.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"
#include "tests/support/temporary_store.h"

#include <QListWidget>

using namespace windfall;

// A learner's first five minutes, in the real window and without touching the keyboard.
class FirstScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMascotFallsAndLands()
    {
        TemporaryStore store;
        MainWindow window(store);
        Document& document = window.session().document();
        document.player().useManualClock();
        window.resize(1280, 720);
        window.launch();
        gestures::activate(window);
        gestures::click(window, "newProject");

        EditorDriver user(window.workbench().codeEditor());
        const BlockId hat = user.add("event_whenflagclicked", {60, 60});
        const BlockId loop = user.add("control_forever", user.below(hat));
        const BlockId test = user.add("control_if", user.inside({loop, "SUBSTACK"}));
        const BlockId negation = user.add("operator_not", user.inside({test, "CONDITION"}));
        const BlockId touching = user.add("sensing_touchingobject", user.inside({negation, "OPERAND"}));
        const BlockId fall = user.add("motion_changeyby", user.inside({test, "SUBSTACK"}));
        // Nothing minus the first costume's number is a -1 that needs no typing.
        const BlockId minus = user.add("operator_subtract", user.inside({fall, "DY"}));
        user.add("looks_costumenumbername", user.inside({minus, "NUM2"}));
        user.click(user.pointOn({touching, "TOUCHINGOBJECTMENU"}));
        const auto* menu = EditorDriver::shown<QWidget>("callout")->findChild<QListWidget*>();
        const QRect ground = menu->visualItemRect(menu->findItems("Ground", {}).first());
        user.click(user.pointIn(*menu->viewport(), ground.center()));
        const Scripts built = document.currentSprite().scripts;

        gestures::reactivate(&window);
        const double startY = document.world().original(1).pose.y;
        gestures::click(window, "greenFlag");
        document.player().runFrames(10);
        QCOMPARE(document.world().original(1).pose.y, startY - 10);
        document.player().runFrames(300);
        World landed = document.world();
        Target& mascot = landed.original(1);
        const int floor = landed.spriteNamed("Ground")->sprite;
        QVERIFY(touchesSprite(landed, mascot, floor));
        landed.moveTo(mascot, mascot.pose.x, mascot.pose.y + 1);
        QVERIFY(!touchesSprite(landed, mascot, floor));

        constexpr int edits = 9;
        for (int edit = 0; edit < edits; ++edit)
            gestures::click(window, "undo");
        QVERIFY(document.currentSprite().scripts.isEmpty());
        for (int edit = 0; edit < edits; ++edit)
            gestures::click(window, "redo");
        QVERIFY(document.currentSprite().scripts == built);
    }
};

QTEST_MAIN(FirstScriptTest)
#include "first_script_test.moc"
