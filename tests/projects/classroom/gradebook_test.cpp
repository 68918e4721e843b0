#include "projects/classroom/checks/checker.h"
#include "projects/classroom/marking/reports.h"
#include "projects/files/storage/archive.h"
#include "tests/support/classroom_fixtures.h"

using namespace windfall;

// From marked files to a row for each learner.
class GradebookTest : public QObject {
    Q_OBJECT

    // Each is a path, then "=" and right, wrong, slow or bad, then perhaps "@" and a day, then perhaps "~"
    // and the name inside the file.
    QList<MarkedFile> filesOf(const QStringList& descriptions) const
    {
        static const QRegularExpression parts(R"((.*)=(\w+)(?:@(\d+))?(?:~(.*))?)");
        QList<MarkedFile> files;
        for (const QString& description : descriptions) {
            const QRegularExpressionMatch match = parts.match(description);
            Verdict verdict = m_verdicts.value(match.captured(2));
            verdict.learner = match.captured(4);
            verdict.fingerprint = description.toUtf8();
            files.append(
                {{.name = match.captured(1), .changedAt = match.captured(3).toLongLong() * 86'400}, verdict});
        }
        return files;
    }

    static QStringList linesOf(const Gradebook& book)
    {
        QStringList lines;
        for (const GradebookRow& row : book.rows) {
            const QString score = row.score() ? roundedText(row.score().value()) : "-";
            lines.append(QStringList{book.labelOf(row), row.id, score, row.problems.join(u' ')}
                             .join(u' ')
                             .simplified());
        }
        return lines;
    }

    const Exercise m_exercise = must(loadBundledExercise("fall-steady"));
    const QHash<QString, Verdict> m_verdicts = {
        {"right", checkProject(schemeOf(m_exercise), m_exercise.answer.value())},
        {"wrong", checkProject(schemeOf(m_exercise), m_exercise.starter)},
        {"slow", Verdict::ofProblem(3, Problem::OutOfTime)},
        {"bad", Verdict::ofProblem(3, Problem::Unreadable, "Torn.")}};

private Q_SLOTS:
    void eachLearnerHasOneRow_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QByteArray>("roster");
        QTest::addColumn<QStringList>("rows");
        const auto row = [](const char* name, const QStringList& files, const QByteArray& roster,
                            const QStringList& rows) { QTest::newRow(name) << files << roster << rows; };
        row("Moodle, with namesakes",
            {"Ada Birch_1_assignsubmission_file_/a.sb3=right@2",
             "Ada Birch_1_assignsubmission_file_/b.sb3=wrong@1",
             "Ada Birch_2_assignsubmission_file_c.sb3=wrong", "Bo Eze_3_assignsubmission_file/d.pdf=bad"},
            "Identifier,Full name\nParticipant 2,Ada Birch\nParticipant 1,Ada Birch\nParticipant 4,Cy Gill",
            {"Ada Birch Participant 2 0", "Ada Birch Participant 1 4",
             "Cy Gill Participant 4 - No file with this name was handed in.",
             "Bo Eze 3 - Not on the roster. No project was handed in. \"d.pdf\" is not a project."});
        row("Canvas, with the school's own numbers",
            {"birchada_7_999_a.sb3=wrong@2", "birchada_LATE_7_1000_a-1.sb3=right@1"},
            "Student,ID\n\"Birch, Ada\",2031", {"Birch, Ada 2031 4"});
        row("Teams",
            {"x/Submitted files/Ada Birch/Task/Version 9/a.sb3=wrong",
             "x/Submitted files/Ada Birch/Task/Version 10/a.sb3=right",
             "x/Working files/Ada Birch/Task/a.sb3=wrong@9", "x/Working files/Bo Eze/Task/a.sb3=right"},
            {}, {"Ada Birch 4", "Bo Eze - This is a draft, which was not handed in. It would get 4."});
        row("Google Classroom",
            {"Task/fall - final - Ada Birch.sb3=wrong", "Task/fall - final - Ada Birch(1).sb3=right",
             "Task/My Game - 王小明.sb3=wrong"},
            {}, {"Ada Birch 4", "王小明 0"});
        row("the name first", {"Ada Birch - fall.sb3=right", "Bo Eze - fall.sb3=wrong"}, {},
            {"Ada Birch 4", "Bo Eze 0"});
        row("a folder with strays",
            {"Ada.sb3=wrong", "Ada (1).sb3=right", "Ada.png=bad", "notes.pdf=bad",
             "Scratch Project.sb3=right", "Scratch Project (1).sb3=wrong"},
            {},
            {"Ada 4", "Scratch Project.sb3 4 Nobody's name is on this file.",
             "Scratch Project (1).sb3 0 Nobody's name is on this file.",
             "notes.pdf - \"notes.pdf\" is not a project."});
        row("two classes in one folder",
            {"7A.zip/Ada Birch.sb3=right", "7A.zip/Bo Eze.sb3=wrong", "7B/Cy Gill/a.sb3=right",
             "7B/Di Moyo/a.sb3=wrong"},
            {}, {"Ada Birch 4", "Bo Eze 0", "Cy Gill 4", "Di Moyo 0"});
        row("a path through somebody's home",
            {"/home/Ms Pell/7B/ada.sb3=right", "/home/Ms Pell/7B/bo.sb3=wrong"}, {}, {"ada 4", "bo 0"});
        row("the name inside the file",
            {"Falling Ball.sb3=right~Ada Birch", "Falling Ball (1).sb3=wrong~Bo Eze"}, {},
            {"Ada Birch 4", "Bo Eze 0"});
        row("a friend's file", {"Bo Eze.sb3=right~Ada Birch"}, "Ada Birch\nBo Eze",
            {"Ada Birch - No file with this name was handed in.",
             "Bo Eze 4 It was saved by someone called \"Ada Birch\"."});
        row("half a name", {"Ada.sb3=right"}, "Ada Birch",
            {"Ada Birch - No file with this name was handed in.",
             "Ada 4 Not on the roster. Is it Ada Birch?"});
        row("the newest is damaged", {"Ada/a.sb3=right@1", "Ada/b.sb3=bad@2", "Bo/a.sb3=bad"}, {},
            {"Ada 4 The newest file, \"b.sb3\", is damaged. These marks are for an earlier one.",
             "Bo - Torn."});
        row("neither is newer", {"Ada/a.sb3=wrong", "Ada/b.sb3=right", "Bo/a.sb3=right"}, {},
            {"Ada 4 \"a.sb3\" is just as new, and gets 0.", "Bo 4"});
        row("a slow computer gives no zero", {"Ada.sb3=slow"}, {},
            {"Ada - The project took too long to run. Look for a loop that never ends."});
    }
    void eachLearnerHasOneRow()
    {
        QFETCH(QStringList, files);
        QFETCH(QByteArray, roster);
        const Gradebook book = gradebookOf(m_exercise, filesOf(files),
                                           roster.isEmpty() ? Roster() : must(readRoster({"r", roster})));
        QTEST(linesOf(book), "rows");
        qsizetype filesInRows = 0;
        for (const GradebookRow& row : book.rows)
            filesInRows += row.otherFiles.size() + (row.file >= 0 ? 1 : 0);
        QCOMPARE(filesInRows, files.size());
    }

    void aChangedMarkHoldsForTheFileThatItWasFor()
    {
        const QStringList first = {"Ada.sb3=wrong@1", "Bo.sb3=wrong"};
        Gradebook book = gradebookOf(m_exercise, filesOf(first), {});
        book.rows.first().teachersScore = 1.5;
        book.rows.first().comment = "Nearly";
        const QList<TeachersNote> notes = {book.noteOf(book.rows.first())};
        const auto again = [&](const QStringList& files, const Roster& roster = {}) {
            return gradebookOf(m_exercise, filesOf(files), roster, notes);
        };
        QCOMPARE(linesOf(again(first, must(readRoster({"r", "Bo\nada"})))), (QStringList{"Bo 0", "ada 1.5"}));
        const Gradebook later = again(first + QStringList{"Ada (1).sb3=right@2"});
        QCOMPARE(linesOf(later).first(), "Ada 4 You gave 1.5 before this work came. Does that still hold?");
        QCOMPARE(later.rows.first().comment, "Nearly");
        QCOMPARE(again({"Ada.sb3=wrong@5"}).rows.first().comment, ""); // Another class's Ada.
    }

    void outputsKeepTextAsTextAndLearnersApart()
    {
        Gradebook book = gradebookOf(m_exercise, filesOf({"=Ada <b>.sb3=wrong", "Con.sb3=right~Ada"}),
                                     must(readRoster({"r", "Con\nCy Gill"})));
        book.rows.last().teachersScore = 1;
        book.rows.last().comment = "@<i>";
        const QStringList lines = QString::fromUtf8(csvGradebook(m_exercise, book, "en")).split("\r\n");
        QVERIFY(lines[0].endsWith("learner,id,score,out of,file,problem,comment,other files,Falls,Keeps a "
                                  "steady speed,Stops on the ground"));
        QCOMPARE(lines[2], "Cy Gill,,,4,,No file with this name was handed in.,,,,,");
        QCOMPARE(lines[3], "'=Ada <b>,,1,4,'=Ada <b>.sb3,Not on the roster.,'@<i>,,0,0,0");

        const Result<Archive> pages = Archive::open(must(feedbackPages(m_exercise, book, "en")));
        QCOMPARE(pages->names(), (QStringList{"_Con.html", "=Ada _b_.html"}));
        QVERIFY(!pages->read(0, 1 << 20).bytes.contains("Ada"));
        const QByteArray adas = pages->read(1, 1 << 20).bytes;
        QVERIFY(adas.contains("1 / 4") && adas.contains("@&lt;i&gt;") && adas.contains("did not move"));
        QVERIFY(!adas.contains("<b>") && !adas.contains("Con") && !adas.contains("Cy"));
    }
};

QTEST_MAIN(GradebookTest)
#include "gradebook_test.moc"
