#include "interpreter/runtime.h"
#include "projects/files/project_file.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/project_text.h"
#include "tests/support/sketch.h"

#include <QTest>

using namespace windfall;

namespace {

// A ball 40 across, over ground whose top is at y -100.
Project pastedIntoBall(QStringView text)
{
    Project project = *projectFromText(u"//@ list 質量: 800\n"
                                       u"//@ list 位置: 30\n"
                                       u"//@ sprite 地面: y -120\n"
                                       u"//@ costume flat: box 480 40\n"
                                       u"//@ sprite Ball: x -10\n");
    const SpriteId ball = project.spriteNamed("Ball")->id;
    pasteText(project, ball, text).addTo(project, ball);
    return project;
}

Pose ballAfter(const Project& project, int frames)
{
    Runtime runtime(project);
    runtime.apply(GreenFlag{});
    for (int frame = 1; frame <= frames; ++frame)
        runtime.runFrame(frameTimeMs(frame));
    return runtime.world().spriteNamed("Ball")->pose;
}

} // namespace

// Text as it comes off a wiki page, pasted and then run.
class PastedScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpriteFallsAndLands()
    {
        const Project project = pastedIntoBall(u"當 @greenflag 被點擊\r\n"
                                               u"變數 [Fall v] 設為 [0]\r\n"
                                               u"重複直到 <碰到 [地面 v] ?>\r\n"
                                               u"變數 [Fall v] 改變 (-0.25)\r\n"
                                               u"y 改變 (fall)\r\n");
        QCOMPARE(ballAfter(project, 4).y, -2.5);
        // The 25th step is the first to pass -80.
        QCOMPARE(ballAfter(project, 60).y, -0.25 * 25 * 26 / 2);
    }

    void aScriptOnOneLinePullsByTheInverseSquare()
    {
        const Project project = pastedIntoBall(
            u"define Feel Pull//run without screen refresh 變數 [N v] 設為 (0) 重複 (清單 [質量 v] 的項目數 "
            u":: list) 次 "
            u"變數 [N v] 改變 (1) // on to the next star 變數 [r. v] 設為 ((清單第 (n) 項項目\\( [位置 v] "
            u"\\) :: list) - (x座標)) "
            u"x 改變 ((item (n) of [質量 v] :: list) / ((r.) * (r.))) end 當 @greenflag 被點擊 Feel Pull");
        QCOMPARE(ballAfter(project, 1).x, -10 + 800.0 / (40 * 40));
    }

    void unreadTextDoesNothingAndSurvivesASave()
    {
        const Project project = pastedIntoBall(
            u"when flag clicked\nchange y by (1)\nrepaet (3)\nchange y by (10)\nend\nchange y by (100)");
        QCOMPARE(ballAfter(project, 5).y, 101);
        const Project reopened = readProject(*writeProject(project), "saved.sb3")->project;
        QCOMPARE(ballAfter(reopened, 5).y, 101);
        const QString saved = sketch(reopened.spriteNamed("Ball")->scripts);
        QVERIFY2(saved.contains("repaet (3)") && saved.contains("motion_changeyby(DY:10)"),
                 qPrintable(saved));
        QVERIFY(reopened.extensions.isEmpty());
    }
};

QTEST_MAIN(PastedScriptsTest)
#include "pasted_scripts_test.moc"
