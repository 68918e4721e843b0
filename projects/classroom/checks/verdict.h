#pragma once

#include "projects/classroom/exercise.h"

class QDataStream;

// What checking a project finds. It holds facts and the exercise's own texts, which become sentences only
// when shown, so that they follow the interface's language.

namespace windfall {

// Something that a check measured.
struct Observation {
    QString quantity; // An item of the menu of `measured`, or one of the names below.
    QString subject;
    QString other; // A second sprite, a number of frames, or what was said.
    double value = 0;

    bool operator==(const Observation&) const = default;
};

namespace observed {
inline constexpr QLatin1String xChange("x change"), yChange("y change"), height("height"), gap("gap"),
    distance("distance"), bearing("bearing"), speech("speech"), touching("touching"), absent("absent"),
    named("named"), number("number");
} // namespace observed

struct CheckResult {
    bool passed = false;
    // The rest tells of a miss. `expected` is empty if a problem got in the way.
    QString expected;
    QList<Observation> seen;
    QStringList hints;
    qint64 frame = 0; // From the green flag.

    bool operator==(const CheckResult&) const = default;
};

enum class Problem {
    None,
    Unreadable,
    MissingSprite,
    EndlessLoop,
    EndlessCheck,
    OutOfTime,
    OutOfMemory,
    Crash
};

struct Verdict {
    QList<CheckResult> results; // One for each check.
    Problem problem = Problem::None;
    QString detail;       // The error, or the name of the sprite or check.
    QByteArray picture;   // A PNG of the stage at the first miss, or else after the first check.
    QStringList warnings; // From opening the submission.

    static Verdict ofProblem(qsizetype checks, Problem problem, const QString& detail = {});

    double score(const QList<Check>& checks) const;
    bool isPerfect() const;
    // Empty if there is none.
    QString problemText() const;
    // The problem and the warnings, as a row of marks gives them.
    QStringList remarks() const;
    bool operator==(const Verdict&) const = default;
};

// What happened instead of what was expected, a sentence for each thing that was measured.
QStringList whatHappened(const CheckResult& miss, const Exercise& exercise, const QString& language);
// What the lab should plot for a miss, named as for findWatch().
QStringList watchesFor(const CheckResult& miss);
// With at most two decimals.
QString shortNumber(double number);

QDataStream& operator<<(QDataStream& stream, const Verdict& verdict);
QDataStream& operator>>(QDataStream& stream, Verdict& verdict);

} // namespace windfall
