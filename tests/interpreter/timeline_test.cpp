#include "interpreter/timeline.h"
#include "projects/bundled/examples/examples.h"
#include "projects/headless/state_line.h"
#include "tests/support/projects_in_text.h"
#include "tests/support/random_project.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;

namespace {

constexpr int framesPlayed = 70;

// The state line, and the pen, which that line leaves out.
QByteArray fullState(const Runtime& runtime)
{
    const QImage& pen = runtime.world().penLayer().image();
    return *stateLine(runtime) + QByteArray::number(qHashBits(pen.constBits(), size_t(pen.sizeInBytes())));
}

// Plays up to the last frame, and returns the state after each frame played.
QByteArrayList playOn(Timeline& timeline, const InputScript& input, Pacer& pacer,
                      qint64 lastFrame = framesPlayed)
{
    QByteArrayList states;
    for (qint64 frame = timeline.runtime().frame() + 1; frame <= lastFrame; ++frame) {
        for (const ScriptedEvent& scripted : input) {
            if (scripted.frame == frame)
                timeline.apply(scripted.event);
        }
        timeline.beginFrame(frameTimeMs(frame));
        while (!timeline.continueFrame(pacer)) {
        }
        states.append(fullState(timeline.runtime()));
    }
    return states;
}

// As unpredictable as a wall clock.
class ErraticPacer final : public Pacer {
public:
    ErraticPacer(quint32 seed, bool changesWork) : m_random(seed), m_changesWork(changesWork) {}

    bool allowsPass(int passes) override
    {
        return m_changesWork ? m_random.bounded(8) > 0 : Pacer::allowsPass(passes);
    }
    bool allowsMoreSteps(qint64 steps) override
    {
        return m_changesWork ? m_random.bounded(3) > 0 : Pacer::allowsMoreSteps(steps);
    }
    bool wantsBreak() override { return !m_changesWork && m_random.bounded(2) == 0; }
    int msIntoFrame() override { return m_changesWork ? m_random.bounded(3) : 0; }

private:
    QRandomGenerator m_random;
    bool m_changesWork;
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    static void addProjects()
    {
        QTest::addColumn<Project>("project");
        QTest::addColumn<quint32>("seed");
        quint32 seed = 0;
        for (const Example& example : bundledExamples())
            QTest::newRow(qPrintable(example.name)) << *loadExample(example.name) << ++seed;
        while (++seed <= 60)
            QTest::addRow("generated %u", seed) << randomProject(seed) << seed;
    }

private Q_SLOTS:
    void playingOnFromAnyFrameRepeatsTheRun_data() { addProjects(); }
    void playingOnFromAnyFrameRepeatsTheRun()
    {
        QFETCH(Project, project);
        QFETCH(quint32, seed);
        const InputScript input = randomInput(seed, framesPlayed);
        Pacer pacer;
        Timeline timeline(project, {.seed = seed});
        timeline.apply(GreenFlag{});
        const QByteArrayList first = playOn(timeline, input, pacer);
        QRandomGenerator random(seed);
        for (int rewind = 0; rewind < 2; ++rewind) {
            const int frame = random.bounded(1, framesPlayed);
            timeline.seek(frame);
            QCOMPARE(fullState(timeline.runtime()), first[frame - 1]);
            QCOMPARE(playOn(timeline, input, pacer), first.sliced(frame));
        }
    }

    void breaksAndStepsChangeNothing_data() { addProjects(); }
    void breaksAndStepsChangeNothing()
    {
        QFETCH(Project, project);
        QFETCH(quint32, seed);
        const InputScript input = randomInput(seed, framesPlayed);
        Pacer counting;
        Timeline plain(project, {.seed = seed});
        plain.apply(GreenFlag{});
        const QByteArrayList expected = playOn(plain, input, counting, 30);

        ErraticPacer breaking(seed, false);
        Timeline stepped(project, {.seed = seed});
        stepped.apply(GreenFlag{});
        QByteArrayList states;
        for (int frame = 5; frame <= 30; frame += 5) {
            stepped.setStepping(frame % 2 == 0);
            states += playOn(stepped, input, breaking, frame);
        }
        QCOMPARE(states, expected);
    }

