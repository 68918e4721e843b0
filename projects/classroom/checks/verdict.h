#pragma once

#include "blocks/number_text.h"
#include "projects/classroom/exercise.h"
#include "projects/coach/advice.h"

class QDataStream;

// What checking a project finds. It holds facts and the exercise's own texts, which become sentences only
// when shown, so that they follow the interface's language: see miss_text.h.

namespace windfall {

// The learner's sprites that play parts of another name, by the part's name.
using Cast = QMap<QString, QString>;

// Something that a check measured. Sprites are named as the checks name them.
struct Observation {
    QString quantity; // An item of the menu of `measured`, or one of the names below.
    QString subject;
    QString other; // A second sprite, a number of frames, or what was said.
    double value = 0;
    double secondValue = 0;

    bool operator==(const Observation&) const = default;
};

namespace observed {
inline constexpr QLatin1String xChange("x change"), yChange("y change"), height("height"), gap("gap"),
    distance("distance"), bearing("bearing"), speech("speech"), touching("touching"), absent("absent"),
    named("named"), number("number"), hidden("hidden"), held("held"), range("range"),
    fastestFall("fastest fall");
} // namespace observed

// What a check wanted.
struct Expectation {
    QString text;
    // A ready-made check's text is Windfall's own, with a place for each of these. An author's has none.
    QStringList names;

    bool operator==(const Expectation&) const = default;
};

// A line for the lab to plot.
struct Measured {
    QString sprite;
    QString quantity;

    bool operator==(const Measured&) const = default;
};

struct CheckResult {
    bool passed = false;
    // The rest tells of a miss. There is no expectation if a problem got in the way.
    std::optional<Expectation> expected;
    QList<Observation> seen;
    QList<Measured> measured;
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
    QStringList warnings; // From opening the submission, and doubts about its sprites.
    Cast cast;
    QString learner;        // The name that the file was handed in under, if it says.
    QByteArray fingerprint; // Of the file.
    QList<Advice> advice;   // The coach's, on work that missed something.

    static Verdict ofProblem(qsizetype checks, Problem problem, const QString& detail = {});

    // Whether the checks ran to their end. Otherwise another computer might find something else.
    bool isJudged() const;
    bool meetsConditions(const QList<Check>& checks) const;
    double marksFor(const QList<Check>& checks, qsizetype index) const;
    double score(const QList<Check>& checks) const;
    bool isPerfect() const;
    // A missed condition, or else the first miss, or else the first check.
    qsizetype checkToExplain(const QList<Check>& checks) const;
    // Empty if there is none.
    QString problemText() const;
    // The problem and the warnings, as a row of marks gives them.
    QStringList remarks() const;
    bool operator==(const Verdict&) const = default;
};

QDataStream& operator<<(QDataStream& stream, const Verdict& verdict);
QDataStream& operator>>(QDataStream& stream, Verdict& verdict);

} // namespace windfall
