#include "projects/lab/data_headings.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace windfall {
namespace {

struct HeadingText {
    Q_DECLARE_TR_FUNCTIONS(DataTable)
};

constexpr qsizetype longestHeading = 200;

QRegularExpressionMatch lastBracketsIn(const QString& text)
{
    static const QRegularExpression brackets(
        R"([(\[（]((?:[^()\[\]（）]|\([^()]*\))*)[)\]）](?=[^(\[（]*$))");
    return brackets.match(text);
}

QString withoutBrackets(const QString& unit)
{
    const QRegularExpressionMatch brackets = lastBracketsIn(unit);
    return brackets.capturedLength() == unit.size() ? brackets.captured(1).trimmed() : unit;
}

Heading headingOf(const QString& cell, const QString& unitBelow)
{
    const QString below = unitBelow == u"-" ? QString() : withoutBrackets(unitBelow);
    if (!below.isEmpty() && lastBracketsIn(cell).captured(1) != below)
        return {QStringLiteral("%1 (%2)").arg(cell, below), cell, below};
    if (const QRegularExpressionMatch unit = lastBracketsIn(cell); unit.capturedStart() > 0) {
        return {cell, QString(cell).replace(unit.capturedStart(), unit.capturedLength(), u' ').simplified(),
                unit.captured(1).trimmed()};
    }
    // "t / s" and "t in s", as school books have it.
    static const QRegularExpression spelledOut(R"(^(.+?)(?: ?/ ?| in )((?:[mc]?m|m?s)(?:/s(?:²|\^?2)?)?)$)");
    const QRegularExpressionMatch parts = spelledOut.match(cell);
    return parts.hasMatch() ? Heading{cell, parts.captured(1), parts.captured(2)} : Heading{cell, cell, {}};
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(u' ');
}

// Vernier writes a run's name before a colon, PASCO after the unit, and phyphox a second clock's in brackets.
QRegularExpressionMatch matchClock(const Heading& heading)
{
    static const QRegularExpression clock(
        R"(^(?<before>.*:)?(?:elapsed|video)?(?:t|time|timestamp|seconds|zeit|temps|tiempo|tempo|tijd|tid|czas|время|)"
        R"(時間|时间|時刻|시간|الزمن|الوقت)(?:_?(?:m?s|sec))?(?<after>\(.*\)|(?:run)?#?\d+)?$)");
    const bool hasOtherUnit = !heading.unit.isEmpty() && !secondsIn(heading.unit)
                              && (heading.name.size() == 1 || heading.unit.contains(u'/'));
    return clock.match(hasOtherUnit ? QString()
                                    : foldedName(heading.name)); // T (°C) and Tempo (m/s) are none.
}

qsizetype filledCells(const QStringList& row)
{
    return row.size() - row.count(QString());
}

bool isRowOfUnits(const QStringList& row, const QStringList& names)
{
    static const QRegularExpression unit(
        R"(^([(\[（].*[)\]）]|([mckµ]?(m|s|g|N|J|Pa|Hz)|rad|deg|°C?|px)(/s(²|\^?2)?)?)$)");
    if (filledCells(names) < std::max<qsizetype>(2, filledCells(row)))
        return false;
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (secondsIn(withoutBrackets(row[column]))
            && matchClock(headingOf(names.value(column), {})).hasMatch())
            return true;
    }
    return std::ranges::all_of(
        row, [](const QString& cell) { return cell.isEmpty() || unit.match(cell).hasMatch(); });
}

QList<QStringList> rowsWithNames(const QList<QStringList>& rows)
{
    QList<QStringList> found;
    for (QStringList row : rows) {
        if (row.first().startsWith(u'#') && row.first().size() > 1)
            row.first().remove(0, 1);
        for (QString& cell : row)
            cell = cell.left(longestHeading).simplified();
        const auto isLetter = [](QChar letter) { return letter.isLetter(); };
        if (std::ranges::any_of(row.join(QString()), isLetter))
            found.append(row);
    }
    // A comment may stand between the names and the numbers.
    if (std::ranges::any_of(found, [](const QStringList& row) { return filledCells(row) > 1; })) {
        while (filledCells(found.last()) == 1 && found.last().size() == 1)
            found.removeLast();
    }
    return found;
}

void tellTwinsApart(QList<Heading>& headings)
{
    QHash<QString, int> counts;
    for (const Heading& heading : std::as_const(headings))
        ++counts[heading.text];
    QHash<QString, int> seen;
    for (Heading& heading : headings) {
        if (counts.value(heading.text) > 1)
            heading.text += QStringLiteral(" #%1").arg(++seen[heading.text]);
    }
}

