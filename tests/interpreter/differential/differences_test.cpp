// Each kind of difference from Scratch that random projects have shown. The expected values are Scratch's.

#include "projects/files/text/project_text.h"
#include "projects/headless/headless_run.h"

#include <QTest>

using namespace windfall;

namespace {

// What is said in each of the first frames, with "|" between frames.
QString speechByFrame(const QString& projectText, int frames)
{
    const Result<Project> project = projectFromText(projectText);
    if (!project)
        return project.error().message;
    HeadlessRun run(*project);
    run.recordSpeech();
    QStringList speech(frames);
    for (QString& inFrame : speech) {
        run.runFrame();
        for (const Speech& said : run.takeSpeech())
            inFrame += said.text;
    }
    return speech.join(u'|');
}

} // namespace

class DifferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithScratch_data();
    void agreesWithScratch();
};

void DifferencesTest::agreesWithScratch_data()
{
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("speech");
    const QString backdrops = "//@ stage\n//@ backdrop day\n//@ backdrop night\n//@ sprite Cat\n";
    const QString switchAndWait = "when flag clicked\nswitch backdrop to (night v) and wait\nsay [c]\n\n"
                                  "when flag clicked\nsay [a]\n\n";
    QTest::newRow("switch backdrop and wait ends the frame when it starts a script")
        << backdrops + switchAndWait + "when backdrop switches to [night v]\nsay [b]\n"
        << "|ab|c";
    QTest::newRow("switch backdrop and wait goes on when it starts none")
        << backdrops + switchAndWait << "ca||";
    QTest::newRow("a hat's input is evaluated once")
        << "when [timer v] > (pick random (-2) to (-1))\nsay (pick random (1) to (1000))\n"
        << "3";
    QTest::newRow("a chain of broadcast and wait unwinds a frame at a time")
        << "when flag clicked\nbroadcast (two v)\nbroadcast (one v) and wait\nsay [a]\n\n"
           "when I receive [one v]\nbroadcast (two v) and wait\n\nwhen I receive [two v]\n"
        << "||a";
    QTest::newRow("a script that restarts itself and stops all runs once more")
        << "when flag clicked\nbroadcast (go v)\n\nwhen I receive [go v]\nsay [a]\nbroadcast (go v)\nstop "
           "[all v]\n"
        << "aa|";
    QTest::newRow("a sprite whose y is not a number is not fenced")
        << "when flag clicked\nmove (Infinity) steps\nset x to (1000)\nsay (x position)\n"
        << "1000";
    QTest::newRow("a sprite at infinity does not bounce back")
        << "when flag clicked\nglide (0.01) secs to x: (Infinity) y: (0)\nif on edge, bounce\nsay (x "
           "position)\n"
        << "|Infinity";
}

void DifferencesTest::agreesWithScratch()
{
    QFETCH(QString, project);
    QFETCH(QString, speech);
    QCOMPARE(speechByFrame(project, int(speech.count(u'|')) + 1), speech);
}

QTEST_MAIN(DifferencesTest)
#include "differences_test.moc"
