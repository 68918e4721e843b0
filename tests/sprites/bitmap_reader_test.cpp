#include "sprites/drawing/bitmap_reader.h"
#include "sprites/drawing/picture.h"
#include "sprites/touching/touching.h"
#include "tests/sprites/made_pictures.h"
#include "tests/sprites/svg_pictures.h"

#include <QColorSpace>
#include <QImageWriter>
#include <QTest>

using namespace windfall;

namespace {

using Problem = BitmapReader::Problem;

constexpr QRgb brick = 0xFFC83C32;

QByteArray brickIn(const QColorSpace& space)
{
    QImage image = filledImage({20, 20}, brick);
    image.setColorSpace(space);
    return fileOf(image);
}

// Qt would write a whole profile, so the chunk is spelt out with its checksum.
QByteArray brickWithChunk(const char* hex)
{
    constexpr qsizetype afterHeader = 33;
    return brickIn({}).insert(afterHeader, QByteArray::fromHex(hex));
}

} // namespace

class BitmapReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Problem>("problem");
        QTest::addColumn<QString>("otherKind");
        const QImage image = filledImage({40, 30}, brick);
        for (const char* format : {"png", "jpeg", "bmp", "webp"})
            QTest::newRow(format) << fileOf(image, format) << Problem::None << "";
        QTest::newRow("gif") << QByteArray::fromBase64("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=")
                             << Problem::None << "";
        QTest::newRow("empty") << QByteArray() << Problem::Damaged << "";
        QTest::newRow("words") << QByteArray("not a picture") << Problem::Damaged << "";
        QTest::newRow("cut short") << fileOf(image).chopped(30) << Problem::Damaged << "";
        QTest::newRow("a kind that Qt would read") << fileOf(image, "ppm") << Problem::OtherKind << "PPM";
        QTest::newRow("a row too many")
            << fileOf(filledImage({8192, 8193}, 0, QImage::Format_Mono)) << Problem::TooBig << "";
    }
    void tellsWhatIsWrong()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(Problem, problem);
        BitmapReader reader(bytes);
        QCOMPARE(reader.read().isNull(), problem != Problem::None);
        QCOMPARE(reader.problem(), problem);
        QTEST(reader.otherKind(), "otherKind");
    }

    void leavesSvgToOurOwnReader() { QVERIFY(BitmapReader(svgOf({})).read().isNull()); }

    void aCostumeWithinTheStatedLimitOpens()
    {
        const QByteArray png = fileOf(filledImage({5900, 5900}, 0, QImage::Format_Mono));
        const Costume costume("large", Asset::fromBytes(png, "png"), QPointF(), 2);
        QCOMPARE(costume.picture().problem(), QString());
        QCOMPARE(costume.picture().size(), QSizeF(2950, 2950));
    }

    void aTurnedPhotographIsReadUprightAtAReducedSize()
    {
        QImage photo = filledImage({800, 400}, qRgb(0, 0, 255));
        QPainter(&photo).fillRect(0, 0, 400, 400, Qt::red);
        QBuffer file;
        QImageWriter(&file, "jpeg").write(photo);
        // Exif's note that the picture's left side is its top.
        const QByteArray note = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        BitmapReader reader(QByteArray(file.data()).insert(2, note));
        QCOMPARE(reader.size(), QSize(400, 800));
        const QImage small = reader.read({50, 100});
        QCOMPARE(small.size(), QSize(50, 100));
        QVERIFY(qRed(small.pixel(25, 20)) > 240 && qBlue(small.pixel(25, 80)) > 240);
    }

    void theMissingRowsOfABmpAreBlack()
    {
        const QByteArray bmp = fileOf(filledImage({40, 30}, brick), "bmp");
        QCOMPARE(BitmapReader(bmp).read().pixel(9, 0), brick);
        QCOMPARE(BitmapReader(bmp.chopped(1000)).read().pixelColor(9, 0), QColor(Qt::black));
    }

    void coloursAreThoseThatChromiumShows_data()
    {
        QTest::addColumn<QByteArray>("png");
        QTest::addColumn<QRgb>("shown");
        QTest::newRow("no profile") << brickIn({}) << brick;
        QTest::newRow("sRGB") << brickIn(QColorSpace::SRgb) << brick;
        QTest::newRow("Display P3") << brickIn(QColorSpace::DisplayP3) << 0xFFD92A27;
        QTest::newRow("a profile with gamma 2.2")
            << brickIn({QColorSpace::Primaries::SRgb, 2.2F}) << 0xFFC9392E;
        QTest::newRow("gamma 2.2 alone") << brickWithChunk("0000000467414d410000b18f0bfc6105") << brick;
        QTest::newRow("gamma 1.8 alone") << brickWithChunk("0000000467414d410000d904dcb2da02") << 0xFFD24D41;
    }
    void coloursAreThoseThatChromiumShows()
    {
        QFETCH(QByteArray, png);
        QFETCH(QRgb, shown);
        const QImage image = BitmapReader(png).read();
        QCOMPARE(image.pixel(9, 9), shown);
        QVERIFY(!image.colorSpace().isValid());
        const QString link = "data:image/png;base64," + QString(png.toBase64());
        QCOMPARE(pictureOf(svgOf("<image width='20' height='20' href='" + link + "'/>")).pixel(9, 9), shown);
        const Costume costume("brick", Asset::fromBytes(png, "png"), std::nullopt);
        World world(projectWith({costume, costume}));
        QVERIFY(touchesColour(world, world.original(1), shown));
    }
};

QTEST_MAIN(BitmapReaderTest)
#include "bitmap_reader_test.moc"
