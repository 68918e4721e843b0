#include "projects/files/disk.h"
#include "projects/files/project_file.h"
#include "projects/files/text/project_text.h"
#include "projects/lab/notebook_file.h"

#include <QTest>

using namespace windfall;

namespace {

Project projectWith(const QByteArray& notebook)
{
    Project project =
        *projectFromText(u"//@ variable g: 1\n//@ list times\n//@ sprite Ball\n//@ sprite Moon");
    project.extraFiles = {{"lab.json", notebook}, {"lab-data.txt", "t,y,x\n0,0,0\n40,5,1\n80,20,2"}};
    return project;
}

QByteArray sampleOfFormat1()
{
    return *readFile(SAMPLES_DIR "/notebook-1.json");
}

} // namespace

class NotebookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void format1IsReadWhole()
    {
        const Notebook notebook = *notebookIn(projectWith(sampleOfFormat1()));
        QCOMPARE(notebook.plotted.last().watch.label(), "Ball (clone 2): distance to Moon");
        QCOMPARE(notebook.page, PlotPage::Against);
        QCOMPARE(notebook.units(), Units({25, {2, 0.25, -100}}));
        QCOMPARE(notebook.sketches.first().points.value(30), -20);
        const PastRun& run = notebook.runs.first();
        QCOMPARE(run.recording.valueAt(run.watches.first().with(Quantity::YAcceleration), 3), -1);
        QCOMPARE(run.recording.heldByEdge(run.watches.first(), {1, 3}), QList<Stretch>({{3, 3}}));
        QCOMPARE(notebook.data.value_or(RealData()).curveOf(1)->points.last(), QPointF(0.08, -0.2));
        QCOMPARE(notebook.experiment.value_or(Experiment()).results.first(), QPointF(1, 14));
        QCOMPARE(notebook.words, ReportWords({"Falls", "Ada", "How?", "Steady.", "It speeds up."}));
    }

    void notebookTravelsInTheProjectsFile()
    {
        const Project before = projectWith(sampleOfFormat1());
        Project bare = before;
        bare.extraFiles.clear();
        const Project after =
            readProject(*writeProject(withNotebook(bare, *notebookIn(before))), "lab.sb3")->project;
        QCOMPARE(after.extraFiles, before.extraFiles);
        QCOMPARE(withNotebook(after, {}).extraFiles.keys(), {"lab.json"});
    }

    void unreadableNotebookSaysWhy()
    {
        QVERIFY(notebookIn(projectWith(R"({"format": 2})")).error().message.contains("newer Windfall"));
        QVERIFY(notebookIn(projectWith(sampleOfFormat1().chopped(9))).error().message.contains("damaged"));
    }
};

QTEST_MAIN(NotebookTest)
#include "notebook_test.moc"
