#include "tests/support/playthrough.h"

#include "projects/bundled/examples/examples.h"

namespace windfall {
namespace {

Project loadedOrFatal(const QString& example)
{
    const Result<Project> project = loadExample(example);
    if (!project)
        qFatal("%s", qPrintable(project.error().message));
    return *project;
}

template <typename T>
const T& foundOrFatal(const T* found, const QString& name)
{
    if (!found)
        qFatal("The example has no \"%s\".", qPrintable(name));
    return *found;
}

} // namespace

Playthrough::Playthrough(const QString& example) : Playthrough(loadedOrFatal(example)) {}

Playthrough::Playthrough(const Project& changedExample) : m_runtime(changedExample)
{
    m_runtime.setOutputs({.onSpeech = [this](const Sprite&, const QString& text) { m_said.append(text); }});
    apply(GreenFlag{});
}

void Playthrough::step(int frames)
{
    for (int frame = 0; frame < frames; ++frame)
        m_runtime.runFrame(frameTimeMs(m_runtime.frame() + 1));
}

void Playthrough::hold(const QString& key, int frames)
{
    press(key);
    step(frames);
    release(key);
}

void Playthrough::click(QPointF stagePos)
{
    apply(MouseChange{stagePos, true});
    step();
    apply(MouseChange{stagePos, false});
    step();
}

QList<double> Playthrough::heights(const QString& name, int frames)
{
    QList<double> heights;
    for (int frame = 0; frame < frames; ++frame) {
        step();
        heights.append(place(name).y());
    }
    return heights;
}

const Target& Playthrough::sprite(const QString& name) const
{
    const World& world = m_runtime.world();
    return name == "Stage" ? world.stage() : foundOrFatal(world.spriteNamed(name), name);
}

QPointF Playthrough::place(const QString& name) const
{
    return {sprite(name).pose.x, sprite(name).pose.y};
}

void Playthrough::put(const QString& name, QPointF stagePos)
{
    apply(SpriteDrag{.target = sprite(name).id, .stagePos = stagePos, .isHeld = true});
    apply(SpriteDrag{.target = sprite(name).id, .stagePos = stagePos, .isHeld = false});
}

double Playthrough::number(const QString& owner, const QString& variable) const
{
    return foundOrFatal(m_runtime.world().variableNamed(sprite(owner), variable), variable).toNumber();
}

QPointF Playthrough::pair(const QString& owner, const QString& x, const QString& y) const
{
    return {number(owner, x), number(owner, y)};
}

void Playthrough::set(const QString& owner, const QString& variable, double value)
{
    const Sprite& holder = m_runtime.world().spriteOf(sprite(owner));
    const auto found = std::find_if(holder.variables.begin(), holder.variables.end(),
                                    [&](const Variable& each) { return each.name == variable; });
    const QString id = foundOrFatal(found == holder.variables.end() ? nullptr : &*found, variable).id;
    apply(VariableChange{.sprite = holder.isStage ? SpriteId() : holder.id, .id = id, .value = value});
}

QList<double> Playthrough::list(const QString& name) const
{
    const QList<List> lists = m_runtime.world().snapshot().stage().lists;
    const auto found = std::ranges::find(lists, name, &List::name);
    QList<double> numbers;
    for (const Value& item : foundOrFatal(found == lists.end() ? nullptr : &*found, name).items)
        numbers.append(item.toNumber());
    return numbers;
}

} // namespace windfall
