#include "projects/classroom/checks/examination.h"

#include "projects/classroom/checks/casting.h"
#include "projects/classroom/checks/silhouette.h"

namespace windfall {
namespace {

constexpr int mostFramesInCheck = 30 * 600;
// Counted, so that a heavy project is stopped at the same point on every computer.
constexpr qint64 mostStepsInMarking = 10'000'000;
constexpr qsizetype mostObservations = 6;
constexpr qsizetype mostMeasured = 4;
constexpr qsizetype mostHints = 20;
constexpr QLatin1String cloneSign(" #");

} // namespace

Examination::Examination(const MarkingScheme& scheme, const Project& project, Cast cast)
    : m_scheme(scheme), m_project(project), m_cast(std::move(cast)), m_stepsLeft(mostStepsInMarking)
{
}

void Examination::reset()
{
    m_result = {};
    m_problem = Problem::None;
    m_problemDetail.clear();
    m_framesRun = 0;
    startFreshRun();
}

void Examination::startFreshRun()
{
    requireSeen();
    if (isOver())
        return;
    m_result.measured.clear();
    m_heldAgainstItsWill.clear();
    m_trial.emplace(m_project, m_standardPrimitives, m_stepsLeft);
}

Trial& Examination::running()
{
    m_trial->start();
    if (m_trial->isStuck())
        stopFor(Problem::EndlessLoop);
    return *m_trial;
}

void Examination::runFrame()
{
    if (isOver())
        return;
    forgetObservations();
    if (++m_framesRun > mostFramesInCheck)
        stopFor(Problem::EndlessCheck);
    running().runFrame();
    if (m_trial->isStuck())
        stopFor(Problem::EndlessLoop);
}

QString Examination::cloneName(const QString& sprite, int number)
{
    return sprite + cloneSign + QString::number(number);
}

std::pair<QString, int> Examination::splitCloneName(const QString& name)
{
    const int clone = name.contains(cloneSign) ? name.section(cloneSign, -1).toInt() : 0;
    return clone > 0 ? std::pair(name.section(cloneSign, 0, -2), clone) : std::pair(name, 0);
}

const Target* Examination::lookUp(const QString& name) const
{
    const World& present = m_trial->world();
    const auto numbered = [&](const QString& part, int clone) -> const Target* {
        const Sprite* sprite = spriteCalled(present.project(), m_cast.value(part, part));
        return sprite ? present.cloneNumbered(int(sprite - present.project().sprites.data()), clone)
                      : nullptr;
    };
    if (const Target* sprite = numbered(name, 0))
        return sprite;
    const auto [part, clone] = splitCloneName(name);
    return numbered(part, clone);
}

const Target* Examination::find(const QString& name)
{
    running();
    return lookUp(name);
}

const Target* Examination::subject(const QString& name)
{
    if (const Target* target = find(name))
        return target;
    if (const QString sprite = splitCloneName(name).first; lookUp(sprite))
        observe({observed::absent, name});
    else
        stopFor(Problem::MissingSprite, sprite);
    return nullptr;
}

void Examination::arrange(const QString& name, bool turns,
                          const std::function<void(Trial&, const Target&)>& change)
{
    m_trial->arrange([this, name, turns, change](Trial& trial) {
        const Target* target = lookUp(name);
        if (!target) {
            if (const QString sprite = splitCloneName(name).first; !lookUp(sprite))
                stopFor(Problem::MissingSprite, sprite);
            return;
        }
        change(trial, *target);
        if (const Part* part = m_scheme.part(name); part && part->isStill) {
            trial.apply(SpritePin{target->id, turns});
            if (hasMovingBlocks(trial.world().spriteOf(*target)) && !m_heldAgainstItsWill.contains(name))
                m_heldAgainstItsWill.append(name);
        }
    });
}

void Examination::put(const QString& name, QPointF stagePos)
{
    arrange(name, false, [stagePos](Trial& trial, const Target& target) { trial.move(target, stagePos); });
}

void Examination::setUp(const QString& name, const QString& what, double value)
{
    arrange(name, what == u"direction", [what, value](Trial& trial, const Target& target) {
        const Pose& pose = target.pose;
        if (what == u"direction") {
            trial.turn(target, value);
        } else if (what == u"x" || what == u"y") {
            trial.move(target, what == u"x" ? QPointF(value, pose.y) : QPointF(pose.x, value));
        } else {
            const Bounds box = Silhouette(trial.world(), target).bounds();
            trial.move(target,
                       {pose.x, roundHalfUp(pose.y + value - (what == u"top" ? box.top : box.bottom))});
        }
    });
}

void Examination::setVariable(const QString& name, double value)
{
    bool isThere = false;
    for (const Sprite& sprite : m_project.sprites) {
        for (const Variable& variable : sprite.variables) {
            if (variable.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) != 0)
                continue;
            isThere = true;
            const VariableChange change{sprite.isStage ? SpriteId() : sprite.id, variable.id, value};
            m_trial->arrange([change](Trial& trial) { trial.apply(change); });
        }
    }
    if (isThere)
        return;
    observe({QT_TRANSLATE_NOOP("ReadyMade", "No variable has the name \"%1\"."), name});
    miss(
        {QT_TRANSLATE_NOOP("ReadyMade", "The project has a variable called \"%1\", which the check can set."),
         {name}});
}

