#pragma once

#include "interpreter/measuring/csv.h"
#include "interpreter/measuring/recording.h"

namespace windfall {

// Measurements as CSV: a header with units, then a row for each frame with its time and every watch.
class MeasurementTable {
public:
    MeasurementTable(const QList<Watch>& watches, const Units& units, CsvStyle style);

    // Adds all that was recorded.
    void addRows(const Recording& recording);
    // Measures the frame that has just ended, keeping no more of a run than an acceleration needs. Here a
    // variable that holds a word gives the word.
    void measureFrame(qint64 frame, const World& world);

    // What was written since the last call.
    QByteArray take() { return m_csv.take(); }

private:
    void addRow(qint64 frame, const Recording& recording, const World* world);

    QList<Watch> m_watches;
    Units m_units;
    Recording m_latestFrames;
    CsvWriter m_csv;
};

} // namespace windfall
