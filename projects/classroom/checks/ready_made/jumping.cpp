#include "projects/classroom/checks/ready_made/landing.h"
#include "projects/classroom/checks/ready_made/ready_made.h"

namespace windfall {
namespace {

constexpr double clearOfGround = 8;
constexpr int longestFlight = 500;

class JumpTrial {
public:
    JumpTrial(Examination& exam, const QString& sprite, const QString& ground, QString key)
        : m_situation(exam, sprite, ground), m_key(std::move(key))
    {
    }

    // From a little above, so that its fall shows when the script has got going.
    bool standOn(double level)
    {
        constexpr double dropHeight = 30;
        m_hasJumped = false;
        if (!m_situation.tryDrop(level, dropHeight)) {
            if (m_situation.exam().isOver())
                return false;
            m_situation.moveBy({0, -m_situation.height() - 1}); // It has gravity only while it jumps.
        }
        return settle();
    }

    bool jumpAndLand() { return takeOff() && followUp() && settle(); }

    enum class Pressing { Held, Hammered, Tapped };

    bool tryInAir(Pressing pressing)
    {
        if (!takeOff())
            return false;
        // The check keeps the sprite aloft, so that a script cannot just wait for as long as a jump takes.
        constexpr int framesAloft = 70;
        constexpr double fastestAloft = 45;
        bool hasSlowed = false;
        double before = m_situation.rise();
        for (int frame = 0; frame < longestFlight; ++frame) {
            if (pressing == Pressing::Tapped && frame < framesAloft && before < 0 && before > -fastestAloft
                && m_situation.height() < 60)
                m_situation.moveBy({0, 90});
            const double height = m_situation.height();
            if (before < 0 && height + 2 * before < clearOfGround)
                return true;
            press(pressing, frame);
            if (!m_situation.step())
                return false;
            const double rise = m_situation.rise();
            const double slack = std::max(0.5, 0.1 * std::abs(before));
            if (hasSlowed && rise > 0 && rise > before + slack) {
                return m_situation.miss(
                    QT_TRANSLATE_NOOP("ReadyMade", "In the air, the key does not make %1 jump again."),
                    {QT_TRANSLATE_NOOP("ReadyMade",
                                       "%1 was %3 steps above %2, and the key sent it up by %4."),
                     std::round(height), rise});
            }
            // Frames without a move are waits between steps.
            hasSlowed = hasSlowed || (rise != 0 && rise < before - slack);
            before = rise != 0 ? rise : before;
        }
        return m_situation.missAtHeight(
            QT_TRANSLATE_NOOP("ReadyMade", "%1 comes down again, however the key is pressed."));
    }

private:
    void setKey(bool isDown) { m_situation.exam().running().setKey(m_key, isDown); }

    void press(Pressing pressing, int frame)
    {
        if (pressing == Pressing::Hammered)
            setKey(false);
        if (pressing != Pressing::Held)
            setKey(pressing == Pressing::Hammered || frame % 4 >= 2);
    }

    bool settle()
    {
        constexpr int framesOfRest = 24;
        return awaitLanding(m_situation, Landing::Anyhow, framesOfRest);
    }

    // It leaves the key down.
    bool takeOff()
    {
        constexpr int framesToAnswer = 45;
        constexpr double leastJump = 5;
        const double rest = m_situation.height();
        double highest = 0;
        setKey(true);
        m_risingFrames = 0;
        for (int frame = 0; frame < framesToAnswer && highest <= leastJump; ++frame) {
            if (!m_situation.step())
                return false;
            highest = std::max(highest, m_situation.height() - std::max(rest, 0.0));
            m_risingFrames += m_situation.rise() > 0 ? 1 : 0;
        }
        m_risingFrames = std::min(m_risingFrames, 2);
        const char* finding =
            std::exchange(m_hasJumped, true)
                ? QT_TRANSLATE_NOOP("ReadyMade",
                                    "%1 jumped once. At the next press it rose %3 steps at most.")
                : QT_TRANSLATE_NOOP("ReadyMade",
                                    "The check moved %2 and held the key down. %1 rose %3 steps at most.");
        return highest > leastJump
               || m_situation.miss(
                   QT_TRANSLATE_NOOP("ReadyMade", "%1 jumps when the key is pressed, wherever %2 is."),
                   {finding, std::round(highest)});
    }

    bool followUp()
    {
        constexpr int leastRisingFrames = 3;
        setKey(false);
        const double firstRise = m_situation.rise();
        for (int frame = 0; frame < longestFlight && m_situation.rise() >= 0; ++frame) {
            if (!m_situation.step())
                return false;
            m_risingFrames += m_situation.rise() > 0 ? 1 : 0;
        }
        // One that stops rising when the key is let go has had little time.
        constexpr double longestLoneStep = 20;
        return m_risingFrames >= leastRisingFrames || firstRise <= longestLoneStep
               || m_situation.miss(
                   QT_TRANSLATE_NOOP("ReadyMade", "%1 rises smoothly in a jump."),
                   {QT_TRANSLATE_NOOP("ReadyMade", "%1 went up %3 steps in a single frame."), firstRise});
    }

    Situation m_situation;
    QString m_key;
    int m_risingFrames = 0;
    bool m_hasJumped = false;
};

} // namespace

void expectJump(BlockCall& call, Examination& exam)
{
    constexpr double lowGround = -130;
    constexpr double highGround = -60;
    JumpTrial trial(exam, call.text(0), call.text(2), call.text(3));
    if (call.is(1, u"from")) {
        if (trial.standOn(lowGround) && trial.jumpAndLand() && trial.jumpAndLand()
            && trial.standOn(highGround))
            trial.jumpAndLand();
        return;
    }
    using Pressing = JumpTrial::Pressing;
    for (const Pressing pressing : {Pressing::Held, Pressing::Hammered, Pressing::Tapped}) {
        if (!trial.standOn(lowGround) || !trial.tryInAir(pressing))
            return;
    }
}

} // namespace windfall
