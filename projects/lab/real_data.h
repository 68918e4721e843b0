#pragma once

#include "interpreter/measuring/curve.h"
#include "projects/lab/data_table.h"

namespace windfall {

// Measurements from the real world, and how they are laid over a project's run.
struct RealData {
    struct Choices {
        qsizetype timeColumn = 0;
        qsizetype valueColumn = 1;
        qsizetype sidewaysColumn = -1; // The other coordinate, for the ghost on the stage.
        qsizetype startRow = 0;        // Where the motion begins.
        double secondsPerUnit = 1;
        double metresPerUnit = 1; // Negative where the table counts downwards.
        // What is added, in seconds and in metres. None: it starts where and when the project's line does.
        std::optional<QPointF> shift;

        bool operator==(const Choices&) const = default;
    };

    QString name;
    QByteArray bytes; // As they were opened, and as they are saved.
    DataTable table;
    Watch watch; // What it is held against.
    Choices choices;

    // With the likeliest columns and units. Errors call the file "it".
    static Result<RealData> read(const QString& name, const QByteArray& bytes);
    void guessUnits();
    // The quantity that the unit of the chosen column suggests.
    Quantity likeliestQuantity() const;

    // A column against the time, in seconds and metres, in order of time and not yet shifted.
    Result<Curve> curveOf(qsizetype column) const;
};

// The chosen columns, ready to lie over a run. All is in seconds and metres.
class DataOverlay {
public:
    DataOverlay() = default;
    explicit DataOverlay(const RealData& data);

    const Curve& values() const { return m_values; }
    // Empty if no such column was chosen.
    const Curve& sideways() const { return m_sideways; }
    double startTime() const { return m_start.x(); }

    // The one that was chosen. Or else what takes the start of the data to where the model's line begins to
    // change, though only a position has a zero to shift.
    QPointF shiftOver(const Curve& model) const;
    // The root of the mean squared difference, from the start on and where both have points. NaN if nowhere.
    double gapTo(const Curve& model) const;

private:
    Curve m_values;
    Curve m_sideways;
    QPointF m_start;
    std::optional<QPointF> m_chosenShift;
    bool m_isPosition = false;
};

} // namespace windfall
