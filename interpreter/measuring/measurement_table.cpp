#include "interpreter/measuring/measurement_table.h"

#include <QCoreApplication>

namespace windfall {

QString columnHeading(const Watch& watch, const Units& units)
{
    const QString unit = units.symbolOf(dimensionOf(watch.quantity));
    return unit.isEmpty() ? watch.name() : QStringLiteral("%1 (%2)").arg(watch.name(), unit);
}

void addTimeHeadings(CsvWriter& csv)
{
    csv.addText(QCoreApplication::translate("MeasurementTable", "frame"));
    csv.addText(QCoreApplication::translate("MeasurementTable", "time (s)"));
}

void addTimeCells(CsvWriter& csv, qint64 frame)
{
    csv.addNumber(double(frame));
    addScaledNumber(csv, double(frame) / Units::framesPerSecond);
}

void addScaledNumber(CsvWriter& csv, double number)
{
    constexpr int digitsAfterScaling = 12;
    csv.addNumber(QString::number(number, 'g', digitsAfterScaling).toDouble());
}

MeasurementTable::MeasurementTable(const Project& project, const QList<Watch>& watches, const Units& units,
                                   CsvStyle style)
    : m_watches(watches), m_units(units), m_needsWholeRun(std::ranges::any_of(watches, &Watch::needsGravity)),
      m_csv(style)
{
    QList<Watch> followed = watches;
    addTimeHeadings(m_csv);
    for (const Watch& watch : watches) {
        m_csv.addText(columnHeading(watch, units));
        // Any sprite may be what pulls.
        if (const Sprite* sprite = project.sprite(watch.sprite); sprite && watch.needsGravity())
            followed += distancesFrom(*sprite, project);
    }
    m_csv.endRow();
    m_recording = Recording(followed);
}

void MeasurementTable::measureFrame(qint64 frame, const World& world)
{
    m_recording.record(frame, world);
    m_waiting = {m_waiting.count() > 0 ? m_waiting.first : frame, frame};
    for (qsizetype index = 0; index < m_watches.size(); ++index) {
        const Value* value = watchedVariable(m_watches[index], world);
        if (value && std::isnan(m_recording.valueAt(m_watches[index], frame)))
            m_words.insert({frame, index}, value->toText());
    }
    if (!m_needsWholeRun) {
        m_recording.keepOnly({frame - 2, frame}); // As much as an acceleration needs.
        writeWaitingRows();
    }
}

void MeasurementTable::finish()
{
    writeWaitingRows();
}

void MeasurementTable::writeWaitingRows()
{
    QList<Series> columns;
    for (const Watch& watch : std::as_const(m_watches))
        columns.append(m_recording.series(watch, m_waiting, m_units));
    for (qint64 frame = m_waiting.first; frame <= m_waiting.last; ++frame) {
        addTimeCells(m_csv, frame);
        for (qsizetype index = 0; index < m_watches.size(); ++index) {
            if (const auto word = m_words.constFind({frame, index}); word != m_words.cend())
                m_csv.addText(*word);
            else if (m_units.isMetric() && m_watches[index].isMeasured())
                addScaledNumber(m_csv, columns[index].at(frame));
            else
                m_csv.addNumber(columns[index].at(frame));
        }
        m_csv.endRow();
    }
    m_waiting = {};
    m_words.clear();
}

} // namespace windfall
