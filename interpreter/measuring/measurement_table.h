#pragma once

#include "interpreter/measuring/csv.h"
#include "interpreter/measuring/recording.h"

namespace windfall {

// Measurements as CSV, written while a run goes by: a header with units, then a row for each frame with its
// time and every watch.
class MeasurementTable {
public:
    MeasurementTable(const Project& project, const QList<Watch>& watches, const Units& units, CsvStyle style);

    // Measures the frame that has just ended. A variable that holds a word gives the word.
    void measureFrame(qint64 frame, const World& world);
    // Rows wait for this if they need the gravity that the whole run shows.
    void finish();

    // What was written since the last call.
    QByteArray take() { return m_csv.take(); }

private:
    void writeWaitingRows();

    QList<Watch> m_watches;
    Units m_units;
    bool m_needsWholeRun = false;
    Recording m_recording;
    Stretch m_waiting;
    QHash<std::pair<qint64, qsizetype>, QString> m_words; // By frame and watch.
    CsvWriter m_csv;
};

// "Ball.y (m)"
QString columnHeading(const Watch& watch, const Units& units);
// The two cells with which the header, and each row, begin.
void addTimeHeadings(CsvWriter& csv);
void addTimeCells(CsvWriter& csv, qint64 frame);
// Without the digits that are only the rounding error of a change of units.
void addScaledNumber(CsvWriter& csv, double number);

} // namespace windfall
