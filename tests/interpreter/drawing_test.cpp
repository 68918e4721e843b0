#include "sprites/drawing/picture.h"
#include "sprites/drawing/stage_painter.h"
#include "sprites/touching/figure_strip.h"
#include "sprites/touching/touching.h"
#include "tests/support/projects_in_text.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QTest>

using namespace windfall;

namespace {

// A red square of 40 in the middle, after running the blocks.
QImage stageAfter(const QStringList& blocks, int zoom = 1)
{
    Runtime runtime(projectOf(
        QStringList{"//@ sprite A", "//@ costume c: box 40 40 #ff0000", "when flag clicked"} + blocks));
    runtime.apply(GreenFlag{});
    runFrames(runtime, 2);
    return stagePicture(runtime.world(), QSize(stageWidth, stageHeight) * zoom);
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void colourAtAPoint_data()
    {
        QTest::addColumn<QStringList>("blocks");
        QTest::addColumn<QPoint>("stagePos");
        QTest::addColumn<QColor>("colour");
        const auto row = [](const char* name, const QStringList& blocks, QPoint stagePos, QRgb colour) {
            QTest::newRow(name) << blocks << stagePos << QColor(colour);
        };
        row("y points up", {"go to x: (100) y: (50)"}, {100, 60}, 0xFF0000);
        row("turned", {"turn right (45) degrees"}, {24, 0}, 0xFF0000);
        row("past a turned corner", {"turn right (45) degrees"}, {18, 18}, 0xFFFFFF);
        row("ghost", {"set [ghost v] effect to (50)"}, {0, 0}, 0xFF8080);
        row("colour", {"set [color v] effect to (100)"}, {0, 0}, 0x00FFFF);
        row("brightness", {"set [brightness v] effect to (-50)"}, {0, 0}, 0x800000);
        row("a stamp stays", {"stamp", "hide"}, {0, 0}, 0xFF0000);
        const QStringList line = {"hide", "set pen color to [#00ff00]", "set pen size to (10)", "pen down",
                                  "go to x: (100) y: (100)"};
        row("on a line", line, {50, 52}, 0x00FF00);
        row("beside a line", line, {50, 62}, 0xFFFFFF);
        row("a line's round end", line, {102, 102}, 0x00FF00);
        row("see-through ink",
            {"hide", "set pen (transparency v) to (50)", "set pen size to (10)", "pen down"}, {0, 0},
            0x8080FF);
    }
    void colourAtAPoint()
    {
        QFETCH(QStringList, blocks);
        QFETCH(QPoint, stagePos);
        QFETCH(QColor, colour);
        const QColor seen = stageAfter(blocks).pixelColor(240 + stagePos.x(), 180 - stagePos.y());
        const int error =
            std::max({std::abs(seen.red() - colour.red()), std::abs(seen.green() - colour.green()),
                      std::abs(seen.blue() - colour.blue())});
        QVERIFY2(error <= 1, qPrintable(seen.name()));
    }

    void edgesStaySharpOnALargeStage()
    {
        const QImage stage = stageAfter({}, 4);
        QCOMPARE(stage.pixel(4 * 260 - 1, 720), qRgb(255, 0, 0));
        QCOMPARE(stage.pixel(4 * 260, 720), qRgb(255, 255, 255));
    }

    void aBubbleKeepsToTheSideWithRoom()
    {
        const auto changesAt = [](const QString& x, const QRect& area) {
            const QString move = "set x to (" + x + ")";
            return stageAfter({move, "say [Hello there]"}).copy(area) != stageAfter({move}).copy(area);
        };
        QVERIFY(changesAt("0", {262, 110, 80, 50}));
        QVERIFY(!changesAt("0", {140, 110, 80, 50}));
        QVERIFY(changesAt("200", {330, 110, 80, 50}));
    }

    void stripsSenseWhatSinglePointsDo()
    {
        World world(projectOf({"//@ sprite A", "//@ costume c: circle 37 #000000"}));
        Target& ball = world.original(1);
        QRandomGenerator dice(1);
        for (int round = 0; round < 200; ++round) {
            const std::array directions = {90.0, -90.0, 0.0, 90.001, dice.bounded(360.0)};
            world.setDirection(ball, directions.at(round % directions.size()));
            world.setSize(ball, round % 2 == 0 ? 100 : dice.bounded(20, 300));
            world.moveTo(ball, dice.bounded(-20, 20), dice.bounded(-20, 20));
            const Figure figure = sensedFigure(world, ball);
            FigureStrip strip(figure, -32, 64, -30, 30);
            for (int y = -30; y <= 30; ++y) {
                quint64 expected = 0;
                bool sameColours = true;
                for (int x = -32; x < 32; ++x) {
                    expected |= quint64(figure.isSolidAt(x, y)) << (x + 32);
                    sameColours &= strip.sensedColourAt(x, y) == figure.sensedColourAt(x, y);
                }
                QCOMPARE(strip.solidBits(y), expected);
                QVERIFY(sameColours);
                const Bounds reach = figure.reach().value_or(Bounds());
                QVERIFY(expected == 0
                        || (y >= reach.bottom && y <= reach.top
                            && std::countr_zero(expected) - 32 >= reach.left
                            && 31 - std::countl_zero(expected) <= reach.right));
            }
        }
    }

    void aHugeCostumeIsSensedWithoutOneBigBitmap()
    {
        World world(projectOf({"//@ sprite Cave", "//@ costume c: circle 5000 #000000", "//@ sprite A"}));
        Target& cave = world.original(1);
        QVERIFY(touchesSprite(world, world.original(2), 1));
        world.moveTo(cave, 2200, 2200);
        QVERIFY(!touchesSprite(world, world.original(2), 1));
        QVERIFY(world.costumeOf(cave).picture().raster(world.sensedDetail(cave))->image().isNull());
    }

    void theOutlineOfAVastCostumeIsFound()
    {
        const QByteArray svg = "<svg viewBox='0 0 1000000 1000000'>"
                               "<rect x='400000' y='400000' width='200000' height='200000'/></svg>";
        Project project = projectOf({"//@ sprite A"});
        project.sprites[1].costumes = {Costume("vast", Asset::fromBytes(svg, "svg"), std::nullopt)};
        World world(project);
        QCOMPARE(qRound(tightBounds(world, world.original(1)).width() / 1000), 200);
    }

    void aVastCostumeCanBeWhirled()
    {
        World world(projectOf({"//@ sprite A", "//@ costume c: circle 10000 #ff0000"}));
        world.setEffect(world.original(1), Effect::Whirl, 900);
        QCOMPARE(stagePicture(world).pixel(10, 10), qRgb(255, 0, 0));
        const Picture& picture = world.costumeOf(world.original(1)).picture();
        QVERIFY(picture.isTiled(0) && !picture.isTiled(picture.detailInOnePiece(0)));
    }

    void decodedPicturesStayWithinTheirCache()
    {
        const QByteArray svg = "<svg viewBox='0 0 2048 2048'><rect width='9' height='9' fill='red'/></svg>";
        QList<Costume> costumes;
        while (costumes.size() * 2048 * 2048 * 4 < Picture::mostCachedBytes * 5 / 4) {
            costumes.append(Costume("large", Asset::fromBytes(svg, "svg"), QPointF()));
            costumes.last().picture().raster(0);
        }
        QCOMPARE_GT(Picture::cachedBytes(), Picture::mostCachedBytes * 3 / 4);
        const std::weak_ptr newest = costumes.last().picture().raster(0);
        const std::weak_ptr decodedAgain = costumes.first().picture().raster(0);
        QCOMPARE(decodedAgain.lock()->texel(4, 4), qRgb(255, 0, 0));
        QCOMPARE_LE(Picture::cachedBytes(), Picture::mostCachedBytes);
        costumes.clear();
        QVERIFY(newest.expired());
    }

    void aBitmapPastTheLimitShowsAPlaceholder()
    {
        QImage wide(8193, 8192, QImage::Format_Mono);
        wide.fill(0);
        QBuffer png;
        wide.save(&png, "png");
        QVERIFY(Costume("big", Asset::fromBytes(png.data(), "png"), QPointF())
                    .picture()
                    .problem()
                    .contains("too big"));
    }

    void aDamagedCostumeShowsAPlaceholder()
    {
        const Costume costume("broken", Asset::fromBytes("not a picture", "png"), QPointF(3, 4));
        QVERIFY(costume.picture().problem().contains("damaged"));
        QCOMPARE(costume.pivot(), QPointF(64, 64));
        QCOMPARE(qAlpha(costume.picture().thumbnail({32, 32}).pixel(2, 2)), 255);
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"

#include <bit>
