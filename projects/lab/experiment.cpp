#include "projects/lab/experiment.h"

#include "blocks/number_text.h"
#include "interpreter/measuring/curve.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct ExperimentText {
    Q_DECLARE_TR_FUNCTIONS(Experiment)
};

bool actsOn(const Block& block, const Watch& variable, QStringView opcode)
{
    const Field* field = block.field(u"VARIABLE");
    return block.opcode == opcode && field && field->id == variable.variableId;
}

bool setsToTypedNumber(const Block& block, const Watch& variable)
{
    const Input* value = block.input(u"VALUE");
    return actsOn(block, variable, u"data_setvariableto") && value && value->shadow
           && value->blocks.isEmpty();
}

bool isEverChanged(const Project& project, const Watch& variable)
{
    bool isChanged = false;
    for (const Sprite& sprite : project.sprites) {
        forEachBlock(sprite.scripts, [&](const Block& block) {
            isChanged |=
                actsOn(block, variable, u"data_changevariableby")
                || (actsOn(block, variable, u"data_setvariableto") && !setsToTypedNumber(block, variable));
        });
    }
    return isChanged;
}

// A tidy project begins with `set [g] to (9.8)`, which would undo the experiment. So such a block gets the
// new value too: the first under each flag, and for a variable that is only ever set, any outside loops and
// ifs.
Project withStartingValue(Project project, const Watch& variable, double value)
{
    const bool isConstant = !isEverChanged(project, variable);
    for (Sprite& sprite : project.sprites) {
        for (Variable& own : sprite.variables) {
            if (sprite.id == variable.sprite && own.id == variable.variableId)
                own.value = value;
        }
        for (Script& script : sprite.scripts) {
            if (!isConstant && script.blocks.constFirst().opcode != u"event_whenflagclicked")
                continue;
            const auto setting = std::ranges::find_if(
                script.blocks, [&](const Block& block) { return setsToTypedNumber(block, variable); });
            if (setting != script.blocks.end())
                setting->ensureInput("VALUE").shadow = Shadow{"text", {"TEXT", numberToText(value)}};
        }
    }
    return project;
}

double durationOf(const Series& series, const QList<Stretch>& held, bool hasEnded)
{
    Curve curve;
    for (qint64 frame = 0; frame <= series.frames().last; ++frame)
        curve.points.append({double(frame), series.at(frame)});
    curve.held = held;
    const auto movesIn = [&](qint64 frame) { return std::abs(series.at(frame) - series.at(frame - 1)) > 0; };
    for (const Stretch piece : smoothPiecesOf(curve, series.frames())) {
        if (stretchesWhere({piece.first + 1, piece.last}, movesIn).isEmpty())
            continue;
        if (piece.last == series.frames().last)
            return hasEnded ? double(piece.last) : notMeasured;
        // The step that reaches the ground is mostly a short one, which is no part of the piece.
        const double way = series.at(piece.last) - series.at(piece.last - 1);
        return double(piece.last) + int((series.at(piece.last + 1) - series.at(piece.last)) * way > 0);
    }
    const QList<Stretch> moves = stretchesWhere(series.frames(), movesIn);
    return moves.isEmpty() ? notMeasured : double(moves.first().last);
}

} // namespace

QList<double> Experiment::values() const
{
    const double steps = std::floor(std::abs((to - from) / step) + 1e-9);
    if (!(steps < mostRuns))
        return {};
    QList<double> all;
    for (int index = 0; index <= int(steps); ++index) // So that three steps of 0.1 make 0.3.
        all.append(QString::number(std::min(from, to) + index * std::abs(step), 'g', 12).toDouble());
    return all;
}

Dimension Experiment::dimension() const
{
    return outcome == Outcome::Duration ? Dimension::Time : dimensionOf(observed.quantity);
}

QString Experiment::outcomeLabel() const
{
    //: %1 is something like "Ball: y".
    const std::array labels = {ExperimentText::tr("%1 at the end"), ExperimentText::tr("%1 at its highest"),
                               ExperimentText::tr("%1 at its lowest"),
                               ExperimentText::tr("time until %1 stops or bounces")};
    return labels.at(size_t(outcome)).arg(observed.label());
}

ExperimentRunner::ExperimentRunner(Project project, Experiment experiment, const EnergyBasis& basis)
    : m_project(std::move(project)), m_experiment(std::move(experiment)), m_units{.energy = basis},
      m_values(m_experiment.values())
{
    m_experiment.results.clear();
}

Runtime& ExperimentRunner::presentRun()
{
    if (m_run)
        return *m_run;
    const Watch& observed = m_experiment.observed;
    m_run.emplace(withStartingValue(m_project, m_experiment.variable, m_values[m_experiment.results.size()]));
    m_run->apply(GreenFlag{});
    QList<Watch> followed = {observed};
    if (const Sprite* sprite = m_project.sprite(observed.sprite); sprite && observed.needsGravity())
        followed += distancesFrom(*sprite, m_project);
    m_recording = Recording(followed);
    return *m_run;
}

void ExperimentRunner::work(Pacer& pacer)
{
    const qint64 lastFrame = qRound64(m_experiment.seconds * Units::framesPerSecond);
    while (!isDone()) {
        Runtime& run = presentRun();
        if (!run.isInFrame())
            run.beginFrame(frameTimeMs(run.frame() + 1));
        if (!run.continueFrame(pacer))
            return;
        m_recording.record(run.frame(), run.world());
        if (run.frame() >= lastFrame || run.isIdle()) {
            m_experiment.results.append({m_values[m_experiment.results.size()], outcomeOf(run)});
            m_run.reset();
        }
        if (pacer.wantsBreak())
            return;
    }
}

double ExperimentRunner::outcomeOf(const Runtime& run) const
{
    const Watch& observed = m_experiment.observed;
    Series series = m_recording.series(observed, m_recording.frames(), m_units);
    if (m_experiment.outcome == Experiment::Outcome::Duration)
        return durationOf(series, m_recording.heldByEdge(observed, series.frames()), run.isIdle());
    std::erase_if(series.values, [](double value) { return std::isnan(value); });
    if (series.values.empty())
        return notMeasured;
    if (m_experiment.outcome == Experiment::Outcome::Last)
        return series.values.back();
    const auto [lowest, highest] = std::ranges::minmax(series.values);
    return m_experiment.outcome == Experiment::Outcome::Highest ? highest : lowest;
}

} // namespace windfall
