#include "app/features/paint/artwork/bitmap_art.h"
#include "app/features/paint/artwork/node_path.h"
#include "app/features/paint/artwork/svg_edits.h"
#include "sprites/drawing/painted_picture.h"
#include "tests/app/paint/added_dot.h"
#include "tests/support/paint_rig.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

using namespace windfall;
using namespace windfall::paint;

namespace {

constexpr QRectF surroundings(-100, -100, 200, 200);

Costume costumeOfSvg(const QByteArray& svg)
{
    return {"drawing", Asset::fromBytes(svg, "svg"), std::nullopt};
}

std::unique_ptr<Artwork> artworkOfSvg(const QByteArray& svg)
{
    return std::move(*Artwork::open(costumeOfSvg(svg), {}));
}

QImage savedViewOf(const Artwork& artwork, QPointF shift = {})
{
    return rig::viewOf(artwork.toCostume({}), surroundings.translated(shift));
}

QPolygonF scribble(QRandomGenerator& random)
{
    QPolygonF points(1, QPointF(random.bounded(80.0) - 40, random.bounded(80.0) - 40));
    for (double heading = random.bounded(360.0); points.size() < 30; heading += random.bounded(90.0) - 35)
        points.append(points.last() + QLineF::fromPolar(2 + random.bounded(6.0), heading).p2());
    return points;
}

// Of the pieces that `later` does not share with `earlier`.
qsizetype bytesAdded(const Costume& earlier, const Costume& later)
{
    QSet<const char*> held;
    for (const QByteArray& piece : earlier.painted()->pieces())
        held.insert(piece.constData());
    qsizetype bytes = 0;
    for (const QByteArray& piece : later.painted()->pieces()) {
        bytes += held.contains(piece.constData()) ? 0 : piece.size();
        held.insert(piece.constData());
    }
    return bytes;
}

} // namespace

class ArtworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShapeThatCssPlacesIsMovedByAGroup()
    {
        svg::Element shape{.name = "rect"};
        shape.set(u"style", "transform: rotate(10deg)");
        applyTransform(shape, QTransform::fromTranslate(3, 4));
        QCOMPARE(shape.name, "g");
        QVERIFY(shape.has(u"transform") && !shape.children.front().has(u"transform"));
    }

    void dotLeavesTheRestAsItWas_data() { addDrawings(); }
    void dotLeavesTheRestAsItWas()
    {
        QFETCH(QByteArray, svg);
        for (const QPointF place : {QPointF(0, 0), QPointF(-70, 55)}) {
            const auto dot = rig::AddedDot::to(costumeOfSvg(svg), place);
            QVERIFY2(dot, qPrintable(dot ? QString() : dot.error().message));
            // A curve is cut into other lines once the frame no longer crosses it.
            QCOMPARE(rig::shareDiffering(dot->before, dot->after, 64), 0);
        }
    }

    void movingGroupingAndPastingKeepTheLook_data() { addDrawings(); }
    void movingGroupingAndPastingKeepTheLook()
    {
        QFETCH(QByteArray, svg);
        const QImage original = rig::viewOf(costumeOfSvg(svg), surroundings);
        QVERIFY(!inkedRect(original).isNull());
        const auto artwork = artworkOfSvg(svg);
        artwork->selectAll();
        artwork->transformSelection(QTransform::fromTranslate(30, -20));
        QCOMPARE(rig::shareDiffering(savedViewOf(*artwork, {30, -20}), original, 64), 0);
        artwork->asVector()->group();
        while (artwork->asVector()->canUngroup())
            artwork->asVector()->ungroup();
        QCOMPARE(rig::shareDiffering(savedViewOf(*artwork, {30, -20}), original, 64), 0);

        const auto other = artworkOfSvg("<svg viewBox='0 0 20 20' fill='red' stroke='red' fill-opacity='0.2'>"
                                        "<style>.a { fill: red }</style><linearGradient id='a'/></svg>");
        artwork->keepOnlySelection();
        other->paste(*artwork, {-30, 20});
        QCOMPARE(rig::shareDiffering(savedViewOf(*other), original, 64), 0);
    }

    void whatIsNotUnderstoodStaysInTheFile()
    {
        const QByteArrayList strangers = {
            "<!-- By me -->", "<metadata><my:note my:mood=\"glad\">a &amp; b</my:note></metadata>",
            "<filter id=\"f\"><feGaussianBlur stdDeviation=\"2\"/></filter>", "<use href=\"#r\" x=\"5\"/>",
            "<g my:layer=\"1\"><animate attributeName=\"opacity\" dur=\"1s\"/></g>"};
        const auto artwork = artworkOfSvg("<svg xmlns:my='urn:me' viewBox='0 0 40 40'>" + strangers.join()
                                          + "<rect id='r' my:kind='box' width='40' height='40'/></svg>");
        artwork->erase(Mark::stroke(QPolygonF(1, QPointF(0, 0)), Qt::black, 20, 1));
        artwork->fillAt({30, 30}, QColor(Qt::red));
        const QByteArray saved = artwork->toCostume({}).asset().bytes;
        for (const QByteArray& stranger :
             strangers + QByteArrayList{"xmlns:my=\"urn:me\"", "<path id=\"r\" my:kind=\"box\""})
            QVERIFY2(saved.contains(stranger), stranger);
        QCOMPARE(artwork->colourAt({30, 30}), QColor(Qt::red));
    }

    void sloppyFileKeepsWhatItCanAndComesOutWellFormed()
    {
        const auto artwork = artworkOfSvg(
            "<!-- Free -- for all---><!DOCTYPE svg [<!ENTITY ns 'x'>]><svg xmlns='&ns;' xmlns:none='' "
            "viewbox='0 0 40 40' VIEWBOX=1 lost:prefix=1 a&b><title>Mine\x01</title><lost:tag><b@d>"
            "<rect none:at=1 width=40 height=40 fill=red></b@d></lost:tag></svg>");
        const Costume saved = artwork->toCostume({});
        QXmlStreamReader reader(saved.asset().bytes);
        QVERIFY(reader.readNextStartElement());
        QCOMPARE(reader.namespaceUri().toString(), "http://www.w3.org/2000/svg");
        QCOMPARE(reader.readElementText(QXmlStreamReader::IncludeChildElements), "Mine");
        QVERIFY2(!reader.hasError(), saved.asset().bytes);
        QVERIFY(saved.asset().bytes.contains("<!-- Free - - for all- -->"));
        QCOMPARE(rig::viewOf(saved, {0, 0, 1, 1}).pixelColor(0, 0), QColor(Qt::red));
    }

    void deletingAPieceKeepsTheGradientThatAnotherUses()
    {
        const auto artwork = artworkOfSvg(
            "<svg viewBox='0 0 40 20'><g><linearGradient id='a'><stop stop-color='red'/></linearGradient>"
            "<rect width='10' height='20'/></g><rect x='20' width='20' height='20' fill='url(#a)'/></svg>");
        QVERIFY(artwork->selectAt({5, 5}, 0, false));
        artwork->deleteSelection();
        QCOMPARE(artwork->colourAt({5, 5}), QColor());
        QCOMPARE(artwork->colourAt({30, 10}), QColor(Qt::red));
    }

    void strokeAddsOnlyWhatItTouched_data()
    {
        QTest::addColumn<Costume>("costume");
        QTest::addColumn<int>("mostBytesPerStroke");
        QRandomGenerator random(3);
        QImage grain(960, 720, QImage::Format_RGB32);
        random.fillRange(reinterpret_cast<quint32*>(grain.bits()), grain.sizeInBytes() / 4);
        const Costume photo("photo", pngAssetOf(grain), std::nullopt, 2);
        VectorArt drawing{Mount()};
        drawing.paste(BitmapArt(photo, {}), {});
        QTest::newRow("a photograph") << photo << 350'000;
        QTest::newRow("a photograph in a drawing") << drawing.toCostume({}) << 3'000;
        drawing.deleteSelection();
        for (int stroke = 0; stroke < 200; ++stroke)
            drawing.add(Mark::stroke(scribble(random), Qt::black, 3, 1));
        QTest::newRow("many strokes") << drawing.toCostume({}) << 15'000;
    }
    void strokeAddsOnlyWhatItTouched()
    {
        QFETCH(Costume, costume);
        QFETCH(int, mostBytesPerStroke);
        const auto artwork = std::move(*Artwork::open(costume, {}));
        costume = artwork->toCostume(costume);
        // The last two make the picture grow, which also changes the tiles along that edge.
        for (const QPointF place : {QPointF(0, 0), QPointF(-245, 20), QPointF(30, -187)}) {
            artwork->add(Mark::stroke(QList{place, place + QPointF(10, 5)}, Qt::red, 8, 1));
            const Costume earlier = std::exchange(costume, artwork->toCostume(costume));
            QCOMPARE_LT(bytesAdded(earlier, costume), mostBytesPerStroke);
        }
    }

    void paintedBitmapShowsWhatItsFileShows()
    {
        QRandomGenerator random(4);
        Costume costume;
        for (int round = 0; round < 30; ++round) {
            QImage pixels(random.bounded(1, 200), random.bounded(1, 200), QImage::Format_ARGB32);
            random.fillRange(reinterpret_cast<quint32*>(pixels.bits()), pixels.sizeInBytes() / 4);
            costume =
                costume.repainted(pixels, QPointF(random.bounded(-300, 300), random.bounded(-300, 300)));
            const Costume saved({}, costume.asset(), costume.rotationCentre(), costume.bitmapResolution());
            const QRectF whole(-saved.pivot(), saved.picture().size());
            QCOMPARE(rig::shareDiffering(rig::viewOf(costume, whole, 2), pixels, 0), 0);
            QCOMPARE(rig::shareDiffering(rig::viewOf(saved, whole, 2), pixels, 0), 0);
        }
    }

    void bitmapTooBigToPaintOnSaysSo()
    {
        QImage blank(3000, 3000, QImage::Format_Grayscale8);
        blank.fill(0);
        const auto artwork = Artwork::open({"huge", pngAssetOf(blank), std::nullopt}, {});
        QVERIFY(!artwork);
        QCOMPARE(artwork.error().message, "it has more than 8.5 million pixels");
    }

    void smoothedStrokeStaysNearTheHand()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            const QPolygonF points = scribble(random);
            const Mark stroke = Mark::stroke(points, Qt::black, 5, 1);
            const QPainterPath area = stroke.area();
            QVERIFY(std::ranges::all_of(points, [&](QPointF point) { return area.contains(point); }));
            QVERIFY(points.boundingRect().adjusted(-4, -4, 4, 4).contains(stroke.shape.bounds().rect()));
            QVERIFY(stroke.shape.curveCount() < points.size() * 2 / 3);
        }
    }

    void vectorEraserTakesWhatABitmapEraserTakes()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 40; ++round) {
            VectorArt drawing{Mount()};
            drawing.add(
                {.shape = svg::Path::ofEllipse({0, 0}, {40, 25}), .colours = {.fill = QColor(Qt::black)}});
            drawing.add(Mark::stroke(scribble(random), Qt::black, 3 + random.bounded(12.0), 1));
            const auto bitmap = BitmapArt::pictureOf(drawing);
            for (int rub = 0; rub < 3; ++rub) {
                const Mark trail = Mark::stroke(scribble(random), Qt::black, 3 + random.bounded(20.0), 1);
                drawing.erase(trail);
                bitmap->erase(trail);
            }
            const auto finely = [](const Artwork& artwork) {
                return rig::viewOf(artwork.toCostume({}), surroundings, BitmapArt::resolution);
            };
            const double differing = rig::shareDiffering(finely(drawing), finely(*bitmap), 224);
            QVERIFY2(differing < 0.0002, qPrintable(QString("round %1: %2").arg(round).arg(differing)));
        }
    }

    void addingAPointKeepsTheShape()
    {
        NodePath path(svg::Path::ofEllipse({0, 0}, {50, 50}));
        QCOMPARE(path.places().size(), 4);
        QVERIFY(!path.insertNear({0, 0}, 5));
        QVERIFY(path.insertNear({30, 40}, 1));
        const svg::Path outline = path.outline();
        QCOMPARE(outline.curveCount(), 5);
        for (const svg::Curve& curve : outline.contours.front().curves)
            QVERIFY(std::abs(svg::length(curve.at(0.5)) - 50) < 0.05);
    }

