#include "app/platform/disk.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/marking/class_folder.h"
#include "projects/files/storage/archive.h"
#include "tests/support/classroom_fixtures.h"

#include <QTemporaryDir>

using namespace windfall;

// From what a class handed in to a row for each learner.
class SubmissionsTest : public QObject {
    Q_OBJECT

    using Entries = QList<Archive::Entry>;

    static Submission handedIn(const QString& name, const Project& project)
    {
        return {name, [bytes = writeProject(project)] { return bytes; }};
    }

    static QStringList namesOf(const QList<Submission>& submissions)
    {
        QStringList names;
        for (const Submission& submission : submissions) {
            if (!submission.isPaper)
                names.append(submission.name);
        }
        return names;
    }

    static QByteArray zipOf(const Entries& entries) { return must(Archive::pack(entries)); }

    // The project.json comes first.
    static Entries unpacked(const QByteArray& project, const QString& folder)
    {
        const Result<Archive> archive = Archive::open(project);
        Entries entries;
        for (qsizetype index = 0; const QString& name : archive->names())
            entries.append({folder + name, archive->read(index++, 1 << 24).bytes});
        return entries;
    }

    static void fill(const QTemporaryDir& folder, const Entries& entries)
    {
        for (const Archive::Entry& entry : entries) {
            must(makeFolder(QFileInfo(folder.filePath(entry.name)).path()));
            must(saveFile(folder.filePath(entry.name), entry.bytes));
        }
    }

    Verdict verdictOn(const UserFile& file, MarkingLimits limits = {}) const
    {
        return markClass(schemeOf(m_exercise), submissionsInFiles({file}), limits).first().verdict;
    }

    const Exercise m_exercise = must(loadBundledExercise("fall-steady"));
    const QByteArray m_answer = must(writeProject(m_exercise.answer.value()));

private Q_SLOTS:
    void aBadSubmissionCostsOnlyItsRow()
    {
        Project emptied = m_exercise.answer.value();
        emptied.sprites.removeAt(1);
        const QString warp = "when flag clicked\ngo\n\ndefine go :: warp\n";
        const QList<Submission> submissions = {
            {"damaged.sb3", [] { return Result<QByteArray>(QByteArray("PK nonsense")); }},
            handedIn("emptied.sb3", emptied),
            handedIn("loop.sb3", fallingPlayer(warp + "forever\nchange [n v] by (1)\nend")),
            handedIn("good.sb3", m_exercise.answer.value())};
        const QList<MarkedFile> rows = markClass(schemeOf(m_exercise), submissions, {});
        QList<Problem> problems;
        for (const MarkedFile& row : rows)
            problems.append(row.verdict.problem);
        QCOMPARE(problems,
                 (QList{Problem::Unreadable, Problem::MissingSprite, Problem::EndlessLoop, Problem::None}));
        QVERIFY(rows[1].verdict.problemText().contains("\"Player\""));
        Verdict inProcess = checkProject(schemeOf(m_exercise), m_exercise.answer.value(), StagePicture::With);
        inProcess.fingerprint = rows.last().verdict.fingerprint;
        QCOMPARE(rows.last().verdict, inProcess);
    }

    void greedyWorkRunsOutOfMemory()
    {
#ifdef WINDFALL_SANITIZED
        QSKIP("A process with the address sanitizer has no limit on its memory.");
#endif
        const Project greedy = fallingPlayer("when flag clicked\ngo\n\ndefine go :: warp\nset [t v] to [ab]\n"
                                             "repeat (21)\nset [t v] to (join (t) (t))\nend\n"
                                             "forever\nadd (join (t) [x]) to [l v]\nend");
        const QList<MarkedFile> rows =
            markClass(schemeOf(m_exercise),
                      {handedIn("memory.sb3", greedy), handedIn("good.sb3", m_exercise.answer.value())},
                      {.megabytes = 200});
        QCOMPARE(rows[0].verdict.problem, Problem::OutOfMemory);
        QCOMPARE(rows[1].verdict.problem, Problem::None);
    }

    void slowWorkRunsOutOfTime()
    {
        Project slow = fallingPlayer("when flag clicked\nforever\ngo\nend\n\ndefine go :: warp\n"
                                     "repeat (400000)\nturn right (1) degrees\nstamp\nend");
        slow.sprites[0].sounds.append({.name = "lost", .asset = Asset::fromBytes({}, "wav")});
        const Verdict verdict = verdictOn({"slow.sb3", must(writeProject(slow))}, {.seconds = 1});
        QCOMPARE(verdict.problem, Problem::OutOfTime);
        QCOMPARE(verdict.warnings.size(), 1);
    }

    void findsSubmissionsInFoldersAndZips()
    {
        const QTemporaryDir folder;
        const QByteArray project = must(writeProject(m_exercise.starter));
        const QByteArray inner = must(Archive::pack({{"c.sb3", project}}));
        must(saveFile(
            folder.filePath("class.zip"),
            must(Archive::pack({{"A_1/a.sb3", project}, {"__MACOSX/._a.sb3", "x"}, {"B_2/b.zip", inner}}))));
        must(saveFile(folder.filePath("project.zip"), project));
        must(saveFile(folder.filePath("essay.pdf"), "x"));
        must(saveFile(folder.filePath("marks.csv"), "x"));
        QStringList names;
        for (const Submission& submission : must(findSubmissions({folder.path()}))) {
            names.append(submission.name);
            if (!submission.isPaper)
                QCOMPARE(must(submission.read()), submission.name.endsWith("pdf") ? "x" : project);
        }
        QCOMPARE(names, (QStringList{"class.zip/A_1/a.sb3", "class.zip/B_2/b.zip/c.sb3", "essay.pdf",
                                     "marks.csv", "project.zip"}));
        QVERIFY(!findSubmissions({folder.filePath("none")}));
    }

