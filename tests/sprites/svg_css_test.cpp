// The expected colours and rectangles are what Scratch shows on a white stage.

#include "tests/sprites/svg_pictures.h"

#include <QTest>

using namespace windfall;

namespace {

QString brickWith(const QString& style, const QString& attributes = {})
{
    return "<rect x='8' y='10' width='22' height='16' fill='#c83c28' " + attributes + " style=\"" + style
           + "\"/>";
}

QImage smallPictureOf(const QString& content)
{
    return pictureOf(svgOf(content, "viewBox='0 0 40 40'"), {40, 40});
}

} // namespace

class SvgCssTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fill_data()
    {
        QTest::addColumn<QRgb>("shown");
        const auto row = [](const char* value, QRgb shown) { QTest::newRow(value) << shown; };
        row("#F80", 0xFF8800);
        row("#f808", 0xFFC077);
        row("#11223380", 0x889099);
        row("#+12", 0xC83C28);
        row("ReBeccaPurple", 0x663399);
        row("TRANSPARENT", 0xFFFFFF);
        row("dark red", 0xC83C28);
        row("rgb(10 20 30/50%)", 0x84898E);
        row("rgb(10.5,20.4,30.6)", 0x0B141F);
        row("rgb(10%,20%,30%)", 0x1A334D);
        row("rgb(10%,20,30)", 0xC83C28);
        row("rgb(10% 20 30)", 0x1A141E);
        row("rgb(10,20 30)", 0xC83C28);
        row("rgba(300,-5,30)", 0xFF001E);
        row("rgb(none 200 30)", 0x00C81E);
        row("rgb(10 20 30 40)", 0xC83C28);
        row("rgb(1px,2,3)", 0xC83C28);
        row("rgba(10,200,30,.3)", 0xB5EEBB);
        row("hsl(120deg 50% 40%)", 0x339933);
        row("hsl(.3turn 50 40 / .7)", 0x7EB770);
        row("hsl(2rad,50%,40%)", 0x3C9933);
        row("hsl(100,50,40)", 0xC83C28);
        row("hsla(200grad,150%,40%,50%)", 0x7FE5E5);
        row("hwb(200 10% 20%)", 0x1A91CC);
        row("hwb(200 70% 60%)", 0x898989);
        row("lab(50 40 -30)", 0xA55BAB);
        row("lab(50% 40% -30% / .5)", 0xD7A8DB);
        row("lch(60 50 130)", 0x649F48);
        row("lch(60% 150 30)", 0xFF0020);
        row("oklab(.6 .1 -.1)", 0x9F63BA);
        row("oklab(60% 20% -20%)", 0x9A6AAE);
        row("oklch(64.48% 0.1396 56.49)", 0xCC7428);
        row("oklch(.7 .4 150)", 0x00D600);
        row("color(srgb .2 .4 .6)", 0x336699);
        row("color(srgb-linear .2 .4 .6)", 0x7CAACB);
        row("color(display-p3 0.3516 0.6652 0.3801)", 0x34AC58);
        row("color(display-p3 1 0 0)", 0xFF0000);
        row("color(a98-rgb .3 .5 .7)", 0x1D80B6);
        row("color(prophoto-rgb .3 .5 .4)", 0x009B75);
        row("color(rec2020 .3 .5 .7)", 0x0090BF);
        row("color(xyz .2 .3 .4)", 0x00A7A4);
        row("color(xyz-d50 .2 .3 .4)", 0x00A8BD);
        row("color(xyz-d65 20% 30% 40% / .4)", 0x99DCDB);
        row("color(display-p3-linear .2 .3 .4)", 0x7596AC);
        row("color-mix(in srgb, red, blue)", 0x800080);
        row("color-mix(in srgb, red 20%, blue 40%)", 0x9966CC);
        row("color-mix(in oklab, red 30%, white)", 0xFFC8BD);
        row("color-mix(in oklch, red, blue)", 0xBA00C2);
        row("color-mix(in hsl longer hue, red, yellow)", 0x0080FF);
        row("color-mix(in lch, white, blue)", 0xAF89FF);
        row("color-mix(in hwb, 25% green, orange)", 0xDFDC00);
        row("color-mix(in srgb, currentColor, transparent)", 0x8FBFDF);
        row("color-mix(red, blue)", 0x8C53A2);
        row("color-mix(in lab, #f008, teal)", 0xA7937F);
        row("light-dark(green, blue)", 0x008000);
        row("CURRENTCOLOR", 0x2080C0);
        row("rgb(from orange b g r)", 0x00A5FF);
        row("hsl(from green calc(h + 90) s l / .5)", 0x7F9FBF);
        row("oklch(from teal calc(l * 1.2) c h)", 0x3BA1A1);
        row("color(from teal srgb g r b)", 0x800080);
        row("rgb(calc(100 + 20) calc(10% * 3) min(9, 200))", 0x784D09);
        row("Canvas", 0xFFFFFF);
        row("CanvasText", 0x000000);
        row("ButtonFace", 0xEFEFEF);
        row("LinkText", 0x0000EE);
        row("GrayText", 0x808080);
        row("Highlight", 0x3367D1);
        row("WindowText", 0x000000);
        row("Window", 0xFFFFFF);
        row("Mark", 0xFFFF00);
        row("device-cmyk(0 1 1 0)", 0xC83C28);
        row("#00f icc-color(x,1,2)", 0xC83C28);
        row("inherit", 0x40A040);
        row("initial", 0x000000);
        row("unset", 0x40A040);
        row("revert", 0x40A040);
        row("NONE", 0xFFFFFF);
        row("url(#no) blue", 0x0000FF);
        row("url(#no) bad", 0xC83C28);
        row("url(#no)", 0xFFFFFF);
        row("var(--a)", 0xAA00AA);
        row("var(--no)", 0x40A040);
        row("var(--no, blue)", 0x0000FF);
        row("var(--no, var(--a))", 0xAA00AA);
        row("var(--bad)", 0x40A040);
        row("var(--loop, blue)", 0x0000FF);
        row("rgb(var(--n) 0 var(--n))", 0x630063);
        row("var(--A,teal)", 0x008080);
        row("context-fill", 0xFFFFFF);
        row("contrast-color(yellow)", 0x000000);
        row("/*c*/ blue", 0x0000FF);
        row("blue ! IMPORTANT", 0x0000FF);
        row("blue !bad", 0xC83C28);
        row("rgb(0 0 255", 0x0000FF);
        row("hsl(none 50% 50%)", 0xBF4040);
        row("lightgoldenrodyellow", 0xFAFAD2);
        row("URL(#no) blue", 0x0000FF);
        row("0000ff", 0xC83C28);
    }
    void fill()
    {
        QFETCH(QRgb, shown);
        const QString group =
            "<g color='#2080c0' style='fill:#40a040;--a:#a0a;--bad:12;--n:99;--loop:var(--loop)'>";
        const QImage picture = smallPictureOf(group + brickWith(QString("fill:") + QTest::currentDataTag()));
        QCOMPARE(onWhite(picture.pixel(15, 15)), shown);
    }

    void transformsAndClips_data()
    {
        QTest::addColumn<QRect>("inked");
        const auto row = [](const char* style, const QRect& inked) { QTest::newRow(style) << inked; };
        row("transform:translate(5px,4px)", {13, 14, 22, 16});
        row("transform:translate(5,4)", {8, 10, 22, 16});
        row("transform:translate(10%,-10%)", {12, 6, 22, 16});
        row("transform:translateX(.5em) translateY(2pt)", {16, 12, 22, 17});
        row("transform:rotate(10deg)", {3, 11, 25, 20});
        row("transform:rotate(10)", {8, 10, 22, 16});
        row("transform:rotate(.03turn)", {3, 11, 25, 21});
        row("transform:scale(1.2)", {9, 12, 27, 20});
        row("transform:scale(120%,50%)", {9, 5, 27, 8});
        row("transform:scaleX(.5)", {4, 10, 11, 16});
        row("transform:skew(10deg,5deg)", {9, 10, 26, 19});
        row("transform:skewY(.2rad)", {8, 11, 22, 21});
        row("transform:matrix(1,0,0,1,4,6)", {12, 16, 22, 16});
        row("transform:matrix(1 0 0 1 4 6)", {8, 10, 22, 16});
        row("transform:none", {8, 10, 22, 16});
        row("transform:translate3d(4px,4px,0)", {12, 14, 22, 16});
        row("transform:rotateZ(10deg) scale3d(1,.5,1)", {5, 6, 24, 12});
        row("transform:rotateY(60deg)", {4, 10, 11, 16});
        row("transform:rotate3d(0,0,1,10deg)", {3, 11, 25, 20});
        row("transform:matrix3d(1,0,0,0,0,1,0,0,0,0,1,0,3,5,0,1)", {11, 15, 22, 16});
        row("transform:translate(calc(10% + 2px))", {14, 10, 22, 16});
        row("transform:rotate(90deg);transform-origin:center", {14, 8, 16, 22});
        row("transform:rotate(90deg);transform-origin:50% 40%;transform-box:fill-box", {9, 5, 17, 23});
        row("transform:scale(.5);transform-origin:bottom right;transform-box:fill-box", {19, 18, 11, 8});
        row("transform:scale(.5);transform-origin:top", {14, 5, 11, 8});
        row("transform:scale(.5);transform-origin:20px 10px", {14, 10, 11, 8});
        row("transform:scale(.5);transform-box:stroke-box;stroke:blue;stroke-width:4", {6, 8, 13, 10});
        row("transform:translate(25%);transform-box:fill-box", {13, 10, 23, 16});
        row("rotate:10deg", {3, 11, 25, 20});
        row("scale:.5 1", {4, 10, 11, 16});
        row("translate:4px 10%;rotate:10deg;scale:.8", {6, 13, 21, 16});
        row("clip-path:inset(50% 0 0 0)", {8, 18, 22, 8});
        row("clip-path:inset(2px 4px round 5px)", {12, 12, 14, 12});
        row("clip-path:circle()", {11, 10, 16, 16});
        row("clip-path:circle(30% at left top)", {8, 10, 6, 6});
        row("clip-path:circle(8px at 10px 50%)", {10, 10, 16, 16});
        row("clip-path:ellipse(50% 25%)", {8, 14, 22, 8});
        row("clip-path:ellipse(farthest-side closest-side at 25% 25%)", {8, 10, 22, 8});
        row("clip-path:polygon(0 0,100% 0,50% 100%)", {8, 10, 22, 16});
        row("clip-path:polygon(evenodd,0 0,100% 0,0 100%,100% 100%)", {8, 10, 22, 16});
        row("clip-path:path('M0 0H20V10Z')", {8, 10, 20, 10});
        row("clip-path:inset(15px) view-box", {15, 15, 10, 10});
        row("clip-path:inset(1px);stroke:blue;stroke-width:6", {6, 8, 26, 20});
        row("clip-path:fill-box;stroke:blue;stroke-width:6", {8, 10, 22, 16});
        row("clip-path:rect(2px 10px 12px 4px)", {12, 12, 6, 10});
        row("clip-path:xywh(2px 2px 50% 50%)", {10, 12, 11, 8});
        row("clip-path:inset(2)", {8, 10, 22, 16});
        row("clip-path:circle(6px at right 4px bottom 2px)", {20, 18, 10, 8});
    }
    void transformsAndClips()
    {
        QFETCH(QRect, inked);
        QCOMPARE(inkedRect(smallPictureOf(brickWith(QTest::currentDataTag()))), inked);
    }

    void aStyleTakesThePlaceOfTheTransformAttribute()
    {
        const auto cornerWith = [](const QString& style) {
            return inkedRect(smallPictureOf(brickWith(style, "transform='translate(-4px -4px)'"))).topLeft();
        };
        QCOMPARE(cornerWith("transform:translate(5px)"), QPoint(13, 10));
        QCOMPARE(cornerWith("transform:none"), QPoint(8, 10));
        QCOMPARE(cornerWith("transform:bad"), QPoint(4, 6));
    }

    void filters_data()
    {
        QTest::addColumn<QPoint>("place");
        QTest::addColumn<QRgb>("shown");
        const auto row = [](const char* style, QPoint place, QRgb shown) {
            QTest::newRow(style) << place << shown;
        };
        row("filter:grayscale(1)", {9, 15}, 0x585858);
        row("filter:grayscale(40%)", {9, 15}, 0x9B473B);
        row("filter:sepia()", {9, 15}, 0x84765C);
        row("filter:saturate(2)", {9, 15}, 0xFF2000);
        row("filter:hue-rotate(90deg)", {9, 15}, 0x287200);
        row("filter:invert(.8)", {9, 15}, 0x54A8B4);
        row("filter:opacity(.5)", {9, 15}, 0xE39D93);
        row("filter:brightness(1.5)", {9, 15}, 0xFF5A3C);
        row("filter:contrast(50%)", {9, 15}, 0xA45E54);
        row("filter:blur(2px)", {8, 15}, 0xDE8C80);
        row("filter:blur(.7px)", {8, 15}, 0xC83C28);
        row("filter:drop-shadow(3px 4px blue)", {31, 27}, 0x0000FF);
        row("filter:drop-shadow(3px 4px 2px rgba(0,0,0,.5))", {31, 27}, 0xABABAB);
        row("filter:brightness(3) invert(1)", {9, 15}, 0x004B87);
        row("filter:url(#no)", {9, 15}, 0xC83C28);
        row("filter:bad(1)", {9, 15}, 0xC83C28);
        row("filter:invert(1);opacity:.5", {9, 15}, 0x9AE1EB);
        row("filter:blur(2px);clip-path:inset(0)", {8, 15}, 0xDE8C80);
        row("filter:blur(3px);transform:scale(.5,1)", {9, 15}, 0xCA4430);
    }
    void filters()
    {
        QFETCH(QPoint, place);
        QFETCH(QRgb, shown);
        const QRgb ours = onWhite(smallPictureOf(brickWith(QTest::currentDataTag())).pixel(place));
        const int slack =
            QByteArray(QTest::currentDataTag()).contains("px") ? 2 : 0; // A blur rounds differently.
        const auto apart = [&](int (*channel)(QRgb)) { return std::abs(channel(ours) - channel(shown)); };
        QVERIFY2(std::max({apart(qRed), apart(qGreen), apart(qBlue)}) <= slack,
                 qPrintable(QString::number(ours, 16)));
    }

    void aBlurReachesIntoTheNextTile()
    {
        const auto drawing = SvgDrawing::read(svgOf(brickWith("filter:blur(3px)")));
        QCOMPARE(pictureOf(**drawing, {10, 40}, QTransform::fromTranslate(-31, 0)),
                 pictureOf(**drawing, {50, 40}).copy(31, 0, 10, 40));
    }

    void styleSheets_data()
    {
        QTest::addColumn<QRgb>("brick");
        QTest::addColumn<QRgb>("dot");
        const auto row = [](const char* css, QRgb brick, QRgb dot) { QTest::newRow(css) << brick << dot; };
        row("rect:first-child{fill:blue}", 0x0000FF, 0x000000);
        row("[data-x~='two']{fill:blue}", 0x0000FF, 0x000000);
        row("rect+circle{fill:blue}", 0xC83C28, 0x0000FF);
        row("g :not(.a){fill:blue}", 0xC83C28, 0x0000FF);
        row(":is(rect,circle):nth-child(2n){fill:blue}", 0xC83C28, 0x0000FF);
        row("@media screen{.a{fill:blue}}", 0x0000FF, 0x000000);
        row("@media (prefers-color-scheme:dark){.a{fill:blue}}", 0xC83C28, 0x000000);
        row("svg{opacity:.5}", 0xE39D93, 0x7F7F7F);
        row("svg{background:yellow}", 0xC83C28, 0x000000);
        row(".a{display:NONE}", 0xFFFFFF, 0x000000);
        row("@layer x{.a{fill:blue}} @supports (fill:red){circle{fill:teal}}", 0x0000FF, 0x008080);
        row(":root{--c:blue} .a{fill:var(--c)}", 0x0000FF, 0x000000);
    }
    void styleSheets()
    {
        QFETCH(QRgb, brick);
        QFETCH(QRgb, dot);
        const QImage picture = smallPictureOf(QString("<style>") + QTest::currentDataTag() + "</style><g>"
                                              + brickWith({}, "class='a' data-x='one two'")
                                              + "<circle cx='30' cy='33' r='4'/></g>");
        QCOMPARE(onWhite(picture.pixel(15, 15)), brick);
        QCOMPARE(onWhite(picture.pixel(30, 33)), dot);
    }

    void aMarkerTakesTheColourOfItsLine()
    {
        const QImage picture =
            smallPictureOf("<marker id='m' overflow='visible'><circle r='4' fill='context-stroke'/></marker>"
                           "<path d='M0 20H20' stroke='blue' stroke-width='2' marker-end='url(#m)'/>");
        QCOMPARE(picture.pixel(24, 24), 0xFF0000FF);
    }

    void whatIsNotDrawnIsNamed_data()
    {
        QTest::addColumn<QString>("names");
        const auto row = [](const char* content, const char* names) { QTest::newRow(content) << names; };
        row("<text text-decoration='none' style='mix-blend-mode:normal;animation:none'>Hi</text>", "");
        row("<g display='none'><text textLength='9'>Hi</text></g>", "");
        row("<rect style='animation:spin 1s'/>", "moving parts");
        row("<g><animateTransform attributeName='transform'/></g>", "moving parts");
        row("<style>g:has(rect){fill:red}</style>", "unusual style rules");
        row("<style>g{rect{fill:red}}</style>", "unusual style rules");
        row("<style>@font-face{font-family:Mine;src:url(data:font/ttf;base64,AA)}</style>", "its own fonts");
        row("<style>@font-face{font-family:'Marker';src:url(data:font/ttf;base64,AA)}</style>", "");
        row("<image href='data:image/svg+xml,x'/>", "another SVG picture inside it");
        row("<text><textPath>&#x1F600;</textPath></text>", "text along a curve, emoji");
        row("<rect style='mix-blend-mode:hue'/>", "special ways of mixing colours");
    }
    void whatIsNotDrawnIsNamed()
    {
        QFETCH(QString, names);
        QCOMPARE(svg::namesOf((*SvgDrawing::read(svgOf(QTest::currentDataTag())))->undrawn()).join(", "),
                 names);
    }

    void variablesThatDoubleAreCutShort()
    {
        QString style = "--v0:red;";
        for (int i = 1; i <= 30; ++i)
            style += QString("--v%1:var(--v%2) var(--v%2);").arg(i).arg(i - 1);
        QCOMPARE(smallPictureOf(brickWith(style + "fill:var(--v30,blue)")).pixel(15, 15), 0xFF0000FF);
    }

    void extremeValuesDoNoHarm_data()
    {
        QTest::addColumn<QString>("style");
        QTest::newRow("deep sums") << "fill:rgb(" + QString("calc(").repeated(400);
        QTest::newRow("deep mixes") << "fill:" + QString("light-dark(red,").repeated(130);
        QTest::newRow("division by zero") << "stroke:red;stroke-width:calc(1px / 0)";
        QTest::newRow("a vast colour") << "fill:color-mix(in hsl,oklch(1 1e38 1e38),color(xyz 1e38 -1e38 0))";
        QTest::newRow("a vast blur") << "filter:blur(1e30px) drop-shadow(1e30px 1e30px 1e30px)";
        QTest::newRow("a vast scale") << "transform:scale(1e38) scale(1e38) skew(90deg);filter:blur(1px)";
        QTest::newRow("a vast clip") << "clip-path:circle(1e38px at 1e38px 0)";
        QTest::newRow("empty functions") << "clip-path:polygon();clip-path:inset();filter:drop-shadow();fill:"
                                            "color();fill:color-mix();scale:;fill:var(";
    }
    void extremeValuesDoNoHarm()
    {
        QFETCH(QString, style);
        QVERIFY(!smallPictureOf(brickWith(style)).isNull());
    }
};

QTEST_MAIN(SvgCssTest)
#include "svg_css_test.moc"
