#include "projects/classroom/checks/verdict.h"

#include <QCoreApplication>
#include <QDataStream>

namespace windfall {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(Verdict)
};

} // namespace

Verdict Verdict::ofProblem(qsizetype checks, Problem problem, const QString& detail)
{
    return {.results = QList<CheckResult>(checks), .problem = problem, .detail = detail};
}

bool Verdict::isJudged() const
{
    return problem == Problem::None || problem == Problem::MissingSprite || problem == Problem::EndlessLoop;
}

bool Verdict::meetsConditions(const QList<Check>& checks) const
{
    for (qsizetype index = 0; index < checks.size(); ++index) {
        if (checks[index].isCondition && !results.value(index).passed)
            return false;
    }
    return true;
}

double Verdict::marksFor(const QList<Check>& checks, qsizetype index) const
{
    return results.value(index).passed && meetsConditions(checks) ? checks[index].marks : 0;
}

double Verdict::score(const QList<Check>& checks) const
{
    double total = 0;
    for (qsizetype index = 0; index < checks.size(); ++index)
        total += marksFor(checks, index);
    return total;
}

bool Verdict::isPerfect() const
{
    return !results.isEmpty() && std::ranges::all_of(results, &CheckResult::passed);
}

qsizetype Verdict::checkToExplain(const QList<Check>& checks) const
{
    for (const bool isCondition : {true, false}) {
        for (qsizetype index = 0; index < checks.size(); ++index) {
            if (checks[index].isCondition == isCondition && !results.value(index).passed)
                return index;
        }
    }
    return 0;
}

QStringList Verdict::remarks() const
{
    return problem == Problem::None ? warnings : QStringList{problemText()} + warnings;
}

QString Verdict::problemText() const
{
    switch (problem) {
    case Problem::None:
        return {};
    case Problem::Unreadable:
        return detail;
    case Problem::MissingSprite:
        return VerdictText::tr(
                   "There is no sprite called \"%1\". Give that name to the sprite that the task is about.")
            .arg(detail);
    case Problem::EndlessLoop:
        return VerdictText::tr("A loop that runs without screen refresh never ends, or takes far too long. "
                               "Make sure that it can stop.");
    case Problem::EndlessCheck:
        return VerdictText::tr("The check \"%1\" did not finish.").arg(detail);
    case Problem::OutOfTime:
        return VerdictText::tr("The project took too long to run. Look for a loop that never ends.");
    case Problem::OutOfMemory:
        return VerdictText::tr(
            "The project used too much memory. Look for a list or a text that grows for ever.");
    case Problem::Crash:
        break;
    }
    return VerdictText::tr("Windfall could not finish checking this project.");
}

QDataStream& operator<<(QDataStream& stream, const Observation& seen)
{
    return stream << seen.quantity << seen.subject << seen.other << seen.value << seen.secondValue;
}

QDataStream& operator>>(QDataStream& stream, Observation& seen)
{
    return stream >> seen.quantity >> seen.subject >> seen.other >> seen.value >> seen.secondValue;
}

QDataStream& operator<<(QDataStream& stream, const Measured& measured)
{
    return stream << measured.sprite << measured.quantity;
}

QDataStream& operator>>(QDataStream& stream, Measured& measured)
{
    return stream >> measured.sprite >> measured.quantity;
}

QDataStream& operator<<(QDataStream& stream, const CheckResult& result)
{
    stream << result.passed << result.seen << result.measured << result.hints << result.frame
           << result.expected.has_value();
    return result.expected ? stream << result.expected->text << result.expected->names : stream;
}

QDataStream& operator>>(QDataStream& stream, CheckResult& result)
{
    bool isMiss = false;
    stream >> result.passed >> result.seen >> result.measured >> result.hints >> result.frame >> isMiss;
    if (isMiss) {
        Expectation& expected = result.expected.emplace();
        stream >> expected.text >> expected.names;
    }
    return stream;
}

QDataStream& operator<<(QDataStream& stream, const Verdict& verdict)
{
    return stream << verdict.problem << verdict.detail << verdict.picture << verdict.warnings << verdict.cast
                  << verdict.learner << verdict.results << verdict.advice;
}

QDataStream& operator>>(QDataStream& stream, Verdict& verdict)
{
    return stream >> verdict.problem >> verdict.detail >> verdict.picture >> verdict.warnings >> verdict.cast
           >> verdict.learner >> verdict.results >> verdict.advice;
}

} // namespace windfall
