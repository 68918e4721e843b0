#include "sprites/svg/markup.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/scratch2_svg.h"
#include "tests/sprites/svg_pictures.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

namespace {

// Each level uses the next ten times.
QString maskPyramid(int levels)
{
    QString masks;
    for (int level = 0; level < levels; ++level) {
        const QString use = QString("<rect width='9' height='9' mask='url(#m%1)'/>").arg(level + 1);
        masks += QString("<mask id='m%1'>%2</mask>").arg(level).arg(use.repeated(10));
    }
    return masks + "<rect width='9' height='9' mask='url(#m0)'/>";
}

// Only the header, which claims 10,000 by 10,000 pixels.
QString enormousBitmapLink()
{
    const QByteArray header =
        QByteArray::fromHex("424d00000000000000003600000028000000102700001027000001001800");
    return "data:image/bmp;base64," + QString((header + QByteArray(40, 0)).toBase64());
}

// Lime, in front of more red than can be painted at 2048 x 2048.
QString coveredManyTimes()
{
    const QString cover = "<rect width='2048' height='2048' fill='%1'/>";
    return cover.arg("red").repeated(400) + cover.arg("lime");
}

} // namespace

class SvgBadInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refused_data()
    {
        QTest::addColumn<QByteArray>("svg");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("a bitmap") << twoPixelPng() << "damaged";
        QTest::newRow("a web page") << QByteArray("<html><body>404</body></html>") << "damaged";
        QTest::newRow("too many bytes") << QByteArray(svg::mostFileBytes + 1, ' ') << "too big";
        QTest::newRow("enormous image")
            << svgOf("<image width='9' height='9' href='" + enormousBitmapLink() + "'/>") << "too big";
        QTest::newRow("too deep") << svgOf(QString("<g>").repeated(100'000)) << "too many";
        QTest::newRow("too many elements")
            << svgOf(QString("<g/>").repeated(svg::mostElements)) << "too many";
        QTest::newRow("too many closing tags") << svgOf(QString("</b>").repeated(3'000'001)) << "too many";
        QTest::newRow("too many curves")
            << svgOf("<path d='M0 0h" + QString("1 ").repeated(svg::mostCurves + 1) + "'/>") << "too many";
        QTest::newRow("too many letters")
            << svgOf("<text>" + QString(60'000, u'x') + "</text>") << "too many";
        QTest::newRow("references that multiply") << svgOf(maskPyramid(12)) << "too many";
        QTest::newRow("a selector that backtracks") << svgOf(
            "<style>a " + QString("g ").repeated(30) + "{fill:red}</style>" + QString("<g>").repeated(150))
                                                    << "too many";
        const QString large = "viewBox='0 0 2048 2048'";
        QTest::newRow("too much to paint") << svgOf(coveredManyTimes(), large) << "too long to draw";
        QTest::newRow("too many layers at once")
            << svgOf(QString("<g opacity='.9'>").repeated(40) + "<rect width='100%' height='100%'/>", large)
            << "too long to draw";
    }
    void refused()
    {
        QFETCH(QByteArray, svg);
        QFETCH(QString, cause);
        const auto drawing = SvgDrawing::read(svg);
        QVERIFY(!drawing);
        QVERIFY2(drawing.error().message.contains(cause), qPrintable(drawing.error().message));
    }

    void theRestIsStillDrawn_data()
    {
        QTest::addColumn<QString>("content");
        const QString small = "<rect width='9' height='9' %1/>";
        QTest::newRow("a mask in itself")
            << "<mask id='m'>" + small.arg("mask='url(#m)'") + "</mask>" + small.arg("mask='url(#m)'");
        QTest::newRow("a clip of itself")
            << "<clipPath id='c' clip-path='url(#c)'/>" + small.arg("clip-path='url(#c)'");
        QTest::newRow("a pattern in itself") << "<pattern id='p' width='1' height='1'>"
                                                    + small.arg("fill='url(#p)'") + "</pattern>"
                                                    + small.arg("fill='url(#p)'");
        QTest::newRow("gradients in a circle")
            << "<linearGradient id='a' href='#b'/><linearGradient id='b' href='#a'/>"
                   + small.arg("fill='url(#a)'");
        QTest::newRow("tiny dashes") << "<path d='M0 0h1e9' stroke='red' stroke-dasharray='1e-9'/>";
        QTest::newRow("huge numbers") << "<path d='M0 0C1e38 1e38 -1e38 0 9 9' stroke='red' "
                                         "stroke-width='1e38' transform='scale(1e38) scale(1e38)'/>";
        QTest::newRow("a huge circle") << "<circle r='1e10' stroke='red' stroke-width='1e9'/>";
        QTest::newRow("no size") << small.arg("transform='scale(0)' stroke='red'");
        QTest::newRow("a damaged image") << "<image width='9' height='9' href='data:image/png;base64,"
                                                + QString(twoPixelPng().left(45).toBase64()) + "'/>";
    }
    void theRestIsStillDrawn()
    {
        QFETCH(QString, content);
        const QImage image =
            pictureOf(svgOf(content + "<rect x='40' y='40' width='20' height='20' fill='lime'/>"));
        QCOMPARE(image.pixelColor(50, 50), QColor(Qt::green));
    }

    void aDrawingTooHeavyAtALargeSizeIsStillWhole()
    {
        const auto drawing =
            SvgDrawing::read(svgOf(coveredManyTimes() + "<rect width='50' height='50' fill='blue'/>"));
        const QImage image = pictureOf(**drawing, {2048, 2048}, QTransform::fromScale(20.48, 20.48));
        QCOMPARE(image.pixelColor(990, 990), QColor(Qt::blue));
        QCOMPARE(image.pixelColor(1060, 1060), QColor(Qt::green));
    }

    void noOtherFileIsRead()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("secret.png"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(twoPixelPng()) > 0 && file.flush());
        const auto image = [](const QString& link) {
            return "<image width='99' height='99' href='" + link + "'/>";
        };
        const QString inner =
            "data:image/svg+xml;base64,"
            + QString(svgOf(image(file.fileName()), "xmlns='http://www.w3.org/2000/svg' viewBox='0 0 99 99'")
                          .toBase64());
        for (const QString& link : {file.fileName(), "file://" + file.fileName(), inner}) {
            const QImage picture = pictureOf(svgOf(image(link)));
            QVERIFY(!picture.isNull());
            QCOMPARE(inkedRect(picture), QRect());
        }
        const QByteArray doctype = "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + file.fileName().toUtf8() + "'>]>";
        QCOMPARE(svg::readMarkup(doctype + svgOf("<text>&e;</text>"))->textContent(), "&e;");
    }

    void damagedFilesGiveAPictureOrAnError()
    {
        const QByteArray sound =
            svgOf("<style>g>.a{stroke-dasharray:3 1}</style><radialGradient id='g' fx='.2'><stop/><stop "
                  "offset='1' stop-color='#f008'/></radialGradient>"
                  "<pattern id='p' width='.3' height='.3'><circle r='4'/></pattern><mask id='m'><rect "
                  "width='90' height='50' rx='9' fill='#fff'/></mask>"
                  "<marker id='k' orient='auto'><path d='M0 0L3 1 0 2z'/></marker><g transform='rotate(10) "
                  "scale(1.2,.8)' stroke='blue' mask='url(#m)'>"
                  "<path class='a' d='M9 9C40 0 0 40 30 30a9 5 20 1 0 9 9q5 9 9 0t9 0z' fill='url(#g)' "
                  "stroke-width='3' marker-mid='url(#k)'/>"
                  "<ellipse cx='50' cy='30' rx='20' ry='9' fill='url(#p)' opacity='.5'/><text y='40' "
                  "font-size='12'>a<tspan dx='1 2'>bc</tspan></text></g>");
        const QList<QByteArray> splinters = {"1e30", "-", "0", ".000001", "99999", "<g>",
                                             "'",    " ", "%", "z",       "&#"};
        QRandomGenerator random(7);
        int drawn = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArray damaged = sound;
            for (int i = 0; i < 6; ++i)
                damaged.replace(random.bounded(damaged.size()), random.bounded(3),
                                splinters[random.bounded(splinters.size())]);
            const auto drawing = SvgDrawing::read(round % 4 == 0 ? upgradeScratch2Svg(damaged) : damaged);
            if (!drawing) {
                QVERIFY(!drawing.error().message.isEmpty());
                continue;
            }
            const QRectF box = (*drawing)->viewBox();
            QVERIFY2(std::isfinite(box.x() + box.y() + box.width() + box.height()), damaged);
            drawn += !inkedRect(pictureOf(**drawing, {48, 48})).isEmpty();
        }
        QVERIFY(drawn > 100);
    }
};

QTEST_MAIN(SvgBadInputTest)
#include "svg_bad_input_test.moc"
