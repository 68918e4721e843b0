#pragma once

#include "sprites/svg/markup.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace windfall::svg {

// An element with its place in the drawing, as selectors see it.
struct Seat {
    // Counted from 1.
    struct Rank {
        int fromFirst = 1;
        int fromLast = 1;
    };

    const Element* element = nullptr;
    const Seat* parent = nullptr;
    const Seat* previous = nullptr;
    QString id;
    QStringList classes;
    Rank amongAll;
    Rank amongItsKind;

    static Seat of(const Element& element);
    // They point at this seat and at each other, so none may be moved. Text has no seat.
    std::vector<Seat> childSeats() const;
};

// Work that is left for styling a drawing.
struct StyleBudget {
    qint64 steps = 30'000'000;

    // False once it is used up.
    bool spend(qint64 count) { return (steps -= count) >= 0; }
};

class Selector {
public:
    // None if any part is not understood.
    static std::optional<Selector> parse(QStringView text);

    // A higher one wins.
    int specificity() const { return m_specificity; }
    bool matches(const Seat& seat, StyleBudget& budget) const;

private:
    using Test = std::function<bool(const Seat&, StyleBudget&)>;

    // The part that speaks of one element, such as "path.dark".
    struct Step {
        QChar combinator = u' '; // How the step before is related to this one.
        std::vector<Test> tests;
    };

    // Each takes one test from the start of `text`, and gives an empty function if it cannot.
    Test takeTest(QStringView& text);
    Test takePseudoClass(QStringView& text);
    Test anyOfTest(QStringView name, QStringView selectors);
    bool matchesFrom(size_t step, const Seat& seat, StyleBudget& budget) const;

    std::vector<Step> m_steps;
    int m_specificity = 0;
};

} // namespace windfall::svg
