#include "projects/classroom/marking/roster.h"

#include <QStringEncoder>
#include <QTest>

using namespace windfall;

class RosterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("entries");
        const QString both = "Ada Birch|Zoë Eze";
        const auto row = [](const char* name, const QByteArray& bytes, const QString& entries) {
            QTest::newRow(name) << bytes << entries;
        };
        row("one column", "\uFEFFName\r\nAda Birch\r\nZoë Eze\r\n", both);
        row("no heading", "Ada Birch\n\nZoë Eze", both);
        row("no heading, family name first", "Birch, Ada\nEze, Zoë\n", "Birch, Ada|Eze, Zoë");
        row("semicolons and a title",
            "Students\n\n LAST NAME ;first_name;Email\nBirch;Ada;a@b\n;;\nEze;Zoë;c@d", both);
        row("tabs",
            QStringEncoder(QStringConverter::Utf16LE,
                           QStringConverter::Flag::WriteBom)(u"Name\tClass\nAda Birch\t7\nZoë Eze\t7"),
            both);
        row("Excel's hint", "sep=;\nName;Note\nAda Birch;\"a, b\"\nZoë Eze;c\nTotal;2", both);
        row("German", "Name;Vorname\nBirch;Ada\nEze;Zoë", both);
        row("Chinese", "學號,姓,名\n1,王,小明", "王小明 1");
        row("Moodle", "Identifier,\"Full name\",Status\n\"Participant 12\",\"Ada Birch\",\"No submission\"",
            "Ada Birch Participant 12");
        row("Canvas",
            "Student,ID,Section\n    Points Possible,,\n\"Birch, Ada\",7,A\n\"Birch, Ada\",7,B\n\"Student, "
            "Test\",42,A",
            "Birch, Ada 7");
        row("Google Classroom",
            "Last Name,First Name,Email Address,Task\nDate,,,10-Mar\nPoints,,,4\nBirch,Ada,a@b,",
            "Ada Birch");
    }
    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const Result<Roster> roster = readRoster({"r.csv", bytes});
        QVERIFY2(roster, qPrintable(roster ? QString() : roster.error().message));
        QStringList entries;
        for (const Roster::Entry& entry : roster->entries())
            entries.append((entry.name + u' ' + entry.id).trimmed());
        QTEST(entries.join(u'|'), "entries");
    }

    void refusesWhatIsNoRoster_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no names") << QByteArray("Name\n") << "no names";
        QTest::newRow("other headings") << QByteArray("Who,Mail,Year\nAda,a@b,7") << "no column called";
        QTest::newRow("a workbook") << QByteArray("PK\3\4") << "save it as CSV";
        QTest::newRow("an old encoding") << QByteArray("Name\nZo\xEB") << "UTF-8";
        QTest::newRow("too large") << QByteArray(6 << 20, 'a') << "5 MB";
    }
    void refusesWhatIsNoRoster()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Result<Roster> roster = readRoster({"r.csv", bytes});
        QVERIFY(!roster);
        QVERIFY2(roster.error().message.contains(cause), qPrintable(roster.error().message));
    }

    void anOldEncodingCanBeNamed()
    {
        QCOMPARE(readRoster({"r.csv", "Name\nZo\xEB"}, "windows-1252")->entries().first().name, "Zoë");
    }

    void onlyWholeNamesMatch()
    {
        const Roster roster = *readRoster(
            {"r.csv", "Name\nAda Birch\nAda Birch Gill\nZoë O'Eze\n王小明\nLee Morgan\nMorgan Lee"});
        for (const char* name : {"ada_birch", "Birch, Ada", "birchada"})
            QCOMPARE(roster.named(name), {0});
        QCOMPARE(roster.named("Zoe OEze"), {2});
        QCOMPARE(roster.named("小明 王"), {3});
        QCOMPARE(roster.named("Morgan Lee"), {5});
        QVERIFY(roster.named("Ada").isEmpty() && roster.named("Ada Birch Kettle").isEmpty());
    }
};

QTEST_GUILESS_MAIN(RosterTest)
#include "roster_test.moc"
