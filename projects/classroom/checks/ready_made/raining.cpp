#include "projects/classroom/checks/ready_made/fall.h"
#include "projects/classroom/checks/ready_made/ready_made.h"
#include "projects/classroom/checks/ready_made/situation.h"

namespace windfall {
namespace {

// Follows all the clones of a sprite that can be seen.
class RainWatch {
public:
    RainWatch(Examination& exam, const QString& sprite) : m_situation(exam, sprite), m_exam(exam) {}

    enum class Wanted { Together, OwnSpeeds, SpeedingUp };

    void expect(Wanted wanted)
    {
        constexpr int framesAfterFirstFall = 200;
        m_wanted = wanted;
        m_exam.startFreshRun();
        for (int frame = 0, lastFrame = Examination::framesOfPatience; frame < lastFrame; ++frame) {
            const bool hadBegun = m_mostAtOnce > 0;
            if (!m_situation.step() || !lookAtFrame(frame))
                return;
            if (!hadBegun && m_mostAtOnce > 0)
                lastFrame = frame + framesAfterFirstFall;
        }
        if (m_mostAtOnce < 2) {
            m_situation.miss(
                QT_TRANSLATE_NOOP("ReadyMade", "Several clones of %1 can be seen falling at once."),
                {QT_TRANSLATE_NOOP("ReadyMade", "The most clones of %1 that fell at once was %3."),
                 double(m_mostAtOnce)});
        } else if (wanted != Wanted::Together && m_widestSpread < 0.05) {
            m_situation.miss(
                ownSpeeds, {QT_TRANSLATE_NOOP("ReadyMade", "All the clones of %1 fell at the same speed.")});
        } else if (wanted == Wanted::SpeedingUp && m_fallsJudged == 0) {
            m_situation.miss(speedingUp,
                             {QT_TRANSLATE_NOOP("ReadyMade", "No clone of %1 fell all the way.")});
        }
    }

private:
    static constexpr const char* ownSpeeds =
        QT_TRANSLATE_NOOP("ReadyMade", "Each clone of %1 has a speed of its own, which no other disturbs.");
    static constexpr const char* speedingUp = QT_TRANSLATE_NOOP(
        "ReadyMade", "Each clone of %1 starts slowly and speeds up evenly, however many there are.");

    struct Drop {
        Fall fall;
        double last = 0;
        double slowedFrom = 0; // Until it is known whether that was its last step.
        double firstGain = 0;
        int still = 0;
    };

    bool lookAtFrame(int frame)
    {
        const Target* original = m_exam.subject(m_situation.sprite());
        if (!original)
            return false;
        QList<double> speeds;
        QSet<int> falling;
        for (const TargetId id : m_exam.world().clonesOf(original->sprite)) {
            const Target& clone = m_exam.world().target(id);
            const double drop = -m_exam.running().lastStep(clone).y();
            if (!canBeSeen(clone) || drop < 0 || (drop == 0 && !m_drops.contains(clone.cloneNumber)))
                continue;
            Drop& known = m_drops[clone.cloneNumber];
            known.still = drop > 0 ? 0 : known.still + 1;
            if (known.still < 10)
                falling.insert(clone.cloneNumber);
            if (drop > 0 && !addStep(clone.cloneNumber, frame, drop))
                return false;
            if (drop > 0)
                speeds.append(drop);
        }
        m_mostAtOnce = std::max(m_mostAtOnce, speeds.size());
        if (!speeds.isEmpty())
            m_widestSpread = std::max(m_widestSpread, std::ranges::max(speeds) - std::ranges::min(speeds));
        return std::ranges::all_of(m_drops.keys(),
                                   [&](int clone) { return falling.contains(clone) || endFall(clone); });
    }

    bool addStep(int clone, int frame, double step)
    {
        Drop& drop = m_drops[clone];
        const double gain = step - drop.last;
        if (m_wanted != Wanted::Together && drop.slowedFrom > 0) {
            return miss(
                clone, ownSpeeds,
                {QT_TRANSLATE_NOOP("ReadyMade", "%1 slowed down in the air, from %3 steps a frame to %4."),
                 drop.slowedFrom, drop.last});
        }
        if (drop.fall.stepCount() == 2)
            drop.firstGain = gain;
        if (m_wanted == Wanted::SpeedingUp && drop.firstGain > 0 && gain > drop.firstGain * 1.7 + 0.05) {
            return miss(clone, speedingUp,
                        {QT_TRANSLATE_NOOP(
                             "ReadyMade", "The speed of %1 grew by %3 in a frame at first, and later by %4."),
                         drop.firstGain, gain});
        }
        // The first step may be the one to its start.
        if (drop.fall.stepCount() > 1 && step < drop.last * 0.85)
            drop.slowedFrom = drop.last;
        drop.last = step;
        drop.fall.add(frame, step);
        return true;
    }

    bool endFall(int clone)
    {
        constexpr double shortestFall = 100;
        const Fall fall = m_drops.take(clone).fall;
        if (m_wanted != Wanted::SpeedingUp || fall.distance() < shortestFall || fall.stepCount() < 2)
            return true;
        ++m_fallsJudged;
        return fall.speedsUp()
               || miss(clone, speedingUp,
                       {QT_TRANSLATE_NOOP("ReadyMade", "%1 fell %3 steps a frame at first, and %4 at most."),
                        fall.firstSpeed(), fall.topSpeed()});
    }

    bool miss(int clone, const char* expected, const Finding& finding)
    {
        const QString name = Examination::cloneName(m_situation.sprite(), clone);
        m_exam.noteMeasured({name, "y velocity"});
        m_exam.observe({finding.text, name, {}, finding.value, finding.secondValue});
        m_exam.miss({expected, {m_situation.sprite()}});
        return false;
    }

    Situation m_situation;
    Examination& m_exam;
    Wanted m_wanted = Wanted::Together;
    QMap<int, Drop> m_drops; // By the clone's number.
    qsizetype m_mostAtOnce = 0;
    double m_widestSpread = 0;
    int m_fallsJudged = 0;
};

} // namespace

void expectFallingClones(BlockCall& call, Examination& exam)
{
    using Wanted = RainWatch::Wanted;
    RainWatch(exam, call.text(0))
        .expect(call.is(1, u"several at once")     ? Wanted::Together
                : call.is(1, u"faster and faster") ? Wanted::SpeedingUp
                                                   : Wanted::OwnSpeeds);
}

} // namespace windfall
