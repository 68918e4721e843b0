#include "interpreter/editing.h"

#include "interpreter/machine/positions.h"
#include "interpreter/machine/scheduler.h"

namespace windfall {
namespace {

template <typename Declaration>
bool declareAlike(const QList<Declaration>& a, const QList<Declaration>& b)
{
    return std::ranges::equal(a, b,
                              [](const auto& x, const auto& y) { return x.id == y.id && x.name == y.name; });
}

bool haveSameNames(const Sprite& a, const Sprite& b)
{
    return declareAlike(a.variables, b.variables) && declareAlike(a.lists, b.lists);
}

// A thread that has finished needs only its script, whose hat can still restart it in its place.
bool followRecompile(Thread& thread, const Program& from, const Program& to)
{
    if (thread.status != Thread::Status::Done)
        return relocate(thread, from, to);
    const std::optional<int> routine = findRoutine(to, from.routines[size_t(thread.routine)].topBlock);
    thread.routine = routine.value_or(0);
    thread.frames.clear(); // They point into the old program.
    return routine.has_value();
}

void endForGood(Thread& thread)
{
    thread = {.id = thread.id, .status = Thread::Status::Done, .isKilled = true};
}

void relocateThreads(RunState& run, int sprite, const Program& from, const Program& to)
{
    Turn* turn = run.progress && run.progress->turn ? &*run.progress->turn : nullptr;
    const auto move = [&](Thread& thread) {
        if (thread.target == noTarget || run.world.target(thread.target).sprite != sprite)
            return;
        if (!followRecompile(thread, from, to))
            endForGood(thread);
    };
    if (turn)
        move(turn->thread);
    for (Thread& thread : run.threads) {
        // The list holds only a shell of the thread whose turn it is.
        if (!turn || thread.id != turn->thread.id)
            move(thread);
        else if (turn->thread.target == noTarget)
            endForGood(thread);
        else
            thread.routine = turn->thread.routine;
    }
}

} // namespace

CompileContext compileContext(const RunState& run, int sprite)
{
    const Project& project = run.world.project();
    return {project.sprites[sprite], project.stage(), run.primitives, run.isStepping};
}

void recompile(RunState& run, int sprite)
{
    const CompileContext context = compileContext(run, sprite);
    const Scripts scripts = context.sprite.scripts + run.paletteScripts.value(context.sprite.id);
    std::shared_ptr<const Program>& program = run.programs[size_t(sprite)];
    const auto old =
        std::exchange(program, std::make_shared<const Program>(compileScripts(context, scripts)));
    if (old)
        relocateThreads(run, sprite, *old, *program);
}

void applyEditToRun(RunState& run, const Outputs& outputs, const Project& before, const Project& after)
{
    const Project old = run.world.project();
    for (const TargetId id : run.world.layers().runOrder()) {
        const Target& target = run.world.target(id);
        if (!target.isStage() && !after.sprite(old.sprites[target.sprite].id))
            Scheduler(run, outputs).forget(id);
    }
    run.world.applyEdit(before, after);

    const Project& project = run.world.project();
    const bool stageNamesChanged = !haveSameNames(old.stage(), project.stage());
    const auto oldPrograms =
        std::exchange(run.programs, decltype(run.programs)(size_t(project.sprites.size())));
    for (int index = 0; index < project.sprites.size(); ++index) {
        const Sprite& now = project.sprites[index];
        const int oldIndex = index == 0 ? 0 : old.indexOf(now.id);
        if (oldIndex >= 0)
            run.programs[size_t(index)] = oldPrograms[size_t(oldIndex)];
        if (oldIndex < 0 || stageNamesChanged || old.sprites[oldIndex].scripts != now.scripts
            || !haveSameNames(old.sprites[oldIndex], now))
            recompile(run, index);
    }
}

void toggleStack(RunState& run, const Outputs& outputs, const StackClick& click)
{
    const int sprite = run.world.project().indexOf(click.sprite);
    if (sprite < 0 || click.blocks.isEmpty())
        return;
    const BlockId& top = click.blocks.first().id;
    const Scripts& own = run.world.project().sprites[sprite].scripts;
    if (std::ranges::find(own, top, &Script::id) == own.end()) {
        constexpr int mostPaletteScriptsKept = 16;
        const BlockSpec* spec = run.primitives->catalogue().find(click.blocks.first().opcode);
        if (spec && spec->shape == Shape::Hat)
            return;
        Scripts& palette = run.paletteScripts[click.sprite];
        palette.removeIf([&](const Script& script) { return script.id() == top; });
        palette.append({.blocks = click.blocks});
        if (palette.size() > mostPaletteScriptsKept)
            palette.removeFirst();
        recompile(run, sprite);
    }
    Scheduler(run, outputs)
        .toggleScript(run.world.original(sprite).id, *findRoutine(*run.programs[size_t(sprite)], top));
}

bool runAlike(const Project& a, const Project& b)
{
    return std::ranges::equal(a.sprites, b.sprites, [](const Sprite& x, const Sprite& y) {
        return x.id == y.id && x.name == y.name && x.costumes == y.costumes && x.sounds == y.sounds
               && std::ranges::equal(x.scripts, y.scripts, {}, &Script::blocks, &Script::blocks);
    });
}

} // namespace windfall
