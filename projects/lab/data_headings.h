#pragma once

#include "blocks/result.h"

#include <QStringList>

#include <optional>

namespace windfall {

// What a column of measurements is called.
struct Heading {
    QString text; // "Position (m) Run #4". No two of a table are the same.
    QString name; // "Position Run #4"
    QString unit; // "m"

    bool operator==(const Heading&) const = default;
};

// From the rows above the numbers, which may also hold titles, comments and a row of units.
QList<Heading> headingsIn(const QList<QStringList>& rows, qsizetype columnCount);

// An exact heading wins, then a name without its unit, then either in another case. An error lists them all.
Result<qsizetype> findHeading(const QList<Heading>& headings, const QString& wanted);
// The column of time that belongs to this one. Where runs stand side by side, each has its own.
Result<qsizetype> findClockOf(const QList<Heading>& headings, qsizetype column);

// None if it is no unit of time.
std::optional<double> secondsIn(const QString& unit);

} // namespace windfall
