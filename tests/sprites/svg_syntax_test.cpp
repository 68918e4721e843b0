#include "sprites/svg/css/css_colour.h"
#include "sprites/svg/markup.h"
#include "sprites/svg/path_data.h"
#include "sprites/svg/style_sheet.h"
#include "sprites/svg/svg_values.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace windfall;
using namespace windfall::svg;

namespace {

// Names and nesting only: "svg(g(path) text)".
QString shapeOf(const Element& element)
{
    QStringList children;
    for (const Element& child : element.children)
        children.append(child.name.isEmpty() ? u'"' + child.text + u'"' : shapeOf(child));
    return children.isEmpty() ? element.name : element.name + u'(' + children.join(u' ') + u')';
}

} // namespace

class SvgSyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pathData_data()
    {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("written");
        QTest::newRow("numbers run together") << "M1-2.5.5.25e1"
                                              << "M1 -2.5 L0.5 2.5";
        QTest::newRow("relative after close") << "m1 1h2v2zl1 0"
                                              << "M1 1 L3 1 L3 3 Z M1 1 L2 1";
        QTest::newRow("smooth cubic") << "M0 0C0 1 2 1 2 0s2-1 2 0"
                                      << "M0 0 C0 1 2 1 2 0 C2 -1 4 -1 4 0";
        QTest::newRow("smooth quadratic") << "M0 0Q1 1 2 0T4 0"
                                          << "M0 0 Q1 1 2 0 Q3 -1 4 0";
        QTest::newRow("smooth after a line") << "M0 0L2 0S3 1 4 0"
                                             << "M0 0 L2 0 C2 0 3 1 4 0";
        QTest::newRow("arc flags run together") << "M0 0a8 5 0 018 5"
                                                << "M0 0 A8 5 0 0 1 8 5";
        QTest::newRow("an arc with no radius is a line") << "M0 0A0 5 0 0 1 4 4"
                                                         << "M0 0 L4 4";
        QTest::newRow("a dot") << "M3 4z"
                               << "M3 4 Z";
        QTest::newRow("stops at a fault") << "M0 0L1 1L2 NaN L3 3"
                                          << "M0 0 L1 1";
        QTest::newRow("stops at a huge number") << "M0 0L1 1L1e999 0"
                                                << "M0 0 L1 1";
        QTest::newRow("must start with a move") << "L1 1"
                                                << "";
    }
    void pathData()
    {
        QFETCH(QString, data);
        QFETCH(QString, written);
        QCOMPARE(pathDataText(parsePathData(data)), written);
    }

    void arcTakesTheSideAndLengthAskedFor()
    {
        const auto boundsOf = [](QStringView data) { return parsePathData(data).bounds().rect().toRect(); };
        QCOMPARE(boundsOf(u"M0 100A100 100 0 0 1 100 0"), QRect(0, 0, 100, 100));
        QCOMPARE(boundsOf(u"M0 100A100 100 0 1 1 100 0"), QRect(-100, -100, 200, 200));
        QCOMPARE(boundsOf(u"M0 100A100 100 0 1 0 100 0"), QRect(0, 0, 200, 200));
        QCOMPARE(boundsOf(u"M0 0A1 1 0 0 1 100 0"), QRect(0, -50, 100, 50)); // Too small a radius grows.
    }

    void skewedArcSurvivesWriting()
    {
        const Path arc = parsePathData(u"M0 0A60 30 20 1 0 50 10").mapped(QTransform(-2, 0.5, 1, 3, 7, 9));
        QCOMPARE(parsePathData(pathDataText(arc)).bounds().rect().toRect(), arc.bounds().rect().toRect());
    }

    void colour_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("argb");
        QTest::newRow("short") << "#f80"
                               << "#ffff8800";
        QTest::newRow("alpha comes last") << "#11223380"
                                          << "#80112233";
        QTest::newRow("name") << "Teal"
                              << "#ff008080";
        QTest::newRow("rgba") << "rgba(255, 0, 51, .2)"
                              << "#33ff0033";
        QTest::newRow("percentages") << "rgb(100% 0% 20% / 20%)"
                                     << "#33ff0033";
        QTest::newRow("hue goes round") << "hsl(-240,100%,50%)"
                                        << "#ff00ff00";
        QTest::newRow("five digits") << "#12345"
                                     << "";
        QTest::newRow("a word") << "undefined"
                                << "";
    }
    void colour()
    {
        QFETCH(QString, text);
        QFETCH(QString, argb);
        const auto colour = parseColour(text);
        QCOMPARE(colour ? colour->name(QColor::HexArgb) : QString(), argb);
    }

    void lengths()
    {
        QCOMPARE(*parseLength(u"1in"), 96);
        QCOMPARE(*parseLength(u"1.5em", 0, 20), 30);
        QCOMPARE(*parseLength(u"25%", 80), 20);
        QCOMPARE(*parseLength(u"1e1px"), 10);
        QVERIFY(!parseLength(u"3 apples"));
    }

    void transformsApplyFromTheRight()
    {
        QCOMPARE(parseTransform(u"translate(10) , scale(2 3)").map(QPointF(1, 1)), QPointF(12, 3));
        QCOMPARE(parseTransform(u"rotate(90 1 1)").map(QPointF(2, 1)), QPointF(1, 2));
        QCOMPARE(parseTransform(u"skewX(45)").map(QPointF(0, 2)), QPointF(2, 2));
        QVERIFY(parseTransform(u"scale(2) wobble(3)").isIdentity());
    }

    void referencesStayInTheFile()
    {
        QCOMPARE(parseReference(u"url( '#a' ) red"), "a");
        QCOMPARE(parseReference(u"url(other.svg#a)"), "");
    }

    void markup_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        QTest::newRow("prologue") << "<?xml?><!DOCTYPE svg [<!ENTITY a 'b'>]><!-- <g> --><svg><g/></svg>"
                                  << "svg(g)";
        QTest::newRow("left open") << "<svg><g><path></g><rect/>"
                                   << "svg(g(path) rect)";
        QTest::newRow("stray close") << "<svg><g></b><rect/></g></svg>"
                                     << "svg(g(rect))";
        QTest::newRow("unknown tag keeps its content") << "<svg><a><rect/></a><use/></svg>"
                                                       << "svg(rect)";
        QTest::newRow("dropped whole")
            << "<svg><script>x<g/></script><foreignObject><g/></foreignObject></svg>"
            << "svg";
        QTest::newRow("prefix and case") << "<svg:svg><svg:CLIPPATH/></svg:svg>"
                                         << "svg(clipPath)";
        QTest::newRow("entities") << "<svg><text>&lt;&#x4E2D;&#25991;&a; & <![CDATA[&lt;]]></text></svg>"
                                  << "svg(text(\"<中文&a; & &lt;\"))";
        QTest::newRow("ends at the root's end") << "<svg></svg><g/>"
                                                << "svg";
    }
    void markup()
    {
        QFETCH(QString, text);
        QFETCH(QString, shape);
        const auto root = readMarkup(text.toUtf8());
        QVERIFY(root);
        QCOMPARE(shapeOf(*root), shape);
    }

    void writtenMarkupIsWellFormedAndHarmless()
    {
        const QByteArray written = writeMarkup(*readMarkup(
            "<svg onload=x ink:y=1 9=2><image href='file:///a.png' id='a\"&'/><text>1 < 2\x01</text>"));
        QXmlStreamReader reader(written);
        while (!reader.atEnd())
            reader.readNext();
        QVERIFY2(!reader.hasError(), written);
        QVERIFY(!written.contains("onload") && !written.contains("file:"));
        const Element root = *readMarkup(written);
        QCOMPARE(root.children[0].value(u"id"), "a\"&");
        QCOMPARE(root.textContent(), "1 < 2");
    }

    void cascade_data()
    {
        QTest::addColumn<QString>("css");
        QTest::addColumn<QString>("style");
        QTest::addColumn<QString>("fill");
        QTest::newRow("no rule") << "circle{fill:red}"
                                 << ""
                                 << "own";
        QTest::newRow("a rule beats an attribute") << "/*{*/ circle, rect {fill:red}"
                                                   << ""
                                                   << "red";
        QTest::newRow("an id beats classes") << "#r{fill:red} .a.b{fill:blue}"
                                             << ""
                                             << "red";
        QTest::newRow("the later wins") << ".a{fill:red} .b{fill:blue}"
                                        << ""
                                        << "blue";
        QTest::newRow("style beats a rule") << "#r{fill:red}"
                                            << "fill: blue"
                                            << "blue";
        QTest::newRow("important beats style") << "*{fill:red !important}"
                                               << "fill:blue"
                                               << "red";
        QTest::newRow("ancestor but not parent") << "svg rect{fill:red} svg > rect{fill:blue}"
                                                 << ""
                                                 << "red";
        QTest::newRow("at-rules are skipped") << "@import 'a'; .a{fill:red} @media print{.a{fill:blue}}"
                                              << ""
                                              << "red";
    }
    void cascade()
    {
        QFETCH(QString, css);
        QFETCH(QString, style);
        QFETCH(QString, fill);
        const QString text =
            "<svg><style>%1</style><g><rect id='r' class='a b' fill='own' style='%2'/></g></svg>";
        Element root = *readMarkup(text.arg(css, style).toUtf8());
        QVERIFY(applyStyleSheets(root));
        QCOMPARE(root.children[1].children[0].value(u"fill"), fill);
    }
};

QTEST_GUILESS_MAIN(SvgSyntaxTest)
#include "svg_syntax_test.moc"
