#include "projects/classroom/checks/checker.h"

#include "projects/classroom/checks/casting.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/checks/examination.h"
#include "sprites/drawing/stage_painter.h"

#include "projects/classroom/block_pattern.h"
#include <QBuffer>

namespace windfall {
namespace {

// A check's own script must end too, and never waits for a screen.
class CheckBudget final : public Pacer {
public:
    bool allowsPass(int passesInFrame) override { return spend(1) && Pacer::allowsPass(passesInFrame); }
    bool allowsMoreSteps(qint64) override { return spend(1); }
    bool spend(int amount) { return (m_left -= amount) > 0; }

private:
    int m_left = 200'000;
};

// The check's script starts with the green flag, and the others not at all.
Project projectForCheck(Sprite checker, const Check& check)
{
    for (Script& script : checker.scripts) {
        Block& hat = script.blocks.first();
        if (hat.id == check.hat)
            hat = {.id = hat.id, .opcode = "event_whenflagclicked"};
    }
    checker.scripts.removeIf([&](const Script& script) {
        return script.id() != check.hat && script.blocks.first().opcode != u"procedures_definition";
    });
    return projectAround(checker);
}

// Each becomes a plain hint, which is empty if the project already has what it would suggest.
Sprite withHintsSettled(Sprite checker, const Project& project)
{
    changeBlocks(
        checker.scripts, [](const Block& block) { return block.opcode == hintUnlessOpcode; },
        [&](Block& hint) {
            const Stack pattern = hint.ensureInput("SUBSTACK").blocks;
            hint.opcode = "checks_hint";
            hint.inputs.removeIf([](const Input& input) { return input.name == u"SUBSTACK"; });
            if (countLike(pattern, project) > 0)
                hint.ensureInput("TEXT") = {"TEXT", Shadow{"text", {"TEXT"}}};
        });
    return checker;
}

class CheckRunner {
public:
    CheckRunner(const MarkingScheme& scheme, const Project& project, const Cast& cast)
        : m_checker(withHintsSettled(scheme.checker, project)), m_examination(scheme, project, cast)
    {
        registerCheckCommands(*m_primitives, m_examination);
        registerCheckReporters(*m_primitives, m_examination);
    }

    Examination& run(const Check& check)
    {
        m_examination.reset();
        Runtime script(projectForCheck(m_checker, check), {.primitives = m_primitives});
        script.apply(GreenFlag{});
        CheckBudget budget;
        while (script.isRunning() && !m_examination.isOver() && budget.spend(1)) {
            script.beginFrame(frameTimeMs(script.frame() + 1));
            while (!script.continueFrame(budget)) {
            }
        }
        if (script.isRunning())
            m_examination.stopFor(Problem::EndlessCheck);
        m_examination.requireSeen();
        return m_examination;
    }

private:
    Sprite m_checker;
    Examination m_examination;
    std::shared_ptr<Primitives> m_primitives = std::make_shared<Primitives>(checkCatalogue());
};

QByteArray smallStagePng(const World& world)
{
    constexpr int quickCompression = 80;
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    stagePicture(world, QSize(stageWidth, stageHeight) / 2).save(&png, "PNG", quickCompression);
    return png.data();
}

Verdict checkWithCast(const MarkingScheme& scheme, const Project& project, const Cast& cast,
                      StagePicture picture)
{
    const QList<Check> checks = checksIn(scheme.checker);
    Verdict verdict{.results = QList<CheckResult>(checks.size()), .cast = cast};
    CheckRunner runner(scheme, project, cast);
    std::optional<World> pictured;
    bool hasMissed = false;
    for (qsizetype index = 0; index < checks.size(); ++index) {
        Examination& examination = runner.run(checks[index]);
        verdict.results[index] = examination.result();
        const bool isFirstMiss = !verdict.results[index].passed && !std::exchange(hasMissed, true);
        if (picture == StagePicture::With && (index == 0 || isFirstMiss))
            pictured.emplace(examination.trial().world());
        if (verdict.problem == Problem::None) {
            verdict.problem = examination.problem();
            const bool isCheckAtFault = verdict.problem == Problem::EndlessCheck;
            verdict.detail = isCheckAtFault ? checks[index].name : examination.problemDetail();
        }
        if (examination.problem() == Problem::EndlessLoop)
            break;
    }
    if (pictured)
        verdict.picture = smallStagePng(*pictured);
    return verdict;
}

} // namespace

Verdict checkProject(const MarkingScheme& scheme, const Project& project, StagePicture picture)
{
    return verdictOfBestCast(scheme, project,
                             [&](const Cast& cast) { return checkWithCast(scheme, project, cast, picture); });
}

std::unique_ptr<Timeline> replayCheck(const MarkingScheme& scheme, qsizetype check, const Project& project,
                                      const Cast& cast)
{
    CheckRunner runner(scheme, project, cast);
    return runner.run(checksIn(scheme.checker).at(check)).running().takeTimeline();
}

} // namespace windfall
