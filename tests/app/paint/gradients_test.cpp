#include "app/ui/colour_picker.h"
#include "app/ui/theme.h"
#include "projects/files/project_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"
#include "tests/support/paint_rig.h"

using namespace windfall;
using namespace windfall::rig;

class GradientsTest : public QObject {
    Q_OBJECT

    static bool isNear(const QColor& seen, const QColor& wanted)
    {
        constexpr int tolerance = 16;
        return std::max({std::abs(seen.red() - wanted.red()), std::abs(seen.green() - wanted.green()),
                         std::abs(seen.blue() - wanted.blue())})
               < tolerance;
    }

    static void clickInChooser(const QString& name)
    {
        QTest::mouseClick(EditorDriver::shown<QAbstractButton>(name), Qt::LeftButton);
    }

    static void clickColour(const QColor& colour)
    {
        const auto swatches = EditorDriver::shown<ColourPicker>()->findChildren<Swatch*>();
        QTest::mouseClick(*std::ranges::find(swatches, colour, &Swatch::colour), Qt::LeftButton);
    }

    static void closeChooser(Studio& studio)
    {
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        gestures::reactivate(&studio.tab);
    }

    static void pickGradient(Studio& studio, const QString& well, const QString& fade, const QColor& first,
                             const QColor& second)
    {
        studio.hand->choose(well);
        clickInChooser(fade);
        clickColour(first);
        clickInChooser("secondColour");
        clickColour(second);
        closeChooser(studio);
    }

    // For holding against Scratch.
    static void keep(const Studio& studio)
    {
        const QByteArray file = *writeProject(studio.document.snapshot());
        if (const QString folder = qEnvironmentVariable("WINDFALL_PICTURES"); !folder.isEmpty()) {
            QFile copy(QStringLiteral("%1/%2 %3.sb3")
                           .arg(folder, QTest::currentTestFunction(), QTest::currentDataTag()));
            QVERIFY(copy.open(QIODevice::WriteOnly) && copy.write(file) > 0);
        }
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void shapesFade_data()
    {
        QTest::addColumn<QString>("fade");
        QTest::addColumn<QPoint>("start");
        QTest::addColumn<QPoint>("end");
        QTest::addColumn<bool>("isBitmap");
        for (const bool isBitmap : {false, true}) {
            QTest::addRow("across %d", isBitmap)
                << "fadeAcross" << QPoint(-76, 0) << QPoint(76, 0) << isBitmap;
            QTest::addRow("down %d", isBitmap) << "fadeDown" << QPoint(0, -76) << QPoint(0, 76) << isBitmap;
            QTest::addRow("round %d", isBitmap) << "fadeRound" << QPoint(0, 0) << QPoint(70, 70) << isBitmap;
        }
    }

    void shapesFade()
    {
        QFETCH(QString, fade);
        QFETCH(QPoint, start);
        QFETCH(QPoint, end);
        QFETCH(bool, isBitmap);
        Studio studio;
        if (isBitmap)
            studio.hand->choose("convert");
        studio.hand->choose("rectangle");
        pickGradient(studio, "fillColour", fade, red, green);
        studio.hand->drag({{-80, -80}, {80, 80}});
        QVERIFY(isNear(studio.at(start), red));
        QVERIFY(isNear(studio.at(end), green));
        keep(studio);
    }

    void theBucketFadesFromWhereItIsClicked_data()
    {
        QTest::addColumn<bool>("isBitmap");
        QTest::newRow("vector") << false;
        QTest::newRow("bitmap") << true;
    }

    void theBucketFadesFromWhereItIsClicked()
    {
        QFETCH(bool, isBitmap);
        Studio studio;
        studio.hand->draw("ellipse", green, {{-80, -80}, {80, 80}});
        if (isBitmap)
            studio.hand->choose("convert");
        studio.hand->choose("fill");
        pickGradient(studio, "fillColour", "fadeRound", red, {});
        studio.hand->click({-30, -30});
        QVERIFY(isNear(studio.at({-30, -30}), red));
        QCOMPARE(studio.at({45, 45}), nothing);
        keep(studio);
    }

    void aGradientGoesWithItsShapeAndLeavesNothingBehind()
    {
        Studio studio;
        studio.hand->choose("rectangle");
        pickGradient(studio, "outlineColour", "fadeDown", yellow, dark);
        pickGradient(studio, "fillColour", "fadeAcross", red, green);
        studio.hand->drag({{-150, -40}, {-10, 40}});
        studio.hand->choose("select");
        studio.hand->drag({{-60, 20}, {0, 40}, {100, 70}});
        studio.hand->choose("paint/flip-across");
        QVERIFY(isNear(studio.at({14, 50}), green));
        QVERIFY(isNear(studio.at({80, 10}), yellow));
        keep(studio);

        studio.hand->choose("fillColour");
        clickInChooser("swapColours");
        closeChooser(studio);
        QCOMPARE(studio.costume().asset().bytes.count("<linearGradient"), 2);
        studio.hand->choose("fillColour");
        clickInChooser("plain");
        closeChooser(studio);
        QCOMPARE(studio.costume().asset().bytes.count("<linearGradient"), 1);
    }

    // The file is spelt as Scratch's paint editor spells its own.
    void scratchsGradientsCanBeChanged()
    {
        const QByteArray file =
            "<svg version='1.1' xmlns='http://www.w3.org/2000/svg' width='160' height='100' "
            "viewBox='0,0,160,100'><defs>"
            "<linearGradient x1='240' y1='130' x2='240' y2='230' gradientUnits='userSpaceOnUse' id='color-1'>"
            "<stop offset='0' stop-color='#f5424b'/><stop offset='1' stop-color='#f5424b' "
            "stop-opacity='0'/></linearGradient></defs>"
            "<g transform='translate(-160,-130)'><g data-paper-data='{&quot;isPaintingLayer&quot;:true}' "
            "fill='url(#color-1)' stroke='none'>"
            "<path d='M160,230v-100h160v100z'/></g></g></svg>";
        Studio studio;
        studio.document.editSprite("Import", [&](Sprite& sprite) {
            sprite.costumes = {Costume("sky", Asset::fromBytes(file, "svg"), QPointF(80, 50))};
        });
        gestures::settle();
        studio.hand.emplace(studio.tab);
        studio.hand->choose("select");
        studio.hand->click({40, -20});
        studio.hand->choose("fillColour");
        QVERIFY(EditorDriver::shown<Swatch>("fadeDown")->isChecked());
        QCOMPARE(EditorDriver::shown<Swatch>("firstColour")->colour(), red);
        QVERIFY(!EditorDriver::shown<Swatch>("secondColour")->colour().isValid());
        clickInChooser("secondColour");
        clickColour(green);
        closeChooser(studio);
        QVERIFY(isNear(studio.at({0, -48}), red));
        QVERIFY(isNear(studio.at({0, 48}), green));
        keep(studio);
    }
};

QTEST_MAIN(GradientsTest)
#include "gradients_test.moc"
