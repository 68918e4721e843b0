#include "projects/classroom/checks/ready_made/situation.h"

#include "projects/classroom/checks/silhouette.h"
#include "sprites/touching/touching.h"

namespace windfall {
namespace {

QPointF positionOf(const Target* target)
{
    return target ? QPointF(target->pose.x, target->pose.y) : QPointF();
}

} // namespace

Situation::Situation(Examination& exam, QString sprite, QString other)
    : m_exam(exam), m_sprite(std::move(sprite)), m_other(std::move(other)),
      m_authors(exam.trial().plannedArrangements())
{
}

bool Situation::startOver()
{
    m_exam.startFreshRun();
    if (m_exam.isOver())
        return false;
    m_poseOfFoot.reset();
    for (const Trial::Arrangement& arrangement : std::as_const(m_authors))
        m_exam.trial().arrange(arrangement);
    m_exam.noteMeasured({m_sprite, "y"});
    m_exam.noteMeasured({m_sprite, "y velocity"});
    return !m_exam.isOver();
}

bool Situation::tryDrop(double level, double height, int patience)
{
    // A learner's own start may lie inside the raised ground, which would end the script in its first frame.
    // So in a second try the ground rises only after that.
    for (const bool isGroundLate : {false, true}) {
        if (!startOver())
            return false;
        m_exam.setUp(m_other, "top", isGroundLate ? -stageHeight / 2.0 + 15 : level);
        m_exam.setUp(m_sprite, "bottom", level + height);
        if (isGroundLate) {
            m_exam.running();
            m_exam.setUp(m_other, "top", level);
        }
        if (m_exam.awaitMotion(m_sprite, patience)) {
            m_exam.setUp(m_other, "top", level);
            findSurface();
            return !m_exam.isOver();
        }
        if (m_exam.isOver())
            return false;
    }
    findSurface();
    return false;
}

bool Situation::drop(double level, double height)
{
    if (tryDrop(level, height))
        return true;
    m_exam.missMotion(m_sprite);
    return false;
}

bool Situation::awaitMotion()
{
    if (m_exam.awaitMotion(m_sprite))
        return true;
    m_exam.missMotion(m_sprite);
    return false;
}

bool Situation::step()
{
    m_exam.runFrame();
    return !m_exam.isOver();
}

QPointF Situation::position() const
{
    return positionOf(m_exam.subject(m_sprite));
}

QPointF Situation::otherPosition() const
{
    return positionOf(m_exam.subject(m_other));
}

QPointF Situation::lastStep() const
{
    const Target* target = m_exam.subject(m_sprite);
    return target ? m_exam.running().lastStep(*target) : QPointF();
}

// An outline is costly, and a hidden sprite has none, so the last one serves until the looks change.
double Situation::footBelowPosition()
{
    const Target* target = m_exam.subject(m_sprite);
    if (!target || !target->pose.visible)
        return m_foot;
    Pose looks = target->pose;
    looks.x = looks.y = 0;
    if (std::exchange(m_poseOfFoot, looks) != looks)
        m_foot = target->pose.y - Silhouette(m_exam.world(), *target).bounds().bottom;
    return m_foot;
}

double Situation::height()
{
    return position().y() - footBelowPosition() - m_surface;
}

// The ground may be a hill or have tufts, so the sprite is lowered in a copy of the world until it touches.
void Situation::findSurface()
{
    constexpr int deepest = 120;
    constexpr int stride = 4;
    const Target* target = m_exam.subject(m_sprite);
    const Target* ground = m_exam.subject(m_other);
    if (!target || !ground)
        return;
    World copy = m_exam.world();
    Target& probe = copy.target(target->id);
    const double top = Silhouette(copy, copy.target(ground->id)).bounds().top;
    const auto touchesAt = [&](int depth) {
        copy.moveTo(probe, probe.pose.x, top - depth + footBelowPosition(), World::MovedBy::Hand);
        return touchesSprite(copy, probe, ground->sprite);
    };
    int depth = stride;
    while (depth < deepest && !touchesAt(depth))
        depth += stride;
    if (depth >= deepest)
        depth = 1;
    while (depth > 1 && touchesAt(depth - 1))
        --depth;
    m_surface = top - depth + 1;
}

void Situation::moveBy(QPointF offset)
{
    m_exam.put(m_sprite, position() + offset);
}

void Situation::moveOtherBy(QPointF offset)
{
    m_exam.put(m_other, otherPosition() + offset);
}

bool Situation::miss(const char* expected, const Finding& finding)
{
    m_exam.observe({finding.text, m_sprite, m_other, finding.value, finding.secondValue});
    m_exam.miss({expected, {m_sprite, m_other}});
    return false;
}

bool Situation::missAtHeight(const char* expected)
{
    m_exam.observe({observed::height, m_sprite, m_other, height()});
    m_exam.observe({"y velocity", m_sprite, {}, rise()});
    m_exam.miss({expected, {m_sprite, m_other}});
    return false;
}

} // namespace windfall