Error withAllHeadings(const QString& sentence, const QList<Heading>& headings)
{
    QStringList texts;
    for (const Heading& heading : headings)
        texts.append(u'"' + heading.text + u'"');
    //: %1 is a whole sentence.
    return {HeadingText::tr("%1 The columns are %2.").arg(sentence, texts.join(u", "))};
}

template <typename Test>
QList<qsizetype> columnsWhere(const QList<Heading>& headings, Test holds)
{
    QList<qsizetype> found;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (holds(headings[column]))
            found.append(column);
    }
    return found;
}

} // namespace

std::optional<double> secondsIn(const QString& unit)
{
    static const QHash<QString, double> units = {
        {"s", 1},     {"sec", 1},   {"secs", 1},    {"second", 1},  {"seconds", 1},         {"秒", 1},
        {"с", 1},     {"ms", 1e-3}, {"毫秒", 1e-3}, {"msec", 1e-3}, {"milliseconds", 1e-3}, {"μs", 1e-6},
        {"us", 1e-6}, {"min", 60}};
    const auto found = units.find(foldedName(unit));
    return found == units.end() ? std::nullopt : std::optional(*found);
}

QList<Heading> headingsIn(const QList<QStringList>& rows, qsizetype columnCount)
{
    QList<QStringList> above = rowsWithNames(rows);
    const bool hasUnits = above.size() > 1 && isRowOfUnits(above.last(), above[above.size() - 2]);
    const QStringList units = hasUnits ? above.takeLast() : QStringList();
    const QStringList names = above.isEmpty() ? QStringList() : above.last();
    QList<Heading> headings;
    for (qsizetype column = 0; column < columnCount; ++column) {
        const QString name = names.value(column);
        headings.append(headingOf(name.isEmpty() ? HeadingText::tr("Column %1").arg(column + 1) : name,
                                  units.value(column)));
    }
    tellTwinsApart(headings);
    return headings;
}

Result<qsizetype> findHeading(const QList<Heading>& headings, const QString& wanted)
{
    const QString exact = wanted.simplified();
    const QString folded = foldedName(exact);
    const std::array<std::function<bool(const Heading&)>, 5> matches = {
        [&](const Heading& heading) { return heading.text == exact || u'#' + heading.text == exact; },
        [&](const Heading& heading) { return heading.name == exact || u'#' + heading.name == exact; },
        [&](const Heading& heading) { return foldedName(heading.text) == folded; },
        [&](const Heading& heading) { return foldedName(heading.name) == folded; },
        [&](const Heading& heading) { return foldedName(heading.text).section(u'#', 0, -2) == folded; }};
    for (const auto& match : matches) {
        const QList<qsizetype> found = columnsWhere(headings, match);
        if (found.size() == 1)
            return found.first();
        if (found.size() > 1)
            return withAllHeadings(HeadingText::tr("More than one column is called \"%1\".").arg(wanted),
                                   headings);
    }
    return withAllHeadings(HeadingText::tr("No column is called \"%1\".").arg(wanted), headings);
}

Result<qsizetype> findClockOf(const QList<Heading>& headings, qsizetype column)
{
    QList<qsizetype> clocks =
        columnsWhere(headings, [](const Heading& heading) { return matchClock(heading).hasMatch(); });
    if (clocks.isEmpty())
        clocks = columnsWhere(headings,
                              [](const Heading& heading) { return secondsIn(heading.unit).has_value(); });
    if (clocks.size() > 1) // Beside a time, T is a period or a temperature.
        clocks.removeIf([&](qsizetype clock) { return headings[clock].name == u"T"; });
    if (clocks.size() == 1)
        return clocks.first();
    if (clocks.isEmpty())
        return withAllHeadings(HeadingText::tr("No column is called \"time\" or \"t\"."), headings);

    const QString name = foldedName(headings[column].name);
    QList<qsizetype> own;
    QList<qsizetype> general;
    for (const qsizetype clock : std::as_const(clocks)) {
        const QRegularExpressionMatch parts = matchClock(headings[clock]);
        const QString before = parts.captured(u"before");
        const QString after = withoutBrackets(parts.captured(u"after"));
        if (before.isEmpty() && after.isEmpty())
            general.append(clock);
        else if (name.startsWith(before) && name.endsWith(after))
            own.append(clock);
    }
    if (const QList<qsizetype>& best = own.isEmpty() ? general : own; best.size() == 1)
        return best.first();
    return withAllHeadings(HeadingText::tr("More than one column could be the time."), headings);
}

} // namespace windfall
