#include "app/features/window/main_window.h"
#include "app/features/window/workbench.h"
#include "sprites/drawing/stage_painter.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"
#include "tests/support/paint_rig.h"
#include "tests/support/temporary_store.h"

#include <QTabBar>

using namespace windfall;

// The wiki's rotation method of gravity, made from nothing with the mouse and keyboard in the real window.
class PlanetWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintedCharacterWalksRoundAPaintedPlanet()
    {
        TemporaryStore store;
        MainWindow window(store);
        Document& document = window.session().document();
        document.player().useManualClock();
        window.resize(1280, 720);
        window.launch();
        gestures::activate(window);
        gestures::click(window, "newProject");

        const rig::Hand planet = paintNewSprite(window);
        planet.draw("ellipse", rig::green, {{-80, -80}, {80, 80}});
        const QString planetName = document.currentSprite().name;

        // The character's feet are at its centre. From there it is 80 down to the planet's.
        const rig::Hand character = paintNewSprite(window);
        character.draw("rectangle", rig::yellow, {{-10, -28}, {10, 0}});
        character.draw("ellipse", headColour(), {{-12, -52}, {12, -28}});
        character.choose("centre");
        character.drag({{0, 0}, {0, 30}, {0, 80}});

        auto* tabs = window.workbench().findChild<QTabBar*>();
        gestures::click(tabs, tabs->tabRect(int(Workbench::Tab::Code)).center());
        EditorDriver user(window.workbench().codeEditor());
        const BlockId hat = user.add("event_whenflagclicked", {60, 60});
        const BlockId goTo = user.add("motion_goto", user.below(hat));
        user.enter({goTo, "TO"}, planetName);
        const BlockId loop = user.add("control_forever", user.below(goTo));
        const BlockId turn = user.add("motion_turnright", user.inside({loop, "SUBSTACK"}));
        user.enter({turn, "DEGREES"}, "5");

        gestures::reactivate(&window);
        gestures::click(window, "greenFlag");
        const World& world = document.world();
        const Pose& planetPose = world.spriteNamed(planetName)->pose;
        const QPointF middle(stageWidth / 2.0 + planetPose.x, stageHeight / 2.0 - planetPose.y);
        for (int degrees = 45; degrees <= 360; degrees += 45) {
            document.player().runFrames(9);
            const QImage stage = stagePicture(document.world());
            const auto colourAt = [&](double height, int angle) {
                return stage.pixelColor((middle + QLineF::fromPolar(height, 90 - angle).p2()).toPoint());
            };
            QCOMPARE(colourAt(72, degrees), rig::green);
            QCOMPARE(colourAt(94, degrees), rig::yellow);
            QCOMPARE(colourAt(120, degrees), headColour());
            QVERIFY(colourAt(120, degrees - 45) != headColour());
        }
    }

private:
    static QColor headColour() { return {0x99, 0x66, 0xFF}; }

    static rig::Hand paintNewSprite(MainWindow& window)
    {
        gestures::click(window, "addSprite");
        gestures::chooseFromMenu("Paint a Sprite");
        gestures::reactivate(&window);
        return rig::Hand(*window.findChild<CostumesTab*>());
    }
};

QTEST_MAIN(PlanetWalkTest)
#include "planet_walk_test.moc"