    void nobodyVanishes_data()
    {
        QTest::addColumn<Entries>("files");
        QTest::addColumn<QStringList>("rows"); // Besides Ada's.
        const QByteArray two = zipOf({{"b.sb3", m_answer}, {"c.sb3", m_answer}});
        QTest::newRow("unpacked projects")
            << unpacked(m_answer, "Cy/") + unpacked(m_answer, "Di/work/") << QStringList{"Cy", "Di/work"};
        QTest::newRow("files beside an unpacked project")
            << unpacked(m_answer, "Cy/") + Entries{{"Cy/old.sb3", m_answer}, {"Di.png", "x"}}
            << QStringList{"Cy", "Cy/old.sb3", "Di.png"};
        QTest::newRow("a zip without its ending") << Entries{{"B", two}} << QStringList{"B/b.sb3", "B/c.sb3"};
        QTest::newRow("an essay, which is a zip too")
            << Entries{{"Bo.docx", zipOf({{"a.xml", "x"}, {"b.xml", "x"}})}} << QStringList{"Bo.docx"};
        QTest::newRow("a project that looks hidden")
            << Entries{{".Bo.sb3", m_answer}, {"._Ada.sb3", "x"}, {".DS_Store", "x"}}
            << QStringList{".Bo.sb3"};
        QTest::newRow("the wrong file, alone in a learner's folder")
            << Entries{{"Bo/a.exercise", "x"}, {"Cy/a.html", "x"}, {"Cy/a.sb3", m_answer}, {"marks.csv", "x"}}
            << QStringList{"Bo/a.exercise", "Cy/a.sb3"};
    }
    void nobodyVanishes()
    {
        QFETCH(Entries, files);
        QFETCH(QStringList, rows);
        files.append({"Ada.sb3", m_answer});
        rows.append("Ada.sb3");
        rows.sort();
        const QTemporaryDir folder;
        fill(folder, files);
        for (const QList<Submission>& found :
             {submissionsInFiles({{"class.zip", zipOf(files)}}), must(findSubmissions({folder.path()}))}) {
            QStringList names = namesOf(found);
            names.sort();
            QCOMPARE(names, rows);
        }
    }

    void anUnpackedProjectIsMarkedWithItsPictures()
    {
        const QByteArray zip = zipOf(unpacked(m_answer, "Cy/") + unpacked(m_answer, {}));
        const QList<MarkedFile> rows =
            markClass(schemeOf(m_exercise), submissionsInFiles({{"class.zip", zip}}));
        QCOMPARE(rows.size(), 2);
        for (const MarkedFile& row : rows)
            QCOMPARE(row.verdict.picture, verdictOn({"Ada.sb3", m_answer}).picture);
    }

    void aZipTooDeepSaysSo()
    {
        const QByteArray inner = zipOf(unpacked(m_answer, "Cy/") + Entries{{"Ada.sb3", m_answer}});
        const QList<Submission> found =
            submissionsInFiles({{"a.zip", zipOf({{"b.zip", zipOf({{"c.zip", inner}})}})}});
        QCOMPARE(namesOf(found), {"b.zip/c.zip"});
        QVERIFY(found.first().read().error().message.contains("Unpack it"));
    }

    // The last byte of 功 is that of a backslash.
    void namesInAnOldEncodingAreRead()
    {
        QByteArray zip = zipOf({{"AAAAAA.sb3", m_answer}, {"BBBBBB.sb3", m_answer}});
        zip = withUnmarkedName(zip, "AAAAAA", "\xB3\xAF\xA6\xA8\xA5\x5C");
        zip = withUnmarkedName(zip, "BBBBBB", "\xA4\xFD\xA4\x70\xA9\xFA");
        QCOMPARE(namesOf(submissionsInFiles({{"a.zip", zip}}, "Big5")),
                 (QStringList{"王小明.sb3", "陳成功.sb3"}));
        const QList<Submission> guessed = submissionsInFiles({{"a.zip", zip}});
        QCOMPARE(std::ranges::count(guessed, true, &Submission::hasGuessedName), 2);
        QCOMPARE(namesOf(submissionsInFiles({{"a.zip", zipOf({{"王.sb3", m_answer}})}}, "Big5")), {"王.sb3"});
    }

    void theEndingDoesNotMatter()
    {
        for (const char* name : {"fay.sb3.txt", "fay", "fay.zip"})
            QVERIFY2(verdictOn({name, m_answer}).isPerfect(), name);
    }

    void warningsReachTheRow_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("warning");
        Entries damaged = unpacked(m_answer, {});
        damaged.last().bytes = "no picture";
        QByteArray strange = damaged.first().bytes;
        QTest::newRow("no pictures") << zipOf(damaged.first(1)) << "is missing. A stand-in";
        QTest::newRow("a damaged picture") << zipOf(damaged) << "is damaged";
        QTest::newRow("half an upload") << m_answer.first(m_answer.size() * 8 / 10) << "The end of the file";
        QTest::newRow("a strange block") << strange.replace("motion_changeyby", "boost_fall") << "LEGO BOOST";
        QTest::newRow("script text") << QByteArray("when flag clicked\nfly (3)") << "fly (3)";
    }
    void warningsReachTheRow()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, warning);
        const QList<MarkedFile> rows = {{{"a.sb3"}, verdictOn({"a.sb3", file})}};
        QVERIFY(QString(csvReport(m_exercise, rows, "en")).contains(warning));
        QVERIFY(QString(htmlReport(m_exercise, rows, "en")).contains(warning));
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<SubmissionsTest>(argc, argv);
}
#include "submissions_test.moc"