    void aReplayRepeatsTheWorkThatTheClockAllowed()
    {
        Timeline timeline(projectOf({"//@ sprite A: hidden", "when flag clicked", "forever", "count", "end",
                                     "", "define count :: warp", "repeat (450)",
                                     "change [n v] by (((days since 2000) - (8766)) * (86400000))", "end"}));
        timeline.apply(GreenFlag{});
        ErraticPacer pacer(7, true);
        const QByteArrayList played = playOn(timeline, {}, pacer);
        QByteArrayList replayed;
        timeline.replay([&](const Runtime& runtime) { replayed.append(fullState(runtime)); });
        QCOMPARE(replayed.sliced(1), played);
    }

    void rewindingKeepsTheScriptsAsTheyAreNow()
    {
        const Project before = projectOf({"when flag clicked", "forever", "change x by (1)", "end"});
        Project after = before;
        after.sprites[1].scripts[0].blocks[1].inputs[0].blocks[0].inputs[0].shadow->field.value = "-2";
        Pacer pacer;
        Timeline timeline(before);
        timeline.apply(GreenFlag{});
        playOn(timeline, {}, pacer, 30);
        timeline.applyEdit(before, after);
        timeline.seek(10);
        QCOMPARE(timeline.lastFrame(), 30);
        playOn(timeline, {}, pacer, 13);
        QCOMPARE(firstPose(timeline.runtime()).x, 4.0);
        QCOMPARE(timeline.lastFrame(), 13);
        timeline.seek(12);
        QCOMPARE(firstPose(timeline.runtime()).x, 6.0);
    }

    void aMinuteOfPenDrawingFits()
    {
        Timeline timeline(projectOf(
            {"when flag clicked", "pen down", "forever", "move (3) steps", "turn right (2) degrees", "end"}));
        timeline.apply(GreenFlag{});
        Pacer pacer;
        for (int frame = 1; frame <= 30 * 61; ++frame) {
            timeline.beginFrame(frameTimeMs(frame));
            timeline.continueFrame(pacer);
        }
        QCOMPARE(timeline.firstFrame(), 0);
        QVERIFY(!timeline.isShortened());
    }

    void soundsThatOnlyTheHistoryHoldsCountAgainstItsLimit()
    {
        constexpr qint64 limit = 6 << 20;
        Timeline timeline(projectOf({"when flag clicked", "forever", "change x by (1)", "end"}), {},
                          {.bytes = limit});
        timeline.apply(GreenFlag{});
        Pacer pacer;
        QByteArrayList songs;
        for (int frame = 1; frame <= 20; ++frame) {
            songs.append(QByteArray(1 << 20, char(frame)));
            const Project before = timeline.runtime().world().snapshot();
            Project after = before;
            after.sprites[1].sounds = {Sound{"song", {songs.last(), "wav", QString::number(frame)}}};
            timeline.applyEdit(before, after);
            playOn(timeline, {}, pacer, frame);
        }
        // The present one, and five old ones.
        QCOMPARE(std::ranges::count(songs, false, &QByteArray::isDetached), 6);
    }

    void recordedFramesCanBeSteppedThroughAgain_data() { addProjects(); }
    void recordedFramesCanBeSteppedThroughAgain()
    {
        QFETCH(Project, project);
        QFETCH(quint32, seed);
        constexpr int frames = 25;
        ErraticPacer erratic(seed, true);
        Timeline timeline(project, {.seed = seed});
        timeline.apply(GreenFlag{});
        const QByteArrayList played = playOn(timeline, randomInput(seed, frames), erratic, frames);
        timeline.seek(0);
        timeline.setStepping(true);
        Pacer counting;
        for (const QByteArray& state : played) {
            QVERIFY(timeline.beginRecordedFrame());
            while (!timeline.continueFrame(counting)) {
            }
            QCOMPARE(fullState(timeline.runtime()), state);
        }
        QVERIFY(!timeline.beginRecordedFrame());
    }

    void aHeavyProjectGetsAShorterHistory()
    {
        Project project = projectOf({"//@ list xs", "when flag clicked", "forever",
                                     "replace item (1) of [xs v] with (timer)", "wait (0) seconds", "end"});
        project.sprites[0].lists[0].items = listOfMany(180'000);
        constexpr qint64 limit = 6 << 20;
        Timeline timeline(project, {}, {.bytes = limit});
        timeline.apply(GreenFlag{});
        Pacer pacer;
        for (int frame = 1; frame <= 200; ++frame) {
            timeline.beginFrame(frameTimeMs(frame));
            timeline.continueFrame(pacer);
            QCOMPARE_LE(timeline.bytesUsed(), limit);
        }
        QVERIFY(timeline.isShortened());
        QCOMPARE_GT(timeline.firstFrame(), 100);
        QCOMPARE_GT(timeline.bytesUsed(), limit / 2);
    }
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
