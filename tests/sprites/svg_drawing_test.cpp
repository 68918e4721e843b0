#include "sprites/svg/scratch2_svg.h"
#include "sprites/svg/svg_fonts.h"
#include "tests/sprites/svg_pictures.h"

#include <QTest>

using namespace windfall;

namespace {

QString exactText(const QRectF& rect)
{
    return QString::asprintf("%.17g %.17g %.17g %.17g", rect.x(), rect.y(), rect.width(), rect.height());
}

bool areAlike(const QColor& first, const QColor& second)
{
    return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                     std::abs(first.blue() - second.blue()), std::abs(first.alpha() - second.alpha())})
           <= 4;
}

} // namespace

// Sizes and edge pixels are those of Scratch's SVG renderer in Chromium.
class SvgDrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void viewBox_data()
    {
        QTest::addColumn<QByteArray>("svg");
        QTest::addColumn<QRectF>("box");
        QTest::newRow("read in single precision")
            << svgOf("", "viewBox='0.1 0.2 60.83586 56.70061'")
            << QRectF(0.10000000149011612, 0.20000000298023224, 60.83586120605469, 56.70061111450195);
        QTest::newRow("wins over the size")
            << svgOf("", "width='5' height='5' viewBox='0,0,20,30'") << QRectF(0, 0, 20, 30);
        QTest::newRow("faulty") << svgOf("<rect width='5' height='5'/>", "viewBox='0 0 9'") << QRectF();
        QTest::newRow("none: half a pixel even with no stroke")
            << svgOf("<g transform='scale(2 3)'><circle cx='5' cy='5' r='4'/></g>", "width='9' height='9'")
            << QRectF(1.5, 2.5, 17, 25);
        QTest::newRow("none: a flat drawing does not grow")
            << svgOf("<path d='M5 5h30'/>", "") << QRectF(5, 5, 30, 0);
        QTest::newRow("none, and nothing drawn") << svgOf("", "") << QRectF();
    }
    void viewBox()
    {
        QFETCH(QByteArray, svg);
        QFETCH(QRectF, box);
        QCOMPARE(exactText((*SvgDrawing::read(svg))->viewBox()), exactText(box));
    }

    void withoutViewBoxTheCurveAndItsStrokeDecide()
    {
        const QByteArray svg =
            svgOf("<path d='M10 20C30 -20 60 90 100 10' stroke='red' stroke-width='3'/>", "");
        const QRectF box = (*SvgDrawing::read(svg))->viewBox();
        QCOMPARE(box.topRight(), QPointF(101.5, 8.5));
        QVERIFY(std::abs(box.height() - 32.976204) < 1e-5);
    }

    void pixelsThatTouch_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("pixels");
        QTest::newRow("an ellipse") << "<ellipse cx='7.7' cy='5.1' rx='6.2' ry='3.4'/>"
                                    << "................\n"
                                       ".....#####......\n"
                                       "...##########...\n"
                                       ".#############..\n"
                                       ".#############..\n"
                                       ".#############..\n"
                                       ".#############..\n"
                                       "..###########...\n"
                                       "....#######.....\n"
                                       "................\n";
        QTest::newRow("a hairline")
            << "<path d='M1.5 8.2C4 -2 9 12 14.3 1.7' fill='none' stroke='red' stroke-width='0.8'/>"
            << "................\n"
               ".............##.\n"
               ".............##.\n"
               "...###......##..\n"
               "..######...##...\n"
               ".##...######....\n"
               ".##.....###.....\n"
               ".##.............\n"
               "##..............\n"
               "................\n";
        QTest::newRow("a round stroke") << "<path d='M2.4 7.3Q7 -1 13.2 6.6' fill='none' stroke='red' "
                                           "stroke-width='2.3' stroke-linecap='round'/>"
                                        << "................\n"
                                           "......###.......\n"
                                           "....########....\n"
                                           "...##########...\n"
                                           "..############..\n"
                                           ".#####....#####.\n"
                                           ".####......####.\n"
                                           ".###........###.\n"
                                           ".###............\n"
                                           "................\n";
        QTest::newRow("a triangle") << "<path d='M1.3 1.9L14.6 3.1 6.2 8.05z'/>"
                                    << "................\n"
                                       "................\n"
                                       ".##############.\n"
                                       "..#############.\n"
                                       "...##########...\n"
                                       "...#########....\n"
                                       "....######......\n"
                                       ".....###........\n"
                                       "................\n"
                                       "................\n";
    }
    void pixelsThatTouch()
    {
        QFETCH(QString, content);
        QFETCH(QString, pixels);
        const QImage image = pictureOf(svgOf(content, "viewBox='0 0 16 10'"), {16, 10});
        QString actual;
        for (int y = 0; y < image.height(); ++y, actual += u'\n') {
            for (int x = 0; x < image.width(); ++x)
                actual += qAlpha(image.pixel(x, y)) > 0 ? u'#' : u'.';
        }
        int mismatches = 0;
        for (qsizetype i = 0; i < pixels.size(); ++i)
            mismatches += actual[i] != pixels[i];
        QVERIFY2(mismatches <= 1, qPrintable(actual));
    }

    void inkedArea_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QRect>("area");
        const QString line = "<path d='M20 50h40' stroke='red' stroke-width='10' %1/>";
        const QString sheet = "<rect width='100' height='100' %1/>";
        const QString square = "<rect x='10' y='20' width='30' height='40' fill='#fff'/>";
        QTest::newRow("flat caps") << line.arg("") << QRect(20, 45, 40, 10);
        QTest::newRow("square caps") << line.arg("stroke-linecap='square'") << QRect(15, 45, 50, 10);
        QTest::newRow("a dot") << "<path d='M50 50z' stroke='red' stroke-width='8' stroke-linecap='round'/>"
                               << QRect(46, 46, 8, 8);
        QTest::newRow("a dash") << line.arg("stroke-dasharray='10 90' stroke-dashoffset='-5'")
                                << QRect(25, 45, 10, 10);
        QTest::newRow("Scratch evens out a stretched stroke")
            << "<path d='M20 5h40' stroke='red' stroke-width='2' transform='scale(1 7)'/>"
            << QRect(20, 30, 40, 10);
        QTest::newRow("a clip follows its group")
            << "<clipPath id='c'>" + square + "</clipPath><g transform='translate(5 5)' clip-path='url(#c)'>"
                   + sheet.arg("") + "</g>"
            << QRect(15, 25, 30, 40);
        QTest::newRow("in Scratch a mask does not")
            << "<mask id='m'>" + square + "</mask><g transform='translate(5 5)' mask='url(#m)'>"
                   + sheet.arg("") + "</g>"
            << QRect(10, 20, 30, 40);
        QTest::newRow("nested svg") << "<svg x='10' y='10' width='20' height='30'>" + sheet.arg("") + "</svg>"
                                    << QRect(10, 10, 20, 30);
        QTest::newRow("marker") << "<marker id='m' orient='auto'><rect width='2' height='1'/></marker><path "
                                   "d='M50 10v40' stroke-width='10' marker-end='url(#m)'/>"
                                << QRect(40, 50, 10, 20);
        QTest::newRow("switch takes its first")
            << "<switch>" + square + sheet.arg("") + "</switch>" << QRect(10, 20, 30, 40);
        QTest::newRow("hidden") << sheet.arg("display='none'") + "<g visibility='hidden'>" + square + "</g>"
                                << QRect();
        QTest::newRow("Scratch drops use")
            << "<defs>" + sheet.arg("id='s'") + "</defs><use href='#s'/>" << QRect();
        QTest::newRow("Scratch empties filters")
            << "<filter id='f'><feOffset/></filter>" + sheet.arg("filter='url(#f)'") << QRect();
    }
    void inkedArea()
    {
        QFETCH(QString, content);
        QFETCH(QRect, area);
        QCOMPARE(inkedRect(pictureOf(svgOf(content))), area);
    }

    void colourInTheMiddle_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QColor>("colour");
        const QString sheet = "<rect width='100' height='100' %1/>";
        const QString rings = "<path d='M0 0H100V100H0zM20 20H80V80H20z' fill='red' fill-rule='%1'/>";
        const QString stops = "<stop stop-color='red'/><stop offset='1' stop-color='blue'/>";
        QTest::newRow("non-zero") << rings.arg("nonzero") << QColor(Qt::red);
        QTest::newRow("even-odd") << rings.arg("evenodd") << QColor(0, 0, 0, 0);
        QTest::newRow("a group fades as one")
            << "<g opacity='.5'>" + sheet.arg("fill='red'") + sheet.arg("fill='blue'") + "</g>"
            << QColor(0, 0, 255, 128);
        QTest::newRow("a faulty colour is inherited")
            << "<g style='fill:currentColor' color='lime'>" + sheet.arg("fill='null'") + "</g>"
            << QColor(Qt::green);
        QTest::newRow("linked gradient")
            << "<linearGradient id='a'>" + stops
                   + "</linearGradient><linearGradient id='b' href='#a' x2='200%'/>"
                   + sheet.arg("fill='url(#b)'")
            << QColor(191, 0, 64);
        QTest::newRow("a gradient follows its path")
            << "<linearGradient id='a' gradientUnits='userSpaceOnUse' x2='20'>" + stops
                   + "</linearGradient><path d='M0 0h10v10h-10z' transform='scale(10)' fill='url(#a)'/>"
            << QColor(191, 0, 64);
        QTest::newRow("a sharp step") << "<linearGradient id='a'><stop offset='.6' stop-color='red'/><stop "
                                         "offset='.6'/></linearGradient>"
                                             + sheet.arg("fill='url(#a)'")
                                      << QColor(Qt::red);
        QTest::newRow("missing gradient") << sheet.arg("fill='url(#none) lime'") << QColor(Qt::green);
        QTest::newRow("pattern") << "<pattern id='p' width='.2' height='.2'><rect x='5' y='5' width='10' "
                                    "height='10' fill='red'/></pattern>"
                                        + sheet.arg("fill='url(#p)'")
                                 << QColor(Qt::red);
        QTest::newRow("grey mask") << "<mask id='m'>" + sheet.arg("fill='#404040'") + "</mask>"
                                          + sheet.arg("mask='url(#m)'")
                                   << QColor(0, 0, 0, 64);
        QTest::newRow("blend mode") << sheet.arg("fill='yellow'")
                                           + sheet.arg("fill='cyan' style='mix-blend-mode:multiply'")
                                    << QColor(Qt::green);
        QTest::newRow("images are not smoothed")
            << "<image width='100' height='100' href='data:img/png;base64,"
                   + QString(twoPixelPng().toBase64()) + "'/>"
            << QColor(Qt::blue);
    }
    void colourInTheMiddle()
    {
        QFETCH(QString, content);
        QFETCH(QColor, colour);
        const QColor actual = pictureOf(svgOf(content)).pixelColor(50, 50);
        QVERIFY2(areAlike(actual, colour), qPrintable(actual.name(QColor::HexArgb)));
    }

    void drawnAtTheStatedSize()
    {
        const QByteArray svg =
            svgOf("<rect width='100' height='100'/>", "width='50' height='50' viewBox='0 0 100 100'");
        QCOMPARE(inkedRect(pictureOf(svg)), QRect(0, 0, 50, 50));
    }

    void aPartIsPaintedAsInTheWhole()
    {
        const auto drawing = SvgDrawing::read(
            svgOf("<path d='M-9 8C300 20 -90 70 95 99z' fill='red' stroke='blue' stroke-width='3'/>"));
        const QImage whole = pictureOf(**drawing, {400, 400}, QTransform::fromScale(4, 4));
        const QImage part = pictureOf(**drawing, {128, 128}, QTransform(4, 0, 0, 4, -256, -128));
        QVERIFY(!inkedRect(part).isEmpty());
        for (int y = 0; y < 128; ++y) {
            for (int x = 0; x < 128; ++x)
                QVERIFY(std::abs(qAlpha(part.pixel(x, y)) - qAlpha(whole.pixel(x + 256, y + 128))) <= 8);
        }
    }

    void followsThePaintersDensityClipAndOpacity()
    {
        QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(2);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setClipRect(0, 0, 30, 100);
        painter.translate(10, 0);
        painter.setOpacity(0.5);
        (*SvgDrawing::read(svgOf("<rect y='10.5' width='50' height='80'/>")))->paint(painter);
        painter.end();
        QCOMPARE(inkedRect(image), QRect(20, 21, 40, 160));
        QVERIFY(areAlike(image.pixelColor(30, 21), QColor(0, 0, 0, 128)));
    }

    void aTurnedDrawingEndsAtItsViewBox()
    {
        const auto drawing = SvgDrawing::read(
            svgOf("<rect x='-99' y='-99' width='300' height='300'/>", "viewBox='0 0 40 40'"));
        const QImage image = pictureOf(**drawing, {100, 100}, QTransform::fromTranslate(50, 0).rotate(45));
        QCOMPARE(qAlpha(image.pixel(50, 28)), 255);
        QCOMPARE(qAlpha(image.pixel(26, 4)), 0);
    }

    void textIsAsWideAsInScratch_data()
    {
        QTest::addColumn<QString>("font");
        QTest::addColumn<double>("width");
        QTest::newRow("Sans Serif") << "Sans Serif" << 428.0;
        QTest::newRow("Serif") << "Serif" << 423.9;
        QTest::newRow("Handwriting") << "Handwriting" << 361.7;
        QTest::newRow("Marker") << "Marker" << 432.2;
        QTest::newRow("Curly") << "Curly" << 374.6;
        QTest::newRow("Pixel") << "Pixel" << 461.5;
        QTest::newRow("Scratch") << "Scratch" << 352.4;
    }
    void textIsAsWideAsInScratch()
    {
        QFETCH(QString, font);
        QFETCH(double, width);
        const svg::ShapedText text =
            svg::shapeText("Game Over! Press space, jump 123", {.family = font, .size = 26});
        QVERIFY2(std::abs(text.advance / width - 1) < 0.02, qPrintable(QString::number(text.advance)));
        QVERIFY(text.outline.bounds().rect().width() > 0.95 * width);
    }

    void textLinesAndAnchors()
    {
        const auto boxOf = [](const QString& content) {
            return (*SvgDrawing::read(
                        svgOf("<g font-family='Sans Serif' font-size='20'>" + content + "</g>", "")))
                ->viewBox();
        };
        const QRectF one = boxOf("<text x='50' y='30'>Hello you</text>");
        QCOMPARE(one.topLeft(), QPointF(49.5, 8.5));
        QCOMPARE(boxOf("<text x='50' y='30'> Hello\n  you </text>"), one);
        QVERIFY(boxOf("<text x='50' y='30' xml:space='preserve'>Hello  you</text>").width()
                > one.width() + 4);
        QVERIFY(
            std::abs(boxOf("<text x='50' text-anchor='middle'>Hello <tspan>you</tspan></text>").center().x()
                     - 50)
            < 0.1);
        QCOMPARE(boxOf("<text><tspan x='0'>a</tspan><tspan x='0' dy='1.5em'>b</tspan></text>").height(),
                 one.height() + 30);
    }

    void scratch2TextIsBrokenIntoLinesAndMeasured()
    {
        const QByteArray old = svgOf("<text x='5' y='9' font-family='Helvetica' font-size='22' "
                                     "transform='matrix(1,0,0,1,20,30)'>Hello\nthere you</text>",
                                     "width='9' height='9' viewBox='0 0 9 9'");
        const QRectF box = (*SvgDrawing::read(upgradeScratch2Svg(old)))->viewBox();
        const QRectF inScratch(21.5, 27.360000610351562, 101.9375, 55.86000061035156);
        QVERIFY2((box.topLeft() - inScratch.topLeft()).manhattanLength() < 0.01, qPrintable(exactText(box)));
        QVERIFY2((box.bottomRight() - inScratch.bottomRight()).manhattanLength() < 1,
                 qPrintable(exactText(box)));
    }

    void scratch2GradientsRunDownUnlessToldOtherwise()
    {
        const QImage image = pictureOf(upgradeScratch2Svg(
            svgOf("<linearGradient id='g' y2='1'><stop/><stop offset='1' "
                  "stop-color='red'/></linearGradient><rect width='99' height='99' fill='url(#g)'/>")));
        QCOMPARE(image.pixel(10, 50), image.pixel(90, 50));
        QVERIFY(qRed(image.pixel(50, 90)) > 200);
        QCOMPARE(upgradeScratch2Svg("no picture"), "no picture");
    }

    void shapesAreListedWithTheirMarks()
    {
        const QList<DrawnShape> shapes =
            (*SvgDrawing::read(
                 svgOf("<g transform='scale(2)' fill='red'><rect data-mark='a' x='1' width='5' height='5' "
                       "stroke='blue'/><text data-mark='b'>x<tspan>y</tspan></text></g>",
                       "viewBox='1 1 50 50'")))
                ->shapes();
        QCOMPARE(shapes.size(), 2);
        QCOMPARE(shapes[0].outline.boundingRect(), QRectF(2, 0, 10, 10));
        QCOMPARE(shapes[0].stroke, QColor(Qt::blue));
        QCOMPARE(shapes[0].strokeWidth, 2);
        QCOMPARE(shapes[1].mark, "b");
        QCOMPARE(shapes[1].fill, QColor(Qt::red));
        QVERIFY(!shapes[1].stroke.isValid());
    }
};

QTEST_MAIN(SvgDrawingTest)
#include "svg_drawing_test.moc"
