#include "projects/coach/inquiry.h"

#include "interpreter/used_keys.h"
#include "sprites/touching/touching.h"

#include <QColor>

namespace windfall::coach {
namespace {

constexpr qint64 usualFrames = 300;
constexpr qint64 workOfUsualRun = 600'000;
constexpr qint64 workOfKeyRuns = 500'000;

void takePose(World& world, Target& target, const Pose& pose)
{
    if (target.pose == pose)
        return;
    world.setCostume(target, pose.costume);
    if (target.isStage())
        return;
    target.pose = pose;
    target.placement.reset();
    target.outline = {};
}

} // namespace

Inquiry::Inquiry(const Project& project, const InputScript& input, qint64 frames)
    : m_project(project), m_outline(project),
      m_workLeft(workOfUsualRun * std::clamp<qint64>(frames / usualFrames, 1, 10)),
      m_run(Rehearsal::of(project, m_outline, input, frames, m_workLeft))
{
    m_workLeft = m_workLeft > 0 ? workOfKeyRuns : 0;
}

QList<int> Inquiry::sprites() const
{
    constexpr qsizetype most = 100;
    QList<int> indices;
    for (int sprite = 1; sprite < m_project.sprites.size() && indices.size() < most; ++sprite) {
        if (!m_outline.liveIn(sprite).isEmpty())
            indices.append(sprite);
    }
    return indices;
}

QList<const VariableUse*> Inquiry::velocities() const
{
    constexpr qsizetype most = 30;
    QList<const VariableUse*> found;
    for (const VariableUse& variable : m_outline.variables()) {
        if (variable.isVelocity() && found.size() < most)
            found.append(&variable);
    }
    return found;
}

QString Inquiry::nameOf(int sprite) const
{
    return sprite == 0 ? QStringLiteral("Stage") : m_project.sprites[sprite].name;
}

const Rehearsal& Inquiry::runWithKey(const QString& key, int heldFrames, const QString& keyBefore)
{
    constexpr int framesBeforeRepeat = 15; // As a keyboard does.
    constexpr int framesAfter = 130;
    const QString name = QStringList{key, QString::number(heldFrames), keyBefore}.join(u'/');
    if (const auto known = m_keyRuns.find(name); known != m_keyRuns.end())
        return known->second;
    InputScript input;
    if (!keyBefore.isEmpty())
        input = {{keyFrame - 40, KeyChange{keyBefore}}, {keyFrame - 10, KeyChange{keyBefore, false}}};
    for (int held = 0; held < heldFrames; held = std::max(held + 1, framesBeforeRepeat))
        input.append({keyFrame + held, KeyChange{key}});
    input.append({keyFrame + heldFrames, KeyChange{key, false}});
    return m_keyRuns[name] = Rehearsal::of(m_project, m_outline, input, keyFrame + framesAfter, m_workLeft);
}

QStringList Inquiry::jumpKeys() const
{
    const QStringList used = keysUsedBy(m_project);
    QStringList keys = {"up arrow", "space", "w"};
    keys.removeIf([&](const QString& key) { return !used.contains(key, Qt::CaseInsensitive); });
    return keys.mid(0, 2);
}

int Inquiry::spriteTestedBy(const Node& test) const
{
    const Sprite* sprite = m_project.spriteNamed(test.typed(u"TOUCHINGOBJECTMENU").value_or(QString()));
    return sprite ? m_project.indexOf(sprite->id) : -1;
}

QString Inquiry::nameTestedBy(const Node& test) const
{
    return spriteTestedBy(test) >= 0 ? nameOf(spriteTestedBy(test))
                                     : test.typed(u"COLOR").value_or(QString());
}

Nodes Inquiry::groundTestsOf(int sprite) const
{
    constexpr qsizetype most = 4;
    Nodes tests;
    QStringList names;
    for (const Node* node : m_outline.liveIn(sprite)) {
        if (!node->isAnyOf({u"sensing_touchingobject", u"sensing_touchingcolor"}) || tests.size() == most)
            continue;
        if (const QString name = nameTestedBy(*node);
            !name.isEmpty() && !names.contains(name) && spriteTestedBy(*node) != sprite) {
            tests.append(node);
            names.append(name);
        }
    }
    return tests;
}

bool Inquiry::hasMoves(int sprite) const
{
    return std::ranges::any_of(m_outline.liveIn(sprite), &Node::isMove);
}

// Null once the allowance for such tries is spent.
Target* Inquiry::placeOnBench(const Rehearsal& run, int frame, int sprite, QPointF place)
{
    if (--m_triesLeft < 0 || frame > run.lastFrame())
        return nullptr;
    World& world = m_bench ? *m_bench : m_bench.emplace(m_project);
    for (int index = 0; index < m_project.sprites.size(); ++index)
        takePose(world, world.original(index), run.at(frame, index).pose);
    Target& target = world.original(sprite);
    world.setVisible(target, true);
    world.moveTo(target, place.x(), place.y(), World::MovedBy::Hand);
    return &target;
}

bool Inquiry::wouldTouch(const Rehearsal& run, int frame, int sprite, int other, QPointF place)
{
    Target* target = placeOnBench(run, frame, sprite, place);
    return target && m_bench && touchesSprite(*m_bench, *target, other);
}

bool Inquiry::wouldTouch(const Rehearsal& run, int frame, const Node& test, QPointF place)
{
    if (const int other = spriteTestedBy(test); other >= 0)
        return wouldTouch(run, frame, test.sprite, other, place);
    constexpr int triesForColour = 4;
    m_triesLeft -= triesForColour;
    Target* target = placeOnBench(run, frame, test.sprite, place);
    return target && m_bench && touchesColour(*m_bench, *target, QColor(nameTestedBy(test)).rgb());
}

const Node* Inquiry::groundAt(const Rehearsal& run, int frame, int sprite, QPointF place)
{
    const Nodes tests = groundTestsOf(sprite);
    const auto found =
        std::ranges::find_if(tests, [&](const Node* test) { return wouldTouch(run, frame, *test, place); });
    return found == tests.end() ? nullptr : *found;
}

void Inquiry::advise(const Node& block, const char* text, const QStringList& words, const Moment& moment)
{
    constexpr qsizetype longestWord = 60;
    Advice advice{.text = text,
                  .words = QStringList{nameOf(block.sprite)} + words,
                  .sprite = nameOf(block.sprite),
                  .block = block.block->id,
                  .frame = moment.frame};
    for (QString& word : advice.words)
        word = word.size() > longestWord ? word.left(longestWord).simplified() + u'…' : word.simplified();
    if (moment.run)
        advice.input = moment.run->input;
    if (moment.run && block.sprite > 0)
        advice.watches.append(Watch::ofMotion(m_project.sprites[block.sprite], Quantity::Y));
    if (const VariableUse* variable = moment.variable) {
        const Sprite& owner = m_project.sprites[variable->owner];
        advice.watches.append(Watch::ofVariable(owner, owner.variables[variable->index]));
    }
    m_advice.append(advice);
}

void Inquiry::adviseOnProject(const char* text)
{
    m_advice.append({.text = text, .sprite = nameOf(m_project.sprites.size() > 1 ? 1 : 0)});
}

} // namespace windfall::coach