bool Examination::awaitMotion(const QString& name, int frames)
{
    constexpr double longestFirstStep = 12;
    noteMeasured({name, "y"});
    bool hasJumped = false;
    for (; frames > 0 && !isOver(); --frames) {
        runFrame();
        const Target* target = subject(name);
        const double step = target ? QLineF({}, m_trial->lastStep(*target)).length() : 0;
        if (step > 0 && step <= longestFirstStep)
            return true;
        if (step > 0)
            m_trial->forgetPath(*target);
        // Two jumps in a row are fast motion, or a place that is kept in a variable.
        if (step > 0 && hasJumped) {
            runFrame();
            return !isOver();
        }
        hasJumped = step > 0;
        if (hasJumped)
            m_trial->arrangeAgain();
    }
    return false;
}

void Examination::missMotion(const QString& name)
{
    observe({QT_TRANSLATE_NOOP("ReadyMade", "After the check had put it in place, %1 did not move."), name});
    miss({QT_TRANSLATE_NOOP("ReadyMade", "%1 moves step by step after the green flag is clicked."), {name}});
}

void Examination::observe(const Observation& observation)
{
    if (isOver() || m_result.seen.contains(observation))
        return;
    if (m_result.seen.size() == mostObservations)
        m_result.seen.removeFirst();
    m_result.seen.append(observation);
}

void Examination::noteMeasured(const Measured& measured)
{
    if (isOver() || m_result.measured.contains(measured))
        return;
    if (m_result.measured.size() == mostMeasured)
        m_result.measured.removeFirst();
    m_result.measured.append(measured);
}

void Examination::widenRange(bool isFirstFrame)
{
    const QStringList ofNoAmount = {observed::touching, observed::speech, observed::absent};
    const bool isOneNumber =
        m_result.seen.size() == 1 && !ofNoAmount.contains(m_result.seen.first().quantity);
    const double value = m_result.seen.value(0).value;
    if (!isOneNumber)
        m_range.reset();
    else if (isFirstFrame || !m_range)
        m_range = {value, value};
    else
        m_range = {std::min(m_range->first, value), std::max(m_range->second, value)};
}

void Examination::observeRange()
{
    if (!m_range || m_result.seen.isEmpty())
        return;
    const Observation last = m_result.seen.first();
    if (roundedText(m_range->first) != roundedText(m_range->second)) {
        observe({observed::range, {}, {}, m_range->first, m_range->second});
        return;
    }
    // It may have landed before the check looked.
    const Target* target = lookUp(last.subject);
    if (last.quantity != u"y velocity" || last.value != 0 || !target)
        return;
    double fastest = 0;
    for (int ago = 0; ago < Trial::rememberedFrames; ++ago)
        fastest = std::max(fastest,
                           (m_trial->positionAgo(*target, ago + 1) - m_trial->positionAgo(*target, ago)).y());
    if (fastest > 0)
        observe({observed::fastestFall, last.subject, {}, fastest});
}

void Examination::addHint(const QString& hint)
{
    if (std::exchange(m_areHintsUsed, false))
        m_result.hints.clear();
    if (!hint.isEmpty() && m_result.hints.size() < mostHints && !m_result.hints.contains(hint))
        m_result.hints.append(hint);
}

QStringList Examination::hiddenSubjects() const
{
    QStringList names;
    for (const Measured& measured : m_result.measured) {
        const Part* part = m_scheme.part(splitCloneName(measured.sprite).first);
        const Target* target = lookUp(measured.sprite);
        if (part && part->isShown && target && m_trial->hides(*target))
            names.append(measured.sprite);
    }
    return names;
}

void Examination::miss(const Expectation& expected)
{
    if (isOver())
        return;
    for (const QString& name : hiddenSubjects())
        observe({observed::hidden, name});
    for (const QString& name : std::as_const(m_heldAgainstItsWill))
        observe({observed::held, name});
    m_result.expected = expected;
}

void Examination::requireSeen()
{
    if (const QStringList names = hiddenSubjects(); !names.isEmpty() && !isOver()) {
        forgetObservations();
        m_result.hints.clear();
        miss({QT_TRANSLATE_NOOP("ReadyMade", "%1 can be seen on the stage."), {names.first()}});
    }
}

void Examination::stopFor(Problem problem, const QString& detail)
{
    if (isOver())
        return;
    m_problem = problem;
    m_problemDetail = detail;
}

CheckResult Examination::result() const
{
    CheckResult result = m_result.expected ? m_result : CheckResult{.passed = !isOver()};
    result.frame = m_trial->frame();
    return result;
}

} // namespace windfall
