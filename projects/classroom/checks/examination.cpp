#include "projects/classroom/checks/examination.h"

namespace windfall {
namespace {

constexpr int mostFramesInCheck = 30 * 600;
constexpr qsizetype mostObservations = 6;
constexpr qsizetype mostHints = 20;
constexpr QLatin1String cloneSign(" #");

} // namespace

Examination::Examination(const Project& project) : m_project(project) {}

void Examination::reset()
{
    m_result = {};
    m_problem = Problem::None;
    m_problemDetail.clear();
    m_framesRun = 0;
    m_hasMissed = false;
    startFreshRun();
}

void Examination::startFreshRun()
{
    m_trial.emplace(m_project, m_standardPrimitives);
}

Trial& Examination::running()
{
    m_trial->start();
    if (m_trial->isStuck())
        stopFor(Problem::EndlessLoop);
    return *m_trial;
}

QString Examination::cloneName(const QString& sprite, int number)
{
    return sprite + cloneSign + QString::number(number);
}

const Target* Examination::find(const QString& name) const
{
    if (const Target* sprite = m_trial->find(name))
        return sprite;
    const int clone = name.section(cloneSign, -1).toInt();
    return clone > 0 ? m_trial->find(name.section(cloneSign, 0, -2), clone) : nullptr;
}

const Target* Examination::subject(const QString& name)
{
    if (const Target* target = find(name))
        return target;
    const QString sprite = name.contains(cloneSign) ? name.section(cloneSign, 0, -2) : name;
    if (m_trial->find(sprite))
        observe({observed::absent, name});
    else
        stopFor(Problem::MissingSprite, sprite);
    return nullptr;
}

void Examination::observe(const Observation& observation)
{
    if (isOver() || m_result.seen.contains(observation))
        return;
    if (m_result.seen.size() == mostObservations)
        m_result.seen.removeFirst();
    m_result.seen.append(observation);
}

void Examination::addHint(const QString& hint)
{
    if (std::exchange(m_areHintsUsed, false))
        m_result.hints.clear();
    if (m_result.hints.size() < mostHints && !m_result.hints.contains(hint))
        m_result.hints.append(hint);
}

void Examination::miss(const QString& expected)
{
    if (isOver())
        return;
    m_hasMissed = true;
    m_result.expected = expected;
}

void Examination::runFrame()
{
    forgetObservations();
    if (++m_framesRun > mostFramesInCheck)
        stopFor(Problem::EndlessCheck);
    running().runFrame();
    if (m_trial->isStuck())
        stopFor(Problem::EndlessLoop);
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
    CheckResult result = m_hasMissed ? m_result : CheckResult{.passed = !isOver()};
    result.frame = m_trial->frame();
    return result;
}

} // namespace windfall