private:
    static void addDrawings()
    {
        QTest::addColumn<QByteArray>("svg");
        const auto row = [](const char* name, const QByteArray& attributes, const QByteArray& content) {
            QTest::newRow(name) << "<svg " + attributes + '>' + content + "</svg>";
        };
        const QByteArray box = "viewBox='0 0 60 40'";
        const QByteArray pair = "<path d='M5 5 H25 V35 Z'/><circle cx='40' cy='20' r='13'/>";
        row("a layer that is moved and scaled", box,
            "<g transform='translate(-100 -50)'><g transform='translate(100 50) scale(0.5)' fill='teal' "
            "stroke='blue' stroke-width='4'>"
                + pair + "</g></g>");
        row("a layer that is see-through", box,
            "<g opacity='0.5'><g fill-opacity='0.5' style='fill: teal'>" + pair + "</g></g>");
        row("inherited see-through paint", box + " fill-opacity='0.3'", pair);
        row("no view box", "", "<g stroke='blue' stroke-width='2' stroke-linejoin='round'>" + pair + "</g>");
        row("a view box away from the origin", "viewBox='10 -5 60 40'",
            "<g transform='translate(10 -5)'>" + pair + "</g>");
        row("a size unlike the view box", box + " width='30' height='20'", pair);
        row("percentages", box,
            "<rect width='100%' height='50%' fill='teal'/><circle cx='50%' cy='75%' r='10%'/>");
        row("a shape that the frame cuts off", box, "<circle cx='0' cy='20' r='35' fill='teal'/>" + pair);
        row("a sharp corner", "viewBox='0 0 60 60'",
            "<path d='M20 55 L30 25 L40 55' fill='none' stroke='blue' stroke-width='8'/>");
        row("a style sheet", box,
            "<style>.a { fill: teal } #b { fill: blue }</style><rect class='a' width='20' height='20'/><rect "
            "id='b' x='30' width='20' height='20'/>");
        row("a gradient", box,
            "<defs><linearGradient id='a'><stop stop-color='blue'/><stop offset='1' "
            "stop-color='lime'/></linearGradient></defs><g fill='url(#a)'>"
                + pair + "</g>");
        row("a clipped path", box,
            "<clipPath id='a'><rect width='20' height='20'/></clipPath><path clip-path='url(#a)' d='M5 5 H35 "
            "V35 H5 Z'/>");
        row("text", box,
            "<text x='4' y='24' font-family='Sans Serif' font-size='16'>Hi <tspan "
            "fill='blue'>you</tspan></text>");
        row("a file that is not well-formed", box,
            "<g><rect width=20 height=20 /><circle cx='40' cy='20' r='12' a&b/>");
    }
};

QTEST_MAIN(ArtworkTest)
#include "artwork_test.moc"
