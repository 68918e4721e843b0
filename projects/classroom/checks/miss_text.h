#pragma once

#include "interpreter/measuring/watch.h"
#include "projects/classroom/checks/verdict.h"

namespace windfall {

// Puts what the checks found into words, with the names that the learner gave the sprites.
class MissText {
public:
    // The exercise must outlive it.
    MissText(const Exercise& exercise, QString language, Cast cast = {})
        : m_exercise(exercise), m_language(std::move(language)), m_cast(std::move(cast))
    {
    }

    // One of the exercise's own texts, such as a hint.
    QString say(const QString& text) const;
    QString expected(const Expectation& expectation) const;
    // A sentence for each thing that was measured.
    QString whatHappened(const CheckResult& miss) const;

private:
    QString inOwnNames(const QString& text) const;

    const Exercise& m_exercise;
    QString m_language;
    Cast m_cast;
};

// What the lab should plot for a miss.
QList<Watch> watchesFor(const CheckResult& miss, const Project& project, const Cast& cast);

} // namespace windfall
