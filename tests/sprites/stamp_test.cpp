#include "sprites/drawing/stage_painter.h"
#include "sprites/world/world.h"
#include "tests/sprites/made_pictures.h"

#include <QTest>

#include <cmath>

using namespace windfall;

namespace {

constexpr int colourStep = 80;

// Four pixels each way, all different. They are called "a" to "p", row by row.
Costume letteredCostume(QPointF centre)
{
    QImage image = filledImage({4, 4}, 0);
    for (int i = 0; i < 16; ++i)
        image.setPixel(i % 4, i / 4, qRgb(i % 4 * colourStep, i / 4 * colourStep, 0));
    return {"letters", Asset::fromBytes(fileOf(image), "png"), centre};
}

// The six rows of six pixels around the middle of the stage.
QString lettersOn(const World& world)
{
    const QImage stage = stagePicture(world, {stageWidth, stageHeight});
    QString letters;
    for (int y = -3; y < 3; ++y) {
        for (int x = -3; x < 3; ++x) {
            const QRgb pixel = stage.pixel(stageWidth / 2 + x, stageHeight / 2 + y);
            letters += QChar(
                qBlue(pixel) > 0 ? u'.' : u'a' + qRed(pixel) / colourStep + qGreen(pixel) / colourStep * 4);
        }
        letters += u' ';
    }
    return letters.trimmed();
}

} // namespace

class StampTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBitmapLandsOnScratchsPixels_data()
    {
        QTest::addColumn<QPointF>("centre");
        QTest::addColumn<Pose>("pose");
        QTest::addColumn<QString>("stamped");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, QPointF centre, double size, double direction,
                            const char* stamped, const char* shown) {
            Pose pose;
            pose.size = size;
            pose.direction = direction;
            QTest::newRow(name) << centre << pose << stamped << shown;
        };
        row("centre on a half pixel across", {1.5, 2}, 100, 90, "...... .abcd. .efgh. .ijkl. .mnop. ......",
            "...... .abcd. .efgh. .ijkl. .mnop. ......");
        row("centre on a half pixel down", {2, 1.5}, 100, 90, "...... .abcd. .efgh. .ijkl. .mnop. ......",
            "...... ...... .efgh. .ijkl. .mnop. .mnop.");
        row("half size", {2, 2}, 50, 90, "...... ...... ..fh.. ..np.. ...... ......",
            "...... ...... ..fh.. ..np.. ...... ......");
        row("fractional centre and size", {1.3, 2.6}, 137, 90, ".aabcd .eefgh .iijkl .iijkl .mmnop ......",
            ".aabcd .eefgh .iijkl .iijkl .mmnop ......");
        row("upside down", {1.5, 1.5}, 100, -90, "ppon.. ppon.. llkj.. hhgf.. ...... ......",
            "...... ppon.. llkj.. hhgf.. ddcb.. ......");
        row("turned", {2, 2}, 150, 45, ".cchh. bcggll bfgkkl efjkko eijjoo .iinn.",
            ".cchh. bcggll bfgkkl efjkko eijjoo .iinn.");
    }
    void aBitmapLandsOnScratchsPixels()
    {
        QFETCH(QPointF, centre);
        QFETCH(Pose, pose);
        Project project = projectWith({letteredCostume(centre)});
        project.sprites[1].pose = pose;
        World world(project);
        if (std::fmod(pose.direction, 90) == 0) // The screen may round a turned picture otherwise.
            QTEST(lettersOn(world), "shown");
        stamp(world, world.original(1));
        world.setVisible(world.original(1), false);
        QTEST(lettersOn(world), "stamped");
    }
};

QTEST_MAIN(StampTest)
#include "stamp_test.moc"
