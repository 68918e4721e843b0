#include "projects/classroom/checks/verdict.h"

#include <QCoreApplication>
#include <QDataStream>

namespace windfall {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(Verdict)
};

QString motionSentence(const Observation& seen)
{
    const QString amount = shortNumber(std::abs(seen.value));
    if (seen.quantity == u"y velocity") {
        if (amount == u"0")
            return VerdictText::tr("%1 was not moving up or down.").arg(seen.subject);
        return (seen.value > 0 ? VerdictText::tr("%1 was rising %2 steps a frame.")
                               : VerdictText::tr("%1 was falling %2 steps a frame."))
            .arg(seen.subject, amount);
    }
    if (amount == u"0")
        return VerdictText::tr("%1 was not moving sideways.").arg(seen.subject);
    return (seen.value > 0 ? VerdictText::tr("%1 was moving right %2 steps a frame.")
                           : VerdictText::tr("%1 was moving left %2 steps a frame."))
        .arg(seen.subject, amount);
}

// Empty if the observation is not of two things.
QString pairSentence(const Observation& seen)
{
    const auto about = [&](const QString& sentence, double amount) {
        return sentence.arg(seen.subject, seen.other, shortNumber(amount));
    };
    const double steps = std::round(std::abs(seen.value));
    const bool isApart = seen.value >= 0;
    if (seen.quantity == observed::height) {
        return about(isApart ? VerdictText::tr("%1 was %3 steps above %2.")
                             : VerdictText::tr("%1 was %3 steps below the top of %2."),
                     steps);
    }
    if (seen.quantity == observed::gap) {
        return about(isApart ? VerdictText::tr("There were %3 steps of room between %1 and %2.")
                             : VerdictText::tr("%1 was %3 steps deep in %2."),
                     steps);
    }
    if (seen.quantity == observed::distance)
        return about(VerdictText::tr("The middles of %1 and %2 were %3 steps apart."), steps);
    if (seen.quantity == observed::bearing)
        return about(VerdictText::tr("Seen from %1, %2 was in direction %3."), std::round(seen.value));
    if (seen.quantity == observed::xChange)
        return about(VerdictText::tr("The x of %1 changed by %3 in %2 frames."), seen.value);
    if (seen.quantity == observed::yChange)
        return about(VerdictText::tr("The y of %1 changed by %3 in %2 frames."), seen.value);
    if (seen.quantity == observed::touching) {
        return (seen.value > 0 ? VerdictText::tr("%1 was touching %2.")
                               : VerdictText::tr("%1 was not touching %2."))
            .arg(seen.subject, seen.other);
    }
    if (seen.quantity == observed::speech) {
        return seen.other.isEmpty() ? VerdictText::tr("%1 said nothing.").arg(seen.subject)
                                    : VerdictText::tr("%1 said \"%2\".").arg(seen.subject, seen.other);
    }
    return {};
}

QString sentenceFor(const Observation& seen)
{
    if (QString sentence = pairSentence(seen); !sentence.isEmpty())
        return sentence;
    if (seen.quantity.endsWith(u"velocity"))
        return motionSentence(seen);
    if (seen.quantity == observed::absent)
        return VerdictText::tr("%1 was not there.").arg(seen.subject);
    if (seen.quantity == observed::number)
        return VerdictText::tr("The check measured %1, which is too far from %2.")
            .arg(shortNumber(seen.value), seen.other);
    const QHash<QString, QString> sentences = {
        {"x", VerdictText::tr("%1 was at x = %2.")},
        {"y", VerdictText::tr("%1 was at y = %2.")},
        {"speed", VerdictText::tr("%1 was moving %2 steps a frame.")},
        {"y acceleration", VerdictText::tr("The y velocity of %1 changed by %2 in one frame.")},
        {"direction", VerdictText::tr("%1 pointed in direction %2.")},
        {"top", VerdictText::tr("The top of %1 was at y = %2.")},
        {"bottom", VerdictText::tr("The bottom of %1 was at y = %2.")},
        {"clones", VerdictText::tr("The number of clones of %1 was %2.")},
    };
    //: The name of a measurement, and its value.
    return sentences.value(seen.quantity, VerdictText::tr("%1: %2."))
        .arg(seen.subject, shortNumber(seen.value));
}

} // namespace

Verdict Verdict::ofProblem(qsizetype checks, Problem problem, const QString& detail)
{
    return {.results = QList<CheckResult>(checks), .problem = problem, .detail = detail};
}

double Verdict::score(const QList<Check>& checks) const
{
    double total = 0;
    for (qsizetype index = 0; index < std::min(checks.size(), results.size()); ++index)
        total += results[index].passed ? checks[index].marks : 0;
    return total;
}

bool Verdict::isPerfect() const
{
    return !results.isEmpty() && std::ranges::all_of(results, &CheckResult::passed);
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

QStringList whatHappened(const CheckResult& miss, const Exercise& exercise, const QString& language)
{
    QStringList sentences;
    for (Observation seen : miss.seen) {
        if (seen.quantity == observed::named)
            seen.subject = exercise.say(seen.subject, language);
        sentences.append(sentenceFor(seen));
    }
    if (sentences.isEmpty())
        sentences.append(VerdictText::tr("That was not so in frame %1.").arg(miss.frame));
    sentences.removeDuplicates();
    return sentences;
}

QStringList watchesFor(const CheckResult& miss)
{
    const QStringList plottable = {"x", "x velocity", "y velocity", "speed", "y acceleration"};
    const QStringList ofNoSprite = {observed::named, observed::number, observed::absent};
    QStringList watches;
    for (const Observation& seen : miss.seen) {
        const bool isSeenFromOther =
            seen.quantity == observed::bearing || seen.quantity == observed::distance;
        if (!ofNoSprite.contains(seen.quantity)) {
            watches.append((isSeenFromOther ? seen.other : seen.subject) + u'.'
                           + (plottable.contains(seen.quantity) ? seen.quantity : QStringLiteral("y")));
        }
    }
    watches.removeDuplicates();
    return watches;
}

QString shortNumber(double number)
{
    return Value(std::round(number * 100) / 100).toText();
}

QDataStream& operator<<(QDataStream& stream, const Verdict& verdict)
{
    stream << verdict.problem << verdict.detail << verdict.picture << verdict.warnings
           << qint32(verdict.results.size());
    for (const CheckResult& result : verdict.results) {
        stream << result.passed << result.expected << result.hints << result.frame
               << qint32(result.seen.size());
        for (const Observation& seen : result.seen)
            stream << seen.quantity << seen.subject << seen.other << seen.value;
    }
    return stream;
}

QDataStream& operator>>(QDataStream& stream, Verdict& verdict)
{
    qint32 results = 0;
    stream >> verdict.problem >> verdict.detail >> verdict.picture >> verdict.warnings >> results;
    for (; results > 0 && stream.status() == QDataStream::Ok; --results) {
        CheckResult& result = verdict.results.emplace_back();
        qint32 observations = 0;
        stream >> result.passed >> result.expected >> result.hints >> result.frame >> observations;
        for (; observations > 0 && stream.status() == QDataStream::Ok; --observations) {
            Observation& seen = result.seen.emplace_back();
            stream >> seen.quantity >> seen.subject >> seen.other >> seen.value;
        }
    }
    return stream;
}

} // namespace windfall
