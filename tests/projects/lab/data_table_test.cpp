#include "interpreter/measuring/csv.h"
#include "projects/lab/real_data.h"

#include <QStringEncoder>
#include <QTest>

using namespace windfall;

namespace {

Result<Points> pointsIn(const QByteArray& file, const QString& of)
{
    const Result<DataTable> table = readDataTable(file);
    if (!table)
        return table.error();
    const Result<qsizetype> column = findHeading(table->headings, of);
    const Result<qsizetype> clock = column ? findClockOf(table->headings, *column) : column;
    return clock ? table->pointsOf(*clock, *column) : clock.error();
}

QByteArray rowsOfNumbers(qsizetype count)
{
    return "t,y\n" + QByteArray("1,2\n").repeated(count);
}

} // namespace

class DataTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSamePoints_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("of");
        const auto row = [](const char* name, const QByteArray& file, const char* of = "y") {
            QTest::newRow(name) << file << of;
        };
        row("plain", "t,y\n0,1500\n0.5,-2.25\n1,0.03");
        row("byte order mark and CRLF", "\xEF\xBB\xBFt,y\r\n0,1500\r\n0.5,-2.25\r\n1,0.03\r\n");
        row("carriage returns", "t,y\r0,1500\r0.5,-2.25\r1,0.03\r");
        row("Latin-1", "Zeit;H\xF6he (m)\n0;1500\n0,5;-2,25\n1;0,03", "höhe");
        row("UTF-16",
            QStringEncoder(QStringConverter::Utf16LE,
                           QStringConverter::Flag::WriteBom)(u"時間\tθ\n0\t1500\n0.5\t-2.25\n1\t0.03"),
            "θ");
        row("mixed decimal marks", "t;y\n0.000;1,5E+3\n0,5;-2.25\n1;,03");
        row("tabs under a title with commas",
            "Drop, Ada, class 7\nTuesday, noon\nt\ty\n0,0\t1500\n0,5\t-2,25\n1,0\t3,0E-2");
        row("padded title", "mass_A;;\nt;x;y\n0;9;1500\n0,5;9;-2,25\n1;9;0,03");
        row("a year and details above", "2026\nFrames,30\n\nt,y\n0,1500\n0.5,-2.25\n1,0.03");
        row("comments", "#Made by a logger\n#Time\ty\n#[s]\t[au]\n0\t1500\n# paused\n0.5\t-2.25\n1\t0.03");
        row("bare units below", "t,y\ns,hPa\n0,1500\n0.5,-2.25\n1,0.03");
        row("units twice", "Time (s),y (m)\ns,m\n0,1500\n0.5,-2.25\n1,0.03");
        row("units after a slash", "t / s;y in m\n0;1500\n0,5;-2,25\n1;0,03");
        row("units in the cells", "t,y\n0 s,1500 m\n0.5 s,-2.25m\n1 s,0.03 m");
        row("gaps", "t,y,\n-1,\n0,1500,\n0.2,NaN\n0.3,\"\"\n,,\n0.4,#DIV/0!\n0.5,-2.25\n1,0.03\n2,n/a");
        row("quoted decimal commas", "t,y\n0,1500\n\"0,5\", \"-2,25\"\n1,\"0,03\"");
        row("thousands commas", "t,y\n0,\"1,500\"\n0.5,-2.25\n1,0.03");
        row("thousands points", "t;y\n0;1.500,0\n0,5;-2,25\n1;0,03");
        row("thousands spaces and a true minus", "t;y\n0;1\u202F500\n0,5;−2,25\n1;０,03");
        row("time comes last", "y(m),t(s),\n1500,0,7\n-2.25,0.5,7\n0.03,1,7");
        row("no header", "0,1500\n0.5,-2.25\n1,0.03\n", "Column 2");
        row("one name begins another", "Time,Y (m),Y Velocity (m/s)\n0,1500,7\n0.5,-2.25,7\n1,0.03,7", "y");
        row("exact case wins", "t,Y,y\n0,7,1500\n0.5,7,-2.25\n1,7,0.03");
        row("a temperature is no time", "T (°C),t (s),y\n7,0,1500\n7,0.5,-2.25\n7,1,0.03");
        row("Vernier", "Latest: Time (s),Latest: Position (m)\n0,1500\n0.5,-2.25\n1,0.03",
            "Latest: Position");
        row("each PASCO run has its clock",
            "Time (s) Run #1,Position (m) Run #1,Time (s) Run #2,Position (m) Run "
            "#2\n7,7,0,1500\n,,0.5,-2.25\n,,1,0.03",
            "position run #2");
        row("phyphox's second clock",
            "Time (s),Altitude (m),Time (velocity) (s),Velocity (m/s)\n7,7,0,1500\n8,7,0.5,-2.25\n9,7,1,0.03",
            "Velocity");
        row("phyphox's first clock",
            "Time (s),Altitude (m),Time (velocity) (s),Velocity (m/s)\n0,1500,7,7\n0.5,-2.25,8,7\n1,0.03,9,7",
            "Altitude");
    }
    void everyFormGivesTheSamePoints()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, of);
        const Result<Points> points =
            of == u"Column 2" ? readDataTable(file)->pointsOf(0, 1) : pointsIn(file, of);
        QVERIFY2(points, points ? "" : qPrintable(points.error().message));
        QCOMPARE(*points, Points({{0, 1500}, {0.5, -2.25}, {1, 0.03}}));
    }

    void whatIsUnclearIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& file, const char* cause) {
            QTest::newRow(name) << file << cause;
        };
        row("empty", " \n", "It is empty");
        row("only a header", "t,y\n", "no rows of numbers");
        row("spaces between the cells", "t y\n0 1\n1 2", "only one column");
        row("a spreadsheet", "PK\x03\x04...", "save it as CSV");
        row("unknown column", "t,x (m)\n0,1\n1,2",
            "No column is called \"y\". The columns are \"t\", \"x (m)\".");
        row("two of a name", "t,y (m),y (cm)\n0,1,1\n1,2,2", "More than one column is called \"y\"");
        row("twins", "t,y,y\n0,1,1\n1,2,2", "#1\", \"y #2");
        row("no time", "x,y\n0,1\n1,2", "No column is called \"time\"");
        row("two times", "t,time,y\n0,0,1\n1,1,2", "More than one column could be the time");
        row("empty column", "t,y,z\n0,,1\n1,,2", "no numbers under \"y\"");
        row("commas for both", "t,y\n0,0,1,5\n0,5,2,5", "more cells than it has headings");
        row("thousands or a fraction", "t\ty\n0.5\t1,500\n1.5\t2,250", "Line 2 has \"1,500\" under \"y\"");
        row("an accountant's minus", "t,y\n0,1\n1,(2)\n2,(3)", "Line 3 has \"(2)\"");
        row("times of day", "t,y\n12:00:01,1\n12:00:02,2", "Line 2 has \"12:00:01\"");
        row("changing units", "t,y\n0,1 m\n1,80 cm\n2,50 cm", "all in one unit");
    }
    void whatIsUnclearIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const Result<Points> points = pointsIn(file, "y");
        QVERIFY(!points);
        QVERIFY2(points.error().message.contains(cause), qPrintable(points.error().message));
    }

    void oneSpoiltCellIsAGapThatIsReported()
    {
        const Result<DataTable> table = readDataTable("t,y\n0,1\n1,about 2\n2,3");
        QCOMPARE(*table->pointsOf(0, 1), Points({{0, 1}, {2, 3}}));
        QVERIFY(table->columns[1].remark.startsWith("Line 3 has \"about 2\""));
    }

    void tableIsAtMostAMillionRows()
    {
        QCOMPARE(readDataTable(rowsOfNumbers(mostTableRows))->rowCount(), mostTableRows);
        QCOMPARE(readDataTable(rowsOfNumbers(mostTableRows + 1)).error().message, tooManyRows().message);
        // Its last byte is no text, so this is refused before it is decoded.
        QCOMPARE(tableText(rowsOfNumbers(2 * mostTableRows) + '\xFF').error().message, tooManyRows().message);
    }

    void writtenCellsAreReadBack()
    {
        const QStringList cells = {"a, b", "two\nlines", "say \"hi\"", "", "名"};
        CsvWriter csv;
        for (const QString& cell : cells)
            csv.addText(cell);
        csv.endRow();
        QCOMPARE(readTable(*tableText(csv.take()), u','), {cells});
        QCOMPARE(readTable(u"\"5 inch,1\nb,2", u','), QList<QStringList>({{"\"5 inch", "1"}, {"b", "2"}}));
    }

    void columnsAndUnitsAreGuessed()
    {
        const RealData video = *RealData::read("", "frame,time,x,y (cm)\n1,600,5,100\n2,640,5,50");
        QCOMPARE(video.choices, RealData::Choices({.timeColumn = 1,
                                                   .valueColumn = 3,
                                                   .sidewaysColumn = 2,
                                                   .secondsPerUnit = 1e-3,
                                                   .metresPerUnit = 1e-2}));
        QCOMPARE(video.curveOf(3)->points, Points({{0.6, 1}, {0.64, 0.5}}));
        QCOMPARE(video.likeliestQuantity(), Quantity::Y);
        QCOMPARE(RealData::read("", "Time (s),Absolute acceleration (m/s^2)\n0,1\n1,1")->likeliestQuantity(),
                 Quantity::Acceleration);
        QCOMPARE(RealData::read("", "t,v_{x}\n0,1\n1,1")->choices.valueColumn, 1);
    }
};

QTEST_GUILESS_MAIN(DataTableTest)
#include "data_table_test.moc"
