// The last bit of a pixel can decide touching. The expected pixels are Scratch's, on a white stage.

#include "sprites/svg/svg_fonts.h"
#include "tests/sprites/svg_pictures.h"

#include <QTest>

using namespace windfall;

class SvgRoundingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sixPixelsInARow_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QPoint>("first");
        QTest::addColumn<QString>("pixels");
        const auto row = [](const char* name, const char* content, QPoint first, const char* pixels) {
            QTest::newRow(name) << content << first << pixels;
        };
        row("see-through black",
            "<rect width='40' height='40' fill='#ff8040'/><rect width='40' height='40' "
            "opacity='.25'/>",
            {0, 5}, "bf6030 bf6030 bf6030 bf6030 bf6030 bf6030");
        row("fill opacity",
            "<rect width='40' height='40' fill='#3a9bd1'/><rect width='40' height='40' "
            "fill='#e76f19' fill-opacity='.37'/>",
            {0, 5}, "798b8d 798b8d 798b8d 798b8d 798b8d 798b8d");
        row("a see-through group",
            "<rect width='40' height='40' fill='#3a9bd1'/><g opacity='.37'><rect width='40' "
            "height='40' fill='#e76f19'/><rect width='3' height='9'/></g>",
            {0, 5}, "246183 246183 246183 7a8a8c 7a8a8c 7a8a8c");
        row("a gradient is dithered",
            "<linearGradient id='g'><stop stop-color='#804020'/><stop offset='1' "
            "stop-color='#844422'/></linearGradient><rect width='40' height='40' fill='url(#g)'/>",
            {2, 5}, "804020 804020 804020 804020 814121 814120");
        row("a radial gradient off centre",
            "<radialGradient id='g' fx='.3' fy='.4'><stop stop-color='red'/><stop offset='1' "
            "stop-color='blue'/></radialGradient><rect width='40' height='40' fill='url(#g)'/>",
            {10, 12}, "b0004f bd0043 c4003b c70038 c60038 c3003d");
        row("a gentle slope", "<path d='M0 10.3L40 14.9V40H0Z'/>", {3, 10},
            "aaaaaa c8c8c8 e7e7e7 ffffff ffffff ffffff");
        row("a steep slope", "<path d='M5.3 2.1L14.7 37.2L1.2 30Z'/>", {5, 9},
            "000000 000000 afafaf ffffff ffffff ffffff");
        row("a slope of a dented shape", "<path d='M2 12.4L20 20.3L38 9.1V39.5H2Z'/>", {8, 16},
            "000000 000000 292929 979797 f6f6f6 ffffff");
        row("a slope that leaves the picture", "<path d='M-33 3.1L71 21.7V60H-33Z'/>", {3, 9},
            "a2a2a2 d0d0d0 fafafa ffffff ffffff ffffff");
        row("a curve", "<path d='M2 22.2C10 0 30 45 38 11.3V39.5H2Z'/>", {7, 16},
            "000000 000000 000000 000000 3f3f3f a9a9a9");
        row("a circle", "<circle cx='20' cy='20' r='6'/>", {15, 25},
            "ffffff ffffff a2a2a2 525252 1a1a1a 1a1a1a");
    }
    void sixPixelsInARow()
    {
        QFETCH(QString, content);
        QFETCH(QPoint, first);
        QFETCH(QString, pixels);
        const QImage picture = pictureOf(svgOf(content, "viewBox='0 0 40 40'"), {40, 40});
        QStringList ours;
        for (int i = 0; i < 6; ++i)
            ours.append(QColor(onWhite(picture.pixel(first + QPoint(i, 0)))).name().mid(1));
        QCOMPARE(ours.join(u' '), pixels);
    }

    void aGradientWithAModernColourIsMixedInOklab()
    {
        const auto middleWith = [](const QString& white) {
            return qGreen(
                pictureOf(svgOf("<linearGradient id='g'><stop/><stop offset='1' stop-color='" + white
                                + "'/></linearGradient><rect width='99' height='9' fill='url(#g)'/>"))
                    .pixel(49, 0));
        };
        QVERIFY(std::abs(middleWith("rgb(255 255 255)") - 128) <= 1);
        QVERIFY(std::abs(middleWith("color(srgb 1 1 1)") - 99) <= 1);
    }

    void aLargeLetterReachesAsFarAsInScratch_data()
    {
        QTest::addColumn<QRect>("ink");
        QTest::newRow("Sans Serif") << QRect(125, 77, 144, 193);
        QTest::newRow("Marker") << QRect(94, 59, 213, 226);
        QTest::newRow("Pixel") << QRect(100, 33, 169, 237);
    }
    void aLargeLetterReachesAsFarAsInScratch()
    {
        QFETCH(QRect, ink);
        const QString text = QString("<text x='100' y='270' font-size='270' font-family='%1'>R</text>")
                                 .arg(QTest::currentDataTag());
        const QRect ours = inkedRect(pictureOf(svgOf(text, "viewBox='0 0 480 360'"), {480, 360}));
        QVERIFY((ours.topLeft() - ink.topLeft()).manhattanLength() <= 1);
        QVERIFY((ours.bottomRight() - ink.bottomRight()).manhattanLength() <= 1);
    }
};

QTEST_MAIN(SvgRoundingTest)
#include "svg_rounding_test.moc"
