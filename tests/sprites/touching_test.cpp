#include "sprites/drawing/stage_painter.h"
#include "tests/sprites/made_pictures.h"
#include "tests/sprites/plain_touching.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;

namespace {

constexpr std::array<QRgb, 5> inks = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFF00, 0xFFFFFFFF};

// Crowded stages of odd costumes: sparse, see-through, a texel thin, turned, scaled and distorted.
class SceneMaker {
public:
    explicit SceneMaker(quint32 seed) : m_dice(seed) {}

    int below(int limit) { return m_dice.bounded(limit); }
    bool oneIn(int count) { return below(count) == 0; }
    QRgb ink() { return inks[size_t(below(int(inks.size())))]; }

    World world()
    {
        World world(projectWith({costume(), costume(), costume()}, costume()));
        for (int clone = below(6); clone > 0; --clone)
            world.makeClone(world.original(1 + below(3)));
        for (const TargetId id : std::vector(world.layers().runOrder()))
            disturb(world, world.target(id));
        if (oneIn(4))
            world.penLayer().drawLine(point(), point(), {.size = 9, .ink = ink()});
        return world;
    }

    void disturb(World& world, Target& target)
    {
        if (oneIn(2))
            world.setDirection(target, oneIn(2) ? 90.0 * below(4) : m_dice.bounded(360.0));
        if (oneIn(2))
            world.setSize(target, 20 + below(250));
        if (oneIn(3))
            world.setEffect(target, Effect(below(7)), below(150) - 50);
        if (oneIn(3))
            tightBounds(world, target);
        if (oneIn(8))
            world.setBubble(target, {.text = "Hi"});
        world.setVisible(target, !oneIn(10));
        const QPointF to = point() * (oneIn(10) ? 6 : 1);
        world.moveTo(target, to.x(), to.y());
    }

private:
    QPointF point() { return {m_dice.bounded(80.0) - 40, m_dice.bounded(80.0) - 40}; }
    int side() { return oneIn(8) ? 1 + below(3) : 10 + below(90); }

    Costume costume()
    {
        const QSize size(side(), side());
        QImage image = filledImage(size, 0);
        QPainter painter(&image);
        QString svg = QString("<svg viewBox='0 0 %1.5 %2'>").arg(size.width()).arg(size.height());
        for (int blob = below(5); blob > 0; --blob) {
            const QPoint middle(below(size.width()), below(size.height()));
            const int radius = 1 + below(oneIn(2) ? 4 : 50);
            const QColor colour = QColor::fromRgba(ink());
            painter.fillRect(QRect(middle, middle) + (QMargins() + radius), colour);
            svg += QString("<circle cx='%1' cy='%2' r='%3' fill='%4' opacity='%5'/>")
                       .arg(middle.x())
                       .arg(middle.y())
                       .arg(radius)
                       .arg(colour.name())
                       .arg(colour.alphaF());
        }
        painter.end();
        if (oneIn(2))
            return vectorCostume(svg.toUtf8() + "</svg>");
        return {"bitmap", Asset::fromBytes(fileOf(image), "png"), point() / 4 + image.rect().center(),
                1.0 + below(2)};
    }

    QRandomGenerator m_dice;
};

// What touching leaves behind, which later tests go by.
QList<qsizetype> tracesIn(const World& world)
{
    QList<qsizetype> traces;
    for (const Target* target : world.backToFront())
        traces << world.sensedDetail(*target) << target->outline.size();
    return traces;
}

// A small red sprite, within frames that together take more than the cache when decoded.
World worldOfLargeFrames()
{
    const QSize size(2400, 1800);
    const Asset frame = frameAsset(size);
    QList<Costume> costumes = {
        vectorCostume("<svg viewBox='0 0 9 9'><rect width='9' height='9' fill='red'/></svg>")};
    for (qint64 bytes = 0; bytes < Picture::mostCachedBytes * 9 / 8;
         bytes += 4LL * size.width() * size.height())
        costumes.append({"frame", frame, QPointF(size.width(), size.height()) / 2, 2});
    return World(projectWith(costumes));
}

// Its texels drop out of the cache once a cacheful of others has been decoded.
struct Bystander {
    Costume costume{"bystander", frameAsset({99, 99}), QPointF(), 2};
    std::weak_ptr<const Raster> texels = costume.picture().raster(0);
};

} // namespace

class TouchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spritesTouchAsTheyDoPointByPoint()
    {
        std::array<int, 2> outcomes = {};
        for (quint32 seed = 0; seed < 300; ++seed) {
            SceneMaker maker(seed);
            World world = maker.world();
            for (const TargetId id : std::vector(world.layers().runOrder())) {
                const int sprite = 1 + maker.below(3);
                World same = world;
                const bool expected = plain::touchesSprite(same, same.target(id), sprite);
                QVERIFY2(touchesSprite(world, world.target(id), sprite) == expected,
                         QByteArray::number(seed));
                QCOMPARE(tracesIn(world), tracesIn(same));
                ++outcomes[expected];
                maker.disturb(world, world.target(id));
            }
        }
        QCOMPARE_GT(std::ranges::min(outcomes), 200);
    }

    void coloursTouchAsTheyDoPointByPoint()
    {
        std::array<int, 2> outcomes = {};
        for (quint32 seed = 0; seed < 300; ++seed) {
            SceneMaker maker(seed);
            const World start = maker.world();
            const TargetId id = start.original(1 + maker.below(3)).id;
            const std::optional<QRgb> own = maker.oneIn(4) ? std::optional(maker.ink()) : std::nullopt;
            const bool seeksWhite = maker.oneIn(5);
            World same = start;
            const QSet<QRgb> touched = plain::touchedColours(same, same.target(id), own, seeksWhite);
            // Most colours that are touched at all are touched at only a point or two of some edge.
            QList<QRgb> sought = touched.values();
            std::ranges::sort(sought);
            sought = sought.mid(maker.below(int(sought.size()) + 1) / 2, 6) << maker.ink();
            for (const QRgb colour : QList(sought))
                sought << (colour ^ 0x080000) << (colour ^ 0x000010);
            for (const QRgb colour : seeksWhite ? QList<QRgb>{0xFFFFFF} : sought) {
                if (!seeksWhite && (colour & plain::comparedBits) == plain::comparedBits)
                    continue;
                World world = start;
                const bool expected = touched.contains(colour & plain::comparedBits);
                QVERIFY2(touchesColour(world, world.target(id), colour, own) == expected,
                         QByteArray::number(seed));
                QCOMPARE(tracesIn(world), tracesIn(same));
                ++outcomes[expected];
            }
        }
        QCOMPARE_GT(std::ranges::min(outcomes), 300);
    }

    void nothingIsSensedOrDrawnOutsideAFiguresReach()
    {
        for (quint32 seed = 0; seed < 150; ++seed) {
            World world = SceneMaker(seed).world();
            const plain::Sampler sampler = plain::sensed(world, world.original(1));
            const std::optional<Bounds> reach = sensedFigure(world, world.original(1)).reach();
            const Bounds inside = reach.value_or(Bounds());
            for (int y = int(inside.bottom) - 2; y <= inside.top + 2; ++y) {
                for (int x = int(inside.left) - 2; x <= inside.right + 2; ++x) {
                    const Bounds point{double(x), double(x), double(y), double(y)};
                    if (point.meets(Bounds::ofStage()) && !(reach && reach->meets(point)))
                        QVERIFY(!sampler.isSolid(x, y) && !sampler.sensedColour(x, y)
                                && !sampler.drawnColour(x, y));
                }
            }
        }
    }

    void touchingManyLargePicturesDecodesNoneAgain()
    {
        World world = worldOfLargeFrames();
        const auto touchesAnything = [&] {
            bool touches = touchesColour(world, world.original(1), qRgb(255, 0, 0));
            for (int sprite = 2; sprite < world.project().sprites.size(); ++sprite)
                touches = touchesSprite(world, world.original(1), sprite) || touches;
            return touches;
        };
        QVERIFY(!touchesAnything());
        const Bystander bystander;
        QVERIFY(!touchesAnything());
        QVERIFY(!bystander.texels.expired());
        QCOMPARE_LE(Picture::cachedBytes(), Picture::mostCachedBytes);
    }

    void drawingManyLargePicturesDecodesNoneAgain()
    {
        World world = worldOfLargeFrames();
        world.moveTo(world.original(2), 600, 0);
        const QImage first = stagePicture(world);
        QCOMPARE(first.pixel(241, 100), qRgb(255, 0, 0));
        QCOMPARE(first.pixel(250, 100), qRgb(255, 255, 255));
        const Bystander bystander;
        QCOMPARE(stagePicture(world), first);
        QVERIFY(!bystander.texels.expired());
    }
};

QTEST_MAIN(TouchingTest)
#include "touching_test.moc"
