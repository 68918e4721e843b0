#include "tests/support/engine_comparison.h"

#include "interpreter/editing.h"
#include "interpreter/machine/scheduler.h"

namespace windfall {
namespace {

class BreakingPacer final : public Pacer {
public:
    BreakingPacer(qint64 stepsInTurn, int questionsToBreak, int& questions)
        : m_stepsInTurn(stepsInTurn), m_questionsToBreak(questionsToBreak), m_questions(questions)
    {
    }

    bool allowsPass(int passesInFrame) override { return passesInFrame < 6; }
    bool allowsMoreSteps(qint64 stepsInTurn) override { return stepsInTurn < m_stepsInTurn; }
    bool wantsBreak() override { return ++m_questions % m_questionsToBreak == 0; }

private:
    qint64 m_stepsInTurn;
    int m_questionsToBreak;
    int& m_questions;
};

QString bitsOf(double number)
{
    return QString::number(std::bit_cast<quint64>(number), 16);
}

template <typename Values>
QString bitsOfAll(const Values& values)
{
    QString text;
    for (const Value& value : values) {
        text += bitsOf(value.quickNumber()) + u'/' + QString::number(int(value.code()));
        text += value.isPlain() ? QStringLiteral(" ") : u'/' + value.spelling().right(40) + u' ';
    }
    return text;
}

QString fingerprintOf(const Thread& thread)
{
    QString text = QString("thread %1 is %2 at %3.%4, warp %5, base %6, calls")
                       .arg(thread.id)
                       .arg(int(thread.status))
                       .arg(thread.position.site)
                       .arg(int(thread.position.phase))
                       .arg(int(thread.warps))
                       .arg(thread.base);
    for (const CallFrame& frame : thread.frames)
        text += QString(" %1/%2").arg(frame.call->statement).arg(int(frame.callerWarps));
    return text + ", registers " + bitsOfAll(thread.registers);
}

} // namespace

EngineRun::EngineRun(const Project& project, Engine engine, qint64 stepsInTurn)
    : m_run{.world = World(project), .engine = engine, .random = Random(1)}, m_stepsInTurn(stepsInTurn)
{
    static const auto primitives = std::make_shared<const Primitives>();
    m_run.primitives = primitives;
    m_run.programs.resize(size_t(project.sprites.size()));
    for (int sprite = 0; sprite < project.sprites.size(); ++sprite)
        recompile(m_run, sprite);
    const Outputs none;
    Scheduler(m_run, none).greenFlag();
}

void EngineRun::goOn(int questionsToBreak)
{
    const Outputs none;
    Scheduler scheduler(m_run, none);
    if (!m_run.progress) {
        scheduler.setTime(frameTimeMs(m_run.frame + 1));
        scheduler.beginFrame();
    }
    m_kept = m_run;
    BreakingPacer pacer(m_stepsInTurn, questionsToBreak, m_questions);
    scheduler.continueFrame(pacer);
}

QStringList EngineRun::fingerprint() const
{
    QStringList lines;
    for (const RunState* run : {&m_run, m_kept ? &*m_kept : &m_run}) {
        lines += QString("frame %1, %2 questions, %3 actions, next draw %4, %5")
                     .arg(run->frame)
                     .arg(m_questions)
                     .arg(run->actions)
                     .arg(bitsOf(Random(run->random).next()), run->problems.join(u' '));
        for (const Target* target : run->world.backToFront()) {
            lines += "at " + bitsOf(target->pose.x) + u' ' + bitsOf(target->pose.y) + ", variables "
                     + bitsOfAll(target->variables);
            for (const ValueList& list : target->lists)
                lines += "list " + bitsOfAll(list);
        }
    }
    for (const Thread& thread : m_run.threads)
        lines += fingerprintOf(thread);
    if (m_run.progress && m_run.progress->turn) {
        const Turn& turn = *m_run.progress->turn;
        lines += QString("%1 steps to go for ").arg(turn.stepsToQuestion) + fingerprintOf(turn.thread);
    }
    return lines;
}

QString firstDifferenceOfEngines(const Project& project, int stops, qint64 stepsInTurn)
{
    EngineRun definition(project, Engine::Statements, stepsInTurn);
    std::vector<EngineRun> shortCuts;
    for (const Engine engine : {Engine::Bytecode, Engine::Native, Engine::NativeAtOnce})
        shortCuts.emplace_back(project, engine, stepsInTurn);
    for (int stop = 1; stop <= stops; ++stop) {
        definition.goOn();
        const QStringList expected = definition.fingerprint();
        for (EngineRun& run : shortCuts) {
            run.goOn();
            const QStringList actual = run.fingerprint();
            if (actual == expected)
                continue;
            const qsizetype line = std::ranges::mismatch(actual, expected).in1 - actual.begin();
            return QString("At stop %1, engine %2 has\n%3\nfor\n%4")
                .arg(stop)
                .arg(int(run.state().engine))
                .arg(actual.value(line), expected.value(line));
        }
    }
    return {};
}

} // namespace windfall
