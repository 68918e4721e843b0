#include "interpreter/measuring/measurement_table.h"

#include <QCoreApplication>

namespace windfall {
namespace {

double withDigits(double number, int digits)
{
    return QString::number(number, 'g', digits).toDouble();
}

} // namespace

MeasurementTable::MeasurementTable(const QList<Watch>& watches, const Units& units, CsvStyle style)
    : m_watches(watches), m_units(units), m_latestFrames(watches), m_csv(style)
{
    m_csv.addText(QCoreApplication::translate("MeasurementTable", "frame"));
    m_csv.addText(QCoreApplication::translate("MeasurementTable", "time (s)"));
    for (const Watch& watch : watches) {
        const QString unit = units.symbolOf(dimensionOf(watch.quantity));
        m_csv.addText(unit.isEmpty() ? watch.name() : QStringLiteral("%1 (%2)").arg(watch.name(), unit));
    }
    m_csv.endRow();
}

void MeasurementTable::addRows(const Recording& recording)
{
    for (qint64 frame = recording.frames().first; frame <= recording.frames().last; ++frame) {
        if (recording.has(frame))
            addRow(frame, recording, nullptr);
    }
}

void MeasurementTable::measureFrame(qint64 frame, const World& world)
{
    m_latestFrames.record(frame, world);
    m_latestFrames.keepOnly({frame - 2, frame});
    addRow(frame, m_latestFrames, &world);
}

void MeasurementTable::addRow(qint64 frame, const Recording& recording, const World* world)
{
    constexpr int digitsAfterScaling = 12; // The rest would be the scaling's own rounding error.
    m_csv.addNumber(double(frame));
    m_csv.addNumber(withDigits(double(frame) / Units::framesPerSecond, digitsAfterScaling));
    for (const Watch& watch : std::as_const(m_watches)) {
        const double value = recording.valueAt(watch, frame, m_units);
        const Value* word = world && std::isnan(value) ? watchedVariable(watch, *world) : nullptr;
        const bool isScaled = m_units.isMetric() && watch.quantity != Quantity::Variable;
        if (word)
            m_csv.addText(word->toText());
        else
            m_csv.addNumber(isScaled ? withDigits(value, digitsAfterScaling) : value);
    }
    m_csv.endRow();
}

} // namespace windfall
